"""The sound track of the formats that have one."""

from collections.abc import Iterator

import av
import numpy as np

from dorsum.audio import Recording, to_frame, to_mono
from dorsum.motion import Motion

RATE = 32_000


def sound_frames(motion: Motion) -> Iterator[av.AudioFrame]:
    """Yield the motion's recording in one channel, or silence as long as the motion."""
    silence = np.broadcast_to(0.0, (round(max(motion.duration, 0.1) * RATE), 1))
    position = 0
    for block in (motion.recording or Recording(silence, RATE)).blocks(RATE):
        frame = to_frame(to_mono(block)[:, None], RATE)
        frame.pts = position
        position += frame.samples
        yield frame
