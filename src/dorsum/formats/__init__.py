"""Write a motion to files: one module a format, chosen by suffix."""

from collections.abc import Sequence
from functools import partial
from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from dorsum.errors import DorsumError
from dorsum.outputs import Inputs, Writer, check_outputs, write_together

if TYPE_CHECKING:
    from dorsum.motion import Motion
    from dorsum.tract import TractModel

FORMATS = ("csv", "gif", "glb", "html", "mp4", "png", "svg")
"""Each is a suffix, and a module here with `write(motion, file, settings)` and `FRAME_RATE`."""


class Settings(NamedTuple):
    """What a writer may need besides the motion. `export` explains each."""

    fps: float | None = None
    time: float | None = None
    tract: "TractModel | None" = None


class Output(NamedTuple):
    """A file to write, and which of `FORMATS` it takes."""

    path: Path
    format: str

    @classmethod
    def of(cls, path: str | PathLike[str], format: str | None = None) -> "Output":
        """Take the format from the suffix, unless one is named."""
        path = Path(path)
        name = (format or path.suffix).lower().lstrip(".")
        if name not in FORMATS:
            raise DorsumError(f"{path}: unknown format {name!r}. Use one of: {', '.join(FORMATS)}")
        return cls(path, name)


def export(
    motion: "Motion",
    path: str | PathLike[str],
    *,
    format: str | None = None,
    fps: float | None = None,
    time: float | None = None,
    tract: "TractModel | None" = None,
    overwrite: bool = False,
) -> Path:
    """Write `motion` to `path`, whole or not at all, and return the path.

    Args:
        format: One of `FORMATS`. By default the suffix says.
        fps: Frames a second. By default: CSV the motion's own, GLB and HTML 60, MP4 30, GIF 25.
        time: The moment that a PNG or SVG shows, in seconds. By default, the middle.
        tract: A vocal-tract model to pose in place of the shipped one.
        overwrite: Replace an existing file. The motion's own recording is never replaced.
    """
    output = Output.of(path, format)
    source = motion.recording and motion.recording.source
    inputs = Inputs([source] if isinstance(source, Path) else [])
    check_outputs([output.path], inputs=inputs, overwrite=overwrite)
    write_all(motion, [output], Settings(fps, time, tract))
    return output.path


def write_all(motion: "Motion", outputs: Sequence[Output], settings: Settings) -> None:
    """Write every output, or none."""
    writers: dict[Path, Writer] = {}
    for path, name in outputs:
        module = import_module(f"{__name__}.{name}")
        rate = (module.FRAME_RATE or motion.rate) if settings.fps is None else settings.fps
        writers[path] = partial(module.write, motion.resample(rate), settings=settings)
    write_together(writers)
