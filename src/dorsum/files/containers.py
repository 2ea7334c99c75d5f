"""Open a media file, and tell whether it is whole. The decoder takes a cut file for a short one."""

import io
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

import av
from av.container import InputContainer
from av.stream import Disposition

from dorsum.files import mpeg

Media = Path | bytes

_MOST_GB = 100
# Other containers have no stated length, only the decoder's guess from the bit rate.
_STATE_THEIR_LENGTH = {"aiff", "caf", "flac", "matroska", "mov"}
_MEASURED_WHEN_OPENED = {"ogg", "w64", "wav"}
_END_OF_STREAM = 4
_PLAYLISTS = {"concat", "dash", "hls", "imf", "sdp"}
_OPTIONS = {
    # Large packets, of which only one is probed, make WAV files several times faster.
    "max_size": "65536",
    "max_probe_packets": "1",
    # A file may not pull in other files, or anything from a host.
    "protocol_whitelist": "file",
    "format_whitelist": ",".join(sorted(av.formats_available - _PLAYLISTS)),
}


def open_container(source: Media) -> InputContainer:
    return av.open(source if isinstance(source, Path) else _opened(source), "r", options=_OPTIONS)


def default_track(container: InputContainer) -> av.AudioStream:
    """Return the sound track that a player would: the first marked as default, or the first."""
    tracks = [track for track in container.streams.audio if track.codec_context]
    marked = [track for track in tracks if track.disposition & Disposition.default]
    return (marked or tracks or container.streams.audio)[0]


def decode(container: InputContainer, track: av.AudioStream) -> Iterator[av.AudioFrame]:
    """Yield a track's sound. A frame has a time only if the file gives it one."""
    if container.format.name not in mpeg.FORMATS:
        yield from container.decode(track)
        return
    for frame in mpeg.decode(container.demux(track)):
        frame.pts = None  # FFmpeg's own count, which takes tags for frames
        yield frame


def size_fault(source: Media) -> str | None:
    """Say so if a file is empty, huge or cut short."""
    if isinstance(source, Path) and source.exists() and not source.is_file():
        return "not a file"
    with _opened(source) as file:
        size, stated, page = _sizes(file)
    if not size:
        return "the file is empty"
    if size > _MOST_GB * 1e9:
        return f"larger than the limit of {_MOST_GB} GB"
    if size + 64 < stated:
        return f"cut short: it holds {size} bytes of {stated}"
    # A page lists the sizes of its segments.
    if page and len(page) < 22 + page[21] + sum(page[22 : 22 + page[21]]):
        return "cut short: its last page is not whole"
    return None


def doubt(source: Media) -> str | None:
    """Say so if a file may be whole, but does not look it."""
    with _opened(source) as file:
        size, stated, page = _sizes(file)
    if page and not page[0] & _END_OF_STREAM:
        return "the sound has no end mark, so it may have been cut short"
    if 100 < stated < 0.9 * size - 4096:
        return (
            f"only {stated / size:.0%} of the file is sound, by its header, which may be unfinished"
        )
    return None


def stated_seconds(source: Media, container: InputContainer, stream: av.AudioStream) -> float:
    """Return how long a file says that one of its sound tracks is, or 0."""
    kind = container.format.name.split(",")[0]
    if kind == "mp3":
        with _opened(source) as file:
            return mpeg.stated_seconds(file, stream.codec_context.sample_rate)
    if kind not in _STATE_THEIR_LENGTH and not stream.codec_context.name.startswith("adpcm"):
        return 0.0
    if stream.duration and stream.time_base:
        return float(stream.duration * stream.time_base)
    if tagged := re.fullmatch(r"(\d+):(\d+):(\d+\.?\d*)", stream.metadata.get("DURATION", "")):
        hours, minutes, seconds = map(float, tagged.groups())
        return 3600 * hours + 60 * minutes + seconds - (container.start_time or 0) / av.time_base
    return (container.duration or 0) / av.time_base if len(container.streams) == 1 else 0.0


def outlasts(source: Media, container: InputContainer, seconds: float) -> bool:
    """Say whether an open file is longer than some seconds, whatever length it states."""
    if container.format.name in _MEASURED_WHEN_OPENED:
        return (container.duration or 0) / av.time_base > seconds
    if container.format.name == "flac":  # a small one can hold days of silence, whatever it says
        with open_container(source) as again, suppress(av.FFmpegError, StopIteration):
            again.seek(round((seconds + 10) * av.time_base))
            packet = next(again.demux(audio=0))
            return float((packet.pts or 0) * (packet.time_base or 0)) > seconds
    return False


def _opened(source: Media) -> BinaryIO:
    return source.open("rb") if isinstance(source, Path) else io.BytesIO(source)


def _sizes(file: BinaryIO) -> tuple[int, int, bytes]:
    """Return a file's size, that which a WAV states, and an Ogg's last page from its flags on."""
    header, size = file.read(8), file.seek(0, io.SEEK_END)
    if header.startswith(b"OggS"):
        file.seek(max(size - (1 << 16), 0))  # no page is longer
        return size, 0, file.read().rpartition(b"OggS\0")[2].ljust(22, b"\xff")
    stated = int.from_bytes(header[4:], "little") + 8
    # A program that writes to a pipe cannot know the size, and states about 2 or 4 GB.
    unknown = min(abs(stated - 2**31), abs(stated - 2**32)) <= 1 << 17
    return size, stated if header.startswith(b"RIFF") and not unknown else 0, b""
