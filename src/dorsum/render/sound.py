"""The sound track of the formats that have one."""

import io
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor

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
        for frame in sound_frames(motion, rate):
            container.mux(stream.encode(frame))
        container.mux(stream.encode(None))
    return buffer.getvalue()


def sound_frames(motion: Motion, rate: int = RATE) -> Iterator[av.AudioFrame]:
    """Yield the motion's recording in one channel, or silence as long as the motion."""
    silence = np.broadcast_to(0.0, (round(max(motion.duration, 0.1) * rate), 1))
    position = 0
    for block in (motion.recording or Recording(silence, rate)).blocks(rate):
        frame = to_frame(to_mono(block)[:, None], rate)
        frame.pts = position
        position += frame.samples
        yield frame
