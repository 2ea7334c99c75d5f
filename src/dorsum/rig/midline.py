"""The tongue and the palate in the midline. The 3D head takes both from here alone.

Points are complex numbers, x + iy in millimetres, so that turning one is a product.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dorsum.anatomy import PALATE, REST, palate_height
from dorsum.arrays import Floats, smoothstep
from dorsum.motion import Motion
from dorsum.rig.mesh import spline
from dorsum.rig.teeth import LOWER_EDGE

Points = NDArray[np.complexfloating[Any, Any]]

TONGUE_JOINTS = (
    "tongue_root", "tongue_root_2", "tongue_pharynx", "tongue_pharynx_2", "tongue_back",
    "tongue_back_2", "tongue_dorsum", "tongue_dorsum_2", "tongue_body", "tongue_body_2",
    "tongue_tip", "tongue_tip_2", "tongue_apex",
)  # fmt: skip
"""The points of `tongue`, from the root forward. Each `_2` lies half way to the next."""

_CLEARANCE = 0.2
_HINGE_X = -48.0
# The velum behind `_HINGE_X`, raised and lowered: pairs of points on its underside and its top.
_RAISED = np.array([
    (-58 + 9j, -58 + 20j), (-68 + 5.8j, -69 + 19j), (-76 + 2j, -78 + 18j),
    (-79 - 3j, -85 + 15j), (-80.5 - 8j, -86.5 + 7j), (-82 - 10j, -84 - 8j),
])  # fmt: skip
_LOWERED = np.array([
    (-57 + 8.4j, -59 + 18.5j), (-65 + 3.6j, -68 + 14j), (-70.5 - 2j, -75 + 7j),
    (-73.5 - 7j, -78.5 + 0j), (-75 - 12j, -79 - 7j), (-76 - 15j, -78 - 14j),
])  # fmt: skip


class Palate(NamedTuple):
    """The hard palate and the velum from front to back, as facing points below and above."""

    underside: Points
    top: Points


def palate(velum: float) -> Palate:
    """Return the palate with the velum raised (0) or lowered (1)."""
    x = PALATE[::-1, 0]
    x = x[(x >= _HINGE_X) & (x < -3)]
    soft = _RAISED + velum * (_LOWERED - _RAISED)
    return Palate(
        np.r_[x + 1j * palate_height(x), soft[:, 0]],
        np.r_[x + 21j, soft[:, 1]],
    )


def ceiling(x: Floats, velum: Floats) -> Floats:
    """Return how high the tongue can rise at `x`, for each frame's `velum`."""
    raised, lowered = (np.interp(x, u.real[::-1], u.imag[::-1]) for u, _ in map(palate, (0, 1)))
    roof = np.where(x > _HINGE_X, palate_height(x), raised + velum * (lowered - raised))
    # The uvula hangs steeply, so it takes more room below to leave the same room before it.
    return np.asarray(roof - _CLEARANCE - 3 * smoothstep(-69, -75, x))


def point(motion: Motion, name: str) -> Points:
    """Return a flesh point in every frame."""
    return np.asarray(motion[f"{name}_x"] + 1j * motion[f"{name}_y"])


def moved(motion: Motion, name: str) -> Points:
    """Return how far a flesh point is from rest in every frame."""
    return point(motion, name) - complex(REST[f"{name}_x"], REST[f"{name}_y"])


def tongue(motion: Motion) -> Points:
    """Return frames by `TONGUE_JOINTS`: a curve through the sensors, kept inside the mouth."""
    tip, body, dorsum = (point(motion, f"tongue_{name}") for name in ("tip", "body", "dorsum"))
    jaw, shift = moved(motion, "jaw"), moved(motion, "tongue_dorsum")
    # The tongue keeps its volume: when its body sinks, its root bulges towards the throat.
    bulge = 0.75 * shift.real + 0.35 * moved(motion, "tongue_body").imag
    back = -63 - 9j + 0.8 * shift.real + 0.4 * bulge + 0.75j * shift.imag
    pharynx = -70 - 26j + np.maximum(bulge, -11) + 0.35j * shift.imag
    root = -64 - 44j + 0.3 * bulge + 0.2j * jaw.imag
    apex = _apex(tip, body, LOWER_EDGE + jaw)
    curve: Points = spline([root, pharynx, back, dorsum, body, tip, apex], 2).T
    heights = np.minimum(curve.imag, ceiling(curve.real, motion["velum"][:, None]))
    return np.asarray(curve.real + 1j * heights)


def _apex(tip: Points, body: Points, lower_edge: Points) -> Points:
    """Continue the tongue past its foremost sensor, until the lower teeth stop it."""
    apex = tip + 7.5 * np.exp(1j * np.minimum(1.25 * np.angle(tip - body) - 0.3, 0.7))
    # A tip that comes right up to the teeth, and stays low, slides out over them, as in /θ/.
    dental = smoothstep(-8.5, -6, tip.real - 0.7 * tip.imag.clip(min=-1.5))
    y = apex.imag + dental * np.maximum(lower_edge.imag + 1 - apex.imag, 0)
    wall = lower_edge.real + np.interp(y - lower_edge.imag, [-7, 0, 4, 9], [-7, -4.5, -3.5, -1])
    x = np.minimum(apex.real, np.maximum(wall + 7 * dental, tip.real + 1))
    return np.asarray(x + 1j * y)
