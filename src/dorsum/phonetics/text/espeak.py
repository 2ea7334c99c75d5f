"""Pronunciations in about a hundred more languages, from eSpeak NG."""

import ctypes
import re
import threading
import unicodedata
from collections.abc import Iterator
from functools import cache

from dorsum.core import ipa
from dorsum.core.errors import DorsumError, missing_extra
from dorsum.core.tables import read_table

_SYNCHRONOUS, _DO_NOT_EXIT, _UTF8, _IPA_WITH_BARS = 2, 0x8000, 1, 2 | ord("|") << 8
_VOICES = {"zh": "cmn", "zh-hk": "yue", "no": "nb"}
_VOWEL = "[iyɨʉɯuɪʏʊeøɘɵɤoəɛœɜɞʌɔæɐaɶɑɒ]"
# What eSpeak leaves in its own alphabet, or in a Greek look-alike.
_LEFT_OVER = {"s.": "ʂ", "z.": "ʐ", "t.": "ʈ", "d.": "ɖ", "n.": "ɳ", "r.": "ɽ", "i.": "ɨ", "ε": "ɛ"}
# The scripts that each voice reads besides Latin, by the first word of their letters' names in
# Unicode. Of any other letter it says the name, such as "Chinese letter".
_SCRIPTS = {
    "ARABIC": "ar fa ps sd ug ur", "ARMENIAN": "hy hyw", "BENGALI": "as bn bpy", "CHEROKEE": "chr",
    "CJK": "cmn hak yue zh", "CYRILLIC": "ba be bg bs cv kk ky mk mn nog ru sr tt uk uz",
    "DEVANAGARI": "hi kok mr ne", "ETHIOPIC": "am ti", "GEORGIAN": "ka", "GREEK": "el grc",
    "GUJARATI": "gu", "GURMUKHI": "pa", "HANGUL": "ko", "HEBREW": "he", "HIRAGANA": "ja",
    "KANNADA": "kn", "KATAKANA": "ja", "MALAYALAM": "ml", "MYANMAR": "my shn", "ORIYA": "or",
    "SINHALA": "si", "TAMIL": "ta", "TELUGU": "te", "THAI": "th",
}  # fmt: skip
_LOCK = threading.Lock()  # the library has one voice at a time


def pronounce(word: str, language: str) -> tuple[str, ...]:
    """Return a word's phones in IPA."""
    library, clauses = _library(language), []
    with _LOCK:
        names = (_VOICES.get(name, name) for name in (language, language.split("-")[0]))
        voice = next((n for n in names if not library.espeak_SetVoiceByName(n.encode())), None)
        if voice is None:
            raise DorsumError(f"unknown language {language!r}. Use a code such as en, fr or de")
        rest = ctypes.pointer(ctypes.c_char_p(word.encode(errors="ignore")))
        while rest.contents.value:
            clauses.append(library.espeak_TextToPhonemes(rest, _UTF8, _IPA_WITH_BARS).decode())
    written = " ".join(_labels(" ".join(clauses)))
    for pattern, said in _corrections(voice.split("-")[0]):
        written = pattern.sub(said, written)
    return tuple(phone for label in written.split() for phone in _phones_in(label))


def can_read(word: str, language: str) -> bool:
    """Say whether all of a word's letters are in a script that the language's voice reads."""
    for letter in word:
        if unicodedata.category(letter) in ("Lu", "Ll", "Lo") and letter not in "ªº":
            script = unicodedata.name(letter, "?").split()[0]
            known = script == "LATIN" or language.split("-")[0] in _SCRIPTS.get(script, "").split()
            if not known or ord(letter) > 0xFFFF:  # it has none of the rare Chinese characters
                return False
    return True


def _labels(spelled: str) -> Iterator[str]:
    for theirs, ours in _LEFT_OVER.items():
        spelled = spelled.replace(theirs, ours)
    for label in re.split(r"[|\s]|\([a-z-]+\)", spelled):
        if symbol := ipa.only_ipa(label.strip("ˈˌ")):
            yield symbol


def _phones_in(label: str) -> list[str]:
    """Split a label such as "ja" or "əl", which is neither an affricate nor a diphthong."""
    letters = ipa.letters(label)
    if len(letters) != 2:
        return letters
    first, second = letters
    if first == second:
        return [first + "ː"]
    affricate = ipa.has(first, "stop") and ipa.has(second, "fricative")
    diphthong = ipa.has(first, "vowel") and ipa.has(second, "vowel")
    return [label] if affricate or diphthong else letters


@cache
def _corrections(language: str) -> list[tuple[re.Pattern[str], str]]:
    corrections = []
    for row in read_table("dorsum.phonetics.text", "espeak.tsv"):
        if {"*", language}.isdisjoint(row["languages"].split()):
            continue
        written = row["written"].replace("<vowel>", _VOWEL)
        pattern = written[1:] if written.startswith("~") else f"(?<![^ ]){written}"
        corrections.append((re.compile(pattern), row["said"].replace("_", " ")))
    return corrections


def _library(language: str) -> ctypes.CDLL:
    try:
        return _load()
    except ImportError as error:
        raise missing_extra(f"text in the language {language!r}", "languages") from error


@cache
def _load() -> ctypes.CDLL:
    import espeakng_loader

    library = ctypes.CDLL(espeakng_loader.get_library_path())
    data = espeakng_loader.get_data_path().encode()
    if library.espeak_Initialize(_SYNCHRONOUS, 0, data, _DO_NOT_EXIT) <= 0:
        raise DorsumError("eSpeak NG cannot read its data. Install it under a shorter path")
    library.espeak_TextToPhonemes.restype = ctypes.c_char_p
    return library
