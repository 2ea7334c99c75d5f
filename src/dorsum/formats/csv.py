"""Motion CSV: a `time` column in seconds, then one column a channel."""

import csv
import io
from typing import BinaryIO

import numpy as np

from dorsum.arrays import Floats
from dorsum.formats import Settings
from dorsum.motion import Motion

FRAME_RATE = None

_ROWS_AT_ONCE = 4096


def write(motion: Motion, file: BinaryIO, settings: Settings) -> None:
    header = io.StringIO()
    csv.writer(header, lineterminator="\n").writerow(["time", *motion.channels])
    file.write(header.getvalue().encode())
    times, table = motion.times[:, None], motion.table()
    time_decimals = 2 if 100 % motion.rate == 0 else 5
    for start in range(0, len(motion), _ROWS_AT_ONCE):
        rows = slice(start, start + _ROWS_AT_ONCE)
        text = np.hstack([_cells(times[rows], time_decimals), _cells(table[rows], 3)])
        text[:, -1] = ord("\n")
        file.write(text.tobytes().replace(b"\0", b""))


def _cells(values: Floats, decimals: int) -> np.ndarray:
    """Return each row as ASCII with a comma after each number, padded with zero bytes.

    Spelling a digit of every number at once is several times faster than `numpy.savetxt`.
    """
    scaled = np.rint(values.astype(float) * 10**decimals)
    largest = int(np.abs(scaled).max())
    left = np.abs(scaled).astype(np.min_scalar_type(largest))
    places = max(len(str(largest)), decimals + 1)
    text = np.zeros((*values.shape, places + 3), np.uint8)
    text[..., 0] = (scaled < 0) * ord("-")
    text[..., -2 - decimals], text[..., -1] = ord("."), ord(",")
    for place in range(places):
        higher = left // 10
        digit = left - 10 * higher + ord("0")
        text[..., -2 - place - (place >= decimals)] = (
            digit * (left > 0) if place > decimals else digit
        )
        left = higher
    return text.reshape(len(values), -1)
