"""Labels with a line each: HTK, HTS, TIMIT, xwaves, Audacity, CTM, and tables with a header.

Each reader raises ValueError for a file that it cannot read.
"""

import csv
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from dorsum.phonetics.labels import times
from dorsum.phonetics.labels.textgrid import Interval, Tier

_NUMBER = re.compile(r"-?\d+(?:[.,]\d+)?(?:[eE][-+]?\d+)?|\.\d+")
_CTM = re.compile(r"\s*(\S+\s+\w{1,2})\s+(\d+\.?\d*)\s+(\d+\.?\d*)\s+(\S+)(?:\s+-?[\d.]+)?\s*")
# Audacity writes seconds, always with a fraction, and tabs.
_AUDACITY = re.compile(r"\s*\d+[.,]\d+\t\d+[.,]\d+\t")
# A line above the labels is a title, unless it has a time in a column.
_DAMAGED_ROW = re.compile(r"\t\d+[.,]\d+\t")
_UNIT = re.compile(r"[(\[]?(m?s|m?sec|seconds)[)\]]?")
_COLUMNS = {
    "start": r"(start|begin)(time)?|onset|[tx]min|from",
    "end": r"(end|stop)(time)?|offset|[tx]max|to",
    "duration": r"duration|dur",
    "label": r"text|words?|label|phones?|phoneme|symbol|transcript|annotation|value",
    "tier": r"type|tier",
    "speaker": r"speaker",
}
_TIERS = "words", "phones", "phonemes"
_LABEL_SUFFIXES = ".lab", ".phn", ".wrd", ".rec", ".mlf", ".csv", ".tsv"
_TIMIT_SUFFIXES, _TIMIT_RATE = (".phn", ".wrd"), 16_000
# A file's first lines settle its layout.
_FIRST_LINES = 200
# Smaller whole numbers than these are a count or a year, in a label file and in any other.
_LEAST_LABEL_TIME, _LEAST_TIME = 100, 10_000


class _Header(NamedTuple):
    line: int
    separator: str
    columns: dict[str, int]


def is_ctm(text: str, suffix: str) -> bool:
    rows = [_CTM.fullmatch(line) for line in _first_lines(text) if not line.startswith(";;")]
    return suffix == ".ctm" or (bool(rows) and all(_is_ctm_row(row) for row in rows))


def read_ctm(text: str) -> list[Tier]:
    """Read NIST's and Kaldi's recording, channel, start, duration and word: a tier a channel."""
    tiers: dict[str, list[Interval]] = defaultdict(list)
    for number, line in _numbered(text):
        if line.startswith(";;"):
            continue
        if not (row := _CTM.fullmatch(line)):
            raise ValueError(f"line {number} is not a recording, a channel, two times and a word")
        start = float(row[2])
        tiers[row[1]].append(Interval(row[4], start, start + float(row[3]), number))
    return [Tier(name, intervals) for name, intervals in tiers.items()]


def is_table(text: str) -> bool:
    return _header(text) is not None


def read_table(text: str, *, phones: bool) -> list[Tier]:
    """Read columns by their names, as in Montreal Forced Aligner's CSV and Whisper's TSV."""
    header = _header(text)
    assert header
    tiers: dict[str, list[Interval]] = defaultdict(list)
    for number, line in _numbered(text):
        if number <= header.line or _columns(cells := _split(line, header.separator)):
            continue
        row = defaultdict(str, {k: "".join(cells[i : i + 1]) for k, i in header.columns.items()})
        start, end = row["start"], row["end"] or row["duration"]
        if not tiers and _UNIT.fullmatch(start):
            continue
        if not (_NUMBER.fullmatch(start) and _NUMBER.fullmatch(end)):
            raise ValueError(f"line {number} is not a start, an end and a label")
        finish = _number(end) if row["end"] else _number(start) + _number(end)
        name = f"{row['speaker']} {row['tier']}".strip() if row["tier"] else ""
        tiers[name].append(Interval(row["label"], _number(start), finish, number))
    whisper = header.separator == "\t" and header.columns == {"start": 0, "end": 1, "label": 2}
    return [
        Tier(name, times.divided(intervals, times.MILLISECONDS))
        if whisper and not phones and _in_whole_milliseconds(intervals)
        else Tier(name, times.in_seconds(intervals, phones=phones))
        for name, intervals in tiers.items()
    ]


def are_labels(text: str, suffix: str) -> bool:
    """Tell lines of two times and a label from a text that starts with numbers, as a count does."""
    if _is_audacity(text):
        return True
    lines = [line for line in _first_lines(text) if not line.startswith(("#", "\\"))]
    rows = [row for line in lines if (row := _row(line))]
    if 2 * len(rows) <= len(lines) and not (rows and _is_xwaves(text)):
        return False
    if all("\t" in line for line in lines):
        return True
    named = suffix in _LABEL_SUFFIXES
    fractions = any(not cell.isdigit() for row in rows for cell in row[:2])
    latest = max(_number(row[1]) for row in rows)
    timed = fractions or latest >= (_LEAST_LABEL_TIME if named else _LEAST_TIME)
    one_label = len(rows[0]) == 3 and _number(rows[0][0]) < _number(rows[0][1])
    return timed and (named or len(rows) > 1 or one_label)


def read_labels(text: str, suffix: str, *, phones: bool) -> list[Tier]:
    """Read lines of start, end and label, or the end, colour and label that xwaves writes."""
    tiers: dict[str, list[Interval]] = defaultdict(list)
    xwaves, now, before = _is_xwaves(text), 0.0, ""
    for number, line in _numbered(text):
        if not (row := _row(line)):
            # HTK ends a file with a dot, and Audacity puts frequencies after a backslash.
            remark = line.strip() == "." or line.startswith(("#", "\\"))
            if (tiers and not remark) or (line[0] != "\\" and _DAMAGED_ROW.search(line)):
                raise ValueError(f"line {number} is not a start, an end and a label")
            continue
        first, second, *cells = row
        start, now = (now, _number(first)) if xwaves else (_number(first), _number(second))
        tier = cells[1] if cells[1:] and cells[1] in _TIERS else ""
        # HTS may give each state of a phone a line.
        whole, state = re.subn(r"\[\d\]$", "", "".join(cells))
        if state and whole == before and tiers[tier]:
            start = tiers[tier].pop().start
        before = whole
        tiers[tier].append(Interval(_label(cells, phones or bool(tier)), start, now, number))
    if not phones and _is_audacity(text):
        return [Tier(name, _with_lengths(spans)) for name, spans in tiers.items()]
    return [Tier(name, _timed(spans, suffix, phones)) for name, spans in tiers.items()]


def _label(cells: Sequence[str], alone: bool) -> str:
    """Return a row's label, without HTK's score after it or its context around it, as in l-p+r."""
    scored = len(cells) > 1 and re.fullmatch(r"-\d+\.\d+", cells[1])
    label = "".join(cells[:1]) if alone or scored else " ".join(cells)
    middle = re.search(r"-([^-+]+)\+", label) if " " not in label else None
    return middle[1] if middle else label


def _with_lengths(intervals: Sequence[Interval]) -> list[Interval]:
    """Let each of Audacity's point labels last until the next label."""
    return times.completed(
        [i._replace(end=times.UNTIMED) if i.start == i.end else i for i in intervals]
    )


def _timed(intervals: Sequence[Interval], suffix: str, phones: bool) -> list[Interval]:
    if suffix in _TIMIT_SUFFIXES and all(i.end.is_integer() for i in intervals):
        return times.divided(intervals, _TIMIT_RATE)
    return times.in_seconds(intervals, phones=phones)


def _in_whole_milliseconds(intervals: Sequence[Interval]) -> bool:
    whole = all(i.start.is_integer() and i.end.is_integer() for i in intervals)
    return whole and max(i.end - i.start for i in intervals) >= _LEAST_LABEL_TIME


def _is_ctm_row(row: re.Match[str] | None) -> bool:
    return bool(row and "." in row[2] and "." in row[3] and re.search(r"\s(\d|[AB])$", row[1]))


def _is_audacity(text: str) -> bool:
    return any(map(_AUDACITY.match, _first_lines(text)))


def _is_xwaves(text: str) -> bool:
    for line in _first_lines(text):
        if line.strip() == "#" or _row(line):
            return line.strip() == "#"
    return False


def _header(text: str) -> _Header | None:
    for number, line in islice(_numbered(text), _FIRST_LINES):
        if _row(line):
            break
        for separator in "\t;|,":
            if separator in line and (columns := _columns(_split(line, separator))):
                return _Header(number, separator, columns)
    return None


def _columns(cells: Sequence[str]) -> dict[str, int]:
    """Return where each known column is, or nothing if the cells are no header."""
    names = [re.sub(r"[(\[].*|[ _](m?s|sec(onds)?)$|[\s_]", "", cell.lower()) for cell in cells]
    found = {
        column: index
        for column, pattern in _COLUMNS.items()
        for index, name in reversed(list(enumerate(names)))
        if re.fullmatch(pattern, name)
    }
    return found if {"start", "label"} <= found.keys() and {"end", "duration"} & {*found} else {}


def _row(line: str) -> list[str] | None:
    """Return the cells of a line that starts with two numbers."""
    for separator in "\t;|, ":
        if separator in line or separator == " ":
            cells = _split(line, separator)
            if len(cells) > 1 and all(map(_NUMBER.fullmatch, cells[:2])):
                return [cell for cell in cells if cell]
    return None


def _split(line: str, separator: str) -> list[str]:
    if separator in ";|,":
        cells = next(csv.reader([line[: csv.field_size_limit()]], delimiter=separator))
    else:  # Audacity and Whisper write quotation marks as they were typed, closed or not
        cells = line.split(separator.strip(" ") or None)
    return [_unquoted(cell.strip()) for cell in cells]


def _unquoted(cell: str) -> str:
    return cell[1:-1] if len(cell) > 1 and cell[0] == cell[-1] == '"' else cell


def _number(cell: str) -> float:
    return float(cell.replace(",", "."))


def _numbered(text: str) -> Iterator[tuple[int, str]]:
    """Yield each line that holds anything, with its number."""
    for number, line in enumerate(re.finditer("^.*$", text, re.MULTILINE), 1):
        if line[0].strip(' \t,;|"'):
            yield number, line[0]


def _first_lines(text: str) -> list[str]:
    return [line for _, line in islice(_numbered(text), _FIRST_LINES)]
