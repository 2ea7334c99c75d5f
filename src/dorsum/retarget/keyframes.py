"""Choose the keyframes that keep a curve within an error, so that it can be edited."""

from collections.abc import Callable
from functools import partial

import numpy as np

from dorsum.core.arrays import Floats, Ints
from dorsum.core.errors import DorsumError

_MOST_PERCENT = 20
# Starting from keys this far apart keeps the time linear, at a small cost in keys.
_FIRST_STRIDE = 256


def check_reduction(percent: float) -> float:
    if not 0 <= percent <= _MOST_PERCENT:
        raise DorsumError(f"`reduce` takes a percentage between 0 and {_MOST_PERCENT}")
    return percent


def key_chooser(percent: float) -> Callable[[Floats], Ints] | None:
    """Return `keyframes` for a percentage, or None where every frame is kept."""
    return partial(keyframes, percent=percent) if percent else None


def keyframes(values: Floats, percent: float) -> Ints:
    """Return the rows between which straight lines stay within a `percent` of each column's range.

    This is Douglas and Peucker's method, splitting every span that is too far out at once.
    """
    if not check_reduction(percent):
        return np.arange(len(values))
    table = values.reshape(len(values), -1)
    extents = np.ptp(table, axis=0)
    kept = np.zeros(len(table), bool)
    kept[[0, -1]] = True
    if (moving := extents > 1e-7).any():
        columns = np.ascontiguousarray((table[:, moving] * (100 / percent / extents[moving])).T)
        kept[::_FIRST_STRIDE] = True
        _split(columns, kept)
    return np.flatnonzero(kept)


def _split(columns: Floats, kept: np.ndarray) -> None:
    """Add to the `kept` frames until no column is further than 1 from its lines."""
    keys = np.flatnonzero(kept)
    lefts, rights = keys[:-1], keys[1:]
    while len(lefts):
        sizes = rights - lefts
        firsts = np.r_[0, sizes.cumsum()[:-1]]
        steps = np.arange(sizes.sum()) - firsts.repeat(sizes)
        frames = steps + lefts.repeat(sizes)
        shares = (steps / sizes.repeat(sizes)).astype(np.float32)
        errors = np.zeros(len(frames), np.float32)
        for column in columns:
            rises = (column[rights] - column[lefts]).repeat(sizes)
            line = column[lefts].repeat(sizes) + shares * rises
            np.maximum(errors, np.abs(column[frames] - line), out=errors)
        worst = np.maximum.reduceat(errors, firsts)
        too_far = worst > 0.999  # just short of 1, so that rounding cannot pass the limit
        worst_frames = np.where(errors == worst.repeat(sizes), frames, 0)
        cuts = np.maximum.reduceat(worst_frames, firsts)[too_far]
        kept[cuts] = True
        lefts, rights = np.r_[lefts[too_far], cuts], np.r_[cuts, rights[too_far]]
