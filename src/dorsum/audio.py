"""Recordings, from a file or an array, decoded block by block."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from os import PathLike
from pathlib import Path

import av
import numpy as np
from numpy.typing import ArrayLike

from dorsum.arrays import Floats
from dorsum.errors import DorsumError

SAMPLE_RATE = 16_000
"""The rate at which every model listens."""

Source = str | PathLike[str] | ArrayLike

_MOST_CHANNELS = 7
_BLOCK_SAMPLES = 1 << 16


@dataclass(frozen=True)
class Recording:
    """A file or an array of sound. Nothing is decoded until `blocks` is read."""

    source: Path | Floats
    rate: int | None = None

    @classmethod
    def of(cls, audio: Source, rate: int | None = None) -> "Recording":
        """Take a path, or an array of samples (or of samples by channels) with its `rate`."""
        if isinstance(audio, str | PathLike):
            return cls(Path(audio).absolute())
        if rate is None or not 4_000 <= rate <= 768_000:
            raise DorsumError("an array of samples needs its rate in Hz, such as rate=16000")
        return cls(_planar(np.asarray(audio)), round(rate))

    def __str__(self) -> str:
        return str(self.source) if isinstance(self.source, Path) else "the audio array"

    def blocks(self, rate: int = SAMPLE_RATE) -> Iterator[Floats]:
        """Yield the whole sound at `rate`, as float32 blocks of channels by samples."""
        empty = True
        try:
            for block in _resample(self._frames(), rate):
                if not np.isfinite(block).all():
                    raise DorsumError(f"{self}: some samples are NaN or infinite")
                empty = False
                yield block
        except av.FFmpegError as error:
            raise DorsumError(f"{self}: not audio, or damaged ({error.strerror})") from error
        except OSError as error:
            raise DorsumError(f"{self}: cannot be read ({error.strerror})") from error
        if empty:
            raise DorsumError(f"{self}: holds no sound")

    def samples(self) -> Floats:
        """Return the whole sound as one channel at `SAMPLE_RATE`."""
        return to_mono(np.concatenate(list(self.blocks()), axis=1))

    def _frames(self) -> Iterator[av.AudioFrame]:
        if isinstance(self.source, Path):
            return _decode(self.source)
        return _wrap(self.source, self.rate or SAMPLE_RATE)


def to_mono(channels: Floats) -> Floats:
    """Mix channels by samples, turning over any channel that would cancel the loudest."""
    if len(channels) == 1:
        return np.asarray(channels[0])
    products = channels @ channels.T
    signs = np.where(products[products.diagonal().argmax()] < 0, -1, 1)
    return np.asarray((signs / len(channels)).astype(channels.dtype) @ channels)


def _planar(samples: np.ndarray) -> Floats:
    """Return a float32 copy as channels by samples, with integers scaled to full range."""
    if samples.dtype.kind not in "fiu" or samples.ndim not in (1, 2):
        raise DorsumError("the audio array must hold numbers: samples, or samples by channels")
    planar = np.atleast_2d(samples).astype(np.float32)
    if len(planar) > planar.shape[1]:
        planar = planar.T
    if len(planar) > _MOST_CHANNELS:
        raise DorsumError(f"the audio array has more than {_MOST_CHANNELS} channels")
    if samples.dtype.kind == "u":
        planar -= 2.0 ** (8 * samples.itemsize - 1)
    return planar / np.abs(planar).max(initial=1.0) if samples.dtype.kind != "f" else planar


def _wrap(planar: Floats, rate: int) -> Iterator[av.AudioFrame]:
    for start in range(0, planar.shape[1], _BLOCK_SAMPLES):
        block = np.ascontiguousarray(planar[:, start : start + _BLOCK_SAMPLES], np.float32)
        frame = av.AudioFrame.from_ndarray(block, format="fltp", layout=f"{len(block)}c")
        frame.sample_rate = rate
        yield frame


def _decode(path: Path) -> Iterator[av.AudioFrame]:
    with av.open(str(path)) as container:
        yield from container.decode(audio=0)


def _resample(frames: Iterable[av.AudioFrame], rate: int) -> Iterator[Floats]:
    resampler = av.AudioResampler("fltp", rate=rate, frame_size=_BLOCK_SAMPLES)
    for frame in frames:
        frame.pts = None
        for block in resampler.resample(frame):
            yield block.to_ndarray()
    for block in resampler.resample(None):
        yield block.to_ndarray()
