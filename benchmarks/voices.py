"""Score the networks on other languages and voices: python -m benchmarks.voices SHARED

SHARED holds `data/` and the independent checker of facts, `tools/facts.py`.
"""

import argparse
import runpy
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple

import numpy as np

import dorsum
from benchmarks.accuracy import streamed
from dorsum import Motion, Phone
from dorsum.core import ipa
from dorsum.files.audio import Recording
from dorsum.phonetics.text.pronunciation import pronounce
from recipes.data import read_index

UNSURE = 0.5
"""The studio marks a phone whose certainty is below this."""

_OLDEST_CHILD = 15
# The dictionary marks no stress, so it does not tell these apart.
_MERGED = {"ʌ": "ə"}


def labels_of(audio: Path) -> list[Phone]:
    lines = audio.with_suffix(".lab").read_text(encoding="utf-8").splitlines()
    rows = (line.split(maxsplit=2) for line in lines)
    return [Phone(ipa.only_ipa(label), float(start), float(end)) for start, end, label in rows]


ANIMATORS: dict[str, Callable[[Path], Motion]] = {
    "audio alone": lambda audio: dorsum.animate(audio, threads=1),
    "live": lambda audio: streamed(Recording.of(audio).samples()),
    "with its phones": lambda audio: dorsum.animate(audio, phones=labels_of(audio), threads=1),
}


def labelled_facts(shared: Path, name: str, way: str = "audio alone") -> dict[str, float]:
    """Return how often each fact holds in a set of `data/labelled`, for one of `ANIMATORS`."""
    tally = runpy.run_path(str(shared / "tools/facts.py"))["tally"]
    tally.__globals__["dorsum"] = SimpleNamespace(animate=lambda audio, **_: ANIMATORS[way](audio))
    facts = tally(shared / "data/labelled" / name)
    return {fact: float(np.mean(held)) for fact, held in sorted(facts.items()) if held}


def missed_sounds(shared: Path) -> dict[str, str]:
    """Return what is heard in each sound of the IPA chart that is not itself among it."""
    folder, missed = shared / "data/labelled/sounds", {}
    for row in read_index(folder):
        heard = [phone.symbol for phone in dorsum.animate(folder / f"{row['id']}.opus").phones]
        if row["phone"] not in heard:
            missed[row["phone"]] = " ".join(filter(None, heard))
    return missed


class Transcription(NamedTuple):
    """Phone errors over the dictionary's phones; and of those heard, the shares sure and right."""

    errors: float
    sure: float
    right_if_sure: float


def transcription(pairs: Iterable[tuple[Motion, Sequence[str]]]) -> Transcription:
    """Compare the phones that some motions heard with those that they should have."""
    errors = total = 0
    certainties, matches = [], []
    for motion, wanted in pairs:
        heard = [(p.symbol, c) for p, c in zip(motion.phones, motion.certainty, strict=True)]
        heard = [(symbol, certainty) for symbol, certainty in heard if symbol]
        distance, matched = edits([symbol for symbol, _ in heard], wanted)
        errors, total = errors + distance, total + len(wanted)
        certainties += [certainty for _, certainty in heard]
        matches += matched
    sure = np.array(certainties) >= UNSURE
    return Transcription(errors / total, sure.mean(), np.array(matches)[sure].mean())


def edits(heard: Sequence[str], wanted: Sequence[str]) -> tuple[int, list[bool]]:
    """Return Levenshtein's distance, and which of the phones heard match a wanted one."""
    heard, wanted = ([_MERGED.get(symbol, symbol) for symbol in side] for side in (heard, wanted))
    ramp = np.arange(len(wanted) + 1)
    rows = [ramp]
    for symbol in heard:
        above = rows[-1]
        best = np.minimum(above[1:] + 1, above[:-1] + np.not_equal(wanted, symbol))
        rows.append(np.minimum.accumulate(np.r_[above[0] + 1, best] - ramp) + ramp)
    matched, i, j = [False] * len(heard), len(heard), len(wanted)
    while i and j:
        same = heard[i - 1] == wanted[j - 1]
        if rows[i][j] == rows[i - 1][j - 1] + (not same):
            matched[i - 1], i, j = same, i - 1, j - 1
        elif rows[i][j] == rows[i - 1][j] + 1:
            i -= 1
        else:
            j -= 1
    return int(rows[-1][-1]), matched


def dictionary_phones(text: str) -> list[str]:
    return [sound for word in pronounce(text.lower()) for sound in word.variants[0]]


def held_out_transcription(shared: Path, name: str) -> Transcription:
    """Score `speech/english`'s test speakers, or the children among `speech/learners`'."""
    folder = shared / "data/speech" / name
    rows = [row for row in read_index(folder, "test") if int(row.get("age", 0)) <= _OLDEST_CHILD]
    return transcription(
        (dorsum.animate(folder / row["file"], threads=1), dictionary_phones(row["text"]))
        for row in rows
    )


def lip_travel_by_emotion(shared: Path, split: str = "test") -> float:
    """Return the lips' travel in Mandarin anger and joy, over that in sadness."""
    folder, travel = shared / "data/ema/mandarin", defaultdict(list)
    for row in read_index(folder, split):
        motion = dorsum.animate(folder / f"{row['id']}.flac", threads=1)
        spoken = slice(*(motion.frame_at(float(row[f"speech_{e}"])) for e in ("start", "end")))
        emotion = row["id"].split("_")[1][-1]
        travel[emotion].append((motion["upper_lip_y"] - motion["lower_lip_y"])[spoken].std())
    return float(np.mean(travel["a"] + travel["j"]) / np.mean(travel["s"]))


def opening_by_emotion(shared: Path) -> dict[str, float]:
    """Return the mean gap between the lips in the middle of /a/, for each acted emotion."""
    folder, gaps = shared / "data/labelled/acted", defaultdict(list)
    for row in read_index(folder):
        audio = folder / f"{row['id']}.opus"
        motion = dorsum.animate(audio, threads=1)
        for symbol, start, end in labels_of(audio):
            if symbol in ("a", "aː"):
                gaps[row["emotion"]].append(motion["lip_gap"][motion.frame_at((start + end) / 2)])
    return {emotion: float(np.mean(found)) for emotion, found in gaps.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    shared = parser.parse_args().shared

    sets = ("acted", "words")
    columns = [labelled_facts(shared, name, way) for way in ANIMATORS for name in sets]
    print(f"{'':42}", *(f"{way:>16}" for way in ANIMATORS))
    for fact in columns[0]:
        print(f"{fact:42}", *(f"{column[fact]:8.1%}" for column in columns))
    missed = missed_sounds(shared)
    print(f"\n{len(missed)} sounds of the chart are missed:", missed)
    for name in ("english", "learners"):
        print(name, held_out_transcription(shared, name))
    print(f"lip travel, anger and joy over sadness: {lip_travel_by_emotion(shared):.2f}")
    print("gap in /a/:", opening_by_emotion(shared))


if __name__ == "__main__":
    main()
