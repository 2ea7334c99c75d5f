"""Blend shapes and visemes as JSON, and the curves that every retargeted format starts from."""

import json
from collections.abc import Iterator, Mapping
from typing import BinaryIO

import numpy as np

from dorsum.core.arrays import Floats, runs
from dorsum.core.motion import Motion
from dorsum.files.spreadsheet import csv_lines
from dorsum.formats.settings import Settings
from dorsum.retarget.mapping import Rigging

_ROWS_AT_ONCE = 4096


def rigging_of(settings: Settings, default: str = "arkit") -> Rigging:
    """Return the mapping that `settings` name, in the avatar's own names if they name one."""
    if settings.avatar:
        from dorsum.retarget.avatar import Avatar

        return Avatar.load(settings.avatar, settings.mapping).rigging
    return Rigging.load(settings.mapping or default)


def tables(columns: list[Floats]) -> Iterator[tuple[int, Floats]]:
    """Yield the first frame and the rows of each stretch of some columns."""
    for first in range(0, len(columns[0]), _ROWS_AT_ONCE):
        yield first, np.array([column[first : first + _ROWS_AT_ONCE] for column in columns]).T


def write_blendshapes(motion: Motion, file: BinaryIO, settings: Settings) -> None:
    rigging = rigging_of(settings)
    _write(
        file, motion, rigging.curves(motion), {"bones": [*rigging.bones]} if rigging.bones else {}
    )


def write_visemes(motion: Motion, file: BinaryIO, settings: Settings) -> None:
    curves = Rigging.load(settings.mapping or "oculus").curves(motion)
    weights = np.array([*curves.values()])
    if "sil" in curves:  # it holds whatever a half-open mouth leaves over
        weights[[*curves].index("sil")] -= 0.85
    best = weights.argmax(axis=0)
    starts, ends = runs(best)
    names, times = [*curves], np.minimum(np.r_[starts, ends[-1]], len(motion) - 1) / motion.rate
    edges = times.round(4).tolist()
    cues = [
        {"start": start, "end": end, "value": names[index]}
        for index, start, end in zip(best[starts].tolist(), edges, edges[1:], strict=False)
    ]
    _write(file, motion, curves, {"cues": cues})


def _write(
    file: BinaryIO, motion: Motion, curves: Mapping[str, Floats], more: Mapping[str, object]
) -> None:
    head = {"fps": motion.rate, "duration": round(motion.duration, 4), "names": [*curves], **more}
    file.write(json.dumps(head).encode()[:-1] + b', "frames": [\n')
    for first, rows in tables([*curves.values()]):
        lines = csv_lines((rows, 6 if "bones" in more else 3))[:-1].replace(b"\n", b"],\n[")
        if first:
            file.write(b",\n")
        file.write(b"[" + lines + b"]")
    file.write(b"\n]}\n")
