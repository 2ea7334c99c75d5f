"""The likeliest path of some words through some frames, when either may hold more than the other.

Between two words lies a gap. The path may wait there in silence, or through speech that is not in
the text, and it may leap from there to any later gap.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from dorsum.core.arrays import Bools, Floats, Ints
from dorsum.core.phone import SILENCE
from dorsum.phonetics.alignment.likeness import likeness
from dorsum.phonetics.text.dictionary import Sounds

UNKNOWN = "?"
"""The symbol of speech that is not in the text."""

_SHORTEST_FRAMES = 3
# No frame rules a phone out altogether: the network may be wrong.
_FLOOR = 1e-3
# Costs, as negative log probabilities.
_PAUSE_COST = 3.0
_UNKNOWN_COST = _LEAP_COST = 45.0
_LEAP_WORD_COST = 0.05
# A frame of unknown speech, against the likeliest phone. Phones with no name of their own fit less.
_UNKNOWN_FRAME_COST, _FOREIGN_FRAME_COST = 1.2, 1.9


class Step(NamedTuple):
    """A symbol from frame `start` up to `end`, in the word of that index or, with -1, in a gap."""

    symbol: str
    start: int
    end: int
    word: int


class _Chain(NamedTuple):
    """A way from one gap to the next or to itself, through some phones."""

    origin: int
    goal: int
    symbols: Sounds
    cost: float


def decode(
    chances: Floats, heard: Sequence[str], words: Sequence[Sequence[Sounds]], *, final: bool
) -> list[Step]:
    """Return the best path through frames by the `chances` of each of the phones `heard`.

    Unless the frames are `final`, the path may stop at any word.
    """
    chains = []
    for gap in range(len(words) + 1):
        chains += [_Chain(gap - 1, gap, way, 0) for way in (words[gap - 1] if gap else ())]
        chains += [
            _Chain(gap, gap, (SILENCE,), _PAUSE_COST),
            _Chain(gap, gap, (UNKNOWN,), _UNKNOWN_COST),
        ]
    spelled = [symbol for chain in chains for symbol in chain.symbols]
    symbols = sorted(set(spelled) - {UNKNOWN})
    cost = _UNKNOWN_FRAME_COST if set(symbols) <= set(heard) else _FOREIGN_FRAME_COST
    anything = np.log(chances.max(axis=1)) - cost
    fits = np.column_stack([np.log(chances @ likeness(heard, symbols) + _FLOOR), anything])
    column = {symbol: index for index, symbol in enumerate([*symbols, UNKNOWN])}
    states = np.repeat([column[symbol] for symbol in spelled], _SHORTEST_FRAMES)
    return _viterbi(chains, fits.astype(np.float32), states).path(spelled, final=final)


def _viterbi(chains: Sequence[_Chain], fits: Floats, states: Ints) -> "_Trellis":
    """Run the forward pass over every state at once. `states` holds each one's column of `fits`."""
    lasts = np.cumsum([len(chain.symbols) * _SHORTEST_FRAMES for chain in chains]) - 1
    firsts = np.r_[0, lasts[:-1] + 1]
    origins = np.array([chain.origin for chain in chains])
    costs = np.array([chain.cost for chain in chains], np.float32)
    gap_count = chains[-1].goal + 1
    groups = np.searchsorted([chain.goal for chain in chains], np.arange(gap_count + 1))
    slope = np.arange(gap_count, dtype=np.float32) * _LEAP_WORD_COST
    advanced = np.empty((len(fits), len(states)), bool)
    exits = np.empty((len(fits), len(chains)), np.float32)

    scores, arriving = np.full((2, len(states)), -np.inf, np.float32)
    gaps = np.r_[0, scores[: gap_count - 1]].astype(np.float32)
    for frame, fit in enumerate(fits):
        leaps = np.maximum.accumulate(gaps + slope) - slope - _LEAP_COST
        arriving[1:] = scores[:-1]
        arriving[firsts] = np.maximum(gaps, leaps).take(origins) - costs
        np.greater(arriving, scores, out=advanced[frame])
        np.maximum(arriving, scores, out=scores)
        scores += fit.take(states)
        gaps = np.maximum.reduceat(scores.take(lasts, out=exits[frame]), groups[:-1])
    return _Trellis(chains, firsts, lasts, groups, slope, advanced, exits, scores)


class _Trellis(NamedTuple):
    """What it takes to retrace the best path.

    Attributes:
        firsts, lasts: Each chain's first and last state.
        groups: The first chain that ends at each gap.
        slope: What it costs, over `_LEAP_COST`, to leap from the first gap to each.
        advanced: Frames by states: whether the best path had just entered the state.
        exits: Frames by chains: the score of leaving the chain.
        scores: Each state's score in the last frame.
    """

    chains: Sequence[_Chain]
    firsts: Ints
    lasts: Ints
    groups: Ints
    slope: Floats
    advanced: Bools
    exits: Floats
    scores: Floats

    def path(self, spelled: Sequence[str], *, final: bool) -> list[Step]:
        end = len(self.exits)
        state = int(self.scores.argmax())
        if final and np.isfinite(self.exits[-1]).any():
            state = self._arrival(end - 1, len(self.slope) - 1)
        steps = []
        for frame in range(end - 1, -1, -1):
            if not self.advanced[frame, state]:
                continue
            if state % _SHORTEST_FRAMES == 0:
                index = int(self.lasts.searchsorted(state))
                origin, goal, *_ = self.chains[index]
                word = origin if origin < goal else -1
                steps.append(Step(spelled[state // _SHORTEST_FRAMES], frame, end, word))
                end = frame
                if state == self.firsts[index] and frame:
                    state = self._arrival(frame - 1, origin)
                    continue
            state -= 1
        return steps[::-1]

    def _arrival(self, frame: int, gap: int) -> int:
        """Return the state that the best path to a gap had just left at a frame."""
        exits = self.exits[frame, : self.groups[gap + 1]]
        gaps = np.maximum.reduceat(exits, self.groups[: gap + 1]) + self.slope[: gap + 1]
        gaps[-1] += _LEAP_COST
        source = int(gaps.argmax())
        first = self.groups[source]
        return int(self.lasts[first + exits[first : self.groups[source + 1]].argmax()])
