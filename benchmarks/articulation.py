"""Facts of articulation, counted over aligned speech."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np

import dorsum
from dorsum import Motion, Phone
from dorsum.anatomy import palate_height
from dorsum.audio import Recording
from dorsum.motion import CLOSED_MM
from dorsum.phonetics import ipa
from recipes.data import read_index, try_align

Utterance = tuple[Motion, Sequence[Phone]]


def aligned_test_speech(folder: Path, model: Path | None = None) -> Iterator[Utterance]:
    """Yield each test utterance's motion, from audio alone, with its aligned phones."""
    for row in read_index(folder, "test"):
        path = folder / row["file"]
        if phones := try_align(Recording.of(path).samples(), row["text"]):
            yield dorsum.animate(path, model=model), phones


def count_facts(utterances: Iterable[Utterance]) -> dict[str, tuple[float, int]]:
    """Return, for each fact, the share of phones in which it holds and how many there were."""
    outcomes: dict[str, list[bool]] = {}
    for motion, phones in utterances:
        for fact, holds in _facts(motion, phones):
            outcomes.setdefault(fact, []).append(holds)
    return {fact: (float(np.mean(own)), len(own)) for fact, own in sorted(outcomes.items())}


def _facts(motion: Motion, phones: Sequence[Phone]) -> Iterator[tuple[str, bool]]:
    framings = [motion, motion.resample(30), motion.resample(24)]
    for symbol, start, end in phones:
        middle = round((start + end) / 2 * motion.rate)
        if symbol in ("p", "b", "m"):
            for framed in framings:
                gaps = _around(framed, framed["lip_gap"], start, end)
                yield f"lips close on /p b m/ at {framed.rate} fps", gaps.min() <= CLOSED_MM
        if ipa.has(symbol, "vowel") and not ipa.has(symbol, "rounded"):
            yield "lips closed in unrounded vowels", motion["lip_gap"][middle] <= CLOSED_MM
        if ipa.has(symbol, "nasal"):
            yield "velum open in nasals", motion["velum"][middle] > 0.5
        elif symbol in ("p", "b", "t", "d", "k", "ɡ"):
            yield "velum closed in oral stops", motion["velum"][middle] < 0.5
        for symbols, point in (("t d n", "tongue_tip"), ("k ɡ", "tongue_dorsum")):
            if symbol in symbols.split():
                room = palate_height(motion[f"{point}_x"]) - motion[f"{point}_y"]
                touches = _around(motion, room, start, end).min() <= CLOSED_MM
                yield f"{point} touches the palate on /{symbols}/", touches


def _around(motion: Motion, values: np.ndarray, start: float, end: float) -> np.ndarray:
    """Return the values from 40 ms before a phone to 20 ms after it."""
    return values[(motion.times >= start - 0.04) & (motion.times <= end + 0.02)]
