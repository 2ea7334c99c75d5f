"""Concatenation: sigmoids from each specified phone to the next, in pieces from vowel to vowel."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from dorsum.coarticulation.gestures import LEAD_SECONDS, Plan
from dorsum.coarticulation.inventory import SIGMOID_CHANNELS, Inventory, Names
from dorsum.coarticulation.symbolic import PARAMETERS, Rules, degrees
from dorsum.coarticulation.targets import RESTING
from dorsum.core.arrays import Floats, Ints
from dorsum.core.ipa import PAUSE, name_of
from dorsum.core.motion import FRAME_RATE

# Sequences longer than vowel, two consonants and vowel are too rare to learn.
_LONGEST_SEQUENCE = 4
# A phone's level is held for whatever it lasts beyond this.
_UNHELD_SECONDS = 0.14
# Neutral phones anticipate: a transition is half done when this share of them has passed.
_ANTICIPATION = 0.3
# A transition's default slope, and how far its logarithm may rise before movement would jerk.
_STEEPNESS, _STEEPNESS_RANGE = 5.0, 0.6
# A vowel keeps this share of what each of its two pieces asks of it. A half would be their mean.
_MEETING_SHARE = 0.7


class Pieces:
    """A plan cut at every vowel and pause. Those end one piece and start the next.

    A slot is one gesture in one piece.

    Attributes:
        sequences: The distinct sequences in the pieces: phones, pairs, and whole pieces.
        rows: For each slot, the four rows that add up to it among those sequences' phones: the
            phone, the pair that it ends, the pair that it starts, and the piece. -1 is none.
    """

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        anchored = plan.having(PAUSE | RESTING | {"vowel"})
        anchored[[0, -1]] = True
        self.anchors = np.flatnonzero(anchored)
        # The slot in which the movement into each gesture ends, and that in which the next starts.
        self.leaving = np.arange(len(plan)) + anchored.cumsum() - 1
        self.arriving = self.leaving - anchored
        self.arriving[0], self.leaving[-1] = 0, max(self.arriving[-1], 0)

        kinds = [name_of(kind) for kind in plan.kinds]
        names = [kinds[index] for index in plan.index.tolist()]
        firsts: dict[Names, int] = {}
        size = 0

        def rows_of(sequence: Names) -> int:
            nonlocal size
            if sequence not in firsts:
                firsts[sequence], size = size, size + len(sequence)
            return firsts[sequence]

        self.rows = np.full((4, self.leaving[-1] + 1), -1)
        self.rows[0, self.arriving] = self.rows[0, self.leaving] = np.array(
            [rows_of((name,)) for name in kinds]
        )[plan.index]
        pairs = np.array([rows_of(pair) for pair in pairwise(names)], int)
        self.rows[1, self.arriving[1:]], self.rows[2, self.leaving[:-1]] = pairs + 1, pairs
        for piece, (first, last) in enumerate(pairwise(self.anchors.tolist())):
            if 2 < (length := last + 1 - first) <= _LONGEST_SEQUENCE:
                row = rows_of(tuple(names[first : last + 1]))
                self.rows[3, first + piece : last + piece + 1] = range(row, row + length)
        self.sequences = list(firsts)

    def stack(self, inventory: Inventory) -> Floats:
        """Return the values that `rows` points into."""
        values = [inventory[sequence] for sequence in self.sequences]
        return np.concatenate([*values, 0 * values[0]])


class Transitions(NamedTuple):
    """For each frame: the slots that it lies between, how far along, and the sigmoid's default."""

    origins: Ints
    goals: Ints
    progress: Floats
    centres: Floats
    steepness: Floats

    @classmethod
    def of(cls, pieces: Pieces, degree: Floats, frames: Ints) -> "Transitions":
        """Take a parameter's `degree` for each kind of gesture. Equal degrees get no sigmoid."""
        plan = pieces.plan
        degree = degree[plan.index]
        knots = np.union1d(np.flatnonzero(~np.isnan(degree)), pieces.anchors)
        starts, ends = plan.starts[knots], plan.ends[knots]
        unheld = np.minimum(ends - starts, _UNHELD_SECONDS) / 2 * ~plan.resting[knots]
        before, after = np.arange(max(len(knots) - 1, 1)), np.arange(len(knots))[len(knots) > 1 :]
        begins = (ends - unheld)[before]
        spans = np.maximum((starts + unheld)[after] - begins, 1e-3)
        halfway = ends[before] + _ANTICIPATION * (starts[after] - ends[before])
        steepness = np.where(degree[knots[before]] == degree[knots[after]], 0.1, _STEEPNESS)

        times = frames / FRAME_RATE + LEAD_SECONDS
        now = (np.searchsorted(begins, times, side="right") - 1).clip(min=0)
        shape = (
            ((times - begins[now]) / spans[now]).clip(0, 1),
            ((halfway - begins) / spans)[now],
            steepness[now],
        )
        slots = pieces.leaving[knots[before]][now], pieces.arriving[knots[after]][now]
        return cls(*slots, *(part.astype(np.float32) for part in shape))

    def shares(self, delays: Floats, steepening: Floats) -> Floats:
        """Return how much of its way each frame has come, given values for its goal's slot."""
        centres = (self.centres + delays).clip(0.05, 0.95)
        slopes = self.steepness * np.exp(steepening.clip(-2, _STEEPNESS_RANGE)) / 2
        low, high = np.tanh(-slopes * centres), np.tanh(slopes * (1 - centres))
        return np.asarray((np.tanh(slopes * (self.progress - centres)) - low) / (high - low))


def concatenate(
    plan: Plan, inventory: Inventory, rules: Rules, frames: int, *, shift_pieces: bool = True
) -> Floats:
    """Return frames by `SIGMOID_CHANNELS`: the pieces, timed by the plan and joined."""
    pieces = Pieces(plan)
    stack = pieces.stack(inventory)
    references = stack[pieces.rows[0], 0]
    departures, delays, steepening = stack[pieces.rows].sum(axis=0).swapaxes(0, 1)
    levels = references + _joined(departures - references, pieces, shift_pieces)
    columns = []
    for parameter, degree in degrees(plan.kinds, rules).items():
        moves = Transitions.of(pieces, degree, np.arange(frames))
        for column in map(SIGMOID_CHANNELS.index, PARAMETERS[parameter]):
            shares = moves.shares(delays[moves.goals, column], steepening[moves.goals, column])
            start = levels[moves.origins, column]
            columns.append(start + shares * (levels[moves.goals, column] - start))
    return np.column_stack(columns)


def _joined(departures: Floats, pieces: Pieces, shift_pieces: bool) -> Floats:
    """Return the slots' departures from their references, equal where two pieces meet.

    Two pieces meet half way or, with `shift_pieces`, the vowel between them keeps more of what each
    asks of it, and each whole piece shifts to suit its two ends.
    """
    left, right = pieces.arriving[pieces.anchors], pieces.leaving[pieces.anchors]
    meeting = (departures[left] + departures[right]) * (_MEETING_SHARE if shift_pieces else 0.5)
    meeting[pieces.plan.resting[pieces.anchors]] = 0
    ends, chosen = np.unique(np.r_[left, right], return_index=True)
    shifts = np.vstack([meeting, meeting])[chosen] - departures[ends]
    joined = departures.copy()
    if shift_pieces:
        slots = np.arange(len(departures))
        joined += np.column_stack([np.interp(slots, ends, shift) for shift in shifts.T])
        return joined
    joined[ends] += shifts
    return joined
