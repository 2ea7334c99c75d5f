"""From text to the phones of each word."""

import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import islice, product
from pathlib import Path
from typing import NamedTuple

from dorsum.core import ipa
from dorsum.core.errors import DorsumError
from dorsum.files.inputs import read_text
from dorsum.phonetics import alphabets
from dorsum.phonetics.languages import ENGLISH, language_code
from dorsum.phonetics.text import dictionary, espeak, wording
from dorsum.phonetics.text.dictionary import Sounds

Lexicon = Mapping[str, str]
"""A user's own pronunciations: each word's phones, with spaces between them."""

# The ways to say a number or a compound multiply, and alignment tries every one.
_MOST_VARIANTS = 6
_UNSTRESSED = {
    "en": "a an and are as at be but by can for from had has have he her his i in is it its me my"
    " of on or our she some than that the them to us was we were will with would you your",
    "fr": "à au aux ce ces de des du elle elles en est et il ils je la le les leur leurs ma me mes"
    " mon ne nos nous on ont pour que qui sa se ses son sont ta te tes ton tu un une vos vous",
}
# French words whose last consonant is sounded before a vowel.
_LIAISON = set(
    "aux ces c'est chez dans des deux dix elles en est grand ils les leurs mes mon nos nous on ont"
    " petit plus quand sans ses six son sont sous tes ton tout très trois un vos vous".split()
)
_ELIDED = re.compile(r"((?:[cdjlmnst]|\w*qu)')(.+)")
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})


class Spoken(NamedTuple):
    """A written word, the ways to say it from the likeliest on, and the pause after it."""

    text: str
    variants: tuple[Sounds, ...]
    pause: float
    stressed: bool


def pronounce(
    text: str, language: str | None = None, lexicon: Lexicon | None = None
) -> list[Spoken]:
    """Return how each word of a text is said. `language` is a code such as `fr` or `pt-BR`."""
    code = _voice(language)
    entries = {word.casefold(): _lexicon_sounds(phones) for word, phones in (lexicon or {}).items()}
    tokens = wording.tokens(text, code)
    variants = [_variants(token.written, code, entries) for token in tokens]
    weak, words = set(_UNSTRESSED.get(code, "").split()), []
    for (written, pause), ways, following in zip(
        tokens, variants, [*variants[1:], ()], strict=False
    ):
        stressed = written.lower() not in weak
        if written.casefold() not in entries:
            after = following[0] if following and not pause else ()
            ways = _in_context(written.lower(), ways, code, stressed=stressed, following=after)
        if ways:
            words.append(Spoken(written, ways, pause, stressed))
        elif any(letter.isalpha() for letter in written):
            raise DorsumError(
                f"{written!r} cannot be read in the language {code!r}."
                " Name the right one with `language`, or give its phones with `lexicon`"
            )
    return words


def read_lexicon(path: Path) -> dict[str, str]:
    """Read lines that each hold a word and then its phones."""
    lexicon: dict[str, str] = {}
    for number, line in enumerate(read_text(path).split("\n"), 1):
        word, *phones = re.findall(r'[^\s,;"/=]+', line) or ["#"]
        if word.startswith("#") or (word.lower() == "word" and not lexicon):
            continue
        try:
            lexicon[word.replace("’", "'")] = " ".join(_lexicon_sounds(" ".join(phones)))
        except DorsumError as error:
            raise DorsumError(f"{path}, line {number}: {error}") from error
    return lexicon


def _voice(language: str | None) -> str:
    """Return the code of the dictionary, or else of eSpeak's voice, that reads a language."""
    code = language_code(language or ENGLISH)
    return base if (base := code.split("-")[0]) in dictionary.LANGUAGES else code


def _lexicon_sounds(phones: str) -> Sounds:
    if not (labels := phones.split()):
        raise DorsumError("a word in the lexicon has no phones")
    if len(labels) == 1 and alphabets.read_label(labels[0], "ipa") is None and not phones.isupper():
        labels = ipa.letters(labels[0])  # IPA as dictionaries print it, with no spaces
    symbols = alphabets.to_ipa(labels)
    return tuple(symbols[label] for label in labels)


def _variants(written: str, code: str, entries: Mapping[str, Sounds]) -> tuple[Sounds, ...]:
    if written.casefold() in entries:
        return (entries[written.casefold()],)
    if code not in dictionary.LANGUAGES:
        return (sounds,) if (sounds := espeak.pronounce(written, code)) else ()
    if re.search(r"\w[.-]\w", written) and (compound := _known(written.lower(), code)):
        return tuple(compound)
    words = wording.said(written, code)
    return _joined(
        [[entries[w.casefold()]] if w.casefold() in entries else _word(w, code) for w in words]
    )


def _joined(parts: list[list[Sounds]]) -> tuple[Sounds, ...]:
    ways = (sum(way, ()) for way in islice(product(*parts), _MOST_VARIANTS))
    return tuple(way for way in ways if way)


def _known(word: str, code: str) -> list[Sounds]:
    found = dictionary.look_up(word.translate(_LIGATURES), code)
    if code == "fr":  # its entries are in alphabetical order, with some slips among them
        found.sort(key=lambda way: (len(way) + 2 * _lacks_vowel(way), "ɥ" not in way))
    return found


def _lacks_vowel(sounds: Sounds) -> bool:
    return not any(ipa.has(sound, "vowel") for sound in sounds)


@lru_cache(maxsize=1 << 14)
def _word(written: str, code: str) -> list[Sounds]:
    word = written.lower()
    if found := _known(word, code) or _known(word.strip("'"), code):
        return found
    if "-" in word:
        return list(_joined([_word(part, code) for part in written.split("-") if part]))
    if code == "fr" and (elided := _ELIDED.fullmatch(word)):
        return list(_joined([_word(part, code) for part in elided.groups()]))
    if code == "en" and word.endswith("'s") and (ways := _word(written[:-2], code)):
        return [way + _plural(way[-1]) for way in ways]
    guessed = dictionary.guess(word.translate(_LIGATURES), code)
    if (written.isupper() and len(word) <= 3) or _lacks_vowel(guessed):
        dot = "." if code == "en" else ""  # how the English dictionary marks a letter's name
        letters = [_known(letter + dot, code)[:1] for letter in word if letter.isalpha()]
        spelled = list(_joined(letters))
        return [*spelled, guessed] if guessed else spelled
    return [guessed]


def _plural(last: str) -> Sounds:
    if ipa.has(last, "sibilant"):
        return "ɪ", "z"
    return ("z",) if ipa.has(last, "voiced") else ("s",)


def _in_context(
    word: str, ways: tuple[Sounds, ...], code: str, *, stressed: bool, following: Sounds
) -> tuple[Sounds, ...]:
    """Put first the variant that suits the next word, whose sounds are `following`."""
    final = not following
    linked = not final and ipa.has(following[0], "vowel")
    if code == "en":
        ways = tuple(_reduced(way, stressed) for way in ways)
        return ways[::-1] if word == "the" and linked else ways
    if code == "fr" and linked and word in _LIAISON:
        return tuple(sorted(ways, key=lambda way: way[:-1] != ways[0] or way[-1] not in "ztn"))
    if code == "fr" and final and word in ("six", "huit", "dix"):
        return tuple(sorted(ways, key=lambda way: way[-1] not in "st"))
    return ways


def _reduced(sounds: Sounds, stressed: bool) -> Sounds:
    """Tell schwa from /ʌ/, as the dictionary marks no stress: /ʌ/ is a word's only full vowel."""
    full = [i for i, s in enumerate(sounds) if ipa.has(s, "vowel") and s not in ("ɪ", "i", "ɝ")]
    kept = full[0] if stressed and full and all(sounds[i] == "ʌ" for i in full) else -1
    return tuple("ə" if sound == "ʌ" and i != kept else sound for i, sound in enumerate(sounds))
