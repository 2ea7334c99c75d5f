"""GLB: the default head with its skeleton, blend shapes and animation.

glTF is in metres and faces +Z, so our (x, y, z) is its (Z, Y, X).
"""

from typing import Any, BinaryIO

import numpy as np

from dorsum import __version__
from dorsum.arrays import Floats, Points
from dorsum.formats import Settings
from dorsum.formats.gltf import INDICES, VERTICES, Document
from dorsum.motion import Motion
from dorsum.rig import head
from dorsum.rig.mesh import Part, xyz
from dorsum.rig.pose import JOINTS, PARENTS, Pose, pose, rest_positions
from dorsum.tract.posing import Tract

FRAME_RATE = 60

_METRES = 0.001
_ROUGHNESS = {"flesh": 0.62, "hair": 0.7, "eye": 0.25, "tooth": 0.3, "gum": 0.45, "tongue": 0.42}


def write(motion: Motion, file: BinaryIO, settings: Settings) -> None:
    file.writelines(build(motion, Tract.of(settings.tract)).chunks())


def build(motion: Motion, tract: Tract) -> Document:
    """Return the head, speaking `motion`."""
    document = Document(asset={"version": "2.0", "generator": f"Dorsum {__version__}"}, scene=0)
    _add_skeleton(document)
    for tissue, roughness in _ROUGHNESS.items():
        finish = {"metallicFactor": 0, "roughnessFactor": roughness}
        document.add("materials", name=tissue, pbrMetallicRoughness=finish)
    nodes = {
        document.add(
            "nodes", name=f"{part.name}_mesh", mesh=_add_mesh(document, part), skin=0
        ): part
        for part in head()
    }
    document.add("scenes", nodes=[0, *nodes])
    _add_animation(document, motion.times, pose(motion, tract), nodes)
    return document


def _translations(points: Points) -> Floats:
    return xyz(0, points.imag, points.real) * _METRES


def _add_skeleton(document: Document) -> None:
    """Add the joints as the first nodes. At rest none is turned."""
    rest = rest_positions()
    for joint, (name, parent) in enumerate(zip(JOINTS, PARENTS, strict=True)):
        offset = rest[joint] - (rest[parent] if parent >= 0 else 0)
        document.add("nodes", name=name, translation=_translations(offset).tolist())
        if parent >= 0:
            document.json["nodes"][parent].setdefault("children", []).append(joint)
    inverse_binds = np.tile(np.eye(4), (len(JOINTS), 1, 1))
    inverse_binds[:, 3, :3] = -_translations(rest)
    document.add(
        "skins",
        name="skeleton",
        skeleton=0,
        joints=list(range(len(JOINTS))),
        inverseBindMatrices=document.add_array(inverse_binds),
    )


def _add_mesh(document: Document, part: Part) -> int:
    def geometry(positions: Floats, normals: Floats) -> dict[str, int]:
        metres = positions[:, ::-1] * _METRES
        return {
            "POSITION": document.add_array(metres, target=VERTICES, bounded=True),
            "NORMAL": document.add_array(normals[:, ::-1], target=VERTICES),
        }

    joints, weights = _influences(part)
    primitive: dict[str, Any] = {
        "attributes": geometry(part.vertices, part.normals)
        | {
            "COLOR_0": document.add_array(part.colours.clip(0, 1), target=VERTICES),
            "JOINTS_0": document.add_array(joints, target=VERTICES),
            "WEIGHTS_0": document.add_array(weights, target=VERTICES),
        },
        # Swapping two axes mirrors the space, which turns every triangle over.
        "indices": document.add_array(part.faces[:, ::-1].ravel().astype("u2"), target=INDICES),
        "material": list(_ROUGHNESS).index(part.tissue),
    }
    names = {}
    if part.shapes:
        primitive["targets"] = [geometry(*shape) for shape in part.shapes.values()]
        names = {"extras": {"targetNames": list(part.shapes)}}
    return document.add("meshes", name=part.name, primitives=[primitive], **names)


def _influences(part: Part) -> tuple[np.ndarray, Floats]:
    """Return the four strongest joints on each vertex, and their weights."""
    names = ["head", *part.skin]
    weights = np.zeros((len(part.vertices), max(len(names), 4)), np.float32)
    for column, name in enumerate(part.skin, 1):
        weights[:, column] = part.skin[name]
    weights[:, 0] = 1 - weights.sum(axis=1)
    strongest = np.argsort(-weights, axis=1)[:, :4]
    weights = np.take_along_axis(np.where(weights < 1e-4, 0, weights), strongest, axis=1)
    joints = np.array([JOINTS.index(name) for name in names], np.uint8).take(strongest, mode="clip")
    return joints * (weights > 0), weights / weights.sum(axis=1, keepdims=True)


def _add_animation(
    document: Document, seconds: Floats, posed: Pose, nodes: dict[int, Part]
) -> None:
    positions, angles, weights = posed
    times = document.add_array(seconds, bounded=True)
    samplers: list[dict[str, int]] = []
    channels = []

    def key(node: int, path: str, values: Floats) -> None:
        channels.append({"sampler": len(samplers), "target": {"node": node, "path": path}})
        samplers.append({"input": times, "output": document.add_array(values)})

    for joint, parent in enumerate(PARENTS):
        if parent >= 0:
            offset = (positions[:, joint] - positions[:, parent]) * np.exp(-1j * angles[:, parent])
            key(joint, "translation", _translations(offset))
            # Lifting the front is a negative turn about +X.
            half = (angles[:, parent] - angles[:, joint]) / 2
            key(joint, "rotation", np.column_stack([xyz(np.sin(half), 0, 0), np.cos(half)]))
    for node, part in nodes.items():
        if part.shapes:
            key(node, "weights", np.column_stack([weights[name] for name in part.shapes]).ravel())
    document.add("animations", name="speech", samplers=samplers, channels=channels)
