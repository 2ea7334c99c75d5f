"""`dorsum train`: from a folder of takes to a model of their speakers."""

import statistics
from argparse import Namespace
from pathlib import Path

from dorsum.cli import options as shared
from dorsum.cli.console import note, progress, say, say_table
from dorsum.cli.evaluate import say_evaluation
from dorsum.training import train
from dorsum.training.hyperparameters import CHOICES, PRESETS


def register(add_parser: shared.AddParser) -> None:
    parser = add_parser(
        "train",
        help="train a model on your own articulograph recordings",
        description="Train a model on a corpus. Run the same command again to resume it.",
    )
    add = parser.add_argument
    add("corpus", type=Path, metavar="CORPUS", help="sensor files and recordings that share names")
    about = "the model's folder"
    add("-o", "--output", dest="folder", type=Path, required=True, metavar="DIR", help=about)
    add("--speaker", metavar="NAME", help="train on this speaker alone")
    shared.add_sensors(parser)
    add("--device", metavar="NAME", help="cpu, cuda or mps (default: cuda if there is one)")
    add("--seed", type=int, metavar="N")
    shared.add_overwrite(parser)

    add = parser.add_argument_group("the network and its training").add_argument
    add("--preset", type=str.lower, choices=PRESETS, help="default fine-tunes the shipped network")
    for name, choices in CHOICES.items():
        flags = ["--optimiser", "--optimizer"] if name == "optimiser" else [f"--{name}"]
        add(*flags, type=str.lower, choices=choices)
    about = "for pretrained features (default: openai/whisper-small)"
    add("--whisper", metavar="DIR|NAME", help=about)
    add("--one-way", action="store_true", default=None, help="hear only the past")
    for name in ("layers", "width", "batch", "epochs", "patience"):
        add(f"--{name}", type=int, metavar="N")
    for name in ("dropout", "learning-rate"):
        add(f"--{name}", type=float, metavar="X")

    add = parser.add_argument_group("holding takes out").add_argument
    add("--split-by", type=str.lower, choices=("utterance", "speaker"), default="utterance")
    add("--validation", type=float, metavar="SHARE", help="default: 0.1, where it is needed")
    about = "default: 0.1, unless the index has a test split"
    add("--test", type=float, metavar="SHARE", help=about)
    add("--folds", type=int, default=0, metavar="K", help="cross-validate first")
    add("--search", type=int, default=0, metavar="TRIALS", help="search for hyperparameters first")
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    arguments = {name: value for name, value in vars(options).items() if name != "run"}
    with progress(plainly=True) as show:
        best, folds, evaluation = train(**arguments, progress=show, note=note)
    if options.search:
        found = f"learning rate {best.learning_rate:.2g}, dropout {best.dropout:.2f}"
        if best.architecture != "shipped":
            found += f", {best.layers} layers of {best.width}"
        say(f"The best: {found}")
    if folds:
        rows = [[f"{len(folds)} folds", "mean", "deviation"]]
        for name in folds[0]:
            values = [fold[name] for fold in folds]
            rows.append([name, f"{statistics.mean(values):.3f}", f"{statistics.stdev(values):.3f}"])
        say_table(rows)
        say("")
    if evaluation:
        say_evaluation(evaluation)
    say(f"Wrote {options.folder}, with report.html. Use it with --model {options.folder}")
