"""Paint the side view with Matplotlib, for the formats that are pictures."""

from collections.abc import Iterator
from functools import lru_cache
from typing import BinaryIO

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.patches import PathPatch, Polygon
from matplotlib.path import Path
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D

from dorsum.core.motion import Motion
from dorsum.render import side_view
from dorsum.tract.model import TractModel
from dorsum.tract.posing import Tract

# At this resolution a point of type or of line is a pixel.
_DPI = 72


class Painter:
    """A canvas that shows one frame of a motion at a time."""

    def __init__(self, motion: Motion, model: TractModel | None, width: int, height: int) -> None:
        self._motion, self._tract = motion, Tract.of(model)
        self._marks, self._phones = side_view.marks(motion), motion.by_phone(str)
        self._figure = Figure((width / _DPI, height / _DPI), _DPI, facecolor=side_view.PAPER)
        self._canvas = FigureCanvasAgg(self._figure)

        left, bottom, across, up = side_view.frame(self._tract)
        scale = height / up
        spare = width / scale - across
        axes = self._figure.add_axes((0, 0, 1, 1))
        axes.set(xlim=(left - 0.6 * spare, left + across + 0.4 * spare), ylim=(bottom, bottom + up))
        axes.set_axis_off()
        self._layers = {}
        for name, (fill, stroke, thickness, _) in side_view.STYLES.items():
            layer = Polygon([(0, 0)], closed=bool(fill), joinstyle="round", capstyle="round")
            layer.set(
                facecolor=fill or "none", edgecolor=stroke or "none", linewidth=thickness * scale
            )
            self._layers[name] = axes.add_patch(layer)
        labels = side_view.labels(self._tract).items()
        outlines = [*(_outline(text, at, side_view.LABEL_MM) for text, at in labels), _outline("")]
        self._words = [PathPatch(path, color=side_view.INK, linewidth=0) for path in outlines]
        for word in self._words:
            axes.add_artist(word)

    def frames(self) -> Iterator[np.ndarray]:
        """Yield every frame as rows by columns by RGBA. Each overwrites the one before."""
        renderer = self._canvas.get_renderer()  # type: ignore[no-untyped-call]
        for _ in self._show(0, len(self._motion)):
            # Drawing the artists alone skips the layout of a figure, which takes far longer.
            for artist in (self._figure.patch, *self._layers.values(), *self._words):
                artist.draw(renderer)
            yield np.asarray(renderer.buffer_rgba())

    def save(self, file: BinaryIO, format: str, seconds: float | None) -> None:
        """Write the moment at `seconds`, or else the middle one."""
        frame = self._motion.frame_at(self._motion.duration / 2 if seconds is None else seconds)
        for _ in self._show(frame, frame + 1):
            self._figure.savefig(file, format=format, dpi=_DPI)

    def _show(self, start: int, end: int) -> Iterator[None]:
        """Set the artists to each frame in turn."""
        for frame, lines in enumerate(self._lines(self._motion.frames(slice(start, end))), start):
            for name, layer in self._layers.items():
                layer.set_xy(np.c_[lines[name].real, lines[name].imag])  # type: ignore[attr-defined]
                if mark := side_view.STYLES[name].mark:
                    layer.set_alpha(float(self._marks[mark][frame].clip(0, 1)))
            self._words[-1].set_path(_outline(self._phones[frame]))
            yield

    def _lines(self, motion: Motion) -> Iterator[dict[str, np.ndarray]]:
        for piece in motion.pieces(500):
            controls = side_view.controls(piece, self._tract)
            lines = {name: side_view.curve(name, points) for name, points in controls.items()}
            for row in range(len(piece)):
                yield {name: line[row % len(line)] for name, line in lines.items()}


@lru_cache(maxsize=256)
def _outline(
    text: str, at: complex = side_view.PHONE_PLACE, size: float = side_view.PHONE_MM
) -> Path:
    """Return text as shapes centred on a point, which draw faster than type and need no font."""
    if not text:
        return Path(np.zeros((0, 2)))
    path = TextPath((0, 0), text, size)
    middle = path.get_extents().intervalx.mean()
    return path.transformed(Affine2D().translate(at.real - middle, at.imag - 0.3 * size))
