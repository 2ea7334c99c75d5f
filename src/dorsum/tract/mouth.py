"""Where a motion puts the jaw, the lips and the velum, for the side view and the 3D head alike."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from dorsum.core.anatomy import CONDYLE, JAW_CLOSED_Y, PALATE, REST, SEAM, palate_height
from dorsum.core.arrays import Floats, Points, smoothstep
from dorsum.core.closures import CLOSED_MM
from dorsum.core.errors import DorsumError
from dorsum.core.motion import CHANNELS, Motion

_JAW_ARM = complex(REST["jaw_x"], REST["jaw_y"]) - CONDYLE
# How far each lip can draw back before it lies against its teeth.
_UPPER_SLACK, _LOWER_SLACK = 0.8, 1.6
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


def held(posture: Mapping[str, float]) -> Motion:
    """Return a posture as a motion of one frame."""
    return Motion({name: np.array([value]) for name, value in posture.items()})


def require_channels(motion: Motion) -> None:
    """Refuse a motion that cannot pose a whole mouth."""
    if missing := [name for name in CHANNELS if name not in motion.channels]:
        raise DorsumError(f"a mouth needs channels that this motion lacks: {', '.join(missing)}")


def jaw(motion: Motion) -> tuple[Points, Points]:
    """Return each frame's turn and shift from rest. The jaw swings, and its hinge slides."""
    drop = np.minimum(motion["jaw_y"], JAW_CLOSED_Y) - CONDYLE.imag
    swing = np.arcsin(np.clip(drop / abs(_JAW_ARM), -1, 1)) - np.angle(_JAW_ARM)
    turn = np.exp(1j * swing)
    slide = motion["jaw_x"] - (CONDYLE + _JAW_ARM * turn).real
    return turn, CONDYLE * (1 - turn) + slide


def lips(motion: Motion) -> tuple[Points, Points]:
    """Return how far the lips' inner edges are from `SEAM`: `lip_gap` apart, clear of the teeth."""
    gap = motion["lip_gap"].clip(min=0)
    gap = gap - 0.2 * smoothstep(CLOSED_MM, 0, gap)  # closed lips press together
    upper = moved(motion, "upper_lip")
    upper_y = 0.8 * upper.imag + 0.14 * gap + 0.6 * smoothstep(0, 2, gap)
    lower_y = upper_y - gap
    # The lower lip may pass under the upper teeth, but not through them or the lower ones.
    turn, shift = jaw(motion)
    behind = np.maximum(
        np.interp(lower_y, [-4, -0.5, 2], [-12, -2.8, -_UPPER_SLACK]),
        (SEAM * turn + shift - SEAM).real - _LOWER_SLACK,
    )
    lower_x = np.maximum(moved(motion, "lower_lip").real, behind)
    return np.maximum(upper.real, -_UPPER_SLACK) + 1j * upper_y, lower_x + 1j * lower_y
