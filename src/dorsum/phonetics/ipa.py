"""What an IPA symbol says about its articulation."""

import unicodedata
from functools import cache

from dorsum.errors import DorsumError
from dorsum.phonetics.phone import SILENCE
from dorsum.tables import read_table

Features = frozenset[str]

PAUSE: Features = frozenset({"pause"})

_SPELLINGS = str.maketrans(
    {"g": "ɡ", "ʦ": "ts", "ʣ": "dz", "ʧ": "tʃ", "ʤ": "dʒ", "ʨ": "tɕ", "ʥ": "dʑ", ":": "ː"}
)
# Stress, length, tone, ties and phonation leave the shape of the mouth as it is.
_MARK_CATEGORIES = ("Lm", "Mn", "Sk")


@cache
def segments(symbol: str) -> tuple[Features, ...]:
    """Return the features of each letter in a phone: two for an affricate or a diphthong."""
    if symbol == SILENCE:
        return (PAUSE,)
    chart = _chart()
    found: list[Features] = []
    # The cedilla of ç is part of the letter, where every other accent is a diacritic.
    spelled = unicodedata.normalize("NFD", symbol).replace("c\u0327", "ç").translate(_SPELLINGS)
    for character in spelled:
        features = chart.get(character, frozenset())
        if features & {"consonant", "vowel"}:
            found.append(features)
        elif unicodedata.category(character) not in _MARK_CATEGORIES:
            raise DorsumError(f"{symbol!r} is not an IPA phone: {character!r} is unknown")
        elif found:
            removed = {name[1:] for name in features if name.startswith("-")}
            found[-1] = frozenset(f for f in found[-1] | features if f.lstrip("-") not in removed)
    if not found:
        raise DorsumError(f"{symbol!r} is not an IPA phone: it has no letter")
    return tuple(found)


def has(symbol: str, features: str) -> bool:
    """Say whether any part of a phone has all of some features, such as `"bilabial stop"`."""
    return any(segment.issuperset(features.split()) for segment in segments(symbol))


@cache
def _chart() -> dict[str, Features]:
    rows = read_table("dorsum.phonetics", "ipa.tsv")
    return {row["symbol"].lstrip("◌"): frozenset(row["features"].split()) for row in rows}
