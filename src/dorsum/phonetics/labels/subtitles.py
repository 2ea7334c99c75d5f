"""Subtitles, which pysubs2 reads, and LRC lyrics, which it does not.

Each reader raises ValueError for a file that it cannot read.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from dorsum.phonetics.labels import times
from dorsum.phonetics.labels.textgrid import Interval, Tier

_CLOCK = r"(?:\d+:)?\d+:\d+(?:[.,]\d+)?"
# The times of a cue: in SubRip and WebVTT, as Whisper prints them, and in YouTube's SBV.
_CUE = re.compile(
    rf"[ \t]*\[?({_CLOCK})\s*-->\s*({_CLOCK})(?:\](.*)|.*)"
    r"|(\d+:\d+:\d+\.\d+),(\d+:\d+:\d+\.\d+)[ \t]*"
)
_WORD_TIME = re.compile(rf"<({_CLOCK})>")
_LYRIC = re.compile(rf"\s*((?:\[{_CLOCK}\]\s*)+)(.*)")
_LYRIC_TAG = re.compile(r"\s*\[([a-z#]+):(.*)\]\s*", re.IGNORECASE)
# What marks each of pysubs2's formats. Its own detection takes "10:30:00: lunch" for a subtitle.
_MARKS = {
    "ass": r"^\[(Script Info|Events)\]",
    "ttml": r"http://www\.w3\.org/ns/ttml",
    "sami": r"\A\s*<SAMI>",
    "microdvd": r"\A\s*\{\d+\}\{\d+\}",
    "mpl2": r"\A\s*\[\d+\]\[\d+\]",
    "vtt": r"\A\s*WEBVTT",
    "srt": f"^(?:{_CUE.pattern})$",
}
_SUFFIXES = {".ass": "ass", ".ssa": "ass", ".srt": "srt", ".sbv": "srt", ".vtt": "vtt"}
_HEAD_CHARACTERS = 20_000
# YouTube holds a finished line for 10 ms before it rolls up.
_FLASH_SECONDS = 0.05


def format_of(text: str, suffix: str) -> str | None:
    """Return pysubs2's name for the format of some subtitles, or None for any other text."""
    head, flags = text[:_HEAD_CHARACTERS], re.MULTILINE | re.IGNORECASE
    marked = (name for name, mark in _MARKS.items() if re.search(mark, head, flags))
    return next(marked, _SUFFIXES.get(suffix))


def read_subtitles(text: str, format: str) -> list[Tier]:
    """Return each cue once, or each word where a cue gives their times."""
    import pysubs2

    if format in ("srt", "vtt"):
        text, format = "".join(_as_subrip(text, webvtt=format == "vtt")), "srt"
    events = pysubs2.SSAFile.from_string(text, format).events
    shown = (event for event in events if not (event.is_comment or event.is_drawing))
    # An outline or a shadow is the same cue again on another layer.
    cues = dict.fromkeys(Interval(_lines(e.plaintext), e.start / 1000, e.end / 1000) for e in shown)
    in_order = sorted((cue for cue in cues if cue.label), key=lambda cue: cue.start)
    return [Tier("words", [word for cue in _unrolled(in_order) for word in _words(cue)])]


def are_lyrics(text: str, suffix: str) -> bool:
    lines = [line for line in text[:_HEAD_CHARACTERS].split("\n") if line.strip()]
    untagged = [line for line in lines if not _LYRIC_TAG.fullmatch(line)]
    timed = sum(bool(_LYRIC.match(line)) for line in untagged)
    return suffix == ".lrc" or 2 * timed > len(untagged)


def read_lyrics(text: str) -> list[Tier]:
    """Read LRC, in which a line has each time at which it is sung and lasts until the next."""
    lines: list[Interval] = []
    early = 0.0
    for number, line in enumerate(text.split("\n"), 1):
        if lyric := _LYRIC.fullmatch(line):
            starts = map(_seconds, re.findall(_CLOCK, lyric[1]))
            label = _with_word_seconds(lyric[2].strip())
            lines += [Interval(label, start, times.UNTIMED, number) for start in starts]
        elif tag := _LYRIC_TAG.fullmatch(line):
            early = float(tag[2]) / times.MILLISECONDS if tag[1].lower() == "offset" else early
        elif line.strip() and lines:
            lines[-1] = lines[-1]._replace(label=f"{lines[-1].label}\n{line.strip()}")
    ended = times.completed(sorted(lines, key=lambda line: line.start))
    words = [word for line in ended for word in _words(line)]
    moved = [w._replace(start=max(w.start - early, 0), end=max(w.end - early, 0)) for w in words]
    return [Tier("words", moved)]


def _as_subrip(text: str, *, webvtt: bool) -> Iterator[str]:
    """Yield cues as strict SubRip.

    pysubs2 would take WebVTT's notes and cue names for speech, any line with two times in it for
    a cue, and a cue's last line for the next one's number if it is a number.
    """
    lines, inside = text.split("\n"), False
    for number, (line, following) in enumerate(pairwise([*lines, ""]), 1):
        if cue := _CUE.fullmatch(line):
            clocks = cue[1] or cue[4], cue[2] or cue[5]
            start, end = map(_timestamp, clocks)
            yield f"\n0\n{start} --> {end}\n{cue[3] or ''}"
            inside = True
        elif "-->" in line and re.match(r"\s*\d+:", line):
            raise ValueError(f"line {number} should give two times, such as 00:01:02.500")
        elif not line:
            inside = inside and not (webvtt and not _CUE.fullmatch(lines[number - 2]))
        elif inside and not (_is_cue_name(line, lines[number - 2], webvtt) and "-->" in following):
            # Ruby repeats its word, and a voice's tag may hold its speaker's name.
            said = re.sub(r"<rt>.*?</rt>|</?[cv]\b[^<>]*>", "", line)
            yield _with_word_seconds(said) + "\n"
    yield "\n0\n"


def _timestamp(clock: str) -> str:
    from pysubs2.formats.subrip import MAX_REPRESENTABLE_TIME, SubripFormat

    milliseconds = min(_seconds(clock) * times.MILLISECONDS, MAX_REPRESENTABLE_TIME)
    return SubripFormat.ms_to_timestamp(round(milliseconds))


def _is_cue_name(line: str, previous: str, webvtt: bool) -> bool:
    return line.strip().isdigit() or (webvtt and not previous.strip())


def _with_word_seconds(line: str) -> str:
    return _WORD_TIME.sub(lambda clock: f"<{_seconds(clock[1]):.3f}>", line)


def _lines(text: str) -> str:
    return "\n".join(" ".join(line.split()) for line in text.split("\n") if line.strip())


def _unrolled(cues: Sequence[Interval]) -> list[Interval]:
    """Leave out the lines that roll-up captions, such as YouTube's, show again."""
    fresh = [*cues[:1], *(_new_lines(before, cue) for before, cue in pairwise(cues))]
    repeats = sum(new != cue for new, cue in zip(fresh, cues, strict=True))
    rolling = repeats > 1 and 2 * repeats >= len(cues)
    flashed = any(not cue.label for cue in fresh)
    return [cue for cue in fresh if cue.label] if rolling or flashed else list(cues)


def _new_lines(before: Interval, cue: Interval) -> Interval:
    shown = _lines(re.sub(r"<[\d.]+>", "", before.label)).split("\n")
    lines = cue.label.split("\n")
    if cue.start - before.end > _FLASH_SECONDS:
        return cue
    most = len(lines) if cue.end - cue.start < _FLASH_SECONDS else len(lines) - 1
    again = next((n for n in range(most, 0, -1) if lines[:n] == shown[-n:]), 0)
    return cue._replace(label="\n".join(lines[again:]))


def _words(cue: Interval) -> Iterator[Interval]:
    """Split a cue at the times within it, but for those of a karaoke's syllables."""
    label, *rest = re.split(r"<(\d+\.\d{3})>", cue.label)
    start = cue.start
    for time, text in zip(rest[::2], rest[1::2], strict=True):
        if label[-1:].strip() and text[:1].strip():
            label += text
            continue
        yield cue._replace(label=label.strip(), start=start, end=max(float(time), start))
        label, start = text, float(time)
    yield cue._replace(
        label=label.strip(), start=start, end=max(cue.end, start) if rest else cue.end
    )


def _seconds(clock: str) -> float:
    parts = reversed(clock.replace(",", ".").split(":"))
    return float(sum(float(part) * 60**place for place, part in enumerate(parts)))
