"""`dorsum animate`: recordings or words in, animations out."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any

from dorsum.cli import options as shared
from dorsum.core.errors import DorsumError
from dorsum.files.inputs import version_of

_PASSED_ON = (
    *shared.LANGUAGE_OPTIONS, "phones", "alphabet", "speed", "coarticulation",
    "coarticulation_model", "model", "speaker",
)  # fmt: skip
Line = dict[str, Any]


def register(add_parser: Callable[..., ArgumentParser]) -> None:
    parser = add_parser(
        "animate",
        help="animate speech from its sound, its words or both",
        description="Animate speech. With no -o, write <name>.html and <name>.glb here.",
    )
    parser.add_argument(
        "audio", nargs="*", type=Path, metavar="AUDIO", help="audio or video files, or folders"
    )
    parser.add_argument(
        "--dialogue", type=Path, metavar="CSV", help="columns file, text and language"
    )
    shared.add_words(parser)
    shared.add_outputs(parser)
    add = parser.add_argument_group("how it moves").add_argument
    add("--speed", type=float, metavar="N", help="of words with no audio (default: 1)")
    methods = "blend", "dominance", "sigmoid"
    add("--coarticulation", type=str.lower, choices=methods, help="for words (default: blend)")
    add("--coarticulation-model", type=Path, metavar="F", help="one fitted to your own corpus")
    add("--model", type=Path, metavar="DIR", help="a network in place of the shipped one")
    add("--speaker", metavar="NAME", help="one of those that the network was trained on")
    parser.set_defaults(run=run)


def run(options: Namespace) -> int:
    from dorsum.api import animate
    from dorsum.cli import jobs
    from dorsum.files.audio import MEDIA_SUFFIXES
    from dorsum.inversion.model import load_model, model_files

    given = {name: value for name in _PASSED_ON if (value := getattr(options, name)) is not None}
    if options.text is not None or options.text_file:
        given["text"] = options.text_file or options.text
    worded = given.keys() & {"text", "phones"}
    recordings = jobs.find(options.audio, MEDIA_SUFFIXES, "audio or video files")
    lines: dict[Path, Line] = {}
    if options.dialogue:
        recordings, lines = _dialogue(options.dialogue, recordings)
    if worded and len(recordings) > 1:
        raise DorsumError("one text cannot serve several recordings. Use .txt files, or --dialogue")
    if options.model:
        load_model(options.model)
    common = model_files(options.model)

    def source(name: str, stem: Path, audio: Path | None, own: Line) -> jobs.Source:
        arguments = given | own
        files = [
            value
            for value in (audio, *arguments.values())
            if isinstance(value, Path) and not value.is_dir()
        ]
        return jobs.Source(name, stem, partial(animate, audio, **arguments), (*files, *common))

    sources = []
    for audio, stem in recordings.items():
        own = lines.get(audio, {})
        if (options.out_dir or options.library) and not worded and "text" not in own:
            own |= _transcript(audio)
        sources.append(source(str(audio), stem, audio, own))
    if not sources and not worded:
        raise DorsumError("there is nothing to animate. Give a recording, --text or --phones")
    if not sources:
        file = options.phones or options.text_file
        name = file.stem if file else "-".join(re.findall(r"\w+", options.text.lower())[:4])[:40]
        sources.append(source(str(file or "the text"), Path(name or "speech"), None, {}))
    return jobs.run(sources, options, also_read=[*filter(None, [options.dialogue])])


def _transcript(audio: Path) -> Line:
    """Return the .txt of a recording's name, unless it is empty."""
    path = _texts_in(audio.parent, version_of(audio.parent)).get(audio.stem.casefold())
    return {"text": path} if path and path.stat().st_size > 3 else {}


@cache
def _texts_in(folder: Path, version: object) -> dict[str, Path]:
    return {path.stem.casefold(): path for path in folder.glob("*.[tT][xX][tT]") if path.is_file()}


def _dialogue(path: Path, found: dict[Path, Path]) -> tuple[dict[Path, Path], dict[Path, Line]]:
    """Return the recordings that a spreadsheet lists, and each one's text and language.

    A row names a file beside the spreadsheet, or one of those `found`, with or without its suffix.
    """
    from dorsum.files.spreadsheet import read_sheet

    sheet = read_sheet(path, ["file"])
    spellings: dict[str, set[Path]] = {}
    for audio, stem in found.items():
        for name in (
            stem.as_posix(),
            f"{stem.as_posix()}{audio.suffix}",
            audio.name,
            audio.stem,
            audio.as_posix(),
        ):
            spellings.setdefault(name.casefold(), set()).add(audio)
    recordings, lines = dict(found), dict[Path, Line]()
    for row, cell in enumerate(sheet.columns["file"]):
        if not (name := cell.replace("\\", "/")):
            raise sheet.fault(row, "names no file")
        beside = path.parent / name
        matches = spellings.get(name.casefold()) or spellings.get(
            beside.as_posix().casefold(), {beside}
        )
        exact = [
            audio
            for audio in matches
            if found.get(audio) in (Path(name), Path(name).with_suffix(""))
        ]
        audio, *others = exact or matches
        if others or audio in lines:
            raise sheet.fault(row, f"{cell!r} is listed twice, or could be several recordings")
        outside = Path(name).is_absolute() or Path(name).drive or ".." in Path(name).parts
        recordings.setdefault(audio, Path(audio.stem) if outside else Path(name).with_suffix(""))
        lines[audio] = {
            key: own
            for key in ("text", "language")
            if (own := sheet.columns.get(key, {row: ""})[row])
        }
    return recordings, lines
