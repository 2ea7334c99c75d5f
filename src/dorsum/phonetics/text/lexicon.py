"""A user's own pronunciations, from a file or a mapping."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from dorsum.core import ipa
from dorsum.core.errors import DorsumError
from dorsum.files.inputs import read_text, version_of
from dorsum.phonetics import alphabets
from dorsum.phonetics.text.dictionary import Sounds

Lexicon = Mapping[str, str | Sequence[str]]
"""Each word's phones, with spaces between them, or several such ways from the likeliest on."""

_ENTRY = re.compile(r'\s*"?(\S[^\s,;"/=]*)"?(.*)')
_NUMBER = re.compile(r"\d+\.?\d*(e-\d+)?")
_HEADERS = "word", "words", "grapheme", "orthography", "spelling"


class _Entry(NamedTuple):
    word: str
    labels: list[str]
    probability: float
    line: int


def read_lexicon(path: Path) -> Lexicon:
    """Read lines of a word and its phones, as in CMUdict and Montreal Forced Aligner's files."""
    return _read(path, version_of(path))


@lru_cache(maxsize=1)
def _read(path: Path, version: object) -> Lexicon:
    """A whole dictionary takes seconds to read, so the lines of a batch share one reading."""
    entries = list(_entries(read_text(path)))
    symbols: dict[str, str] = {}
    with suppress(DorsumError):  # if the lines mix alphabets, each must settle its own
        symbols = alphabets.to_ipa(label for entry in entries for label in entry.labels)
    lexicon: dict[str, list[str]] = defaultdict(list)
    for word, labels, _, line in sorted(entries, key=lambda entry: -entry.probability):
        try:
            sounds = [symbols[label] for label in labels] if symbols and labels else _sounds(labels)
        except DorsumError as error:
            raise DorsumError(f"{path}, line {line}: {error}") from error
        if phones := " ".join(filter(None, sounds)):  # an aligner also lists noises
            lexicon[key_of(word)].append(phones)
    return dict(lexicon)


def key_of(word: str) -> str:
    """Return a word as it is looked up, whatever its letter case and its apostrophes."""
    return unicodedata.normalize("NFKC", word).replace("’", "'").casefold()


def ways_of(entry: str | Sequence[str]) -> tuple[Sounds, ...]:
    """Return a lexicon's entry in IPA."""
    written = [entry] if isinstance(entry, str) else entry
    ways = (tuple(filter(None, _sounds(phones.strip("/[] ").split()))) for phones in written)
    return tuple(way for way in dict.fromkeys(ways) if way)


def _sounds(labels: Sequence[str]) -> Sequence[str]:
    if not labels:
        raise DorsumError("a word in the lexicon has no phones")
    first, alone = labels[0], len(labels) == 1
    if alone and not alphabets.is_pause(first) and (ipa.is_typed(first) or ipa.is_valid(first)):
        return ipa.phones(first)  # as dictionaries print it, with no spaces
    stressed = any(re.fullmatch("[A-Z]{2}[012]", label) for label in labels)
    symbols = alphabets.to_ipa(labels, "arpabet" if stressed else None)
    return [symbols[label] for label in labels]


def _entries(text: str) -> Iterator[_Entry]:
    first = True
    for number, line in enumerate(text.split("\n"), 1):
        entry = _ENTRY.match(re.sub(r"\s#(\s.*)?$", "", line))
        if not entry or line.lstrip().startswith((";;", "#")) or not line.strip(' \t,;"'):
            continue
        word, rest = re.sub(r"(?<=.)\(\d+\)$", "", entry[1]), entry[2]
        is_header = first and word.lower() in _HEADERS and re.search("[A-Za-z]{3}", rest)
        first = False
        if is_header and not ipa.is_typed(rest):
            continue
        for phones in re.findall(r"/([^/]+)/", rest) or [rest]:
            labels = re.findall(r'[^\s,;"/=\[\]]+', phones)
            # A probability and those of silence may come first. SAMPA has digits among its phones.
            last_column = len(phones.rstrip().rpartition("\t")[2].split())
            numbers = []
            while labels[1:] and _NUMBER.fullmatch(labels[0]):
                if "." not in labels[0] and len(labels) <= last_column:
                    break
                numbers.append(float(labels.pop(0)))
            yield _Entry(word, labels, numbers[0] if numbers else 1.0, number)
