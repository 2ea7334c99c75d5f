"""Sounds that are not speech, made from nothing."""

import numpy as np
from numpy.random import Generator
from scipy import fft

from dorsum.core.arrays import Floats
from dorsum.files.audio import SAMPLE_RATE


def made_up(length: int, rng: Generator) -> Floats:
    """Return noise, hum, drips, tunes or drums, alone or together."""
    makers = rng.choice(5, rng.choice([1, 1, 2]), p=[0.2, 0.12, 0.08, 0.3, 0.3])
    parts = [(_noise, _hum, _drips, _notes, _drums)[maker](length, rng) for maker in makers]
    return np.asarray(sum(part / (part.std() + 1e-9) * 10 ** -rng.random() for part in parts))


def _hum(length: int, rng: Generator) -> Floats:
    """Return the steady buzz of the mains or a motor, whose harmonics have no vowel's pattern."""
    hertz = rng.choice([50, 60, 100, 120, rng.uniform(30, 250)])
    harmonics = np.arange(1, min(rng.integers(4, 160), SAMPLE_RATE / 2 / hertz))
    bumps = np.interp(harmonics, np.linspace(1, harmonics[-1], 8), rng.normal(0, 0.8, 8))
    strengths = np.exp(bumps + rng.normal(0, 0.8, len(harmonics))) * harmonics ** -rng.uniform(0, 2)
    cycle = fft.irfft(np.r_[0, strengths * np.exp(2j * np.pi * rng.random(len(harmonics)))], 2048)
    wave = cycle[(np.arange(length) * hertz / SAMPLE_RATE * 2048).astype(int) % 2048]
    return np.asarray(wave + rng.normal(0, wave.std() * 10 ** rng.uniform(-3, -0.5), length))


def _drips(length: int, rng: Generator) -> Floats:
    """Return short tones that glide, as water, birds and machines make."""
    sound, middle = np.zeros(length), rng.uniform(5.5, 8)
    for start in rng.integers(length, size=rng.integers(4, 80)):
        time = np.arange(min(int(rng.integers(300, 4000)), length - start)) / SAMPLE_RATE
        phase = np.exp(rng.normal(middle, 0.4)) * (time + rng.normal(0, 2) * time**2)
        fading = np.linspace(rng.random(), 0, len(time)) ** 2
        sound[start : start + len(time)] += np.sin(2 * np.pi * phase) * fading
    return sound


def _drums(length: int, rng: Generator) -> Floats:
    """Return a few drums or synthesised notes on a steady beat, which can pass for syllables."""
    beat, sound = int(rng.integers(1_300, 4_000)), np.zeros(length + 8_000)
    time, hertz = np.arange(8_000) / SAMPLE_RATE, fft.rfftfreq(8_000, 1 / SAMPLE_RATE)
    for _ in range(rng.integers(2, 6)):
        turns = (
            np.cumsum(rng.uniform(40, 250) * (1 + rng.choice([0, 2]) * np.exp(-30 * time)))
            / SAMPLE_RATE
        )
        hit = (np.sin(2 * np.pi * turns), turns % 1 - 0.5, rng.normal(size=len(time)))[
            rng.choice([0, 1, 2, 2])
        ]
        peak = 1 / (
            1 + (np.log((hertz + 1) / np.exp(rng.uniform(5, 9))) / rng.uniform(0.1, 1.5)) ** 2
        )
        hit = fft.irfft(fft.rfft(hit) * peak) * np.exp(-time / rng.uniform(0.01, 0.15))
        hit *= 10 ** -rng.random() / np.abs(hit).max()
        pattern = (rng.random(8) < rng.uniform(0.2, 0.9)) * rng.uniform(0.4, 1, 8)
        for count, start in enumerate(range(0, length, beat)):
            sound[start : start + len(hit)] += pattern[count % 8] * hit
    return sound[:length]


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
    harmonics = np.arange(1, rng.integers(2, 40))
    strengths = rng.random(len(harmonics)) * harmonics ** -rng.uniform(0.3, 2)
    wave = strengths @ np.sin(harmonics[:, None] * cycle)
    decay, vibrato = rng.exponential(4), rng.choice([0, 0.002, 0.02])
    longest, modulation = rng.choice([5_000, 24_000]), rng.choice([0, 0, rng.random()])
    tune = np.zeros(length)
    for _ in range(rng.integers(1, 4)):
        start = 0
        while start < length:
            time = np.arange(min(int(rng.integers(1_500, longest)), length - start)) / SAMPLE_RATE
            hertz = 65 * 2 ** (rng.integers(48) / 12)
            phase = hertz * (time + vibrato * np.sin(35 * time) / 6)
            phase += modulation * np.sin(2 * np.pi * phase) * np.exp(-6 * time)  # a changing timbre
            note = wave[(phase * len(wave)).astype(int) % len(wave)] * np.exp(-decay * time)
            tune[start : start + len(time)] += note * np.minimum(time * 100, 1)
            start += len(time) + rng.choice([0, 0, 3_000])
    return tune
