"""Recordings, from a file or an array, decoded block by block."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import chain, groupby
from os import PathLike
from pathlib import Path

import av
import numpy as np
from av.container import InputContainer
from numpy.typing import ArrayLike

from dorsum.core.arrays import Floats
from dorsum.core.errors import DorsumError
from dorsum.core.motion import MOST_SECONDS
from dorsum.files import containers

SAMPLE_RATE = 16_000
"""The rate at which every model listens."""

MEDIA_SUFFIXES = {
    ".3g2", ".3ga", ".3gp", ".3gpp", ".aac", ".ac3", ".aif", ".aifc", ".aiff", ".amr", ".ape",
    ".asf", ".au", ".avi", ".awb", ".bwf", ".caf", ".dts", ".dv", ".eac3", ".f4v", ".flac", ".flv",
    ".gsm", ".m2t", ".m2ts", ".m4a", ".m4b", ".m4r", ".m4v", ".mka", ".mkv", ".mov", ".mp2", ".mp3",
    ".mp4", ".mpeg", ".mpg", ".mpga", ".mts", ".mxf", ".nist", ".oga", ".ogg", ".ogv", ".opus",
    ".qt", ".rf64", ".sph", ".spx", ".ts", ".tta", ".vob", ".voc", ".w64", ".wav", ".wave", ".weba",
    ".webm", ".wma", ".wmv", ".wv",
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
# A browser's recorder stalls for less than this. A longer hole could hide a phone.
_NOTED_HOLE_SECONDS = 0.1
# An MPEG transport stream's packets start with this byte, and have this length.
_TRANSPORT_MARK, _TRANSPORT_PACKET_BYTES = b"G", 188


@dataclass(frozen=True, eq=False)
class Recording:
    """A file, its bytes, or samples by channels. Nothing is decoded until `blocks` is read.

    Attributes:
        watcher: Is told the seconds decoded so far, and those that the file states, or 0.
        track: Which sound track to read, from 1. By default, the one that a player would.
        channel: Which of its channels to read, from 1. By default, all.
    """

    source: Path | bytes | Floats
    rate: int = SAMPLE_RATE
    name: str = "the audio array"
    most_seconds: float = MOST_SECONDS
    watcher: Callable[[float, float], None] | None = None
    track: int | None = None
    channel: int | None = None
    # The seconds of sound that decoding found missing, by where they start.
    _holes: dict[float, float] = field(default_factory=dict, init=False, repr=False)

    def __post_init__(self) -> None:
        check_choice(self.track, self.channel)

    @classmethod
    def of(
        cls,
        audio: "AudioInput",
        rate: int | None = None,
        *,
        track: int | None = None,
        channel: int | None = None,
    ) -> "Recording":
        """Take a path, a file's bytes, or samples (or samples by channels) with their `rate`."""
        if isinstance(audio, Recording):
            recording = audio
        elif isinstance(audio, bytes):
            recording = cls(audio, name="the audio")
        elif isinstance(audio, str | PathLike):
            recording = cls(Path(audio).absolute())
        else:
            rate = check_sample_rate(rate)
            recording = cls(_as_float_columns(np.asarray(audio)), rate)
        if track is not None:
            recording = replace(recording, track=track)
        if channel is not None:
            recording = replace(recording, channel=channel)
        return recording

    def __str__(self) -> str:
        return str(self.source) if isinstance(self.source, Path) else self.name

    def blocks(self, rate: int = SAMPLE_RATE) -> Iterator[Floats]:
        """Yield the whole sound at `rate`, as float32 blocks of samples by channels."""
        source = self.source
        if isinstance(source, np.ndarray):
            self._index_of("track", self.track, 1)
            frames = _wrap(source, self.rate)
        else:
            frames = self._decode(source)
        empty = True
        try:
            for block in self._chosen_channels(_resample(frames, rate)):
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
        """Return notes on a file that may not be whole. Its holes are known once it is decoded."""
        notes = []
        if not isinstance(self.source, np.ndarray) and (doubt := containers.doubt(self.source)):
            notes.append(doubt)
        if self._holes:
            notes.append(
                f"{sum(self._holes.values()):.2f} s of sound are missing, first at"
                f" {min(self._holes):.1f} s, and were taken for silence"
            )
        return tuple(notes)

    def _index_of(self, kind: str, number: int | None, count: int) -> int:
        """Return the index of the track or channel that has a `number`, among `count` of them."""
        if number is not None and number > count:
            plural = "" if count == 1 else "s"
            raise DorsumError(f"{self}: has {count} sound {kind}{plural}, so no `{kind}={number}`")
        return (number or 1) - 1

    def _chosen_channels(self, blocks: Iterable[Floats]) -> Iterator[Floats]:
        """Yield the one channel asked for, or else as many as the sound starts with."""
        width = 0
        for block in blocks:
            width = width or block.shape[1]
            if self.channel:
                yield block[:, [self._index_of("channel", self.channel, block.shape[1])]]
            elif block.shape[1] == width:
                yield block
            else:
                yield to_mono(block)[:, None].repeat(width, axis=1)

    def _chosen_track(self, container: InputContainer) -> av.AudioStream:
        tracks = container.streams.audio
        if not tracks:
            raise DorsumError(f"{self}: not an audio file, and has no sound track")
        if self.track:
            track = tracks[self._index_of("track", self.track, len(tracks))]
        else:
            track = containers.default_track(container)
        if not track.codec_context:
            raise ValueError("no decoder knows its sound")
        return track

    def _decode(self, source: Path | bytes) -> Iterator[av.AudioFrame]:
        """Yield a file's sound on the file's own clock, in time with any picture."""
        if fault := containers.size_fault(source):
            raise DorsumError(f"{self}: {fault}")
        most = self.most_seconds
        too_long = DorsumError(f"{self}: longer than the limit of {duration_text(most)}")
        with containers.open_container(source) as container:
            track = self._chosen_track(container)
            stated = containers.stated_seconds(source, container, track)
            if stated > most or containers.outlasts(source, container, most):
                raise too_long
            origin = (container.start_time or 0) / av.time_base
            length = (container.duration or 0) / av.time_base
            decoded = 0.0
            for frame in containers.decode(container, track):
                gap = 0.0 if frame.time is None else frame.time - origin - decoded
                if decoded + gap > most:
                    raise too_long
                if gap > _SMALLEST_GAP_SECONDS:
                    if decoded:
                        self._note_hole(decoded, gap, container.format.name)
                    yield from _silence(gap, like=frame)
                    decoded += gap
                decoded += frame.samples / frame.sample_rate
                if self.watcher:
                    self.watcher(decoded, length)
                yield frame
            if decoded < stated - _LENGTH_TOLERANCE_SECONDS:
                raise DorsumError(f"{self}: cut short: it holds {decoded:.1f} s of {stated:.1f} s")

    def _note_hole(self, start: float, seconds: float, format: str) -> None:
        if seconds > _NEVER_PAUSE.get(format, seconds):
            raise DorsumError(f"{self}: damaged: {seconds:.2f} s are lost at {start:.1f} s")
        if seconds >= _NOTED_HOLE_SECONDS:
            self._holes[start] = seconds


AudioInput = str | PathLike[str] | bytes | ArrayLike | Recording


def is_recording(path: Path) -> bool:
    """Say whether a file that was found in a folder is a recording."""
    if path.suffix.lower() not in MEDIA_SUFFIXES or path.name.startswith(".") or path.is_dir():
        return False
    if path.suffix.lower() == ".ts":  # TypeScript has the same suffix
        with suppress(OSError), path.open("rb") as file:
            marks = file.read(3 * _TRANSPORT_PACKET_BYTES)[::_TRANSPORT_PACKET_BYTES]
            return marks == 3 * _TRANSPORT_MARK
    return True


def check_choice(track: int | None, channel: int | None, *, recorded: bool = True) -> None:
    """Refuse a number that no track or channel has, or any number if nothing is `recorded`."""
    for kind, number in (("track", track), ("channel", channel)):
        if number is None:
            continue
        if not isinstance(number, int | np.integer) or number < 1:
            raise DorsumError(f"`{kind}` must be a whole number from 1 up, not {number!r}")
        if not recorded:
            raise DorsumError(f"`{kind}` chooses a part of a recording, and there is none")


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
    """Yield samples by channels. Files that were joined may differ in their rate and channels."""
    for _, alike in groupby(frames, _sample_form):
        resampler = av.AudioResampler("flt", rate=rate, frame_size=_BLOCK_SAMPLES)
        for frame in chain(alike, [None]):
            if frame is not None:
                frame.pts = None
            for block in resampler.resample(frame):
                yield np.asarray(block.to_ndarray(), np.float32).reshape(block.samples, -1)


def _sample_form(frame: av.AudioFrame) -> tuple[object, ...]:
    return frame.sample_rate, frame.format.name, frame.layout.name
