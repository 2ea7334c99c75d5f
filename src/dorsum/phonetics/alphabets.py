"""Read phone labels in IPA, ARPAbet, SAMPA and MRPA."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise

from dorsum.core import ipa
from dorsum.core.errors import DorsumError
from dorsum.core.phone import SILENCE
from dorsum.core.tables import read_table

ALPHABETS = ("ipa", "arpabet", "sampa", "mrpa")

_PAUSES = re.compile(
    r"|sil|sp|spn|pau|pause|silence|breath|brth|epi|h#|gb|[#_*.+|‖-]|<.*>|\{.+\}|\+.+\+|\*\*+",
    re.IGNORECASE,
)
_PLACES = {"bilabial", "labiodental"}, {"dental", "alveolar", "postalveolar", "retroflex",
    "alveolopalatal"}, {"palatal", "velar", "uvular"}  # fmt: skip


class UnknownLabelError(DorsumError):
    """A `label` that is no phone in the alphabet that the others are in."""

    def __init__(self, label: str, alphabet: str) -> None:
        super().__init__(f"{label!r} is not a phone in the {alphabet} alphabet")
        self.label = label


def is_pause(label: str) -> bool:
    """Say whether a label is one of the ways in which aligners mark silence or noise."""
    return bool(_PAUSES.fullmatch(label.strip()))


def to_ipa(
    labels: Iterable[str], alphabet: str | None = None, language: str | None = None
) -> dict[str, str]:
    """Return the IPA for each label. With no `alphabet`, the labels together must settle it."""
    distinct = list(dict.fromkeys(labels))
    if alphabet is not None and alphabet.lower() not in ALPHABETS:
        raise DorsumError(f"unknown alphabet {alphabet!r}. Use one of: {', '.join(ALPHABETS)}")
    if not alphabet and any(
        re.fullmatch("[A-Z]{2}[012]", label) and read_label(label, "arpabet") for label in distinct
    ):
        alphabet = "arpabet"  # however much else could be misread as SAMPA
    readings = {
        name: {label: read_label(label, name) for label in distinct}
        for name in ([alphabet.lower()] if alphabet else ALPHABETS)
    }
    name = _choose(readings)
    symbols = {label: symbol or SILENCE for label, symbol in readings[name].items()}
    if name == "sampa" and (rhotic := _rhotic(distinct, language)):
        return {label: rhotic if label == "r" else symbol for label, symbol in symbols.items()}
    return symbols


def each_to_ipa(labels: Iterable[str], alphabet: str | None = None) -> dict[str, str]:
    """Do `to_ipa` for labels that a person typed, which may mix IPA with upper-case ARPAbet."""
    if alphabet is not None:
        return to_ipa(labels, alphabet)
    return {
        label: SILENCE
        if is_pause(label)
        else (label.isupper() and read_label(label, "arpabet")) or label
        for label in set(labels)
    }


@lru_cache(maxsize=4096)
def read_label(label: str, alphabet: str) -> str | None:
    """Return the IPA for one label, or None if the alphabet has no such phone."""
    label = label.strip()
    if is_pause(label):
        return SILENCE
    if alphabet in ("arpabet", "mrpa", "french"):
        table, key = _table(alphabet), label.lower()
        if alphabet == "arpabet":  # with any stress, and Kaldi's mark of a place in the word
            key = re.sub("_[BEIS]$", "", label.upper())
        return table.get(key, table.get(key.rstrip("012")))
    table = _table("sampa" if alphabet == "sampa" else "praat")
    symbol = _pattern(*table).sub(lambda match: table[match[0]], label)
    return symbol if _is_one_phone(symbol) and (alphabet == "ipa" or label.isascii()) else None


def _choose(readings: dict[str, dict[str, str | None]]) -> str:
    unknown = {
        name: [label for label, symbol in reading.items() if symbol is None]
        for name, reading in readings.items()
    }
    whole = [name for name in readings if not unknown[name]]
    if not whole:
        nearest = min(unknown, key=lambda name: len(unknown[name]))
        raise UnknownLabelError(unknown[nearest][0], nearest)
    first = readings[whole[0]]
    upper_case = all(label.isupper() or is_pause(label) for label in first)
    if whole[0] == "ipa" or (whole[0] == "arpabet" and upper_case):
        return whole[0]
    if any(readings[name] != first for name in whole):
        raise DorsumError(f"the labels could be {' or '.join(whole)}. Say which with `alphabet`")
    return whole[0]


def _rhotic(labels: list[str], language: str | None) -> str | None:
    """Return what SAMPA's r stands for: each language has its own SAMPA."""
    if language is None:
        language = "fr" if {"EU", "U~", "a~", "o~", "9~", "e~"} & set(labels) else "en"
    return {"fr": "ʁ", "en": "ɹ"}.get(language[:2].lower())


def _is_one_phone(symbol: str) -> bool:
    """Tell a phone from a run of letters, such as the `sh` of another alphabet."""
    try:
        parts = ipa.segments(symbol)
    except DorsumError:
        return False
    tied = sum(map(symbol.count, ipa.TIES)) == len(parts) - 1
    return len(parts) <= 3 and (tied or all(_go_together(*pair) for pair in pairwise(parts)))


def _go_together(first: ipa.Features, second: ipa.Features) -> bool:
    if "vowel" in first:
        return "vowel" in second or {"approximant"} <= second
    if "stop" in first and "fricative" in second:
        return any(place & first and place & second for place in _PLACES)
    double = {"stop"} <= first & second and first != second and not {"nasal"} & first
    return double or ("approximant" in first and "vowel" in second)


@cache
def _table(alphabet: str) -> dict[str, str]:
    rows = read_table("dorsum.phonetics", "alphabets.tsv")
    return {row["label"]: row["ipa"].lstrip("◌") for row in rows if row["alphabet"] == alphabet}


@cache
def _pattern(*labels: str) -> re.Pattern[str]:
    return re.compile("|".join(map(re.escape, sorted(labels, key=len, reverse=True))))
