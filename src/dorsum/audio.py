"""Recordings, from a file or an array, decoded block by block."""

import io
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import BinaryIO

import av
import numpy as np
from numpy.typing import ArrayLike

from dorsum.arrays import Floats
from dorsum.errors import DorsumError

SAMPLE_RATE = 16_000
"""The rate at which every model listens."""

FRAME_RATE = 100
"""The rate at which every model answers."""

MOST_SECONDS = 24 * 3600
"""The limit on the length of a recording, or of any other speech."""

MEDIA_SUFFIXES = {
    ".aac", ".aif", ".aifc", ".aiff", ".amr", ".au", ".avi", ".caf", ".flac", ".m4a", ".mka",
    ".mkv", ".mov", ".mp3", ".mp4", ".oga", ".ogg", ".opus", ".sph", ".wav", ".webm", ".wma",
}  # fmt: skip
"""What counts as a recording in a folder. A file that is named may have any suffix."""

_MOST_GB = 100
_MOST_CHANNELS = 32
_BLOCK_SAMPLES = 1 << 16
_SMALLEST_GAP_SECONDS = 0.02
# Encoders pad and trim, so a whole file can decode a little shorter than it says.
_LENGTH_TOLERANCE_SECONDS = 0.15
# Other containers have no stated length, only the decoder's guess from the bit rate.
_STATE_THEIR_LENGTH = {"aiff", "caf", "flac", "matroska", "mov"}
_KNOW_THEIR_LENGTH = {"ogg", "w64", "wav"}
_END_OF_STREAM = 4
# A video's sound may pause. In these, a jump of the clock is a page or a frame that was lost.
_NEVER_PAUSE = {"flac", "ogg"}
# Large packets halve the time that a WAV file takes. A playlist may not open other files or hosts.
_OPTIONS = {
    "max_size": "65536",
    "protocol_whitelist": "file",
    "format_whitelist": ",".join(
        sorted(av.formats_available - {"concat", "dash", "hls", "imf", "sdp"})
    ),
}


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
    def of(cls, audio: "Source", rate: int | None = None) -> "Recording":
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
        if isinstance(self.source, np.ndarray):
            return ()
        with _as_file(self.source) as file:
            unended = file.read(4) == b"OggS" and not _last_page(file)[0] & _END_OF_STREAM
        return ("the sound has no end mark, so it may have been cut short",) * unended

    def _decode(self, source: Path | bytes) -> Iterator[av.AudioFrame]:
        """Yield a file's sound on the file's own clock, in time with any picture."""
        if isinstance(source, Path) and source.exists() and not source.is_file():
            raise DorsumError(f"{self}: not a file")
        with _as_file(source) as file:
            if fault := _size_fault(file):
                raise DorsumError(f"{self}: {fault}")
        with _open(source) as container:
            if not container.streams.audio:
                raise DorsumError(f"{self}: not an audio file, and has no sound track")
            if not container.streams.audio[0].codec_context:
                raise ValueError("no decoder knows its sound")
            origin, stated = (container.start_time or 0) / av.time_base, _stated_seconds(container)
            length = (container.duration or 0) / av.time_base
            self._check_length(length if container.format.name in _KNOW_THEIR_LENGTH else stated)
            if container.format.name == "flac":
                self._check_length(_found_past(source, self.most_seconds))
            decoded = 0.0
            for frame in container.decode(audio=0):
                gap = 0.0 if frame.time is None else frame.time - origin - decoded
                self._check_length(decoded + gap)
                if gap > _SMALLEST_GAP_SECONDS:
                    if decoded and container.format.name in _NEVER_PAUSE:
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

    def _check_length(self, seconds: float) -> None:
        if seconds > self.most_seconds:
            raise DorsumError(
                f"{self}: longer than the limit of {duration_text(self.most_seconds)}"
            )


Source = str | PathLike[str] | bytes | ArrayLike | Recording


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
    if columns.shape[1] > _MOST_CHANNELS:
        raise DorsumError(f"the audio array has more than {_MOST_CHANNELS} channels")
    if samples.dtype.kind == "u":
        columns -= 2.0 ** (8 * samples.itemsize - 1)
    columns /= np.nan_to_num(max(1.0, columns.max(), -columns.min()), posinf=1.0)
    return columns


def _wrap(columns: Floats, rate: int) -> Iterator[av.AudioFrame]:
    for start in range(0, len(columns), _BLOCK_SAMPLES):
        yield to_frame(columns[start : start + _BLOCK_SAMPLES], rate)


def _as_file(source: Path | bytes) -> BinaryIO:
    return source.open("rb") if isinstance(source, Path) else io.BytesIO(source)


def _open(source: Path | bytes) -> av.container.InputContainer:
    return av.open(
        source if isinstance(source, Path) else io.BytesIO(source), "r", options=_OPTIONS
    )


def _found_past(source: Path | bytes, seconds: float) -> float:
    """Return the time of a packet near some seconds, or of the last. FLAC can hide days."""
    with _open(source) as container, suppress(av.FFmpegError, StopIteration):
        container.seek(round((seconds + 10) * av.time_base))
        packet = next(container.demux(audio=0))
        return float((packet.pts or 0) * (packet.time_base or 0))
    return 0.0


def _last_page(file: BinaryIO) -> bytes:
    """Return an Ogg file's last page from its flags on. No page is longer than 64 KB."""
    file.seek(max(file.seek(0, io.SEEK_END) - (1 << 16), 0))
    return file.read().rpartition(b"OggS\0")[2].ljust(22, b"\xff")


def _size_fault(file: BinaryIO) -> str | None:
    """Name an empty or huge file, or a truncated one that would pass for a short one."""
    header, size = file.read(8), file.seek(0, io.SEEK_END)
    if not size:
        return "the file is empty"
    if size > _MOST_GB * 1e9:
        return f"larger than the limit of {_MOST_GB} GB"
    # A program that writes to a pipe cannot know the size, and states a huge one.
    if (
        header.startswith(b"RIFF")
        and size + 64 < (stated := int.from_bytes(header[4:], "little")) < 0x7FFF0000
    ):
        return f"cut short: it holds {size} bytes of {stated + 8}"
    if header.startswith(b"OggS"):
        page = _last_page(file)  # it lists the sizes of its segments
        if len(page) < 22 + page[21] + sum(page[22 : 22 + page[21]]):
            return "cut short: its last page is not whole"
    return None


def _stated_seconds(container: av.container.InputContainer) -> float:
    stream, kind = container.streams.audio[0], container.format.name.split(",")[0]
    # The MP3 header that states the length also states the encoder's delay.
    known = kind in _STATE_THEIR_LENGTH or stream.codec_context.name.startswith("adpcm")
    if not known and not (kind == "mp3" and stream.start_time):
        return 0.0
    if stream.duration and stream.time_base:
        return float(stream.duration * stream.time_base)
    if tagged := re.fullmatch(r"(\d+):(\d+):([\d.]+)", stream.metadata.get("DURATION", "")):
        return (
            3600 * int(tagged[1])
            + 60 * int(tagged[2])
            + float(tagged[3])
            - (container.start_time or 0) / av.time_base
        )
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
