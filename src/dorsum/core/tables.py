"""Read the data tables that ship inside the package."""

import csv
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent


def read_table(package: str, name: str) -> list[dict[str, str]]:
    """Return the rows of a tab-separated table, without its `#` comments and its padding."""
    text = _PACKAGE.joinpath(*package.split(".")[1:], name).read_text(encoding="utf-8")
    lines = [line for line in text.splitlines() if line.strip() and not line.startswith("#")]
    rows = csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE, restval="")
    return [{key.strip(): cell.strip() for key, cell in row.items()} for row in rows]
