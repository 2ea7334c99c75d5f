"""Mouth cues for drawn animation: Rhubarb Lip Sync's shapes, and two more for the tongue."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from dorsum.core.arrays import Bools, Floats, Ints, runs, smooth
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
# Rhubarb's cues aim to last 70 ms. A briefer drawing flickers.
_SHORTEST_FRAMES = 7
# A closed silence shorter than this is the hold of a /p/ or a /b/, and no rest.
_SHORTEST_REST_FRAMES = 12
_RESTING_GAP_MM = 2.0
# The gap in mm at each level of opening: 1 is shape B, with the teeth together, 2 is C and 3 is D.
_GAPS_MM, _LEVELS = (0, 1.5, 6.0, 10.5, 15), (0, 0.5, 1.5, 2.5, 3)
# A sound that is made with the teeth close cannot be drawn wider than this.
_NARROW_LEVEL = 1.2
# A shape's cost is in levels of opening. Lips wholly wrong in their rounding cost this many.
_ROUNDING_COST = 2.2
# The rounding up to which the plain shapes fit, and from which E and F do.
_PLAIN_ROUNDING, _FULL_ROUNDING = 0.3, 0.65
# A consonant's own shape starts this far behind, so that it wins only well within its sound.
_HANDICAP = 2.0
_NEVER = 99.0
_SIGNS = Rigging(
    shapes={name: name for name in ("round_vowel", "bite", "is_th", "is_l", "is_speech")}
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


def _resting(motion: Motion) -> Bools:
    silent = ~motion.by_phone(bool) if motion.phones else motion["velum"] > 0.98
    still = silent & (motion["lip_gap"] < _RESTING_GAP_MM)
    starts, ends = runs(still)
    long = (ends - starts >= _SHORTEST_REST_FRAMES) | (starts == 0) | (ends == len(still))
    return np.asarray(still & np.repeat(long, ends - starts))


def _costs(motion: Motion, extended: Collection[str]) -> tuple[Floats, Bools]:
    """Return how badly each shape would show each frame, and which frames are closures."""
    signs, gap = _SIGNS.curves(motion), motion["lip_gap"]
    widest = _LEVELS[-1] - (_LEVELS[-1] - _NARROW_LEVEL) * signs["narrow"]
    level = np.minimum(np.interp(gap, _GAPS_MM, _LEVELS), widest)
    too_round = _ROUNDING_COST * np.maximum(signs["round_vowel"] - _PLAIN_ROUNDING, 0)
    too_plain = _ROUNDING_COST * np.maximum(_FULL_ROUNDING - signs["round_vowel"], 0)
    costs = {
        # Lips that only come near each other, as for /w/, are better drawn parted.
        "A": level + 0.3 + too_round,
        "B": np.abs(level - 1) + too_round,
        "C": np.abs(level - 2) + too_round,
        "D": np.abs(level - 3) + too_round,
        "E": np.abs(level - 1.9) + too_plain,
        "F": np.abs(level - 0.9) + too_plain,
        "G": _HANDICAP - 3 * signs["bite"],
        "H": _HANDICAP - 2.3 * signs["is_l"] + np.abs(level - 2) + too_round,
        "I": _HANDICAP - 3 * signs["is_th"],
        "J": _HANDICAP + 0.5 - 4 * signs["tip"] + too_round,
    }
    # G is always weighed: with no shape of its own, /f/ is then drawn closed. X is for rests alone.
    allowed = {*BASIC, "G", *extended} - {"X"}
    columns = [costs[shape] if shape in allowed else np.full(len(gap), _NEVER) for shape in _SHAPES]
    closed = (gap <= CLOSED_MM) & (signs["bite"] < 0.5)
    return np.column_stack(columns).astype(np.float32), closed


def _steadied(best: Ints, costs: Floats, closed: Bools) -> Ints:
    """Give a brief contact its full time, and let other brief cues join their better neighbour."""
    best = best.copy()
    contacts = [_SHAPES.index(shape) for shape in "GA"]
    # The tongue's shapes come first, so that the lips' are drawn over them.
    for contact in map(_SHAPES.index, "JIGA"):
        starts, ends = runs(best == contact)
        for start, end in zip(starts.tolist(), ends.tolist(), strict=True):
            if best[start] == contact and (lacking := _SHORTEST_FRAMES - (end - start)) > 0:
                # A /w/ or a /u/ after a contact is brief too, and must not be taken for an /m/.
                rounded_next = end < len(best) and _SHAPES[best[end]] in "EF"
                earlier = lacking if rounded_next else (lacking + 1) // 2
                first = max(min(start - earlier, len(best) - _SHORTEST_FRAMES), 0)
                frames = slice(first, first + _SHORTEST_FRAMES)
                best[frames] = np.where(
                    closed[frames] & (contact not in contacts), best[frames], contact
                )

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
