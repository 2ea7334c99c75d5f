"""Two arches of teeth in their gums."""

import numpy as np
from numpy.typing import ArrayLike

from dorsum.core.anatomy import LOWER_EDGE
from dorsum.core.arrays import Floats, smoothstep, spline
from dorsum.rig.mesh import Part, circle, closed, colour, join, pair, solid, unit, xyz

GUM = colour("#d4797c")
_ENAMEL = colour("#fbf7ee")

# The line of the biting edges from the midline back, as (x, z).
_UPPER_ARCH = spline([(0, -9), (1, 0), (0, 9), (-5.5, 17.5), (-16, 24), (-32, 27.5), (-54, 29)], 8)[
    8:
]
_UPPER_ARCH -= (1, 0)
_LOWER_ARCH = _UPPER_ARCH * (0.95, 0.95) + (LOWER_EDGE.real, 0)
# Width, crown height, thickness at the neck, and thickness at the edge as a share of that.
_UPPER_TEETH = [
    (8.6, 10, 6.8, 0.25), (6.8, 9, 6, 0.28), (7.4, 9.6, 7, 0.4), (6.8, 8, 7.5, 0.8),
    (6.8, 7.5, 7.5, 0.85), (10, 7, 9, 0.9), (9.5, 7, 9, 0.9),
]  # fmt: skip
_LOWER_TEETH = [
    (5.4, 9, 5.4, 0.3), (5.8, 9, 5.4, 0.3), (6.6, 9.5, 6.4, 0.4), (6.8, 8, 7, 0.8),
    (7, 7.5, 7.5, 0.85), (10.5, 7, 9, 0.9), (10, 7, 9, 0.9),
]  # fmt: skip


def build() -> list[Part]:
    """Return the teeth and gums of both jaws."""
    lower_y = LOWER_EDGE.imag
    return [
        _teeth("upper_teeth", _UPPER_ARCH, _UPPER_TEETH, edge_y=0.0, rootward=1),
        _gum("upper_gum", _UPPER_ARCH, edge_y=0.0, rootward=1),
        _teeth("lower_teeth", _LOWER_ARCH, _LOWER_TEETH, lower_y, rootward=-1).on_joint("jaw"),
        _gum("lower_gum", _LOWER_ARCH, lower_y, rootward=-1).on_joint("jaw"),
    ]


def arch_half_width(x: ArrayLike) -> Floats:
    """Return how far from the midline the upper teeth stand at `x`."""
    return np.asarray(np.interp(np.asarray(x), *_UPPER_ARCH[::-1].T))


def depth_shade(x: ArrayLike) -> Floats:
    """Return the share of light that reaches `x` inside the mouth, ready to multiply colours."""
    return (0.55 + 0.45 * smoothstep(-48, -2, x))[..., None]


def _place(arch: Floats, along: ArrayLike, outward: ArrayLike, y: ArrayLike) -> Floats:
    """Return points that lie `along` an arch from the midline, and `outward` from its line."""
    lengths = np.r_[0, np.linalg.norm(np.diff(arch, axis=0), axis=1).cumsum()]
    heading = unit(np.gradient(arch, axis=0))
    heading[0] = (0, 1)
    x, z, dx, dz = (np.interp(np.abs(along), lengths, c) for c in (*arch.T, *heading.T))
    return xyz(x + outward * dz, y, np.sign(along) * (z - outward * dx))


def _teeth(
    name: str,
    arch: Floats,
    sizes: list[tuple[float, float, float, float]],
    edge_y: float,
    rootward: int,
) -> Part:
    rise = np.array([0, 0.02, 0.09, 0.25, 0.5, 0.8, 1.15, 1.5, 1.7])[:, None]
    girth = np.array([0.72, 0.9, 0.98, 1.02, 1.0, 0.9, 0.66, 0.45, 0.2])[:, None]
    cos, sin = circle(16, 0.55)
    crowns, start = [], 0.0
    for width, height, thickness, edge in sizes:
        depth = thickness * girth * (edge + (1 - edge) * smoothstep(-0.2, 0.65, rise))
        # The front of a tooth is nearly flat, so it thickens inwards.
        front = 0.5 + 0.7 * np.sin(2.6 * np.minimum(rise, 1.2)) - 6 * np.maximum(rise - 0.9, 0)
        outward = front + depth * (sin - 1) / 2
        # The first teeth overlap across the midline, so that a cut there shows their section.
        overlap = (
            (start == 0)
            * (cos < 0)
            * (0.9 - 0.5 * smoothstep(0.5, 1, sin) + width / 2 * (1 - girth))
        )
        along = start + width / 2 * (1 + girth * cos) + overlap * cos
        rings = closed(_place(arch, along, outward, edge_y + rootward * height * rise))
        crowns.append(solid(name, "tooth", rings, _ENAMEL * depth_shade(rings[..., 0])))
        start += width
    return pair(name, join(name, crowns))


def _gum(name: str, arch: Floats, edge_y: float, rootward: int) -> Part:
    along = np.linspace(-60, 60, 61)[:, None]
    cos, sin = circle(16, 0.6)
    back = smoothstep(8, 36, np.abs(along))
    end = np.sqrt(1.05 - smoothstep(54, 60, np.abs(along)))
    rise = 6.6 - 1.4 * back + (7 if rootward > 0 else 9) * (1 + sin * end)
    # The bone leans back from the teeth, which leaves room for the lips.
    outward = -2.7 - 0.7 * back + (3.9 + 0.9 * back) * cos * end - 0.22 * (1 - back) * (rise - 7)
    rings = closed(_place(arch, along, outward, edge_y + rootward * rise))
    return solid(name, "gum", rings, GUM * depth_shade(rings[..., 0]))
