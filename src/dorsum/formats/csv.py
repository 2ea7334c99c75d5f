"""Motion CSV: `time` in seconds, then one column a channel. And two tables made from it."""

import warnings
from typing import BinaryIO

import numpy as np

from dorsum.core.errors import DorsumError
from dorsum.core.motion import Motion
from dorsum.files.spreadsheet import csv_lines, csv_text
from dorsum.formats.settings import Settings

_ROWS_AT_ONCE = 4096


def write(motion: Motion, file: BinaryIO, settings: Settings) -> None:
    file.write(csv_text([["time", *motion.channels]]).encode())
    time_decimals = 2 if 100 % motion.rate == 0 else 5
    for index, piece in enumerate(motion.pieces(_ROWS_AT_ONCE)):
        times = (index * _ROWS_AT_ONCE + np.arange(len(piece))[:, None]) / motion.rate
        file.write(csv_lines((times, time_decimals), (piece.known(), 3)))


def write_velocities(motion: Motion, file: BinaryIO, settings: Settings) -> None:
    write(motion.velocities(), file, settings)


def write_phones(motion: Motion, file: BinaryIO, settings: Settings) -> None:
    """Write a row for each phone spoken: each channel at its middle, and its peak speed."""
    phones = [p for p in motion.phones if p.symbol and p.start <= motion.duration]
    if not phones:
        raise DorsumError("a table by phone needs phones. Give them with `phones`, or `text`")
    starts, ends = np.array([phone[1:] for phone in phones]).T
    first, middle, last = (
        np.rint(times * motion.rate).astype(int).clip(0, len(motion) - 1)
        for times in (starts, (starts + ends) / 2, ends)
    )
    speeds = np.abs(motion.velocities().known())
    with warnings.catch_warnings(action="ignore"):  # a sensor may be lost for a whole phone
        peaks = np.fmax.reduceat(speeds, np.c_[first, last].ravel())[::2]
    numbers = csv_lines((np.c_[starts, ends, motion.known()[middle]], 3), (peaks, 1))
    header = [
        "phone",
        "start",
        "end",
        *motion.channels,
        *(f"{c}_peak_speed" for c in motion.channels),
    ]
    labels = csv_text([phone.symbol] for phone in phones).encode().splitlines()
    # Excel needs the mark to read IPA.
    file.write(csv_text([header]).encode("utf-8-sig"))
    file.writelines(b"%s,%s\n" % row for row in zip(labels, numbers.splitlines(), strict=True))
