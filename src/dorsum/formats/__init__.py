"""Write a motion to files: one module a format, chosen by suffix."""

import os
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from dorsum.errors import DorsumError

if TYPE_CHECKING:
    from dorsum.motion import Motion

FORMATS = ("csv", "glb", "html")
"""Each is a suffix, and a module here with a `write(motion, file)` and a default `FRAME_RATE`."""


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

    def check(self, *, inputs: Sequence[Path], overwrite: bool) -> None:
        """Refuse a path whose writing would lose something."""
        try:
            if not self.path.exists():
                return
            if any(source.exists() and self.path.samefile(source) for source in inputs):
                raise DorsumError(f"{self.path}: is an input, and an input is never replaced")
        except OSError as error:
            raise _unwritable(self.path, error) from error
        if not self.path.is_file():
            raise DorsumError(f"{self.path}: not a file. Name the file to write")
        if not overwrite:
            raise DorsumError(
                f"{self.path}: already exists. Replace it with --overwrite (overwrite=True)"
            )


def export(
    motion: "Motion",
    path: str | PathLike[str],
    *,
    format: str | None = None,
    fps: float | None = None,
    overwrite: bool = False,
) -> Path:
    """Write `motion` to `path`, whole or not at all, and return the path.

    Args:
        format: `"csv"`, `"glb"` or `"html"`. By default the suffix says.
        fps: Frames a second. By default a CSV keeps the motion's rate, and the others take 60.
        overwrite: Replace an existing file. The motion's own recording is never replaced.
    """
    output = Output.of(path, format)
    source = motion.recording and motion.recording.source
    output.check(inputs=[source] if isinstance(source, Path) else [], overwrite=overwrite)
    write_all(motion, [output], fps=fps)
    return output.path


def write_all(motion: "Motion", outputs: Sequence[Output], *, fps: float | None) -> None:
    """Write every output beside its place, and move them in only once all are whole."""
    drafts: dict[Path, Path] = {}
    try:
        for path, name in outputs:
            writer = import_module(f"{__name__}.{name}")
            framed = motion.resample((writer.FRAME_RATE or motion.rate) if fps is None else fps)
            path.parent.mkdir(parents=True, exist_ok=True)
            drafts[path] = path.resolve().with_name(f".dorsum-{os.urandom(6).hex()}.part")
            with drafts[path].open("xb") as file:
                writer.write(framed, file)
        for path, draft in drafts.items():
            draft.replace(path.resolve())
    except OSError as error:
        raise _unwritable(path, error) from error
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def _unwritable(path: Path, error: OSError) -> DorsumError:
    return DorsumError(f"{path}: cannot be written: {error.strerror}")
