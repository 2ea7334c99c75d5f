"""A dialogue sheet: a CSV or TSV with the columns `file`, `text` and `language`."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from dorsum.files.spreadsheet import read_sheet


class Row(NamedTuple):
    """A recording's outputs' `stem`, and its `text` and `language`, which may be empty."""

    stem: Path
    text: str
    language: str


def read_dialogue(path: Path, stems: Mapping[Path, Path]) -> dict[Path, Row]:
    """Return the row of each recording that a sheet lists.

    A row names a file beside the sheet, or one that was found already, with or without its suffix.

    Args:
        stems: The recordings that were found, each with its outputs' stem.
    """
    sheet = read_sheet(path, ["file"])
    blank = [""] * len(sheet.lines)
    texts, languages = sheet.columns.get("text", blank), sheet.columns.get("language", blank)
    spellings = _spellings(stems)
    rows: dict[Path, Row] = {}
    for index, cell in enumerate(sheet.columns["file"]):
        name = cell.replace("\\", "/")
        if not name:
            raise sheet.fault(index, "names no file")
        audio, *others = _meant_by(name, path.parent, spellings, stems)
        if others or audio in rows:
            raise sheet.fault(index, f"{cell!r} is listed twice, or could be several recordings")
        stem = stems.get(audio) or _stem_for(Path(name))
        rows[audio] = Row(stem, texts[index], languages[index])
    return rows


def _spellings(stems: Mapping[Path, Path]) -> dict[str, set[Path]]:
    """Return the recordings that each way of writing a name could mean."""
    spellings: dict[str, set[Path]] = defaultdict(set)
    for audio, stem in stems.items():
        within = stem.as_posix()
        for name in (within, within + audio.suffix, audio.name, audio.stem, audio.as_posix()):
            spellings[name.casefold()].add(audio)
    return spellings


def _meant_by(
    name: str, folder: Path, spellings: Mapping[str, set[Path]], stems: Mapping[Path, Path]
) -> list[Path]:
    """Return the recordings that a name could mean. One at exactly that place wins."""
    beside = folder / name
    matches = spellings.get(name.casefold()) or spellings.get(beside.as_posix().casefold())
    if not matches:
        return [beside]
    places = Path(name), Path(name).with_suffix("")
    return [audio for audio in matches if stems[audio] in places] or list(matches)


def _stem_for(named: Path) -> Path:
    """Return a stem that keeps a recording's folders, unless they lead out of the output folder."""
    if named.is_absolute() or named.drive or ".." in named.parts:
        return Path(named.stem)
    return named.with_suffix("")
