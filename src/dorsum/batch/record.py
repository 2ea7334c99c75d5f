"""The record of the files that Dorsum wrote in a folder, and of what each was made from.

It is a file of JSON lines, each an `Entry` with the format's `version`. A line is added before
its file is moved into place, so no file is ever there without one.
"""

import glob
import hashlib
import json
import os
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from dorsum.core.errors import DorsumError
from dorsum.files.inputs import version_of

FILE_NAME = ".dorsum-done.jsonl"
VERSION = 2
"""Version 1 has no number. Its lines are lists, and name no source."""

# 128 bits, which no two files share by chance.
_DIGEST_LETTERS = 32


class Source(NamedTuple):
    """A recording, take or text: its `place` from the record's folder, and its `digest`.

    Typed words have no place.
    """

    place: str
    digest: str


class Entry(NamedTuple):
    """One file as it was written.

    Attributes:
        output: Its path within the folder.
        digest: Of what it held.
        fingerprint: Of all that went into it.
        sources: Its line's source, or every line's for a report or library. None in version 1.
        notes: Its line's, as are `seconds` and `certainty`.
    """

    output: str
    digest: str
    fingerprint: str = ""
    sources: tuple[Source, ...] | None = None
    notes: tuple[str, ...] = ()
    seconds: float = 0
    certainty: float | None = None


class Record:
    """One folder's entries."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder.absolute()
        self._real_folder = Path(os.path.realpath(folder))
        self._entries: dict[str, dict[str, Entry]] = defaultdict(dict)
        stored = b""
        with suppress(OSError):
            stored = (folder / FILE_NAME).read_bytes()
        self._ends_mid_line = bool(stored) and not stored.endswith(b"\n")
        for line in stored.splitlines():
            # A crash may have cut a line short.
            with suppress(ValueError, TypeError, KeyError, RecursionError):
                entry = self._parse(json.loads(line))
                self._entries[entry.output][entry.digest] = entry

    def entry_of(self, path: Path, digest: Callable[[Path], str]) -> Entry | None:
        """Return a file's entry if it is as Dorsum left it, by a function that gives digests."""
        by_digest = self._entries.get(self.name_of(path))
        return by_digest.get(digest(path)) if by_digest else None

    def entries_at(self, path: Path) -> list[Entry]:
        """Return the entry of each file that Dorsum has written at a path."""
        return list(self._entries.get(self.name_of(path), {}).values())

    def add(self, entries: Sequence[Entry]) -> None:
        new = [e for e in entries if self._entries[e.output].get(e.digest) != e]
        lines = [json.dumps({"version": VERSION, **entry._asdict()}) + "\n" for entry in new]
        if not lines:
            return
        # With no record, a later run refuses to replace these files, which loses nothing.
        with suppress(OSError), (self._folder / FILE_NAME).open("a", encoding="utf-8") as file:
            file.write("\n" * self._ends_mid_line + "".join(lines))
            self._ends_mid_line = False
        for entry in new:
            self._entries[entry.output][entry.digest] = entry

    def name_of(self, output: Path) -> str:
        return output.absolute().relative_to(self._folder).as_posix()

    def place_of(self, source: Path) -> str:
        """Return the way to a source, which stays the same when the two are moved together."""
        real = _in_real_folder(source)
        try:
            return Path(os.path.relpath(real, self._real_folder)).as_posix()
        except ValueError:  # it is on another of Windows' drives
            return real.as_posix()

    def path_of(self, source: Source) -> Path:
        return Path(os.path.normpath(self._real_folder / source.place))

    def _parse(self, stored: Any) -> Entry:
        if isinstance(stored, list):
            names = "output", "fingerprint", "digest", "notes", "seconds", "certainty"
            fields, sources = dict(zip(names, stored, strict=True)), None
        elif stored["version"] > VERSION:
            raise DorsumError(f"{self._folder / FILE_NAME}: was written by a newer Dorsum")
        else:
            fields = stored
            sources = tuple(Source(str(place), str(digest)) for place, digest in stored["sources"])
        return Entry(
            output=str(fields["output"]),
            digest=str(fields["digest"]),
            fingerprint=str(fields["fingerprint"]),
            sources=sources,
            notes=tuple(map(str, fields["notes"])),
            seconds=float(fields["seconds"]),
            certainty=None if fields["certainty"] is None else float(fields["certainty"]),
        )


def own_outputs(folder: Path, is_source: Callable[[Path], bool]) -> set[Path]:
    """Return the files in a folder that Dorsum made from others in it, of which `is_source` holds.

    They are no input for a batch of that folder. What was made from anything else may well be.
    """
    records = [path.parent for path in folder.rglob(FILE_NAME)]
    sources = [path for path in folder.rglob("*") if is_source(path)] if records else []
    places = set(map(_in_real_folder, sources))
    namesakes = defaultdict(set)
    for path in sources:
        namesakes[path.stem].add(path)

    def is_made_here(output: Path, entry: Entry, record: Record) -> bool:
        if entry.sources is None:  # only its name tells of its source
            return bool(namesakes[output.stem] - {output})
        return any(record.path_of(source) in places for source in entry.sources)

    outputs = set()
    for home in records:
        record = Record(home)
        for path in home.rglob("*"):
            made_here = any(is_made_here(path, entry, record) for entry in record.entries_at(path))
            if made_here and record.entry_of(path, file_digest):
                outputs.add(path)
    return outputs


def outputs_beside(source: Path) -> set[Path]:
    """Return the whole paths of the files that Dorsum made from a source, in its own folder."""
    folder = source.absolute().parent
    if not (version := version_of(folder / FILE_NAME)):
        return set()
    record = _record_in(folder, version)
    namesakes = folder.glob(f"{glob.escape(source.stem)}.*")
    entries = ((path, record.entry_of(path, file_digest)) for path in namesakes)
    return {
        path
        for path, entry in entries
        if entry and source.name in (made_from.place for made_from in entry.sources or ())
    }


@lru_cache(maxsize=1)
def _record_in(folder: Path, version: object) -> Record:
    """Return a folder's record. It is read again only when its `version` changes."""
    return Record(folder)


def file_digest(path: Path) -> str:
    """Return a digest of a file's content, or "" if it cannot be read."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()[:_DIGEST_LETTERS]
    return ""


def value_digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:_DIGEST_LETTERS]


def _in_real_folder(path: Path) -> Path:
    return Path(os.path.realpath(path.parent), path.name)
