"""Run a model over sound of any length, in overlapping windows and bounded memory."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np

from dorsum.core.arrays import Floats, smoothstep
from dorsum.files.audio import to_mono
from dorsum.inversion.features import HOP

WINDOW_FRAMES = 3000
OVERLAP_FRAMES = 120
# A window's outer frames lack context, so only the middle of an overlap is cross-faded.
_FADE = smoothstep(0.3, 0.7, np.linspace(0, 1, OVERLAP_FRAMES, dtype=np.float32))[:, None]


def run_windowed(
    model: Callable[[Floats], Floats], blocks: Iterable[Floats], *, threads: int
) -> Iterator[Floats]:
    """Yield consecutive stretches of the frames that `model` gives for mono samples."""
    held = None
    for frames in _in_parallel(model, _windows(blocks), threads):
        if held is not None:
            shared = held[WINDOW_FRAMES - OVERLAP_FRAMES : WINDOW_FRAMES]
            frames[:OVERLAP_FRAMES] = shared + _FADE * (frames[:OVERLAP_FRAMES] - shared)
            yield held[: WINDOW_FRAMES - OVERLAP_FRAMES]
        held = frames
    if held is not None:
        yield held


def _windows(blocks: Iterable[Floats]) -> Iterator[Floats]:
    """Yield mono windows. The last is longer than the overlap, and ends on a whole frame."""
    waiting: list[Floats] = []
    for block in blocks:
        waiting.append(block)
        while sum(map(len, waiting)) > WINDOW_FRAMES * HOP:
            sound = np.concatenate(waiting)
            yield to_mono(sound[: WINDOW_FRAMES * HOP])
            waiting = [sound[(WINDOW_FRAMES - OVERLAP_FRAMES) * HOP :]]
    last = to_mono(np.concatenate(waiting))
    yield np.pad(last, (0, -len(last) % HOP), "edge")


def _in_parallel(
    function: Callable[[Floats], Floats], items: Iterable[Floats], threads: int
) -> Iterator[Floats]:
    """Map in order, reading only a few items ahead."""
    if threads == 1:
        yield from map(function, items)
        return
    with ThreadPoolExecutor(threads) as pool:
        running: deque[Future[Floats]] = deque()
        for item in items:
            running.append(pool.submit(function, item))
            if len(running) > threads:
                yield running.popleft().result()
        yield from (future.result() for future in running)


def with_context(
    function: Callable[[Floats], Floats], stretches: Iterable[Floats], reach: int
) -> Iterator[Floats]:
    """Yield what `function` makes of consecutive frames, if it looks only `reach` frames away."""
    held, done = None, 0
    for stretch in stretches:
        if held is None:
            held = stretch
            continue
        yield function(np.concatenate([held, stretch[:reach]]))[done : len(held)]
        done = min(reach, len(held))
        held = np.concatenate([held[-done:], stretch])
    if held is not None:
        yield function(held)[done:]
