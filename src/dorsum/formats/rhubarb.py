"""Mouth cues, laid out as Rhubarb Lip Sync writes them."""

import json
import math
from html import escape
from pathlib import Path
from typing import BinaryIO

from dorsum.core.motion import FRAME_RATE, Motion
from dorsum.formats.settings import Settings
from dorsum.retarget.cues import EXTENDED, PRESTON_BLAIR, Cue, cues

DAT_RATE = 24.0
"""The frames a second of Moho's switch data, unless the user says."""


def write_tsv(motion: Motion, file: BinaryIO, settings: Settings) -> None:
    timed = _cues(motion, settings)
    lines = [f"{_seconds(cue.start)}\t{cue.shape}" for cue in timed]
    lines.append(f"{_seconds(timed[-1].end)}\t{_rest(settings)}")
    _write_lines(file, lines)


def write_xml(motion: Motion, file: BinaryIO, settings: Settings) -> None:
    timed = _cues(motion, settings)
    elements = [
        f'    <mouthCue start="{_seconds(start)}" end="{_seconds(end)}">{shape}</mouthCue>'
        for shape, start, end in timed
    ]
    lines = [
        '<?xml version="1.0" encoding="utf-8"?>',
        "<rhubarbResult>",
        "  <metadata>",
        f"    <soundFile>{escape(_sound_file(motion))}</soundFile>",
        f"    <duration>{_seconds(timed[-1].end)}</duration>",
        "  </metadata>",
        "  <mouthCues>",
        *elements,
        "  </mouthCues>",
        "</rhubarbResult>",
    ]
    _write_lines(file, lines)


def write_json(motion: Motion, file: BinaryIO, settings: Settings) -> None:
    timed = _cues(motion, settings)
    objects = [
        f'    {{ "start": {_seconds(start)}, "end": {_seconds(end)}, "value": "{shape}" }}'
        for shape, start, end in timed
    ]
    lines = [
        "{",
        '  "metadata": {',
        f'    "soundFile": {json.dumps(_sound_file(motion))},',
        f'    "duration": {_seconds(timed[-1].end)}',
        "  },",
        '  "mouthCues": [',
        ",\n".join(objects),
        "  ]",
        "}",
    ]
    _write_lines(file, lines)


def write_dat(motion: Motion, file: BinaryIO, settings: Settings) -> None:
    """Write Moho's switch data. A cue on a frame that is already written is dropped."""
    timed = _cues(motion, settings)
    names = PRESTON_BLAIR if settings.preston_blair else {}

    def frame_at(hundredths: int) -> int:
        return 1 + math.floor((settings.fps or DAT_RATE) * (hundredths / 100))

    shown: dict[int, str] = {}
    for cue in timed:
        shown.setdefault(frame_at(cue.start), cue.shape)
    last = frame_at(timed[-1].end)
    if last in shown:
        last += 1
    shown[last] = _rest(settings)
    switches = [f"{frame} {names.get(shape, shape)}" for frame, shape in shown.items()]
    _write_lines(file, ["MohoSwitch1", *switches])


def _cues(motion: Motion, settings: Settings) -> list[Cue]:
    frames = None
    if settings.sound_seconds is not None:
        frames = int(settings.sound_seconds * FRAME_RATE + 1e-6)  # Rhubarb rounds the length down
    return cues(motion, settings.extended_shapes, frames=frames)


def _rest(settings: Settings) -> str:
    return "X" if "X" in settings.extended_shapes else EXTENDED["X"]


def _sound_file(motion: Motion) -> str:
    source = motion.recording and motion.recording.source
    return str(source) if isinstance(source, Path) else ""


def _seconds(hundredths: int) -> str:
    return f"{hundredths / 100:.2f}"


def _write_lines(file: BinaryIO, lines: list[str]) -> None:
    file.write("".join(f"{line}\n" for line in lines).encode(errors="replace"))
