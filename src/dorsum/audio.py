"""Recordings, from a file or an array, decoded block by block."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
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

_MOST_CHANNELS = 32
_MOST_HOURS = 24
_BLOCK_SAMPLES = 1 << 16
_SMALLEST_GAP_SECONDS = 0.02
# Encoders pad and trim, so a whole file can decode a little shorter than it says.
_LENGTH_TOLERANCE_SECONDS = 0.15
# Other containers have no stated length, only the decoder's guess from the bit rate.
_STATE_THEIR_LENGTH = {"aiff", "caf", "flac", "matroska", "mov"}


@dataclass(frozen=True, eq=False)
class Recording:
    """A file, or an array of samples by channels. Nothing is decoded until `blocks` is read."""

    source: Path | Floats
    rate: int = SAMPLE_RATE

    @classmethod
    def of(cls, audio: Source, rate: int | None = None) -> "Recording":
        """Take a path, or an array of samples (or of samples by channels) with its `rate`."""
        if isinstance(audio, str | PathLike):
            return cls(Path(audio).absolute())
        if rate is None or not 4_000 <= rate <= 768_000:
            raise DorsumError("an array of samples needs its rate in Hz, such as rate=16000")
        return cls(_as_float_columns(np.asarray(audio)), round(rate))

    def __str__(self) -> str:
        return str(self.source) if isinstance(self.source, Path) else "the audio array"

    def blocks(self, rate: int = SAMPLE_RATE) -> Iterator[Floats]:
        """Yield the whole sound at `rate`, as float32 blocks of samples by channels."""
        source = self.source
        frames = _decode(source) if isinstance(source, Path) else _wrap(source, self.rate)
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
    if columns.shape[1] > _MOST_CHANNELS:
        raise DorsumError(f"the audio array has more than {_MOST_CHANNELS} channels")
    if samples.dtype.kind == "u":
        columns -= 2.0 ** (8 * samples.itemsize - 1)
    columns /= np.nan_to_num(max(1.0, columns.max(), -columns.min()), posinf=1.0)
    return columns


def _wrap(columns: Floats, rate: int) -> Iterator[av.AudioFrame]:
    for start in range(0, len(columns), _BLOCK_SAMPLES):
        yield to_frame(columns[start : start + _BLOCK_SAMPLES], rate)


def _decode(path: Path) -> Iterator[av.AudioFrame]:
    """Yield a file's sound on the file's own clock, so that it stays in time with any picture."""
    _check_size(path)
    # Large packets halve the time that a WAV file takes.
    with av.open(str(path), options={"max_size": "65536"}, metadata_errors="ignore") as container:
        if not container.streams.audio:
            raise DorsumError(f"{path}: not an audio file, and has no sound track")
        origin = (container.start_time or 0) / av.time_base
        decoded = 0.0
        for frame in container.decode(audio=0):
            gap = 0.0 if frame.time is None else frame.time - origin - decoded
            if decoded + gap > _MOST_HOURS * 3600:
                raise DorsumError(f"{path}: longer than the limit of {_MOST_HOURS} hours")
            if gap > _SMALLEST_GAP_SECONDS:
                yield from _silence(gap, like=frame)
                decoded += gap
            decoded += frame.samples / frame.sample_rate
            yield frame
        if decoded < (stated := _stated_seconds(container)) - _LENGTH_TOLERANCE_SECONDS:
            raise DorsumError(f"{path}: cut short: it holds {decoded:.1f} s of {stated:.1f} s")


def _check_size(path: Path) -> None:
    """Refuse an empty file, and a truncated WAV file, which the decoder takes for a short one."""
    if path.exists() and not path.is_file():
        raise DorsumError(f"{path}: not a file")
    with path.open("rb") as file:
        header = file.read(8)
    if not header:
        raise DorsumError(f"{path}: the file is empty")
    stated, size = int.from_bytes(header[4:], "little"), path.stat().st_size
    # A program that writes to a pipe cannot know the size, and states a huge one.
    if header.startswith(b"RIFF") and size + 64 < stated < 0x7FFF0000:
        raise DorsumError(f"{path}: cut short: it holds {size} bytes of {stated + 8}")


def _stated_seconds(container: av.container.InputContainer) -> float:
    stream, kind = container.streams.audio[0], container.format.name.split(",")[0]
    # The MP3 header that states the length also states the encoder's delay.
    if kind not in _STATE_THEIR_LENGTH and not (kind == "mp3" and stream.start_time):
        return 0.0
    if stream.duration and stream.time_base:
        return float(stream.duration * stream.time_base)
    return (container.duration or 0) / av.time_base if len(container.streams) == 1 else 0.0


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
