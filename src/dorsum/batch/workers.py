"""Map a function over many items: in this process, on every core or on a Dask cluster."""

import os
import signal
from collections.abc import Callable, Generator, Iterator, Sequence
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
) -> Generator[Result, None, None]:
    """Yield each item's result in order: from this process, a pool of them, or a Dask cluster.

    A pool's workers are ended at once, mid-item, if this is interrupted or closed.
    """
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
    from multiprocessing import active_children, get_context

    others = set(active_children())
    pool = ProcessPoolExecutor(min(processes, _MOST_PROCESSES), get_context("spawn"), _start_worker)
    size = min(max(len(items) // (_CHUNKS_A_PROCESS * processes), 1), _MOST_IN_A_CHUNK)
    try:
        # `pool.map` would cancel its futures, which Python 3.11 cannot do as workers are ended.
        chunks = (items[start : start + size] for start in range(0, len(items), size))
        for future in [pool.submit(_map_chunk, function, chunk) for chunk in chunks]:
            yield from future.result()
    except BrokenProcessPool as error:
        raise DorsumError("a worker was killed, perhaps for memory. Try `threads=1`") from error
    except BaseException:
        for worker in set(active_children()) - others:
            worker.terminate()
        raise
    finally:
        pool.shutdown()


def _map_chunk(function: Callable[[Item], Result], chunk: Sequence[Item]) -> list[Result]:
    return [function(item) for item in chunk]


def _start_worker() -> None:
    """Leave Ctrl-C to the parent, and end with it however it ends."""
    from multiprocessing import parent_process
    from threading import Thread

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=end_with_parent, daemon=True).start()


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
