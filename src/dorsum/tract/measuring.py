"""Measure the vocal tract of a motion, of traced contours or of a fit."""

from dataclasses import fields
from typing import TYPE_CHECKING

import numpy as np

from dorsum.core.motion import Motion
from dorsum.tract.acoustics import Measures, measure_lines
from dorsum.tract.model import TractModel
from dorsum.tract.posing import Tract

if TYPE_CHECKING:
    from dorsum.tract.fitting.contours import Contours
    from dorsum.tract.fitting.weights import Fit


def measure(shapes: "Motion | Contours | Fit", model: TractModel | None = None) -> Measures:
    """Return the constriction, area function and formants of every frame.

    A motion poses `model`, or the shipped one. Contours and fits are measured as they are.
    """
    if isinstance(shapes, Motion):
        return _measure_motion(shapes, Tract.of(model))
    return measure_lines(shapes.airway())


def _measure_motion(motion: Motion, tract: Tract) -> Measures:
    pieces = []
    for piece in motion.pieces():
        lines = {name: tract.outward(line) for name, line in tract.shapes(piece).items()}
        pieces.append(measure_lines(lines, piece["lip_width"]))
    joined = {
        field.name: np.concatenate([getattr(piece, field.name) for piece in pieces])
        for field in fields(Measures)
    }
    return Measures(**joined)
