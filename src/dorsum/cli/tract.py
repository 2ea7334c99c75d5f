"""`dorsum tract`: its subcommands and their options. `tract_commands` does the work."""

from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from dorsum.cli import options as shared


def register(add_parser: shared.AddParser) -> None:
    parser = add_parser("tract", help="build, adapt, fit and measure models of the vocal tract")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(
        name: str, summary: str, output: str, source: str = "CONTOURS"
    ) -> Callable[..., object]:
        parser = shared.add_command(commands.add_parser, name, summary)
        parser.set_defaults(run=_run, command=name)
        add = parser.add_argument
        add("inputs", nargs="*" if name == "measure" else "+", type=Path, metavar=source)
        add("-o", "--output", type=Path, required=True, metavar=output)
        add("--description", type=Path, metavar="TOML", help="names the data's structures")
        add("--pixel-size", type=float, metavar="MM", help="millimetres in one unit (default: 1)")
        add("--strays", type=Path, metavar="CSV", help="list the points and frames left out")
        shared.add_overwrite(parser)
        if name != "build":
            add("--tract", type=Path, metavar="MODEL", help="a model in place of the shipped one")
        if name == "measure":
            shared.add_sound(parser)
        if name in ("adapt", "fit"):
            add("--refine", action="store_true", help="also move onto the speaker's own palate")
        return add

    add = command("build", "build a model from one speaker's contours", "MODEL.json")
    add("--components", type=int, metavar="N", help="for the tongue, 4 to 12 (default: 12)")
    add("--jaw-components", type=int, default=2, metavar="N", help="1 or 2 (default: 2)")
    add("--emphasis", action="append", metavar="PHONE=N", help="count its frames N times (l=3)")
    add("--plain", action="store_true", help="plain PCA, with no strategy for consonants")

    command("adapt", "give a model the shape of another speaker", "MODEL.json")

    add = command("fit", "fit a model to contours", "OUT.csv")
    add("--adapt", action="store_true", help="adapt the model to the speaker first")
    add("--components", type=int, metavar="N", help="for the tongue (default: all)")
    add("--method", choices=("optimisation", "projection"), default="optimisation")
    add("--front", type=float, default=1.0, metavar="N", help="weight of the front cavity (1)")
    add("--motion", action="store_true", help="write flesh points: a CSV, or a corpus's folder")
    add("--rate", type=float, metavar="HZ", help="the contours' frames a second, for --motion")
    add("--weights", type=Path, metavar="CSV", help="write each frame's errors and weights")
    add("--figure", type=Path, metavar="PNG|SVG|PDF", help="draw adaptation, fit and target")
    add("--frame", metavar="NAME", help="the frame to draw (default: the one with most contact)")
    add("--image", type=Path, help="draw over this (default: an image named like the contours)")

    summary = "measure the constriction, areas and formants, or hold a shape as a vowel"
    add = command("measure", summary, "OUT.csv|OUT.wav", "AUDIO|CONTOURS")
    add("--phone", metavar="IPA", help="measure a phone instead")
    add("--time", type=float, metavar="S", help="one moment of the audio")
    add("--frame", metavar="NAME", help="one frame of the contours")


def _run(options: Namespace) -> None:
    from dorsum.cli import tract_commands

    tract_commands.run(options)
