"""Read a user's table, however they or their spreadsheet saved it, and write numbers fast."""

import csv
import io
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from dorsum.arrays import Floats
from dorsum.errors import DorsumError

_SEPARATORS = ",;\t|"
_HEADER_LINES = 50
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]


def read_text(path: Path) -> str:
    """Return the text of a file in Unicode or Windows-1252."""
    import charset_normalizer

    best = charset_normalizer.from_bytes(path.read_bytes(), cp_isolation=_ENCODINGS).best()
    if best is None:
        raise DorsumError(f"{path}: not a text file")
    return str(best).removeprefix("\ufeff")


@dataclass(frozen=True)
class Sheet:
    """A table's cells by their column's name in lower case, and the line that each row is on."""

    path: Path
    columns: dict[str, list[str]]
    lines: list[int]

    def fault(self, row: int, cause: str) -> DorsumError:
        """Return an error that points at a row."""
        return DorsumError(f"{self.path}, line {self.lines[row]}: {cause}")

    def numbers(self, column: str) -> Floats:
        """Return a column's numbers, written with decimal points or decimal commas."""
        values = np.array([_number(cell) for cell in self.columns[column]])
        for row in np.flatnonzero(~np.isfinite(values)).tolist():
            raise self.fault(row, f"{column} must be a number, not {self.columns[column][row]!r}")
        return values


def read_sheet(path: Path, columns: Sequence[str]) -> Sheet:
    """Return the rows with anything in them, under the first line that names all of `columns`."""
    lines = io.StringIO(read_text(path), newline=None).readlines()
    cells: list[str] = []
    numbers = []
    try:
        start, separator, names = _header(lines, columns, path)
        reader = csv.reader(lines[start + 1 :], delimiter=separator, skipinitialspace=True)
        for row in reader:
            line = start + 1 + reader.line_num
            if not "".join(row).strip() or lines[line - 1] == lines[start]:
                continue
            if len(row) != len(names):
                if "".join(row[len(names) :]).strip():
                    raise DorsumError(f"{path}, line {line}: there are more cells than columns")
                row = (row + [""] * len(names))[: len(names)]
            cells += row
            numbers.append(line)
    except csv.Error as error:
        raise DorsumError(f"{path}: not a table: {error}") from error
    by_name = {name: [*map(str.strip, cells[i :: len(names)])] for i, name in enumerate(names)}
    return Sheet(path, by_name, numbers)


def _number(cell: str) -> float:
    try:
        return float(cell.replace(",", ".").replace("−", "-"))
    except ValueError:
        return math.nan


def _header(lines: list[str], columns: Sequence[str], path: Path) -> tuple[int, str, list[str]]:
    for index, line in enumerate(lines[:_HEADER_LINES]):
        for separator in _SEPARATORS:
            names = _names(next(csv.reader([line], delimiter=separator, skipinitialspace=True), []))
            if set(columns) <= set(names):
                if twice := [name for name in columns if names.count(name) > 1]:
                    raise DorsumError(f"{path}: two columns are called {twice[0]}")
                return index, separator, names
    raise DorsumError(f"{path}: no header names the columns {', '.join(columns)}")


def _names(cells: Sequence[str]) -> list[str]:
    """Return column names in lower case, without a unit in brackets."""
    return [re.sub(r"[(\[].*", "", cell).strip().lower() for cell in cells]


def csv_lines(*blocks: tuple[Floats, int]) -> bytes:
    """Return CSV rows from blocks of columns, each with its number of decimals."""
    text = np.hstack([_cells(values, decimals) for values, decimals in blocks])
    text[:, -1] = ord("\n")
    return text.tobytes().replace(b"\0", b"")


def _cells(values: Floats, decimals: int) -> np.ndarray:
    """Return each row as ASCII with a comma after each number, padded with zero bytes.

    Spelling a digit of every number at once is several times faster than `numpy.savetxt`.
    """
    scaled = np.rint(values.astype(float) * 10**decimals)
    largest = int(np.abs(scaled).max())
    left = np.abs(scaled).astype(np.min_scalar_type(largest))
    places = max(len(str(largest)), decimals + 1)
    text = np.zeros((*values.shape, places + 3), np.uint8)
    text[..., 0] = (scaled < 0) * ord("-")
    text[..., -2 - decimals], text[..., -1] = ord("."), ord(",")
    for place in range(places):
        higher = left // 10
        digit = left - 10 * higher + ord("0")
        text[..., -2 - place - (place >= decimals)] = (
            digit * (left > 0) if place > decimals else digit
        )
        left = higher
    return text.reshape(len(values), -1)
