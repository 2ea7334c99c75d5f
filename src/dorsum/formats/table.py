"""Every format: its suffix, the motion that it needs, the settings that it uses, and its writer."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

from dorsum.core.errors import DorsumError
from dorsum.files.outputs import File
from dorsum.formats.settings import Settings

if TYPE_CHECKING:
    from dorsum.core.motion import Motion

Write = Callable[["Motion", BinaryIO, Settings], None]


class Format(NamedTuple):
    """What a format asks for.

    Attributes:
        rate: Its frames a second, unless the user says. With None, the motion's own.
        uses: The settings that change it. Its writer is given no others, and a setting that no
            output uses is refused. `intensity` and `fps` act before the writer sees the motion.
        posed: Whether it needs the motion in our mouth, rather than as it was measured.
        resampled: Whether its writer takes the motion at `fps`, or keeps time in its own way.
    """

    suffix: str
    rate: float | None = None
    uses: tuple[str, ...] = ()
    posed: bool = True
    resampled: bool = True


_CURVES = "intensity", "fps"
_OUR_HEAD = *_CURVES, "tract"
_CHARACTER = *_OUR_HEAD, "avatar", "mapping", "reduce"
_KEYED_MAPPING = *_CURVES, "avatar", "mapping", "reduce"
_STILL = "intensity", "tract", "time"
_CUES = "intensity", "extended_shapes", "sound_seconds"

FORMATS = {
    "csv": Format("csv", uses=_CURVES, posed=False),
    "velocities": Format("csv", uses=_CURVES, posed=False),
    "phones": Format("csv", uses=("intensity",), posed=False),
    "textgrid": Format("TextGrid", posed=False),
    "html": Format("html", 60, _CHARACTER),
    "glb": Format("glb", 60, _CHARACTER),
    "vrm": Format("vrm", 60, _CHARACTER),
    "clip": Format("glb", 60, _CHARACTER),
    "vrma": Format("vrma", 60, _KEYED_MAPPING),
    "blendshapes": Format("json", 60, (*_CURVES, "avatar", "mapping")),
    "visemes": Format("json", 60, (*_CURVES, "mapping")),
    "livelink": Format("csv", 60, (*_CURVES, "mapping")),
    "usd": Format("usd", 30, _OUR_HEAD),
    "usdc": Format("usdc", 30, _OUR_HEAD),
    "usda": Format("usda", 30, _OUR_HEAD),
    "usdz": Format("usdz", 30, _OUR_HEAD),
    "bvh": Format("bvh", 60, _OUR_HEAD),
    "fbx": Format("fbx", 30, _CHARACTER),
    "anim": Format("anim", 30, _KEYED_MAPPING),
    "mp4": Format("mp4", 30, (*_OUR_HEAD, "drawings")),
    "gif": Format("gif", 25, _OUR_HEAD),
    "png": Format("png", uses=_STILL),
    "svg": Format("svg", uses=_STILL),
    "rhubarb-tsv": Format("tsv", uses=_CUES, resampled=False),
    "rhubarb-xml": Format("xml", uses=_CUES, resampled=False),
    "rhubarb-json": Format("json", uses=_CUES, resampled=False),
    "rhubarb-dat": Format("dat", uses=(*_CUES, "fps", "preston_blair"), resampled=False),
}
"""By name. Of those with one suffix, the suffix means the first."""


def load_writer(name: str) -> Write:
    """Return the writer of one of `FORMATS`. Only that format's module is imported."""
    match name:
        case "csv":
            from dorsum.formats.csv import write
        case "velocities":
            from dorsum.formats.csv import write_velocities as write
        case "phones":
            from dorsum.formats.csv import write_phones as write
        case "textgrid":
            from dorsum.formats.textgrid import write
        case "html":
            from dorsum.formats.html import write
        case "glb":
            from dorsum.formats.glb import write
        case "vrm":
            from dorsum.formats.glb import write_vrm as write
        case "clip":
            from dorsum.formats.glb import write_clip as write
        case "vrma":
            from dorsum.formats.vrma import write
        case "blendshapes":
            from dorsum.formats.curves import write_blendshapes as write
        case "visemes":
            from dorsum.formats.curves import write_visemes as write
        case "livelink":
            from dorsum.formats.livelink import write
        case "usd" | "usdc":
            from dorsum.formats.usd import write_binary as write
        case "usda":
            from dorsum.formats.usd import write_text as write
        case "usdz":
            from dorsum.formats.usd import write_package as write
        case "bvh":
            from dorsum.formats.bvh import write
        case "fbx":
            from dorsum.formats.fbx import write
        case "anim":
            from dorsum.formats.maya import write
        case "mp4":
            from dorsum.formats.mp4 import write
        case "gif":
            from dorsum.formats.gif import write
        case "png":
            from dorsum.formats.png import write
        case "svg":
            from dorsum.formats.svg import write
        case "rhubarb-tsv":
            from dorsum.formats.rhubarb import write_tsv as write
        case "rhubarb-xml":
            from dorsum.formats.rhubarb import write_xml as write
        case "rhubarb-json":
            from dorsum.formats.rhubarb import write_json as write
        case "rhubarb-dat":
            from dorsum.formats.rhubarb import write_dat as write
        case _:
            raise KeyError(name)
    return write


def format_named(given: str, prefix: str = "") -> str:
    """Return the name in `FORMATS` that a user means by a name or a suffix."""
    wanted = given.lower().lstrip(".")
    if wanted in FORMATS:
        return wanted
    for name, format in FORMATS.items():
        if format.suffix == wanted:
            return name
    raise DorsumError(f"{prefix}unknown format {wanted!r}. Use one of: {', '.join(FORMATS)}")


class Output(NamedTuple):
    """A file to write, and which of `FORMATS` it takes."""

    path: Path
    format: str

    @classmethod
    def of(cls, path: File, format: str | None = None) -> "Output":
        """Take the format from the suffix, unless one is named."""
        path = Path(path)
        return cls(path, format_named(format or path.suffix, f"{path}: "))


def with_companions(outputs: Sequence[Output]) -> tuple[Output, ...]:
    """Add a .vrma beside each .vrm, because VRM players ignore the clips in a character's file."""
    companions = [
        Output(output.path.with_suffix(".vrma"), "vrma")
        for output in outputs
        if output.format == "vrm"
    ]
    return (*outputs, *(companion for companion in companions if companion not in outputs))
