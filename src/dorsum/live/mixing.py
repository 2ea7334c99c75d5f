"""Mix live channels to one, so that two of opposite phase do not cancel."""

import numpy as np

from dorsum.core.arrays import Floats

# What was heard counts for half as much after this long, so a change of source is followed soon.
_HALF_LIFE_SECONDS = 0.1


class Mixer:
    """Turns a channel over while adding it has been taking away more than half of the power.

    Each sample's choice rests only on the samples up to it, so no block's size can change it.
    """

    def __init__(self, rate: int) -> None:
        self._half_life = round(_HALF_LIFE_SECONDS * rate)
        self._mixed_samples = 0
        self._surplus = np.zeros(0)

    def mix(self, block: Floats) -> Floats:
        """Return samples, or samples by channels, as one channel."""
        if block.ndim == 1:
            return block
        if len(self._surplus) != block.shape[1]:
            self._surplus = np.zeros(block.shape[1])
        until_halving = self._half_life - self._mixed_samples % self._half_life
        pieces = np.split(block, range(until_halving, len(block), self._half_life))
        return np.concatenate([self._mix_piece(piece) for piece in pieces])

    def _mix_piece(self, piece: Floats) -> Floats:
        if len(piece) and self._mixed_samples % self._half_life == 0:
            self._surplus /= 2
        self._mixed_samples += len(piece)
        total, *others = piece.T.astype(float)
        for index, channel in enumerate(others):
            power_together, power_apart = (total + channel) ** 2, total**2 + channel**2
            surplus = np.cumsum(np.r_[self._surplus[index], power_together - power_apart / 2])
            self._surplus[index] = surplus[-1]
            total = total + np.where(surplus[1:] < 0, -channel, channel)
        return np.asarray(total / piece.shape[1], np.float32)
