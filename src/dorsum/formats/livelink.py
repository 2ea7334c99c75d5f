"""Live Link Face: the CSV that its app records, and the packets that it sends."""

import struct
from collections.abc import Sequence
from typing import BinaryIO

import numpy as np

from dorsum.core.arrays import Floats
from dorsum.core.errors import DorsumError
from dorsum.core.motion import Motion
from dorsum.files.spreadsheet import csv_lines
from dorsum.formats.curves import tables
from dorsum.formats.settings import Settings
from dorsum.retarget.mapping import Rigging

PORT = 11111

_ANGLES = [
    f"{part}{turn}" for part in ("Head", "LeftEye", "RightEye") for turn in ("Yaw", "Pitch", "Roll")
]
_CLOCK_RATE, _STAMP = 60, b"%02d:%02d:%02d:%02d.%03d,61,"
_PACKET_VERSION = 6
_DEVICE = b"D0450000-0000-4000-8000-000000000000"


def columns(curves: dict[str, Floats]) -> list[Floats]:
    """Return the 61 values that Live Link Face has, from any mapping that includes ARKit's."""
    names = Rigging.load("arkit").shapes
    if not names.keys() <= curves.keys():
        raise DorsumError(
            'Live Link Face takes ARKit\'s shapes. Put include = ["arkit"] in the mapping'
        )
    return [curves[name] for name in names] + [0 * curves["jawOpen"]] * len(_ANGLES)


def write(motion: Motion, file: BinaryIO, settings: Settings) -> None:
    values = columns(Rigging.load(settings.mapping or "arkit").curves(motion))
    names = [name[0].upper() + name[1:] for name in Rigging.load("arkit").shapes]
    file.write(",".join(["Timecode", "BlendShapeCount", *names, *_ANGLES]).encode() + b"\n")
    for first, rows in tables(values):
        thousandths = (first + np.arange(len(rows))) * (1000 * _CLOCK_RATE / motion.rate)
        ticks = np.rint(thousandths).astype(int)
        frames = ticks // 1000
        seconds = frames // _CLOCK_RATE
        clock = np.c_[
            seconds // 3600, seconds // 60 % 60, seconds % 60, frames % _CLOCK_RATE, ticks % 1000
        ]
        lines = zip(clock.tolist(), csv_lines((rows, 4)).splitlines(True), strict=True)
        file.writelines(_STAMP % tuple(time) + line for time, line in lines)


def packet(subject: str, seconds: float, values: Sequence[float]) -> bytes:
    """Return one frame of the 61 `values` as the app sends it over UDP."""
    texts = b"".join(struct.pack(">i", len(text)) + text for text in (_DEVICE, subject.encode()))
    frame, part = divmod(round(seconds * _CLOCK_RATE, 4), 1)
    clock = struct.pack(">ifii", int(frame) % 2**31, part, _CLOCK_RATE, 1)
    return bytes([_PACKET_VERSION]) + texts + clock + struct.pack(">B61f", len(values), *values)
