"""The ways to say one English or French word, whatever its neighbours."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import chain, islice, product
from typing import NamedTuple

from dorsum.core import ipa
from dorsum.core.tables import read_table
from dorsum.phonetics.text import dictionary
from dorsum.phonetics.text.dictionary import Sounds

Ways = tuple[Sounds, ...]

ELISION = r"(?:[cdjlmnst]|\w*qu)'"
ELIDED = re.compile(f"({ELISION})(.+)")
"""A French word that has lost its vowel, and the word that it leans on."""

# The ways to say a number or a compound multiply, and alignment tries every one.
_MOST_WAYS = 6
# The Latin letters that are not a plain one with an accent.
_LETTERS = str.maketrans(
    {"œ": "oe", "æ": "ae", "ß": "ss", "ø": "o", "ł": "l", "đ": "d", "ð": "th", "þ": "th", "ı": "i"}
    | {"ħ": "h", "ŋ": "ng", "ʻ": "", "ʿ": "", "ʾ": ""}
)
_DRAWN_OUT = re.compile(r"(\w)\1{2,}")
# What phoneticians ask people to say, such as "ba" and "aba".
_SYLLABLE = re.compile(r"[bdfghjklmnprstvwz][aeiou]|([aeiou])[bdfghjklmnprstvwz]\1")
_SYLLABLE_VOWELS = {"a": "ɑ", "e": "eɪ", "i": "i", "o": "oʊ", "u": "u"}
# Capitals of up to this many letters are more often initials than a word.
_LONGEST_INITIALS = 3


class Found(NamedTuple):
    """A word's `ways` from the likeliest on, and whether they were `guessed` from its letters."""

    ways: Ways
    guessed: bool = False


def joined(parts: Iterable[Sequence[Sounds]]) -> Ways:
    """Return the likeliest ways to say some words in a row."""
    ways = (tuple(chain(*way)) for way in islice(product(*parts), _MOST_WAYS))
    return tuple(way for way in ways if way)


def can_read(word: str) -> bool:
    return all(letter.isascii() or not letter.isalpha() for letter in _unaccented(word.lower()))


@lru_cache(maxsize=1 << 14)
def look_up(written: str, language: str) -> Found:
    """Return a word's ways from the dictionary, from its parts or else from its letters."""
    word = written.lower()
    ways = interjection(written) or known(word, language)
    if language == "en" and 1 < len(word) <= _LONGEST_INITIALS and not written.isupper():
        ways = _initials_last(word, ways)
    if ways:
        return Found(ways)
    plain = _unaccented(word) if language == "en" else word
    if ways := known(plain.strip("'"), language) or _drawn_out(written, language):
        return Found(ways)
    elided = ELIDED.fullmatch(word) if language == "fr" else None
    if elided or "-" in word:
        names = elided.groups() if elided else filter(None, written.split("-"))
        parts = [look_up(name, language) for name in names]
        return Found(joined(part.ways for part in parts), any(part.guessed for part in parts))
    if language == "en" and word.endswith("'s") and word[:-2].strip("'"):
        owner = look_up(written[:-2], language)
        return owner._replace(ways=tuple(with_s(way) for way in owner.ways))
    guess = dictionary.guess(_DRAWN_OUT.sub(r"\1\1", word.translate(_LETTERS)), language)
    if (written.isupper() and len(word) <= _LONGEST_INITIALS) or lacks_vowel(guess):
        return Found(tuple(filter(None, (_spelled(word, language), guess))), guessed=True)
    return Found((guess,), guessed=True)


def known(word: str, language: str) -> Ways:
    """Return the dictionary's ways to say a word in lower case."""
    found = dictionary.look_up(word.translate(_LETTERS), language)
    if language == "fr":  # its entries are in alphabetical order, with some slips among them
        found.sort(key=lambda way: (len(way) + 2 * lacks_vowel(way), "ɥ" not in way))
    return tuple(dict.fromkeys(found))


def interjection(written: str) -> Ways:
    """Return the sounds of such a noise as "Mmm", however long it is drawn out."""
    found = (said for pattern, said in _interjections() if pattern.fullmatch(written))
    return tuple(islice(found, 1))


def stuttered(written: str, language: str) -> Found | None:
    """Return the ways to say such a word as "W-w-what", or None for any other."""
    *starts, word = written.lower().split("-")
    if not starts or not all(start and word.startswith(start) for start in starts):
        return None
    # "re-read" and "co-coach" have a prefix, and "so-so" is one word twice.
    if word in starts or (len(starts) == 1 and re.search(".[aeiouy]", starts[0])):
        return None
    whole = look_up(word, language)
    ways = (sum((_false_start(start, way) for start in starts), ()) + way for way in whole.ways)
    return whole._replace(ways=tuple(ways))


def with_s(sounds: Sounds) -> Sounds:
    """Return an English word with the ending of a plural or a possessive."""
    if ipa.has(sounds[-1], "sibilant"):
        return *sounds, "ɪ", "z"
    return *sounds, "z" if ipa.has(sounds[-1], "voiced") else "s"


def lacks_vowel(sounds: Sounds) -> bool:
    return not any(ipa.has(sound, "vowel") for sound in sounds)


def _unaccented(word: str) -> str:
    split = unicodedata.normalize("NFKD", word.translate(_LETTERS))
    return "".join(letter for letter in split if not unicodedata.combining(letter))


def _false_start(letters: str, word: Sounds) -> Sounds:
    """Return a word's first sounds, with a vowel to release them if they have none."""
    sounds = word[: len(re.sub("[cpstw]h", "x", letters))]
    return (*sounds, "ə") if lacks_vowel(sounds) else sounds


def _drawn_out(written: str, language: str) -> Ways:
    """Return the ways to say such a word as "Nooo" or "gooood"."""
    word = written.lower()
    if not _DRAWN_OUT.search(word) or _DRAWN_OUT.fullmatch(word):
        return ()
    single, double = _DRAWN_OUT.sub(r"\1", word), _DRAWN_OUT.sub(r"\1\1", word)
    # The dictionary has names such as Soo and Mee, but few words double their last vowel.
    doubles = re.search("(ooo|eee)[^oe]|^(see|free|three|too|bee|tree|agree|boo|moo)", word)
    spellings = (double, single) if doubles else (single, double)
    return tuple(dict.fromkeys(way for spelling in spellings for way in known(spelling, language)))


def _initials_last(word: str, ways: Ways) -> Ways:
    """The English dictionary has no capitals, so it takes "ba" for the degree."""
    spelled = _spelled(word, "en")
    if _SYLLABLE.fullmatch(word) and set(ways) <= {spelled}:
        sounds = (_SYLLABLE_VOWELS.get(c) or dictionary.guess(f"{c}at", "en")[0] for c in word)
        return tuple(sounds), *ways
    return tuple(sorted(ways, key=lambda way: way == spelled))


def _spelled(word: str, language: str) -> Sounds:
    dot = "." if language == "en" else ""  # how the English dictionary marks a letter's name
    names = (known(letter + dot, language)[:1] for letter in _unaccented(word) if letter.isalpha())
    return tuple(sound for name in names for way in name for sound in way)


@cache
def _interjections() -> list[tuple[re.Pattern[str], Sounds]]:
    def repeating(run: re.Match[str]) -> str:
        return f"{run[1]}{{{len(run[0])},}}"

    return [
        (
            re.compile(re.sub(r"(\w)\1*", repeating, "|".join(row["written"].split())), re.I),
            tuple(row["said"].split()),
        )
        for row in read_table("dorsum.phonetics.text", "interjections.tsv")
    ]
