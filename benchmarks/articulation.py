"""Facts of articulation, counted over aligned speech."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path

import numpy as np

from dorsum import Motion, Phone
from dorsum.core import ipa
from dorsum.core.closures import CLOSED_MM
from dorsum.core.errors import DorsumError
from dorsum.files.audio import Recording
from dorsum.retarget.cues import cues
from dorsum.retarget.mapping import Rigging
from dorsum.tract import Tract, curves, measure
from dorsum.tract.model import roof_of
from recipes.data import read_index
from recipes.sphinx import align_words

Words = Sequence[Sequence[Phone]]
Utterance = tuple[Motion, Words]

PUBLISHED_FORMANTS = {"i": (342, 2322), "ɑ": (768, 1333), "u": (378, 997)}
"""F1 and F2 of American men, in Hz (Hillenbrand, Getty, Clark and Wheeler, 1995)."""

# The stretch of the roof, in x, that each group of stops must touch.
_CONTACTS = {"k ɡ": (-80, -30), "t d n": (-18, -3)}


def aligned_test_speech(folder: Path, animator: Callable[..., Motion]) -> Iterator[Utterance]:
    """Yield each test utterance's motion, from audio alone, with its aligned phones."""
    for row in read_index(folder, "test"):
        path = folder / row["file"]
        with suppress(DorsumError):  # a word outside the dictionary
            words = align_words(path, row["text"])
            yield animator(Recording.of(path).samples(), row), words


def count_facts(utterances: Iterable[Utterance]) -> dict[str, tuple[float, int]]:
    """Return, for each fact, the share of phones in which it holds and how many there were."""
    outcomes: dict[str, list[bool]] = {}
    for motion, words in utterances:
        for fact, holds in chain(
            _facts(motion, words), _contacts(motion, words), _shapes(motion, words)
        ):
            outcomes.setdefault(fact, []).append(holds)
    return {fact: (float(np.mean(held)), len(held)) for fact, held in sorted(outcomes.items())}


def _facts(motion: Motion, words: Words) -> Iterator[tuple[str, bool]]:
    framings = [motion, motion.resample(30), motion.resample(24)]
    for symbol, start, end in chain(*words):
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


def _contacts(motion: Motion, words: Words) -> Iterator[tuple[str, bool]]:
    lines = Tract.shipped().shapes(motion)
    tongue = lines["tongue"]
    room = curves.room_below(roof_of(lines), tongue)
    yield "tongue crosses the palate in an utterance", room.min() < -0.05
    for (symbol, start, end), *_ in words:
        for symbols, (back, front) in _CONTACTS.items():
            if symbol in symbols.split():
                there = room.min(
                    axis=1, where=(back < tongue.real) & (tongue.real < front), initial=9
                )
                yield (
                    f"tongue touches in word-initial /{symbols}/",
                    _around(motion, there, start, end).min() <= CLOSED_MM,
                )
    for symbol, start, end in chain(*words):
        if ipa.has(symbol, "vowel"):
            yield "tongue is free in mid-vowel", room[round((start + end) * 50)].min() > CLOSED_MM


def _shapes(motion: Motion, words: Words) -> Iterator[tuple[str, bool]]:
    drawn = "".join(cue.shape * (cue.end - cue.start) for cue in cues(motion))
    visemes = Rigging.load("oculus").curves(motion)
    for symbol, start, end in chain(*words):
        middle = min(round((start + end) * 50), len(drawn) - 1)
        viseme = max(visemes, key=lambda name: visemes[name][middle])
        if symbol in ("w", "u"):
            yield "/w u/ get the cue E or F", drawn[middle] in "EF"
            yield "/w u/ get the viseme ou or oh", viseme in ("ou", "oh")
            yield "/w u/ get a closed cue or viseme", drawn[middle] in "AX" or viseme == "PP"
        elif ipa.has(symbol, "front vowel"):
            rounded = drawn[middle] in "EF" or viseme in ("ou", "oh")
            yield "front vowels get a rounded cue or viseme", rounded


def vowel_formants(utterances: Iterable[Utterance]) -> dict[str, np.ndarray]:
    """Return the median F1 and F2 of the posed tract, amid vowels of 80 ms or more."""
    found = {symbol: [] for symbol in PUBLISHED_FORMANTS}
    for motion, words in utterances:
        formants = measure(motion).formants
        for symbol, start, end in chain(*words):
            if symbol in found and end - start >= 0.08:
                found[symbol].append(formants[round((start + end) * 50), :2])
    return {symbol: np.nanmedian(formants, axis=0) for symbol, formants in found.items()}


def _around(motion: Motion, values: np.ndarray, start: float, end: float) -> np.ndarray:
    """Return the values from 40 ms before a phone to 20 ms after it."""
    return values[(motion.times >= start - 0.04) & (motion.times <= end + 0.02)]
