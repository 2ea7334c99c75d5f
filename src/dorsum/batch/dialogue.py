"""A dialogue sheet: a CSV or TSV with the columns `file`, `text` and `language`."""

import re
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from dorsum.core.errors import DorsumError
from dorsum.files.spreadsheet import Sheet, read_sheet

# What else people call each column.
_OTHER_NAMES = {
    "text": r"((dialog(ue)?|line|spoken|source)[ _]?)?text|dialog(ue)?|lines?|transcript(ion)?"
    r"|words|sentence|subtitles?|captions?|script|speech|utterance",
    "language": r"lang|locale|lang(uage)?[ _]?code",
}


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
    texts, languages = _texts_and_languages(sheet)
    spellings = _spellings(stems)
    rows: dict[Path, Row] = {}
    for index, cell in enumerate(sheet.columns["file"]):
        name = cell.replace("\\", "/")
        if not name:
            raise sheet.fault(index, "names no file")
        if _swallows_a_row(texts[index], spellings, Path(name).suffix):
            raise sheet.fault(index, "a quotation mark that opens a cell runs on into the next row")
        audio, *others = _meant_by(name, path.parent, spellings, stems)
        if others or audio in rows:
            raise sheet.fault(index, f"{cell!r} is listed twice, or could be several recordings")
        stem = stems.get(audio) or _stem_for(Path(name))
        rows[audio] = Row(stem, texts[index], languages[index])
    return rows


def _texts_and_languages(sheet: Sheet) -> tuple[list[str], list[str]]:
    """Return those two columns. Others, such as a character's name, may stand beside a text."""
    text, language = _column_for("text", sheet), _column_for("language", sheet)
    filled = (name for name, cells in sheet.columns.items() if any(cells))
    unknown = [repr(name) for name in filled if name not in ("file", language)]
    if unknown and not text:
        raise DorsumError(
            f"{sheet.path}: no column is called text, and these are not understood:"
            f" {', '.join(unknown)}. Call the one with the words text, or remove them"
        )
    blank = [""] * len(sheet.lines)
    return sheet.columns[text] if text else blank, sheet.columns[language] if language else blank


def _column_for(role: str, sheet: Sheet) -> str | None:
    def called(pattern: str) -> list[str]:
        return [name for name in sheet.columns if re.fullmatch(rf"({pattern})(#\d+)?", name)]

    # A column called "line" may hold the lines' numbers or their codes.
    others = [name for name in called(_OTHER_NAMES[role]) if not _are_codes(sheet.columns[name])]
    names = called(role) or others
    if len(names) > 1:
        raise DorsumError(
            f"{sheet.path}: the {role} could be in any of the columns {', '.join(names)}."
            f" Call just one of them {role}"
        )
    return names[0] if names else None


def _are_codes(cells: list[str]) -> bool:
    return any(cells) and all(re.fullmatch(r"(\S*\d\w?)?", cell) for cell in cells)


def _swallows_a_row(text: str, spellings: Mapping[str, set[Path]], suffix: str) -> bool:
    """Say whether a cell's later lines name a recording, as they do between two stray quotes."""
    names = re.findall(r"\n([^\n,;\t|]+)[,;\t|]", text.casefold().replace("\\", "/"))
    return any(name in spellings or (suffix and name.endswith(suffix.casefold())) for name in names)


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
