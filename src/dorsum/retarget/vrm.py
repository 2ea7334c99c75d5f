"""What a VRM character says about itself, in version 0 (`VRM`) or version 1 (`VRMC_vrm`)."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from dorsum.retarget import matching
from dorsum.retarget.mapping import Rigging

Json = Mapping[str, Any]

PRESETS = (
    "aa", "ih", "ou", "ee", "oh", "happy", "angry", "sad", "relaxed", "surprised", "neutral",
    "blink", "blinkLeft", "blinkRight",
)  # fmt: skip
"""The expressions that an animation may drive under the specification's own names."""

JAW_TURN = "jaw.rotate_x"
"""The key, among a mapping's bones, that opens the humanoid's jaw."""

_VERSION_0_PRESETS = {
    "a": "aa", "i": "ih", "u": "ou", "e": "ee", "o": "oh", "joy": "happy", "angry": "angry",
    "sorrow": "sad", "fun": "relaxed", "neutral": "neutral", "blink": "blink",
    "blink_l": "blinkLeft", "blink_r": "blinkRight",
}  # fmt: skip
# A mouth that is either open or shut opens when the vowels sum to this, at a lip gap of 2.5 mm.
# That is the widest constriction, so it stays shut for /p b m f v/ and opens for every vowel.
_OPEN_SUM = 0.2


class Bind(NamedTuple):
    """Sets one `shape` of a `node`, by its index, to a `weight` from 0 to 1."""

    node: int
    shape: int
    weight: float


class Expression(NamedTuple):
    """What an expression moves.

    Attributes:
        is_stepped: Whether it must be wholly on or off. That is so if it says `isBinary`, and if it
            slides a texture: part of the way, that shows the halves of two drawings.
    """

    binds: list[Bind]
    changes_materials: bool
    is_stepped: bool


def is_vrm(document: Json) -> bool:
    return not document.get("extensions", {}).keys().isdisjoint({"VRM", "VRMC_vrm"})


def faces_backwards(document: Json) -> bool:
    """Say whether the character faces -Z, as those of version 0 do."""
    return "VRM" in document.get("extensions", {})


def expressions(document: Json) -> dict[str, Expression]:
    """Return each expression that moves anything, under its name in version 1."""
    found = [*_version_0_expressions(document), *_version_1_expressions(document)]
    return {name: each for name, each in found if each.binds or each.changes_materials}


def _version_1_expressions(document: Json) -> Iterator[tuple[str, Expression]]:
    for kind in ("custom", "preset"):
        for name, stored in _within(document, "VRMC_vrm", "expressions", kind).items():
            binds = [
                Bind(bind["node"], bind["index"], bind["weight"])
                for bind in stored.get("morphTargetBinds", [])
            ]
            slides = bool(stored.get("textureTransformBinds"))
            paints = bool(stored.get("materialColorBinds"))
            yield name, Expression(binds, slides or paints, slides or bool(stored.get("isBinary")))


def _version_0_expressions(document: Json) -> Iterator[tuple[str, Expression]]:
    for group in _within(document, "VRM", "blendShapeMaster").get("blendShapeGroups", []):
        name = _VERSION_0_PRESETS.get(str(group.get("presetName")).lower(), str(group.get("name")))
        binds = [
            Bind(node, bind["index"], bind["weight"] / 100)
            for bind in group.get("binds") or []
            for node in _nodes_with_shapes(document, bind["mesh"])
        ]
        # Unity names a texture's scale and offset after it, as in _MainTex_ST.
        properties = [str(value.get("propertyName")) for value in group.get("materialValues") or []]
        slides = any("_ST" in name for name in properties)
        yield name, Expression(binds, bool(properties), slides or bool(group.get("isBinary")))


def vowel_rigging(found: Mapping[str, Expression]) -> Rigging:
    """Return formulas for the vowels among some expressions.

    A player turns a binary expression on above a half, which blended vowels seldom reach. So a
    stepped vowel is 1 while the mouth is open and it is the strongest, and otherwise 0.
    """
    blended = Rigging.load("vrm").shapes
    present = [name for name in blended if name in found]

    def exceeds(one: str, other: str) -> str:
        return f"ramp({one} - {other}, 0, 1e-20)"

    def strongest(name: str) -> str:
        place = present.index(name)  # of two that are equal, the earlier wins
        wins = [exceeds(name, other) for other in present[:place]]
        wins += [f"(1 - {exceeds(other, name)})" for other in present[place + 1 :]]
        return " * ".join([exceeds(" + ".join(blended), str(_OPEN_SUM)), *wins])

    shapes = {name: strongest(name) if found[name].is_stepped else name for name in present}
    return Rigging(drives=blended, shapes=shapes)


def expression_rigging(document: Json, given: Rigging | None) -> Rigging:
    """Return what a VRM player should move: a mapping's shapes, the vowels, or else the jaw."""
    found = expressions(document)
    if given and given != Rigging.load("vrm"):
        shapes = matching.by_names(given, [*found])
        for name, formula in shapes.items():
            if found[name].is_stepped:
                shapes[name] = f"ramp(({formula}) - 0.5, 0, 1e-20)"
        return replace(given, shapes=shapes, bones={}, attributes={})
    vowels = vowel_rigging(found)
    if not vowels.shapes and jaw_nodes(document):
        return Rigging(bones={JAW_TURN: matching.JAW_DEGREES})
    return vowels


def jaw_nodes(document: Json) -> list[int]:
    """Return the node that the humanoid skeleton calls its jaw, if it has one."""
    old_bones = _within(document, "VRM", "humanoid").get("humanBones", [])
    jaws = [bone["node"] for bone in old_bones if bone["bone"] == "jaw"]
    jaw = _within(document, "VRMC_vrm", "humanoid", "humanBones", "jaw")
    return [*jaws, jaw["node"]] if "node" in jaw else jaws


def _nodes_with_shapes(document: Json, mesh: int) -> list[int]:
    """Return the nodes that show a mesh, or none if it has no shapes."""
    nodes = [index for index, node in enumerate(document["nodes"]) if node.get("mesh") == mesh]
    return nodes if nodes and document["meshes"][mesh]["primitives"][0].get("targets") else []


def _within(document: Json, *keys: str) -> Json:
    """Return an object nested in the document's extensions, or an empty one."""
    found: Json = document.get("extensions", {})
    for key in keys:
        found = found.get(key, {})
    return found
