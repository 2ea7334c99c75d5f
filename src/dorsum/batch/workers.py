"""Map a function over many items: in this process, on every core or on a Dask cluster."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from dorsum.core.errors import DorsumError, missing_extra

Item = TypeVar("Item")
Result = TypeVar("Result")

FEWEST_FOR_PROCESSES = 6
"""Starting processes takes longer than a few short lines do."""

# Windows can wait on no more than this.
_MOST_PROCESSES = 61
# Items go to a worker a few at a time, which saves messages, but in enough chunks to keep every
# worker busy to the end.
_MOST_IN_A_CHUNK, _CHUNKS_A_PROCESS = 8, 16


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
        yield from _in_processes(function, items, processes)


def _in_processes(
    function: Callable[[Item], Result], items: Sequence[Item], processes: int
) -> Iterator[Result]:
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import get_context

    # Workers ignore Ctrl-C: each finishes its file whole, and the rest are cancelled.
    pool = ProcessPoolExecutor(
        min(processes, _MOST_PROCESSES),
        get_context("spawn"),
        initializer=signal.signal,
        initargs=(signal.SIGINT, signal.SIG_IGN),
    )
    chunk = min(max(len(items) // (_CHUNKS_A_PROCESS * processes), 1), _MOST_IN_A_CHUNK)
    try:
        yield from pool.map(function, items, chunksize=chunk)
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
