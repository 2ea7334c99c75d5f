"""Run many jobs on every core or on a cluster, and remember which of them are done."""

import json
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from dorsum import __version__
from dorsum.api import write_outputs
from dorsum.core.errors import DorsumError, missing_extra
from dorsum.formats.settings import Settings
from dorsum.formats.table import Output

if TYPE_CHECKING:
    from dorsum.core.motion import Motion

Item = TypeVar("Item")
Result = TypeVar("Result")

# Starting processes takes longer than a few short lines do.
FEWEST_FOR_PROCESSES = 6

_LEDGER = ".dorsum-done.jsonl"
_LINES_AT_ONCE = 8


@dataclass(frozen=True)
class Job:
    """A call that makes a motion from some `files`, and where that motion goes."""

    name: str
    make: "partial[Motion]"
    files: tuple[Path, ...]
    outputs: tuple[Output, ...]
    settings: Settings


class Outcome(NamedTuple):
    """What a job did. One with no outputs hands its `motion` back."""

    error: str | None = None
    notes: tuple[str, ...] = ()
    seconds: float = 0
    certainty: float | None = None
    motion: "Motion | None" = None


def perform(job: Job) -> Outcome:
    """Do a job. A mistake in it is returned, so that it does not stop the others."""
    try:
        motion = job.make()
        write_outputs(motion, job.outputs, job.settings)
    except DorsumError as error:
        return Outcome(str(error))
    heard = [
        sure for phone, sure in zip(motion.phones, motion.certainty, strict=False) if phone.symbol
    ]
    certainty = sum(heard) / max(len(heard), 1) if motion.certainty else None
    if certainty and motion.notes:  # such as a transcript that disagrees
        certainty /= 2
    silent = ("no speech was heard",) if motion.certainty and not heard else ()
    kept = None if job.outputs else motion
    return Outcome(None, motion.notes + silent, motion.duration, certainty, kept)


def run(
    function: Callable[[Item], Result],
    items: Sequence[Item],
    *,
    processes: int | None = None,
    scheduler: str | None = None,
) -> Iterator[Result]:
    """Yield each item's result in order: from this process, a pool of them, or a Dask cluster."""
    processes = min(processes or cores(), len(items))
    if scheduler:
        yield from _on_dask(function, items, scheduler)
    elif processes < 2 or len(items) < FEWEST_FOR_PROCESSES:
        yield from map(function, items)
    else:
        from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
        from multiprocessing import get_context

        # Workers ignore Ctrl-C: each finishes its file whole, and the rest are cancelled.
        deaf = signal.SIGINT, signal.SIG_IGN
        pool = ProcessPoolExecutor(min(processes, 61), get_context("spawn"), signal.signal, deaf)
        try:
            together = min(max(len(items) // (16 * processes), 1), _LINES_AT_ONCE)
            yield from pool.map(function, items, chunksize=together)
        except BrokenProcessPool as error:
            raise DorsumError("a worker was killed, perhaps for memory. Try `threads=1`") from error
        finally:
            pool.shutdown(cancel_futures=True)


def cores() -> int:
    """Return how many cores this process may use."""
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def _on_dask(
    function: Callable[[Item], Result], items: Sequence[Item], address: str
) -> Iterator[Result]:
    try:
        from distributed import Client
    except ImportError as error:
        raise missing_extra("`scheduler`", "dask") from error
    try:
        client = Client(address, timeout=10)  # type: ignore[no-untyped-call, unused-ignore]
    except (OSError, ValueError) as error:
        raise DorsumError(f"{address}: no Dask scheduler answers there") from error
    with client:
        for future in client.map(function, items, pure=False):
            yield future.result()


class _Entry(NamedTuple):
    recipe: str
    digest: str
    outcome: Outcome


class Ledger:
    """What a folder's outputs were made from, and what they held when Dorsum wrote them."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._digests = folder.absolute(), dict[Path, str]()
        self._entries: dict[str, _Entry] = {}
        with suppress(OSError):
            for line in (folder / _LEDGER).read_bytes().splitlines():
                with suppress(ValueError, TypeError):  # a line that a crash cut short
                    name, recipe, digest, notes, seconds, certainty = json.loads(line)
                    outcome = Outcome(
                        None, tuple(notes), float(seconds), certainty and float(certainty)
                    )
                    self._entries[name] = _Entry(recipe, digest, outcome)

    def ours(self, path: Path) -> bool:
        """Say whether a file is as Dorsum left it, so that replacing it loses nobody's work."""
        entry = self._entries.get(self._name(path))
        return entry is not None and entry.digest == self._digest(path)

    def done(self, job: Job) -> Outcome | None:
        """Return a job's earlier outcome, if nothing that it reads or writes has changed since."""
        for output in job.outputs:
            if not self.ours(output.path):
                return None
            entry = self._entries[self._name(output.path)]
            if entry.recipe != self._recipe(job, output):
                return None
        return self._entries[self._name(job.outputs[0].path)].outcome

    def note_inputs(self, job: Job) -> None:
        """Read a job's inputs before it runs, so that a change while it runs counts as one."""
        self._recipe(job, job.outputs[0])

    def record(self, job: Job, outcome: Outcome) -> None:
        with suppress(OSError), (self._folder / _LEDGER).open("a", encoding="utf-8") as file:
            for output in job.outputs:
                self._digests.pop(output.path, None)
                entry = (
                    self._name(output.path),
                    self._recipe(job, output),
                    self._digest(output.path),
                )
                file.write(json.dumps([*entry, *outcome[1:4]]) + "\n")

    def _name(self, path: Path) -> str:
        return path.absolute().relative_to(self._folder).as_posix()

    def _recipe(self, job: Job, output: Output) -> str:
        def plain(values: dict[str, object]) -> dict[str, object]:
            return {
                k: v
                for k, v in values.items()
                if not isinstance(v, Path) and k not in ("threads", "tract")
            }

        import hashlib

        parts = __version__, output.format, plain(job.make.keywords), plain(vars(job.settings))
        described = ascii([parts, *map(self._digest, job.files)])
        return hashlib.sha256(described.encode()).hexdigest()[:32]

    def _digest(self, path: Path) -> str:
        import hashlib

        if path not in self._digests:
            self._digests[path] = ""
            with suppress(OSError), path.open("rb") as file:
                self._digests[path] = hashlib.file_digest(file, "sha256").hexdigest()[:32]
        return self._digests[path]
