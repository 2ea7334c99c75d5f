"""Accuracy in poor conditions: python -m benchmarks.robustness SHARED SOUNDS

SOUNDS is a folder of noise and instrumental music that the network was not trained on.
It needs `praat-parselmouth`, to change voices.
"""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import parselmouth
from scipy import signal

import dorsum
from benchmarks.accuracy import SETS, headline, streamed
from dorsum.core.anatomy import REST
from dorsum.core.arrays import Floats
from dorsum.files.audio import SAMPLE_RATE, Recording


def conditions(sounds: Sequence[Floats]) -> dict[str, Callable[[Floats], Floats]]:
    rng = np.random.default_rng(0)

    def mixed(speech: Floats) -> Floats:
        sound = sounds[rng.integers(len(sounds))]
        other = sound.take(rng.integers(len(sound)) + np.arange(len(speech)), mode="wrap")
        return speech + other * speech.std() / max(other.std(), 1e-6) * 10 ** (-10 / 20)

    def room(seconds: float, decibels: float) -> Callable[[Floats], Floats]:
        """Take the time to die away by 60 dB, and the direct sound's level above the echoes."""

        def echoed(speech: Floats) -> Floats:
            times = np.arange(0, seconds, 1 / SAMPLE_RATE)
            tail = rng.normal(size=len(times)) * 10 ** (-3 * times / seconds)
            response = np.r_[10 ** (decibels / 20), tail / np.linalg.norm(tail)]
            return signal.fftconvolve(speech, response)[: len(speech)]

        return echoed

    def voice(formants: float, hertz: float, range_: float) -> Callable[[Floats], Floats]:
        return lambda speech: parselmouth.praat.call(
            parselmouth.Sound(speech, SAMPLE_RATE),
            "Change gender",
            75,
            600,
            formants,
            hertz,
            range_,
            1,
        ).values[0]

    band = signal.butter(6, (300, 3400), "bandpass", fs=SAMPLE_RATE, output="sos")
    return {
        "clean": lambda speech: speech,
        "noise or music 10 dB down": mixed,
        "room, 0.5 s, direct +3 dB": room(0.5, 3),
        "room, 0.8 s, direct -3 dB": room(0.8, -3),
        "telephone band": lambda speech: signal.sosfiltfilt(band, speech),
        "child: formants x 1.25, 300 Hz": voice(1.25, 300, 1),
        "resynthesised on one pitch": voice(1, 110, 0),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("sounds", type=Path)
    parser.add_argument("--model", type=Path)
    options = parser.parse_args()
    sounds = [
        Recording.of(path).samples()[: 60 * SAMPLE_RATE]
        for path in sorted(options.sounds.iterdir())
    ]

    def animate(samples: Floats) -> dorsum.Motion:
        return dorsum.animate(samples, SAMPLE_RATE, model=options.model)

    for label, animator in (("whole", animate), ("live", streamed)):
        moved = [
            np.abs(motion.table(REST) - [*REST.values()]).max(axis=1)
            for motion in map(animator, sounds)
        ]
        shares = [np.mean(departure <= 0.5) for departure in moved]
        print(
            f"at rest, {label}: {np.mean(np.concatenate(moved) <= 0.5):.1%}; the worst sound"
            f" {min(shares):.1%}"
        )
    print(f"{'':32}", *(f"{name:>13}" for name in SETS))
    for name, change in conditions(sounds).items():
        scores = (
            headline(options.shared, data_set, lambda s, _, f=change: animate(f(s)))
            for data_set in SETS
        )
        print(f"{name:32}", *(f"{r:13.3f}" for r in scores), flush=True)


if __name__ == "__main__":
    main()
