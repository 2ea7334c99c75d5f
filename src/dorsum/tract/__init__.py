"""The vocal tract: build a model from contours, adapt it, fit it, pose it and measure it."""

from dataclasses import fields

import numpy as np

from dorsum.core.motion import Motion
from dorsum.tract.acoustics import Measures, measure_lines
from dorsum.tract.fitting.adaptation import adapt, fit
from dorsum.tract.fitting.building import build
from dorsum.tract.fitting.contours import Contours, read_contours
from dorsum.tract.fitting.weights import Fit
from dorsum.tract.model import TractModel
from dorsum.tract.posing import Tract

__all__ = [
    "Contours",
    "Fit",
    "Measures",
    "TractModel",
    "adapt",
    "build",
    "fit",
    "measure",
    "read_contours",
]


def measure(shapes: Motion | Contours | Fit, model: TractModel | None = None) -> Measures:
    """Return the constriction, area function and formants of every frame.

    A motion poses `model`, or the shipped one. Contours and fits are measured as they are.
    """
    if isinstance(shapes, Contours):
        return measure_lines({**shapes.lines, "pharynx": shapes["pharynx"]})
    if isinstance(shapes, Fit):
        return measure_lines(shapes.aimed | shapes.shapes)
    tract, pieces = Tract.of(model), []
    for piece in shapes.pieces():
        lines = {name: tract.outward(line) for name, line in tract.shapes(piece).items()}
        pieces.append(measure_lines(lines, piece["lip_width"]))
    return Measures(
        *(np.concatenate([getattr(p, f.name) for p in pieces]) for f in fields(Measures))
    )
