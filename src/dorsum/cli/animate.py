"""`dorsum animate`: recordings or words in, animations out."""

from argparse import Namespace
from pathlib import Path

from dorsum.cli import options as shared


def register(add_parser: shared.AddParser) -> None:
    parser = add_parser(
        "animate",
        help="animate speech from its sound, its words or both",
        description="Animate speech. With no -o, write <name>.html and <name>.glb here.",
    )
    add = parser.add_argument
    add("audio", nargs="*", type=Path, metavar="AUDIO", help="audio or video files, or folders")
    add("--dialogue", type=Path, metavar="CSV", help="columns file, text and language")
    shared.add_sound(parser)
    shared.add_words(parser)
    shared.add_outputs(parser)
    add = parser.add_argument_group("how it moves").add_argument
    add("--speed", type=float, metavar="N", help="of words with no audio (default: 1)")
    methods = "blend", "dominance", "sigmoid"
    add("--coarticulation", type=str.lower, choices=methods, help="for words (default: blend)")
    add("--coarticulation-model", type=Path, metavar="F", help="one fitted to your own corpus")
    add("--model", type=Path, metavar="DIR", help="a network in place of the shipped one")
    add("--speaker", metavar="NAME", help="one of those that the network was trained on")
    parser.set_defaults(run=run, speed=1.0, coarticulation="blend")


def run(options: Namespace) -> int:
    from dorsum.batch.lines import speech_lines
    from dorsum.batch.requests import SpeechRequest
    from dorsum.cli import batches

    request = SpeechRequest(
        words=batches.words_of(options),
        speed=options.speed,
        coarticulation=options.coarticulation,
        coarticulation_model=options.coarticulation_model,
        model=options.model,
        speaker=options.speaker,
        **shared.sound_of(options),
    )
    many = bool(options.out_dir or options.library)
    lines = speech_lines(options.audio, request, dialogue=options.dialogue, transcripts=many)
    return batches.run(lines, options, also_read=[options.dialogue] if options.dialogue else [])
