"""Separate what a script's speakers say from its markup, its directions and their names."""

import html
import re
from collections import Counter
from typing import NamedTuple

from dorsum.core import ipa
from dorsum.phonetics.text.classes import words_of

BREAK = "\ue000"
"""Comes before the seconds of a pause that the markup asks for."""
SPAN_END = "\x1e"
"""A kind of space that ends a timed span of the text, and outlasts whatever is left out."""

_TAG = re.compile(r"</?([A-Za-z][\w:-]*)((?:[\s=/.][^<>]*)?)>")
_HIDDEN = re.compile(
    r"<!--[^<>]*-->|<[?!][^<>]*>|<(style|script|title|desc|rt)\b[^<>]*>[^<]*</\1>"
    r"|\[/?(?:[bius]|color|size|font|url|center)(?:=[^\[\]]*)?\]|\{[\\/][^{}]*\}|\{[bius]\}",
    re.IGNORECASE,
)
_READ_AS = re.compile(r"<(sub|phoneme|say-as)\b([^<>]*)>([^<]*)</\1>", re.IGNORECASE)
_LINK = re.compile(r"\[([^\[\]]+)\]\((?:https?:|www\.|[./#])[^()\s]*\)")
_BLOCKS = frozenset("p s div li tr h1 h2 h3 h4 h5 h6".split())
_INLINE = frozenset("a b i u c em strong span font sub sup small big ruby color size".split())
_CONTAINERS = frozenset("speak emphasis prosody voice html head body ul ol table td".split())
# SSML leaves the length of each strength of break to the synthesiser.
_STRENGTHS = {"none": 0.0, "x-weak": 0.1, "weak": 0.2, "strong": 0.7, "x-strong": 1.2}
_MEDIUM_BREAK = 0.45
# Longer than this, what lies between two brackets is more likely speech after an unclosed one.
_ASIDE = re.compile(
    r"\[\[?[^\[\]]{1,200}\]+|\{\{?[^{}]{1,200}\}+|(?<!\w)\([^()]{1,200}\)|（[^（）]{1,200}）"
    r"|【[^【】]{1,200}】|(?<![\w*])\*[^*\n]{1,60}\*(?![\w*])"
)
_NAME = r"(?i:(?:dr|mrs?|ms|prof|[b-hj-z])\. )?[^\W\d_][\w'’-]{0,30}(?: #?[\w'’-]{1,30}){0,2}"
_LABEL = re.compile(
    rf"(?:^|(?<=[.!?…\])] ))[ \t]*+(?P<turn>[-–—]|>>+)?"
    rf"[ \t]*+\**(?P<name>{_NAME})[ \t]*+(?:\([^()\n]*\))?\**[ \t\u00a0]?"
    rf"(?::\**(?=\s)|：)(?=\s*[^\s{SPAN_END}])",
    re.MULTILINE,
)
# A screenplay puts the name on a line of its own, after an empty one.
_HEADING = re.compile(
    rf"(?:\A|(?<=\n\n))[ \t]*+(?P<turn>)(?P<name>{_NAME})[ \t]*+(?:\([^()\n]*\))?[ \t]*+(?=\n *\S)"
)
# A transcript may give the time of each turn: on a line of its own, after any name, or before it.
_STAMP = re.compile(
    rf"^(?:{_NAME} +)?\(?(?:\d+:)?\d\d?:\d\d\)?:?[ \t]*+$|^\d\d?:\d\d:\d\d(?:[.,]\d+)?(?= )",
    re.MULTILINE,
)
_LONGEST_DIRECTION_WORDS = 6


class Speech(NamedTuple):
    """The `text` that is said, and each piece of the script that was `left_out`."""

    text: str
    left_out: tuple[str, ...]


def speech_in(script: str) -> Speech:
    left_out: list[str] = []

    def without(match: re.Match[str]) -> str:
        left_out.append(" ".join(match[0].split()).lstrip("-–—> "))
        return " " + SPAN_END * match[0].count(SPAN_END)

    def tag(match: re.Match[str]) -> str:
        replacement = _for_tag(match, closed)
        return without(match) if replacement is None else replacement

    def aside(match: re.Match[str]) -> str:
        if match[0][0] == "[" and ipa.is_typed(match[0].strip("[]")):
            return f"/{match[0].strip('[]')}/"
        return without(match) if _is_direction(match) else match[0]

    def without_names(text: str, labels: re.Pattern[str]) -> str:
        names = _speakers(list(labels.finditer(text)), own_line=labels is _HEADING)
        return labels.sub(
            lambda label: without(label) if label["name"] in names else label[0], text
        )

    text = _HIDDEN.sub("", script.replace(BREAK, "").replace("\r\n", "\n"))
    text = _READ_AS.sub(_read_as, _LINK.sub(r"\1", text))
    closed = {name.lower() for name in re.findall(r"</([\w:-]+)", text)}
    text = re.sub(r"&#?\w+;", lambda entity: html.unescape(entity[0]), _TAG.sub(tag, text))
    if sum(map(_is_stamp, _STAMP.findall(text))) > 1:
        text = _STAMP.sub(lambda stamp: without(stamp) if _is_stamp(stamp[0]) else stamp[0], text)
    text = without_names(without_names(text, _LABEL), _HEADING)
    return Speech(_ASIDE.sub(aside, text), tuple(left_out))


def letters_in(script: str) -> int:
    """Count, quickly, about how many of a script's characters are said."""
    text = re.sub(r"<[^<>]*>", "", script)
    return len(text) - sum(map(text.count, " \t\n.,-"))


def _for_tag(tag: re.Match[str], closed: set[str]) -> str | None:
    """Return what stands for a tag of HTML or SSML, or None for a noise such as <laughs>."""
    name, attributes = tag[1].lower(), _attributes(tag[2])
    if name == "break":
        if time := re.fullmatch(r"(\d*\.?\d+)\s*(m?s)", attributes.get("time", "")):
            return f" {BREAK}{float(time[1]) / (1000 if time[2] == 'ms' else 1):.3f} "
        return f" {BREAK}{_STRENGTHS.get(attributes.get('strength', ''), _MEDIUM_BREAK)} "
    if name in _BLOCKS:
        return "\n\n"
    if name == "br":
        return "\n"
    if name in _INLINE:
        return ""
    return " " if name in _CONTAINERS or name in closed or "=" in tag[2] else None


def _read_as(element: re.Match[str]) -> str:
    """Return the text of an SSML element that says how its words are read."""
    attributes, written = _attributes(element[2]), element[3]
    kind = attributes.get("interpret-as")
    if "ph" in attributes and attributes.get("alphabet", "ipa").lower() == "ipa":
        return f" /{attributes['ph'].replace(' ', '')}/"
    if kind in ("characters", "spell-out", "verbatim", "digits", "telephone"):
        letters = [letter.upper() for letter in written if letter.isalnum()]
        return ("." if written.isalpha() else " ").join(letters)
    return attributes.get("alias", written)


def _attributes(text: str) -> dict[str, str]:
    found = re.findall(r"""(?<![\w:-])([\w:-]+)\s*=\s*(?:"([^"]*)"|'([^']*)')""", text)
    return {name.lower(): double or single for name, double, single in found}


def _speakers(labels: list[re.Match[str]], *, own_line: bool) -> set[str]:
    """Return the labels that name a speaker, as "JOHN:" does and "STOP IT NOW:" does not."""
    possible = [label for label in labels if _could_be_name(label["name"], own_line)]
    turns = Counter(label["name"] for label in possible)
    sure = {
        label["name"]
        for label in possible
        if label["turn"]
        or turns[label["name"]] > 1
        or not words_of("speaker").isdisjoint(_words(label["name"])[:1])
        or (
            not own_line
            and re.fullmatch(r"\S+( #?\d+)?", label["name"])
            and label["name"].isupper()
        )
    }
    # Once a text names its speakers, its other labels of one word are names too.
    return sure | {name for name in turns if sure and " " not in name}


def _is_stamp(line: str) -> bool:
    """Tell "Ann 9:30" from "See you at 9:30"."""
    return _could_be_name(line, own_line=False)


def _could_be_name(name: str, own_line: bool) -> bool:
    if own_line and not (name.isupper() and name[-1].isalnum()):
        return False
    capitals = not any(word[0].islower() for word in name.split())
    return capitals and words_of("speech").isdisjoint(_words(name))


def _is_direction(aside: re.Match[str]) -> bool:
    """Say whether brackets hold a direction. Round ones and stars may also hold speech."""
    words, text = _words(aside[0]), aside.string
    if aside[0][0] in "[{【":
        return True
    stems = {re.sub("(s|ing|ed)$", end, word) for word in words for end in ("", "e", r"\1")}
    named = not words_of("direction").isdisjoint(stems) and len(words) <= _LONGEST_DIRECTION_WORDS
    if aside[0][0] == "*" or not words:
        return named and len(words) < 3 and not text.startswith("*", aside.end())
    before = text[max(aside.start() - 20, 0) : aside.start()].rstrip(f' \t"”-–—>{SPAN_END}')
    between_sentences = not before or before[-1] in ".!?…:\n])。！？"
    is_sentence = bool(re.search(r"[.!?。]\W*$", aside[0])) or words[0] in ("i", "we", "you")
    return (named and words[0] != "i") or (between_sentences and not is_sentence)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+(?:['.][^\W\d_]+)*", text.lower().replace("’", "'"))
