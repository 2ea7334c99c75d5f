"""The one value that every source makes and every destination takes."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

import numpy as np

from dorsum.core.arrays import Floats, Ints
from dorsum.core.closures import keep_contacts
from dorsum.core.errors import DorsumError
from dorsum.core.phone import SILENCE, Phone, Word

if TYPE_CHECKING:
    from dorsum.files.audio import Recording

FRAME_RATE = 100
"""The rate at which every model answers."""

MOST_SECONDS = 24 * 3600
"""The limit on the length of a recording, or of any other speech."""

POINTS = ("upper_lip", "lower_lip", "jaw", "tongue_tip", "tongue_body", "tongue_dorsum")
TONGUE_POINTS = POINTS[3:]
CHANNELS = (*(f"{p}_{axis}" for p in POINTS for axis in "xy"), "lip_gap", "lip_width", "velum")

_HIGHEST_RATE = 1000


@dataclass(frozen=True, eq=False, repr=False)
class Motion:
    """An immutable table of named channels at a fixed rate. Frame `i` is at `i / rate` seconds.

    Lengths are millimetres from the edge of the upper incisors, with x forward and y up.

    Attributes:
        channels: One array a channel, all of one length. `motion[name]` is short for this.
        rate: Frames a second.
        phones: The timed phones, when they are known.
        certainty: For each of those, the network's chance that it is right, if it was heard.
        words: The timed words, likewise.
        notes: What the user should know about how it was made, a line each.
        measured: Whether these are a speaker's own channels in their own coordinates.
        gaps: Where a sensor was lost for too long to bridge: a channel, a start and an end.
        palate: The speaker's own, as points by (x, y), if it was traced.
        recording: The sound that the motion goes with, when there is one.
        guide: For a measured motion, the same speech in our mouth, if that is already known.
        inputs: The files that it was made from, which `export` never replaces.
    """

    channels: Mapping[str, Floats]
    rate: float = field(default=FRAME_RATE, kw_only=True)
    phones: tuple[Phone, ...] = field(default=(), kw_only=True)
    certainty: tuple[float, ...] = field(default=(), kw_only=True)
    words: tuple[Word, ...] = field(default=(), kw_only=True)
    notes: tuple[str, ...] = field(default=(), kw_only=True)
    measured: bool = field(default=False, kw_only=True)
    gaps: tuple[tuple[str, float, float], ...] = field(default=(), kw_only=True)
    palate: Floats | None = field(default=None, kw_only=True)
    recording: "Recording | None" = field(default=None, kw_only=True)
    guide: "Motion | None" = field(default=None, kw_only=True)
    inputs: tuple[Path, ...] = field(default=(), kw_only=True)

    def __post_init__(self) -> None:
        check_rate(self.rate)
        columns = {name: _frozen(values) for name, values in self.channels.items()}
        shapes = {column.shape for column in columns.values()}
        if len(shapes) != 1 or len(shape := shapes.pop()) != 1 or shape == (0,):
            raise DorsumError("a motion needs channels of one length, with at least one frame")
        for name, column in columns.items():
            if not np.isfinite(column).all():
                raise DorsumError(f"the channel {name} holds NaN or infinite values")
        object.__setattr__(self, "channels", MappingProxyType(columns))
        object.__setattr__(self, "phones", tuple(self.phones))

    def __reduce__(self) -> tuple[object, ...]:
        others = {name: value for name, value in vars(self).items() if name != "channels"}
        return partial(Motion, **others), (dict(self.channels),)

    def __len__(self) -> int:
        return len(next(iter(self.channels.values())))

    def __getitem__(self, channel: str) -> Floats:
        return self.channels[channel]

    def __repr__(self) -> str:
        return f"<Motion: {self.duration:.2f} s, {len(self.channels)} channels at {self.rate:g} Hz>"

    @property
    def duration(self) -> float:
        """The time of the last frame, in seconds."""
        return (len(self) - 1) / self.rate

    @property
    def times(self) -> Floats:
        """The time of every frame, in seconds."""
        return np.arange(len(self)) / self.rate

    def point(self, name: str) -> Floats:
        """Return a flesh point such as `"jaw"`, as frames by (x, y)."""
        return self.table([f"{name}_x", f"{name}_y"])

    def table(self, names: Iterable[str] | None = None) -> Floats:
        """Return the named channels, or all of them, as frames by channels."""
        return np.stack([self[name] for name in names or self.channels], axis=1)

    def known(self, names: Iterable[str] | None = None) -> Floats:
        """Return `table`, with NaN in the `gaps`."""
        table = self.table(names := list(names or self.channels))
        for name, start, end in self.gaps:
            if name in names:
                frames = slice(math.ceil(start * self.rate), math.floor(end * self.rate) + 1)
                table[frames, names.index(name)] = np.nan
        return table

    def velocities(self) -> "Motion":
        """Return how fast each channel changes, in its units a second."""
        ends = (self[name] if len(self) > 1 else self[name].repeat(2) for name in self.channels)
        slopes = (np.gradient(values)[: len(self)] * self.rate for values in ends)
        return replace(self, channels=dict(zip(self.channels, slopes, strict=True)))

    def resample(self, rate: float) -> "Motion":
        """Return the motion at another frame rate, keeping every contact of the lips."""
        if check_rate(rate) == self.rate:
            return self
        times = np.arange(frame_count(self.duration, rate)) / rate
        known_times = self.times
        channels = {name: np.interp(times, known_times, self[name]) for name in self.channels}
        if "lip_gap" in channels:
            keep_contacts(channels, rate, self.channels, self.rate, self.phones)
        return replace(self, channels=channels, rate=rate)

    def frames(self, chosen: slice | Ints) -> "Motion":
        """Return some frames' channels alone, as a motion that starts at 0."""
        channels = {name: values[chosen] for name, values in self.channels.items()}
        first = (chosen.start or 0) / self.rate if isinstance(chosen, slice) else np.inf
        gaps = [(name, max(a - first, 0), b - first) for name, a, b in self.gaps if b >= first]
        return Motion(
            channels, rate=self.rate, measured=self.measured, gaps=tuple(gaps), inputs=self.inputs
        )

    def pieces(self, frames: int = 2000) -> Iterator["Motion"]:
        """Yield the channels a stretch at a time, for work that would fill memory all at once."""
        return (self.frames(slice(start, start + frames)) for start in range(0, len(self), frames))

    def frame_at(self, seconds: float) -> int:
        """Return the index of the frame nearest a time."""
        if not 0 <= seconds <= self.duration:
            raise DorsumError(
                f"the time must lie between 0 and {self.duration:g} s, not {seconds:g}"
            )
        return round(seconds * self.rate)

    def by_phone(self, value: Callable[[str], Any]) -> np.ndarray:
        """Return, for every frame, the `value` of the symbol being spoken or of silence."""
        return by_phone(self.phones, self.times, value)


def by_phone(phones: Sequence[Phone], times: Floats, value: Callable[[str], Any]) -> np.ndarray:
    """Return, for each of some times, the `value` of the symbol being spoken or of silence."""
    edges = [edge for phone in phones for edge in (phone.start, phone.end)]
    symbols = [SILENCE, *(s for phone in phones for s in (phone.symbol, SILENCE))]
    numbers = {symbol: number for number, symbol in enumerate(dict.fromkeys(symbols))}
    slots = np.searchsorted(np.maximum.accumulate(edges), times, side="right")
    spoken = np.array([numbers[symbol] for symbol in symbols])[slots]
    return np.asarray(np.array([value(symbol) for symbol in numbers])[spoken])


def _frozen(values: Floats) -> Floats:
    """Return float32 that nobody can change. What lies in `bytes` needs no copy for that."""
    if isinstance(getattr(values, "base", None), bytes) and values.dtype == np.float32:
        return values
    column = np.array(values, np.float32)
    column.flags.writeable = False
    return column


def frame_count(seconds: float, rate: float = FRAME_RATE) -> int:
    """Return how many frames cover a duration: one at zero, and the last at or past its end."""
    return math.ceil(round(seconds * rate, 6)) + 1


def check_rate(rate: float) -> float:
    """Return `rate` if it can be a frame rate."""
    if not 1 <= rate <= _HIGHEST_RATE:
        raise DorsumError(f"a frame rate must lie between 1 and {_HIGHEST_RATE}, not {rate:g}")
    return rate
