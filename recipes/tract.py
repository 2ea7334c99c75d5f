"""Rebuild the shipped vocal-tract model: python -m recipes.tract DATA

Each tracked speaker is adapted to our mouth, and one model is built from both. It stores means
and components, never frames.
"""

import argparse
from dataclasses import replace
from pathlib import Path

import numpy as np

from dorsum.core.arrays import spline
from dorsum.tract import TractModel, build, curves, sketch
from dorsum.tract.fitting.adaptation import estimate, our_mouth
from dorsum.tract.fitting.contours import Contours
from dorsum.tract.fitting.readers import Tracing
from dorsum.tract.fitting.structures import POINT_COUNTS
from dorsum.tract.model import SHIPPED, Linear
from recipes.mri import tracked_contours, tracked_tracings

_FRAMES_EACH = 4000
_LARYNX_RISE_MM = 3.0


def _in_our_mouth(tracings: list[Tracing]) -> Contours:
    # The tracker lets the epiglottis collapse onto the tongue's root, so its line continues that.
    for tracing in tracings:
        lines = tracing.lines
        lines["tongue"] = np.r_[lines.pop("epiglottis")[1:3].mean(), lines["tongue"]]
    contours = tracked_contours(tracings)
    contours = contours.take(np.linspace(0, len(contours) - 1, _FRAMES_EACH).astype(int))
    change = estimate(build(contours, plain=True), our_mouth(), refine=True)
    centred = contours.moved(1, -contours.incisor()).lines
    lines = {name: change(line) + change.incisor for name, line in centred.items()}
    return replace(contours, lines=lines)


def _drawn(name: str, points: np.ndarray, *components: complex) -> Linear:
    mean = curves.resample(spline(points, 4)[None], POINT_COUNTS.get(name, 20))[0]
    return Linear(mean, np.outer(components, np.ones(len(mean))).astype(complex))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds mri/tracked")
    parser.add_argument("-o", "--output", type=Path, default=SHIPPED)
    options = parser.parse_args()
    folder = options.data / "mri/tracked"
    first, second = (_in_our_mouth(tracked_tracings(folder, s, "train")) for s in ("f1", "f5"))
    both = replace(
        first,
        lines={name: np.r_[first[name], second[name]] for name in first.lines},
        frames=first.frames + second.frames,
        phones=first.phones + second.phones,
        turn=np.r_[first.turn, second.turn],
        shift=np.r_[first.shift, second.shift],
    )
    model = build(both, incisor=0)
    anatomy = {
        "upper_teeth": _drawn("upper_teeth", sketch.UPPER_TEETH),
        "lower_teeth": _drawn("lower_teeth", sketch.LOWER_TEETH - 0.5 - 2j),
        "epiglottis": _drawn("epiglottis", sketch.EPIGLOTTIS, 1j * _LARYNX_RISE_MM),
        "larynx": _drawn("larynx", sketch.LARYNX[::-1], 1j * _LARYNX_RISE_MM),
    }
    options.output.write_text(TractModel({**model.parts, **anatomy}, model.jaw).to_json())


if __name__ == "__main__":
    main()
