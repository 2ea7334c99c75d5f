"""Find where a device wrote a mark, such as 0 or -9999, for a sensor that it had lost."""

import numpy as np

from dorsum.core.arrays import Bools, Floats, runs

_SMALL_MARKS = 0.0, -1.0, 99.0, -99.0, 99.9, -99.9, 99.99, -99.99
# From here up, a column's highest or lowest value may be a mark too: 999, -9999, 32767, 1e30.
_LEAST_LARGE_MARK = 999
# A sensor can really pass through a mark. It was lost if it leapt there, by this many of its own
# fast steps.
_LEAP_STEPS = 2
# All of a sensor's coordinates are seldom marks by chance, so a few wild steps need not count.
_FAST_STEP_PERCENTILE = 99
# A coordinate that shows no step of its own may still be rounded to whole numbers.
_ROUNDING = 0.5


def without_marks(points: Floats, *, may_be_zero: bool = False) -> Floats:
    """Return frames by coordinates, in the file's own unit, with NaN where the sensor was lost.

    Args:
        may_be_zero: Whether it can stay at 0, as shut lips' gap or the origin's own sensor does.
    """
    marked = np.column_stack([_marks(column) for column in points.T])
    if may_be_zero:
        marked &= points != 0
    if not marked.any():
        return points
    wholly = marked.all(axis=1) & (points.shape[1] > 1)
    if wholly.all() and np.ptp(points) == 0:
        return np.full(points.shape, np.nan)
    lost = np.zeros(len(points), bool)
    for column, marks in zip(points.T, marked.T, strict=True):
        lost |= _leapt_to(column, marks, wholly)
    return np.where(lost[:, None], np.nan, points)


def _marks(column: Floats) -> Bools:
    extremes = np.fmin.reduce(column), np.fmax.reduce(column)
    large = [value for value in extremes if abs(value) >= _LEAST_LARGE_MARK]
    return np.isin(column, [*_SMALL_MARKS, *large])


def _leapt_to(column: Floats, marked: Bools, wholly: Bools) -> Bools:
    """Return the runs of `marked` frames that a coordinate could not have moved to."""
    lost = np.zeros(len(column), bool)
    measured = ~marked & np.isfinite(column)
    if not marked.any() or not measured.any():
        return lost
    steps = np.abs(np.diff(column))[measured[1:] & measured[:-1]]
    steps = steps[steps > 0]
    fast = np.percentile(steps, _FAST_STEP_PERCENTILE) if len(steps) else _ROUNDING
    fastest = steps.max() if len(steps) else np.inf
    for start, end in zip(*runs(np.where(marked, column, np.inf)), strict=True):
        if not marked[start]:
            continue
        beside = [frame for frame in (start - 1, end) if 0 <= frame < len(column)]
        leaps = np.abs(column[beside] - column[start])
        leaps = leaps[np.isfinite(leaps)]
        if not len(leaps):  # blanks lie on both sides
            lost[start:end] = wholly[start:end].all()
        elif wholly[start:end].all():
            lost[start:end] = leaps.max() > _LEAP_STEPS * fast
        else:
            lost[start:end] = leaps.min() > _LEAP_STEPS * fastest
    return lost
