"""Make speech mumbled or over-articulated, and keep every contact that it makes."""

from dataclasses import replace

import numpy as np

from dorsum.core.anatomy import REST, palate_height, stop_at_contact
from dorsum.core.arrays import Floats, smoothstep
from dorsum.core.errors import DorsumError
from dorsum.core.motion import CHANNELS, TONGUE_POINTS, Motion

_LIMITS = 0.25, 2.0
# A gap of up to this is a constriction, such as that of /f/, and stays as it is.
_CONSTRICTION_MM = 2.5


def check_intensity(intensity: float) -> float:
    if not _LIMITS[0] <= intensity <= _LIMITS[1]:
        raise DorsumError("the intensity must lie between {:g} and {:g}".format(*_LIMITS))
    return intensity


def intensified(motion: Motion, intensity: float) -> Motion:
    """Return a motion in our mouth whose movements from rest are `intensity` times as large."""
    if check_intensity(intensity) == 1:
        return motion
    scaled: dict[str, Floats] = {
        name: REST[name] + intensity * (motion[name] - REST[name]) for name in CHANNELS
    }
    gap = motion["lip_gap"]
    scaled["lip_gap"] = gap + (intensity - 1) * np.maximum(gap - _CONSTRICTION_MM, 0)
    scaled["lower_lip_y"] += intensity * gap - scaled["lip_gap"]
    scaled["velum"] = motion["velum"]
    for point in TONGUE_POINTS:
        room = palate_height(motion[f"{point}_x"]) - motion[f"{point}_y"]
        touching = smoothstep(2 * _CONSTRICTION_MM, 1, room)
        for name in (f"{point}_x", f"{point}_y"):
            scaled[name] += touching * (motion[name] - scaled[name])
        # Nor may a larger movement make a contact that was not there.
        highest = palate_height(scaled[f"{point}_x"]) - np.minimum(room, _CONSTRICTION_MM)
        scaled[f"{point}_y"] = np.minimum(scaled[f"{point}_y"], highest)
    return replace(motion, channels={**motion.channels, **stop_at_contact(scaled)})
