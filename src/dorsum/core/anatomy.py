"""The mouth that every motion is expressed in: its postures, its palate and its contacts.

Lengths are millimetres from the edge of the upper incisors, with x forward and y up.
"""

from collections.abc import Mapping

import numpy as np
from numpy.typing import ArrayLike

from dorsum.core.arrays import Floats
from dorsum.core.motion import TONGUE_POINTS

LIP_THICKNESS = 19.0
"""The height of both lips together, from border to border, when they just touch."""

NEUTRAL = {
    "upper_lip_x": 11.0, "upper_lip_y": 7.0,
    "lower_lip_x": 9.0, "lower_lip_y": -18.0,
    "jaw_x": -4.0, "jaw_y": -18.0,
    "tongue_tip_x": -14.5, "tongue_tip_y": -3.0,
    "tongue_body_x": -31.0, "tongue_body_y": 0.0,
    "tongue_dorsum_x": -49.0, "tongue_dorsum_y": -1.0,
    "lip_gap": 6.0, "lip_width": 52.0, "velum": 0.0,
}  # fmt: skip
"""The mean posture of running speech, from which phonetic targets are measured."""

REST = NEUTRAL | {
    "upper_lip_y": 6.5, "lower_lip_x": 9.5, "lower_lip_y": -12.5,
    "jaw_x": -3.5, "jaw_y": -16.0,
    "tongue_tip_x": -14.0, "tongue_tip_y": -1.5, "tongue_body_y": 3.0, "tongue_dorsum_y": 1.0,
    "lip_gap": 0.0, "velum": 1.0,
}  # fmt: skip
"""The posture of a silent speaker, who breathes through the nose with the lips together."""

JAW_CLOSED_Y = -14.0
"""The jaw's height when the teeth meet."""

SEAM = 6.5 + 0.5j
"""Where the lips meet at rest, as x + iy."""

LOWER_EDGE = -3.4 - 1.0j
"""The edge of the lower incisors at rest."""

CONDYLE = -88 + 32j
"""The hinge of the jaw at rest."""

PHARYNX_X = -85.0
"""The back wall of the throat."""

PALATE = np.array([
    (-76.0, 2.0), (-68.0, 5.8), (-58.0, 9.0), (-48.0, 11.2), (-38.0, 12.5), (-29.0, 12.6),
    (-22.0, 11.4), (-17.0, 9.2), (-13.0, 7.0), (-9.5, 6.0), (-6.5, 4.8), (-3.5, 2.4),
    (-1.0, -0.1),
])  # fmt: skip
"""The roof of the mouth in the midline, from the raised velum to the edge of the incisors."""


def palate_height(x: ArrayLike) -> Floats:
    """Return the y of the roof of the mouth above `x`."""
    return np.asarray(np.interp(np.asarray(x, float), PALATE[:, 0], PALATE[:, 1]))


def stop_at_contact(aimed: Mapping[str, Floats]) -> dict[str, Floats]:
    """Return channels that aim past the palate, the teeth or the other lip, stopped there."""
    channels = dict(aimed)
    channels["lip_gap"] = np.maximum(aimed["lip_gap"], 0.0)
    channels["jaw_y"] = np.minimum(aimed["jaw_y"], JAW_CLOSED_Y)
    channels["velum"] = np.clip(aimed["velum"], 0.0, 1.0)
    for point in TONGUE_POINTS:
        roof = palate_height(aimed[f"{point}_x"])
        channels[f"{point}_y"] = np.minimum(aimed[f"{point}_y"], roof)
    return channels


def derived_lips(channels: Mapping[str, Floats]) -> dict[str, Floats]:
    """Return the lip channels that follow from others, give or take a constant."""
    derived: dict[str, Floats] = {}
    if {"upper_lip_y", "lower_lip_y"} <= channels.keys():
        derived["lip_gap"] = channels["upper_lip_y"] - channels["lower_lip_y"]
    corners = [channels[name] for name in ("left_lip_z", "right_lip_z") if name in channels]
    middle = channels.get("upper_lip_z")
    if len(corners) == 2:
        derived["lip_width"] = np.abs(corners[0] - corners[1])
    elif corners and middle is not None:
        derived["lip_width"] = 2 * np.abs(corners[0] - np.nanmedian(middle))
    return derived


def closed_level(gaps: Floats) -> float:
    """Return what a measure of the gap reads when the lips are closed, as they are now and then."""
    return float(np.nanpercentile(gaps, 8))
