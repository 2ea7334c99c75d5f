"""What each part of the network's teacher adds: python -m benchmarks.ablation SHARED

Each teacher is carried to the test sets by linear maps from Whisper, fitted to every eighth clip.
It shares its cache with `recipes.network`, and takes half an hour to fill it.
"""

import argparse
from collections.abc import Callable
from pathlib import Path

from benchmarks.accuracy import SETS, Animator, from_audio, headline
from dorsum import CHANNELS, Motion
from dorsum.core.arrays import Floats
from dorsum.inversion.model import load_model
from recipes.network.corpus import read_speech, whisper_features
from recipes.network.mri import MriTeacher
from recipes.network.probe import ChannelProbe
from recipes.network.teacher import teach


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--work", type=Path, default=Path("build/network"))
    options = parser.parse_args()
    data, heard = options.shared / "data", {}
    clips = read_speech(data, options.work / "clips")
    clips = [clip for clip in clips if clip.phones and clip.lip_gap is None][::8]
    mri = MriTeacher(data / "mri/tracked")

    def report(label: str, animator: Animator) -> None:
        print(
            f"{label:44}",
            *(f"{headline(options.shared, n, animator):.3f}" for n in SETS),
            flush=True,
        )

    def as_motion(table: Callable[[Floats, dict], Floats]) -> Animator:
        return lambda *given: Motion(dict(zip(CHANNELS, table(*given).T, strict=False)))

    def probed(motions: list[Floats], layers: slice = slice(None)) -> Animator:
        probe = ChannelProbe([clip.features[layers] for clip in clips], motions)

        def table(samples: Floats, row: dict) -> Floats:
            if row["id"] not in heard:
                heard[row["id"]] = whisper_features(samples)
            return probe(heard[row["id"]][layers])

        return as_motion(table)

    print(*SETS)
    report("the phonetic table", probed(teach(clips, None, cues=False)))
    report("with MRI's statistics", probed(teach(clips, mri, cues=False)))
    report("with formants and loudness: the teacher", probed(whole := teach(clips, mri)))
    report("the teacher, from one layer", probed(whole, slice(1, 2)))
    report("the teacher, on the blend", probed(teach(clips, mri, blend=True)))
    report("the network, unrefined", as_motion(lambda samples, _: load_model().hear(samples)))
    report("the network", from_audio())


if __name__ == "__main__":
    main()
