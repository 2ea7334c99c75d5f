"""Pose the head: from a motion's channels to joints and blend-shape weights."""

from typing import NamedTuple

import numpy as np

from dorsum.anatomy import JAW_CLOSED_Y, REST
from dorsum.arrays import Floats, smoothstep
from dorsum.errors import DorsumError
from dorsum.motion import CHANNELS, CLOSED_MM, Motion
from dorsum.rig import tongue
from dorsum.rig.midline import TONGUE_JOINTS, Points, moved
from dorsum.rig.skin import SEAM, TRAVEL

JOINTS = ("head", "jaw", *TONGUE_JOINTS)
PARENTS = (-1, 0, *range(1, len(TONGUE_JOINTS) + 1))
"""Each joint's parent in `JOINTS`: one chain from the head, through the jaw, to the apex."""

_NECK = -90 - 20j
_CONDYLE = -88 + 32j
_JAW_ARM = complex(REST["jaw_x"], REST["jaw_y"]) - _CONDYLE
# How far each lip can draw back before it lies against the teeth.
_UPPER_SLACK, _LOWER_SLACK = 0.8, 1.6


class Pose(NamedTuple):
    """Frames by `JOINTS` in the head's space, and frames for each blend shape.

    A position is x + iy in millimetres. An angle is in radians from rest, and lifts the front.
    """

    positions: Points
    angles: Floats
    weights: dict[str, Floats]


def rest_positions() -> Points:
    """Return where `JOINTS` are at rest."""
    return np.asarray(np.r_[_NECK, _CONDYLE, tongue.rest_curve()])


def pose(motion: Motion) -> Pose:
    """Return the head's pose in every frame of `motion`."""
    if missing := [name for name in CHANNELS if name not in motion.channels]:
        raise DorsumError(f"the head needs channels that this motion lacks: {', '.join(missing)}")
    slide, swing = _jaw(motion)
    curve, bends = tongue.chain(motion)
    weights = _lips(motion, slide, swing) | tongue.shape_weights(motion, curve)
    return Pose(
        np.column_stack([np.full(len(motion), _NECK), _CONDYLE + slide, curve]),
        np.column_stack([np.zeros(len(motion)), swing, bends]),
        weights | {"velum_open": motion["velum"].clip(0, 1)},
    )


def _jaw(motion: Motion) -> tuple[Floats, Floats]:
    """Return how far the condyle slides forward, and the turn, that put the jaw at its sensor."""
    drop = np.minimum(motion["jaw_y"], JAW_CLOSED_Y) - _CONDYLE.imag
    swing = np.arcsin(np.clip(drop / abs(_JAW_ARM), -1, 1)) - np.angle(_JAW_ARM)
    return motion["jaw_x"] - (_CONDYLE + _JAW_ARM * np.exp(1j * swing)).real, swing


def _lips(motion: Motion, slide: Floats, swing: Floats) -> dict[str, Floats]:
    """Return the weights that put the lips' inner edges `lip_gap` apart, whatever the jaw does."""
    gap = motion["lip_gap"].clip(min=0)
    gap = gap - 0.2 * smoothstep(CLOSED_MM, 0, gap)  # closed lips press together
    upper = moved(motion, "upper_lip")
    upper_x = np.maximum(upper.real, -_UPPER_SLACK)
    upper_y = 0.8 * upper.imag + 0.14 * gap + 0.6 * smoothstep(0, 2, gap)
    lower_y = upper_y - gap
    corners_y = upper_y - 0.48 * gap

    # The lower lip may pass under the upper teeth, but not through them or the lower ones.
    clear = np.interp(lower_y, [-4, -0.5, 2], [-12, -2.8, -_UPPER_SLACK])
    lower_x = np.maximum(moved(motion, "lower_lip").real, clear)
    wanted = SEAM + lower_x + 1j * lower_y
    on_jaw = (wanted - _CONDYLE - slide) * np.exp(-1j * swing) + _CONDYLE - SEAM

    narrowing = REST["lip_width"] - motion["lip_width"]
    amounts = {
        ("mouth", "mouth_up", "mouth_down"): corners_y,
        ("upper_lip_y", "upper_lip_up", "upper_lip_down"): upper_y - corners_y,
        ("lower_lip_y", "lower_lip_up", "lower_lip_down"): on_jaw.imag - corners_y,
        ("upper_lip_x", "upper_lip_out", "upper_lip_in"): upper_x,
        ("lower_lip_x", "lower_lip_out", "lower_lip_in"): np.maximum(on_jaw.real, -_LOWER_SLACK),
    }
    weights = {
        "lips_narrow": narrowing / TRAVEL["narrow"],
        "lips_wide": -narrowing / TRAVEL["wide"],
        "lips_purse": gap * smoothstep(2, 12, narrowing) / TRAVEL["purse"],
    }
    for (kind, plus, minus), millimetres in amounts.items():
        weights[plus], weights[minus] = millimetres / TRAVEL[kind], -millimetres / TRAVEL[kind]
    return {name: weight.clip(0, 1) for name, weight in weights.items()}
