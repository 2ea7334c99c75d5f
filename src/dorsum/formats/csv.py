"""Motion CSV: a `time` column in seconds, then one column a channel."""

import csv
import io
from typing import BinaryIO

from dorsum.formats import Settings
from dorsum.motion import Motion
from dorsum.spreadsheet import csv_lines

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
        file.write(csv_lines((times[rows], time_decimals), (table[rows], 3)))
