"""Narrow the network's phones to those of one language."""

from functools import cache

import numpy as np

from dorsum.core import ipa
from dorsum.core.arrays import Floats, Ints
from dorsum.core.phone import SILENCE
from dorsum.inversion.model import Description
from dorsum.phonetics.alignment.likeness import likeness
from dorsum.phonetics.languages import ENGLISH, language_code

MOST_FOREIGN_SHARE = 0.04
"""Speech is taken for English if phones that English lacks have less of its chances than this.

They have under 0.02 in nineteen of twenty English validation clips, learners' included.
"""

# Consonants take about half of the time in speech, and a tenth in the most drawn-out word.
_LEAST_CONSONANTS = 0.08
# Other codes for languages that the shipped network knows.
_SYNONYMS = {"cmn": "zh", "zh-hk": "yue"}


def phones_of(language: str | None, description: Description) -> tuple[str, ...] | None:
    """Return the phones of a language, given by its code, if the network knows them."""
    if not language:
        return None
    language = language_code(language)
    codes = (_SYNONYMS.get(code, code) for code in (language, language.split("-")[0]))
    return next(filter(None, map(description.languages.get, codes)), None)


def is_lone_vowel(chances: Floats, symbols: tuple[str, ...]) -> bool:
    """Say whether some frames hold only a vowel said alone, which is in no language."""
    total = chances.sum(axis=0)
    consonants = total @ [ipa.has(symbol, "consonant") for symbol in symbols]
    vowels = total @ [ipa.has(symbol, "vowel") for symbol in symbols]
    return bool(consonants < _LEAST_CONSONANTS * (consonants + vowels))


def is_english(chances: Floats, description: Description) -> bool:
    speech, foreign = foreign_chances(chances.sum(axis=0), description)
    return bool(foreign < MOST_FOREIGN_SHARE * speech)


def foreign_chances(chances: Floats, description: Description) -> Floats:
    """Return each frame's chance of speech, and of a phone that English lacks."""
    english = description.languages.get(ENGLISH, description.phones)
    return np.asarray(_speech_and_foreign(description.phones, english) @ chances.T)


def narrowed(chances: Floats, symbols: tuple[str, ...], kept: tuple[str, ...]) -> Floats:
    """Return frames by the `kept` symbols. Any other lends its chance to those most like it."""
    if kept == symbols:
        return np.ascontiguousarray(chances)
    return np.asarray(chances @ _lending(symbols, kept))


@cache
def columns(symbols: tuple[str, ...], kept: tuple[str, ...]) -> Ints:
    """Return the index of each of the `kept` symbols among them all."""
    return np.array([symbols.index(symbol) for symbol in kept])


@cache
def _speech_and_foreign(symbols: tuple[str, ...], english: tuple[str, ...]) -> Floats:
    return np.array([(s != SILENCE, s not in english) for s in symbols], np.float32).T


@cache
def _lending(symbols: tuple[str, ...], kept: tuple[str, ...]) -> Floats:
    shares = likeness(kept, symbols).T
    # Rounding is seen, so it is kept: English hears [y] as its own /u/, and not as /i/.
    rounded = np.array([ipa.has(symbol, "rounded") for symbol in symbols])
    shares = shares * np.where(rounded[:, None] == rounded[columns(symbols, kept)], 1, 1e-4)
    shares[columns(symbols, kept)] = np.eye(len(kept))
    return np.asarray(shares / shares.sum(axis=1, keepdims=True), np.float32)
