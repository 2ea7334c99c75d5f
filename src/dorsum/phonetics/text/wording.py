"""Turn written text into the words that a reader would say: numbers, signs and abbreviations."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from dorsum.core.tables import read_table

PHRASE_SECONDS, SENTENCE_SECONDS = 0.2, 0.45
"""The pauses at a comma and at a full stop."""

_PLAIN = str.maketrans({"’": "'", "‘": "'", "ʼ": "'", "`": "'", "‑": "-", "_": " ", "\u00ad": None})
# A run with no spaces, but for those that French puts inside a number and before its unit.
_CHUNK = re.compile(
    r"(?:\d{1,3}(?:[ \u00a0\u202f]\d{3}(?!\d))+|[^\s—–])+(?:(?<=\d)\s[€%$£°](?!\d)\S*)?"
    r"|[—–]|\n\s*\n"
)
_THOUSANDS = {"en": ",", "fr": "[ \u00a0\u202f.]"}
_ORDINAL = {"en": "st|nd|rd|th", "fr": "ères?|res?|ers?|èmes?|emes?|es?"}
_LONGEST_NUMBER = 12


class Token(NamedTuple):
    """A word as it is `written`, and the seconds of `pause` that its punctuation asks for."""

    written: str
    pause: float


def tokens(text: str, language: str) -> list[Token]:
    """Return the words of a text, without the punctuation around them."""
    found: list[Token] = []
    for chunk in _CHUNK.findall(unicodedata.normalize("NFC", text).translate(_PLAIN)):
        kept = [
            i
            for i, c in enumerate(chunk)
            if unicodedata.category(c)[0] in "LNM" or c in "$€£%&+=@°"
        ]
        start, end = (kept[0], kept[-1] + 1) if kept else (0, 0)
        start -= start > 0 and chunk[start - 1] in "-−." and chunk[start].isdigit()
        word, after = chunk[start:end], chunk[end:]
        if after[:1] == "." and (f"{word.lower()}." in _expansions(language) or _is_initials(word)):
            word, after = f"{word}.", after[1:]
        stop = SENTENCE_SECONDS if re.search("[.!?…。！？\n]", after) else 0.0
        pause = stop or (PHRASE_SECONDS if re.search("[,;:—–)，、]|^-+$", after) else 0.0)
        if word:
            found.append(Token(word, pause))
        elif found:
            found[-1] = found[-1]._replace(pause=max(pause, found[-1].pause))
    return found


def said(written: str, language: str) -> list[str]:
    """Return the words that one written word is read as. Only their letter case is as written."""
    signs = _expansions(language)
    if whole := signs.get(written.lower()):
        return whole.split()
    written = re.sub(r"^([$€£])(.*\d)", r"\2\1", written)
    written = re.sub(rf"(?<=\d){_THOUSANDS[language]}(?=\d{{3}}(?!\d))", "\0", written)
    if money := re.fullmatch(r"([\d\0]+)(?:[.,](\d\d))?\s?([$€£])", written):
        unit = signs[money[3]].removesuffix("s") if money[1] == "1" else signs[money[3]]
        cents = [_spell(int(money[2]), language)] if int(money[2] or 0) else []
        return " ".join([*_number(money[1], language, year=False), unit, *cents]).split()
    if clock := re.fullmatch(r"(\d\d?)[:h](\d\d)?", written):
        return " ".join(_clock(int(clock[1]), int(clock[2] or 0), language)).split()
    pieces = re.finditer(
        rf"(?P<sign>^[-−](?=\d))|(?P<ordinal>\d+)(?P<ending>{_ORDINAL[language]})\b"
        r"|(?P<decade>\d+0)'?s\b|(?P<number>[\d\0]*[.,]?\d+)|[^\W\d]+(?:'[^\W\d]*)*|[^\s.-]",
        written,
        re.IGNORECASE,
    )
    return " ".join(word for piece in pieces for word in _piece(piece, language)).split()


def _piece(piece: re.Match[str], language: str) -> Iterator[str]:
    signs = _expansions(language)
    if piece["sign"]:
        yield signs["−"]
    elif piece["ordinal"] and len(piece["ordinal"]) <= _LONGEST_NUMBER:
        yield signs.get(piece[0].lower()) or _spell(int(piece["ordinal"]), language, "ORDINAL")
    elif piece["decade"]:
        yield re.sub("y$", "ie", " ".join(_number(piece["decade"], language))) + "s"
    elif digits := piece["number"] or piece["ordinal"]:
        whole, *fraction = re.split("[.,]", digits)
        yield from _number(whole, language, year=not fraction) if whole else ()
        if fraction:
            yield signs["."]
            yield from _number(fraction[0], language, by_digit=language == "en", year=False)
    elif piece[0][0].isalpha() and (piece.start() == 0 or piece[0].lower() not in signs):
        yield piece[0]
    else:
        yield signs.get(piece[0].lower(), "")


def _number(digits: str, language: str, *, year: bool = True, by_digit: bool = False) -> list[str]:
    plain = digits.replace("\0", "")
    if by_digit or len(plain) > _LONGEST_NUMBER or (len(plain) > 1 and plain[0] == "0"):
        return [_spell(int(digit), language) for digit in plain]
    year = year and language == "en" and len(digits) == 4 and 1100 <= int(plain) < 2100
    return [_spell(int(plain or 0), language, "YEAR" if year else "CARDINAL")]


def _clock(hours: int, minutes: int, language: str) -> Iterator[str]:
    yield _spell(hours, language)
    if language == "fr":
        yield "heures"
    elif minutes < 10:
        yield "oh" if minutes else "o'clock"
    if minutes:
        yield _spell(minutes, language)


def _spell(number: int, language: str, purpose: str = "CARDINAL") -> str:
    from unicode_rbnf import FormatPurpose

    text: str = _engine(language).format_number(number, FormatPurpose[purpose]).text
    return text.replace("-", " ") if language == "en" else text


def _is_initials(word: str) -> bool:
    return bool(re.fullmatch(r"(?:[^\W\d]\.)+[^\W\d]", word))


@cache
def _engine(language: str) -> Any:
    from unicode_rbnf import RbnfEngine

    return RbnfEngine.for_language(language)


@cache
def _expansions(language: str) -> dict[str, str]:
    rows = read_table("dorsum.phonetics.text", "abbreviations.tsv")
    return {
        w: row["said"]
        for row in rows
        if row["language"] == language
        for w in row["written"].split()
    }
