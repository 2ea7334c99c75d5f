"""A corpus made ready on disk, a take to a file, so that memory does not grow with it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from dorsum.core.arrays import Floats
from dorsum.core.errors import DorsumError
from dorsum.core.motion import FRAME_RATE
from dorsum.files.outputs import write_together
from dorsum.inversion.features import BANDS, mel_power, steady_levels
from dorsum.inversion.windows import WINDOW_FRAMES, run_windowed
from dorsum.measured.corpus import Take, length_fault

_FEATURES = ".features.npy"
# Beyond this, nobody can say which frame goes with which sound.
_WORST_MISMATCH_SECONDS = 1.0
# A sensor has shifted if its mean lies this far out, in mm and in its usual distances.
_SHIFT_MM, _SHIFT_DISTANCES, _FEWEST_TO_JUDGE = 5.0, 4.0, 5


@dataclass(frozen=True)
class Stored:
    """A take's file of frames by bands and then channels, and each channel's mean and variance."""

    take: Take
    path: Path
    frames: int
    moments: dict[str, tuple[float, float]]
    columns: tuple[str, ...]

    def read(self, span: slice, channels: Sequence[str], pretrained: bool) -> tuple[Floats, Floats]:
        """Return some frames' log-mel or other features, and `channels` with NaN if unknown."""
        table = np.array(np.load(self.path, "r")[span])
        values = np.full((len(table), len(channels)), np.nan, np.float32)
        for column, name in enumerate(channels):
            if name in self.moments:
                values[:, column] = table[:, BANDS + self.columns.index(name)]
        if not pretrained:
            return table[:, :BANDS], values
        steps = np.arange(*span.indices(self.frames)) // 2
        return np.load(self.path.with_suffix(_FEATURES), "r")[steps], values

    def add_features(self, encode: Callable[[Floats], Floats]) -> None:
        """Store what `encode` makes of the log-mel: a row for every two frames."""
        mel = self.read(slice(None), (), False)[0]
        pieces = np.split(mel, range(WINDOW_FRAMES, len(mel), WINDOW_FRAMES))
        features = np.concatenate([*map(encode, pieces)], dtype=np.float16)
        write_together({self.path.with_suffix(_FEATURES): partial(np.save, arr=features)})


def store(takes: Sequence[Take], folder: Path, note: Callable[[str], None]) -> Iterator[Stored]:
    """Write each take that has a recording of its own length, and `note` what is wrong with any."""
    for number, take in enumerate(takes):
        motion = take.read().resample(FRAME_RATE)
        for line in motion.notes:
            note(f"{take.id}: {line}")
        if not motion.recording:
            note(f"{take.id}: has no recording of its name, so it is left out")
            continue
        pieces = run_windowed(
            lambda sound: steady_levels(mel_power(sound)), motion.recording.blocks(), threads=1
        )
        mel = np.concatenate(list(pieces))
        seconds = (len(mel) - 1) / FRAME_RATE
        usable = abs(seconds - motion.duration) <= _WORST_MISMATCH_SECONDS
        if fault := length_fault(motion, seconds):
            note(f"{take.id}: {fault}" if usable else f"{take.id}: {fault}, so it is left out")
        if usable:
            frames = min(len(mel), len(motion))
            known, path = motion.known()[:frames], folder / f"{number}.npy"
            table = np.hstack([mel[:frames], known], dtype=np.float32)
            write_together({path: partial(np.save, arr=table)})
            moments = {
                name: (float(np.nanmean(values)), float(np.nanvar(values)))
                for name, values in zip(motion.channels, known.T, strict=True)
                if not np.isnan(values).all()
            }
            yield Stored(take, path, frames, moments, tuple(motion.channels))


def without_shifts(stored: Sequence[Stored], note: Callable[[str], None]) -> list[Stored]:
    """Return the takes, each without any sensor that lies far from its usual place."""
    if not stored:
        raise DorsumError("no take has both sensors and a recording of their length")
    places: dict[tuple[str, str], dict[int, Floats]] = defaultdict(dict)
    for index, ready in enumerate(stored):
        for sensor in {name[:-2] for name in ready.moments if name.endswith("_x")}:
            place = [ready.moments.get(f"{sensor}_{axis}", (0, 0))[0] for axis in "xyz"]
            places[ready.take.speaker, sensor][index] = np.array(place)
    kept = list(stored)
    for (_, sensor), means in sorted(places.items()):
        distances = np.linalg.norm([*means.values()] - np.median([*means.values()], axis=0), axis=1)
        limit = max(_SHIFT_MM, _SHIFT_DISTANCES * float(np.median(distances)))
        for index, distance in zip(means, distances, strict=True):
            if distance > limit and len(means) >= _FEWEST_TO_JUDGE:
                note(
                    f"{kept[index].take.id}: {sensor} has shifted by {distance:.0f} mm, so it is"
                    f" left out there"
                )
                others = {
                    name: moment
                    for name, moment in kept[index].moments.items()
                    if name[:-2] != sensor
                }
                kept[index] = replace(kept[index], moments=others)
    return kept
