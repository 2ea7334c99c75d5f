"""What the network hears: a log-mel spectrogram at a steady level."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from dorsum.core.arrays import Floats
from dorsum.core.motion import FRAME_RATE
from dorsum.files.audio import SAMPLE_RATE

BANDS = 80
HOP = SAMPLE_RATE // FRAME_RATE
WINDOW = 400
# Levels are log10 of power.
QUIETEST_PEAK = -6.5
SILENT_LEVEL = -2.0
"""What the network is given where there is no sound."""

DYNAMIC_RANGE = 6.0
_RELEASE_PER_FRAME = 1.2 / FRAME_RATE
_FRAMES_IN_CACHE = 256


def mel_power(samples: Floats) -> Floats:
    """Return frames by `BANDS` for mono `samples`. Frame `i` is centred on sample `i * HOP`."""
    padded = np.pad(samples - samples.mean(), WINDOW // 2)
    windows = sliding_window_view(padded, WINDOW)[::HOP]
    starts = range(0, len(windows), _FRAMES_IN_CACHE)
    return np.concatenate([window_power(windows[at : at + _FRAMES_IN_CACHE]) for at in starts])


def window_power(windows: Floats) -> Floats:
    """Return the power in each band for rows of `WINDOW` samples."""
    # Only with a scale does numpy stay in single precision, which is twice as fast.
    spectrum = np.fft.rfft(windows * _hann(), norm="forward")
    return np.asarray((np.square(spectrum.real) + np.square(spectrum.imag)) @ mel_filters())


def steady_levels(power: Floats, *, live: bool = False) -> Floats:
    """Return log power against the loudest sound nearby, scaled to about -2 to 2.

    A peak's hold on the level fades by 12 dB a second, both ways in time. So neither the
    recording's gain nor a loud passage elsewhere in it changes the result. For `live` sound, a
    peak holds only what follows it.
    """
    level = log_power(power)
    peaks = held_peaks(level)
    return against(level, peaks if live else np.maximum(peaks, held_peaks(level[::-1])[::-1]))


def log_power(power: Floats) -> Floats:
    return np.asarray(np.log10(power + np.float32(1e-14)))


def held_peaks(level: Floats, before: float = QUIETEST_PEAK) -> Floats:
    """Return the fading peak of each frame of `level` so far, from that of the frame `before`."""
    fade = np.arange(1, len(level) + 1, dtype=np.float32) * _RELEASE_PER_FRAME
    loudest = np.maximum(level.max(axis=1), QUIETEST_PEAK) + fade
    return np.asarray(np.maximum(np.maximum.accumulate(loudest), before) - fade)


def against(level: Floats, peaks: Floats) -> Floats:
    level = level - peaks[:, None]
    return np.asarray(
        np.maximum(level, -DYNAMIC_RANGE) * (4 / DYNAMIC_RANGE) - SILENT_LEVEL, np.float32
    )


@cache
def _hann() -> Floats:
    return (WINDOW * np.hanning(WINDOW + 1)[:-1]).astype(np.float32)


@cache
def mel_filters() -> Floats:
    """Return triangles of equal area on Slaney's scale: linear to 1 kHz, logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(SAMPLE_RATE / 2000) / step, BANDS + 2)
    corners = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))
    hertz = np.fft.rfftfreq(WINDOW, 1 / SAMPLE_RATE)
    triangles = [
        np.interp(hertz, three, [0, 2 / (three[2] - three[0]), 0])
        for three in sliding_window_view(corners, 3)
    ]
    return np.stack(triangles, axis=1).astype(np.float32)


def band_hertz() -> Floats:
    """Return the middle frequency of each band."""
    filters = mel_filters()
    return np.asarray(np.fft.rfftfreq(WINDOW, 1 / SAMPLE_RATE) @ filters / filters.sum(axis=0))
