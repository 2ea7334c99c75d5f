"""Linear probes on Whisper's features, which carry the teacher's labels to any language.

A linear map cannot learn the teacher's mistakes about single phones. It keeps what the sound
itself says about the mouth, and so comes closer to measured movement than the teacher does.
"""

from collections.abc import Sequence

import numpy as np
import torch

from dorsum.arrays import Floats, smooth

_RIDGE = 0.02
_CONTEXT_STEPS = 2


class Probes:
    """Predicts channels and phone probabilities, frame by frame."""

    def __init__(
        self, features: Sequence[Floats], motions: Sequence[Floats], phones: Sequence[Floats]
    ) -> None:
        steps = [motion[::2] for motion in motions]
        self._mean = np.concatenate(steps).mean(axis=0)
        self._channels = _fit_ridge(features, [step - self._mean for step in steps])
        self._phones = _fit_softmax(features, [one_hot[::2] for one_hot in phones])

    def __call__(self, features: Floats) -> tuple[Floats, Floats]:
        x = _with_context(features)
        phones = torch.tensor(_double(x @ self._phones)).softmax(dim=1).numpy()
        return smooth(_double(x @ self._channels), 7) + self._mean, phones


def _with_context(features: Floats) -> Floats:
    padded = np.pad(features, ((_CONTEXT_STEPS, _CONTEXT_STEPS), (0, 0)), "edge")
    steps = len(features)
    return np.hstack([padded[:steps], features, padded[-steps:], np.ones((steps, 1), np.float32)])


def _double(steps: Floats) -> Floats:
    """Interpolate from 50 Hz to 100 Hz."""
    frames = steps.repeat(2, axis=0)
    frames[1:-1:2] = (steps[:-1] + steps[1:]) / 2
    return frames


def _fit_ridge(features: Sequence[Floats], targets: Sequence[Floats]) -> Floats:
    gram, moments = 0.0, 0.0
    for clip, y in zip(features, targets, strict=True):
        x = _with_context(clip)
        gram += (x.T @ x).astype(float)
        moments += x.T @ y
    variances = gram.diagonal() - gram[-1] ** 2 / gram[-1, -1]
    return np.linalg.solve(gram + _RIDGE * np.diag(variances), moments).astype(np.float32)


def _fit_softmax(features: Sequence[Floats], targets: Sequence[Floats]) -> Floats:
    weights = torch.zeros(3 * features[0].shape[1] + 1, targets[0].shape[1], requires_grad=True)
    optimiser = torch.optim.Adam([weights])
    order = np.random.default_rng(0).integers(len(features), size=(1000, 4))
    for step, batch in enumerate(order):
        x = torch.tensor(np.concatenate([_with_context(features[clip]) for clip in batch]))
        y = torch.tensor(np.concatenate([targets[clip] for clip in batch])).float()
        optimiser.param_groups[0]["lr"] = 0.01 * (1 - step / len(order))
        optimiser.zero_grad()
        torch.nn.functional.cross_entropy(x @ weights, y).backward()
        optimiser.step()
    return weights.detach().numpy()
