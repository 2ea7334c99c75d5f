"""Draw short training examples: some speech, in some voice, somewhere."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from torch.utils.data import Dataset

from dorsum.core.anatomy import REST
from dorsum.core.arrays import Floats
from dorsum.core.motion import CHANNELS
from dorsum.core.phone import SILENCE
from dorsum.inversion.features import HOP, mel_filters, mel_power, steady_levels
from dorsum.training.crops import hide_bands
from recipes.network.curriculum import PHASES
from recipes.network.excerpts import (
    Excerpt,
    Excerpts,
    amid_silence,
    at_rest_in_pauses,
    hummed,
    made_up,
)
from recipes.network.inventory import PHONES, having
from recipes.network.surroundings import Surroundings
from recipes.network.voices import Voice, draw_voice, spectra

FRAMES = 200
# Heard only by the level control and the room, so that an example starts in mid-flow.
_LEAD_IN_FRAMES = 30
_ALL_FRAMES = _LEAD_IN_FRAMES + FRAMES
_DRAWLED_SHARE = 0.15
_VOICED = having("voiced") * (1 - 0.5 * having("fricative"))


class Example(NamedTuple):
    """Each is frames by values. Effort is NaN where it is unknown."""

    mel: Floats
    channels: Floats
    phones: Floats
    effort: Floats


@dataclass
class Examples(Dataset[tuple[Example, int]]):
    """Example `i` is always the same one, so an interrupted run resumes where it was.

    Attributes:
        postures: The channels of each of `PHONES` when it is held.
        phase_starts: The number of the first example in each of `PHASES`.
    """

    excerpts: Excerpts
    surroundings: Surroundings
    postures: Floats
    phase_starts: Sequence[int]

    def __getitem__(self, index: int) -> tuple[Example, int]:
        """Return an example, and the number of its phase."""
        rng = np.random.default_rng(index)
        phase = bisect_right(self.phase_starts, index) - 1
        shares = PHASES[phase].kinds
        kind = rng.choice([*shares], p=[*shares.values()])
        example = self._no_speech(rng) if kind == "no speech" else self._speech(kind, rng)
        power = example.mel if kind == "plain" else self.surroundings.recorded(example.mel, rng)
        mel = steady_levels(power, live=index % PHASES[phase].live_stride == 0)
        if kind != "plain":
            hide_bands(mel, rng)
        return Example(*(part[_LEAD_IN_FRAMES:] for part in example._replace(mel=mel))), phase

    def _speech(self, kind: str, rng: Generator) -> Example:
        """Return an example whose `mel` is still power."""
        excerpt, voice = self._excerpt(kind, rng)
        speech, dwell = excerpt.speech, excerpt.dwell / voice.speed
        frames = np.arange(len(dwell))
        places = np.interp(np.arange(_ALL_FRAMES), np.cumsum(dwell) - dwell, frames)
        nearest = np.rint(places).astype(int)
        channels, phones = speech.channels[nearest], speech.phones[nearest]
        if kind not in ("running", "filmed", "plain"):
            channels = at_rest_in_pauses(channels, phones)
        # A held sound is never quite still, so its frames are taken from about their places.
        places += rng.uniform(-0.6, 0.6, len(places)) * (dwell[nearest] > 3)
        sound = speech.sound if kind == "plain" else self.surroundings.played(speech.sound, rng)
        heard = spectra(
            sound, places.clip(0, frames[-1]), phones @ _VOICED, speech.hertz, voice, rng
        )
        effort = speech.effort[nearest] + heard.effort
        return Example(heard.power @ mel_filters(), channels, phones, effort[:, None])

    def _excerpt(self, kind: str, rng: Generator) -> tuple[Excerpt, Voice]:
        if kind == "made up":
            return self._alone(made_up(self.postures, rng), rng), Voice()
        if kind == "murmur":
            return self._alone(hummed(self.postures, rng), rng), Voice()
        if kind == "plain":
            phone = self.excerpts.draw(rng, "running")
            return self.excerpts.running(phone, _ALL_FRAMES + 2, 0, rng), Voice()
        phone = self.excerpts.draw(rng, kind)
        voice = draw_voice(self.excerpts.hertz(phone), rng)
        if kind == "held":
            return self._alone(self.excerpts.sustained(phone, self.postures, rng), rng), voice
        if kind == "alone":
            return self._alone(self.excerpts.word(phone, rng), rng), voice._replace(speed=1)
        drawl = rng.uniform(1, 4) if voice.sung else float(rng.random() < _DRAWLED_SHARE)
        frames = int(_ALL_FRAMES * voice.speed) + 2
        return self.excerpts.running(phone, frames, drawl, rng), voice

    def _alone(self, excerpt: Excerpt, rng: Generator) -> Excerpt:
        """Place an excerpt anywhere, or at the very start, or as if it had begun before that."""
        spare = max(FRAMES - int(excerpt.dwell.sum()), 10)
        before = rng.choice([1, _LEAD_IN_FRAMES, *(_LEAD_IN_FRAMES + rng.integers(spare, size=4))])
        return amid_silence(excerpt, before, after=100)

    def _no_speech(self, rng: Generator) -> Example:
        sound = self.surroundings.background(_ALL_FRAMES * HOP, rng) * 10 ** rng.uniform(-5, -1)
        power = mel_power(self.surroundings.played(sound, rng))[:_ALL_FRAMES]
        labels = ([REST[name] for name in CHANNELS], np.equal(PHONES, SILENCE), [np.nan])
        return Example(power, *(np.tile(np.float32(row), (_ALL_FRAMES, 1)) for row in labels))
