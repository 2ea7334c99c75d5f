"""`dorsum coarticulation`: fit both methods to a corpus, and compare them."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from dorsum.cli import options as shared
from dorsum.cli.console import complain, progress, say, say_table
from dorsum.core.errors import DorsumError
from dorsum.files.outputs import Inputs, Writer, check_outputs, write_together

if TYPE_CHECKING:
    from dorsum.coarticulation.fitting.comparison import Trial
    from dorsum.coarticulation.fitting.speech import Utterance

_FIGURES = "sentence.png", "phones.png"
_TITLES = {"sentences": "held-out sentences", "clusters": "VCCV clusters removed from training"}


def register(add_parser: Callable[..., ArgumentParser]) -> None:
    parser = add_parser("coarticulation", help="fit and compare models of coarticulation")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(name: str, summary: str, run: Callable[[Namespace], None]) -> ArgumentParser:
        own = commands.add_parser(name, help=summary, description=f"{summary.capitalize()}.")
        own.add_argument("corpus", type=Path, metavar="CORPUS", help="sensors with phones or text")
        own.add_argument("--speaker", metavar="NAME", help="use this speaker alone")
        own.add_argument("--language", metavar="CODE", help="of the text (default: en)")
        shared.add_alphabet(own)
        shared.add_sensors(own)
        shared.add_overwrite(own)
        own.set_defaults(run=run)
        return own

    add = command("fit", "fit both methods to a corpus", _fit).add_argument
    add("-o", "--output", type=Path, required=True, metavar="MODEL.json")
    add("--add-to", type=Path, metavar="MODEL.json", help="only add the sequences that this lacks")
    add("--degrees", type=Path, metavar="MODEL.json", help="take this one's neutral consonants")
    add = command(
        "compare", "compare the methods on speech left out of training", _compare
    ).add_argument
    add(
        "-o",
        "--output",
        type=Path,
        default=Path(),
        metavar="DIR",
        help="for the two figures (default: here)",
    )


def _read(
    options: Namespace, outputs: list[Path], splits: tuple[str, ...]
) -> "list[tuple[Utterance, str]]":
    from dorsum.api import read_take
    from dorsum.coarticulation.fitting.speech import Utterance
    from dorsum.measured.corpus import chosen, read_corpus

    takes = read_corpus(options.corpus, options.sensors)
    check_outputs(
        outputs,
        inputs=Inputs(f for take in takes for f in take.files()),
        overwrite=options.overwrite,
    )
    takes, found, faults = chosen(takes, speaker=options.speaker, splits=splits), [], []
    with progress() as show:
        for done, take in enumerate(takes, 1):
            motion = read_take(
                take, language=options.language, alphabet=options.alphabet, threads=1
            )
            if any(phone.symbol for phone in motion.phones):
                found.append((Utterance(take.id, take.speaker, motion), take.split))
            else:
                faults.append(f"{take.id}: {('has no .lab, TextGrid or text', *motion.notes)[-1]}")
            show("Reading", done, len(takes))
    if not found:
        raise DorsumError(f"no take has timed phones. {faults[0]}")
    for fault in faults:
        complain(f"note: left out {fault}")
    return found


def _fit(options: Namespace) -> None:
    from dorsum.coarticulation import Coarticulation
    from dorsum.coarticulation.fitting import learning
    from dorsum.coarticulation.fitting.speech import Speech

    old = options.add_to and Coarticulation.load(options.add_to)
    base = options.degrees and Coarticulation(degrees=Coarticulation.load(options.degrees).degrees)
    check_outputs(
        [options.output],
        inputs=Inputs(filter(None, [options.add_to, options.degrees])),
        overwrite=True,
    )
    utterances = [own for own, _ in _read(options, [options.output], ("train",))]
    speech = Speech.of(utterances).placed([own.speaker for own in utterances])
    model = learning.add_sequences(old, speech) if old else learning.fit(speech, base=base)
    write_together({options.output: model.to_json().encode()})
    say(f"Fitted {', '.join(speech.channels)} to {len(utterances)} utterances")
    say(
        f"Wrote {options.output}, with {len(model.phones)} phones and {len(model.sequences)}"
        f" sequences"
    )


def _compare(options: Namespace) -> None:
    from dorsum.coarticulation.fitting import comparison, figures

    paths = [options.output / name for name in _FIGURES]
    utterances, splits = zip(*_read(options, paths, ("train", "test")), strict=True)
    trials = comparison.compare(utterances, splits)
    say_trials(trials)
    drawers = figures.draw_sentence, figures.draw_phones
    writers: dict[Path, Writer] = {
        p: partial(draw, trial=trials["sentences"]) for p, draw in zip(paths, drawers, strict=True)
    }
    write_together(writers)
    say(f"Wrote {' and '.join(map(str, paths))}")


def say_trials(trials: "Mapping[str, Trial]") -> None:
    """Print the paper's two tables."""
    for name, trial in trials.items():
        scores, closures = trial.scores(), trial.closures()
        say(f"{len(trial.spans)} {_TITLES[name]}")
        for field, (heading, style) in enumerate(
            [
                ("correlation", ".3f"),
                ("RMSE, % of range", ".1f"),
                ("peak acceleration, m/s²", ".1f"),
            ]
        ):
            rows = [
                [f"  {row}", *(format(score[field], style) for score in own.values())]
                for row, own in scores.items()
                if row != "measured" or field == 2
            ]
            say_table([[heading.ljust(26), *scores["measured"]], *rows])
        if closures:
            say(
                "Lips close on /p b m/: "
                + "; ".join(f"{row} {share:.0%}" for row, share in [*closures.items()][:4])
            )
        say("")
    if "clusters" not in trials:
        say(
            "The corpus has no vowel, two consonants and a vowel in a row, so there is no second"
            " table"
        )
