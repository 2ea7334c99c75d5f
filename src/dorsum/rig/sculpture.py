"""The form of the head: soft ellipsoids melted together, and rays that find their surface."""

import numpy as np
from numpy.typing import ArrayLike

from dorsum.core.arrays import Floats

CENTRE = np.array([-72.0, 8.0, 0.0])
"""A point from which the whole surface can be seen."""

# Centre (x, y, z), radii (x, y, z), and the millimetres over which it melts into the forms
# above it. A negative melt carves. Forms off the midline are mirrored.
_FORMS = np.array([
    (-84, 80, 0, 92, 84, 74, 1),  # skull
    (-52, 22, 0, 59, 68, 61, 16),  # face
    (-58, -14, 0, 52, 30, 47, 14),  # jaw
    (-12, -32, 0, 17, 15, 19, 16),  # chin
    (-22, 3, 0, 32.2, 30, 35, 8),  # the mound of the teeth
    (-24, 26, 33, 19, 19, 19, 14),  # cheek
    (-96, -40, 0, 46, 100, 43, 12),  # neck
    (12, 61, 33, 16, 12, 20, -14),  # eye socket
    (7, 42, 0, 10.5, 20, 5.5, 9),  # bridge of the nose
    (17, 31.5, 0, 9.5, 8.5, 8, 9),  # tip of the nose
    (9, 28, 9, 7, 6, 6.5, 5),  # nostril
], dtype=np.float32)  # fmt: skip
_BASE_Y = -92.0
_HALVINGS = 9


def surface(origins: Floats, directions: Floats, reach: float = 190.0) -> Floats:
    """Return where rays from inside the head, along unit `directions`, leave it."""
    start, step = (np.moveaxis(v, -1, 0) for v in np.broadcast_arrays(origins, directions))
    start, step = start.astype(np.float32, order="C"), step.astype(np.float32, order="C")
    inner = np.zeros(start.shape[1:], np.float32)
    for _ in range(_HALVINGS):
        reach /= 2
        inner += np.float32(reach) * (_distance(start + step * (inner + reach)) < 0)
    before, after = (_distance(start + step * length) for length in (inner, inner + reach))
    length = inner + reach * before / (before - after)
    return np.asarray(origins + directions * length[..., None])


def face_x(y: ArrayLike, z: ArrayLike) -> Floats:
    """Return how far forward the face is at each (y, z)."""
    origins = np.stack(np.broadcast_arrays(-45.0, y, z), axis=-1)
    return surface(origins, np.array([1.0, 0.0, 0.0]), reach=80.0)[..., 0]


def _distance(points: Floats) -> Floats:
    """Return roughly how far outside the head each point is. The first axis holds x, y and z."""
    x, y, z = points[0], points[1], np.sqrt(np.square(points[2]) + np.float32(0.5))
    head = np.full_like(x, np.inf)
    for cx, cy, cz, rx, ry, rz, melt in _FORMS:
        u, v, w = np.square((x - cx) / rx), np.square((y - cy) / ry), np.square((z - cz) / rz)
        radius = np.sqrt(u + v + w)
        form = radius * (radius - 1) / np.sqrt(u / rx**2 + v / ry**2 + w / rz**2 + 1e-12)
        head = _melt(head, form, melt) if melt > 0 else -_melt(-head, form, -melt)
    return -_melt(-head, y - _BASE_Y, 14)


def _melt(a: Floats, b: Floats, width: float) -> Floats:
    """Return a minimum that is rounded where its arguments lie within `width` of each other."""
    return np.asarray(np.minimum(a, b) - np.square(np.maximum(width - abs(a - b), 0)) / (4 * width))
