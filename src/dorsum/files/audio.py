"""Recordings, from a file or an array, decoded block by block."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from os import PathLike
from pathlib import Path

import av
import numpy as np
from numpy.typing import ArrayLike

from dorsum.core.arrays import Floats
from dorsum.core.errors import DorsumError
from dorsum.core.motion import MOST_SECONDS
from dorsum.files import containers

SAMPLE_RATE = 16_000
"""The rate at which every model listens."""

MEDIA_SUFFIXES = {
    ".aac", ".aif", ".aifc", ".aiff", ".amr", ".au", ".avi", ".caf", ".flac", ".m4a", ".mka",
    ".mkv", ".mov", ".mp3", ".mp4", ".oga", ".ogg", ".opus", ".sph", ".wav", ".webm", ".wma",
}  # fmt: skip
"""What counts as a recording in a folder. A file that is named may have any suffix."""

MOST_CHANNELS = 32
_BLOCK_SAMPLES = 1 << 16
# A smaller jump between two frames' times is their container's rounding, not lost sound.
_SMALLEST_GAP_SECONDS = 0.02
# Encoders pad and trim, so a whole file can decode a little shorter than it says.
_LENGTH_TOLERANCE_SECONDS = 0.15
# A video's sound may pause.
# In these, a jump of so many seconds is a frame or a page that was lost.
_NEVER_PAUSE = {"flac": 0.0, "ogg": 0.1}


@dataclass(frozen=True, eq=False)
class Recording:
    """A file, its bytes, or samples by channels. Nothing is decoded until `blocks` is read.

    Attributes:
        watcher: Is told the seconds decoded so far, and those that the file states, or 0.
    """

    source: Path | bytes | Floats
    rate: int = SAMPLE_RATE
    name: str = "the audio array"
    most_seconds: float = MOST_SECONDS
    watcher: Callable[[float, float], None] | None = None

    @classmethod
    def of(cls, audio: "AudioInput", rate: int | None = None) -> "Recording":
        """Take a path, a file's bytes, or samples (or samples by channels) with their `rate`."""
        if isinstance(audio, Recording):
            return audio
        if isinstance(audio, bytes):
            return cls(audio, name="the audio")
        if isinstance(audio, str | PathLike):
            return cls(Path(audio).absolute())
        rate = check_sample_rate(rate)
        return cls(_as_float_columns(np.asarray(audio)), rate)

    def __str__(self) -> str:
        return str(self.source) if isinstance(self.source, Path) else self.name

    def blocks(self, rate: int = SAMPLE_RATE) -> Iterator[Floats]:
        """Yield the whole sound at `rate`, as float32 blocks of samples by channels."""
        source = self.source
        frames = (
            _wrap(source, self.rate) if isinstance(source, np.ndarray) else self._decode(source)
        )
        empty = True
        try:
            for block in _resample(frames, rate):
                if not np.isfinite(block).all():
                    raise DorsumError(f"{self}: some samples are NaN or infinite")
                empty = False
                yield block
        except OSError as error:
            raise DorsumError(f"{self}: cannot be read: {error.strerror}") from error
        except (av.FFmpegError, ValueError) as error:
            raise DorsumError(f"{self}: not an audio file, or a damaged one") from error
        if empty:
            raise DorsumError(f"{self}: holds no sound")

    def samples(self) -> Floats:
        """Return the whole sound as one channel at `SAMPLE_RATE`."""
        return to_mono(np.concatenate(list(self.blocks())))

    def seconds(self) -> float:
        """Return the sound's true length, by decoding it."""
        return sum(map(len, self.blocks())) / SAMPLE_RATE

    def doubts(self) -> tuple[str, ...]:
        """Return a note for a file that may be whole, but does not say so."""
        doubt = not isinstance(self.source, np.ndarray) and containers.doubt(self.source)
        return (doubt,) if doubt else ()

    def _decode(self, source: Path | bytes) -> Iterator[av.AudioFrame]:
        """Yield a file's sound on the file's own clock, in time with any picture."""
        if fault := containers.size_fault(source):
            raise DorsumError(f"{self}: {fault}")
        too_long = DorsumError(
            f"{self}: longer than the limit of {duration_text(self.most_seconds)}"
        )
        with containers.open_container(source) as container:
            if not container.streams.audio:
                raise DorsumError(f"{self}: not an audio file, and has no sound track")
            if not container.streams.audio[0].codec_context:
                raise ValueError("no decoder knows its sound")
            if containers.outlasts(source, container, self.most_seconds):
                raise too_long
            origin = (container.start_time or 0) / av.time_base
            length = (container.duration or 0) / av.time_base
            decoded, stated = 0.0, containers.stated_seconds(container)
            for frame in container.decode(audio=0):
                gap = 0.0 if frame.time is None else frame.time - origin - decoded
                if decoded + gap > self.most_seconds:
                    raise too_long
                if gap > _SMALLEST_GAP_SECONDS:
                    if decoded and gap > _NEVER_PAUSE.get(container.format.name, gap):
                        raise DorsumError(
                            f"{self}: damaged: {gap:.2f} s are lost at {decoded:.1f} s"
                        )
                    yield from _silence(gap, like=frame)
                    decoded += gap
                decoded += frame.samples / frame.sample_rate
                if self.watcher:
                    self.watcher(decoded, length)
                yield frame
            if decoded < stated - _LENGTH_TOLERANCE_SECONDS:
                raise DorsumError(f"{self}: cut short: it holds {decoded:.1f} s of {stated:.1f} s")


AudioInput = str | PathLike[str] | bytes | ArrayLike | Recording


def check_sample_rate(rate: float | None) -> int:
    if rate is None or not 4_000 <= rate <= 768_000:
        raise DorsumError("samples need their rate in Hz, from 4000 to 768000, such as rate=16000")
    return round(rate)


def duration_text(seconds: float) -> str:
    return f"{seconds / 3600:g} hours" if seconds > 3600 else f"{seconds / 60:g} minutes"


def to_mono(block: Floats) -> Floats:
    """Mix samples by channels, turning over any channel that would cancel the loudest."""
    if block.shape[1] == 1:
        return block[:, 0]
    products = block.T @ block
    signs = np.where(products[products.diagonal().argmax()] < 0, -1, 1)
    return np.asarray(block @ (signs / len(signs)).astype(block.dtype))


def to_frame(block: Floats, rate: int) -> av.AudioFrame:
    """Return samples by channels in the form that resamplers and encoders take."""
    packed = np.ascontiguousarray(block, np.float32).reshape(1, -1)
    frame = av.AudioFrame.from_ndarray(packed, "flt", f"{block.shape[1]} channels")
    frame.sample_rate = rate
    return frame


def _as_float_columns(samples: np.ndarray) -> Floats:
    """Return a float32 copy as samples by channels, within -1 to 1."""
    if samples.dtype.kind not in "fiu" or samples.ndim not in (1, 2) or not samples.size:
        raise DorsumError("the audio array must hold numbers: samples, or samples by channels")
    columns = np.atleast_2d(samples).astype(np.float32)
    if columns.shape[1] > len(columns):
        columns = columns.T
    if columns.shape[1] > MOST_CHANNELS:
        raise DorsumError(f"the audio array has more than {MOST_CHANNELS} channels")
    if samples.dtype.kind == "u":
        columns -= 2.0 ** (8 * samples.itemsize - 1)
    columns /= np.nan_to_num(max(1.0, columns.max(), -columns.min()), posinf=1.0)
    return columns


def _wrap(columns: Floats, rate: int) -> Iterator[av.AudioFrame]:
    for start in range(0, len(columns), _BLOCK_SAMPLES):
        yield to_frame(columns[start : start + _BLOCK_SAMPLES], rate)


def _silence(seconds: float, like: av.AudioFrame) -> Iterator[av.AudioFrame]:
    zero = b"\x80" if like.format.name.startswith("u8") else b"\0"
    for left in range(round(seconds * like.sample_rate), 0, -_BLOCK_SAMPLES):
        frame = av.AudioFrame(like.format, like.layout, min(left, _BLOCK_SAMPLES))
        frame.sample_rate = like.sample_rate
        for plane in frame.planes:
            plane.update(zero * plane.buffer_size)
        yield frame


def _resample(frames: Iterable[av.AudioFrame], rate: int) -> Iterator[Floats]:
    resampler = av.AudioResampler("flt", rate=rate, frame_size=_BLOCK_SAMPLES)
    for frame in chain(frames, [None]):
        if frame is not None:
            frame.pts = None
        for block in resampler.resample(frame):
            yield np.asarray(block.to_ndarray(), np.float32).reshape(block.samples, -1)
