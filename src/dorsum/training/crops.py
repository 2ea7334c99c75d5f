"""Draw training examples from measured takes, with every speaker moved to the average one."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from torch.utils.data import Dataset

from dorsum.core.arrays import Floats
from dorsum.inversion.features import BANDS, SILENT_LEVEL
from dorsum.inversion.model import Description
from dorsum.training.store import Stored

FRAMES = 200

# A crop may run past a take's ends, so that its first and last frames are drawn often enough.
_OVERHANG_FRAMES = 30
# Errors are divided by a channel's spread, so one that never moves needs a floor.
_LEAST_SPREAD = 0.05
# An output that names the speaker counts in the loss as a channel of this spread would.
_NAMING_SPREAD = 1.5


def describe(takes: Sequence[Stored]) -> tuple[Description, Floats]:
    """Return a model's description, and the mean and the spread of each of its outputs."""
    channels = tuple(dict.fromkeys(name for take in takes for name in take.moments))
    speakers = sorted({stored.take.speaker for stored in takes})
    each = np.array(
        [
            [_moments([t for t in takes if t.take.speaker == s], c) for c in channels]
            for s in speakers
        ]
    )
    average = np.nanmean(each, axis=0)
    means, spreads = np.where(np.isnan(each), average, each).transpose(2, 0, 1)
    scales = spreads / average[:, 1]
    changes = np.stack([scales, means - scales * average[:, 0]], axis=1).round(5).tolist()
    description = Description(channels, speakers=dict(zip(speakers, changes, strict=True)))
    naming = np.tile([1 / len(speakers), _NAMING_SPREAD], (description.width - len(channels), 1))
    return description, np.vstack([average, naming]).T


def _moments(takes: Sequence[Stored], channel: str) -> tuple[float, float]:
    if not (having := [take for take in takes if channel in take.moments]):
        return np.nan, np.nan
    weights = [take.frames for take in having]
    means, variances = np.array([take.moments[channel] for take in having]).T
    mean = np.average(means, weights=weights)
    return mean, max(
        np.average(variances + (means - mean) ** 2, weights=weights) ** 0.5, _LEAST_SPREAD
    )


def targets(
    take: Stored, span: slice, description: Description, pretrained: bool
) -> tuple[Floats, Floats]:
    """Return some frames' features, and what the network should answer."""
    mel, values = take.read(span, description.channels, pretrained)
    speaker = take.take.speaker
    scale, offset = description.of_speaker(speaker) if speaker in description.speakers else (1, 0)
    naming = [name == speaker for name in description.speakers][
        : description.width - values.shape[1]
    ]
    return mel, np.hstack(
        [(values - offset) / scale, np.tile(naming, (len(mel), 1))],
        dtype=np.float32,
        casting="unsafe",
    )


@dataclass
class Crops(Dataset[tuple[Floats, Floats]]):
    """Example `i` is always the same two seconds. Past a take's ends it is masked."""

    takes: Sequence[Stored]
    description: Description
    pretrained: bool
    augment: bool
    seed: int

    def __post_init__(self) -> None:
        self._ends = np.cumsum([take.frames for take in self.takes])

    def __getitem__(self, index: int) -> tuple[Floats, Floats]:
        rng = np.random.default_rng([self.seed, index])
        take = self.takes[np.searchsorted(self._ends, rng.integers(self._ends[-1]), side="right")]
        steps = np.arange(FRAMES) * (np.exp(rng.normal(0, 0.08)) if self.augment else 1)
        latest = max(take.frames - int(steps[-1]) + _OVERHANG_FRAMES, 1)
        first = rng.integers(-min(_OVERHANG_FRAMES, take.frames), latest)
        frames = first + np.rint(steps).astype(int)
        inside = frames.clip(0, take.frames - 1)
        example = targets(take, slice(inside[0], inside[-1] + 1), self.description, self.pretrained)
        mel, values = (part[inside - inside[0]] for part in example)
        values[frames != inside] = np.nan
        if self.pretrained:
            return mel, values
        mel[frames != inside] = SILENT_LEVEL
        if self.augment:
            colour = np.interp(np.linspace(0, 5, BANDS), range(6), rng.normal(0, 0.12, 6))
            mel = np.maximum(mel + colour.astype(np.float32), SILENT_LEVEL)
            hide_bands(mel, rng)
        return mel, values


def hide_bands(mel: Floats, rng: np.random.Generator) -> None:
    """Now and then blank out a few neighbouring bands, in place."""
    if rng.random() < 0.5:
        band = rng.integers(mel.shape[1])
        mel[:, band : band + rng.integers(8)] = mel.mean()
