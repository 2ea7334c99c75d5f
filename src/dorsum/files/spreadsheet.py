"""Read a user's table, however they or their spreadsheet saved it, and write numbers fast."""

import csv
import io
import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

import numpy as np

from dorsum.core.arrays import Floats
from dorsum.core.errors import DorsumError
from dorsum.files.inputs import DATA_MB, read_text, reading

_SEPARATORS = ",;\t|"
_HEADER_LINES = 50
_LONGEST_LINE = 100_000
_UNIT = re.compile(r"[(\[]?([cmuµμ]?[ms]|m?sec|deg|in(ch(es)?)?|-?)[)\]]?\s*", re.IGNORECASE)
_MISSING = {"", "nan", "-nan", "na", "n/a", "#n/a", "null", "none", "-"}


@dataclass(frozen=True)
class Sheet:
    """A table's cells by their column's name in lower case, and the line that each row is on.

    A name that comes again gets its column's number, as in `x#12`.
    """

    path: Path
    columns: dict[str, list[str]]
    lines: list[int]
    units: dict[str, str]

    def fault(self, row: int, cause: str) -> DorsumError:
        """Return an error that points at a row."""
        return DorsumError(f"{self.path}, line {self.lines[row]}: {cause}")

    def numbers(self, column: str, *, gaps: bool = False) -> Floats:
        """Return a column's numbers, with decimal points or commas. With `gaps`, a blank is NaN."""
        cells = self.columns[column]
        try:
            values = np.array(cells, float)
        except ValueError:
            values = np.array([_number(cell) for cell in cells])
        for row in np.flatnonzero(~np.isfinite(values)).tolist():
            if not (gaps and cells[row].lower() in _MISSING):
                raise self.fault(row, f"{column} must be a number, not {cells[row]!r}")
        return values


def read_sheet(path: Path, columns: Sequence[str]) -> Sheet:
    """Return the rows with anything in them, under the first line that names all of `columns`."""
    lines = _lines(path)
    for start, line in enumerate(lines[:_HEADER_LINES]):
        for separator in _SEPARATORS:
            names = [*map(_name, _split(line, separator))]
            if set(columns) <= set(names):
                if twice := [name for name in columns if names.count(name) > 1]:
                    raise DorsumError(f"{path}: two columns are called {twice[0]}")
                return _sheet(path, lines, start, separator)
    raise DorsumError(f"{path}: no header names the columns {', '.join(columns)}")


def read_numbers(path: Path) -> Sheet:
    """Return a table of numbers under any header. With none, columns are called 1, 2 and so on."""
    lines = _lines(path)
    filled = [i for i, line in enumerate(lines[:_HEADER_LINES]) if line.strip(f"{_SEPARATORS} \n")]
    for place, line in enumerate(filled):
        for separator in "\t;|, ":
            cells = [cell for cell in _split(lines[line], separator) if cell.strip()]
            count = sum(not math.isnan(_number(cell)) for cell in cells)
            if count > 1 and 2 * count >= len(cells):
                return _numbers_from(path, lines, filled[: place + 1], separator)
    raise DorsumError(f"{path}: holds no table of numbers")


def _numbers_from(path: Path, lines: list[str], filled: list[int], separator: str) -> Sheet:
    """Read a table whose first full row is the last of the `filled` lines."""
    *above, first = filled
    row = _split(lines[first], separator)
    if not above and _is_count_of_columns(row):
        return _sheet(path, lines, first, separator)
    while len(above) > 1 and _is_lost_row(_split(lines[above[-1]], separator), len(row)):
        first = above.pop()
    if len(above) > 1 and all(map(_UNIT.fullmatch, _split(lines[above[-1]], separator))):
        units = above.pop()
        _join_units(lines, above[-1], units, separator)
    header = _split(lines[above[-1]], separator) if above else []
    if len(header) == len(row) - 1 > 1 and all(header) and row[0].isdigit() and row[-1]:
        # R's write.table numbers the rows, and gives those numbers no heading.
        lines[above[-1]] = f'""{separator}{lines[above[-1]]}'
        header.insert(0, "")
    # Nor do pandas and R's write.csv, but they leave a blank cell for one.
    headings, values = sum(map(bool, header)), sum(map(bool, row))
    if headings >= values or (headings == values - 1 > 1 and len(header) >= len(row)):
        return _sheet(path, lines, above[-1], separator)
    return _sheet(path, lines, first - 1, separator, named=False)


def _is_count_of_columns(row: Sequence[str]) -> bool:
    """Say whether a row is 0, 1, 2 and so on, as pandas heads a bare matrix."""
    cells = row if row[0] else row[1:]
    return len(cells) > 2 and [*cells] == [str(number) for number in range(len(cells))]


def _is_lost_row(row: Sequence[str], width: int) -> bool:
    """Say whether a row holds only numbers and blanks, as when the sensors were not yet found."""
    known = [cell for cell in row if cell.strip().lower() not in _MISSING]
    return len(row) == width and bool(known) and not any(math.isnan(_number(c)) for c in known)


def _join_units(lines: list[str], header: int, units: int, separator: str) -> None:
    """Move a row of units into the header above it, in brackets."""
    pairs = zip_longest(*(_split(lines[row], separator) for row in (header, units)), fillvalue="")
    cells = (
        f'"{name}({unit.strip("()[]- ")})"' if unit.strip("- ") else f'"{name}"'
        for name, unit in pairs
    )
    lines[header], lines[units] = separator.join(cells), ""


def _lines(path: Path) -> list[str]:
    return io.StringIO(read_text(path, DATA_MB)).readlines()


def _split(line: str, separator: str) -> list[str]:
    return next(
        csv.reader([line[:_LONGEST_LINE].strip(" \n")], delimiter=separator, skipinitialspace=True),
        [],
    )


def _sheet(
    path: Path, lines: list[str], start: int, separator: str, *, named: bool = True
) -> Sheet:
    """Read the rows under the line `start`, which is a header if the columns are `named`."""
    header = _split(lines[start if named else start + 1], separator)
    names = [*map(_name, header)] if named else [str(n + 1) for n in range(len(header))]
    cells: list[str] = []
    numbers = []
    reader = csv.reader(lines[start + 1 :], delimiter=separator, skipinitialspace=True)
    with reading(path, "table"):
        line = start + 1
        for row in reader:
            before, line = line, start + 1 + reader.line_num
            if '"' in lines[before] and _has_open_quote(lines[before:line], separator):
                raise DorsumError(f"{path}, line {before + 1}: a quotation mark is never closed")
            if not "".join(row).strip() or (named and lines[line - 1] == lines[start]):
                continue
            if len(row) != len(names):
                if "".join(row[len(names) :]).strip():
                    raise DorsumError(f"{path}, line {line}: there are more cells than columns")
                row = (row + [""] * len(names))[: len(names)]
            cells += row
            numbers.append(line)
    keys = [f"{name}#{i + 1}" if name in names[:i] else name for i, name in enumerate(names)]
    by_name = {key: [*map(str.strip, cells[i :: len(keys)])] for i, key in enumerate(keys)}
    units = ("".join(re.findall(r"[(\[（](.*)[)\]）]", cell)).strip().lower() for cell in header)
    return Sheet(path, by_name, numbers, dict(zip(keys, units, strict=True)))


def _has_open_quote(row: Sequence[str], separator: str) -> bool:
    """Say whether a row's lines hold a quoted cell that has taken in what follows it."""
    if len(row) == 1 and row[0].count('"') % 2 == 0:
        return False
    try:
        list(csv.reader(row, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return True
    return False


def _number(cell: str) -> float:
    try:
        return float(cell.replace(",", ".").replace("−", "-"))
    except ValueError:
        return math.nan


def _name(cell: str) -> str:
    """Return a column's name in lower case, without a unit in brackets."""
    return re.sub(r"[(\[（].*", "", cell).strip().lower()


def csv_text(rows: Iterable[Sequence[object]]) -> str:
    """Return CSV in which no name can be taken for a formula by a spreadsheet."""

    def defused(cell: object) -> object:
        risky = isinstance(cell, str) and cell.startswith(("=", "+", "-", "@"))
        return f"'{cell}" if risky and not str(cell)[1:].replace(".", "", 1).isdigit() else cell

    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([defused(cell) for cell in row] for row in rows)
    return text.getvalue()


def csv_lines(*blocks: tuple[Floats, int]) -> bytes:
    """Return CSV rows from blocks of columns, each with its number of decimals. NaN is a blank."""
    text = np.hstack([_cells(values, decimals) for values, decimals in blocks])
    text[:, -1] = ord("\n")
    return text.tobytes().replace(b"\0", b"")


def _cells(values: Floats, decimals: int) -> np.ndarray:
    """Return each row as ASCII with a comma after each number, padded with zero bytes.

    Spelling a digit of every number at once is several times faster than `numpy.savetxt`.
    """
    blank = np.isnan(values)
    scaled = np.rint(np.where(blank, 0, values).astype(float) * 10**decimals)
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
    text[blank, :-1] = 0
    return text.reshape(len(values), -1)
