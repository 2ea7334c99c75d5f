"""Score the network against measured movement: python -m benchmarks.accuracy SHARED

SHARED holds `data/` and the independent scorer, `tools/score.py`.
"""

import argparse
import runpy
import tempfile
from pathlib import Path

import numpy as np

import dorsum
from benchmarks.articulation import (
    PUBLISHED_FORMANTS,
    aligned_test_speech,
    count_facts,
    vowel_formants,
)
from dorsum.motion import POINTS
from recipes.data import read_index

SETS = {"ema/english": "flac", "ema/mandarin": "flac", "lips": "opus"}


def score(shared: Path, name: str, model: Path | None = None) -> dict[str, np.ndarray]:
    """Return (r, error in mm, amplitude) for each channel, on one set's test split."""
    folder = shared / "data" / name
    with tempfile.TemporaryDirectory() as predictions:
        for row in read_index(folder, "test"):
            motion = dorsum.animate(folder / f"{row['id']}.{SETS[name]}", model=model)
            dorsum.export(motion, Path(predictions, f"{row['id']}.csv"))
        scorer = runpy.run_path(str(shared / "tools/score.py"))
        return scorer["score"](folder, Path(predictions), "test")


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
        for channel, (r, error, amplitude) in score(options.shared, name, options.model).items():
            print(f"  {channel:18}{r:7.3f}{error:10.2f}{amplitude:11.2f}")
    print("\nmean position, mm from the English speakers'")
    for point, offset in mean_offsets(options.shared, options.model).items():
        print(f"  {point:18}{offset:7.1f}")
    print("\nspeech/english, test speakers")
    speech = list(aligned_test_speech(options.shared / "data/speech/english", options.model))
    for fact, (share, count) in count_facts(speech).items():
        print(f"  {fact:48}{share:7.1%} of {count}")
    for symbol, (first, second) in vowel_formants(speech).items():
        print(
            f"  /{symbol}/ F1 {first:.0f} Hz, F2 {second:.0f} Hz, for {PUBLISHED_FORMANTS[symbol]}"
        )


if __name__ == "__main__":
    main()
