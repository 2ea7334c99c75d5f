"""MP4: the side view or a user's drawings at 720p, with its sound."""

from fractions import Fraction
from typing import BinaryIO

import av

from dorsum.core.motion import Motion
from dorsum.formats.settings import Settings
from dorsum.render import drawings, sound
from dorsum.render.painter import Painter

_WIDTH, _HEIGHT = 1280, 720


def write(motion: Motion, file: BinaryIO, settings: Settings) -> None:
    if settings.drawings:
        pictures = drawings.frames(motion, settings.drawings, _WIDTH, _HEIGHT)
    else:
        pictures = Painter(motion, settings.tract, _WIDTH, _HEIGHT).frames()
    with av.open(file, "w", format="mp4") as container:
        rate = Fraction(motion.rate).limit_denominator(1001)
        video = container.add_stream("h264", rate, {"preset": "ultrafast", "crf": "23"})
        encoder = video.codec_context
        encoder.width, encoder.height, encoder.pix_fmt = _WIDTH, _HEIGHT, "yuv420p"
        # Say which colour matrix the frames are converted with: players assume another for 720p.
        encoder.colorspace = 6
        audio = container.add_stream("aac", sound.RATE, layout="mono")
        blocks, heard = sound.sound_frames(motion), 0.0
        for index, pixels in enumerate(pictures):
            container.mux(video.encode(av.VideoFrame.from_numpy_buffer(pixels, "rgba")))
            if heard <= index / rate and (block := next(blocks, None)):
                heard += block.samples / sound.RATE
                container.mux(audio.encode(block))
        for block in blocks:
            container.mux(audio.encode(block))
        container.mux(video.encode(None) + audio.encode(None))
