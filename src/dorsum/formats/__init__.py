"""Write a motion to files: one module a format, chosen by name or by suffix."""

from collections.abc import Sequence
from functools import partial
from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from dorsum.core.errors import DorsumError
from dorsum.files.outputs import File, Inputs, Writer, check_outputs, write_together

if TYPE_CHECKING:
    from dorsum.core.motion import Motion
    from dorsum.retarget.avatar import Avatar
    from dorsum.tract import TractModel


class Format(NamedTuple):
    """A `writer` is a module here and its function, which takes a motion, a file and `Settings`.

    Attributes:
        rate: Its frames a second, unless the user or else the motion says.
        posed: Whether it needs the motion in our mouth, rather than as it was measured.
    """

    suffix: str
    writer: str
    rate: float | None = None
    posed: bool = True


FORMATS = {
    "csv": Format("csv", "csv.write", posed=False),
    "velocities": Format("csv", "csv.write_velocities", posed=False),
    "phones": Format("csv", "csv.write_phones", posed=False),
    "textgrid": Format("TextGrid", "textgrid.write", posed=False),
    "html": Format("html", "html.write", 60),
    "glb": Format("glb", "glb.write", 60),
    "vrm": Format("vrm", "glb.write_vrm", 60),
    "clip": Format("glb", "glb.write_clip", 60),
    "vrma": Format("vrma", "vrma.write", 60),
    "blendshapes": Format("json", "curves.write_blendshapes", 60),
    "visemes": Format("json", "curves.write_visemes", 60),
    "livelink": Format("csv", "livelink.write", 60),
    "usd": Format("usd", "usd.write", 30),
    "usdc": Format("usdc", "usd.write", 30),
    "usda": Format("usda", "usd.write_text", 30),
    "usdz": Format("usdz", "usd.write_package", 30),
    "bvh": Format("bvh", "bvh.write", 60),
    "fbx": Format("fbx", "fbx.write", 30),
    "anim": Format("anim", "maya.write", 30),
    "mp4": Format("mp4", "mp4.write", 30),
    "gif": Format("gif", "gif.write", 25),
    "png": Format("png", "png.write"),
    "svg": Format("svg", "svg.write"),
}
"""By name. Of those with one suffix, the suffix means the first."""


class Settings(NamedTuple):
    """What a writer may need besides the motion. `export` explains each."""

    fps: float | None = None
    time: float | None = None
    tract: "TractModel | None" = None
    avatar: "File | Avatar | None" = None
    mapping: File | None = None
    intensity: float = 1.0
    reduce: float = 0.0
    drawings: File | None = None

    def files(self) -> list[Path]:
        """Return the files that a writer may read."""
        named = [
            Path(own)
            for own in (self.avatar, self.mapping, self.drawings)
            if isinstance(own, str | PathLike)
        ]
        return [
            file for own in named for file in (sorted(own.iterdir()) if own.is_dir() else [own])
        ]


class Output(NamedTuple):
    """A file to write, and which of `FORMATS` it takes."""

    path: Path
    format: str

    @classmethod
    def of(cls, path: File, format: str | None = None) -> "Output":
        """Take the format from the suffix, unless one is named."""
        path = Path(path)
        return cls(path, format_named(format or path.suffix, f"{path}: "))


def format_named(given: str, place: str = "") -> str:
    """Return the name in `FORMATS` that a user means by a name or a suffix."""
    name = given.lower().lstrip(".")
    found = [name] if name in FORMATS else [n for n, own in FORMATS.items() if own.suffix == name]
    if not found:
        raise DorsumError(f"{place}unknown format {name!r}. Use one of: {', '.join(FORMATS)}")
    return found[0]


def export(
    motion: "Motion",
    path: File,
    *,
    format: str | None = None,
    fps: float | None = None,
    time: float | None = None,
    tract: "TractModel | None" = None,
    avatar: File | None = None,
    mapping: File | None = None,
    intensity: float = 1.0,
    reduce: float = 0.0,
    drawings: File | None = None,
    overwrite: bool = False,
) -> Path:
    """Write `motion` to `path`, whole or not at all, and return the path.

    Args:
        format: One of `FORMATS`. By default the suffix says.
        fps: Frames a second. Each format has its own default.
        time: The moment that a PNG or SVG shows, in seconds. By default, the middle.
        tract: A vocal-tract model to pose in place of the shipped one.
        avatar: A GLB or VRM character to animate in place of our head.
        mapping: A set of shapes such as `"arkit"`, or a mapping's file.
        intensity: From 0.25, mumbled, to 2, over-articulated.
        reduce: Drop keyframes, keeping each curve within this percentage of its range.
        drawings: A folder of mouth drawings for a video to show in place of the side view.
        overwrite: Replace an existing file. An input is never replaced.
    """
    output = Output.of(path, format)
    settings = Settings(fps, time, tract, avatar, mapping, intensity, reduce, drawings)
    source = motion.recording and motion.recording.source
    inputs = Inputs([*settings.files(), *([source] if isinstance(source, Path) else [])])
    check_outputs([output.path], inputs=inputs, overwrite=overwrite)
    write_all(motion, [output], settings)
    return output.path


def write_all(motion: "Motion", outputs: Sequence[Output], settings: Settings) -> None:
    """Write every output, or none."""
    names = [output.format for output in outputs]
    paths = [output.path for output in outputs]
    write_together(dict(zip(paths, writers(motion, names, settings), strict=True)))


def writers(motion: "Motion", names: Sequence[str], settings: Settings) -> list[Writer]:
    """Return what fills a file in each of some formats."""
    needed = settings.intensity != 1 or any(FORMATS[name].posed for name in names)
    ours = posed(motion, settings) if needed else None
    found: list[Writer] = []
    for name in names:
        _, writer, rate, needs_mouth = FORMATS[name]
        module, function = writer.split(".")
        own = ours if ours and (needs_mouth or not motion.measured) else motion
        own = own.resample((rate or own.rate) if settings.fps is None else settings.fps)
        write = getattr(import_module(f"{__name__}.{module}"), function)
        found.append(partial(write, own, settings=settings))
    return found


def posed(motion: "Motion", settings: Settings) -> "Motion":
    """Return any motion in our mouth, with every channel, at the intensity asked for."""
    from dorsum.retarget.intensity import intensified
    from dorsum.tract.mouth import require_channels

    if motion.measured:
        from dorsum.measured.registration import in_our_mouth

        motion = in_our_mouth(motion)
    require_channels(motion)
    return intensified(motion, settings.intensity)
