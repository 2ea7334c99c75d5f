"""The skin: one surface from the throat, out through the lips, to the back of the head."""

from typing import NamedTuple

import numpy as np

from dorsum.core.anatomy import REST, SEAM
from dorsum.core.arrays import Floats, smoothstep, spline
from dorsum.rig import sculpture
from dorsum.rig.mesh import Part, circle, closed, colour, mix, solid, unit, xyz

TRAVEL = {
    "mouth": 12.0, "upper_lip_y": 10.0, "lower_lip_y": 16.0, "upper_lip_x": 8.0,
    "lower_lip_x": 12.0, "narrow": 18.0, "wide": 8.0, "purse": 12.0,
}  # fmt: skip
"""How many millimetres each kind of blend shape moves the lips at full weight."""

SKIN = colour("#e9bba2")
_LIP = colour("#cb7a76")
_LINING = colour("#b04f55")
_THROAT = colour("#6a2f3a")

_SEGMENTS = 96
_HALF_WIDTH = REST["lip_width"] / 2
_COS, _SIN = circle(_SEGMENTS)
_UPPER = _SIN >= 0

# A lip's section in the midline, from the inside out: mm in front of the face and mm from the
# seam for the upper lip, the same for the lower, and mm beyond the corner of the mouth.
_LIP_SECTION = np.array([
    (-8.2, 4.0, -9.6, 4.2, 1.8),
    (-7.6, 1.3, -8.4, 1.3, 0.8),
    (-5.6, 0.1, -5.8, 0.1, 0.1),
    (-2.2, 0.0, -2.6, 0.0, 0.0),
    (0.9, 0.9, 0.6, 1.1, 0.2),
    (2.5, 3.2, 2.2, 3.6, 0.5),
    (2.3, 5.6, 1.7, 6.3, 0.8),
    (1.3, 7.2, 0.3, 8.2, 1.2),
])  # fmt: skip
_LIP_STEPS = 2

# Sections of the space inside the head, from the windpipe up to the gums: the back or roof (x, y),
# the front or floor (x, y), the half width, and how far the sides sweep back. The nose is part of
# this space; the palate divides it from the mouth.
_CAVITY = np.array([
    (-87, -84, -72, -84, 7, 0),
    (-86, -62, -70, -64, 10, 0),
    (-85, -38, -64, -50, 17, 0),
    (-85, -8, -56, -42, 24, 0),
    (-83, 20, -46, -36, 30, 0),
    (-72, 34, -38, -31, 33, 0),
    (-50, 43, -30, -27, 35, 3),
    (-24, 45, -22, -24, 34, 8),
    (-6, 37, -15, -22, 32, 14),
    (-2, 26, -10, -21, 31, 17),
    (-1, 17, -4.5, -19.5, 32, 17),
    (3.0, 12, 0.6, -14, 31, 20),
], dtype=float)  # fmt: skip
_CAVITY_STEPS = 4
_FACE_RINGS = 40
_SKULL_RINGS = 30


class _Surface(NamedTuple):
    """The rings, and for each vertex the distance to the lips: negative inside the mouth."""

    rings: Floats
    away: Floats
    lips: slice


def build() -> list[Part]:
    """Return the mouth, which has the blend shapes, and the rest of the head."""
    surface = _surface()
    whole = solid(
        "head",
        "flesh",
        surface.rings,
        _colours(surface),
        skin={"jaw": _jaw_weights(surface)},
        shapes=_shapes(surface),
    )
    moving = np.flatnonzero((_nearness(surface) > 0).any(axis=1))
    border = (moving[-1] + 2) * _SEGMENTS
    return [
        whole.section("mouth", 0, border + _SEGMENTS),
        whole.section("head", border, len(whole.vertices)),
    ]


def _surface() -> _Surface:
    cavity, lips = _cavity(), _lips()
    face = _face(lips[-1])
    rings = closed(np.concatenate([cavity, (cavity[-1:] + lips[:1]) / 2, lips, face]))
    span = slice(len(cavity) + 2, len(cavity) + 2 + len(lips))
    along = np.linalg.norm(np.diff(rings, axis=0, prepend=rings[:1]), axis=2).cumsum(axis=0)
    away = np.maximum(along - along[span.stop - 1], 0) + np.minimum(along - along[span.start], 0)
    return _Surface(rings, away, span)


def _cavity() -> Floats:
    roof_x, roof_y, floor_x, floor_y, width, sweep = spline(_CAVITY, _CAVITY_STEPS).T[..., None]
    across, up = circle(_SEGMENTS, 0.8)
    share = (1 + up) / 2
    x = floor_x + share * (roof_x - floor_x) - sweep * np.abs(across) ** 2.6
    return xyz(x, floor_y + share * (roof_y - floor_y), width * across)


def _lips() -> Floats:
    section = spline(_LIP_SECTION, _LIP_STEPS).T[..., None]
    forward, height = np.where(_UPPER, section[:2], section[2:4])
    height = np.maximum(height, 0)
    outside = np.linspace(-1, 1, len(forward))[:, None]
    # The inner rings stay round at the corners, where the outer ones taper to a point.
    fullness = np.abs(_SIN) ** np.where(outside < 0, 1.0, 1.25)
    bow = 1 + _UPPER * smoothstep(0.3, 1, outside) * (0.08 - 0.24 * np.exp(-((_COS / 0.13) ** 2)))
    z = (_HALF_WIDTH + section[4]) * _COS
    smile = 1.6 * np.abs(_COS) ** 3 - 0.5 * np.exp(-((_COS / 0.2) ** 2)) + 0.5
    y = SEAM.imag + smile - 0.5 * _SIN**2 * (1 - np.exp(-((_COS / 0.2) ** 2)))
    y = y + np.sign(_SIN) * height * fullness * bow
    relief = np.where(forward > 0, forward * np.abs(_SIN), forward) - 1.0 * _COS**8
    return xyz(sculpture.face_x(y, z) + relief, y, z)


def _face(lip_border: Floats) -> Floats:
    """Fan rays out from the border of the lips, closely over the face, and on round the head."""
    border = unit(lip_border - sculpture.CENTRE)
    axis = unit(xyz(SEAM.real, SEAM.imag, 0) - sculpture.CENTRE)
    start = np.arccos(border @ axis)
    near = np.linspace(0, 1, _FACE_RINGS + 1)[1:] * 0.2
    far = 0.2 + 0.8 * np.linspace(0, 1, _SKULL_RINGS + 2)[1:-1] ** 1.25
    progress = np.r_[near, far][:, None]
    heading = mix(
        unit(border - np.cos(start)[:, None] * axis),
        _COS[:, None] * xyz(0, 0, 1) + _SIN[:, None] * xyz(-axis[1], axis[0], 0),
        smoothstep(0, 0.9, progress) ** 0.5,
    )
    angle = (start + progress * (np.pi - start))[..., None]
    face = sculpture.surface(sculpture.CENTRE, np.cos(angle) * axis + np.sin(angle) * unit(heading))

    distance = np.linalg.norm(face - lip_border, axis=2)
    # Rays graze the underside of the chin, and land unevenly there.
    for _ in range(3):
        around = (np.roll(face, 1, axis=1) + np.roll(face, -1, axis=1))[1:-1]
        evened = (face[:-2] + face[2:] + around) / 4
        face[1:-1] = mix(face[1:-1], evened, 0.5 * smoothstep(-25, -45, face[1:-1, :, 1]))
    relief = lip_border[:, 0] - sculpture.face_x(lip_border[:, 1], lip_border[:, 2])
    philtrum = _UPPER * np.exp(-((face[..., 2] / 3) ** 2) - ((distance - 5) / 5) ** 2)
    crease = ~_UPPER * _SIN**4 * np.exp(-(((distance - 6) / 6) ** 2))
    face[..., 0] += relief * np.exp(-distance / 3.5) - 0.6 * philtrum - 1.0 * crease
    return face


def _nearness(surface: _Surface) -> Floats:
    """Return 1 on the lips, falling to 0 at the gums, the nose, the cheeks and the chin."""
    reach = 32 - 15 * _UPPER * _SIN**2
    inner_reach = np.where(_UPPER, 14.0, 20.0)
    return smoothstep(
        1, 0, np.where(surface.away > 0, surface.away / reach, -surface.away / inner_reach)
    )


def _arch(surface: _Surface, power: float = 1.15) -> Floats:
    """Return the outline of an open lip: 1 in the middle and 0 at the corners."""
    # The corners are sharp on the lips, and would crease the cheeks if they stayed so.
    return np.asarray(np.abs(_SIN) ** (power + 1.2 * smoothstep(0, 10, surface.away)))


def _jaw_weights(surface: _Surface) -> Floats:
    x, y, _ = np.moveaxis(surface.rings, -1, 0)
    outside = smoothstep(14, -24, y + 0.1 * x) * smoothstep(-95, -35, x) * smoothstep(-80, -48, y)
    inside = smoothstep(4, -14, y) * smoothstep(-72, -40, x)
    broad = np.where(surface.away > 0, outside, inside)
    return np.asarray(broad + _nearness(surface) * (~_UPPER * _arch(surface) - broad))


def _shapes(surface: _Surface) -> dict[str, Floats]:
    near = _nearness(surface)[..., None]
    arch = _arch(surface)
    upper, lower = (near * (half * arch)[..., None] for half in (_UPPER, ~_UPPER))
    forward, up = xyz(1, 0, 0), xyz(0, 1, 0)
    shapes: dict[str, Floats] = {}
    for kind, offset, plus, minus in (
        ("mouth", near * up, "mouth_up", "mouth_down"),
        ("upper_lip_y", upper * up, "upper_lip_up", "upper_lip_down"),
        ("lower_lip_y", lower * up, "lower_lip_up", "lower_lip_down"),
        ("upper_lip_x", upper * forward, "upper_lip_out", "upper_lip_in"),
        ("lower_lip_x", lower * forward, "lower_lip_out", "lower_lip_in"),
    ):
        shapes[plus], shapes[minus] = TRAVEL[kind] * offset, -TRAVEL[kind] * offset

    # The corners slide round the teeth, and the lips thicken as they gather.
    height = np.clip(surface.rings[..., 1] - SEAM.imag, -6, 7) * arch * (surface.away >= 0)
    gather = xyz(0.7 * _COS**2, 0.012 * height, -0.62 * _COS)
    shapes["lips_narrow"] = TRAVEL["narrow"] * near * gather
    shapes["lips_wide"] = -TRAVEL["wide"] * near * gather * (0.6, 1, 0.8)
    # Rounded lips stay sealed at their sides, leaving a small hole in the middle.
    seal = np.sign(_SIN) * (_arch(surface, 5) - arch) / 2
    shapes["lips_purse"] = TRAVEL["purse"] * near * xyz(0, seal, 0)
    return shapes


def _colours(surface: _Surface) -> Floats:
    x, y, z = np.moveaxis(surface.rings, -1, 0)
    ring = np.arange(len(x))[:, None] + 0 * x
    lips = surface.lips
    blush = np.exp(-(((y - 24) / 17) ** 2) - ((np.abs(z) - 39) / 17) ** 2) * (x > -50)
    blush += 0.6 * np.exp(-(((y - 29) / 9) ** 2) - (z / 13) ** 2) * (x > 0)
    face = mix(SKIN, colour("#e29a8c"), 0.45 * blush)
    inside = mix(_THROAT, _LINING, smoothstep(-22, 0, surface.away))
    lip = mix(inside, _LIP, smoothstep(lips.start + 5, lips.start + 9, ring))
    return mix(lip, face, smoothstep(lips.stop - 2.6, lips.stop + 0.4, ring))
