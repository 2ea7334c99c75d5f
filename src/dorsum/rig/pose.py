"""Pose the head: from a motion's channels to joints and blend-shape weights."""

from typing import NamedTuple

import numpy as np

from dorsum.core.anatomy import CONDYLE, REST, SEAM
from dorsum.core.arrays import Floats, Points, smoothstep
from dorsum.core.motion import TONGUE_POINTS, Motion
from dorsum.rig import tongue
from dorsum.rig.skin import TRAVEL
from dorsum.rig.tongue import TONGUE_JOINTS
from dorsum.tract import mouth
from dorsum.tract.posing import Tract

JOINTS = ("head", "jaw", *TONGUE_JOINTS)
PARENTS = (-1, 0, *range(1, len(TONGUE_JOINTS) + 1))
"""Each joint's parent in `JOINTS`: one chain from the head, through the jaw, to the apex."""

_NECK = -90 - 20j


class Pose(NamedTuple):
    """Frames by `JOINTS` in the head's space, and frames for each blend shape.

    A position is x + iy in millimetres. An angle is in radians from rest, and lifts the front.
    Only sensors that were measured in 3D move a joint `sideways`, to the left.
    """

    positions: Points
    angles: Floats
    sideways: Floats
    weights: dict[str, Floats]


def rest_positions() -> Points:
    """Return where `JOINTS` are at rest."""
    return np.asarray(np.r_[_NECK, CONDYLE, tongue.rest_curve()])


def pose(motion: Motion, tract: Tract) -> Pose:
    """Return the head's pose in every frame of `motion`."""
    chains = (tongue.chain(piece, tract) for piece in motion.pieces())
    curve, bends, groove_room = (np.concatenate(parts) for parts in zip(*chains, strict=True))
    turn, shift = mouth.jaw(motion)
    weights = _lips(motion, turn, shift) | tongue.shape_weights(motion, groove_room)
    still = np.zeros(len(motion))
    return Pose(
        np.stack([still + _NECK, CONDYLE * turn + shift, *curve.T], axis=1, dtype=np.complex64),
        np.stack([still, np.angle(turn), *bends.T], axis=1, dtype=np.float32),
        _sideways(motion),
        weights | {"velum_open": motion["velum"].clip(0, 1)},
    )


def _sideways(motion: Motion) -> Floats:
    """Return each joint's z. The tongue's is spread along its chain, and fades out at its root."""
    if not any(f"{point}_z" in motion.channels for point in (*TONGUE_POINTS, "jaw")):
        return np.broadcast_to(np.float32(0), (len(motion), len(JOINTS)))
    known = sorted(
        (JOINTS.index(p), motion[f"{p}_z"]) for p in TONGUE_POINTS if f"{p}_z" in motion.channels
    )
    places, values = zip((2, np.zeros(len(motion))), *known, strict=True)
    shares = [np.interp(range(len(JOINTS)), places, one) for one in np.eye(len(places))]
    sideways = (np.column_stack(values) @ shares).astype(np.float32)
    sideways[:, JOINTS.index("jaw")] = motion.channels.get("jaw_z", 0)
    return np.asarray(sideways)


def _lips(motion: Motion, turn: Points, shift: Points) -> dict[str, Floats]:
    """Return the weights that put the lips where they belong, whatever the jaw does."""
    upper, lower = mouth.lips(motion)
    gap = (upper - lower).imag
    corners_y = upper.imag - 0.48 * gap
    on_jaw = (SEAM + lower - shift) / turn - SEAM
    narrowing = REST["lip_width"] - motion["lip_width"]
    amounts = {
        ("mouth", "mouth_up", "mouth_down"): corners_y,
        ("upper_lip_y", "upper_lip_up", "upper_lip_down"): upper.imag - corners_y,
        ("lower_lip_y", "lower_lip_up", "lower_lip_down"): on_jaw.imag - corners_y,
        ("upper_lip_x", "upper_lip_out", "upper_lip_in"): upper.real,
        ("lower_lip_x", "lower_lip_out", "lower_lip_in"): on_jaw.real,
    }
    weights = {
        "lips_narrow": narrowing / TRAVEL["narrow"],
        "lips_wide": -narrowing / TRAVEL["wide"],
        "lips_purse": gap * smoothstep(2, 12, narrowing) / TRAVEL["purse"],
    }
    for (kind, plus, minus), millimetres in amounts.items():
        weights[plus], weights[minus] = millimetres / TRAVEL[kind], -millimetres / TRAVEL[kind]
    return {name: weight.clip(0, 1).astype(np.float32) for name, weight in weights.items()}
