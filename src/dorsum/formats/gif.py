"""GIF: the side view, looping, with no sound."""

from fractions import Fraction
from typing import BinaryIO

import av
import numpy as np
from PIL import Image, ImageColor

from dorsum.core.errors import DorsumError
from dorsum.core.motion import Motion
from dorsum.formats.settings import Settings
from dorsum.render import side_view
from dorsum.render.painter import Painter

_WIDTH, _HEIGHT = 520, 500
# Browsers slow a faster GIF right down.
_HIGHEST_RATE = 50


def write(motion: Motion, file: BinaryIO, settings: Settings) -> None:
    if motion.rate > _HIGHEST_RATE:
        raise DorsumError(
            f"a GIF plays at up to {_HIGHEST_RATE} frames a second, not {motion.rate:g}"
        )
    colours = _palette()
    palette = Image.new("P", (1, 1))
    palette.putpalette(colours.tobytes())
    argb = np.c_[np.full(len(colours), 255, np.uint8), colours]
    with av.open(file, "w", format="gif") as container:
        stream = container.add_stream("gif", Fraction(motion.rate).limit_denominator(1001))
        assert isinstance(stream, av.VideoStream)
        encoder = stream.codec_context
        encoder.width, encoder.height, encoder.pix_fmt = _WIDTH, _HEIGHT, "pal8"
        for pixels in Painter(motion, settings.tract, _WIDTH, _HEIGHT).frames():
            image = Image.fromarray(pixels).convert("RGB")
            indices = np.asarray(image.quantize(palette=palette, dither=Image.Dither.NONE))
            container.mux(stream.encode(av.VideoFrame.from_ndarray((indices, argb), "pal8")))
        container.mux(stream.encode(None))


def _palette() -> np.ndarray:
    """Return 256 colours: the drawing's own, and the blends along its edges."""
    codes = {side_view.PAPER, *(c for style in side_view.STYLES.values() for c in style[:2] if c)}
    flat = np.array([ImageColor.getrgb(code) for code in sorted(codes)])
    first, second = np.triu_indices(len(flat), 1)
    blends = [flat[first] + share * (flat[second] - flat[first]) for share in (0.5, 0.25, 0.75)]
    # Pillow matches colours roughly, and would take a near blend for a whole area's own colour.
    distinct = [blend for blend in np.vstack(blends) if np.abs(flat - blend).max(axis=1).min() > 8]
    return np.resize(np.vstack([flat, distinct]).round().astype(np.uint8), (256, 3))
