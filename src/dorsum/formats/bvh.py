"""BVH: our head's skeleton in centimetres, with Y up and the face towards +Z. It holds no lips."""

from typing import BinaryIO

import numpy as np

from dorsum.core.motion import Motion
from dorsum.files.spreadsheet import csv_lines
from dorsum.formats.curves import tables
from dorsum.formats.head import head_pose, local, rest_offsets
from dorsum.formats.settings import Settings
from dorsum.rig.pose import JOINTS

_CENTIMETRES = 100
_JOINT_MOVES = "CHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation"


def write(motion: Motion, file: BinaryIO, settings: Settings) -> None:
    posed, still = head_pose(motion, settings), np.zeros(len(motion), np.float32)
    lines = ["HIERARCHY"]
    # Each joint is the child of the one before it.
    for depth, (name, offset) in enumerate(zip(JOINTS, rest_offsets() * _CENTIMETRES, strict=True)):
        place = "OFFSET {:.4f} {:.4f} {:.4f}".format(*offset)
        block = [f"{'JOINT' if depth else 'ROOT'} {name}", "{", f"\t{place}", f"\t{_JOINT_MOVES}"]
        lines += ["\t" * depth + line for line in block]
    lines += ["\t" * len(JOINTS) + line for line in ("End Site", "{", "\tOFFSET 0 0 0.2", "}")]
    lines += ["\t" * depth + "}" for depth in reversed(range(len(JOINTS)))]
    lines += ["MOTION", f"Frames: {len(motion)}", f"Frame Time: {1 / motion.rate:.9f}", ""]
    file.write("\n".join(lines).encode())
    columns = []
    for offsets, turns in (local(posed, joint) for joint in range(len(JOINTS))):
        columns += [*(offsets * _CENTIMETRES).T.astype(np.float32), still, np.degrees(turns), still]
    file.writelines(csv_lines((rows, 3)).replace(b",", b" ") for _, rows in tables(columns))
