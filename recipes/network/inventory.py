"""The phones that the networks name, and the features that those phones share."""

from functools import cache

import numpy as np

from dorsum.core import ipa
from dorsum.core.arrays import Floats
from dorsum.core.phone import SILENCE
from dorsum.phonetics.alignment.likeness import likeness

ENGLISH = (
    SILENCE,
    *"p b t d k ɡ m n ŋ f v θ ð s z ʃ ʒ h tʃ dʒ ɹ j w l".split(),
    *"i ɪ ɛ æ ɑ ɔ ʊ u ʌ ə ɝ eɪ aɪ ɔɪ aʊ oʊ".split(),
)
PHONES = (
    *ENGLISH,
    *"ʈ ɖ c ɟ q ʔ ɳ ɲ r ʀ ɾ β ʂ ʐ ɕ ç x ɣ χ ʁ ħ ʕ ɬ ʋ ɥ ʎ ts tɕ dʑ tʂ".split(),
    *"y ɨ ʉ ɯ ʏ e ø ɘ ɵ ɤ o œ ɜ ɞ ɐ a ɶ ɒ ɑ̃ ɛ̃ ɔ̃ ĩ ũ".split(),
)

# Where the nearest phone by features is not the one that sounds most alike.
_COUNTED_AS = {
    "a\u0303": "ɑ̃",
    "ɐ̃": "ɑ̃",
    "a\u0308": "a",
    "a\u0308ː": "a",
    "ʝ": "j",
    "r̝": "ʒ",
    "r̝̊": "ʃ",
}

_PLACES = "bilabial labiodental dental alveolar postalveolar retroflex alveolopalatal palatal velar"
FEATURES = {
    "place": (*_PLACES.split(), "uvular", "pharyngeal", "glottal", "front", "central", "back"),
    "manner": ("stop", "trill", "tap", "sibilant", "fricative", "lateral", "approximant", "vowel"),
    "height": ("close", "near-close", "close-mid", "mid", "open-mid", "near-open", "open"),
    "rounding": ("rounded",),
    "nasality": ("nasal",),
    "voicing": ("voiced", "pause"),
}
"""Each feature's values. A phone takes the first that it has, or else the value "none"."""


@cache
def index_of(symbol: str) -> int:
    """Return the place in `PHONES` of a phone, or of the one that is most like it."""
    symbol = _COUNTED_AS.get(symbol, symbol)
    return PHONES.index(symbol) if symbol in PHONES else int(likeness(PHONES, [symbol]).argmax())


@cache
def feature_table() -> Floats:
    """Return `PHONES` by the values of all `FEATURES`: 1 where a phone has the value."""
    tables = []
    for values in FEATURES.values():
        chosen = [
            next((n for n, value in enumerate(values) if ipa.has(phone, value)), len(values))
            for phone in PHONES
        ]
        tables.append(np.eye(len(values) + 1, dtype=np.float32)[chosen])
    return np.hstack(tables)


@cache
def having(features: str) -> Floats:
    """Return 1 for each of `PHONES` that has some features, and 0 for the others."""
    return np.array([ipa.has(phone, features) for phone in PHONES], np.float32)
