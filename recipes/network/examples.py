"""Draw short, augmented training examples from labelled speech."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from scipy import fft
from torch.utils.data import Dataset

from dorsum.core import ipa
from dorsum.core.anatomy import REST
from dorsum.core.arrays import Floats, runs
from dorsum.core.phone import SILENCE
from dorsum.inversion.features import HOP, mel_power, steady_levels
from dorsum.inversion.model import Description
from dorsum.training.augmentation import Surroundings, hide_bands
from dorsum.training.sounds import FORMANTS, sung

_FRAMES = 200
# Heard only by the level control and the room, so that an example starts in mid-flow.
_LEAD_IN_FRAMES = 40
_NON_SPEECH_SHARE, _SUNG_SHARE = 0.12, 0.025


class Labelled(NamedTuple):
    """Sound, with each frame's channels and the probability of each phone in it."""

    sound: Floats
    channels: Floats
    phones: Floats


@dataclass
class Examples(Dataset[Labelled]):
    """Example `i` is always the same one, so an interrupted run resumes where it was."""

    clips: Sequence[Labelled]
    surroundings: Surroundings
    description: Description
    seed: int = 0

    def __post_init__(self) -> None:
        self._ends = np.cumsum([len(clip.channels) for clip in self.clips])
        self._vowels = np.array([ipa.has(phone, "vowel") for phone in self.description.phones])
        some = self.clips[:: len(self.clips) // 300 + 1]
        channels, phones = (np.concatenate(part) for part in [*zip(*some, strict=True)][1:])
        # A held vowel reaches its target, so its posture is that of the surest frames.
        sureness = phones.astype(np.float32).T ** 8 + 1e-9
        self._postures = sureness @ channels / sureness.sum(axis=1, keepdims=True)

    def __getitem__(self, index: int) -> Labelled:
        """Return an example whose sound is log-mel frames."""
        rng = np.random.default_rng([self.seed, index])
        shares = _NON_SPEECH_SHARE, _SUNG_SHARE, 1 - _NON_SPEECH_SHARE - _SUNG_SHARE
        example = (self._non_speech, self._sung, self._speech)[rng.choice(3, p=shares)](rng)
        mel = steady_levels(example.sound, live=bool(self.description.design.get("live")))
        hide_bands(mel, rng)
        kept = slice(_LEAD_IN_FRAMES, _LEAD_IN_FRAMES + _FRAMES)
        return Labelled(*(part[kept].astype(np.float32) for part in (mel, *example[1:])))

    def _speech(self, rng: Generator) -> Labelled:
        clip = self.clips[np.searchsorted(self._ends, rng.integers(self._ends[-1]), side="right")]
        frames = _LEAD_IN_FRAMES + _FRAMES
        # Playing faster raises pitch and formants together, as a smaller speaker would.
        speed = rng.uniform(1.1, 1.4) if rng.random() < 0.08 else np.exp(rng.normal(0, 0.07))
        taken = fft.next_fast_len(round(frames * speed))
        first = rng.integers(-taken // 2, max(len(clip.channels) - taken // 2, 1))
        sound = clip.sound.take(first * HOP + np.arange(taken * HOP), mode="wrap")
        power = mel_power(self.surroundings.record(sound, frames * HOP, rng))[:frames]

        source = np.rint(first + np.arange(frames) * taken / frames).astype(int)
        labels = (part.take(source, axis=0, mode="wrap") for part in clip[1:])
        example = Labelled(power, *labels)
        return self._drawl(example, rng) if rng.random() < 0.15 else example

    def _drawl(self, example: Labelled, rng: Generator) -> Labelled:
        """Hold vowels for longer than read speech ever does, as actors and singers will."""
        vowel = self._vowels[example.phones.argmax(axis=1)]
        starts, ends = runs(vowel)
        holds = np.repeat(1 + rng.exponential(1, len(starts)) ** 2 * vowel[starts], ends - starts)
        source = np.searchsorted(np.cumsum(holds), np.arange(len(vowel)) + 0.5)
        if vowel.any() and rng.random() < 0.15:  # the longest vowel goes on to the end
            longest = np.argmax((ends - starts) * vowel[starts])
            middle, steps = (starts[longest] + ends[longest]) // 2, np.arange(len(vowel))
            wavering = middle - np.abs(steps // rng.integers(2, 6) % 4 - 2) * (middle > 1)
            source = steps + max(middle - rng.integers(len(vowel) // 2), 0)
            source = np.where(source < middle, source, wavering)
        return Labelled(*(part[source] for part in example))

    def _sung(self, rng: Generator) -> Labelled:
        frames, vowel = _LEAD_IN_FRAMES + _FRAMES, str(rng.choice([*FORMANTS]))
        sound = self.surroundings.record(sung(vowel, frames * HOP, rng), frames * HOP, rng)
        named = np.equal(self.description.phones, vowel)
        labels = (np.tile(own, (frames, 1)) for own in (self._postures[named], named))
        return Labelled(mel_power(sound)[:frames], *labels)

    def _non_speech(self, rng: Generator) -> Labelled:
        frames = _LEAD_IN_FRAMES + _FRAMES
        sound = self.surroundings.background(frames * HOP, rng) * 10 ** rng.uniform(-5, -1)
        power = mel_power(self.surroundings.record(sound, frames * HOP, rng))[:frames]
        rest = [REST[name] for name in self.description.channels]
        silence = [phone == SILENCE for phone in self.description.phones]
        return Labelled(power, np.tile(rest, (frames, 1)), np.tile(silence, (frames, 1)))
