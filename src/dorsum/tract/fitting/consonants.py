"""What consonants need of a tongue model: targets beyond the palate, and care at constrictions."""

import numpy as np

from dorsum.core.arrays import Floats, Points
from dorsum.tract import curves

CONTACT_MM = 1.0
"""A traced tongue this near the palate is touching it."""

CONSTRICTION_MM = 7.5
"""The constriction is the stretch of tongue this far either side of its narrowest point."""

_FRAMES_AT_ONCE = 1000
_FARTHEST_TARGET_MM = 10.0
_CONSTRICTION_WEIGHT = 4.0


def virtual_targets(tongues: Points, roofs: Points) -> Points:
    """Continue each tongue through the palate where it touches, as if nothing had stopped it.

    The stretch in contact takes the least bent curve that joins the free stretches either side.
    """
    touching = curves.room_below(roofs, tongues) < CONTACT_MM
    touching[:, :2] = touching[:, -2:] = False
    extended = tongues.copy()
    identity = np.eye(tongues.shape[1])
    bend = np.diff(identity, n=2, axis=0)
    frames = np.flatnonzero(touching.any(axis=1))
    for start in range(0, len(frames), _FRAMES_AT_ONCE):
        chunk = frames[start : start + _FRAMES_AT_ONCE]
        free, traced = touching[chunk], tongues[chunk].imag
        system = np.where(free[..., None], bend.T @ bend, identity)
        natural = np.linalg.solve(system, np.where(free, 0, traced)[..., None])[..., 0]
        highest = curves.room_below(roofs[chunk], tongues[chunk]) + _FARTHEST_TARGET_MM
        extended[chunk] += 1j * np.minimum(natural - traced, highest).clip(min=0)
    return extended


def clip(tongues: Points, roofs: Points) -> Points:
    """Return the tongues as the palate stops them."""
    return np.asarray(tongues + 1j * np.minimum(curves.room_below(roofs, tongues), 0))


def past_constriction(tongues: Points, roofs: Points) -> Floats:
    """Return how far along the tongue each point lies in front of its narrowest point, in mm."""
    along = curves.lengths(tongues)
    narrowest = curves.distances(tongues, roofs).argmin(axis=1, keepdims=True)
    return np.asarray(along - np.take_along_axis(along, narrowest, axis=1))


def importance(past: Floats, front: float = 1.0) -> Floats:
    """Return each point's weight in a fit. `front` multiplies that of the front cavity."""
    near = np.exp(-((past / (1.3 * CONSTRICTION_MM)) ** 4))
    return np.asarray(_CONSTRICTION_WEIGHT * near + (1 - near) * np.where(past > 0, front, 1))
