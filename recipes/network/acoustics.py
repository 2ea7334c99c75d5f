"""What the sound of a vowel says that its label does not: its formants, loudness and pitch."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import fft

from dorsum.core.arrays import Floats, Ints
from dorsum.files.audio import SAMPLE_RATE
from dorsum.inversion.features import HOP

_WINDOW = 480
_FFT = 1024
# Five resonances lie below this, in men and women alike.
_CEILING_HZ = 5250
_ORDER = 10
_WIDEST_HZ = 600
_PITCH_WINDOW, _LOWEST_PITCH_HZ, _HIGHEST_PITCH_HZ, _LEAST_PERIODICITY = 720, 65, 450, 0.25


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


def pitches(samples: Floats, frames: Ints) -> Floats:
    """Return the pitch in Hz at `frames`, by autocorrelation, or NaN where there is none."""
    padded = np.pad(samples, (_PITCH_WINDOW // 2, _PITCH_WINDOW))
    taper = np.hanning(_PITCH_WINDOW).astype(np.float32)
    windows = sliding_window_view(padded, _PITCH_WINDOW)[frames * HOP] * taper
    # The root of the power keeps a strong first formant from passing for the pitch.
    spectra = np.abs(fft.rfft(windows, _FFT))[:, : _FFT // 8]
    likeness = fft.irfft(spectra, _FFT)
    lags = np.arange(SAMPLE_RATE // _HIGHEST_PITCH_HZ, SAMPLE_RATE // _LOWEST_PITCH_HZ)
    best = lags[likeness[:, lags].argmax(axis=1)]
    voiced = likeness[np.arange(len(best)), best] > _LEAST_PERIODICITY * likeness[:, 0]
    return np.where(voiced, SAMPLE_RATE / best, np.nan)
