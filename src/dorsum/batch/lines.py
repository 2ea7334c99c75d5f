"""Find a batch's lines: recordings in folders with their transcripts, or measured takes."""

import os
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from dorsum.batch.requests import Request, SpeechRequest, TakeRequest, Words
from dorsum.core.errors import DorsumError
from dorsum.files.audio import check_choice, is_recording
from dorsum.files.inputs import version_of
from dorsum.files.outputs import File

if TYPE_CHECKING:
    from dorsum.measured.corpus import Take

# An output of text alone is named after its first words.
_NAME_WORDS, _NAME_LETTERS = 4, 40


class Line(NamedTuple):
    """One input of a batch.

    Attributes:
        name: What messages and reports call it.
        stem: Its outputs' path within their folder, with no suffix.
    """

    name: str
    stem: Path
    request: Request


def speech_lines(
    paths: Sequence[Path],
    request: SpeechRequest | None = None,
    *,
    dialogue: Path | None = None,
    transcripts: bool = True,
) -> list[Line]:
    """Return a line for each recording in some files and folders, or one for words alone.

    Args:
        request: What every line shares, such as its language and its model.
        dialogue: A sheet that gives each recording its text and language.
        transcripts: Whether a recording with no words takes them from a `.txt` of its name.
    """
    request = request or SpeechRequest()
    stems, rows = _find_recordings(paths), {}
    if dialogue:
        from dorsum.batch.dialogue import read_dialogue

        rows = read_dialogue(dialogue, stems)
        stems |= {audio: row.stem for audio, row in rows.items()}
    check_choice(request.track, request.channel, recorded=bool(stems))
    if request.words.given and len(stems) > 1:
        raise DorsumError("one text cannot serve several recordings. Use .txt files, or `dialogue`")
    if request.model:
        from dorsum.inversion.model import load_model

        load_model(request.model)  # a bad one is refused once, rather than for every line
    if not stems:
        return [_unrecorded_line(request)]

    lines = []
    for audio, stem in stems.items():
        words = request.words
        if row := rows.get(audio):
            words = words._replace(
                text=row.text or words.text, language=row.language or words.language
            )
        transcript = _transcript_of(audio) if transcripts and not words.given else None
        if transcript:
            words = words._replace(text=transcript)
        heard = request._replace(audio=audio, words=words, text_was_found=bool(transcript))
        lines.append(Line(str(audio), stem, heard if words.given else heard.without_words()))
    if not any(line.request.words.given for line in lines):
        request.refuse_word_options()
    return lines


def find_takes(paths: Sequence[Path], sensors: File | None = None) -> "list[Take]":
    """Return the measured takes in some files and corpora."""
    from dorsum.batch.record import outputs_beside, own_outputs
    from dorsum.measured.corpus import is_sensor_file, lone_take, read_corpus

    takes = []
    for path in paths:
        if path.is_dir():
            takes += read_corpus(path, sensors, leave_out=own_outputs(path, is_sensor_file))
        else:
            takes.append(lone_take(path, sensors, leave_out=outputs_beside(path)))
    return takes


def take_lines(
    takes: "Sequence[Take]",
    *,
    audio: Path | None = None,
    words: Words | None = None,
    track: int | None = None,
    channel: int | None = None,
) -> list[Line]:
    """Return a line for each take. A single one may be given its sound and its words."""
    words = words or Words()
    if len(takes) > 1 and (audio or words.text or words.phones):
        raise DorsumError(
            "`audio`, `text` and `phones` go with one take. Others find theirs by name"
        )
    check_choice(track, channel, recorded=bool(audio) or any(t.may_have_sound for t in takes))
    takes = [take.with_sound(track=track, channel=channel) for take in takes]
    return [
        Line(str(take.sensors), Path(take.id), TakeRequest(take=take, audio=audio, words=words))
        for take in takes
    ]


def _find_recordings(paths: Sequence[Path]) -> dict[Path, Path]:
    """Return each recording with its outputs' stem, which keeps its place within a folder."""
    stems = {}
    for path in paths:
        if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name too long)
            stems[path] = Path(path.stem)
            continue
        from dorsum.batch.record import own_outputs

        inside = sorted(
            set(filter(is_recording, path.rglob("*"))) - own_outputs(path, is_recording)
        )
        if not inside:
            raise DorsumError(f"{path}: this folder holds no audio or video files")
        stems |= {file: file.relative_to(path).with_suffix("") for file in inside}
    return stems


def _unrecorded_line(request: SpeechRequest) -> Line:
    source = request.words.phones or request.words.text
    if source is None:
        raise DorsumError("there is nothing to animate. Give a recording, `text` or `phones`")
    if isinstance(source, Path):
        return Line(str(source), Path(source.stem or "speech"), request)
    first_words = re.findall(r"\w+", source.lower())[:_NAME_WORDS]
    return Line("the text", Path("-".join(first_words)[:_NAME_LETTERS] or "speech"), request)


def _transcript_of(audio: Path) -> Path | None:
    """Return the .txt of a recording's name."""
    return _texts_in(audio.parent, version_of(audio.parent)).get(audio.stem.casefold())


@cache
def _texts_in(folder: Path, version: object) -> dict[str, Path]:
    """Return a folder's .txt files by name. It is listed again only when its `version` changes."""
    return {path.stem.casefold(): path for path in folder.glob("*.[tT][xX][tT]") if path.is_file()}
