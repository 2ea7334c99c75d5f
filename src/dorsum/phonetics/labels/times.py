"""Complete the times that a file leaves out, and their unit where its format states none."""

import math
from collections.abc import Sequence
from itertools import groupby, pairwise
from statistics import median_low

from dorsum.phonetics.labels.textgrid import Interval

UNTIMED = math.nan
"""A start or an end that the file does not give."""

MILLISECONDS, TICKS = 1000, 10_000_000
"""How many make a second. HTK and Azure count in ticks of 100 ns."""

# A word of ordinary speech, which stands in for one whose length is not given.
_WORD_SECONDS = 0.4
# No word or phone lasts 20 s, and none is over in 20 ms or in 50,000 ticks.
_LONGEST_SECONDS, _FEWEST_TICKS = 20, 50_000
# Past these a usual phone or word could as well be counted in samples.
_LONGEST_PHONE_MS, _LONGEST_WORD_MS = 700, 2000


def divided(intervals: Sequence[Interval], per_second: float) -> list[Interval]:
    return [i._replace(start=i.start / per_second, end=i.end / per_second) for i in intervals]


def usual_length(intervals: Sequence[Interval]) -> float:
    """Return how long a word or a phone lasts in the file's unit. A label may hold several."""
    lengths = [(i.end - i.start) / max(len(i.label.split()), 1) for i in intervals]
    steps = [b.start - a.start for a, b in pairwise(intervals)]
    return median_low([x for x in lengths if x > 0] or [x for x in steps if x > 0] or [0.0])


def in_seconds(intervals: Sequence[Interval], *, phones: bool = False) -> list[Interval]:
    """Return labels whose format states no unit, by how long a word or a phone can last."""
    usual = usual_length(intervals)
    if usual < _LONGEST_SECONDS:
        return list(intervals)
    if usual >= _FEWEST_TICKS:
        return divided(intervals, TICKS)
    if usual < (_LONGEST_PHONE_MS if phones else _LONGEST_WORD_MS):
        return divided(intervals, MILLISECONDS)
    raise ValueError("its times are not in seconds, milliseconds or HTK's units of 100 ns")


def completed(
    intervals: Sequence[Interval], start: float = UNTIMED, end: float = UNTIMED
) -> list[Interval]:
    """Give every label both times, within any `start` and `end` of the whole stretch.

    Labels with no times share the gap between their neighbours. One with no end lasts until the
    next starts.
    """
    runs = [list(run) for _, run in groupby(intervals, lambda i: math.isnan(i.start))]
    placed: list[Interval] = []
    for run, following in pairwise([*runs, []]):
        if not math.isnan(run[0].start):
            placed += run
            continue
        before = placed[-1] if placed else Interval("", start, start)
        placed += _spread(run, before, following[0].start if following else end)
    ends = [*(interval.start for interval in placed[1:]), end]
    return [_ended(interval, limit) for interval, limit in zip(placed, ends, strict=False)]


def _spread(run: Sequence[Interval], before: Interval, until: float) -> list[Interval]:
    natural = _WORD_SECONDS * len(run)
    since = before.start + _WORD_SECONDS if math.isnan(before.end) else before.end
    if math.isnan(since):
        if math.isnan(until):
            raise ValueError("its words have no times")
        since = max(until - natural, 0.0)
    if math.isnan(until):
        until = since + natural
    if until <= since and before.end > before.start:  # with no gap, they share its time
        return [i._replace(start=before.start, end=before.end) for i in run]
    step = max(until - since, 0) / len(run)
    return [
        interval._replace(start=since + step * n, end=since + step * (n + 1))
        for n, interval in enumerate(run)
    ]


def _ended(interval: Interval, limit: float) -> Interval:
    if not math.isnan(interval.end):
        return interval
    natural = _WORD_SECONDS * len(interval.label.split())
    return interval._replace(end=limit if limit > interval.start else interval.start + natural)
