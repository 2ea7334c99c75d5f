"""Split a text into its written words, with the pause that follows each."""

import re
import unicodedata
from typing import NamedTuple

from dorsum.core import ipa
from dorsum.phonetics.text import wording
from dorsum.phonetics.text.markup import BREAK, SPAN_END
from dorsum.phonetics.text.spelling import ELISION

PHRASE_SECONDS, SENTENCE_SECONDS = 0.2, 0.45
"""The pauses at a comma and at a full stop."""

_INVISIBLE = dict.fromkeys("\u00ad\u200b\u200e\u200f\u202a\u202b\u202c\u2060\ufeff\ufe0f")
_PLAIN = str.maketrans({"’": "'", "‘": "'", "`": "'", "‑": "-", "‐": "-", "_": " ", **_INVISIBLE})
_STOPS = r"[—–…，。、！？；：]|\.{2,}|-{2,}"
_CHUNK = re.compile(
    r"(?<![\w/])/(?P<ipa>[^/\s][^/\n\x1e]{0,999})(?<!\s)/(?![\w/])"
    rf"|{BREAK}(?P<seconds>[\d.]+)|(?P<span>{SPAN_END})"
    rf"|{_STOPS}|\n[ \t]*\n"
    # A run with no spaces, but for those inside a number and before its scale or its unit.
    rf"|[$€£¥₹]\d[\d.,]* (?:{wording.SCALES})\b"
    rf"|(?:\d{{1,3}}(?:[ \u00a0\u202f]\d{{3}}(?!\d))+|(?!{_STOPS}|(?<=[(\"“«])/)\S)+"
    r"(?:(?<=\d)(?<!/\d)[ \u00a0\u202f](?:[€%$£°](?!\d)\S*|\d/\d(?![\d/])))?"
)
_SAID_SIGNS = "$€£¥₹¢%&+=@°×÷"


class Token(NamedTuple):
    """A word as it is `written`.

    Attributes:
        pause: The seconds that its punctuation asks for after it.
        span: How many timed spans of the text end before it.
        is_ipa: Whether it stood between slashes.
        reading: Its letters in another script, where its own do not give its sounds.
    """

    written: str
    pause: float = 0.0
    span: int = 0
    is_ipa: bool = False
    reading: str = ""


def tokens(text: str, language: str) -> list[Token]:
    """Return the words of a text, without the punctuation around them."""
    found: list[Token] = []
    span = 0
    for chunk in _CHUNK.finditer(unicodedata.normalize("NFC", text).translate(_PLAIN)):
        if chunk["span"]:
            span += 1
        elif chunk["seconds"]:
            found[-1:] = [token._replace(pause=float(chunk["seconds"])) for token in found[-1:]]
        elif chunk["ipa"] and (ipa.is_typed(chunk["ipa"]) or ipa.is_valid(chunk["ipa"])):
            words = chunk["ipa"].split()
            spaced_phones = all(ipa.is_valid(w) and len(ipa.phones(w)) == 1 for w in words)
            words = [chunk["ipa"]] if spaced_phones else words
            found += [Token(word, span=span, is_ipa=True) for word in words if word not in "|‖"]
        else:
            for piece in chunk["ipa"].split() if chunk["ipa"] else [chunk[0]]:
                word, pause = _trimmed(piece, language)
                if word:
                    found.append(Token(word, pause, span))
                elif found:
                    found[-1] = found[-1]._replace(pause=max(pause, found[-1].pause))
    return found


def unsaid_signs(text: str) -> list[str]:
    """Return the symbols in a text that have no reading, such as emoji."""
    signs = (c for c in dict.fromkeys(text) if not c.isascii() and c not in _SAID_SIGNS + "−")
    return [sign for sign in signs if unicodedata.category(sign) in ("So", "Sc", "Sm")]


def _trimmed(chunk: str, language: str) -> tuple[str, float]:
    """Return a word without its punctuation, and the pause that this asks for."""
    kept = [
        i for i, c in enumerate(chunk) if unicodedata.category(c)[0] in "LNM" or c in _SAID_SIGNS
    ]
    start, end = (kept[0], kept[-1] + 1) if kept else (0, 0)
    start -= start > 0 and chunk[start - 1] in "-−.#" and chunk[start].isdigit()
    word, after = chunk[start:end], chunk[end:]
    if word and after[:1] == "." and wording.keeps_its_dot(word, language):
        word, after = f"{word}.", after[1:]
    # Label files give "j'" an interval of its own. Bare, it would be read as a letter's name.
    if language == "fr" and after[:1] == "'" and re.fullmatch(ELISION, f"{word.lower()}'"):
        word, after = f"{word}'", after[1:]
    if re.search("[.!?…。！？\n]", after):
        return word, SENTENCE_SECONDS
    return word, PHRASE_SECONDS if re.search("[,;:—–)，、；：]|^-+$", after) else 0.0
