"""Phones to motion, and words to phones: python -m benchmarks.coarticulation SHARED"""

import argparse
import time
from difflib import SequenceMatcher
from pathlib import Path

import numpy as np

import dorsum
from benchmarks.accuracy import headline, true_phones
from dorsum.api import read_take
from dorsum.cli.coarticulation import say_trials
from dorsum.coarticulation import METHODS
from dorsum.coarticulation.fitting import comparison
from dorsum.coarticulation.fitting.speech import Utterance
from dorsum.measured.corpus import read_corpus
from dorsum.phonetics.script import read_phones, read_words
from recipes.data import read_index
from recipes.mri import mri_sentences


def boundary_errors(data: Path) -> dict[str, float]:
    """Return the median error in ms, at the starts of the phones that both sides agree on."""
    english, samples = data / "ema/english", data / "samples/textgrid"
    cases = {
        row["id"]: (english / f"{row['id']}.flac", row["text"], "en", true_phones(english, row))
        for row in read_index(english)
    }
    french = data / "samples/french/F_F_B003-P9"
    for sound, labels, language, text in (
        (samples / "arctic_a0009.wav", samples / "arctic_a0009_phone.lab", "en",
         "He turned sharply, and faced Gregson across the table."),
        (samples / "msajc003.wav", samples / "msajc003.TextGrid", "en", None),
        (Path(f"{french}.wav"), Path(f"{french}-merge.TextGrid"), "fr", None),
    ):  # fmt: skip
        cases[sound.stem] = (
            sound,
            text or read_words(labels).text,
            language,
            read_phones(labels).phones,
        )
    errors = {}
    for name, (sound, text, language, truth) in cases.items():
        sides = [
            [p for p in side if p.symbol]
            for side in (truth, dorsum.align(sound, text, language=language))
        ]
        matcher = SequenceMatcher(
            None, *([p.symbol[0] for p in side] for side in sides), autojunk=False
        )
        pairs = [
            (a + n, b + n) for a, b, size in matcher.get_matching_blocks() for n in range(size)
        ]
        errors[name] = 1000 * float(
            np.median([abs(sides[0][a].start - sides[1][b].start) for a, b in pairs])
        )
    return errors


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    shared = parser.parse_args().shared
    data = shared / "data"
    for name, error in boundary_errors(data).items():
        print(f"{name:16}median boundary error {error:.0f} ms")
    for method in METHODS:

        def spoken(_: object, row: dict, method: str = method) -> dorsum.Motion:
            return dorsum.articulate(true_phones(data / "ema/english", row), method=method)

        phones = dorsum.animate(text="The birch canoe slid on the smooth planks. " * 1200).phones
        started = time.process_time()
        speed = dorsum.articulate(phones, method=method).duration / (time.process_time() - started)
        print(
            f"{method:10}r {headline(shared, 'ema/english', spoken):.3f} from true phones,"
            f" {speed:.0f} times real time"
        )

    print("\nMRI")
    say_trials(comparison.compare(*zip(*mri_sentences(data), strict=True)))
    print("Lip video")
    takes = read_corpus(data / "lips")
    filmed = [Utterance(take.id, take.speaker, read_take(take)) for take in takes]
    say_trials(comparison.compare(filmed, [take.split for take in takes]))


if __name__ == "__main__":
    main()
