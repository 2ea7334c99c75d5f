"""How alike two phones sound, so that a network can hear a phone that it has no name for."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from dorsum.core import ipa
from dorsum.core.arrays import Floats

# Each feature's step along some axes. A distance of 1 is about that from /i/ to /ɪ/.
_AXES: tuple[dict[str, float], ...] = (
    {"close": 0, "near-close": 0.9, "close-mid": 1.2, "mid": 1.9, "open-mid": 2.3,
     "near-open": 3, "open": 3.4},
    {"front": -1.3, "back": 1.3, "palatal": -1.3, "rhotic": 0.3, "open front": 0.9},
    {"rounded": 0.8},
    {"vowel": 3, "approximant": 2, "pause": -6},
    {"bilabial": -1.5, "labiodental": -1.2, "dental": -0.6, "postalveolar": 0.7, "retroflex": 0.8,
     "alveolopalatal": 0.9, "palatal": 1.2, "velar": 1.6, "uvular": 2, "pharyngeal": 2.4,
     "glottal": 2.5, "dental stop": 0.5, "dental sibilant": 0.5},
    # Lips and the tip of the tongue are no neighbours, however near their places are.
    {"bilabial": 0.8, "labiodental": 0.6, "retroflex": -0.3},
    {"stop": 1.5, "tap": 1, "trill": 0.6},
    {"nasal": 1.2},
    {"nasal stop": 1.5},
    {"voiced": 0.9},
    {"sibilant": 1.5},
    {"lateral": 1.2},
    {"rhotic": 0.8},
)  # fmt: skip
# A phone at a distance of 1 bears another out a twelfth as well as itself.
_STEEPNESS = 2.5


def likeness(heard: Sequence[str], wanted: Sequence[str]) -> Floats:
    """Return `heard` by `wanted`: 1 for the nearest phone that can be heard, less for others."""
    return np.column_stack([_column(tuple(heard), symbol) for symbol in wanted])


@cache
def _column(heard: tuple[str, ...], symbol: str) -> Floats:
    # Every phone has a first and a last letter, which are the same in most.
    gaps = np.linalg.norm(_ends_of_all(heard) - _ends(symbol), axis=2)
    distances = gaps.mean(axis=1)
    column = np.exp(-_STEEPNESS * (distances - distances.min()), dtype=np.float32)
    letters = ipa.letters(symbol)
    if symbol not in heard and len(letters) > 1 and ipa.has(symbol, "vowel"):
        # A diphthong with no name of its own is heard as its vowels, one after another.
        column = np.max([column, *(_column(heard, letter) for letter in letters)], axis=0)
    return np.asarray(column)


@cache
def _ends_of_all(symbols: tuple[str, ...]) -> Floats:
    return np.array([_ends(symbol) for symbol in symbols])


def _ends(symbol: str) -> Floats:
    segments = ipa.segments(symbol)
    return np.array([_position(segments[0]), _position(segments[-1])])


@cache
def _position(segment: ipa.Features) -> list[float]:
    return [
        sum(step for features, step in axis.items() if segment.issuperset(features.split()))
        for axis in _AXES
    ]
