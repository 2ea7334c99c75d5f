"""What the sound of a vowel says that its label does not: its formants and its loudness."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from dorsum.core.arrays import Floats, Ints
from dorsum.files.audio import SAMPLE_RATE
from dorsum.inversion.features import HOP

_WINDOW = 480
_FFT = 1024
# Five resonances lie below this, in men and women alike.
_CEILING_HZ = 5250
_ORDER = 10
_WIDEST_HZ = 600


def vowel_cues(samples: Floats, frames: Ints) -> Floats:
    """Return log F1, log F2 and log amplitude at `frames`, by linear prediction."""
    emphasised = np.pad(np.r_[0, samples[1:] - 0.97 * samples[:-1]], (_WINDOW // 2, _WINDOW))
    windows = sliding_window_view(emphasised, _WINDOW)[frames * HOP] * np.hanning(_WINDOW)
    power = np.abs(np.fft.rfft(windows, _FFT)[:, : _CEILING_HZ * _FFT // SAMPLE_RATE + 1]) ** 2
    lags = np.fft.irfft(power + 1e-12)[:, : _ORDER + 1]
    taps = np.arange(_ORDER)
    predictors = np.linalg.solve(lags[:, np.abs(taps - taps[:, None])], lags[:, 1:, None])

    companions = np.tile(np.eye(_ORDER, k=-1), (len(frames), 1, 1))
    companions[:, 0] = predictors[..., 0]
    poles = np.linalg.eigvals(companions)
    hertz = np.angle(poles) * _CEILING_HZ / np.pi
    sharp = np.abs(poles) > np.exp(-np.pi * _WIDEST_HZ / (2 * _CEILING_HZ))
    formants = np.sort(np.where(sharp & (hertz > 200), hertz, _CEILING_HZ))[:, :2]
    return np.log(np.c_[formants, np.sqrt(lags[:, 0])])
