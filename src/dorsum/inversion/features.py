"""What the network hears: a log-mel spectrogram at a steady level."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from dorsum.arrays import Floats
from dorsum.audio import SAMPLE_RATE
from dorsum.motion import FRAME_RATE

BANDS = 80
HOP = SAMPLE_RATE // FRAME_RATE

_WINDOW = 400
# Levels are log10 of power.
_DYNAMIC_RANGE = 6.0
_QUIETEST_PEAK = -6.5
_RELEASE_PER_FRAME = 1.2 / FRAME_RATE


def mel_power(samples: Floats) -> Floats:
    """Return frames by `BANDS` for mono `samples`. Frame `i` is centred on sample `i * HOP`."""
    padded = np.pad(samples - samples.mean(), _WINDOW // 2)
    spectrum = np.fft.rfft(sliding_window_view(padded, _WINDOW)[::HOP] * _hann())
    return np.asarray((np.square(spectrum.real) + np.square(spectrum.imag)) @ _filters())


def steady_levels(power: Floats) -> Floats:
    """Return log power against the loudest sound nearby, scaled to about -2 to 2.

    A peak's hold on the level fades by 12 dB a second, both ways in time. So neither the
    recording's gain nor a loud passage elsewhere in it changes the result.
    """
    level = np.log10(power + np.float32(1e-14))
    loudest = level.max(axis=1).clip(min=_QUIETEST_PEAK)
    fade = np.arange(len(level), dtype=np.float32) * _RELEASE_PER_FRAME
    past = np.maximum.accumulate(loudest + fade) - fade
    future = np.maximum.accumulate((loudest - fade)[::-1])[::-1] + fade
    level -= np.maximum(past, future)[:, None]
    return np.asarray(np.maximum(level, -_DYNAMIC_RANGE) * (4 / _DYNAMIC_RANGE) + 2, np.float32)


@cache
def _hann() -> Floats:
    return np.hanning(_WINDOW + 1)[:-1].astype(np.float32)


@cache
def _filters() -> Floats:
    """Return triangles of equal area on Slaney's scale: linear to 1 kHz, logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(SAMPLE_RATE / 2000) / step, BANDS + 2)
    corners = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))
    hertz = np.fft.rfftfreq(_WINDOW, 1 / SAMPLE_RATE)
    triangles = [
        np.interp(hertz, three, [0, 2 / (three[2] - three[0]), 0])
        for three in sliding_window_view(corners, 3)
    ]
    return np.stack(triangles, axis=1).astype(np.float32)
