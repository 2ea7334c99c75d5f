"""Animate speech as it arrives."""

from collections.abc import Mapping
from copy import copy
from functools import cache
from os import PathLike
from typing import NamedTuple

import av
import numpy as np
from numpy.typing import ArrayLike

from dorsum.core.arrays import Floats, Ints
from dorsum.core.errors import DorsumError
from dorsum.core.motion import CHANNELS, FRAME_RATE
from dorsum.files.audio import MOST_CHANNELS, SAMPLE_RATE, check_sample_rate, to_frame
from dorsum.inversion.live import LiveInversion
from dorsum.live.mixing import Mixer
from dorsum.retarget.mapping import Rigging, sounds

# The silence that the mouth needs to come to rest.
_REST_SECONDS = 0.4


class Frames(NamedTuple):
    """Some consecutive frames, at 100 a second, of a stream.

    Attributes:
        times: Each one's time in the stream's sound, in seconds.
        channels: One array for each channel or, with a mapping, for each of its shapes.
        phones: Each one's likeliest phone.
    """

    times: Floats
    channels: Mapping[str, Floats]
    phones: tuple[str, ...]

    def rows(self) -> list[dict[str, float]]:
        """Return each frame as its `time` and every channel, rounded for sending."""
        table = np.array([self.times, *self.channels.values()]).T.round(3) + 0
        return [dict(zip(("time", *self.channels), row, strict=True)) for row in table.tolist()]


class Stream:
    """Push sound in blocks of any size, and get the frames that it completes.

    A frame comes back within 80 ms of its own sound, and never depends on the blocks' sizes.
    """

    def __init__(
        self, rate: int, *, mapping: str | PathLike[str] | None = None, language: str | None = None
    ) -> None:
        """Take the sound's samples a second.

        Args:
            mapping: A set of shapes, or a mapping's file, to answer in.
            language: A code such as `"de"`, which narrows the phones to that language's.
        """
        self.rate = check_sample_rate(rate)
        self._mixer = Mixer(self.rate)
        self._rigging = None if mapping is None else Rigging.load(mapping)
        self._resampler = av.AudioResampler("flt", "mono", SAMPLE_RATE)
        self._inversion, self._sent = LiveInversion(language), 0

    def push(self, samples: ArrayLike) -> Frames:
        """Take floats from -1 to 1 or integers, as samples or as samples by channels."""
        block = np.asarray(samples)
        if (
            block.dtype.kind not in "fi"
            or block.ndim not in (1, 2)
            or (block.ndim == 2 and not 1 <= block.shape[1] <= MOST_CHANNELS)
        ):
            raise DorsumError("a block must hold signed numbers: samples, or samples by channels")
        if not np.isfinite(block).all():
            raise DorsumError("some samples are NaN or infinite")
        # Python's own integers arrive in 64 bits, and are taken for 16-bit samples.
        full_scale = 2.0 ** (8 * (block.itemsize % 8 or 2) - 1) if block.dtype.kind == "i" else 1.0
        block = (block / full_scale).clip(-1e6, 1e6).astype(np.float32)
        mono = self._mixer.mix(block)
        if self.rate != SAMPLE_RATE and len(mono):
            pieces = self._resampler.resample(to_frame(mono[:, None], self.rate))
            mono = np.concatenate([mono[:0], *(piece.to_ndarray()[0] for piece in pieces)])
        return self._frames(*self._inversion.push(mono))

    def rest(self) -> Frames:
        """Add 0.4 s of silence, in which the mouth comes to rest. The stream can then go on."""
        self._inversion.hushed = True
        try:
            return self.push(np.zeros(round((_REST_SECONDS + 0.08) * self.rate), np.float32))
        finally:
            self._inversion.hushed = False

    def preview_rest(self) -> Frames:
        """Return what `rest` would, but leave the stream and its clock as they are: for a lull."""
        other = copy(self)
        other._inversion, other.rate = copy(self._inversion), SAMPLE_RATE
        return other.rest()

    def _frames(self, table: Floats, chances: Floats, labels: Ints) -> Frames:
        times = (self._sent + np.arange(len(table))) / FRAME_RATE
        self._sent += len(table)
        channels = dict(zip(CHANNELS, table.T, strict=True))
        symbols = self._inversion.phones
        if self._rigging:
            channels = self._rigging.evaluate(
                channels, lambda name: _sureness(chances, symbols, name)
            )
        return Frames(times, channels, tuple(symbols[best] for best in labels.tolist()))


class PcmStream(Stream):
    """A stream of 16-bit little-endian mono samples, as bytes that may be cut anywhere."""

    _left = b""

    def push_bytes(self, data: bytes) -> Frames:
        data = self._left + data
        self._left = data[len(data) // 2 * 2 :]
        return self.push(np.frombuffer(data, "<i2", len(data) // 2))


def _sureness(chances: Floats, symbols: tuple[str, ...], name: str) -> Floats:
    return np.asarray((2 * chances[:, _members(symbols, name)].sum(axis=1) - 0.3).clip(0, 1))


@cache
def _members(symbols: tuple[str, ...], name: str) -> list[int]:
    return [index for index, symbol in enumerate(symbols) if sounds()[name](symbol)]
