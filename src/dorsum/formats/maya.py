"""Maya's .anim: a curve for each attribute that a mapping names, or else each shape and bone."""

import re
from typing import BinaryIO

import numpy as np

from dorsum.core.errors import DorsumError
from dorsum.core.motion import Motion
from dorsum.files.spreadsheet import csv_lines
from dorsum.formats.curves import rigging_of
from dorsum.formats.settings import Settings
from dorsum.retarget.keyframes import keyframes

_TIME_UNITS = {15: "game", 24: "film", 25: "pal", 30: "ntsc", 48: "show", 50: "palf", 60: "ntscf"}
_OUTPUTS = {"rotate": "angular", "translate": "linear", "scale": "unitless"}
_SHAPE_NODE = "blendShape1"


def write(motion: Motion, file: BinaryIO, settings: Settings) -> None:
    rigging = rigging_of(settings)
    curves = rigging.curves(motion)
    plugs = {key: key for key in rigging.attributes}
    if not plugs:
        shapes = [name for name, formula in rigging.shapes.items() if formula]
        plugs = {name: f"{_SHAPE_NODE}.{name.split('.')[-1]}" for name in shapes}
        plugs |= {key: key[:-2] + key[-1].upper() for key in rigging.bones}
    unit = _TIME_UNITS.get(int(motion.rate)) if motion.rate % 1 == 0 else None
    times = np.arange(len(motion), dtype=float) if unit else motion.times
    file.write(
        f"animVersion 1.1;\nmayaVersion 2020;\ntimeUnit {unit or 'sec'};\nlinearUnit cm;\n"
        f"angularUnit deg;\nstartTime 0;\nendTime {times[-1]:.10g};\n".encode()
    )
    nodes: dict[str, int] = {}
    for key, plug in plugs.items():
        if not (parts := re.fullmatch(r"([\w:|]+)\.([\w\[\]]+)", plug)):
            raise DorsumError(f"{plug!r} is not a Maya node, a dot and an attribute")
        node, attribute = parts.groups()
        compound = attribute[:-1] if attribute[-1] in "XYZ" and attribute[:-1] in _OUTPUTS else ""
        nodes[node] = nodes.get(node, -1) + 1
        full_name = f"{compound}.{attribute}" if compound else attribute
        file.write(
            f"anim {full_name} {attribute} {node} 0 0 {nodes[node]};\n"
            f"animData {{\n  input time;\n"
            f"  output {_OUTPUTS.get(compound, 'unitless')};\n  weighted 0;\n"
            "  preInfinity constant;\n  postInfinity constant;\n  keys {\n".encode()
        )
        keys = keyframes(curves[key], settings.reduce if np.ptp(curves[key]) else 1)
        rows = csv_lines((times[keys, None], 1 if unit else 5), (curves[key][keys, None], 4))
        file.write(
            rows.replace(b",", b" ").replace(b"\n", b" linear linear 1 1 0;\n") + b"  }\n}\n"
        )
