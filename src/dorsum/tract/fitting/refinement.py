"""Improve a tongue model for the distance that matters: across the curve, not along it.

Evenly spaced points are not points of flesh. Principal components spend themselves on following
their sliding, which changes no shape.
"""

import numpy as np

from dorsum.core.arrays import Floats, Points, smooth
from dorsum.tract.fitting.weights import misses, optimise
from dorsum.tract.model import Linear

_ROUNDS = 24
_STIFFNESS = 3.0
# Fits of these sizes take turns, so that the first few components stay the best few.
_SIZES = (6, 8, 12)


def refine_tongue(model: Linear, tongues: Points, care: Floats) -> Linear:
    """Fit the tongues, then move the model's points to cut what was missed, and repeat."""
    count = len(model.components)
    for turn in range(_ROUNDS):
        weights = np.zeros((len(tongues), count))
        for index, size in enumerate(_SIZES):
            rows = slice((index + turn) % len(_SIZES), None, len(_SIZES))
            fewer = Linear(model.mean, model.components[:size])
            weights[rows, :size] = optimise(fewer, tongues[rows], care[rows])
        terms = np.c_[np.ones(len(weights)), weights]
        change = _step(model(weights), tongues, care, terms)
        model = Linear(model.mean + change[0], model.components + change[1:])
    return model


def _step(fitted: Points, tongues: Points, care: Floats, terms: Floats) -> Points:
    """Return terms by points: the least-squares change to what multiplies each term."""
    vertex, miss, trust = misses(fitted, tongues, care, np.zeros(care.shape, bool))
    stiffness = _STIFFNESS * np.kron(terms.T @ terms + 20 * np.eye(terms.shape[1]), np.eye(2))
    steps = np.zeros((fitted.shape[1], len(stiffness)))
    for point in range(len(steps)):
        matched = np.nonzero(vertex == point)
        gap = np.abs(miss[matched])
        slopes = (terms[matched[0]] * (miss[matched] / (gap + 1e-9))[:, None]).view(float)
        weighted = slopes.T * trust[matched]
        steps[point] = np.linalg.solve(weighted @ slopes + stiffness, weighted @ gap)
    # Points that moved on their own would fold the curve into a zigzag.
    return np.ascontiguousarray(2 * smooth(steps, 7)).view(complex).T
