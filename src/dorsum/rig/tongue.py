"""The tongue: a solid fan that opens from the jaw, skinned to the joints along its surface."""

import numpy as np

from dorsum.core import ipa
from dorsum.core.anatomy import REST
from dorsum.core.arrays import Floats, Points, smooth, smoothstep, spline
from dorsum.core.motion import Motion
from dorsum.rig.mesh import Part, circle, closed, colour, mix, solid, xyz
from dorsum.rig.teeth import depth_shade
from dorsum.tract import mouth, posing
from dorsum.tract.posing import Tract

_JOINTS = {
    "tongue_root": 2, "tongue_root_2": 5, "tongue_pharynx": 8, "tongue_pharynx_2": 11,
    "tongue_back": 13, "tongue_back_2": 15, "tongue_dorsum": posing.DORSUM,
    "tongue_dorsum_2": posing.DORSUM + 3, "tongue_body": posing.BODY,
    "tongue_body_2": posing.BODY + 3, "tongue_tip": posing.TIP, "tongue_tip_2": posing.TIP + 2,
    "tongue_apex": posing.APEX,
}  # fmt: skip
TONGUE_JOINTS = tuple(_JOINTS)
"""The chain from the root forward. Each joint is a point on the vocal tract's tongue."""

_STEPS = 3
# How far the rounded end reaches beyond the last joint.
_NOSE = 1.8 - 0.9j
# For every other joint: the point underneath that its section reaches, the section's half width,
# and the share of the section's depth that the jaw holds.
_UNDERSIDE = [-56 - 46j, -43 - 43.5j, -31 - 38j, -23 - 31j, -19 - 22j, -16.5 - 11.5j, -10.5 - 8.2j]
_HALF_WIDTH = [12, 17, 18.5, 18, 16, 11, 5.5]
_ANCHORED = [0.5, 0.85, 0.9, 0.8, 0.5, 0.15, 0]
# The thin tip turns with its surface. The thick body would fold up inside if it did.
_FLEXIBILITY = np.interp(np.arange(len(TONGUE_JOINTS)), [7, 11], [0.15, 0.8])
# How far a groove raises the tongue's edges at each joint.
_GROOVE = np.array([0, 0, 0, 0, 0, 1.5, 4, 6, 6.5, 5.5, 2.8, 1.2, 0.3])

# The phones that take each blend shape, by their features, and how fully.
_SHAPES = {
    "tongue_groove": {"alveolar sibilant": 1.0, "sibilant": 0.6},
    "tongue_narrow": {"lateral": 1.0},
    "tongue_spread": {"close front": 1.0, "palatal": 1.0, "near-close front": 0.6, "front": 0.4},
}
_EASE_SECONDS = 0.09


def rest_curve() -> Points:
    """Return the joints of the tongue at rest."""
    return np.asarray(Tract.shipped().tongue(mouth.held(REST), [*_JOINTS.values()])[0])


def build() -> Part:
    """Return the tongue at rest."""
    surface = spline(rest_curve(), _STEPS)[:, None]
    underside, width, anchored = (
        spline(values, 2 * _STEPS)[:, None] for values in (_UNDERSIDE, _HALF_WIDTH, _ANCHORED)
    )
    joint: Floats = np.arange(len(surface))[:, None] / _STEPS
    across, up = circle(32)
    # A deep section is widest near the top, like a mushroom, and a thin one is an ellipse.
    thickness = np.abs(underside - surface)
    depth = ((1 - up) / 2) ** np.interp(thickness, [8, 35], [1, 1.45])
    section = surface + (underside - surface) * depth
    rings = xyz(section.real, section.imag, width * across)

    # Round off the apex with a few shrinking copies of the last section.
    turn = np.linspace(0, np.pi / 2, 5)[1:-1, None, None]
    middle = rings[-1].mean(axis=0)
    cap = (
        middle + (rings[-1] - middle) * np.cos(turn) + np.sin(turn) * xyz(_NOSE.real, _NOSE.imag, 0)
    )
    rings = closed(np.concatenate([rings, cap]))
    ends = ((1, len(cap) + 1), (0, 0))
    joint, depth, anchored = (np.pad(v, ends, "edge") for v in (joint, depth, anchored))
    depth[[0, -1]] = 0.5

    on_jaw = anchored.clip(0, 1) * smoothstep(0.1, 0.95, depth)
    skin = {
        name: (1 - on_jaw) * np.maximum(1 - np.abs(joint - index), 0)
        for index, name in enumerate(TONGUE_JOINTS)
    }
    z = rings[..., 2]
    furrow = np.exp(-((z / 1.8) ** 2)) * (depth < 0.1) * smoothstep(11, 9, joint)
    colours = mix(colour("#de7b80"), colour("#b04f5e"), smoothstep(0.2, 0.8, depth) + 0.35 * furrow)
    return solid(
        "tongue",
        "tongue",
        rings,
        colours * depth_shade(rings[..., 0] + 6),
        skin=skin | {"jaw": on_jaw},
        shapes=_shapes(z, joint, depth),
    )


def _shapes(z: Floats, joint: Floats, depth: Floats) -> dict[str, Floats]:
    free = smoothstep(0.9, 0.3, depth)
    front = smoothstep(4, 8, joint)
    edge = smoothstep(0, 0.6, np.abs(z) / (np.abs(z).max(axis=1, keepdims=True) + 1e-6))
    lift = np.interp(joint, np.arange(len(_GROOVE)), _GROOVE)
    return {
        "tongue_groove": xyz(0, lift * edge * free, 0),
        "tongue_narrow": xyz(0, 0, -0.3 * z * front),
        "tongue_spread": xyz(0, 0, 0.12 * z * smoothstep(2, 6, joint) * free),
    }


def chain(motion: Motion, tract: Tract) -> tuple[Points, Floats, Floats]:
    """Return where each joint is, its turn from rest, and how fully the palate allows a groove."""
    curve, rest = tract.tongue(motion, [*_JOINTS.values()]), rest_curve()
    bends = np.angle(np.gradient(curve, axis=1) / np.gradient(rest))
    # The apex can be pressed flat against the teeth, and must not spin when it is.
    bends[:, -2:] = 0.5 * bends[:, -2:].clip(-0.7, 0.7) + 0.5 * bends[:, -3:-2]
    bends *= _FLEXIBILITY

    # Skin bulges between joints. Where that would enter the palate, both joints give way.
    turns, surface = np.exp(1j * bends), spline(rest, _STEPS)
    excess = np.zeros((len(curve), len(rest) + 1))
    for step in range(1, _STEPS):
        behind, ahead = (
            curve[:, ends] + turns[:, ends] * (surface[step::_STEPS] - rest[ends])
            for ends in (slice(None, -1), slice(1, None))
        )
        skin = behind + (ahead - behind) * step / _STEPS
        over = skin.imag - mouth.ceiling(skin.real, motion["velum"][:, None])
        excess[:, 1:-1] = np.maximum(excess[:, 1:-1], over)
    nose = curve[:, -1] + _NOSE.real
    excess[:, -1] = (nose.imag - mouth.ceiling(nose.real, motion["velum"])).clip(min=0)
    curve -= 1j * np.maximum(excess[:, :-1], excess[:, 1:])

    room = mouth.ceiling(curve.real, motion["velum"][:, None]) - curve.imag - 0.5
    groove_room = (room[:, _GROOVE > 2] / _GROOVE[_GROOVE > 2]).min(axis=1).clip(0, 1)
    return curve.astype(np.complex64), bends.astype(np.float32), groove_room


def shape_weights(motion: Motion, groove_room: Floats) -> dict[str, Floats]:
    """Return each blend shape's weight in each frame. Sensors in the midline cannot show these."""
    shares = motion.by_phone(
        lambda symbol: [
            max(share * ipa.has(symbol, kind) for kind, share in kinds.items())
            for kinds in _SHAPES.values()
        ]
    )
    eased = smooth(shares, round(_EASE_SECONDS * motion.rate) | 1)
    weights = dict(zip(_SHAPES, eased.T, strict=True))

    weights["tongue_groove"] = np.minimum(weights["tongue_groove"], groove_room)
    return weights
