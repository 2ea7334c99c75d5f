"""Pack the side view for the page, which then needs to know nothing of anatomy.

Every frame is a weighted sum of a few whole drawings, so the page gets those and the weights.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np

from dorsum.arrays import Floats
from dorsum.motion import Motion
from dorsum.tract import side_view
from dorsum.tract.posing import Tract

_DRAWINGS = 32
_SAMPLE_FRAMES = 1200
# Weights travel as 16-bit integers of this many steps to the millimetre, and marks to the whole.
_STEPS = 64


def pack_side_view(motion: Motion, tract: Tract) -> tuple[dict[str, Any], Iterator[bytes]]:
    """Return the layout, and its numbers: float32 drawings, then int16 weights and marks."""
    chosen = np.linspace(0, len(motion) - 1, min(max(len(motion), 2), _SAMPLE_FRAMES)).astype(int)
    sample = side_view.controls(motion.frames(chosen), tract)
    table = _table(sample, len(chosen))
    mean = table.mean(axis=0)
    moving = np.ptp(table, axis=0) > 1e-3
    directions = np.linalg.svd((table - mean)[:, moving], full_matrices=False)[2][:_DRAWINGS]
    drawings = np.zeros((1 + len(directions), len(mean)))
    drawings[0], drawings[1:, moving] = mean, directions / _STEPS

    edges = np.cumsum([points.shape[1] for points in sample.values()])[:-1]
    pieces = zip(sample, np.hsplit(drawings.view(complex), edges), strict=True)
    lines = {name: side_view.curve(name, points) for name, points in pieces}
    marks = side_view.marks(motion)
    layout = {
        "frame": side_view.frame(tract),
        "rate": motion.rate,
        "drawings": len(drawings),
        "steps": _STEPS,
        "marks": list(marks),
        "layers": [
            {"name": name, "points": line.shape[1], **side_view.STYLES[name]._asdict()}
            for name, line in lines.items()
        ],
        "labels": [
            [text, at.real, at.imag, side_view.LABEL_MM]
            for text, at in side_view.labels(tract).items()
        ],
        "phone": ["", side_view.PHONE_PLACE.real, side_view.PHONE_PLACE.imag, side_view.PHONE_MM],
        "ink": side_view.INK,
    }

    def numbers() -> Iterator[bytes]:
        yield np.hstack(list(lines.values())).astype("<c8").tobytes()
        for piece, marked in zip(motion.pieces(), Motion(marks).pieces(), strict=True):
            offsets = _table(side_view.controls(piece, tract), len(piece))[:, moving] - mean[moving]
            values = np.column_stack([offsets @ directions.T, marked.table()])
            yield (values * _STEPS).round().clip(-32767, 32767).astype("<i2").tobytes()

    return layout, numbers()


def _table(controls: dict[str, np.ndarray], frames: int) -> Floats:
    """Return frames by the x and y of every control point."""
    layers = [np.broadcast_to(points, (frames, points.shape[1])) for points in controls.values()]
    return np.ascontiguousarray(np.hstack(layers), complex).view(float)
