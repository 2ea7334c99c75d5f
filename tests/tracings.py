"""Made-up speakers, drawn from the shipped model."""

import numpy as np

from dorsum.tract import TractModel
from dorsum.tract.fitting import consonants
from dorsum.tract.fitting.contours import prepare
from dorsum.tract.fitting.readers import Tracing
from dorsum.tract.fitting.structures import POINT_COUNTS
from dorsum.tract.model import GROUPS, roof_of


def speaker(count, warp=lambda points: points, seed=0):
    """Return frames of named lines."""
    model, rng = TractModel.load(), np.random.default_rng(seed)
    lines = model.shapes(
        {group: rng.normal(0, 0.8, (count, model.size(group))) for group in GROUPS}
    )
    lines["tongue"] = consonants.clip(lines["tongue"], roof_of(lines))
    return [{n: warp(p[i]) for n, p in lines.items() if n in POINT_COUNTS} for i in range(count)]


def as_contours(frames):
    return prepare([Tracing(str(index), frame) for index, frame in enumerate(frames)], 1)


def write_csv(path, frames):
    rows = [
        f"{index},{name},{point.real:.4f},{point.imag:.4f}\n"
        for index, frame in enumerate(frames)
        for name, line in frame.items()
        for point in line
    ]
    path.write_text("frame,structure,x,y\n" + "".join(rows))
    return path
