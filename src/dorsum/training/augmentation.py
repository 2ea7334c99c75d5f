"""Make clean speech sound as it does in use: other voices, rooms, microphones and noise."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator
from scipy import fft

from dorsum.arrays import Floats
from dorsum.audio import SAMPLE_RATE

FORMANTS = {
    "i": (290, 2280, 2950), "ɪ": (410, 1980, 2600), "ɛ": (550, 1800, 2520), "æ": (680, 1720, 2450),
    "ɑ": (740, 1150, 2480), "ɔ": (590, 880, 2450), "oʊ": (460, 850, 2450), "u": (320, 880, 2300),
    "ʌ": (630, 1200, 2450), "ə": (500, 1450, 2500),
}  # fmt: skip
"""About a man's first three, in Hz."""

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
        if kind < 0.55:
            whole = _pick(self.sounds, rng)
            taken = fft.next_fast_len(int(length * rng.uniform(0.6, 1.6)))
            sound = whole.take(rng.integers(len(whole)) + np.arange(taken), mode="wrap")
        else:
            sound = _notes(length, rng) if kind < 0.8 else _noise(length, rng)
        sound = _filter(sound, length, None, rng)
        return np.asarray(sound / (sound.std() + 1e-9))


def sung(vowel: str, length: int, rng: Generator) -> Floats:
    """Return a vowel held by a made-up voice: pulses through resonances, unlike an instrument's."""
    time, size = np.arange(length) / SAMPLE_RATE, rng.uniform(0.93, 1.25)
    waver = rng.choice([0, 0.01, 0.03]) * np.sin(rng.uniform(28, 42) * time)
    notes = np.interp(time, np.linspace(0, time[-1], 4), rng.normal(0, rng.choice([0, 0.1]), 4))
    hertz = 120 * size**3 * np.exp(rng.uniform(-0.3, 0.7) + waver + notes)
    # Each pulse is shared between two samples, so that it keeps its time.
    phase = np.cumsum(hertz) / SAMPLE_RATE
    pulses = np.maximum(1 - np.abs(phase - np.rint(phase)) * SAMPLE_RATE / hertz, 0)
    pulses += rng.normal(0, 10 ** rng.uniform(-4, -1.8), length)
    s = 2j * np.pi * fft.rfftfreq(length, 1 / SAMPLE_RATE)
    response = (1 + np.abs(s) / 1000) ** -rng.uniform(0, 1.6)
    formants = np.r_[FORMANTS[vowel], 3400, 4400][: rng.integers(3, 6)]
    for formant in formants * size * np.exp(rng.normal(0, 0.035, len(formants))):
        pole = np.pi * (2j * formant - rng.uniform(50, 110) - formant / 40)
        response = response * abs(pole) ** 2 / ((s - pole) * (s - pole.conjugate()))
    sound = fft.irfft(fft.rfft(pulses - pulses.mean()) * response, length)
    return np.asarray(0.1 * sound / sound.std(), np.float32)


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


def _noise(length: int, rng: Generator) -> Floats:
    """Return noise from white to brown, steady or in knocks."""
    spectrum = fft.rfft(rng.standard_normal(length, np.float32))
    noise = fft.irfft(spectrum * np.arange(20, len(spectrum) + 20) ** -rng.random(), length)
    if rng.random() < 0.35:
        since = (np.arange(length) + rng.integers(length)) % rng.integers(2_000, 20_000)
        noise *= np.exp(-since / rng.uniform(50, 2_500)) + 0.01
    return np.asarray(noise)


def _notes(length: int, rng: Generator) -> Floats:
    """Return a tune or chords on a made-up instrument, plucked or held."""
    cycle = np.linspace(0, 2 * np.pi, 512, endpoint=False)
    harmonics = np.arange(1, rng.integers(2, 20))
    strengths = rng.random(len(harmonics)) * harmonics ** -rng.uniform(0.3, 2)
    wave = strengths @ np.sin(harmonics[:, None] * cycle)
    decay, vibrato = rng.exponential(4), rng.choice([0, 0.002])
    tune = np.zeros(length)
    for _ in range(rng.integers(1, 4)):
        start = 0
        while start < length:
            time = np.arange(min(int(rng.integers(1_500, 24_000)), length - start)) / SAMPLE_RATE
            hertz = 65 * 2 ** (rng.integers(48) / 12)
            phase = hertz * (time + vibrato * np.sin(35 * time) / 6)
            note = wave[(phase * len(wave)).astype(int) % len(wave)] * np.exp(-decay * time)
            tune[start : start + len(time)] += note * np.minimum(time * 100, 1)
            start += len(time) + rng.choice([0, 0, 3_000])
    return tune
