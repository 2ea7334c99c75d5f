"""Measured movement: articulograph files and motion CSVs, read as motions."""

import math
from collections.abc import Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import NamedTuple

import numpy as np

from dorsum.core.anatomy import NEUTRAL
from dorsum.core.arrays import Floats
from dorsum.core.errors import DorsumError
from dorsum.core.motion import CHANNELS, FRAME_RATE, MOST_SECONDS, Motion
from dorsum.files.spreadsheet import read_numbers
from dorsum.measured import cleaning, plausibility
from dorsum.measured.maps import SensorMap
from dorsum.measured.readers import Sweep, read_sweep

_HIGHEST_RATE = 500
_MOST_FRAMES = 10_000_000
# A value beyond this is a device's mark for a lost sensor.
_FURTHEST_MM = 10_000
# Dorsum's own motions average within this of the neutral posture. A speaker's origin lies
# elsewhere.
_OUR_MOUTH_MM = 12


class _Clock(NamedTuple):
    """A file's `times`, `even` times about as close, and a `rate` that keeps one in `factor`."""

    times: Floats
    even: Floats
    factor: int
    rate: float


def read_sensors(path: Path, sensors: str | PathLike[str] | SensorMap | None = None) -> Motion:
    """Return a take's channels in mm and in our axes, at 100 Hz or its own rate."""
    given = SensorMap.of(sensors, path)
    sweep = read_sweep(path, given)
    used = given.over(sweep.stated)
    try:
        with np.errstate(all="ignore"):
            motion = _motion(sweep, used, given)
        plausibility.check_axes(motion)
    except DorsumError as error:
        raise DorsumError(f"{path}: {error}") from error
    return motion


def _motion(sweep: Sweep, used: SensorMap, given: SensorMap) -> Motion:
    live = {
        name for name, points in sweep.sensors.items() if np.isfinite(points).all(axis=1).sum() > 1
    }
    if not used.sensors and not sweep.others:
        raise DorsumError(
            "the file does not say which sensor is which. Name them with `sensors`, such as"
            ' `sensors="1=tongue_tip,4=jaw"`. It has:'
            f" {', '.join(n for n in sweep.sensors if n in live)}"
        )
    if lacking := [name for name in given.sensors if name not in sweep.sensors]:
        raise DorsumError(f"has no sensor {lacking[0]}, only: {', '.join(sweep.sensors)}")
    placed = _placed(sweep, used)
    columns = {
        f"{role}_{axis}": values
        for name, role in used.sensors.items()
        if name in live
        for axis, values in zip("xyz", placed[name].T, strict=False)
    }
    for name, values in sweep.others.items():
        if np.isfinite(values).sum() > 1:
            columns[name] = values if name == "velum" else values * (used.unit or 1)
    notes = [
        f"{role} was never recorded"
        for n, role in used.sensors.items()
        if n in sweep.sensors.keys() - live
    ]
    columns = {name: values for name, values in columns.items() if np.isfinite(values).any()}
    if not columns:
        raise DorsumError("the named sensors hold no values")

    clock = _clock(sweep, used, len(next(iter(columns.values()))))
    is_stated = bool(given.unit) or not sweep.unit_is_assumed
    plausibility.check_unit(columns, float(np.ptp(clock.times)), is_stated=is_stated)
    channels, gaps = {}, []
    for name, values in columns.items():
        near = np.where(abs(values) < _FURTHEST_MM, values, np.nan)
        if np.isfinite(near).sum() < 2:
            raise DorsumError(f"{name} lies too far off. Give the right unit with `sensors`")
        whole, lost = cleaning.bridge(clock.times, near, clock.even)
        slow = cleaning.decimate(whole, clock.factor)
        channels[name] = cleaning.low_pass(slow, used.low_pass or 0, clock.rate)
        gaps += [(name, start, end) for start, end in lost]
        if lost and not name.endswith(("_y", "_z")):
            seconds = sum(end - start for start, end in lost)
            notes.append(
                f"{name.removesuffix('_x')} is lost for {seconds:.2f} s, first at {lost[0][0]:.2f}"
                f" s"
            )
    return Motion(
        channels,
        rate=clock.rate,
        phones=sweep.script.phones,
        words=sweep.script.words,
        notes=tuple(notes),
        measured=not _in_our_mouth(channels),
        gaps=tuple(gaps),
        palate=_palate(used),
        recording=sweep.recording,
    )


def _clock(sweep: Sweep, used: SensorMap, frames: int) -> _Clock:
    if sweep.times is None and not used.rate:
        raise DorsumError("has no time column. Add its frames a second to `sensors`: rate=200")
    times = np.arange(frames) / (used.rate or 1) if sweep.times is None else sweep.times
    times = times + (used.delay or 0)
    steps = np.diff(times)
    if not (
        np.all(steps >= 0) and 1e-5 < np.median(steps) <= 0.2 and 0 < times[-1] <= MOST_SECONDS
    ):
        raise DorsumError(
            "its times must rise in seconds, five frames a second or more, for up to a day."
            " Call a column of milliseconds 'time (ms)'"
        )
    usual = np.quantile(steps, 0.5, method="higher")
    rate = 1 / float(steps[steps < 1.5 * usual].mean())
    rate = round(rate) if abs(rate - round(rate)) < 1e-3 * rate else rate
    factor = math.ceil(rate / _HIGHEST_RATE)
    rate = max(rate, FRAME_RATE)
    steps_in_all = max(round(times[-1] * rate), factor)
    # The second limit is for a few fast frames whose clock starts late.
    if steps_in_all / factor > _MOST_FRAMES or steps_in_all > _MOST_FRAMES + 2 * frames:
        raise DorsumError(f"longer than the limit of {_MOST_FRAMES:,} frames")
    return _Clock(times, np.arange(steps_in_all + 1) / rate, factor, rate / factor)


def _placed(sweep: Sweep, used: SensorMap) -> dict[str, Floats]:
    """Return every sensor in millimetres and in our axes, with the head held still."""
    if not used.sensors:
        return {}
    if not used.unit or not (used.bite_plane or (used.forward and used.up)):
        raise DorsumError(
            "the file does not give its unit and its axes. Add them to `sensors`, such as"
            " unit=mm,forward=x,up=z, or name a bite_plane in a sensor map"
        )
    sensors = _in_3d(sweep, used)
    fixed = used.bite_plane or used.posture
    still = _still(fixed, used) if fixed else None
    if used.reference:
        _require(sensors, used.reference, "reference")
        posture = np.array([still[name] for name in used.reference]) if still else None
        sensors = cleaning.hold_head(sensors, used.reference, posture)
    if still and used.bite_plane:
        _require(still, used.bite_sensors, "bite_sensors")
        origin, left, right = (still[name] for name in used.bite_sensors[:3])
        axes = cleaning.bite_axes(origin, left, right)
    else:
        origin, axes = np.zeros(3), used.axes()
    return {
        name: ((p - origin) @ axes)[:, : sweep.sensors[name].shape[1]]
        for name, p in sensors.items()
    }


def _in_3d(sweep: Sweep, used: SensorMap) -> dict[str, Floats]:
    return {
        name: np.pad(points * (used.unit or 1), ((0, 0), (0, 3 - points.shape[1])))
        for name, points in sweep.sensors.items()
    }


def _still(path: Path, used: SensorMap) -> dict[str, Floats]:
    """Return where each sensor lies in a sweep of a speaker who keeps still."""
    sensors = _in_3d(read_sweep(path, used), used)
    if used.reference:
        _require(sensors, used.reference, "reference")
        sensors = cleaning.hold_head(sensors, used.reference, None)
    seen = {name: points[np.isfinite(points).all(axis=1)] for name, points in sensors.items()}
    return {name: np.median(points, axis=0) for name, points in seen.items() if len(points)}


def _require(sensors: Mapping[str, Floats], names: tuple[str, ...], key: str) -> None:
    if len(set(names)) < 3 or not set(names) <= sensors.keys():
        raise DorsumError(f"the map's {key} must name three sensors of: {', '.join(sensors)}")


def _palate(used: SensorMap) -> Floats | None:
    """Return a palate from a sweep in which the tongue tip traces it, or from a list of points."""
    if used.palate is None:
        return None
    if used.palate.suffix.lower() != ".dat":
        sweep = read_sweep(used.palate, used)
        placed = _placed(sweep, used.over(sweep.stated))
        tips = [
            name for name, role in used.sensors.items() if role == "tongue_tip" and name in placed
        ]
        if not tips or np.isfinite(placed[tips[0]]).all(axis=1).sum() < 2:
            raise DorsumError("a palate is traced with the tongue_tip sensor, which is missing")
        return cleaning.palate_from(placed[tips[0]])
    sheet = read_numbers(used.palate)
    points = Sweep(
        None, {"": np.column_stack([sheet.numbers(key) for key in sheet.columns])[:, :3]}
    )
    return cleaning.palate_from(_placed(points, replace(used, reference=()))[""])


def _in_our_mouth(channels: Mapping[str, Floats]) -> bool:
    """Say whether these are the channels of a motion that Dorsum made."""
    return channels.keys() == set(CHANNELS) and all(
        abs(channels[name].mean() - NEUTRAL[name]) < _OUR_MOUTH_MM for name in CHANNELS
    )
