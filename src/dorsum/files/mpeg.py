"""Bare MP3 and AAC streams, which people join end to end and which taggers add to.

They have no container, so the decoder is handed their tags and padding as if those were sound.
"""

import re
from collections.abc import Iterable, Iterator
from typing import BinaryIO

import av

FORMATS = "mp3", "aac"

# What lies where one file ends and the next begins: a tag, or the frame that states a length.
_SEAM = re.compile(rb"ID3[\x02-\x04]\x00|^TAG|APETAGEX|LYRICSBEGIN|Xing|Info|VBRI")
# A picture in a tag can pass for a frame by chance, but not for this many in a row.
_FRAMES_THAT_ARE_SOUND = 6
# Padding repeats one byte, or the two of a line ending.
_PADDING_BYTE_VALUES = 2
_ID3_HEADER_BYTES = 10
# A Xing header lies within the first 40 bytes of its frame. LAME adds its delay and padding.
_XING = re.compile(
    rb".{13,38}?(?:Xing|Info)\0\0\0\x0f(?P<frames>.{4}).{129}(?P<trimmed>.{3})", re.DOTALL
)
_XING_FRAME_BYTES = 192


def decode(packets: Iterable["av.Packet[av.AudioStream]"]) -> Iterator[av.AudioFrame]:
    """Yield the sound, passing over tags and padding at the end, or between two joined files.

    Anything else stands for lost sound of unknown length, and the decoder's error is raised.
    """
    fault: av.FFmpegError | None = None
    at_seam = garbled = False
    doubtful: list[av.AudioFrame] = []
    for packet in packets:
        try:
            frames = packet.decode()
        except av.FFmpegError as error:
            fault, frames = error, []
            garbled = garbled or len(set(bytes(packet))) > _PADDING_BYTE_VALUES
            doubtful.clear()
        if fault is None:
            yield from frames
            continue
        at_seam = at_seam or bool(_SEAM.search(bytes(packet)))
        doubtful += frames
        if len(doubtful) >= _FRAMES_THAT_ARE_SOUND:
            if not at_seam:
                raise fault
            yield from doubtful
            fault, at_seam, garbled, doubtful = None, False, False, []
    if fault and garbled and not at_seam:
        raise fault


def stated_seconds(file: BinaryIO, rate: int) -> float:
    """Return the length in an MP3's Xing header, or 0.

    FFmpeg puts a guess in its place if the file is larger than the header says.
    """
    start = 0
    while (header := file.read(_ID3_HEADER_BYTES)).startswith(b"ID3"):
        size = sum(byte << 7 * place for place, byte in enumerate(reversed(header[6:])))
        start = file.seek(start + _ID3_HEADER_BYTES + size)
    file.seek(start)
    if not (rate and (xing := _XING.match(file.read(_XING_FRAME_BYTES)))):
        return 0.0
    samples_a_frame = 1152 if rate >= 32_000 else 576
    delay, padding = divmod(int.from_bytes(xing["trimmed"]), 1 << 12)
    return (int.from_bytes(xing["frames"]) * samples_a_frame - delay - padding) / rate
