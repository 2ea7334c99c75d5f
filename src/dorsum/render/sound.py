"""The sound track of the formats that have one."""

import io
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import chain

import av
import numpy as np

from dorsum.core.motion import Motion
from dorsum.files.audio import Recording, to_frame, to_mono

RATE = 32_000
# Encoding takes most of the time that a page does, so a long recording gets a narrower band.
_LONG_SECONDS, _LONG_RATE = 120, 16_000


def start_mp3(motion: Motion) -> Future[bytes]:
    """Start to encode the sound, beside other work, in the one format that every browser seeks."""
    pool = ThreadPoolExecutor(1)
    future = pool.submit(_mp3, motion)
    pool.shutdown(wait=False)
    return future


def _mp3(motion: Motion) -> bytes:
    long = motion.duration > _LONG_SECONDS
    rate, buffer = _LONG_RATE if long else RATE, io.BytesIO()
    options = {"b": "40k" if long else "64k", "compression_level": "9" if long else "7"}
    with av.open(buffer, "w", format="mp3") as container:
        stream = container.add_stream("mp3", rate, options, layout="mono")
        # Firefox trims the encoder's delay only if the header names an encoder that it knows.
        stream.metadata["encoder"] = "Lavc"
        frames = chain(sound_frames(motion, rate), [None])
        packets = (packet for frame in frames for packet in stream.encode(frame))
        for packet in _with_whole_delay(packets):
            container.mux(packet)
    return buffer.getvalue()


def _with_whole_delay(
    packets: Iterable["av.Packet[av.AudioStream]"],
) -> Iterator["av.Packet[av.AudioStream]"]:
    """Have each packet of the encoder's delay state all of it, for the header that players trim by.

    Below 32 kHz the delay fills two packets, and FFmpeg's header gets only the second one's share.
    """
    delay = 0
    for packet in packets:
        if packet.pts is not None and packet.pts < 0:
            delay = delay or -packet.pts
            skipped = packet.get_sidedata("skip_samples")
            skipped.update(delay.to_bytes(4, "little") + bytes(skipped)[4:])
            packet.set_sidedata(skipped)
        yield packet


def sound_frames(motion: Motion, rate: int = RATE) -> Iterator[av.AudioFrame]:
    """Yield the motion's recording in one channel, or silence as long as the motion."""
    silence = np.broadcast_to(0.0, (round(max(motion.duration, 0.1) * rate), 1))
    position = 0
    for block in (motion.recording or Recording(silence, rate)).blocks(rate):
        frame = to_frame(to_mono(block)[:, None], rate)
        frame.pts = position
        position += frame.samples
        yield frame
