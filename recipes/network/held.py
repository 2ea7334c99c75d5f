"""Held vowels and hums by made-up voices. Read speech has few, and lacks some vowels altogether."""

import numpy as np
from numpy.random import Generator
from scipy import fft

from dorsum.core.arrays import Floats
from dorsum.files.audio import SAMPLE_RATE

HUM = "m"
FORMANTS = {
    "i": (265, 2300, 3100), "y": (265, 1880, 2200), "ɨ": (300, 1620, 2400), "ʉ": (300, 1400, 2180),
    "ɯ": (310, 1230, 2400), "u": (280, 660, 2300),
    "ɪ": (370, 2020, 2600), "ʏ": (360, 1650, 2230), "ʊ": (390, 950, 2300),
    "e": (390, 2230, 2720), "ø": (400, 1560, 2230), "ɘ": (410, 1560, 2480), "ɵ": (410, 1270, 2260),
    "ɤ": (440, 1130, 2480), "o": (390, 700, 2430),
    "ə": (500, 1400, 2480), "ɝ": (480, 1320, 1650),
    "ɛ": (570, 1860, 2560), "œ": (540, 1480, 2300), "ɜ": (580, 1480, 2500), "ɞ": (550, 1200, 2330),
    "ʌ": (620, 1130, 2540), "ɔ": (530, 810, 2520),
    "æ": (720, 1720, 2470), "ɐ": (680, 1330, 2500),
    "a": (810, 1390, 2500), "ɶ": (680, 1400, 2280), "ɑ": (720, 1040, 2620), "ɒ": (630, 890, 2560),
    HUM: (240, 1050, 2250),
}  # fmt: skip
"""About the first three of a man who says each alone, in Hz. Model-labelled."""

# The lowest and the highest frequency and level of each peak of a nasal murmur.
_MURMUR_HERTZ = (170, 850, 1900, 2700, 3400, 5000), (260, 1350, 2500, 3300, 4200, 7000)
_MURMUR_DB = (0, -32, -48, -50, -55, -75), (0, -9, -24, -26, -28, -40)


def held(symbol: str, length: int, rng: Generator) -> Floats:
    """Return a sound of `FORMANTS`: uneven pulses through resonances, unlike an instrument's."""
    size = rng.choice([1, 1, 1.16, 1.16, 1.3]) * np.exp(rng.normal(0, 0.03))
    source = _pulses(_pitch(length, 112 * size**3.5, rng), rng)
    padded = fft.next_fast_len(length + 800, real=True)  # leaves room for the last ringing
    hertz = fft.rfftfreq(padded, 1 / SAMPLE_RATE).astype(np.float32)
    tilt = (1 + hertz / rng.uniform(100, 400)) ** -rng.uniform(0.5, 1.5) * hertz / (hertz + 60)
    spectrum = fft.rfft(source, padded) * tilt * _resonances(symbol, size, hertz, rng)
    sound = fft.irfft(spectrum, padded)[:length]
    return (0.05 * sound / sound.std()).astype(np.float32)


def murmur(length: int, rng: Generator) -> Floats:
    """Return a hum whose nasal resonances stand apart, as in a resonant or a synthetic voice.

    What tells it from /u/ is a lower first peak, and the closed mouth's valley just above that.
    """
    size = rng.choice([1, 1, 1.15])
    source = _pulses(_pitch(length, rng.uniform(75, 130) * size**4, rng), rng)
    hertz = fft.rfftfreq(length, 1 / SAMPLE_RATE)
    peaks = size * rng.uniform(*_MURMUR_HERTZ)
    widths = rng.uniform(70, 170, len(peaks)) * (1 + peaks / 6000)
    distances = np.abs(hertz[:, None] - peaks) / widths
    decibels = rng.uniform(*_MURMUR_DB) - 20 * np.log10(1 + distances**2) * rng.uniform(0.6, 1.8)
    sound = fft.irfft(fft.rfft(source) * (10 ** (decibels / 20)).sum(axis=1), length)
    return (0.05 * sound / sound.std()).astype(np.float32)


def _pitch(length: int, usual: float, rng: Generator) -> Floats:
    """Return each sample's pitch: level, falling or a tune, and never quite steady."""
    samples = np.arange(length)

    def wander(knots: int, spread: float) -> Floats:
        return np.interp(samples, np.linspace(0, length, knots), rng.normal(0, spread, knots))

    vibrato = rng.choice([0, 0, 0.01, 0.03]) * np.sin(rng.uniform(28, 42) * samples / SAMPLE_RATE)
    tune = wander(rng.integers(2, 6), rng.choice([0.01, 0.05, 0.15]))
    jitter = wander(length // 200 + 2, rng.uniform(0.001, 0.008))
    height = rng.normal(0, 0.15) + rng.choice([0, 0, 0, rng.uniform(0, 0.8)])
    return usual * np.exp(height + vibrato + tune + jitter)


def _pulses(hertz: Floats, rng: Generator) -> Floats:
    # Each pulse is shared between two samples, so that it keeps its time.
    phase = np.cumsum(hertz) / SAMPLE_RATE
    pulses = np.maximum(1 - np.abs(phase - np.rint(phase)) * SAMPLE_RATE / hertz, 0)
    shimmer = rng.normal(1, rng.uniform(0.01, 0.08), int(phase[-1]) + 2)[np.rint(phase).astype(int)]
    breath = np.diff(rng.normal(0, 10 ** rng.uniform(-3, -1.4), len(hertz) + 1))
    samples = np.arange(len(hertz))
    attack, decay = rng.uniform((150, 500), (1200, 3000))
    loudness = np.minimum(np.minimum(samples / attack, samples[::-1] / decay), 1)
    loudness *= np.exp(np.interp(samples, np.linspace(0, len(hertz), 5), rng.normal(0, 0.2, 5)))
    return ((pulses * shimmer - pulses.mean() + breath) * loudness).astype(np.float32)


def _resonances(symbol: str, size: float, hertz: Floats, rng: Generator) -> np.ndarray:
    # Formants above the band still lift its top, so they are counted too.
    formants = np.r_[FORMANTS[symbol], 3450, 4400, 5500:10_000:1000] * size
    formants *= np.exp(rng.normal(0, 0.1 if symbol == HUM else 0.035, len(formants)))
    widths = rng.uniform(35, 90, len(formants)) + formants * rng.uniform(0.01, 0.06, len(formants))
    if symbol == HUM:  # the nose damps all but the lowest
        widths[1:] *= rng.uniform(1, 4)
    s, response = 2j * hertz, np.ones(len(hertz), np.complex64)
    for pole in (2j * formants - widths).astype(np.complex64):
        response *= abs(pole) ** 2 / ((s - pole) * (s - pole.conjugate()))
    # Side cavities cut notches. A hum's closed mouth cuts one low down.
    notch = rng.uniform(650, 1400) if symbol == HUM else rng.uniform(4000, 6000)
    response *= 1 - rng.uniform(0.3, 0.95) * np.exp(-(((hertz - notch * size) / (notch / 4)) ** 2))
    return response / (1 + (hertz / rng.uniform(3500, 9000)) ** 4)
