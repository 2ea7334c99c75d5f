"""The roof of the mouth: the hard palate, and the velum that hangs from it."""

import numpy as np

from dorsum.core.arrays import Floats, smoothstep
from dorsum.rig.mesh import Part, circle, closed, solid, xyz
from dorsum.rig.teeth import GUM, arch_half_width, depth_shade
from dorsum.tract import mouth

# How far the palate comes down between the midline and the gums: less than the tongue does.
_VAULT_DROP = 5.0


def build() -> Part:
    """Return the palate, with the velum raised and a blend shape that lowers it."""
    raised = _rings(0)
    colours = GUM * depth_shade(raised[..., 0])
    return solid("palate", "gum", raised, colours, shapes={"velum_open": _rings(1) - raised})


def _rings(velum: float) -> Floats:
    underside, top = (points[:, None] for points in mouth.palate(velum))
    x = mouth.palate(0).underside.real[:, None]
    across, up = circle(32, 0.5)
    # The velum spans the throat, and ends in the narrow uvula.
    width = np.minimum(arch_half_width(x) - 1, np.interp(x, [-82, -80, -76, -60], [2, 5, 22, 26]))
    width = width + 7 * smoothstep(-25, -55, x) * smoothstep(-80, -74, x)
    section = underside + (top - underside) * (1 + up) / 2
    drop = _VAULT_DROP * smoothstep(-10, -24, x) * across**4 * (1 - up) / 2
    # The edge of a rounded slab curls up, where a vault must come down.
    curl = (top - underside) * (1 + up) / 2 * smoothstep(0, -0.5, up)
    section = section - curl - 1j * drop
    return closed(xyz(section.real, section.imag, width * across))
