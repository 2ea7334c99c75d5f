"""Linear probes on Whisper's features, which carry the teacher's labels to any language.

A linear map cannot learn the teacher's mistakes about single phones. It keeps what the sound
itself says about the mouth, and so comes closer to measured movement than the teacher does.
"""

from collections.abc import Sequence

import numpy as np
import torch

from dorsum.core.arrays import Floats, smooth, softmax
from dorsum.core.motion import CHANNELS

_RIDGE, _CORRECTION_RIDGE = 0.05, 1.0
# Contacts are made upwards. Forward movement is slower, and quick changes in it are noise.
_HORIZONTAL = [name.endswith("_x") for name in CHANNELS]
_CONTEXT_STEPS = 2


class ChannelProbe:
    """Predicts channels, frame by frame, as the mean of a map from each layer."""

    def __init__(self, features: Sequence[Floats], motions: Sequence[Floats]) -> None:
        self._mean = np.concatenate(motions).mean(axis=0, dtype=float).astype(np.float32)
        steps = [motion[::2] - self._mean for motion in motions]
        layers = range(len(features[0]))
        self._weights = [_fit_ridge([own[layer] for own in features], steps) for layer in layers]

    def __call__(self, features: Floats) -> Floats:
        answers = [_with_context(x) @ own for x, own in zip(features, self._weights, strict=True)]
        channels = smooth(_double(np.mean(answers, axis=0)), 7) + self._mean
        channels[:, _HORIZONTAL] = smooth(channels[:, _HORIZONTAL], 11)
        return channels


class PhoneProbe:
    """Predicts the chance of each phone, from the deepest layer."""

    def __init__(self, features: Sequence[Floats], phones: Sequence[Floats]) -> None:
        self._weights = _fit_softmax([own[-1] for own in features], [own[::2] for own in phones])

    def __call__(self, features: Floats) -> Floats:
        return softmax(_double(_with_context(features[-1]) @ self._weights))


class Correction:
    """Predicts, from the middle layer, how far measured lips depart from the labels."""

    def __init__(self, features: Sequence[Floats], departures: Sequence[Floats]) -> None:
        steps = [own[::2, None] for own in departures]
        self._weights = _fit_ridge([own[1] for own in features], steps, _CORRECTION_RIDGE)

    def __call__(self, features: Floats) -> Floats:
        return smooth(_double(_with_context(features[1]) @ self._weights), 7)[:, 0]


def _with_context(features: Floats) -> Floats:
    padded = np.pad(features, ((_CONTEXT_STEPS, _CONTEXT_STEPS), (0, 0)), "edge")
    steps = len(features)
    return np.hstack([padded[:steps], features, padded[-steps:], np.ones((steps, 1), np.float32)])


def _double(steps: Floats) -> Floats:
    """Interpolate from 50 Hz to 100 Hz."""
    frames = steps.repeat(2, axis=0)
    frames[1:-1:2] = (steps[:-1] + steps[1:]) / 2
    return frames


def _fit_ridge(
    features: Sequence[Floats], targets: Sequence[Floats], ridge: float = _RIDGE
) -> Floats:
    gram, moments = 0.0, 0.0
    for clip, y in zip(features, targets, strict=True):
        x = _with_context(clip)
        gram += (x.T @ x).astype(float)
        moments += x.T @ y
    variances = gram.diagonal() - gram[-1] ** 2 / gram[-1, -1]
    return np.linalg.solve(gram + ridge * np.diag(variances), moments).astype(np.float32)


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
