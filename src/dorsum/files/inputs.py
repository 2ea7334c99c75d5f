"""Read a user's file whole, as bytes or as text, within a limit on its size."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from os import PathLike
from pathlib import Path
from typing import Any

from dorsum.core.errors import DorsumError

TEXT_MB = 200
"""The limit for transcripts, labels and settings. An hour of speech is 5 MB as a TextGrid."""
DATA_MB = 1000
"""The limit for tables, sensors, contours, models and characters."""

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_DOCUMENTS = {
    b"PK\x03\x04": "a Word document, a workbook or another archive",
    b"\xd0\xcf\x11\xe0": "a Word document or an Excel workbook",
    b"{\\rtf": "a Word document in Rich Text Format",
    b"%PDF": "a PDF document",
}


def check_size(path: Path, limit_mb: int = DATA_MB) -> None:
    """Refuse anything but a file within a limit, before it is read."""
    with reading(path, "file"):
        size = path.stat().st_size
        if not path.is_file():
            raise DorsumError(f"{path}: not a file")
        if path.suffix.lower() in (".npz", ".zip"):  # what counts is what it unpacks to
            import zipfile

            with suppress(zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
                size = max(size, sum(member.file_size for member in archive.infolist()))
    if size > limit_mb * 1e6:
        raise DorsumError(f"{path}: larger than the limit of {limit_mb} MB")


def version_of(path: str | PathLike[str]) -> tuple[int, ...]:
    """Return what changes when a file does, to key a cache with. A missing file has nothing."""
    try:
        status = Path(path).stat()
    except (OSError, ValueError):
        return ()
    return status.st_ino, status.st_size, status.st_mtime_ns


def read_bytes(path: Path, limit_mb: int = DATA_MB) -> bytes:
    check_size(path, limit_mb)
    with reading(path, "file"):
        return path.read_bytes()


def read_text(path: Path, limit_mb: int = TEXT_MB) -> str:
    """Return the text of a file in Unicode or Windows-1252, with `\\n` between its lines."""
    return as_text(read_bytes(path, limit_mb), path)


def as_text(data: bytes, path: Path) -> str:
    import charset_normalizer

    for mark, kind in _DOCUMENTS.items():
        if data.startswith(mark):
            raise DorsumError(f"{path}: this is {kind}. Save it as plain text or CSV")
    # Phonetic symbols look like a wrong guess of encoding, so the library's threshold is lifted.
    matches = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=10)
    # Only by design are bytes valid UTF-8, however odd the library finds its letters.
    valid = [match for match in matches if "utf_8" in match.could_be_from_charset]
    best = valid[0] if valid and b"\0" not in data else matches.best()
    if best is None or "\0" in (text := str(best)):
        raise DorsumError(f"{path}: not a text file")
    text = unicodedata.normalize("NFC", text.removeprefix("\ufeff"))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_toml(path: Path) -> dict[str, Any]:
    """Return a settings file's keys, in lower case."""
    import tomllib

    try:
        stored = tomllib.loads(read_text(path).translate(str.maketrans("“”\u00a0", '"" ')))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise DorsumError(f"{path}: not valid TOML: {error}") from error
    return {key.lower(): value for key, value in stored.items()}


@contextmanager
def reading(path: Path, kind: str) -> Iterator[None]:
    """Turn any failure to read `path` into one line that names it."""
    try:
        yield
    except DorsumError:
        raise
    except OSError as error:
        raise DorsumError(f"{path}: cannot be read: {error.strerror or error}") from error
    except Exception as error:  # each library has its own ways to fail on a damaged file
        cause = f"it lacks {error}" if isinstance(error, KeyError) else str(error).split("\n")[0]
        raise DorsumError(f"{path}: not a readable {kind}: {cause}") from error
