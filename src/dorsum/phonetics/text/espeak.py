"""Pronunciations in about a hundred more languages, from eSpeak NG."""

import ctypes
import re
import threading
from collections.abc import Iterator
from functools import cache

from dorsum.core import ipa
from dorsum.core.errors import DorsumError, missing_extra

_SYNCHRONOUS, _DO_NOT_EXIT, _UTF8, _IPA_WITH_BARS = 2, 0x8000, 1, 2 | ord("|") << 8
_VOICES = {"zh": "cmn", "no": "nb"}
# What eSpeak leaves in its own alphabet, or in a Greek look-alike.
_LEFT_OVER = {"s.": "ʂ", "z.": "ʐ", "t.": "ʈ", "d.": "ɖ", "n.": "ɳ", "r.": "ɽ", "i.": "ɨ", "ε": "ɛ"}
_LOCK = threading.Lock()  # the library has one voice at a time


def pronounce(word: str, language: str) -> tuple[str, ...]:
    """Return a word's phones in IPA."""
    library, clauses = _library(language), []
    with _LOCK:
        names = [language, _VOICES.get(base := language.split("-")[0], base)]
        if all(library.espeak_SetVoiceByName(name.encode()) for name in names):
            raise DorsumError(f"unknown language {language!r}. Use a code such as en, fr or de")
        rest = ctypes.pointer(ctypes.c_char_p(word.encode(errors="ignore")))
        while rest.contents.value:
            clauses.append(library.espeak_TextToPhonemes(rest, _UTF8, _IPA_WITH_BARS).decode())
    return tuple(_phones(" ".join(clauses)))


def _phones(spelled: str) -> Iterator[str]:
    for theirs, ours in _LEFT_OVER.items():
        spelled = spelled.replace(theirs, ours)
    for label in re.split(r"[|\s]|\([a-z-]+\)", spelled):
        if symbol := ipa.only_ipa(label.strip("ˈˌ")):
            yield symbol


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
