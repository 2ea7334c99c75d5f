"""Our head as a glTF character, in metres and facing +Z: our (x, y, z) is its (Z, Y, X)."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from dorsum.core.arrays import Floats, Points
from dorsum.core.motion import Motion
from dorsum.files.gltf import INDICES, VERTICES, Document, Track
from dorsum.formats.settings import Settings
from dorsum.rig import head
from dorsum.rig.mesh import Part, xyz
from dorsum.rig.pose import JOINTS, PARENTS, Pose, pose, rest_positions
from dorsum.tract.posing import Tract

METRES = 0.001
ROUGHNESS = {"flesh": 0.62, "hair": 0.7, "eye": 0.25, "tooth": 0.3, "gum": 0.45, "tongue": 0.42}


@dataclass(frozen=True)
class Head:
    """Its nodes are `JOINTS`, and then the parts of `head`."""

    tract: Tract

    @property
    def document(self) -> Document:
        return _document()

    def tracks(self, motion: Motion) -> Iterator[Track]:
        posed = pose(motion, self.tract)
        for joint in range(1, len(JOINTS)):
            offsets, turns = local(posed, joint)
            yield Track(joint, "translation", offsets)
            yield Track(joint, "rotation", quaternions(turns))
        for node, part in enumerate(head(), len(JOINTS)):
            if part.shapes:
                yield Track(
                    node, "weights", np.column_stack([posed.weights[n] for n in part.shapes])
                )


def head_pose(motion: Motion, settings: Settings) -> Pose:
    """Return our head's pose, for a format that can hold no other character."""
    return pose(motion, Tract.of(settings.tract))


def local(posed: Pose, joint: int) -> tuple[Floats, Floats]:
    """Return a joint's offsets from its parent in metres, and its turns about +X in radians."""
    positions, angles, sideways, _ = posed
    if (parent := PARENTS[joint]) < 0:
        return translations(positions[:, joint]), angles[:, joint]
    offsets = translations(
        (positions[:, joint] - positions[:, parent]) * np.exp(-1j * angles[:, parent])
    )
    offsets[:, 0] = (sideways[:, joint] - sideways[:, parent]) * METRES
    # Lifting the front is a negative turn.
    return offsets, angles[:, parent] - angles[:, joint]


def quaternions(turns: Floats) -> Floats:
    return np.column_stack([xyz(np.sin(turns / 2), 0, 0), np.cos(turns / 2)])


def rest_offsets() -> Floats:
    """Return where each joint is from its parent at rest, in metres."""
    rest = rest_positions()
    return translations(rest - np.r_[rest, 0][[*PARENTS]])


@cache
def _document() -> Document:
    document = Document(scene=0)
    _add_skeleton(document)
    for tissue, roughness in ROUGHNESS.items():
        finish = {"metallicFactor": 0, "roughnessFactor": roughness}
        document.add("materials", name=tissue, pbrMetallicRoughness=finish)
    nodes = [
        document.add("nodes", name=f"{part.name}_mesh", mesh=_add_mesh(document, part), skin=0)
        for part in head()
    ]
    document.add("scenes", nodes=[0, *nodes])
    return document


def translations(points: Points) -> Floats:
    return xyz(0, points.imag, points.real) * METRES


def _add_skeleton(document: Document) -> None:
    """Add the joints as the first nodes. At rest none is turned."""
    rest = rest_positions()
    for name, parent, offset in zip(JOINTS, PARENTS, rest_offsets(), strict=True):
        joint = document.add("nodes", name=name, translation=offset.tolist())
        if parent >= 0:
            document.json["nodes"][parent].setdefault("children", []).append(joint)
    inverse_binds = np.tile(np.eye(4), (len(JOINTS), 1, 1))
    inverse_binds[:, 3, :3] = -translations(rest)
    document.add(
        "skins",
        name="skeleton",
        skeleton=0,
        joints=list(range(len(JOINTS))),
        inverseBindMatrices=document.add_array(inverse_binds),
    )


def _add_mesh(document: Document, part: Part) -> int:
    def geometry(positions: Floats, normals: Floats) -> dict[str, int]:
        metres = positions[:, ::-1] * METRES
        return {
            "POSITION": document.add_array(metres, target=VERTICES, bounded=True),
            "NORMAL": document.add_array(normals[:, ::-1], target=VERTICES),
        }

    joints, weights = influences(part)
    primitive: dict[str, Any] = {
        "attributes": geometry(part.vertices, part.normals)
        | {
            "COLOR_0": document.add_array(part.colours.clip(0, 1), target=VERTICES),
            "JOINTS_0": document.add_array(joints, target=VERTICES),
            "WEIGHTS_0": document.add_array(weights, target=VERTICES),
        },
        # Swapping two axes mirrors the space, which turns every triangle over.
        "indices": document.add_array(part.faces[:, ::-1].ravel().astype("u2"), target=INDICES),
        "material": list(ROUGHNESS).index(part.tissue),
    }
    names = {}
    if part.shapes:
        primitive["targets"] = [geometry(*shape) for shape in part.shapes.values()]
        names = {"extras": {"targetNames": list(part.shapes)}}
    return document.add("meshes", name=part.name, primitives=[primitive], **names)


def influences(part: Part) -> tuple[np.ndarray, Floats]:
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
