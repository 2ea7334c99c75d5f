"""Pack the side view for the page, which then needs to know nothing of anatomy.

Every frame is a weighted sum of a few whole drawings, so the page gets those and the weights.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np

from dorsum.core.arrays import Floats
from dorsum.core.motion import Motion
from dorsum.render import side_view
from dorsum.tract.posing import Tract

_DRAWINGS = 32
_SAMPLE_FRAMES = 1200
# Weights travel as 16-bit integers of this many steps to the millimetre, and marks to the whole.
_STEPS = 64


class SideViewPacker:
    """Finds the drawings from which one motion, and any that moves like it, can be made."""

    def __init__(self, motion: Motion, tract: Tract) -> None:
        self._tract = tract
        chosen = np.linspace(0, len(motion) - 1, min(max(len(motion), 2), _SAMPLE_FRAMES)).astype(
            int
        )
        sample = side_view.controls(motion.frames(chosen), tract)
        table = _table(sample, len(chosen))
        self._mean, self._moving = table.mean(axis=0), np.ptp(table, axis=0) > 1e-3
        departures = (table - self._mean)[:, self._moving]
        self._directions = np.linalg.svd(departures, full_matrices=False)[2][:_DRAWINGS]
        drawings = np.zeros((1 + len(self._directions), len(self._mean)))
        drawings[0], drawings[1:, self._moving] = self._mean, self._directions / _STEPS

        edges = np.cumsum([points.shape[1] for points in sample.values()])[:-1]
        pieces = zip(sample, np.hsplit(drawings.view(complex), edges), strict=True)
        self._lines = {name: side_view.curve(name, points) for name, points in pieces}
        self._marks = list(side_view.marks(motion.frames(slice(1))))

    def layout(self, rate: float) -> dict[str, Any]:
        """Return all that the page needs besides `numbers`, for a motion at some rate."""
        return {
            "frame": side_view.frame(self._tract),
            "rate": rate,
            "drawings": 1 + len(self._directions),
            "steps": _STEPS,
            "marks": self._marks,
            "layers": [
                {"name": name, "points": line.shape[1], **side_view.STYLES[name]._asdict()}
                for name, line in self._lines.items()
            ],
            "labels": [
                [text, at.real, at.imag, side_view.LABEL_MM]
                for text, at in side_view.labels(self._tract).items()
            ],
            "phone": [
                "",
                side_view.PHONE_PLACE.real,
                side_view.PHONE_PLACE.imag,
                side_view.PHONE_MM,
            ],
            "ink": side_view.INK,
        }

    def numbers(self, motion: Motion) -> Iterator[bytes]:
        """Yield the drawings in float32, and then `weights`."""
        yield np.hstack(list(self._lines.values())).astype("<c8").tobytes()
        yield from (piece.tobytes() for piece in self.weights(motion))

    def weights(self, motion: Motion) -> Iterator[np.ndarray]:
        """Yield frames by each drawing's weight and then each mark, in int16."""
        marks = Motion(side_view.marks(motion))
        for piece, marked in zip(motion.pieces(), marks.pieces(), strict=True):
            table = _table(side_view.controls(piece, self._tract), len(piece))
            offsets = table[:, self._moving] - self._mean[self._moving]
            values = np.column_stack([offsets @ self._directions.T, marked.table()])
            yield (values * _STEPS).round().clip(-32767, 32767).astype("<i2")


def _table(controls: dict[str, np.ndarray], frames: int) -> Floats:
    """Return frames by the x and y of every control point."""
    layers = [np.broadcast_to(points, (frames, points.shape[1])) for points in controls.values()]
    return np.ascontiguousarray(np.hstack(layers), complex).view(float)
