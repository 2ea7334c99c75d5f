"""VRM Animation: each expression's weight is the x of a node."""

from typing import BinaryIO

import numpy as np

from dorsum.core.motion import Motion
from dorsum.files.gltf import Document, Track
from dorsum.formats.settings import Settings
from dorsum.retarget.keyframes import key_chooser
from dorsum.retarget.mapping import Rigging

_EXTENSION = "VRMC_vrm_animation"


def write(motion: Motion, file: BinaryIO, settings: Settings) -> None:
    vowels, rigging = Rigging.load("vrm"), Rigging.load(settings.mapping or "vrm")
    curves = rigging.curves(motion)
    names = [name for name, formula in rigging.shapes.items() if formula]
    expressions: dict[str, dict[str, object]] = {}
    for node, name in enumerate(names):
        expressions.setdefault("preset" if name in vowels.shapes else "custom", {})[name] = {
            "node": node
        }
    document = Document(
        scene=0,
        scenes=[{"nodes": [*range(len(names))]}],
        nodes=[{"name": name} for name in names],
        extensionsUsed=[_EXTENSION],
        extensions={_EXTENSION: {"specVersion": "1.0", "expressions": expressions}},
    )
    tracks = (
        Track(n, "translation", np.outer(curves[name], [1, 0, 0])) for n, name in enumerate(names)
    )
    document.add_animation("speech", motion.times, tracks, key_chooser(settings.reduce))
    file.writelines(document.chunks())
