"""English and French pronunciations: a dictionary, and rules learned from it for other words."""

import gzip
import json
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files
from itertools import count, takewhile

from dorsum.core import ipa
from dorsum.phonetics.alphabets import read_label

Sounds = tuple[str, ...]

LANGUAGES = {"en": "arpabet", "fr": "french"}
"""The languages that have a dictionary, each with its alphabet."""

CONTEXTS = ((0, 0), (0, 1), (1, 1), (1, 2), (2, 2), (2, 3), (3, 3), (3, 4))
"""How many letters a rule sees before and after its own, from the most general rule on."""


def look_up(word: str, language: str) -> list[Sounds]:
    """Return every way to say a word in lower case, or none if the dictionary lacks it."""
    known = entries(language)
    keys = (word if variant == 1 else f"{word}({variant})" for variant in count(1))
    return [sounds(known[key], language) for key in takewhile(known.__contains__, keys)]


def guess(word: str, language: str) -> Sounds:
    """Return the sounds that a word's letters usually have among such neighbours."""
    for width in (len(CONTEXTS), 1):  # two wide rules can each leave a vowel to the other
        found = sounds(apply_rules(word, _rules(language)[:width]), language)
        if any(ipa.has(sound, "vowel") for sound in found):
            break
    return found


def apply_rules(word: str, rules: Sequence[Mapping[str, str]]) -> str:
    """Return the dictionary's labels for a word, from the widest rule that fits each letter."""
    # An accent that the language lacks is passed over.
    plain = "".join(c if c in rules[0] else unicodedata.normalize("NFKD", c)[0] for c in word)
    labels = []
    for seen in contexts(plain):
        matches = [level[key] for level, key in zip(rules, seen, strict=False) if key in level]
        labels += matches[-1:]
    return " ".join(labels)


def contexts(word: str) -> Iterator[list[str]]:
    """Yield what each of `CONTEXTS` sees, for each letter."""
    padded = f"####{word}####"
    for i in range(4, 4 + len(word)):
        yield [padded[i - before : i + after + 1] for before, after in CONTEXTS]


def sounds(labels: str, language: str) -> Sounds:
    return tuple(read_label(label, LANGUAGES[language]) or "" for label in labels.split())


@cache
def entries(language: str) -> dict[str, str]:
    """Return the dictionary as it is stored. A word's second entry is called `word(2)`."""
    lines = _unpacked(f"dictionary_{language}.txt.gz").splitlines()
    return dict(line.split(" ", 1) for line in lines)


@cache
def _rules(language: str) -> list[dict[str, str]]:
    return list(json.loads(_unpacked(f"letters_{language}.json.gz")))


def _unpacked(name: str) -> str:
    return gzip.decompress(files("dorsum.phonetics.text").joinpath(name).read_bytes()).decode()
