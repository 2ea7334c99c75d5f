"""Turn fitted contours into a motion, and a long series of them into a corpus of sentences."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

import numpy as np

from dorsum.core.anatomy import closed_level
from dorsum.core.arrays import Floats, Points
from dorsum.core.errors import DorsumError
from dorsum.core.motion import CHANNELS, TONGUE_POINTS, Motion
from dorsum.files.spreadsheet import read_sheet
from dorsum.phonetics.script import timed_phones
from dorsum.tract import curves
from dorsum.tract.fitting.weights import Fit
from dorsum.tract.model import apex_of, gap_between

# Where laboratories glue the three sensors on the tongue.
_BEHIND_APEX_MM = 10, 30, 50
# The lips close at least a few times within this many frames of any other.
_DRIFT_FRAMES = 200


def channels_of(points: Mapping[str, Points], lines: Mapping[str, Points]) -> dict[str, Floats]:
    """Return the x and y of some flesh `points`, and the lip gap if `lines` has both lips."""
    channels = {}
    for name, point in points.items():
        channels[f"{name}_x"], channels[f"{name}_y"] = point.real, point.imag
    if {"upper_lip", "lower_lip"} <= lines.keys():
        channels["lip_gap"] = gap_between(lines["upper_lip"], lines["lower_lip"])
    return channels


def flesh_points(fit: Fit) -> dict[str, Floats]:
    """Return the channels that a fit shows, for each of its frames. NaN is not traced."""
    mean, lines = fit.model.parts["tongue"].mean, fit.contours.lines
    along = curves.lengths(mean)
    # A model's points follow the flesh better than a tracer's, which slide.
    sensors = [np.abs(along[apex_of(mean)] - mm - along).argmin() for mm in _BEHIND_APEX_MM]
    tongue = fit.aimed["tongue"][:, sensors]
    tongue = tongue + 1j * np.minimum(curves.room_below(fit.contours.roof, tongue), 0)
    points = dict(zip(TONGUE_POINTS, tongue.T, strict=True))
    points |= {
        name: _centre(lines[name]) for name in ("upper_lip", "lower_lip", "jaw") if name in lines
    }
    if "chin" in lines:  # MRI shows no teeth, and the gum poorly, but the chin clearly
        chin = _centre(lines["chin"])
        points["jaw"] = chin + np.nanmean(points.get("jaw", chin) - chin)
    channels = channels_of(points, lines)
    if "lip_gap" in channels:
        gap = channels["lip_gap"]
        channels["lip_gap"] = np.maximum(gap - _drifting_level(gap), 0)
    if "velum" in lines:
        height = lines["velum"].imag.mean(axis=1)
        lowered, raised = np.nanpercentile(height, [3, 80])
        channels["velum"] = ((raised - height) / max(raised - lowered, 1)).clip(0, 1)
    return {name: channels[name] for name in CHANNELS if name in channels}


def to_motion(fit: Fit, rate: float | None = None) -> Motion:
    """Return a fit's frames, which follow one another at `rate`, as a measured motion."""
    rate = rate or fit.contours.rate
    if not rate:
        raise DorsumError("a motion needs the frames a second. Give them with `rate`")
    names = [name.rpartition(":")[2] for name in fit.contours.frames]
    numbers = np.array(
        [int(n) for n in names] if all(map(str.isdecimal, names)) else range(len(names))
    )
    if (np.diff(numbers) <= 0).any() or np.ptp(numbers) > 10 * len(numbers):
        numbers = np.arange(len(names))
    every = np.arange(numbers[0], numbers[-1] + 1)
    channels = {}
    for name, values in flesh_points(fit).items():
        traced = ~np.isnan(values)
        channels[name] = np.interp(every, numbers[traced], values[traced])
    return Motion(channels, rate=rate, measured=True)


def sentences(motion: Motion, file: Path) -> Iterator[tuple[dict[str, str], Motion]]:
    """Cut a file's motion by an `index.tsv` beside it, with the phones of any `phones.tsv`.

    Yields each sentence with its row of a corpus's index. With no index, the motion is one.
    """
    index, listing = file.with_name("index.tsv"), file.with_name("phones.tsv")
    if not index.exists():
        yield {"id": file.stem, "speaker": "", "split": "train", "text": ""}, motion
        return
    labels = defaultdict(list)
    if listing.exists():
        sheet = read_sheet(listing, ("id", "phone", "start", "end"))
        times = (sheet.numbers(key).tolist() for key in ("start", "end"))
        for name, *phone in zip(sheet.columns["id"], sheet.columns["phone"], *times, strict=True):
            labels[name].append(phone)
    sheet = read_sheet(index, ("id", "speaker", "first_frame", "end_frame"))
    spans = zip(
        *(sheet.numbers(key).astype(int) for key in ("first_frame", "end_frame")), strict=True
    )
    for number, (first, end) in enumerate(spans):
        row = {"split": "train", "text": ""} | {
            key: cells[number] for key, cells in sheet.columns.items()
        }
        if row["speaker"].casefold() != file.stem.casefold():
            continue
        if not 0 <= first < end - 1 < len(motion) or Path(row["id"]).name != row["id"]:
            raise sheet.fault(
                number,
                f"must have a plain name, and frames within the {len(motion)} of {file.name}",
            )
        phones = timed_phones(map(tuple, labels[row["id"]]))
        yield row, replace(motion.frames(slice(first, end)), phones=phones)


def _drifting_level(gap: Floats) -> Floats:
    """Return what closed lips read at each frame: a tracker's bias changes from take to take."""
    middles = np.arange(0, len(gap), _DRIFT_FRAMES // 4)
    near = (gap[max(i - _DRIFT_FRAMES, 0) : i + _DRIFT_FRAMES] for i in middles)
    levels = [np.nan if np.isnan(gaps).all() else closed_level(gaps) for gaps in near]
    return np.interp(np.arange(len(gap)), middles, np.nan_to_num(levels))


def _centre(lines: Points) -> Points:
    """Return the mean of each line's middle half, which is steadier than any one point."""
    quarter = lines.shape[1] // 4
    return np.asarray(lines[:, quarter:-quarter].mean(axis=1))
