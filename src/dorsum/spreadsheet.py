"""Read a user's table, however they or their spreadsheet saved it."""

import csv
import io
import math
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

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


class Row(dict[str, str]):
    """A row's cells by their column's name in lower case, and `where` it is, for messages."""

    where: str

    def number(self, column: str) -> float:
        """Return a cell's number, written with a decimal point or a decimal comma."""
        try:
            if math.isfinite(value := float(self[column].replace(",", ".").replace("−", "-"))):
                return value
        except ValueError:
            pass
        raise DorsumError(f"{self.where}: {column} must be a number, not {self[column]!r}")


def read_rows(path: Path, columns: Sequence[str]) -> Iterator[Row]:
    """Yield the rows with anything in them, under the first line that names all of `columns`."""
    lines = io.StringIO(read_text(path), newline=None).readlines()
    try:
        start, separator, names = _header(lines, columns, path)
        reader = csv.reader(lines[start + 1 :], delimiter=separator, skipinitialspace=True)
        for cells in reader:
            if not "".join(cells).strip() or _names(cells) == names:
                continue
            row = Row.fromkeys(names, "")
            row = Row(row | dict(zip(names, map(str.strip, cells), strict=False)))
            row.where = f"{path}, line {start + 1 + reader.line_num}"
            if "".join(cells[len(names) :]).strip():
                raise DorsumError(f"{row.where}: there are more cells than columns")
            yield row
    except csv.Error as error:
        raise DorsumError(f"{path}: not a table: {error}") from error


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
