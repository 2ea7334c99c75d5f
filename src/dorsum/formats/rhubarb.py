"""Mouth cues, laid out as Rhubarb Lip Sync writes them."""

import json
import math
from collections.abc import Mapping, Sequence
from html import escape

from dorsum.retarget.cues import Cue


def tsv(cues: Sequence[Cue], rest: str) -> str:
    lines = [(start, shape) for shape, start, _ in cues] + [(cues[-1].end, rest)]
    return "".join(f"{_seconds(time)}\t{shape}\n" for time, shape in lines)


def xml(cues: Sequence[Cue], sound: str) -> str:
    lines = "".join(
        f'    <mouthCue start="{_seconds(a)}" end="{_seconds(b)}">{s}</mouthCue>\n'
        for s, a, b in cues
    )
    return (
        '<?xml version="1.0" encoding="utf-8"?>\n<rhubarbResult>\n  <metadata>\n'
        f"    <soundFile>{escape(sound)}</soundFile>\n   "
        f" <duration>{_seconds(cues[-1].end)}</duration>\n"
        f"  </metadata>\n  <mouthCues>\n{lines}  </mouthCues>\n</rhubarbResult>\n"
    )


def json_text(cues: Sequence[Cue], sound: str) -> str:
    lines = ",\n".join(
        f'    {{ "start": {_seconds(a)}, "end": {_seconds(b)}, "value": "{s}" }}'
        for s, a, b in cues
    )
    return (
        f'{{\n  "metadata": {{\n    "soundFile": {json.dumps(sound)},\n'
        f'    "duration": {_seconds(cues[-1].end)}\n  }},\n  "mouthCues": [\n{lines}\n  ]\n}}\n'
    )


def dat(cues: Sequence[Cue], rest: str, rate: float, names: Mapping[str, str]) -> str:
    """Return Moho's switch data. A cue on a frame that is already written is dropped."""

    def frame(hundredths: int) -> int:
        return 1 + math.floor(rate * (hundredths / 100))

    shown: dict[int, str] = {}
    for shape, start, _ in cues:
        shown.setdefault(frame(start), shape)
    last = frame(cues[-1].end)
    shown[last + (last in shown)] = rest
    return "MohoSwitch1\n" + "".join(
        f"{n} {names.get(shape, shape)}\n" for n, shape in shown.items()
    )


def _seconds(hundredths: int) -> str:
    return f"{hundredths / 100:.2f}"
