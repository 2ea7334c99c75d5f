"""Linear maps from Whisper's features to movement, which even out the teacher's labels.

A linear map cannot learn the teacher's mistakes about single phones. It keeps what the sound
itself says about the mouth, and so comes closer to measured movement than the teacher does.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from dorsum.core.arrays import Floats, smooth
from dorsum.training.optimiser import half_precision

# A map sees the steps 40 ms before and after its own, as well.
_CONTEXT_STEPS = 2
_ROWS_AT_ONCE = 2048


class Probe(NamedTuple):
    """The mean of a map from each layer. `weights` is layers by features by taps by values."""

    centre: Tensor
    weights: Tensor
    bias: Floats

    def __call__(self, layers: Floats) -> Floats:
        """Return frames by values."""
        centred = torch.tensor(layers) - self.centre[:, None]
        taps = (centred @ self.weights.flatten(2)).mean(dim=0).unflatten(1, (3, -1)).numpy()
        around = _around(np.arange(len(taps)), len(taps))
        steps = sum(taps[around[:, tap], tap] for tap in range(3)) + self.bias
        frames = steps.repeat(2, axis=0)
        frames[1:-1:2] = (steps[:-1] + steps[1:]) / 2
        return smooth(frames, 7)


class Regression:
    """Every `stride`th step of some clips' features, ready for ridge regression on any targets."""

    def __init__(self, features: Sequence[Floats], stride: int) -> None:
        self._stride = stride
        sample = torch.tensor(np.concatenate([layers[:, ::10] for layers in features], axis=1))
        self._centre, self._spread = sample.float().mean(dim=1), sample.float().std(dim=1)
        self._rows = torch.cat([self._standard_rows(layers) for layers in features], dim=1)
        self._grams = _products(self._rows, self._rows)

    def fit(self, motions: Sequence[Floats], ridge: float) -> Probe:
        """Take frames by values for each clip."""
        wanted = np.concatenate([motion[:: 2 * self._stride] for motion in motions])
        bias = wanted.mean(axis=0, dtype=float).astype(np.float32)
        targets = torch.tensor(wanted - bias).expand(len(self._rows), -1, -1)
        penalty = ridge * len(wanted) * torch.eye(self._rows.shape[2])
        # PyTorch's own solver fails on several matrices at once when it has several threads.
        moments = _products(self._rows, targets)
        weights = torch.tensor(np.linalg.solve((self._grams + penalty).numpy(), moments.numpy()))
        weights = weights.unflatten(1, (3, -1)).transpose(1, 2) / self._spread[..., None, None]
        return Probe(self._centre, weights.contiguous(), bias)

    def _standard_rows(self, layers: Floats) -> Tensor:
        standard = (torch.tensor(layers) - self._centre[:, None]) / self._spread[:, None]
        steps = _around(np.arange(0, layers.shape[1], self._stride), layers.shape[1])
        return standard.bfloat16()[:, steps].flatten(2)


def _around(steps: np.ndarray, count: int) -> np.ndarray:
    return (steps[:, None] + np.array([-_CONTEXT_STEPS, 0, _CONTEXT_STEPS])).clip(0, count - 1)


def _products(left: Tensor, right: Tensor) -> Tensor:
    """Return each layer's `left` transposed times its `right`, summed in single precision."""
    total = torch.zeros(len(left), left.shape[2], right.shape[2])
    for layer, first in np.ndindex(len(left), -(-left.shape[1] // _ROWS_AT_ONCE)):
        rows = slice(first * _ROWS_AT_ONCE, (first + 1) * _ROWS_AT_ONCE)
        with half_precision(left.device):
            total[layer] += left[layer, rows].T.float() @ right[layer, rows].float()
    return total
