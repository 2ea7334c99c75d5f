"""How alike two phones sound, so that a network that knows English can hear any language."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from dorsum.core import ipa
from dorsum.core.arrays import Floats

# Each feature's step along some axes. A distance of 1 is about that from /i/ to /ɪ/.
_AXES = (
    {"close": 0, "near-close": 0.9, "close-mid": 1.2, "mid": 1.9, "open-mid": 2.3,
     "near-open": 3, "open": 3.4},
    {"front": -1.3, "back": 1.3, "palatal": -1.3, "rhotic": 0.3},
    {"rounded": 0.8},
    {"vowel": 3, "approximant": 2, "pause": -6},
    {"bilabial": -1.5, "labiodental": -1.2, "dental": -0.6, "postalveolar": 0.7, "retroflex": 0.8,
     "alveolopalatal": 0.9, "palatal": 1.2, "velar": 1.6, "uvular": 2, "pharyngeal": 2.4,
     "glottal": 2.5},
    {"stop": 1.5, "tap": 1, "trill": 0.6},
    {"nasal": 1.2},
    {"nasal stop": 1.5},
    {"voiced": 0.9},
    {"sibilant": 1.5},
    {"lateral": 1.2},
)  # fmt: skip
_STEEPNESS = 2.5


def likeness(heard: Sequence[str], wanted: Sequence[str]) -> Floats:
    """Return `heard` by `wanted`: 1 for the nearest phone that can be heard, less for others."""
    return np.column_stack([_column(tuple(heard), symbol) for symbol in wanted])


@cache
def _column(heard: tuple[str, ...], symbol: str) -> Floats:
    distances = np.array([_distance(own, symbol) for own in heard])
    return np.asarray(np.exp(-_STEEPNESS * (distances - distances.min())), np.float32)


def _distance(one: str, other: str) -> float:
    gaps = np.linalg.norm(_places(one)[:, None] - _places(other), axis=2)
    return float(gaps.min(axis=0).mean() + gaps.min(axis=1).mean()) / 2


@cache
def _places(symbol: str) -> Floats:
    def along(part: ipa.Features, axis: dict[str, float]) -> float:
        return sum(step for features, step in axis.items() if part.issuperset(features.split()))

    return np.array([[along(part, dict(axis)) for axis in _AXES] for part in ipa.segments(symbol)])
