"""Cohen and Massaro's blend: each position is the dominance-weighted mean of nearby targets.

With d the time from the middle of a gesture, its dominance over a channel is
D = magnitude * exp(-(d / reach) ** 1.2), and the channel is sum(D * target) / sum(D).
"""

import numpy as np

from dorsum.coarticulation.gestures import LEAD_SECONDS, Plan
from dorsum.core.arrays import Floats, Ints
from dorsum.core.motion import FRAME_RATE

# Dominance decays a little faster than exponentially, which rounds its peak.
EXPONENT = 1.2

# A gesture further away than this, on either side, has next to no dominance left.
_NEIGHBOURS = 4
# A gesture has its full dominance for this share of its length, so that it is reached and held.
_PLATEAU_SHARE = 0.3
# Rest's dominance grows by a factor of e every 40 ms into a pause.
_RESTING_GROWTH = 25
_FRAMES_AT_ONCE = 1000


class Neighbours:
    """The gestures around some frames. Each attribute is neighbours by frames.

    Attributes:
        sides: Twice the index of each one's kind, and one more if the frame comes after it.
        distances: The milliseconds from each, to the power of `EXPONENT`.
    """

    def __init__(self, plan: Plan, frames: Ints) -> None:
        times = np.minimum(frames / FRAME_RATE + LEAD_SECONDS, plan.ends[-1])
        current = np.searchsorted(plan.starts, times, side="right") - 1
        wanted = current + np.arange(-_NEIGHBOURS, _NEIGHBOURS + 1)[:, None]
        near = wanted.clip(0, len(plan) - 1)
        starts, ends = plan.starts[near], plan.ends[near]
        # A long hold would otherwise be taken over by neighbours far from their own time.
        plateaus = np.maximum((ends - starts) * _PLATEAU_SHARE / 2, (ends - starts) / 2 - 0.1)
        lags = times - (starts + ends) / 2
        self.sides = 2 * plan.index[near] + (lags > 0)
        # The first gesture has always been held, and the last always will be.
        lags[np.where(lags > 0, near == len(plan) - 1, near == 0)] = 0
        milliseconds = 1000 * (np.abs(lags) - plateaus).clip(0, 1)
        self.distances = milliseconds.astype(np.float32) ** EXPONENT
        # Rest takes over entirely, however far a fitted phone reaches.
        depths = ((ends - starts) / 2 - np.abs(lags)).clip(0, 0.4) * plan.resting[near]
        strengths = plan.strengths[near] * np.exp(_RESTING_GROWTH * depths)
        self.strengths = (strengths * (near == wanted)).astype(np.float32)

    def pulls(self, values: Floats) -> tuple[Floats, Floats, Floats]:
        """Return each neighbour's target, share of the dominance and decay, for any channels.

        `values` is kinds by (target, magnitude, reach before, reach after), by any channels.
        """
        values = values.astype(np.float32)
        each = (..., *[None] * (values.ndim - 2))
        targets, magnitudes = (values[:, row].repeat(2, 0).take(self.sides, 0) for row in (0, 1))
        rates = (values[:, 2:] ** -EXPONENT).reshape(-1, *values.shape[2:])
        decays = np.minimum(rates.take(self.sides, 0) * self.distances[each], 40)
        dominance = np.exp(-decays) * magnitudes * self.strengths[each]
        return targets, dominance / dominance.sum(axis=0), decays


def blend(plan: Plan, values: Floats, frames: int) -> Floats:
    """Return frames by channels, for `values` as `Neighbours.pulls` takes them."""
    pieces = []
    for start in range(0, frames, _FRAMES_AT_ONCE):
        near = Neighbours(plan, np.arange(start, min(start + _FRAMES_AT_ONCE, frames)))
        targets, shares, _ = near.pulls(values)
        pieces.append((targets * shares).sum(axis=0))
    return np.concatenate(pieces)
