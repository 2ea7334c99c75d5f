"""Write files safely: never over an input, over an old file only when asked, never by halves."""

import os
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from dorsum.core.errors import DorsumError

File = str | os.PathLike[str]
"""A path, as a user may give it."""

Writer = Callable[[BinaryIO], object] | bytes
"""What fills a file, or its whole content."""


class Inputs:
    """Files that must never be written, under any of their names."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self._files = {self._key(path) for path in paths if os.path.exists(path)}  # noqa: PTH110

    def __contains__(self, path: Path) -> bool:
        return self._key(path) in self._files

    @staticmethod
    def _key(path: Path) -> object:
        status = path.stat()
        return (status.st_dev, status.st_ino) if status.st_ino else identity(path)


def check_outputs(paths: Iterable[Path], *, inputs: Inputs, overwrite: bool) -> None:
    """Refuse any path whose writing would lose something."""
    seen = set()
    for path in paths:
        if identity(path) in seen:
            raise DorsumError(f"{path}: would be written twice")
        seen.add(identity(path))
        try:
            if not path.exists():
                continue
            if path in inputs:
                raise DorsumError(f"{path}: is an input, and an input is never replaced")
        except OSError as error:
            raise _unwritable(path, error) from error
        if not path.is_file():
            raise DorsumError(f"{path}: not a file. Name the file to write")
        if not overwrite:
            raise DorsumError(f"{path}: already exists. Replace it with `overwrite=True`")


def identity(path: Path) -> str:
    """Return what two paths share if they are one file, on a disk that ignores letter case."""
    return unicodedata.normalize("NFC", os.path.realpath(path)).casefold()


def write_together(writers: Mapping[Path, Writer]) -> None:
    """Write every file beside its place, and move them in only once all are whole."""
    drafts: dict[Path, Path] = {}
    try:
        for path, write in writers.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            drafts[path] = path.resolve().with_name(f".dorsum-{os.urandom(6).hex()}.part")
            with drafts[path].open("xb") as file:
                if isinstance(write, bytes):
                    file.write(write)
                else:
                    write(file)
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
