"""GLB: a character with its animation, an animation alone, or a library of named animations."""

import re
from collections.abc import Iterable
from typing import Any, BinaryIO

import numpy as np

from dorsum.core.motion import Motion
from dorsum.files.gltf import VERTICES, Document
from dorsum.formats.head import Head
from dorsum.formats.settings import Settings
from dorsum.retarget.avatar import Avatar
from dorsum.retarget.keyframes import key_chooser
from dorsum.tract.posing import Tract

CLIP_NAME = "speech"

# Godot loops a clip whose name starts or ends with one of these, even before a number.
_LOOPING_START = re.compile(r"^(?=loop|cycle)", re.IGNORECASE)
_LOOPING_END = re.compile(r"(loop|cycle)[\d\W]*$", re.IGNORECASE)


def write(motion: Motion, file: BinaryIO, settings: Settings) -> None:
    file.writelines(build([(CLIP_NAME, motion)], settings).chunks())


def write_vrm(motion: Motion, file: BinaryIO, settings: Settings) -> None:
    """Write the character, with a clip if one can move it. VRM players take the .vrma beside it."""
    character = character_of(settings)
    if isinstance(character, Avatar) and not character.controls():
        file.writelines(character.document.chunks())
    else:
        write(motion, file, settings)


def write_clip(motion: Motion, file: BinaryIO, settings: Settings) -> None:
    file.writelines(build([(CLIP_NAME, motion)], settings, bare=True).chunks())


def clip_name(wanted: str) -> str:
    """Return a name under which every engine plays a clip once."""
    return _LOOPING_END.sub(r"\g<0>_", _LOOPING_START.sub("_", wanted))


def character_of(settings: Settings) -> Avatar | Head:
    if settings.avatar:
        return Avatar.load(settings.avatar, settings.mapping)
    return Head(Tract.of(settings.tract))


def build(
    clips: Iterable[tuple[str, Motion]], settings: Settings, *, bare: bool = False
) -> Document:
    """Return the character that `settings` name, or if `bare` its nodes, speaking some clips."""
    character = character_of(settings)
    document = _bare(character.document) if bare else character.document.copy()
    for name, motion in clips:
        document.add_animation(
            clip_name(name), motion.times, character.tracks(motion), key_chooser(settings.reduce)
        )
    return document


def _bare(whole: Document) -> Document:
    """Return a character's nodes, with a one-triangle placeholder for each mesh.

    A track of weights must aim at a mesh. And Godot finds a track's node by its path, which depends
    on which nodes have meshes and on which of those are skinned.
    """
    bare = Document(**_only(whole.json, "scene"))
    corners = {"POSITION": bare.add_array(np.eye(3) * 1e-6, target=VERTICES, bounded=True)}
    skinning = {}
    if any("skin" in node for node in whole.json["nodes"]):
        skinning = {
            "JOINTS_0": bare.add_array(np.zeros((3, 4), np.uint8), target=VERTICES),
            "WEIGHTS_0": bare.add_array(np.tile([1.0, 0, 0, 0], (3, 1)), target=VERTICES),
        }
    for scene in whole.json.get("scenes", []):
        bare.add("scenes", **_only(scene, "name", "nodes"))
    for node in whole.json["nodes"]:
        kept = _only(node, "name", "children", "translation", "rotation", "scale", "matrix", "skin")
        if "mesh" in node:
            mesh = whole.json["meshes"][node["mesh"]]
            first = mesh["primitives"][0]
            primitive = _only(first, "extras")  # where some exporters name the shapes
            primitive["attributes"] = corners | skinning if "skin" in node else corners
            if targets := first.get("targets"):
                primitive["targets"] = [corners] * len(targets)
            primitives = [primitive] * len(mesh["primitives"])
            kept["mesh"] = bare.add(
                "meshes", primitives=primitives, **_only(mesh, "name", "extras")
            )
        bare.add("nodes", **kept)
    for skin in whole.json.get("skins", []):
        bare.add("skins", **_only(skin, "name", "joints", "skeleton"))
    return bare


def _only(item: dict[str, Any], *keys: str) -> dict[str, Any]:
    return {key: item[key] for key in keys if key in item}
