"""Score the network against measured movement: python -m benchmarks.accuracy SHARED

SHARED holds `data/` and the independent scorer, `tools/score.py`.
"""

import argparse
import runpy
import tempfile
import warnings
from collections.abc import Callable
from pathlib import Path

import numpy as np

import dorsum
from benchmarks.articulation import (
    PUBLISHED_FORMANTS,
    aligned_test_speech,
    count_facts,
    vowel_formants,
)
from dorsum import Motion, Phone
from dorsum.core.arrays import Floats
from dorsum.core.motion import POINTS
from dorsum.files.audio import SAMPLE_RATE, Recording
from dorsum.phonetics.script import read_phones
from recipes.data import read_index

SETS = {"ema/english": "flac", "ema/mandarin": "flac", "lips": "opus"}


Animator = Callable[[Floats, dict], Motion]
"""Takes a recording's samples and its row of the index."""


def from_audio(model: Path | None = None) -> Animator:
    return lambda samples, _: dorsum.animate(samples, SAMPLE_RATE, model=model)


def streamed(samples: Floats, row: dict | None = None) -> Motion:
    stream = dorsum.Stream(SAMPLE_RATE)
    parts = stream.push(samples).channels, stream.rest().channels
    return Motion({name: np.concatenate([part[name] for part in parts]) for name in parts[0]})


def with_text(samples: Floats, row: dict) -> Motion:
    return dorsum.animate(samples, SAMPLE_RATE, text=row["text"])


def true_phones(folder: Path, row: dict) -> tuple[Phone, ...]:
    alphabet = "mrpa" if "mocha" in row["id"] else None
    return read_phones(folder / f"{row['id']}.lab", alphabet=alphabet).phones


def score(shared: Path, name: str, animator: Animator | None = None) -> dict[str, np.ndarray]:
    """Return (r, error in mm, amplitude) for each channel, on one set's test split."""
    folder = shared / "data" / name
    with tempfile.TemporaryDirectory() as predictions:
        for row in read_index(folder, "test"):
            samples = Recording.of(folder / f"{row['id']}.{SETS[name]}").samples()
            motion = (animator or from_audio())(samples, row)
            dorsum.export(motion, Path(predictions, f"{row['id']}.csv"))
        scorer = runpy.run_path(str(shared / "tools/score.py"))
        return scorer["score"](folder, Path(predictions), "test")


def headline(shared: Path, name: str, animator: Animator | None = None) -> float:
    """Return a set's one correlation: that of the lips' gap, or the midsagittal mean."""
    with warnings.catch_warnings(action="ignore"):
        return float(
            score(shared, name, animator)["lip_gap" if name == "lips" else "midsagittal"][0]
        )


def mean_offsets(shared: Path, model: Path | None = None) -> dict[str, float]:
    """Return how far each point's mean position lies from the English speakers' mean, in mm."""
    folder = shared / "data/ema/english"
    offsets = []
    for row in read_index(folder):
        measured = np.genfromtxt(folder / f"{row['id']}.csv", delimiter=",", names=True)
        motion = dorsum.animate(folder / f"{row['id']}.flac", model=model)
        offsets.append(
            [
                [motion[f"{p}_{a}"].mean() - measured[f"{p}_{a}"].mean() for a in "xy"]
                for p in POINTS
            ]
        )
    return dict(zip(POINTS, np.linalg.norm(np.mean(offsets, axis=0), axis=1), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--model", type=Path)
    options = parser.parse_args()
    for name in SETS:
        print(f"\n{name:20}{'r':>7}{'error_mm':>10}{'amplitude':>11}")
        for channel, (r, error, amplitude) in score(
            options.shared, name, from_audio(options.model)
        ).items():
            print(f"  {channel:18}{r:7.3f}{error:10.2f}{amplitude:11.2f}")
    for label, animator, names in (
        ("live", streamed, SETS),
        ("with text", with_text, ["ema/english", "lips"]),
    ):
        print(
            f"\n{label}:",
            *(f"{name} {headline(options.shared, name, animator):.3f}" for name in names),
        )
    print("\nmean position, mm from the English speakers'")
    for point, offset in mean_offsets(options.shared, options.model).items():
        print(f"  {point:18}{offset:7.1f}")
    print("\nspeech/english, test speakers")
    speech = list(
        aligned_test_speech(options.shared / "data/speech/english", from_audio(options.model))
    )
    for fact, (share, count) in count_facts(speech).items():
        print(f"  {fact:48}{share:7.1%} of {count}")
    live = aligned_test_speech(options.shared / "data/speech/english", streamed)
    for fact, (share, _) in count_facts(live).items():
        print(f"  live: {fact:42}{share:7.1%}")
    for symbol, (first, second) in vowel_formants(speech).items():
        print(
            f"  /{symbol}/ F1 {first:.0f} Hz, F2 {second:.0f} Hz, for {PUBLISHED_FORMANTS[symbol]}"
        )


if __name__ == "__main__":
    main()
