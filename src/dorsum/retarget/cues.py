"""Mouth cues for drawn animation: Rhubarb Lip Sync's shapes, and two more for the tongue."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from dorsum.core.arrays import Floats, Ints, runs, smooth
from dorsum.core.closures import CLOSED_MM
from dorsum.core.motion import FRAME_RATE, Motion
from dorsum.retarget.mapping import Rigging

BASIC = "ABCDEF"
EXTENDED = {"G": "A", "H": "C", "X": "A", "I": "B", "J": "B"}
"""The optional shapes, each with the basic one that stands in for it."""
PRESTON_BLAIR = {
    "A": "MBP", "B": "etc", "C": "E", "D": "AI", "E": "O", "F": "U",
    "G": "FV", "H": "L", "X": "rest", "I": "TH", "J": "TD",
}  # fmt: skip

_SHAPES = [*BASIC, *EXTENDED]
_SHORTEST_FRAMES = 7
# The gaps in mm at which the teeth part, and at which the mouth is wide open.
_OPEN_MM, _WIDE_MM = 6.0, 10.5
_SIGNS = Rigging(
    shapes={name: name for name in ("round", "bite", "is_th", "is_l", "is_speech")}
    | {"tip": "(is_t_d + is_n) * tip_up", "narrow": "is_s_z + is_sh_ch + is_th + is_t_d"}
)


class Cue(NamedTuple):
    """A `shape` from `start` to `end`, in hundredths of a second."""

    shape: str
    start: int
    end: int


def cues(
    motion: Motion, extended: Collection[str] = "GHX", *, frames: int | None = None
) -> list[Cue]:
    """Return cues for the first `frames`, or all. None flickers, and every closure has one."""
    motion = motion.resample(FRAME_RATE)
    frames = max(len(motion) - 1 if frames is None else frames, 1)
    costs, closed = _costs(motion, extended)
    best = np.where(closed, _SHAPES.index("A"), smooth(costs, 5).argmin(axis=1))
    best = np.where(_resting(motion), _SHAPES.index("X"), best)[:frames]
    best = _steadied(best, costs[:frames], closed[:frames])
    shown = np.array([s if s in BASIC or s in extended else EXTENDED[s] for s in _SHAPES])[best]
    starts, ends = runs(shown)
    return list(map(Cue, shown[starts].tolist(), starts.tolist(), ends.tolist()))


def _resting(motion: Motion) -> np.ndarray:
    silent = ~motion.by_phone(bool) if motion.phones else motion["velum"] > 0.98
    still = silent & (motion["lip_gap"] < 2)
    starts, ends = runs(still)
    # A short closed silence is the hold of a /p/ or a /b/.
    return np.asarray(
        still
        & np.repeat((ends - starts >= 12) | (starts == 0) | (ends == len(still)), ends - starts)
    )


def _costs(motion: Motion, extended: Collection[str]) -> tuple[Floats, np.ndarray]:
    """Return how badly each shape would show each frame, and which frames are closures."""
    signs, gap = _SIGNS.curves(motion), motion["lip_gap"]
    rounding, never = signs["round"], np.full(len(gap), 99.0)
    level = np.interp(gap, [0, 1.5, _OPEN_MM, _WIDE_MM, 15], [0, 0.5, 1.5, 2.5, 3])
    level = np.minimum(level, 3 - 1.8 * signs["narrow"])
    unround = 1.6 * np.maximum(rounding - 0.3, 0)
    costs = {
        "A": level + 0.3,
        "B": np.abs(level - 1) + unround,
        "C": np.abs(level - 2) + unround,
        "D": np.abs(level - 3) + unround,
        "E": np.abs(level - 1.9) + 1.6 * np.maximum(0.6 - rounding, 0),
        "F": np.abs(level - 0.9) + 1.6 * np.maximum(0.65 - rounding, 0),
        # With no shape of its own, /f/ is drawn closed.
        "G": 2 - 3 * signs["bite"],
        "H": np.abs(level - 2) + 2 - 2.3 * signs["is_l"] + unround if "H" in extended else never,
        "X": never,
        "I": 2 - 3 * signs["is_th"] if "I" in extended else never,
        "J": 2.5 - 4 * signs["tip"] + unround if "J" in extended else never,
    }
    closed = (gap <= CLOSED_MM) & (signs["bite"] < 0.5)
    return np.column_stack([costs[shape] for shape in _SHAPES]).astype(np.float32), closed


def _steadied(best: Ints, costs: Floats, closed: np.ndarray) -> Ints:
    """Give a brief closure its full time, and let other brief cues join their better neighbour."""
    best = best.copy()
    contacts = [_SHAPES.index(shape) for shape in "GA"]
    for contact in contacts:
        starts, ends = runs(best == contact)
        for start, end in zip(starts.tolist(), ends.tolist(), strict=True):
            if best[start] == contact and (lacking := _SHORTEST_FRAMES - (end - start)) > 0:
                first = max(min(start - (lacking + 1) // 2, len(best) - _SHORTEST_FRAMES), 0)
                best[first : first + _SHORTEST_FRAMES] = contact

    totals = np.vstack([0 * costs[:1], costs.cumsum(axis=0, dtype=float)])
    shut = np.r_[0, closed.cumsum()].tolist()
    starts, ends = runs(best)
    waiting = [*zip(best[starts].tolist(), starts.tolist(), ends.tolist(), strict=True)][::-1]
    done: list[tuple[int, int, int]] = []
    while waiting:
        shape, start, end = waiting.pop()
        sides = [side for side in (done, waiting) if side]
        # A brief opening between two contacts stays: without it, "mama" is one long hum.
        between = len(sides) == 2 and all(side[-1][0] in contacts for side in sides)
        if done and done[-1][0] == shape:
            start = done.pop()[1]
        elif (
            end - start < _SHORTEST_FRAMES
            and sides
            and shut[end] == shut[start]
            and not (between and end - start > 2)
        ):
            spent = totals[end] - totals[start]
            side = min(sides, key=lambda side: spent[side[-1][0]])
            other, first, last = side.pop()
            if side is waiting and last - first < end - start and other not in contacts:
                other = shape  # of two brief cues, the longer names both
            waiting.append((other, min(start, first), max(end, last)))
            continue
        done.append((shape, start, end))
    return np.repeat([shape for shape, *_ in done], [end - start for _, start, end in done])
