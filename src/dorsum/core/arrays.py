"""Array types and the small numerical helpers that several stages share."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Points = NDArray[np.complexfloating[Any, Any]]
"""Points in the midline as x + iy, so that turning one is a product."""
Bools = NDArray[np.bool_]


def smoothstep(start: float | Floats, end: float | Floats, x: ArrayLike) -> Floats:
    """Return 0 at `start`, 1 at `end` and an S-curve between them. `end` may be the smaller."""
    t = np.minimum(np.maximum((np.asarray(x) - start) / (end - start), 0.0), 1.0)
    return np.asarray(t * t * (3.0 - 2.0 * t))


def smooth(values: Floats, width: int) -> Floats:
    """Return the Hann-weighted mean over an odd `width` of rows, holding the end rows."""
    kernel = np.hanning(width + 2)[1:-1]
    kernel = (kernel / kernel.sum()).astype(values.dtype)

    half = width // 2
    padded = np.concatenate([values[:1].repeat(half, 0), values, values[-1:].repeat(half, 0)])
    if values.ndim == 1:
        return np.convolve(padded, kernel, mode="valid")
    total = kernel[0] * padded[: len(values)]
    for shift, weight in enumerate(kernel[1:], 1):
        total += weight * padded[shift : shift + len(values)]
    return np.asarray(total)


def softmax(scores: Floats) -> Floats:
    """Return each row of scores as probabilities."""
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))


def runs(values: NDArray[Any]) -> tuple[Ints, Ints]:
    """Return where each run of equal values starts, and where the next one does."""
    changes = np.flatnonzero(values[1:] != values[:-1]) + 1
    edges = np.concatenate([[0], changes, [len(values)]])
    return edges[:-1].copy(), edges[1:]


def spline(controls: ArrayLike, steps: int) -> np.ndarray:
    """Return a Catmull-Rom curve through the rows of `controls`, with `steps` rows a span."""
    rows = np.asarray(controls)
    padded = np.concatenate([2 * rows[:1] - rows[1:2], rows, 2 * rows[-1:] - rows[-2:-1]])
    a, b, c, d = (padded[i : len(rows) - 1 + i, None] for i in range(4))
    t = (np.arange(steps) / steps).reshape(-1, *[1] * (rows.ndim - 1))
    curve = b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
    return np.concatenate([curve.reshape(-1, *rows.shape[1:]), rows[-1:]])
