"""Make clean speech sound as it does in use: in rooms, through microphones and amid noise."""

from pathlib import Path

import numpy as np
from numpy.random import Generator
from scipy import fft, signal

from dorsum.core.arrays import Floats
from dorsum.files.audio import SAMPLE_RATE, Recording
from dorsum.inversion.features import BANDS, HOP, band_hertz, mel_power
from recipes.network import noises

_ROOM_SHARE, _CLIPPED_SHARE, _NOISY_SHARE, _BAND_LIMITED_SHARE = 0.35, 0.05, 0.6, 0.25
_RECORDED_NOISE_SHARE = 0.45
_DIRECT_SAMPLES = 40
# Little of a room's response is left after a second, and a longer one is slow to apply.
_LONGEST_ROOM_SAMPLES = SAMPLE_RATE
# Noise for mixing is made once, and then recoloured. This is over an hour of it.
_STOCK_PIECES, _STOCK_FRAMES = 1500, 300
_BAND_HERTZ = band_hertz()


class Surroundings:
    """The noises, the music and the rooms' impulse responses in a folder."""

    def __init__(self, folder: Path, stock_pieces: int = _STOCK_PIECES) -> None:
        def read(pattern: str) -> list[Floats]:
            return [Recording.of(path).samples() for path in sorted(folder.glob(pattern))]

        # There are few pieces of music, so each counts twice.
        self._recorded = read("noise/*.opus") + 2 * read("music/*.opus")
        self._rooms = read("rooms/*.flac")
        rng = np.random.default_rng(0)
        pieces = (self.background(_STOCK_FRAMES * HOP, rng) for _ in range(stock_pieces))
        self._stock = [mel_power(piece) for piece in pieces]

    def background(self, length: int, rng: Generator) -> Floats:
        """Return noise or music, with a standard deviation of 1."""
        if rng.random() < _RECORDED_NOISE_SHARE:
            whole = self._recorded[rng.integers(len(self._recorded))]
            taken = fft.next_fast_len(int(length * rng.uniform(0.6, 1.6)), real=True)
            sound = whole.take(rng.integers(len(whole)) + np.arange(taken), mode="wrap")
            sound = signal.resample(sound[:: rng.choice([1, 1, -1])], length)
        else:
            sound = noises.made_up(length, rng)
        return (sound / (sound.std() + 1e-9)).astype(np.float32)

    def played(self, sound: Floats, rng: Generator) -> Floats:
        """Return samples as they reach a microphone: perhaps with echoes, perhaps too loud."""
        if rng.random() < _ROOM_SHARE:
            sound = signal.fftconvolve(sound, self._room(rng))[: len(sound)]
        if rng.random() < _CLIPPED_SHARE:
            limit = np.abs(sound).max() * rng.uniform(0.15, 0.7)
            sound = sound.clip(-limit, limit)
        return sound

    def recorded(self, power: Floats, rng: Generator) -> Floats:
        """Return frames of mel power as a microphone colours them, with whatever else it hears."""
        power = power * _colour(rng)
        if rng.random() < _NOISY_SHARE:
            piece = self._stock[rng.integers(len(self._stock))]
            noise = piece[rng.integers(len(piece) - len(power)) :][: len(power)] * _colour(rng)
            loudness = max(float(power.mean()), 1e-6) / (noise.mean() + 1e-12)
            power = power + noise * np.float32(loudness * power_gain(rng.uniform(-45, -7)))
        if rng.random() < _BAND_LIMITED_SHARE:
            low, high = (300, 3400) if rng.random() < 0.35 else rng.uniform((20, 3500), (250, 7500))
            corners = [low / 2, low, high, high + rng.uniform(200, 1500)]
            power = power * power_gain(np.interp(_BAND_HERTZ, corners, [-40, 0, 0, -60]))
        return power

    def _room(self, rng: Generator) -> Floats:
        """Return a room's response from its direct sound on, resized, from nearer or further."""
        response = self._rooms[rng.integers(len(self._rooms))]
        # The direct sound stays in time.
        response = response[np.abs(response).argmax() :][:_LONGEST_ROOM_SAMPLES]
        if rng.random() < 0.5:
            steps = np.arange(0, len(response) - 1, rng.uniform(0.7, 1.4))
            response = np.interp(steps, np.arange(len(response)), response)
            response[_DIRECT_SAMPLES:] *= power_gain(rng.uniform(-9, 5)) ** 0.5
        return (response / np.linalg.norm(response)).astype(np.float32)


def power_gain(decibels: Floats | float) -> Floats:
    return 10 ** (np.asarray(decibels, np.float32) / 10)


def _colour(rng: Generator) -> Floats:
    """Return a gain for each band: a tilt, and a few broad bumps."""
    decibels = rng.normal(0, 3, 7) + np.linspace(-1, 1, 7) * rng.normal(0, 4)
    return power_gain(np.interp(np.linspace(0, 6, BANDS), np.arange(7), decibels))
