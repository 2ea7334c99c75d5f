"""What makes the head a person's: eyes, brows, ears and hair. None of it moves."""

import numpy as np

from dorsum.core.arrays import Floats, smooth, smoothstep
from dorsum.rig import sculpture
from dorsum.rig.mesh import Part, circle, closed, colour, join, mix, pair, solid, unit, xyz
from dorsum.rig.skin import SKIN

_HAIR = colour("#4a3229")
# Degrees round the head from the brow, and how many degrees down from the crown the hair reaches.
_HAIRLINE = [0, 30, 52, 68, 80, 88, 104, 125, 180], [36, 37, 43, 55, 61, 49, 52, 84, 98]
_EYE_Y, _EYE_Z = 59.0, 30.5
_EYE_HALF_WIDTH = 13.5


def build() -> list[Part]:
    """Return the eyes, the ears, and the hair with the brows and lashes."""
    hair = join("hair", [_hair(), pair("brows", _brow()), pair("lashes", _lash())])
    return [pair("eyes", _eye()), pair("ears", _ear()), hair]


def _eye_outline(cos: Floats, sin: Floats) -> tuple[Floats, Floats]:
    """Return y and z about the eye's centre: an almond, higher at its outer corner."""
    return np.where(sin > 0, 7.6, 5.6) * sin * np.abs(
        sin
    ) ** 0.15 + 0.7 * cos, _EYE_HALF_WIDTH * cos


def _eye() -> Part:
    """A shallow dome on the face. Its rings are the pupil, the iris and the white."""
    radii = np.array([0, 1.5, 2.9, 3.1, 4.6, 5.9, 6.5, 6.8, 9, 11, 13, 16])[:, None]
    codes = ["#120c0a"] * 3 + ["#5d3a22", "#8a5a30", "#5d3a22", "#2e1c14"] + ["#f6f1ec"] * 3
    colours = np.array([colour(code) for code in [*codes, "#ddd0ca", "#ddd0ca", "#ddd0ca"]])
    rim_y, rim_z = _eye_outline(*circle(40))
    rim_y -= 1.0  # the iris sits a little under the upper lid
    rim = np.hypot(rim_y, rim_z)
    share = np.minimum(radii / rim, 1)
    y, z = _EYE_Y + 1.0 + share * rim_y, _EYE_Z + share * rim_z
    bulge = 1 - ((y - _EYE_Y - 1) / 7.5) ** 2 - ((z - _EYE_Z) / _EYE_HALF_WIDTH) ** 2
    dome = xyz(sculpture.face_x(y, z) + 0.4 + 2.2 * bulge.clip(min=0), y, z)
    behind = np.broadcast_to(dome[0] - (8, 0, 0), dome[:1].shape)
    return solid("eye", "eye", np.concatenate([dome, behind]), colours[:, None])


def _stroke(name: str, y: Floats, z: Floats, radius: Floats, depth: float) -> Part:
    """A line of hair drawn on the face."""
    cos, sin = circle(8)
    y, z, radius = y[:, None], z[:, None], radius[:, None]
    rings = xyz(sculpture.face_x(y + radius * sin, z) + depth * (0.4 + cos), y + radius * sin, z)
    return solid(name, "hair", closed(rings), _HAIR)


def _brow() -> Part:
    t = np.linspace(0, 1, 20) ** 1.5
    radius = 2.7 * np.sin(np.pi * (0.001 + 0.99 * t) ** 0.6) ** 0.6
    return _stroke("brow", 77 + 4.5 * np.sin(2.7 * t) - t, 14 + 34 * t, radius, 0.9)


def _lash() -> Part:
    angle = np.linspace(np.pi - 0.05, 0.05, 20)
    y, z = _eye_outline(np.cos(angle), np.sin(angle))
    radius = 0.35 + 0.9 * np.sin(angle**1.5 / np.pi**0.5) ** 0.7
    return _stroke("lash", _EYE_Y + y + 0.3, _EYE_Z + 1.04 * z, radius, 1.3)


def _ear() -> Part:
    """A dish with a rolled rim, turned to face a little forward."""
    section = [
        (0, 1),
        (0.35, 1.3),
        (0.6, 2.8),
        (0.75, 5.2),
        (0.9, 5.6),
        (1, 3.5),
        (0.9, 0),
        (0, -8),
    ]
    radius, out = np.array(section).T[..., None]
    cos, sin = circle(24)
    along, up = 13 * radius * cos * (1 + 0.2 * sin), 22 * radius * sin
    rings = xyz(-78 + along - 0.15 * up + 0.5 * out, 42 + up, 69 + out - 0.55 * along + 0.17 * up)
    return solid("ear", "flesh", rings, mix(colour("#c9866f"), SKIN, smoothstep(0.2, 0.85, radius)))


def _hair() -> Part:
    """A cap that rises from the hairline, swept to one side."""
    cos, sin = circle(96)
    turn = np.degrees(np.arctan2(np.abs(sin), cos))
    sweep = 4.5 * np.sin(2.2 * np.arctan2(sin, cos)) * smoothstep(70, 20, turn)
    hairline = smooth(np.interp(turn, *_HAIRLINE), 5) + sweep
    share = np.sin(np.linspace(0, np.pi / 2, 22))[:, None]
    tilt = np.radians(hairline) * share
    rays = xyz(np.sin(tilt) * cos, np.cos(tilt), np.sin(tilt) * sin)
    scalp = sculpture.surface(sculpture.CENTRE, rays)
    thickness = (4.5 + 8 * smoothstep(50, 140, scalp[..., 1])) * np.sqrt(1 - share**8) - 1
    rings = scalp + thickness[..., None] * unit(scalp - (-84, 70, 0))
    core = np.broadcast_to(xyz(-84, 90, 0), rings[:1].shape)
    return solid("hair", "hair", np.concatenate([rings, core]), _HAIR)
