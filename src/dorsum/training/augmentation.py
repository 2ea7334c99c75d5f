"""Make clean speech sound as it does in use: other voices, rooms, microphones and noise."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator
from scipy import fft

from dorsum.core.arrays import Floats
from dorsum.files.audio import SAMPLE_RATE
from dorsum.training import sounds

_DIRECT_SAMPLES = 40


@dataclass(frozen=True)
class Surroundings:
    """Recordings with no speech in them, and the impulse responses of rooms."""

    sounds: Sequence[Floats]
    rooms: Sequence[Floats]

    def record(self, speech: Floats, length: int, rng: Generator) -> Floats:
        """Return `speech` played faster or slower to last `length` samples, somewhere."""
        room = self._room(rng) if rng.random() < 0.45 else None
        sound = _filter(speech, length, room, rng)
        if rng.random() < 0.55:
            loudness = max(float(sound.std()), 1e-3)
            sound += self.background(length, rng) * loudness * _gain(rng.uniform(-40, -4))
        if rng.random() < 0.05:
            limit = np.abs(sound).max() * rng.uniform(0.15, 0.7)
            sound = sound.clip(-limit, limit)
        return _band_limit(sound, rng) if rng.random() < 0.2 else sound

    def _room(self, rng: Generator) -> Floats:
        """Return a room's response from its direct sound on, resized, from nearer or further."""
        response = _pick(self.rooms, rng)
        response = response[np.abs(response).argmax() :]  # the direct sound stays in time
        if rng.random() < 0.5:
            steps = np.arange(0, len(response) - 1, rng.uniform(0.7, 1.4))
            response = np.interp(steps, np.arange(len(response)), response)
            response[_DIRECT_SAMPLES:] *= _gain(rng.uniform(-6, 6))
        return np.asarray(response / np.linalg.norm(response), np.float32)

    def background(self, length: int, rng: Generator) -> Floats:
        """Return noise or music, with a standard deviation of 1."""
        kind = rng.random()
        if kind < 0.45:
            whole = _pick(self.sounds, rng)
            taken = fft.next_fast_len(int(length * rng.uniform(0.6, 1.6)))
            sound = whole.take(rng.integers(len(whole)) + np.arange(taken), mode="wrap")
            sound = sound[:: rng.choice([1, 1, -1])]
        else:
            sound = sounds.made_up(length, rng)
        sound = _filter(sound, length, None, rng)
        return np.asarray(sound / (sound.std() + 1e-9))


def hide_bands(mel: Floats, rng: Generator) -> None:
    """Now and then blank out a few neighbouring bands, in place."""
    if rng.random() < 0.5:
        band = rng.integers(mel.shape[1])
        mel[:, band : band + rng.integers(8)] = mel.mean()


def _pick(recordings: Sequence[Floats], rng: Generator) -> Floats:
    return recordings[int(rng.integers(len(recordings)))]


def _gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def _filter(sound: Floats, length: int, room: Floats | None, rng: Generator) -> Floats:
    """Resample to `length`, add a room and colour the result, all in one spectrum."""
    spectrum = np.zeros(length // 2 + 1, np.complex64)
    own = fft.rfft(sound.astype(np.float32))[: len(spectrum)]
    spectrum[: len(own)] = own
    if room is not None:
        spectrum *= fft.rfft(room, length)
    decibels = rng.normal(0, 3, 7) + np.linspace(-1, 1, 7) * rng.normal(0, 5)
    pitch = np.sqrt(np.linspace(0, 36, len(spectrum)))
    spectrum *= np.interp(pitch, np.arange(7), 10 ** (decibels / 20))
    return np.asarray(fft.irfft(spectrum, length))


def _band_limit(sound: Floats, rng: Generator) -> Floats:
    low, high = (300, 3400) if rng.random() < 0.4 else rng.uniform((20, 3500), (250, 7500))
    hertz = fft.rfftfreq(len(sound), 1 / SAMPLE_RATE)
    passed = np.interp(hertz, [low / 2, low, high, high + 300], [0, 1, 1, 0]).astype(np.float32)
    return np.asarray(fft.irfft(fft.rfft(sound) * passed, len(sound)))
