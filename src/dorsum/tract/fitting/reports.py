"""The tables and the sound that the `tract` commands write."""

import operator
import wave
from collections.abc import Sequence
from typing import BinaryIO

import numpy as np

from dorsum.files.spreadsheet import csv_lines, csv_text
from dorsum.tract.acoustics import SOUND_RATE, Measures
from dorsum.tract.fitting.contours import Contours
from dorsum.tract.fitting.weights import Fit


def write_contours(file: BinaryIO, fit: Fit) -> None:
    """Write the fitted structures as a contour CSV, in the input's axes and in millimetres."""
    lines = {name: fit.contours.to_input(line) for name, line in fit.shapes.items()}
    file.write(b"frame,structure,x,y\n")
    names = [f"{name},".encode() for name, line in lines.items() for _ in range(line.shape[1])]
    table = np.hstack(list(lines.values()))
    for frame, points in zip(fit.contours.frames, table, strict=True):
        rows = map(
            operator.add, names, csv_lines((points.view(float).reshape(-1, 2), 3)).splitlines(True)
        )
        start = csv_text([[frame, ""]]).rstrip().encode()
        file.write(start + start.join(rows))


def write_weights(file: BinaryIO, fit: Fit) -> None:
    """Write each frame's errors, and its weights in standard deviations."""
    sizes = {group: weights.shape[1] for group, weights in fit.weights.items()}
    names = [f"{group}_{index + 1}" for group, size in sizes.items() for index in range(size)]
    values = np.column_stack([*fit.errors(), *fit.weights.values()]).round(4).tolist()
    rows = ([frame, *row] for frame, row in zip(fit.contours.frames, values, strict=True))
    file.write(csv_text([["frame", "error_mm", "constriction_error_mm", *names], *rows]).encode())


def write_strays(file: BinaryIO, contours: Contours) -> None:
    """Write every point and frame that was left out."""
    skipped = [(frame, lacking, "missing") for frame, lacking in contours.skipped]
    strays = [(f, name, "all" if point is None else point) for f, name, point in contours.strays]
    file.write(csv_text([("frame", "structure", "point"), *skipped, *strays]).encode())


def write_measures(file: BinaryIO, measures: Measures, key: str, values: Sequence[object]) -> None:
    """Write each frame's constriction, formants and tubes, after a first column called `key`."""
    tubes = range(1, measures.areas.shape[1] + 1)
    header = [key, "place", "position_mm", "degree_mm", "f1", "f2", "f3", "f4"]
    header += [*(f"length_mm_{n}" for n in tubes), *(f"area_mm2_{n}" for n in tubes)]
    file.write(csv_text([header]).encode())
    parts = measures.position, measures.degree, measures.formants, measures.lengths, measures.areas
    for value, place, row in zip(values, measures.place, np.column_stack(parts), strict=True):
        numbers = (",%.1f" * len(row) % tuple(row.tolist())).replace("nan", "")
        file.write(f"{csv_text([[value, place]]).rstrip()}{numbers}\n".encode())


def write_vowel(file: BinaryIO, measures: Measures, frame: int) -> None:
    """Write one frame's shape, held as a vowel, as WAV."""
    samples = (measures.sound(frame) * 32767).astype("<i2")
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, SOUND_RATE, len(samples), "NONE", ""))
        sound.writeframes(samples.tobytes())
