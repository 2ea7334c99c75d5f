"""The data sets that recipes and benchmarks read."""

import csv
from pathlib import Path


def read_index(folder: Path, split: str | None = None, name: str = "index.tsv") -> list[dict]:
    """Return a data set's rows, or those of one split. A set with no splits is all training."""
    with (folder / name).open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [row for row in rows if split in (None, row.get("split", "train"))]
