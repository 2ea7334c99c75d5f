"""Read traced contours: ImageJ ROI archives, contour CSV, MATLAB and NumPy files."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np

from dorsum.core.arrays import Points
from dorsum.core.errors import DorsumError
from dorsum.files.inputs import check_size, reading
from dorsum.files.matrices import read_variables
from dorsum.files.spreadsheet import read_sheet
from dorsum.tract.fitting.description import ContourDescription
from dorsum.tract.fitting.structures import words_of


@dataclass
class Tracing:
    """One frame as its file has it: named lines, in the file's own axes and units."""

    frame: str
    lines: dict[str, Points] = field(default_factory=dict)
    phone: str = ""


def read_tracings(paths: Sequence[Path], description: ContourDescription) -> list[Tracing]:
    """Return every frame of some files or folders, with its lines cut into structures."""
    files = contour_files(paths)
    tracings = []
    for file in files:
        check_size(file)
        with reading(file, f"{file.suffix} file"):
            in_file = list(READERS[file.suffix.lower()](file, description))
        for tracing in in_file:
            name = f"{file.stem}:{tracing.frame}" if len(in_file) > 1 else file.stem
            frame = name if len(files) > 1 else tracing.frame
            tracings.append(Tracing(frame, description.cut(tracing.lines), tracing.phone))
    return tracings


def contour_files(paths: Sequence[Path]) -> list[Path]:
    """Return some files, with each folder replaced by the contours in it."""
    return [file for path in paths for file in _files(path)]


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        if path.suffix.lower() not in READERS:
            raise DorsumError(f"{path}: contours must be in one of: {' '.join(READERS)}")
        return [path]
    # A folder's .tsv and .txt files are its index and its notes.
    kinds = READERS.keys() - {".tsv", ".txt"}
    files = [f for f in sorted(path.iterdir()) if f.suffix.lower() in kinds and f.name[0] != "."]
    if not files:
        raise DorsumError(f"{path}: this folder holds no contours")
    return files


def _read_table(path: Path, _: ContourDescription) -> Iterator[Tracing]:
    sheet = read_sheet(path, ("frame", "structure", "x", "y"))
    points = sheet.numbers("x") + 1j * sheet.numbers("y")
    phones = sheet.columns.get("phone", [])
    frames: dict[str, Tracing] = {}
    spellings: dict[str, str] = {}
    end = 0
    keys = zip(sheet.columns["frame"], sheet.columns["structure"], strict=True)
    for (frame, structure), run in groupby(keys):
        start, end = end, end + len(list(run))
        if not (frame and structure):
            raise sheet.fault(start, "the frame or the structure is empty")
        tracing = frames.setdefault(frame, Tracing(frame))
        label = spellings.setdefault("".join(words_of(structure)), structure)
        tracing.lines[label] = np.append(tracing.lines.get(label, []), points[start:end])
        tracing.phone = next(filter(None, phones[start:end]), tracing.phone)
    return iter(frames.values())


def _read_rois(path: Path, _: ContourDescription) -> Iterator[Tracing]:
    import roifile

    frames: dict[int, dict[str, Points]] = defaultdict(dict)
    for roi in roifile.roiread(path):  # type: ignore[union-attr]
        place = max(roi.position, roi.t_position, roi.z_position)
        frames[place][roi.name] = _points(roi.coordinates())
    # Each frame of a stack has a tongue. Without that, slice numbers are left over from drawing.
    if sum(any("tongue" in name.lower() for name in lines) for lines in frames.values()) <= 1:
        frames = {0: {name: line for lines in frames.values() for name, line in lines.items()}}
    return (Tracing(str(place), lines) for place, lines in sorted(frames.items()))


def _read_matrices(path: Path, description: ContourDescription) -> Iterator[Tracing]:
    """Read one array of frames by points by 2, or fields that each hold a line for every frame."""
    variables: Any = read_variables(path)
    phones = [str(phone) for phone in variables.pop("phone", ())]
    if description.variable:
        if description.variable not in variables:
            raise DorsumError(f"{path}: has no {description.variable!r}, only {[*variables]}")
        variables = variables[description.variable]
    fields = variables if isinstance(variables, dict) else {"": variables}
    if any(isinstance(v, np.ndarray) and v.ndim == 2 for v in fields.values()) and not any(
        isinstance(v, list) or np.ndim(v) == 3 for v in fields.values()
    ):
        fields = {name: [value] for name, value in fields.items()}  # a single frame
    fields = {name: v for name, v in fields.items() if isinstance(v, list) or np.ndim(v) >= 2}
    for index, values in enumerate(zip(*fields.values(), strict=True)):
        lines = dict(zip(fields, map(_points, values), strict=True))
        yield Tracing(str(index), lines, phones[index] if phones else "")


def _points(values: Any) -> Points:
    """Return (x, y) pairs as points. Anything else is no line, and NaN is no point."""
    pairs = np.atleast_2d(values)
    if pairs.dtype.kind not in "fiu" or pairs.ndim != 2 or 2 not in pairs.shape:
        return np.zeros(0, complex)
    points = (pairs if pairs.shape[1] == 2 else pairs.T) @ np.array([1, 1j])
    return np.asarray(points[np.isfinite(points)])


READERS: dict[str, Callable[[Path, ContourDescription], Iterator[Tracing]]] = {
    ".csv": _read_table,
    ".tsv": _read_table,
    ".txt": _read_table,
    ".zip": _read_rois,
    ".mat": _read_matrices,
    ".npy": _read_matrices,
    ".npz": _read_matrices,
}
