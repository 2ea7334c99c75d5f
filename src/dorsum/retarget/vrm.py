"""What a VRM character says about itself, in version 0 (`VRM`) or version 1 (`VRMC_vrm`)."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

Json = Mapping[str, Any]

_VERSION_0_VOWELS = {"a": "aa", "i": "ih", "u": "ou", "e": "ee", "o": "oh"}


class Bind(NamedTuple):
    """An `expression` sets one `shape` of a `node`, by its index, to a `weight` from 0 to 1."""

    expression: str
    node: int
    shape: int
    weight: float


def is_vrm(document: Json) -> bool:
    return not document.get("extensions", {}).keys().isdisjoint({"VRM", "VRMC_vrm"})


def faces_backwards(document: Json) -> bool:
    """Say whether the character faces -Z, as those of version 0 do."""
    return "VRM" in document.get("extensions", {})


def binds(document: Json) -> Iterator[Bind]:
    """Yield the shapes behind each preset expression, under the names of version 1."""
    for name, preset in _within(document, "VRMC_vrm", "expressions", "preset").items():
        for bind in preset.get("morphTargetBinds", []):
            yield Bind(name, bind["node"], bind["index"], bind["weight"])
    for group in _within(document, "VRM", "blendShapeMaster").get("blendShapeGroups", []):
        name = _VERSION_0_VOWELS.get(str(group.get("presetName")).lower(), "")
        for bind in group.get("binds", []):
            for node in _nodes_with_shapes(document, bind["mesh"]):
                yield Bind(name, node, bind["index"], bind["weight"] / 100)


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
