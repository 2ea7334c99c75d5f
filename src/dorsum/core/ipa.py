"""What an IPA symbol says about its articulation."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import cache

from dorsum.core.errors import DorsumError
from dorsum.core.phone import SILENCE
from dorsum.core.tables import read_table

Features = frozenset[str]

PAUSE: Features = frozenset({"pause"})

_SPELLINGS = str.maketrans(
    {"g": "ɡ", "ʦ": "ts", "ʣ": "dz", "ʧ": "tʃ", "ʤ": "dʒ", "ʨ": "tɕ", "ʥ": "dʑ", ":": "ː"}
    # Look-alikes, withdrawn letters, and those of Chinese dialectology.
    | {"ǝ": "ə", "ε": "ɛ", "γ": "ɣ", "φ": "ɸ", "ɩ": "ɪ", "ɷ": "ʊ", "ʆ": "ɕ", "ʓ": "ʑ", "ɼ": "r̝"}
    | {"ȶ": "c", "ȡ": "ɟ", "ȵ": "ɲ", "ɿ": "ɨ", "ʅ": "ɨ", "ꭧ": "tʂ", "ꭦ": "dʐ"}
    # Linking, intonation and tone numbers.
    | dict.fromkeys("‿↗↘↑↓⁰¹²³⁴⁵", "")
)
TIES = "\u0361\u035c"
"""The bars that join two letters into one phone."""
# What dictionaries print among the letters: stress, syllables, phrases and optional sounds.
_TYPED_MARKS = re.compile(r"['.,()|‖\d\s-]")
# Letters of the IPA with which no widely written language spells.
_OWN_LETTERS = re.compile("[\u0250-\u02afˈˌːθβχŋðᵻⱱǀǁǂǃ\u0361]")
_UNTIED = frozenset("tʃ dʒ tɕ dʑ tʂ dʐ ʈʂ aɪ aʊ ɔɪ eɪ oʊ əʊ".split())
# Before a letter, these are a short nasal of their own.
_PRENASALS = str.maketrans("ᵐⁿᵑᶮ", "mnŋɲ")
# Stress, length, tone, ties and phonation leave the shape of the mouth as it is.
_MARK_CATEGORIES = ("Lm", "Mn", "Sk")


@cache
def segments(symbol: str) -> tuple[Features, ...]:
    """Return the features of each letter in a phone: two for an affricate or a diphthong."""
    if symbol == SILENCE:
        return (PAUSE,)
    chart = _chart()
    found: list[Features] = []
    for character in _spelled(symbol):
        features = chart.get(character, frozenset())
        if _is_letter(character):
            found.append(features)
        elif unicodedata.category(character) not in _MARK_CATEGORIES:
            raise DorsumError(f"{symbol!r} is not an IPA phone: {character!r} is unknown")
        elif found:
            removed = {name[1:] for name in features if name.startswith("-")}
            found[-1] = frozenset(f for f in found[-1] | features if f.lstrip("-") not in removed)
    if not found:
        raise DorsumError(f"{symbol!r} is not an IPA phone: it has no letter")
    return tuple(found)


def letters(text: str) -> list[str]:
    """Split IPA that has no spaces into its letters, each with its marks."""
    found: list[str] = []
    for character in _spelled(text).replace(".", ""):
        if unicodedata.category(character) not in _MARK_CATEGORIES:
            found.append(character)
        elif found and character not in "ˈˌ":
            found[-1] += character
    return found


def phones(text: str) -> list[str]:
    """Split IPA as people type it into phones. Raises DorsumError for a letter that is not IPA."""
    plain = re.sub("^[ᵐⁿᵑᶮ]|[ᵐᵑᶮ]", lambda mark: mark[0].translate(_PRENASALS), text)
    found: list[str] = []
    for piece in _TYPED_MARKS.split(plain):
        for index, letter in enumerate(letters(piece)):
            if not _is_letter(letter[0]):
                raise DorsumError(f"{text!r} is not IPA: {letter[0]!r} is unknown")
            if index and (found[-1][-1] in TIES or found[-1] + letter[0] in _UNTIED):
                found[-1] += letter
            else:
                found.append(letter)
    return found


def is_valid(text: str) -> bool:
    """Say whether a text could be IPA, as "ba" could."""
    try:
        return bool(phones(text))
    except DorsumError:
        return False


def is_typed(text: str) -> bool:
    """Say whether a text has a letter that shows it to be IPA, as "θɪŋk" has."""
    return bool(_OWN_LETTERS.search(text))


def only_ipa(label: str) -> str:
    """Return a label without what is not IPA, such as a tone's number."""
    return "".join(letter for letter in letters(label) if _is_letter(letter[0]))


@cache
def name_of(features: Features) -> str:
    """Return a name for a segment: its letter if it has one, and otherwise its features."""
    return _names().get(features) or "+".join(sorted(features))


@cache
def features_of(name: str) -> Features:
    """Return the segment that `name_of` gave a name."""
    return _chart().get(name) or frozenset(name.split("+"))


@cache
def has(symbol: str, features: str) -> bool:
    """Say whether any part of a phone has all of some features, such as `"bilabial stop"`."""
    return any(segment.issuperset(features.split()) for segment in segments(symbol))


def describe(symbol: str) -> str:
    """Return a phone in words, such as "voiced bilabial stop"."""
    *first, last = segments(symbol)
    voicing = [] if "vowel" in last else ["voiced" if "voiced" in last else "voiceless"]
    letter = letters(symbol)[-1][0]
    in_chart_order = next(row for row in _rows() if row["symbol"] == letter)["features"].split()
    from_marks = sorted(last - {*in_chart_order})
    named = last - {"consonant", "vowel", "voiced"}
    words = [name for name in [*in_chart_order, *from_marks] if name in named]
    if first:
        words = ["affricate" if name == "fricative" else name for name in words]
    if "vowel" in last:
        words.append("vowel")
    return " ".join(voicing + words)


def phones_with(*kinds: str, unless: Sequence[str] = ()) -> Callable[[str], bool]:
    """Return a test for phones that have the features of any of some `kinds`."""
    return lambda phone: (
        any(has(phone, k) for k in kinds) and not any(has(phone, k) for k in unless)
    )


def _spelled(symbol: str) -> str:
    # The cedilla of ç is part of the letter, where every other accent is a diacritic.
    return unicodedata.normalize("NFD", symbol).replace("c\u0327", "ç").translate(_SPELLINGS)


def _is_letter(character: str) -> bool:
    return not _chart().get(character, frozenset()).isdisjoint({"consonant", "vowel"})


@cache
def _names() -> dict[Features, str]:
    return {features: letter for letter, features in reversed(_chart().items())}


@cache
def _chart() -> dict[str, Features]:
    return {row["symbol"].lstrip("◌"): frozenset(row["features"].split()) for row in _rows()}


@cache
def _rows() -> list[dict[str, str]]:
    return read_table("dorsum.core", "ipa.tsv")
