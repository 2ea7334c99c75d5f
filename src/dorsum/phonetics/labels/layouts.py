"""Timed labels in the files of aligners, speech synthesisers and subtitle editors.

Each parser returns tiers of labels, and raises ValueError for a file that it cannot read.
"""

import html
import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from statistics import median
from typing import Any

from dorsum.phonetics.labels.textgrid import Interval, Tier

_NUMBER = r'"?(-?\d+(?:[.,]\d+)?(?:[eE][-+]?\d+)?|\.\d+)"?'
_ROW = re.compile(rf"\s*{_NUMBER}[\s,;|]+{_NUMBER}(?:[\s,;|]+(.*))?")
_CELL = re.compile(r'"([^"]*)"|([^\s,;]+)')
_CLOCK = r"(?:(\d+):)?(\d+):(\d+)(?:[.,](\d+))?"
_CUE = re.compile(rf"\s*{_CLOCK}\s*-->\s*{_CLOCK}.*")
# Tags, positions, and what subtitles say is heard but not spoken.
_NOT_SPOKEN = re.compile(
    r"<[^<>]*>|\{[^{}]*\}|\[[^\[\]]*\]|\([^()]*\)|^[A-Z][A-Z ]+:", re.MULTILINE
)

_TEXT_KEYS = "word", "text", "value", "label", "phone", "phoneme"
_START_KEYS = (
    "start",
    "starttime",
    "startseconds",
    "startms",
    "begin",
    "time",
    "audiooffset",
    "offset",
)
_END_KEYS = "end", "endtime", "endseconds", "endms", "stop"
_TIER_KEYS = "words", "phones", "phonemes"


def has_timed_rows(text: str) -> bool:
    """Say whether most lines start with two numbers."""
    lines = [line for line in text.split("\n", 200)[:200] if line.strip(" \t,;")]
    return 2 * sum(bool(_ROW.fullmatch(line)) for line in lines) > len(lines)


def parse_rows(text: str, *, in_samples: bool = False) -> list[Tier]:
    """Read lines of start, end and label, or the end, colour and label that xwaves writes."""
    tiers: dict[str, list[Interval]] = defaultdict(list)
    xwaves, now, before = False, 0.0, ""
    for number, line in enumerate(text.split("\n"), 1):
        if not (row := _ROW.fullmatch(line)):
            if tiers and line.strip(" \t,;.") and not line.startswith("#"):
                raise ValueError(f"line {number} is not a start, an end and a label")
            xwaves = xwaves or (not tiers and line.strip() == "#")
            continue
        first, second = (float(cell.replace(",", ".")) for cell in row.group(1, 2))
        start, now = (now, first) if xwaves else (first, second)
        label, kind, *_ = (*(a or b for a, b in _CELL.findall(row[3] or "")), "", "")
        intervals = tiers[kind if kind in _TIER_KEYS else ""]
        # HTK and HTS write a phone with its context, as l-p+r, and may give each state a line.
        whole, state = re.subn(r"\[\d\]$", "", row[3] or "")
        if state and whole == before and intervals:
            start = intervals.pop().start
        middle, before = re.search(r"-([^-+]+)\+", label), whole
        intervals.append(Interval(middle[1] if middle else label, start, now, number))
    return [Tier(name, _in_seconds(spans, in_samples)) for name, spans in tiers.items()]


def parse_subtitles(text: str) -> list[Tier]:
    """Read SubRip or WebVTT."""
    lines, cues = text.split("\n"), []
    for index, line in enumerate(lines):
        if "-->" not in line:
            continue
        if not (cue := _CUE.fullmatch(line)):
            raise ValueError(f"line {index + 1} should give two times, such as 00:01:02.500")
        said = "\n".join(_cue_text(lines, index + 1))
        label = " ".join(html.unescape(_NOT_SPOKEN.sub("", said)).split())
        times = _clock(*cue.group(1, 2, 3, 4)), _clock(*cue.group(5, 6, 7, 8))
        cues.append(Interval(label, *times, index + 1))
    return [Tier("words", sorted(cues, key=lambda cue: cue.start))]


def parse_json(text: str) -> list[Tier]:
    """Read objects with a text and times, wherever they lie in one document or one a line."""
    documents, rest, decoder = [], text.strip(), json.JSONDecoder()
    position = 0
    while position < len(rest):
        document, position = decoder.raw_decode(rest, position)
        documents.append(document)
        while rest[position : position + 1].isspace():
            position += 1
    tiers: dict[str, list[Interval]] = defaultdict(list)
    for name, interval in _find(documents, "words"):
        tiers[name].append(interval)
    return [Tier(name, _in_seconds(_ended(spans))) for name, spans in tiers.items()]


def _cue_text(lines: Sequence[str], start: int) -> Iterator[str]:
    for index in range(start, len(lines)):
        line, following = lines[index].strip(), "".join(lines[index + 1 : index + 2])
        if (not line and index > start) or "-->" in line or (line.isdigit() and "-->" in following):
            return
        yield line


def _clock(hours: str | None, minutes: str, seconds: str, fraction: str | None) -> float:
    return 3600 * int(hours or 0) + 60 * int(minutes) + float(f"{seconds}.{fraction or 0}")


def _find(value: Any, tier: str) -> Iterator[tuple[str, Interval]]:
    """Yield the innermost timed labels in some JSON, each with the name of its tier."""
    if isinstance(value, list):
        if len(value) == 3 and isinstance(value[2], str):  # Montreal Forced Aligner
            yield tier, Interval(value[2], float(value[0]), float(value[1]))
        for item in value:
            yield from _find(item, tier)
    if not isinstance(value, dict):
        return
    fields = {re.sub("[^a-z]", "", key.lower()): item for key, item in value.items()}
    tier = str(fields.get("name", tier)) if "entries" in fields else tier
    if "characters" in fields and "characterstarttimesseconds" in fields:
        yield from ((tier, word) for word in _from_characters(fields))
        return
    inside = [
        found
        for key, item in value.items()
        if "normali" not in key  # a second copy of the same words
        for found in _find(item, key if key.lower().endswith(_TIER_KEYS) else tier)
    ]
    yield from inside
    key, start, end = (
        next((key for key in keys if fields.get(key) is not None), None)
        for keys in (_TEXT_KEYS, _START_KEYS, _END_KEYS)
    )
    if "time" in fields and "type" in fields:  # Amazon Polly, whose start and end count bytes
        if fields["type"] == "word":
            yield tier, Interval(str(fields["value"]), fields["time"] / 1000, -1)
    elif key == "word" and not start and not inside:  # a recogniser leaves some words untimed
        yield tier, Interval(str(fields[key]), -1, -1)
    elif key and start and not any(name == tier for name, _ in inside):
        begin = _time(fields[start])
        length = _time(fields["duration"]) if "duration" in fields else -1 - begin
        interval = Interval(str(fields[key]), begin, _time(fields[end]) if end else begin + length)
        yield ("phones" if key.startswith("phone") else tier), interval


def _time(value: Any) -> float:
    return float(str(value).removesuffix("s"))


def _from_characters(fields: dict[str, Any]) -> Iterator[Interval]:
    keys = "characters", "characterstarttimesseconds", "characterendtimesseconds"
    characters = zip(*(fields[key] for key in keys), strict=True)
    for space, run in groupby(characters, lambda timed: timed[0].isspace()):
        letters, starts, ends = zip(*run, strict=True)
        if not space:
            yield Interval("".join(letters), float(starts[0]), float(ends[-1]))


def _ended(intervals: list[Interval]) -> list[Interval]:
    """Let a label with no end last until the next one starts, and the last as long as most."""
    for index, interval in enumerate(intervals):
        if interval.start == interval.end == -1:
            intervals[index] = interval._replace(
                start=max(intervals[index - 1][1:3]) if index else 0.0
            )
    starts = [interval.start for interval in intervals]
    usual = median([b - a for a, b in pairwise(starts)] or [0.4])
    ends = [*starts[1:], starts[-1] + usual]
    return [
        i if i.end >= 0 else i._replace(end=end) for i, end in zip(intervals, ends, strict=True)
    ]


def _in_seconds(intervals: list[Interval], in_samples: bool = False) -> list[Interval]:
    """Tell seconds, milliseconds and 100 ns ticks apart by how long a phone or a word can last."""
    usual = median([i.end - i.start for i in intervals if i.end > i.start] or [0])
    whole = all(i.start.is_integer() for i in intervals)
    if usual < 20 or (usual < 100 and not whole and len(intervals) < 4):
        return intervals
    if in_samples:
        unit = 16_000
    elif usual >= 50_000:
        unit = 10_000_000
    elif usual < 700:
        unit = 1000
    else:
        raise ValueError("its times are not in seconds, milliseconds or HTK's units of 100 ns")
    return [i._replace(start=i.start / unit, end=i.end / unit) for i in intervals]
