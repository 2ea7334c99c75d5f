"""`dorsum align`: a recording and its words in, a TextGrid out."""

from argparse import Namespace
from pathlib import Path

from dorsum.cli import options as shared
from dorsum.cli.console import note, say_written
from dorsum.core.errors import DorsumError
from dorsum.files.outputs import Inputs, check_outputs, write_together


def register(add_parser: shared.AddParser) -> None:
    summary = "find when each word and phone of a transcript is spoken"
    parser = shared.add_command(add_parser, "align", summary)
    parser.add_argument("audio", type=Path, metavar="AUDIO")
    parser.add_argument("-o", "--output", type=Path, metavar="OUT", help="default: <name>.TextGrid")
    shared.add_sound(parser)
    shared.add_words(parser, phones=False, required=True)
    parser.add_argument("--threads", type=int, metavar="N", help="default: up to 4")
    shared.add_overwrite(parser)
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    from dorsum.api import align
    from dorsum.formats.textgrid import write_labels

    output = options.output or Path(f"{options.audio.stem}.TextGrid")
    if output.suffix.lower() != ".textgrid":
        raise DorsumError(f"{output}: an alignment is written as a .TextGrid")
    inputs = Inputs(filter(None, [options.audio, options.text_file, options.lexicon]))
    check_outputs([output], inputs=inputs, overwrite=options.overwrite)
    names = "track", "channel", "language", "tier", "lexicon", "threads"
    given = {name: getattr(options, name) for name in names}
    phones = align(options.audio, options.text_file or options.text, **given)
    write_together({output: lambda file: write_labels(file, phones.words, phones, phones[-1].end)})
    for line in phones.notes:
        note(line)
    say_written([output])
