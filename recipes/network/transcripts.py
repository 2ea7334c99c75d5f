"""The phones that a transcript calls for, in each language of the training data."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from dorsum.core import ipa
from dorsum.core.phone import SILENCE
from dorsum.phonetics.text import espeak
from dorsum.phonetics.text.dictionary import Sounds
from dorsum.phonetics.text.pronunciation import pronounce
from recipes.network.corpus import Clip
from recipes.network.inventory import ENGLISH, PHONES, index_of

# Common Voice does not say which side of the Atlantic a speaker is from, so the sound chooses.
_ACCENTS = {"es": ("es", "es-419"), "pt": ("pt-br", "pt")}
# A phone that is rarer than this in a language's transcripts comes from foreign names.
_LOAN_SHARE = 0.0007


def pronunciations(text: str, language: str) -> list[tuple[Sounds, ...]]:
    """Return the ways to say each word."""
    code = language.lower()
    base = code.split("-")[0]
    if base in ("en", "fr", "ja"):
        words = [word.variants for word in pronounce(text.lower(), base)]
    elif base in _spellings():
        words = [(_spelled(word, base),) for word in text.lower().replace("’", "'").split()]
    else:
        accents = _ACCENTS.get(code, (code,))
        words = [
            tuple(espeak.pronounce(word, accent) for accent in accents)
            for word in _words(text, base)
        ]
    split = (tuple(dict.fromkeys(_split(way) for way in ways if way)) for ways in words)
    return [ways for ways in split if ways]


def inventories(clips: Iterable[Clip]) -> dict[str, tuple[str, ...]]:
    """Return, for each language, those of `PHONES` that its transcripts call for."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for clip in (clip for clip in clips if clip.language != "en"):
        code = "yue" if clip.language == "zh-HK" else clip.language.split("-")[0]
        for ways in pronunciations(clip.text, clip.language):
            counts[code].update({PHONES[index_of(sound)] for way in ways for sound in way})
    found = {"en": ENGLISH}
    for code, count in sorted(counts.items()):
        least = _LOAN_SHARE * count.total()
        found[code] = (SILENCE, *(phone for phone in PHONES if count[phone] > least))
    return found


def _words(text: str, language: str) -> list[str]:
    if language == "zh":  # it has no spaces, and a speaker may pause after any character
        return re.findall(r"\w", text)
    return text.split()


def _split(sounds: Sounds) -> Sounds:
    """Give each half of a diphthong its own time, unless the networks name it as one phone."""
    phones: list[str] = []
    for sound in sounds:
        whole = sound in PHONES or not ipa.has(sound, "vowel")
        phones += [sound] if whole else ipa.letters(sound)
    return tuple(phones)


def _spelled(word: str, language: str) -> Sounds:
    spellings = _spellings()[language]
    pattern = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
    return tuple(phone for found in re.findall(pattern, word) for phone in spellings[found])


@cache
def _spellings() -> dict[str, dict[str, list[str]]]:
    lines = Path(__file__).with_name("spellings.tsv").read_text(encoding="utf-8").splitlines()
    _, *rows = (line.split("\t") for line in lines if not line.startswith("#"))
    languages: dict[str, dict[str, list[str]]] = {}
    for language, base, spellings in rows:
        pairs = (spelling.split("=") for spelling in spellings.split())
        listed = {letters: phones.replace("+", " ").split() for letters, phones in pairs}
        languages[language] = languages.get(base, {}) | listed
    return languages
