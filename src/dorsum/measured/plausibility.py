"""Refuse a unit, names or axes that no mouth could have."""

from collections.abc import Mapping
from itertools import combinations

import numpy as np

from dorsum.core.anatomy import NEUTRAL
from dorsum.core.arrays import Floats
from dorsum.core.errors import DorsumError
from dorsum.core.motion import POINTS, Motion

# Pairs in which the first lies further along its axis than the second, in any mouth.
_ORDER = (
    ("upper_lip_y", "lower_lip_y"), ("upper_lip_y", "jaw_y"), ("upper_lip_x", "tongue_tip_x"),
    ("lower_lip_x", "tongue_tip_x"), ("jaw_x", "tongue_body_x"),
    ("tongue_tip_x", "tongue_dorsum_x"),
)  # fmt: skip
# A child's mouth is 0.6 of ours, and a jaw sensor on the chin is three times as far from the lip.
# The nearest wrong units are 0.1 and 10.
_LEAST_SIZE, _MOST_SIZE = 0.25, 5.0
# Standard deviations. Speech has 2 to 7 mm, which is under this in centimetres.
_LEAST_MOVEMENT_MM, _MOST_MOVEMENT_MM = 0.9, 60
# In centimetres, a whole mouth lies within this of the teeth.
_MOUTH_CM = 8
# In less time, a sensor's mean and its spread say little.
_LEAST_SECONDS = 0.5
# Less than a syllable is a pose or a trial of the format, and has no movement to judge.
_LEAST_SPEECH_SECONDS = 0.1


def check_unit(channels: Mapping[str, Floats], seconds: float, *, is_stated: bool) -> None:
    """Refuse channels, with NaN where they were lost, that cannot be in millimetres."""
    if seconds < _LEAST_SPEECH_SECONDS:
        return
    lengths = {name: values for name, values in channels.items() if name != "velum"}
    movement = max((_spread(values) for values in lengths.values()), default=0.0)
    size = _size(lengths)
    advice = "Give the right unit with `sensors`, such as unit="
    if size is not None and size > _MOST_SIZE:
        raise DorsumError(f"the sensors lie too far apart for any mouth. {advice}um or unit=mm")
    # Sensors that each have their own origin lie together too, but they move as far as any.
    if size is not None and size < _LEAST_SIZE and movement < _LEAST_MOVEMENT_MM:
        raise DorsumError(f"the sensors lie too close together for any mouth. {advice}cm or unit=m")
    if seconds <= _LEAST_SECONDS:
        return
    if movement > _MOST_MOVEMENT_MM and any(f"{point}_y" in lengths for point in POINTS):
        raise DorsumError(f"the sensors move too far for millimetres. {advice}um")
    if size is None and not is_stated and 0 < movement < _LEAST_MOVEMENT_MM:
        furthest = max(np.nanmax(np.abs(values)) for values in lengths.values())
        if furthest < _MOUTH_CM:
            raise DorsumError(f"the sensors move too little for millimetres. {advice}cm or unit=mm")


def check_axes(motion: Motion) -> None:
    if motion.duration <= _LEAST_SECONDS:
        return
    means = {name: float(values.mean()) for name, values in motion.channels.items()}
    centred = all(abs(mean) < 0.5 * motion[name].std() + 1e-3 for name, mean in means.items())
    for first, second in _ORDER:
        if {first, second} <= means.keys() and means[first] < means[second] and not centred:
            way = "below" if first.endswith("y") else "behind"
            raise DorsumError(
                f"{first[:-2]} lies {way} {second[:-2]}, so the sensors' names or the axes are"
                " wrong. Give the right ones with `sensors`, such as forward=-x,up=z"
            )


def _spread(values: Floats) -> float:
    """Return a standard deviation that a few wild values do not set."""
    known = values[np.isfinite(values)]
    return float(known.clip(*np.percentile(known, (1, 99))).std())


def _size(channels: Mapping[str, Floats]) -> float | None:
    """Return how far apart the sensors lie, as a share of the same points in our mouth."""
    points = [point for point in POINTS if {f"{point}_x", f"{point}_y"} <= channels.keys()]
    if len(points) < 2:
        return None
    theirs = {name: float(np.nanmedian(values)) for name, values in channels.items()}

    def distances(posture: Mapping[str, float]) -> float:
        places = (complex(posture[f"{point}_x"], posture[f"{point}_y"]) for point in points)
        return sum(abs(one - other) for one, other in combinations(places, 2))

    return distances(theirs) / distances(NEUTRAL)
