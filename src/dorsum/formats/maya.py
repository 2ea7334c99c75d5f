"""Maya's .anim: a curve for each attribute that a mapping names, or else each shape and bone."""

import re
from collections.abc import Iterator, Mapping
from typing import BinaryIO, NamedTuple

import numpy as np

from dorsum.core.arrays import Floats
from dorsum.core.errors import DorsumError
from dorsum.core.motion import Motion
from dorsum.files.spreadsheet import csv_lines
from dorsum.formats.curves import rigging_of
from dorsum.formats.settings import Settings
from dorsum.retarget.avatar import Avatar
from dorsum.retarget.keyframes import keyframes
from dorsum.retarget.mapping import Rigging, bone_moves

_TIME_UNITS = {15: "game", 24: "film", 25: "pal", 30: "ntsc", 48: "show", 50: "palf", 60: "ntscf"}
_SHAPE_NODE = "blendShape1"
_CENTIMETRES = 100


class _Compound(NamedTuple):
    """An attribute with an X, a Y and a Z. Its `short` name serves too, as in `rx`."""

    name: str
    short: str
    output: str


_COMPOUNDS = (
    _Compound("rotate", "r", "angular"),
    _Compound("rotateAxis", "ra", "angular"),
    _Compound("jointOrient", "jo", "angular"),
    _Compound("translate", "t", "linear"),
    _Compound("rotatePivot", "rp", "linear"),
    _Compound("scalePivot", "sp", "linear"),
    _Compound("scale", "s", "unitless"),
)


class _Curve(NamedTuple):
    node: str
    attribute: str
    values: Floats


def write(motion: Motion, file: BinaryIO, settings: Settings) -> None:
    rigging = rigging_of(settings)
    values = rigging.curves(motion)
    if rigging.attributes:
        curves = [_Curve(*_node_and_attribute(plug), values[plug]) for plug in rigging.attributes]
    else:
        curves = [*_shape_curves(rigging, values), *_bone_curves(rigging, values, settings)]
    unit = _TIME_UNITS.get(int(motion.rate)) if motion.rate % 1 == 0 else None
    times = np.arange(len(motion), dtype=float) if unit else motion.times
    file.write(
        f"animVersion 1.1;\nmayaVersion 2020;\ntimeUnit {unit or 'sec'};\nlinearUnit cm;\n"
        f"angularUnit deg;\nstartTime 0;\nendTime {times[-1]:.10g};\n".encode()
    )
    for node in dict.fromkeys(curve.node for curve in curves):
        for index, curve in enumerate(curve for curve in curves if curve.node == node):
            file.write(_heading(curve, index).encode())
            keys = keyframes(curve.values, settings.reduce if np.ptp(curve.values) else 1)
            rows = csv_lines((times[keys, None], 1 if unit else 5), (curve.values[keys, None], 4))
            file.write(rows.replace(b",", b" ").replace(b"\n", b" linear linear 1 1 0;\n"))
            file.write(b"  }\n}\n")


def _node_and_attribute(plug: str) -> tuple[str, str]:
    if not (parts := re.fullmatch(r"([\w:|]+)\.([\w\[\]]+)", plug)):
        raise DorsumError(f"{plug!r} is not a Maya node, a dot and an attribute")
    return parts[1], parts[2]


def _shape_curves(rigging: Rigging, values: Mapping[str, Floats]) -> Iterator[_Curve]:
    for name, formula in rigging.shapes.items():
        if formula:
            # Some exporters put the deformer's name first, and Blender numbers its copies.
            yield _Curve(_SHAPE_NODE, _legal(re.sub(r"^.*\.(?=\D)", "", name)), values[name])


def _bone_curves(
    rigging: Rigging, values: Mapping[str, Floats], settings: Settings
) -> Iterator[_Curve]:
    """Yield each joint's turns from its orientation at rest, and its place within its parent."""
    for bone, turns, shifts in bone_moves(rigging, values):
        channels = {}
        if turns is not None:
            from scipy.spatial.transform import Rotation

            channels["rotate"] = Rotation.from_rotvec(turns, degrees=True).as_euler("xyz", True)
        if shifts is not None:
            if not settings.avatar:
                raise DorsumError(
                    f"Maya keys where {bone} is, which depends on where it rests. Name the "
                    "character with `avatar`, or give its translation under [attributes]"
                )
            avatar = Avatar.load(settings.avatar, settings.mapping)
            channels["translate"] = _CENTIMETRES * avatar.metres_from_parent(bone, shifts)
        for compound, table in channels.items():
            for axis, column in zip("XYZ", table.T, strict=True):
                yield _Curve(_legal(bone), compound + axis, column)


def _legal(name: str) -> str:
    """Return a name with an underscore for each character that Maya does not allow."""
    return re.sub(r"[^\w:|]", "_", name)


def _heading(curve: _Curve, index: int) -> str:
    """Return the lines before the keys of the curve that is `index` among its node's."""
    path, leaf, output = curve.attribute, curve.attribute, "unitless"
    for compound in _COMPOUNDS:
        for axis in "XYZ":
            if curve.attribute in (compound.name + axis, compound.short + axis.lower()):
                leaf, output = compound.name + axis, compound.output
                path = f"{compound.name}.{leaf}"
    return (
        f"anim {path} {leaf} {curve.node} 0 0 {index};\n"
        f"animData {{\n  input time;\n  output {output};\n  weighted 0;\n"
        "  preInfinity constant;\n  postInfinity constant;\n  keys {\n"
    )
