"""GLB: a character with its animation, an animation alone, or a library of named animations."""

from collections.abc import Iterable
from typing import BinaryIO

import numpy as np

from dorsum.core.errors import DorsumError
from dorsum.core.motion import Motion
from dorsum.files.gltf import VERTICES, Document
from dorsum.formats.head import Head
from dorsum.formats.settings import Settings
from dorsum.retarget.avatar import Avatar
from dorsum.retarget.keyframes import key_chooser
from dorsum.tract.posing import Tract

CLIP_NAME = "speech"


def write(motion: Motion, file: BinaryIO, settings: Settings) -> None:
    file.writelines(build([(CLIP_NAME, motion)], settings).chunks())


def write_vrm(motion: Motion, file: BinaryIO, settings: Settings) -> None:
    if not (settings.avatar and Avatar.load(settings.avatar, settings.mapping).is_vrm):
        raise DorsumError("a .vrm file needs a VRM character. Name one with `avatar`")
    write(motion, file, settings)


def write_clip(motion: Motion, file: BinaryIO, settings: Settings) -> None:
    file.writelines(build([(CLIP_NAME, motion)], settings, bare=True).chunks())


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
            name, motion.times, character.tracks(motion), key_chooser(settings.reduce)
        )
    return document


def _bare(whole: Document) -> Document:
    """Return a character's nodes without its meshes.

    A track of weights must aim at a mesh, so one with shapes leaves a one-triangle placeholder.
    """
    bare = Document(scene=whole.json.get("scene", 0))
    corners = np.eye(3) * 1e-6
    placeholder = {"POSITION": bare.add_array(corners, target=VERTICES, bounded=True)}
    for scene in whole.json["scenes"]:
        bare.add("scenes", nodes=scene["nodes"])
    for node in whole.json["nodes"]:
        keys = "name", "children", "translation", "rotation", "scale", "matrix"
        kept = {key: node[key] for key in keys if key in node}
        mesh = whole.json["meshes"][node["mesh"]] if "mesh" in node else None
        if mesh and (targets := len(mesh["primitives"][0].get("targets", []))):
            named = {key: mesh[key] for key in ("name", "extras") if key in mesh}
            primitive = {"attributes": placeholder, "targets": [placeholder] * targets}
            kept["mesh"] = bare.add(
                "meshes", primitives=[primitive] * len(mesh["primitives"]), **named
            )
        bare.add("nodes", **kept)
    for skin in whole.json.get("skins", []):  # tells an importer which nodes are bones
        bare.add("skins", joints=skin["joints"])
    return bare
