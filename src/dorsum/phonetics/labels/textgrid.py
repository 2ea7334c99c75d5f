"""Praat's TextGrid files: long, short, chronological and binary."""

import re
import struct
from collections.abc import Iterator, Sequence
from io import BytesIO
from typing import NamedTuple

BINARY_MARK = b"ooBinaryFile\x08TextGrid"

# Praat reads the strings, numbers and flags of a text file in order, and passes over all else.
_TOKEN = re.compile(
    r'"(?P<text>(?:[^"]|"")*)"|![^\n]*|\[\d*\]|<(?P<flag>exists|absent)>'
    r"|(?<![^\s=])(?P<number>[-+]?(?:\d+[.,]?\d*|\.\d+)(?:[eE][-+]?\d+)?)(?!\S)"
)


class Interval(NamedTuple):
    """A label from `start` to `end`, and the line of its file that it is on, if it has lines."""

    label: str
    start: float
    end: float
    line: int = 0


class Tier(NamedTuple):
    name: str
    intervals: Sequence[Interval]


class _Text:
    def __init__(self, text: str) -> None:
        self._text, self._tokens = text, (t for t in _TOKEN.finditer(text) if t.lastgroup)
        self._ahead, self._position = next(self._tokens, None), 0
        self.line = 1

    def _take(self, kind: str) -> str:
        token, self._ahead = self._ahead, next(self._tokens, None)
        if token is None:
            raise ValueError("it is cut short")
        self.line += self._text.count("\n", self._position, token.start())
        self._position = token.start()
        if token.lastgroup != kind:
            raise ValueError(f"line {self.line} should hold a {kind}")
        return token[kind]

    def more(self) -> bool:
        return self._ahead is not None

    def time(self) -> float:
        return float(self._take("number").replace(",", "."))

    def count(self) -> int:
        return int(self._take("number"))

    def exists(self) -> bool:
        return self._take("flag") == "exists"

    def label(self) -> str:
        return self._take("text").replace('""', '"')

    kind = label


class _Binary:
    line = 0

    def __init__(self, data: bytes) -> None:
        self._file = BytesIO(data.removeprefix(BINARY_MARK))

    def _bytes(self, size: int) -> bytes:
        if len(data := self._file.read(size)) < size:
            raise ValueError("it is cut short")
        return data

    def time(self) -> float:
        return float(struct.unpack(">d", self._bytes(8))[0])

    def count(self, size: int = 4) -> int:
        return int.from_bytes(self._bytes(size))

    def exists(self) -> bool:
        return self.count(1) > 0

    def label(self) -> str:
        if (length := self.count(2)) < 0xFFFF:
            return self._bytes(length).decode("latin-1")
        return self._bytes(2 * self.count(2)).decode("utf-16-be")

    def kind(self) -> str:
        return self._bytes(self.count(1)).decode("latin-1")


def parse(content: str | bytes) -> list[Tier]:
    """Return the interval tiers of a TextGrid. Raises ValueError if it is damaged."""
    if isinstance(content, bytes):
        return list(_tiers(_Binary(content)))
    reader = _Text(content)
    if "chronological" in reader.label():
        return _chronological(reader)
    reader.label()
    tiers = list(_tiers(reader))
    if reader.more():
        raise ValueError(f"it goes on after line {reader.line}, where its counts say that it ends")
    return tiers


def write(tiers: Sequence[Tier], duration: float) -> Iterator[str]:
    """Yield a long-form TextGrid. Praat wants no gaps and no empty spans, so it gets none."""
    span = f"xmin = 0\n{{0}}xmax = {duration:.6f}\n"
    yield f'File type = "ooTextFile"\nObject class = "TextGrid"\n\n{span.format("")}'
    yield f"tiers? <exists>\nsize = {len(tiers)}\nitem []:\n"
    for number, (name, intervals) in enumerate(tiers, 1):
        filled = list(_filled(intervals, duration))
        yield f'    item [{number}]:\n        class = "IntervalTier"\n        name = "{name}"\n'
        yield f"        {span.format(' ' * 8)}        intervals: size = {len(filled)}\n"
        for index, (label, start, end, _) in enumerate(filled, 1):
            quoted = label.replace('"', '""')
            fields = f"xmin = {start:.6f}", f"xmax = {end:.6f}", f'text = "{quoted}"'
            yield f"        intervals [{index}]:\n" + "".join(f"{'':12}{f}\n" for f in fields)


def _filled(intervals: Sequence[Interval], duration: float) -> Iterator[Interval]:
    now = 0.0
    for label, start, end, _ in intervals:
        start, end = max(round(start, 6), now), round(min(end, duration), 6)
        if label and start < end:
            if now < start:
                yield Interval("", now, start)
            yield Interval(label, start, now := end)
    if now < round(duration, 6):
        yield Interval("", now, duration)


def _tiers(reader: _Text | _Binary) -> Iterator[Tier]:
    reader.time(), reader.time()
    for _ in range(reader.count() if reader.exists() else 0):
        kind, name = reader.kind(), reader.label()
        reader.time(), reader.time()
        items = [_item(reader, kind) for _ in range(reader.count())]
        if kind == "IntervalTier":
            yield Tier(name, items)


def _chronological(reader: _Text) -> list[Tier]:
    reader.time(), reader.time()
    heads = [
        (reader.kind(), reader.label(), reader.time(), reader.time()) for _ in range(reader.count())
    ]
    items: list[list[Interval]] = [[] for _ in heads]
    while reader.more():
        if not 0 <= (tier := reader.count() - 1) < len(heads):
            raise ValueError(f"line {reader.line} names a tier that it lacks")
        items[tier].append(_item(reader, heads[tier][0]))
    pairs = zip(heads, items, strict=True)
    return [Tier(name, spans) for (kind, name, *_), spans in pairs if kind == "IntervalTier"]


def _item(reader: _Text | _Binary, kind: str) -> Interval:
    start = reader.time()
    end = reader.time() if kind == "IntervalTier" else start
    return Interval(reader.label().strip(), start, end, reader.line)
