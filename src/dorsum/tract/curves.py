"""Geometry on many polylines at once. A set of curves is frames by points, as x + iy."""

from typing import NamedTuple

import numpy as np

from dorsum.core.arrays import Floats, Ints, Points

_FRAMES_AT_ONCE = 256


class Match(NamedTuple):
    """Where on a curve each point is nearest: `share` of the way along a `segment`."""

    segment: Ints
    share: Floats
    foot: Points


def lengths(curves: Points) -> Floats:
    """Return the distance along each curve to each of its points."""
    return np.asarray(np.abs(np.diff(curves, prepend=curves[..., :1])).cumsum(axis=-1))


def interpolate(at: Floats, known: Floats, values: np.ndarray) -> np.ndarray:
    """Do `numpy.interp` for every row, in one call. Each row of `known` must not fall."""
    at = np.clip(at, known[:, :1], known[:, -1:])
    offsets = np.arange(len(known))[:, None] * (float(np.ptp(known)) + 1)
    return np.asarray(np.interp(at + offsets, (known + offsets).ravel(), values.ravel()))


def resample(curves: Points, count: int) -> Points:
    """Return `count` evenly spaced points on each curve."""
    along = lengths(curves)
    return interpolate(along[:, -1:] * np.linspace(0, 1, count), along, curves)


def nearest(points: Points, curves: Points) -> Match:
    """Match each frame's points to that frame's curve, whose own points are evenly spread."""
    curves = np.broadcast_to(curves, (len(points), curves.shape[-1]))
    vertex = np.empty(points.shape, int)
    for start in range(0, len(points), _FRAMES_AT_ONCE):
        p, c = points[start : start + _FRAMES_AT_ONCE], curves[start : start + _FRAMES_AT_ONCE]
        left = np.stack([p.real, p.imag, np.ones(p.shape)], axis=2, dtype=np.float32)
        right = np.stack([c.real, c.imag, (c * c.conj()).real / -2], axis=1, dtype=np.float32)
        vertex[start : start + _FRAMES_AT_ONCE] = (left @ right).argmax(axis=2)

    rows = np.arange(len(points))[:, None] * curves.shape[1]
    flat = curves.ravel()

    def onto(segment: Ints) -> Match:
        origin = flat[rows + segment]
        step = flat[rows + segment + 1] - origin + 1e-9
        share = ((points - origin) / step).real.clip(0, 1)
        return Match(segment, share, origin + share * step)

    before, after = (onto((vertex - back).clip(0, curves.shape[1] - 2)) for back in (1, 0))
    closer = np.abs(before.foot - points) < np.abs(after.foot - points)
    return Match(*(np.where(closer, *pair) for pair in zip(before, after, strict=True)))


def distances(points: Points, curves: Points) -> Floats:
    """Return how far each frame's points lie from that frame's curve."""
    return np.asarray(np.abs(nearest(points, curves).foot - points))


def underside(parts: list[Points], count: int) -> Points:
    """Return the lowest line through several curves, at `count` evenly spaced x from the back."""
    start = np.hstack([part[:, :-1] for part in parts]).astype(np.complex64)
    end = np.hstack([part[:, 1:] for part in parts]).astype(np.complex64)
    low, high = np.minimum(start.real, end.real), np.maximum(start.real, end.real)
    slope = (end - start).imag / np.where(high > low, (end - start).real, 1)
    x = np.linspace(np.nanmin(low, axis=1) + 1e-3, np.nanmax(high, axis=1) - 1e-3, count, axis=1)
    y = np.empty(x.shape)
    for column, at in enumerate(x.T.astype(np.float32)[..., None]):
        heights = start.imag + slope * (at - start.real)
        y[:, column] = heights.min(axis=1, where=(low <= at) & (at <= high), initial=np.inf)
    # Bridge any gap between two parts.
    found = np.isfinite(y)
    y[~found] = np.interp(np.flatnonzero(~found), np.flatnonzero(found), y[found])
    return np.asarray(x + 1j * y)


def room_below(roofs: Points, points: Points) -> Floats:
    """Return how far each point lies below its frame's roof: infinity where there is none."""
    covered = (roofs.real[:, :1] <= points.real) & (points.real <= roofs.real[:, -1:])
    heights = interpolate(points.real, roofs.real, roofs.imag)
    return np.asarray(np.where(covered, heights - points.imag, np.inf))


def rigid(source: Points, target: Points) -> tuple[Points, Points]:
    """Return each frame's turn and shift, so that `source * turn + shift` is nearest `target`."""
    centre, wanted = source.mean(axis=-1, keepdims=True), target.mean(axis=-1, keepdims=True)
    products = (target - wanted) * (source - centre).conj()
    turn = np.exp(1j * np.angle(products.sum(-1, keepdims=True)))
    return turn, wanted - centre * turn
