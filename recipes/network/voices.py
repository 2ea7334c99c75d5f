"""Give speech another voice: a child's or a cartoon's, a shout, a whisper or a song.

A spectrum is taken apart into its envelope, which the mouth shapes, and its fine structure, which
the larynx makes. Each is changed alone. The networks hear only spectra, so no sound is rebuilt.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.random import Generator
from scipy import fft, signal

from dorsum.core.arrays import Floats
from dorsum.files.audio import SAMPLE_RATE
from dorsum.inversion.features import HOP, WINDOW
from recipes.network.surroundings import power_gain

_HERTZ = fft.rfftfreq(WINDOW, 1 / SAMPLE_RATE)
_BIN_HERTZ = _HERTZ[1]

OCTAVES_PER_EFFORT = 0.45
"""Effort is 0 in calm speech, about -1 in a murmur, 1 in a raised voice and 2 in a shout."""

# Pitch and a flatter spectrum each tell about half of the effort, and seldom agree exactly.
_PITCH_SHARE = 0.55
# For a unit of effort: the vocal folds snap shut harder, which strengthens the upper harmonics,
# and the jaw drops, which raises the first formant.
_TILT_DB = np.interp(_HERTZ, [0, 250, 700, 2000, 4000, 8000], [-3, -2, 3, 6.5, 6, 2])
_FIRST_FORMANT_RISE = 0.06 * np.exp(-(((_HERTZ - 600) / 700) ** 2))
# A whisper's vowels are faint beside its consonants, and have little below the first formant.
_WHISPER_DB = np.interp(_HERTZ, [0, 200, 500, 1000, 2000, 4000], [-42, -38, -25, -14, -7, -4])
_LOWEST_NOTE, _HIGHEST_NOTE, _NOTES = 70, 900, 600
# Past this, the longer window that raises the pitch would blur one phone into the next.
_MOST_PITCH_FACTOR = 2.4


class Voice(NamedTuple):
    """How a voice differs from the recorded one. The first three are factors."""

    formants: float = 1.0
    pitch: float = 1.0
    speed: float = 1.0
    tilt: float = 0.0  # in units of effort
    effort: float = 0.0
    whispered: bool = False
    sung: bool = False


def draw_voice(pitch_hertz: float, rng: Generator) -> Voice:
    """Return a voice for a speaker whose own lies about a pitch."""
    size, speed = np.exp(rng.normal(0, (0.07, 0.09)))
    shares = {
        "own": 0.52, "effort": 0.22, "child": 0.07, "cartoon": 0.035, "giant": 0.015,
        "transposed": 0.04, "whisper": 0.04, "song": 0.06,
    }  # fmt: skip
    match rng.choice([*shares], p=[*shares.values()]):
        case "effort":
            by_pitch, by_tilt = rng.uniform(-1, 2.3) + rng.normal(0, 0.35, 2)
            return _with_effort(size, speed, by_pitch, by_tilt)
        case "transposed":
            return _with_effort(size, speed, rng.uniform(-1, 1.25) / OCTAVES_PER_EFFORT, 0)
        case "child" if pitch_hertz < 235:
            smaller = rng.uniform(1.1, 1.25) * (1.12 if pitch_hertz < 160 else 1)
            pitch = min(rng.uniform(230, 340) / pitch_hertz, _MOST_PITCH_FACTOR)
            return Voice(smaller, pitch, rng.uniform(0.65, 1))
        case "cartoon":
            factor = 2 ** rng.uniform(0.4, 1.25)
            return Voice(factor, factor, rng.choice([1, factor]))
        case "giant":
            factor = 2 ** rng.uniform(-1.05, -0.25)
            return Voice(factor, factor, rng.choice([1, factor]))
        case "whisper":
            return Voice(size * 1.04, size, speed, tilt=0.5, effort=-0.5, whispered=True)
        case "song":
            return Voice(size, size, speed, tilt=rng.uniform(-0.7, 1), sung=True)
    return Voice(size, size, speed)


def _with_effort(size: float, speed: float, by_pitch: float, by_tilt: float) -> Voice:
    pitch = min(size * 2 ** (OCTAVES_PER_EFFORT * by_pitch), _MOST_PITCH_FACTOR)
    effort = _PITCH_SHARE * by_pitch + (1 - _PITCH_SHARE) * by_tilt
    return Voice(size, pitch, speed, by_tilt, effort)


class Spectra(NamedTuple):
    """Frames by the power at each frequency, and the effort that the voice adds to each frame."""

    power: Floats
    effort: Floats


def spectra(
    sound: Floats, places: Floats, voiced: Floats, hertz: float, voice: Voice, rng: Generator
) -> Spectra:
    """Return the spectra of a `sound` in another voice, at some `places` counted in frames.

    `voiced` is how far each is a voiced sound, and `hertz` is the sound's usual pitch.
    """
    effort = np.full(len(places), voice.effort, np.float32)
    if voice.pitch == voice.formants and not voice.tilt:
        return Spectra(_transposed(sound, places, voice.pitch), effort)

    voiced = voiced.clip(0, 1)[:, None]
    recorded = _transposed(sound, places, 1)
    envelope = recorded @ _smoothing(round(hertz / 10) * 10)
    sources = np.arange(len(_HERTZ)) / voice.formants / (1 + voice.tilt * _FIRST_FORMANT_RISE)
    envelope = _read_at(envelope, sources.clip(0, len(_HERTZ) - 1.001))
    if voice.whispered:
        gain = 1 + voiced * (power_gain(_WHISPER_DB + rng.normal(0, 3)) - 1)
        return Spectra(envelope * gain * _hiss(len(places), rng), effort)

    if voice.sung:
        notes = _melody(len(places), hertz, rng)
        fine = _sung_harmonics(notes, voiced, rng)
        effort += np.log2(notes / hertz) / OCTAVES_PER_EFFORT * _PITCH_SHARE / 2
    else:
        shifted = _transposed(sound, places, voice.pitch)
        level = shifted @ _smoothing(round(hertz * voice.pitch / 10) * 10)
        fine = shifted / (level + 1e-16)
        # A lowered sound has nothing left at the top.
        empty = _HERTZ[-1] * voice.pitch * 0.95 < _HERTZ
        fine[:, empty] = _hiss(len(places), rng)[:, empty]
    gain = 1 + voiced * (power_gain(voice.tilt * _TILT_DB) - 1)
    return Spectra(envelope * fine * gain, effort)


def _transposed(sound: Floats, places: Floats, factor: float) -> Floats:
    """Return power spectra with every frequency multiplied by about a factor.

    A window that is longer by that factor has bins that are closer together. They are then read
    as if they were the usual distance apart.
    """
    length = fft.next_fast_len(round(WINDOW * factor * 0.99))
    windows = sliding_window_view(np.pad(sound, (length // 2, length)), length)
    spectrum = fft.rfft(windows[(places * HOP).astype(int)] * _window(length))[:, : len(_HERTZ)]
    power = np.zeros((len(places), len(_HERTZ)), np.float32)
    power[:, : spectrum.shape[1]] = np.square(spectrum.real) + np.square(spectrum.imag)
    return power


@cache
def _window(length: int) -> Floats:
    return (signal.get_window("hann", length) * WINDOW / length).astype(np.float32)


@cache
def _smoothing(hertz: int) -> Floats:
    """Return the matrix that averages a spectrum over one harmonic of a pitch, with soft edges."""
    distances = np.abs(_HERTZ - _HERTZ[:, None]) / max(hertz, 2 * _BIN_HERTZ)
    kernel = np.interp(distances, [0.15, 0.9], [1, 0])
    return (kernel / kernel.sum(axis=0)).astype(np.float32)


def _read_at(power: Floats, bins: Floats) -> Floats:
    below = bins.astype(int)
    share = (bins - below).astype(np.float32)
    return power[:, below] * (1 - share) + power[:, below + 1] * share


def _hiss(frames: int, rng: Generator) -> Floats:
    """Return the spectra of white noise, with a mean of 1."""
    stock = _hiss_stock()
    return stock[rng.integers(len(stock) - frames) :][:frames]


@cache
def _hiss_stock() -> Floats:
    frames = 5000
    noise = np.random.default_rng(0).standard_normal(frames * HOP, np.float32)
    power = _transposed(noise, np.arange(frames), 1)
    return power / power.mean()


def _melody(frames: int, hertz: float, rng: Generator) -> Floats:
    """Return each frame's pitch: held notes that glide into each other, often with vibrato."""
    key = hertz * 2 ** rng.uniform(-0.2, 1.4)
    semitones = np.repeat(rng.integers(-4, 5, 20), rng.integers(20, 90, 20))[: frames + 6]
    semitones = np.convolve(semitones, np.ones(7) / 7, "valid")
    vibrato = rng.choice([0.05, 0.3, 0.8]) * np.sin(np.arange(frames) * rng.uniform(0.28, 0.42))
    return (key * 2 ** ((semitones + vibrato) / 12)).clip(_LOWEST_NOTE, _HIGHEST_NOTE)


def _sung_harmonics(notes: Floats, voiced: Floats, rng: Generator) -> Floats:
    places = np.log(notes / _LOWEST_NOTE) / np.log(_HIGHEST_NOTE / _LOWEST_NOTE)
    harmonics = _harmonics()[(places * (_NOTES - 1)).astype(int)]
    # Breath shows between the harmonics, the more the higher they lie.
    breath = power_gain(np.interp(_HERTZ, [0, rng.uniform(3000, 9000)], [rng.uniform(-38, -20), 0]))
    tone = voiced * (1 - breath)
    return tone * harmonics + (1 - tone) * _hiss(len(notes), rng)


@cache
def _harmonics() -> Floats:
    """Return the spectrum of a pulse train at each of `_NOTES` pitches, with a mean of 1."""
    notes = np.geomspace(_LOWEST_NOTE, _HIGHEST_NOTE, _NOTES)[:, None]
    below = np.maximum(_HERTZ // notes, 1)
    offsets = np.array([_HERTZ - (below + step) * notes for step in (0, 1)]) / _BIN_HERTZ + 1e-6
    power = ((np.sinc(offsets) / (1 - offsets**2)) ** 2).sum(axis=0)  # a Hann window's peak
    return (power / power.mean(axis=1, keepdims=True)).astype(np.float32)
