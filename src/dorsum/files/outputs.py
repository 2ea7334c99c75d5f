"""Write files safely: never over an input, over an old file only when asked, never by halves."""

import os
import unicodedata
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from dorsum.core.errors import DorsumError

File = str | os.PathLike[str]
"""A path, as a user may give it."""

Writer = Callable[[BinaryIO], object] | bytes
"""What fills a file, or its whole content."""

Store = Callable[[Mapping[Path, Writer]], None]
"""What puts some files on the disk: `write_together`, or a caller's own steps."""


def files_among(*arguments: object) -> tuple[Path, ...]:
    """Return the whole paths of those arguments that name a file."""
    named = (Path(value) for value in arguments if isinstance(value, str | os.PathLike))
    return tuple(path.absolute() for path in named if os.path.isfile(path))  # noqa: PTH113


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
    drafts = {path: draft_of(path) for path in writers}
    try:
        write_drafts(writers, drafts)
        move_in(drafts)
    finally:
        _remove(drafts.values())


def draft_of(path: Path) -> Path:
    """Return a new hidden name beside a file, which tells whose draft it is."""
    place = Path(os.path.realpath(path))
    return place.parent / f"{_draft_prefix(place)}-{os.urandom(6).hex()}.part"


def write_drafts(writers: Mapping[Path, Writer], drafts: Mapping[Path, Path]) -> None:
    for path, write in writers.items():
        with _writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            with drafts[path].open("xb") as file:
                if isinstance(write, bytes):
                    file.write(write)
                else:
                    write(file)


def move_in(drafts: Mapping[Path, Path]) -> None:
    for path, draft in drafts.items():
        with _writing(path):
            draft.replace(os.path.realpath(path))


def remove_drafts(paths: Iterable[Path]) -> None:
    """Remove every draft of some files, also any that a killed run left."""
    places = [Path(os.path.realpath(path)) for path in paths]
    wanted = {(place.parent, _draft_prefix(place)) for place in places}
    for folder in {place.parent for place in places}:
        with suppress(OSError):
            found = [*folder.glob(".dorsum-*.part")]
            _remove(file for file in found if (folder, file.name.rpartition("-")[0]) in wanted)


def _draft_prefix(place: Path) -> str:
    # The name itself may be too long to add to.
    return f".dorsum-{zlib.crc32(os.fsencode(place.name)):08x}"


def _remove(files: Iterable[Path]) -> None:
    for file in files:
        with suppress(OSError):
            file.unlink()


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _unwritable(path, error) from error


def _unwritable(path: Path, error: OSError) -> DorsumError:
    return DorsumError(f"{path}: cannot be written: {error.strerror}")
