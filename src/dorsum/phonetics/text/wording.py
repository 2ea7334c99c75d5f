"""Turn a written word into those that a reader would say: numbers, signs and abbreviations."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import Any

from dorsum.core.tables import read_table
from dorsum.phonetics.text.classes import words_of

SCALES = "thousand|million|billion|trillion"
"""The words that come between a sum and its currency, as in "$5 million"."""

_SHORT_SCALES = {"k": "thousand", "m": "million", "b": "billion", "bn": "billion"}
_CURRENCY = "[$€£¥₹]"
_THOUSANDS = {"en": ",", "fr": "[ \u00a0\u202f.]"}
_ORDINAL = {"en": "st|nd|rd|th", "fr": "ères?|res?|ers?|èmes?|emes?|es?"}
_LONGEST_NUMBER = 12
_INITIALS = re.compile(r"(?:[^\W\d]\.)+[^\W\d]\.?")
# Among words in lower case, these capitals are initials rather than the words that they spell.
_ALSO_WORDS = "US", "UN", "ID", "LA"
_ROMAN = re.compile("(M{0,3}(?:C[MD]|D?C{0,3})(?:X[CL]|L?X{0,3})(?:I[XV]|V?I{0,3}))(e|ème|er)?")
_ROMAN_VALUES = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
# Other pairs of numbers with a slash are more often dates or scores.
_DENOMINATORS = 2, 3, 4, 5, 6, 7, 8, 9, 10, 16, 32, 100
_FRACTIONS = {"en": {2: "half", 4: "quarter"}, "fr": {2: "demi", 3: "tiers", 4: "quart"}}


def readings(written: str, language: str, before: str = "", after: str = "") -> list[list[str]]:
    """Return the ways to read a word between two others, from the likeliest on."""
    # Ligatures, full-width forms and styled letters become plain ones, and 1½ becomes 1 1/2.
    written = unicodedata.normalize("NFKC", re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", written))
    written = written.replace("⁄", "/").replace("ʼ", "'")
    plain = said(written, language)
    if numerals := _roman(written, language, before):
        return [*(numeral.split() for numeral in numerals), plain]
    if language == "en" and written.lower().rstrip(".") in ("st", "dr"):
        road = ["street" if written[0] in "Ss" else "drive"]
        is_road = (before[:1].isupper() or before[:1].isdigit()) and not after[:1].isupper()
        return [road, plain] if is_road else [plain, road]
    if language == "en" and written in _ALSO_WORDS and not f"{before} {after}".isupper():
        return [said(".".join(written), language), plain]
    if re.search(r"\d ?mm$", f"{before} {written}"):
        return [[*plain[:-1], "millimeters" if language == "en" else "millimètres"]]
    return [plain]


def keeps_its_dot(word: str, language: str) -> bool:
    """Say whether a full stop after a word is part of an abbreviation or of initials."""
    return f"{word.lower()}." in _expansions(language) or bool(_INITIALS.fullmatch(word))


def said(written: str, language: str) -> list[str]:
    """Return the words that one written word is read as. Only their letter case is as written."""
    signs = _expansions(language)
    if whole := signs.get(written.lower()):
        return whole.split()
    if language == "en" and written.isascii() and _INITIALS.fullmatch(written):
        return re.findall(r"\w\.", f"{written}.")  # how the dictionary marks a letter's name
    large = re.fullmatch(rf"({_CURRENCY})([\d.,]+) ?({SCALES}|k|m|bn?)", written.lower())
    if large and language == "en":
        return [*said(large[2], language), _SHORT_SCALES.get(large[3], large[3]), signs[large[1]]]
    parts = re.fullmatch(r"(?:(\d+)[ -])?(\d\d?)/(\d{1,3})", written)
    if parts and 0 < int(parts[2]) < int(parts[3]) and int(parts[3]) in _DENOMINATORS:
        return " ".join(_fraction(parts[1], int(parts[2]), int(parts[3]), language)).split()
    if language == "en":
        written = re.sub(r"(?<=\w)\.(?=(com|org|net|edu|gov|io)\b)", " dot ", written)
    written = re.sub(rf"^({_CURRENCY})(.*\d)", r"\2\1", written)
    written = re.sub(rf"(?<=\d){_THOUSANDS[language]}(?=\d{{3}}(?!\d))", "\0", written)
    if money := re.fullmatch(rf"([\d\0]+)(?:[.,](\d\d))?\s?({_CURRENCY})", written):
        unit = signs[money[3]].removesuffix("s") if money[1] == "1" else signs[money[3]]
        cents = [_spell(int(money[2]), language)] if int(money[2] or 0) else []
        return " ".join([*_number(money[1], language, year=False), unit, *cents]).split()
    if clock := re.fullmatch(r"(\d\d?)[:h](\d\d)?", written):
        return " ".join(_clock(int(clock[1]), int(clock[2] or 0), language)).split()
    pieces = re.finditer(
        rf"(?P<sign>^[-−](?=\d))|(?P<ordinal>\d+)(?P<ending>{_ORDINAL[language]})\b"
        r"|(?P<decade>\d+0)'?s\b|(?P<number>[\d\0]*[.,]?\d+)|km/h|[^\W\d]+(?:'[^\W\d]*)*"
        r"|°[CF]\b|[^\s.-]",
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


def _roman(written: str, language: str, before: str) -> list[str]:
    """Return the readings of a Roman numeral, but none for such words as I, MIX and CD."""
    if not ((numeral := _ROMAN.fullmatch(written)) and (letters := numeral[1])):
        return []
    numbered = before[:1].isupper() and before.lower() in words_of("numbered", language)
    monarch = before.lower() in words_of("monarch", language)
    if numeral[2]:
        sure = (
            language == "fr" and set(letters) <= set("IVX") and written not in ("Ve", "Ver", "Vie")
        )
    elif len(letters) == 1:
        sure = letters in "IVX" and (numbered or (monarch and letters != "I"))
    else:
        sure = numbered or len(letters) > 3 or set(letters) <= set("IVX")
    if not sure:
        return []
    values = [_ROMAN_VALUES[letter] for letter in letters]
    number = sum(-a if a < b else a for a, b in zip(values, [*values[1:], 0], strict=True))
    cardinal, ordinal = _spell(number, language), _spell(number, language, "ORDINAL")
    if language == "fr":
        return [ordinal if numeral[2] else cardinal]
    return [f"the {ordinal}", cardinal] if monarch else [cardinal, f"the {ordinal}"]


def _fraction(whole: str | None, above: int, below: int, language: str) -> Iterator[str]:
    if whole:
        yield from _number(whole, language, year=False)
        yield _expansions(language)["&"]
    if not (whole and above == 1):
        yield _spell(above, language)
    elif language == "en":
        yield "a" if below != 8 else "an"
    elif below != 2:
        yield "un"
    part = _FRACTIONS[language].get(below) or _spell(below, language, "ORDINAL").removeprefix(
        "one "
    )
    yield part + "s" * (above > 1 and not part.endswith("s"))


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
