"""What each part of the networks' teacher adds: python -m benchmarks.ablation SHARED

Each teacher is carried to the test sets by linear maps from Whisper. This shares its cache with
`recipes.network`, and takes half an hour to fill it.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

from benchmarks.accuracy import SETS, Animator, headline
from dorsum import CHANNELS, Motion
from dorsum.core.arrays import Floats
from recipes.network.corpus import whisper_features
from recipes.network.labels import RIDGE, STEP_STRIDE, probe_clips
from recipes.network.mri import MriTeacher
from recipes.network.probe import Regression
from recipes.network.stages import phone_stage
from recipes.network.teacher import Utterance, teach


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--work", type=Path, default=Path("build/network"))
    options = parser.parse_args()
    labels, _ = phone_stage(options.shared / "data", options.work)
    utterances = [Utterance.of(clip, labels[clip].phones) for clip in probe_clips(list(labels))]
    english = [utterance for utterance in utterances if utterance.clip.language == "en"]
    mri, features = MriTeacher(options.shared / "data/mri/tracked"), {}

    def regression_on(some: Sequence[Utterance]) -> Regression:
        return Regression([utterance.clip.whisper() for utterance in some], STEP_STRIDE)

    def probed(regression: Regression, motions: Sequence[Floats]) -> Animator:
        probe = regression.fit(motions, RIDGE)

        def animator(samples: Floats, row: dict) -> Motion:
            if row["id"] not in features:
                features[row["id"]] = whisper_features(samples)
            return Motion(dict(zip(CHANNELS, probe(features[row["id"]]).T, strict=True)))

        return animator

    regression = regression_on(utterances)
    teachers = {
        "the phonetic table": probed(regression, teach(utterances, None, cues=False)),
        "with MRI's statistics": probed(regression, teach(utterances, mri, cues=False)),
        "with formants and loudness: the teacher": probed(regression, teach(utterances, mri)),
        "the teacher, on English alone": probed(regression_on(english), teach(english, mri)),
    }
    print(*SETS)
    for label, animator in teachers.items():
        scores = (f"{headline(options.shared, name, animator):.3f}" for name in SETS)
        print(f"{label:44}", *scores, flush=True)


if __name__ == "__main__":
    main()
