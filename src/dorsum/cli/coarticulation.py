"""`dorsum coarticulation`: fit both methods to a corpus, and compare them."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from dorsum.cli import options as shared
from dorsum.cli.console import note, progress, say, say_table, say_written
from dorsum.files.outputs import Inputs, check_outputs, write_together

if TYPE_CHECKING:
    from dorsum.coarticulation.fitting.comparison import Trial
    from dorsum.coarticulation.fitting.speech import Utterance

_TITLES = {"sentences": "held-out sentences", "clusters": "VCCV clusters removed from training"}


def register(add_parser: shared.AddParser) -> None:
    parser = add_parser("coarticulation", help="fit and compare models of coarticulation")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(name: str, summary: str, run: Callable[[Namespace], None]) -> ArgumentParser:
        parser = shared.add_command(commands.add_parser, name, summary)
        add = parser.add_argument
        add("corpus", type=Path, metavar="CORPUS", help="sensors with phones or text")
        add("--speaker", metavar="NAME", help="use this speaker alone")
        add("--language", metavar="CODE", help="of the text (default: en)")
        shared.add_alphabet(parser)
        shared.add_sensors(parser)
        shared.add_overwrite(parser)
        parser.set_defaults(run=run)
        return parser

    add = command("fit", "fit both methods to a corpus", _fit).add_argument
    add("-o", "--output", type=Path, required=True, metavar="MODEL.json")
    add("--add-to", type=Path, metavar="MODEL.json", help="only add the sequences that this lacks")
    add("--degrees", type=Path, metavar="MODEL.json", help="take this one's neutral consonants")
    summary = "compare the methods on speech left out of training"
    add = command("compare", summary, _compare).add_argument
    about = "for the two figures (default: here)"
    add("-o", "--output", type=Path, default=Path(), metavar="DIR", help=about)


def _read(
    options: Namespace, outputs: Sequence[Path], splits: Sequence[str]
) -> "list[tuple[Utterance, str]]":
    from dorsum.measured.corpus import chosen, read_corpus
    from dorsum.training.utterances import read_utterances

    takes = read_corpus(options.corpus, options.sensors)
    inputs = Inputs(file for take in takes for file in take.files())
    check_outputs(outputs, inputs=inputs, overwrite=options.overwrite)
    takes = chosen(takes, speaker=options.speaker, splits=splits)
    with progress() as show:
        return read_utterances(
            takes, language=options.language, alphabet=options.alphabet, progress=show, note=note
        )


def _fit(options: Namespace) -> None:
    from dorsum.coarticulation import Coarticulation
    from dorsum.coarticulation.fitting import learning
    from dorsum.coarticulation.fitting.speech import Speech

    old = options.add_to and Coarticulation.load(options.add_to)
    base = options.degrees and Coarticulation(degrees=Coarticulation.load(options.degrees).degrees)
    models = Inputs(filter(None, [options.add_to, options.degrees]))
    check_outputs([options.output], inputs=models, overwrite=True)
    utterances = [utterance for utterance, _ in _read(options, [options.output], ["train"])]
    speech = Speech.of(utterances).placed([utterance.speaker for utterance in utterances])
    model = learning.add_sequences(old, speech) if old else learning.fit(speech, base=base)
    write_together({options.output: model.to_json().encode()})
    say(f"Fitted {', '.join(speech.channels)} to {len(utterances)} utterances")
    contents = f"{len(model.phones)} phones and {len(model.sequences)} sequences"
    say(f"Wrote {options.output}, with {contents}")


def _compare(options: Namespace) -> None:
    from dorsum.coarticulation.fitting import comparison, figures

    drawers = {
        options.output / "sentence.png": figures.draw_sentence,
        options.output / "phones.png": figures.draw_phones,
    }
    utterances, splits = zip(*_read(options, list(drawers), ["train", "test"]), strict=True)
    trials = comparison.compare(utterances, splits)
    say_trials(trials)
    held_out = trials["sentences"]
    write_together({path: partial(draw, trial=held_out) for path, draw in drawers.items()})
    say_written(drawers)


def say_trials(trials: "Mapping[str, Trial]") -> None:
    """Print the paper's two tables."""
    for name, trial in trials.items():
        say(f"{len(trial.spans)} {_TITLES[name]}")
        for table in trial.tables():
            say_table(table)
        if shares := [f"{row} {share:.0%}" for row, share in trial.closures().items()]:
            say(f"Lips close on /p b m/: {'; '.join(shares)}")
        say("")
    if "clusters" not in trials:
        cluster = "vowel, two consonants and a vowel in a row"
        say(f"The corpus has no {cluster}, so there is no second table")
