"""VRM Animation, the only kind that VRM players play: each expression's weight is a node's x."""

from typing import BinaryIO

import numpy as np

from dorsum.core.errors import DorsumError
from dorsum.core.motion import Motion
from dorsum.files.gltf import Document, Track
from dorsum.formats.settings import Settings
from dorsum.retarget import vrm
from dorsum.retarget.avatar import Avatar
from dorsum.retarget.keyframes import key_chooser
from dorsum.retarget.mapping import Rigging

_EXTENSION = "VRMC_vrm_animation"
# UniVRM loads no animation that lacks a humanoid, so a still one stands in a T-pose. Each bone has
# its parent, and its offset from that in metres, to the left, up and forward.
_TRUNK = {
    "hips": ("root", (0, 0.9, 0)),
    "spine": ("hips", (0, 0.1, 0)),
    "chest": ("spine", (0, 0.15, 0)),
    "neck": ("chest", (0, 0.22, 0)),
    "head": ("neck", (0, 0.1, 0)),
}
_LEFT_LIMBS = {
    "Shoulder": ("chest", (0.03, 0.18, 0)),
    "UpperArm": ("Shoulder", (0.12, 0, 0)),
    "LowerArm": ("UpperArm", (0.26, 0, 0)),
    "Hand": ("LowerArm", (0.24, 0, 0)),
    "UpperLeg": ("hips", (0.09, -0.04, 0)),
    "LowerLeg": ("UpperLeg", (0, -0.39, 0)),
    "Foot": ("LowerLeg", (0, -0.39, 0)),
    "Toes": ("Foot", (0, -0.06, 0.12)),
}
_JAW_OFFSET = 0, 0.01, 0.02


def write(motion: Motion, file: BinaryIO, settings: Settings) -> None:
    avatar = Avatar.load(settings.avatar, settings.mapping) if settings.avatar else None
    rigging = avatar.expression_rigging if avatar else Rigging.load(settings.mapping or "vrm")
    stepped = avatar.stepped_expressions if avatar else set()
    curves = rigging.curves(motion)

    document = Document(scene=0, extensionsUsed=[_EXTENSION])
    bones = _add_humanoid(document, has_jaw=vrm.JAW_TURN in curves)
    tracks = []
    if "jaw" in bones:
        halves = np.radians(curves[vrm.JAW_TURN]) / 2
        turns = np.outer(np.sin(halves), [1, 0, 0, 0]) + np.outer(np.cos(halves), [0, 0, 0, 1])
        tracks.append(Track(bones["jaw"], "rotation", turns))
    # UniVRM deletes the expressions' nodes by index, and keeps only the scene's first root.
    # So they come after every bone, in the order of their tracks.
    roots = [0]
    expressions: dict[str, dict[str, object]] = {}
    for name in (name for name, formula in rigging.shapes.items() if formula):
        node = document.add("nodes", name=name)
        roots.append(node)
        kind = "preset" if name in vrm.PRESETS else "custom"
        expressions.setdefault(kind, {})[name] = {"node": node}
        places = np.outer(curves[name], [1, 0, 0])
        tracks.append(Track(node, "translation", places, is_stepped=name in stepped))
    if not tracks:
        raise DorsumError("a .vrma moves expressions, and the mapping names no shapes")

    document.add("scenes", nodes=roots)
    humanoid = {"humanBones": {name: {"node": node} for name, node in bones.items()}}
    document.json["extensions"] = {
        _EXTENSION: {"specVersion": "1.0", "humanoid": humanoid, "expressions": expressions}
    }
    document.add_animation("speech", motion.times, tracks, key_chooser(settings.reduce))
    file.writelines(document.chunks())


def _add_humanoid(document: Document, *, has_jaw: bool) -> dict[str, int]:
    """Add a root and the bones beneath it, and return each bone's node."""
    nodes = {"root": document.add("nodes", name="root")}

    def add(name: str, parent: str, offset: tuple[float, float, float]) -> None:
        nodes[name] = document.add("nodes", name=name, translation=offset)
        document.json["nodes"][nodes[parent]].setdefault("children", []).append(nodes[name])

    for name, (parent, offset) in _TRUNK.items():
        add(name, parent, offset)
    for side, sign in (("left", 1), ("right", -1)):
        for name, (parent, (left, up, forward)) in _LEFT_LIMBS.items():
            add(
                side + name,
                parent if parent in _TRUNK else side + parent,
                (sign * left, up, forward),
            )
    if has_jaw:
        add("jaw", "head", _JAW_OFFSET)
    del nodes["root"]
    return nodes
