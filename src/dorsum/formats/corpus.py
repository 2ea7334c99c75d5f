"""A corpus that `read_corpus` reads: a motion CSV and any labels for each take, and an index."""

from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path

from dorsum.core.errors import DorsumError
from dorsum.core.motion import Motion
from dorsum.files.outputs import Writer
from dorsum.formats import csv
from dorsum.formats.settings import Settings

_INDEX_COLUMNS = "id", "speaker", "split", "text"


def corpus_writers(
    folder: Path, takes: Iterable[tuple[Mapping[str, str], Motion]]
) -> dict[Path, Writer]:
    """Return what fills each file, for takes that come with their rows of the index."""
    writers: dict[Path, Writer] = {}
    index = ["\t".join(_INDEX_COLUMNS)]
    for row, motion in takes:
        path = folder / f"{row['id']}.csv"
        if path in writers:
            raise DorsumError(f"{path}: would be written twice")
        writers[path] = motion_writer(motion)
        if motion.phones:
            writers[path.with_suffix(".lab")] = _labels(motion)
        index.append("\t".join(row[column] for column in _INDEX_COLUMNS))
    writers[folder / "index.tsv"] = "".join(f"{line}\n" for line in index).encode()
    return writers


def motion_writer(motion: Motion) -> Writer:
    """Return what fills a motion CSV with the channels as they are."""
    return partial(csv.write, motion, settings=Settings())


def _labels(motion: Motion) -> bytes:
    lines = (f"{start:g} {end:g} {symbol or 'sil'}\n" for symbol, start, end in motion.phones)
    return "".join(lines).encode()
