"""Options that several commands share."""

from argparse import ArgumentParser, Namespace, _ArgumentGroup
from collections.abc import Callable
from pathlib import Path
from typing import Any

from dorsum.formats.table import FORMATS

AddParser = Callable[..., ArgumentParser]


def add_command(add_parser: AddParser, name: str, summary: str) -> ArgumentParser:
    """Add a command whose `summary` serves in the list of commands and on its own page."""
    return add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")


def add_overwrite(parser: ArgumentParser | _ArgumentGroup) -> None:
    parser.add_argument("--overwrite", action="store_true", help="replace existing outputs")


def add_words(parser: ArgumentParser, *, phones: bool = True, required: bool = False) -> None:
    group = parser.add_argument_group("what is said")
    either = group.add_mutually_exclusive_group(required=required).add_argument
    either("--text", metavar="WORDS", help="the words")
    either("--text-file", type=Path, metavar="F", help="a transcript, subtitles or word times")
    if phones:
        either("--phones", type=Path, metavar="F", help="timed phones: a TextGrid or a .lab")
        add_alphabet(group)
    add = group.add_argument
    add("--language", metavar="CODE", help="such as fr (default: en for words, any for sound)")
    add("--tier", metavar="NAME", help="the TextGrid's tier, by name or number")
    add("--lexicon", type=Path, metavar="F", help="lines of a word and its phones")


def add_sound(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--track", type=int, metavar="N", help="the sound track, from 1 (default: the file's own)")
    add("--channel", type=int, metavar="N", help="one channel of it, from 1 (default: all, mixed)")


def sound_of(options: Namespace) -> dict[str, Any]:
    return {"track": options.track, "channel": options.channel}


def add_alphabet(parser: ArgumentParser | _ArgumentGroup) -> None:
    about = "of the labels: ipa, arpabet, sampa or mrpa"
    parser.add_argument("--alphabet", metavar="NAME", help=about)


def add_sensors(parser: ArgumentParser) -> None:
    about = "a preset, a sensor map's file, or 1=tongue_tip,4=jaw,unit=mm,forward=x,up=z"
    parser.add_argument("--sensors", metavar="MAP", help=about)


def add_outputs(parser: ArgumentParser) -> None:
    """Add the options of `batches.run`."""
    group = parser.add_argument_group("where it goes")
    where, add = group.add_mutually_exclusive_group().add_argument, group.add_argument
    where("-o", "--output", action="append", metavar="OUT", help="a file to write; repeatable")
    where("--out-dir", type=Path, metavar="DIR", help="write DIR/<name>.<suffix> for each input")
    where("--library", type=Path, metavar="GLB", help="write one file with a clip for each input")
    add("--format", action="append", metavar="NAME", help=f"repeatable: {', '.join(FORMATS)}")
    add("--report", type=Path, metavar="CSV", help="list every input, the least certain first")
    add("--threads", type=int, metavar="N", help="cores to use (default: all, or 4 for one file)")
    add("--scheduler", metavar="ADDRESS", help="run the jobs on this Dask cluster")
    add_overwrite(group)

    add = parser.add_argument_group("how it looks").add_argument
    add("--avatar", type=Path, metavar="F", help="a .glb or .vrm character in place of our head")
    add("--mapping", metavar="SET|F", help="a mapping's file, or a set such as arkit or oculus")
    add("--intensity", type=float, metavar="N", help="0.25, mumbled, to 2 (default: 1)")
    add("--fps", type=float, metavar="N", help="frames a second (default: by format)")
    add("--reduce", type=float, metavar="PERCENT", help="drop keyframes, within this error")
    add("--drawings", type=Path, metavar="DIR", help="your mouth drawings, for an .mp4")
    add("--tract", type=Path, metavar="MODEL", help="a vocal tract in place of the shipped one")
    add("--time", type=float, metavar="S", help="the moment for a PNG or SVG (default: the middle)")
    parser.set_defaults(intensity=1.0, reduce=0.0)
