"""What a folder's outputs were made from, so that a second run redoes only what has changed.

The record is a file of JSON lines. Each is a list: an output's path within the folder, its
fingerprint, its digest, and its line's notes, seconds and certainty. A later line wins.
"""

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dorsum import __version__
from dorsum.batch.jobs import Job, Outcome
from dorsum.formats.table import Output

_RECORD = ".dorsum-done.jsonl"
_DIGEST_LETTERS = 32


class _Entry(NamedTuple):
    """A `fingerprint` of all that went into an output, and a `digest` of what it then held."""

    fingerprint: str
    digest: str
    outcome: Outcome


class BuildCache:
    """The record of one output folder. Each file is read at most once for its digest."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder.absolute()
        self._digests: dict[Path, str] = {}
        self._entries: dict[str, _Entry] = {}
        with suppress(OSError):
            for line in (folder / _RECORD).read_bytes().splitlines():
                with suppress(ValueError, TypeError):  # a line that a crash cut short
                    name, fingerprint, digest, notes, seconds, certainty = json.loads(line)
                    outcome = Outcome(
                        notes=tuple(notes),
                        seconds=float(seconds),
                        certainty=certainty and float(certainty),
                    )
                    self._entries[name] = _Entry(fingerprint, digest, outcome)

    def is_untouched(self, path: Path) -> bool:
        """Say whether a file is as Dorsum left it, so that replacing it loses nobody's work."""
        entry = self._entries.get(self._name(path))
        return entry is not None and entry.digest == self._digest(path)

    def earlier_outcome(self, job: Job) -> Outcome | None:
        """Return what a job did before, if nothing that it reads or writes has changed since."""
        for output in job.outputs:
            if not self.is_untouched(output.path):
                return None
            entry = self._entries[self._name(output.path)]
            if entry.fingerprint != self._fingerprint(job, output):
                return None
        return self._entries[self._name(job.outputs[0].path)].outcome

    def read_inputs(self, job: Job) -> None:
        """Digest a job's inputs before it runs, so that a change while it runs counts as one."""
        for path in job.inputs:
            self._digest(path)

    def record(self, job: Job, outcome: Outcome) -> None:
        with suppress(OSError), (self._folder / _RECORD).open("a", encoding="utf-8") as file:
            for output in job.outputs:
                self._digests.pop(output.path, None)
                entry = [
                    self._name(output.path),
                    self._fingerprint(job, output),
                    self._digest(output.path),
                    outcome.notes,
                    outcome.seconds,
                    outcome.certainty,
                ]
                file.write(json.dumps(entry) + "\n")

    def _name(self, path: Path) -> str:
        return path.absolute().relative_to(self._folder).as_posix()

    def _fingerprint(self, job: Job, output: Output) -> str:
        options = job.request._asdict() | job.request.words._asdict() | job.settings._asdict()
        contents = [self._digest(path) for path in job.inputs]
        described = ascii([__version__, output.format, _plain(options), contents])
        return hashlib.sha256(described.encode()).hexdigest()[:_DIGEST_LETTERS]

    def _digest(self, path: Path) -> str:
        """Return a digest of a file's content, or "" if it cannot be read."""
        if path not in self._digests:
            self._digests[path] = ""
            with suppress(OSError), path.open("rb") as file:
                digest = hashlib.file_digest(file, "sha256")
                self._digests[path] = digest.hexdigest()[:_DIGEST_LETTERS]
        return self._digests[path]


def _plain(options: Mapping[str, object]) -> dict[str, object]:
    """Return the options that are not files. A file counts by its content, wherever it lies."""
    return {
        name: value
        for name, value in options.items()
        if not isinstance(value, Path) and name not in ("words", "tract")
    }
