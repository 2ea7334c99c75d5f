"""A user's own glTF or VRM character: what it has, and the tracks that make it speak."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from os import PathLike
from pathlib import Path
from textwrap import shorten
from typing import Any, NamedTuple

import numpy as np

from dorsum.core.arrays import Floats
from dorsum.core.errors import DorsumError
from dorsum.core.motion import Motion
from dorsum.files.gltf import Document, Track
from dorsum.files.inputs import read_bytes, reading, version_of
from dorsum.retarget import matching, vrm
from dorsum.retarget.mapping import SETS, Rigging, bone_moves

_OF_THE_MOUTH = re.compile(r"mouth|jaw|tongue|viseme|lip|mth|(^|\.)v_", re.IGNORECASE)
_IDLE_CLIP = re.compile("blink|idle", re.IGNORECASE)
_UNTURNED = [0, 0, 0, 1]


class _Idle(NamedTuple):
    """A mesh's blinks and glances, as keys by shapes, which loop beneath the speech."""

    times: Floats
    weights: Floats

    def curve(self, shape: int, times: Floats) -> Floats:
        keys = self.weights[:, shape]
        if not np.ptp(keys):
            return np.full(len(times), keys[0])
        return np.asarray(np.interp(times % max(self.times[-1], 1e-3), self.times, keys))


class Avatar:
    """A character, and a mapping in its own names.

    Attributes:
        rigging: The formulas for its shapes and bones.
        expression_rigging: Those for a VRM's expressions, which are all that a VRM player moves.
        stepped_expressions: The names of those that are either on or off.
        missing_textures: The pictures that it refers to but does not hold.
        report: Lines that say what was mapped and what was not.
    """

    def __init__(self, data: bytes, path: Path, mapping: str | PathLike[str] | None = None) -> None:
        """Take a file's content, and its `path` for messages."""
        given = None if mapping is None else Rigging.load(mapping)
        self._path = path
        with reading(path, "character"):
            self.document = Document.read(data)
            self._nodes: list[dict[str, Any]] = self.document.json["nodes"]
            self.is_vrm = vrm.is_vrm(self.document.json)
            self._expressions = vrm.expressions(self.document.json)
            self.expression_rigging = vrm.expression_rigging(self.document.json, given)
            self.stepped_expressions = {
                name for name, expression in self._expressions.items() if expression.is_stepped
            }
            self._stepped_shapes: set[str] = set()
            links = [
                str(image.get("uri", "data:")) for image in self.document.json.get("images", [])
            ]
            self.missing_textures = [link for link in links if not link.startswith("data:")]
            self._parents = {
                child: index
                for index, node in enumerate(self._nodes)
                for child in node.get("children", [])
            }
            self._shapes = {n: names for n in range(len(self._nodes)) if (names := self._names(n))}
            # Of two nodes with one name, the first wins. One with a matrix cannot be animated.
            self._bones = {
                str(node.get("name", f"node {index}")): index
                for index, node in reversed([*enumerate(self._nodes)])
                if "matrix" not in node
            }
            self._map(given, is_custom=str(mapping).lower() not in SETS, path=path)
            self._idle = {node: self._idle_of(node) for node in self._shapes}
            # Anything that a damaged file can break is tried while its name is at hand.
            if not all(isinstance(scene, dict) for scene in self.document.json.get("scenes", [])):
                raise ValueError("its scenes are damaged")
            at_rest = dict.fromkeys(self.controls(), np.zeros(1, np.float32))
            list(self._tracks(at_rest, np.zeros(1)))

    @staticmethod
    def load(
        path: "str | PathLike[str] | Avatar", mapping: str | PathLike[str] | None = None
    ) -> "Avatar":
        """Return a character. It is read again only if it or its mapping has changed."""
        if isinstance(path, Avatar):
            return path
        return _load(
            Path(path),
            str(mapping) if mapping else None,
            version_of(path) + version_of(mapping or path),
        )

    def require_controls(self) -> None:
        """Refuse a character whose mouth has no shape or bone for a clip to move."""
        if not self.controls():
            raise DorsumError(
                f"{self._path}: its mouth moves only through its VRM expressions, which a VRM "
                "player shows. Write a .vrma"
            )

    def require_expressions(self) -> None:
        """Refuse a character whose mouth no VRM player can move."""
        if not (self.expression_rigging.shapes or self.expression_rigging.bones):
            raise DorsumError(
                f"{self._path}: no VRM expression of the mouth was found. Name them with "
                f"`mapping`, or write a .glb. It has: {_some([*self._expressions]) or 'none'}"
            )

    def metres_from_parent(self, bone: str, shifts: Floats) -> Floats:
        """Return where some shifts put a bone, along its parent's axes and at life size."""
        node = self._bones[bone]
        sizes = np.linalg.norm(self._axes(self._ancestry(node)[1:]), axis=0)
        return np.asarray(self._shifted(node, shifts) * sizes)

    def tracks(self, motion: Motion) -> Iterator[Track]:
        self.require_controls()
        return self._tracks(self.rigging.curves(motion), motion.times)

    def controls(self) -> list[str]:
        """Return the shapes, and the bones' moves, that a clip drives."""
        return [*self.rigging.shapes, *self.rigging.bones]

    def _tracks(self, curves: Mapping[str, Floats], times: Floats) -> Iterator[Track]:
        for node, names in self._shapes.items():
            if driven := self.rigging.shapes.keys() & set(names):
                # One track holds all of a mesh's weights, so it must carry the others too.
                idle = self._idle[node]
                weights = np.empty((len(names), len(times)), np.float32)
                for row, name in enumerate(names):
                    mapped = name in self.rigging.shapes
                    weights[row] = curves[name] if mapped else idle.curve(row, times)
                yield Track(node, "weights", weights.T, is_stepped=driven <= self._stepped_shapes)
        for bone, turns, shifts in bone_moves(self.rigging, curves):
            node = self._bones[bone]
            if turns is not None:
                yield Track(node, "rotation", _turned(self._rest_turn(node), np.radians(turns)))
            if shifts is not None:
                yield Track(node, "translation", self._shifted(node, shifts))

    def _rest_turn(self, node: int) -> Floats:
        return np.array(self._nodes[node].get("rotation", _UNTURNED), float)

    def _shifted(self, node: int, shifts: Floats) -> Floats:
        """Return a node's translations after some shifts along its own axes."""
        place = self._nodes[node].get("translation", [0, 0, 0])
        return np.asarray(place + shifts @ _matrix(self._rest_turn(node)).T)

    def _names(self, node: int) -> list[str]:
        """Return the names of a node's shapes. Some exporters put them on the primitive."""
        if (index := self._nodes[node].get("mesh")) is None:
            return []
        mesh = self.document.json["meshes"][index]
        first = mesh["primitives"][0]
        names: list[str] = []
        for extras in (first.get("extras"), mesh.get("extras")):
            if isinstance(extras, dict) and "targetNames" in extras:
                names = extras["targetNames"]
        targets = range(len(first.get("targets", [])))
        return [str(names[n]) if n < len(names) else f"mesh {index} shape {n}" for n in targets]

    def _map(self, given: Rigging | None, *, is_custom: bool, path: Path) -> None:
        """Set `rigging` and `report`, from a `given` mapping or else from the usual names."""
        names = [*dict.fromkeys(name for shapes in self._shapes.values() for name in shapes)]
        if given:
            kind, rigging = "mapped", replace(given, shapes=matching.by_names(given, names))
        else:
            kind, rigging = matching.usual_shapes(names)
            given = Rigging.load(kind) if kind in SETS else rigging
        if kind in ("vrm", "plain") and (bound := self._vrm_shapes()).shapes:
            kind, given, rigging = "vrm", Rigging(), bound
        elif not rigging.shapes and not is_custom and "aa" in given.shapes:
            given, rigging = Rigging(), self._vrm_shapes()
        if kind != "mapped" or not is_custom:
            rigging = self._with_usual_bones(rigging, names)
        self.rigging = replace(rigging, bones=self._respelled(rigging.bones, path))
        if not (self.controls() or self.expression_rigging.shapes):
            has = f"Its shapes are: {_some(names)}" if names else "It has no shapes"
            raise DorsumError(
                f"{path}: no shape or bone of the mouth was found. Name them with `mapping`. {has}"
            )
        self.report = self._report(kind, given, names)

    def _respelled(self, formulas: Mapping[str, str], path: Path) -> dict[str, str]:
        """Return a mapping's formulas for bones, with each name in the character's letter case."""
        folded = {name.casefold(): name for name in self._bones}
        respelled = {}
        for key, formula in formulas.items():
            name, _, move = key.rpartition(".")
            bone = name if name in self._bones else folded.get(name.casefold())
            if not bone:
                raise DorsumError(f"{path}: has no bone called {name!r} that can be animated")
            respelled[f"{bone}.{move}"] = formula
        return respelled

    def _report(self, kind: str, wanted: Rigging, names: list[str]) -> list[str]:
        moving = [name for name, formula in self.rigging.shapes.items() if formula != "0"]
        bones = [*dict.fromkeys(key.rpartition(".")[0] for key in self.rigging.bones)]
        used = {*self.rigging.shapes.values(), "", "0"}
        lacking = [name for name, formula in wanted.shapes.items() if formula not in used]
        unused = [name for name in names if name not in moving]
        which_set = f" ({kind})" if kind in SETS else ""
        lists = {
            f"Mapped {len(moving)} shapes{which_set}": moving,
            "Mapped bones": bones,
            "Mapped VRM expressions": [*self.expression_rigging.shapes],
            "Not found in the character": lacking,
            f"Not mapped, {len(unused)} shapes": unused,
        }
        lines = [f"{heading}: {_some(listed)}" for heading, listed in lists.items() if listed]
        if not any(map(matching.lifts_tongue, moving + bones)):
            lines.append("It has no tongue shapes or bones that can rise and fall")
        return lines

    def _vrm_shapes(self) -> Rigging:
        """Return formulas for the shapes that a VRM's five vowels are bound to."""
        vowels = vrm.vowel_rigging(self._expressions)
        terms: dict[str, dict[str, str]] = {}
        for vowel, formula in vowels.shapes.items():
            for bind in self._expressions[vowel].binds:
                shape = self._shapes[bind.node][bind.shape]
                terms.setdefault(shape, {})[vowel] = f"{bind.weight:g} * ({formula})"
        self._stepped_shapes = {
            shape for shape in terms if terms[shape].keys() <= self.stepped_expressions
        }
        shapes = {shape: " + ".join(by_vowel.values()) for shape, by_vowel in terms.items()}
        return replace(vowels, shapes=shapes)

    def _with_usual_bones(self, rigging: Rigging, names: list[str]) -> Rigging:
        """Add the tongue's bones to some shapes, and the jaw unless they open it themselves."""
        joints = {joint for skin in self.document.json.get("skins", []) for joint in skin["joints"]}
        # A skinned mesh does not follow its node. Joints come first, from the root outwards.
        movable = {
            node: name
            for name, node in self._bones.items()
            if node in joints or "skin" not in self._nodes[node]
        }
        order = sorted(movable, key=lambda node: (node not in joints, len(self._ancestry(node))))
        declared = vrm.jaw_nodes(self.document.json)
        jaws = [node for node in order if node in declared or matching.is_jaw(movable[node])]
        tongue = [
            self._bone(movable[node], node)
            for node in order
            if matching.is_tongue(movable[node]) and (node in joints or not joints)
        ]
        if not (matching.needs_jaw(rigging) or "CC_Base_JawRoot" in self._bones):
            return replace(rigging, bones=matching.usual_bones(None, tongue))
        if not jaws:
            rigging = replace(rigging, shapes={**matching.jaw_shapes(names), **rigging.shapes})
        jaw = self._bone(movable[jaws[0]], jaws[0]) if jaws else None
        return replace(rigging, bones=matching.usual_bones(jaw, tongue))

    def _axes(self, line: list[int]) -> Floats:
        """Return how a line of nodes, from a child up to the root, turns and scales a vector."""
        world = np.eye(3)
        for index in line:
            node = self._nodes[index]
            local = _matrix(self._rest_turn(index)) * node.get("scale", 1)
            if "matrix" in node:
                local = np.reshape(node["matrix"], (4, 4)).T[:3, :3]
            world = local @ world
        return world

    def _bone(self, name: str, node: int) -> matching.Bone:
        # A bone's own scale does not act on its own translation.
        world = self._axes(self._ancestry(node)[1:]) @ _matrix(self._rest_turn(node))
        facing = -1 if vrm.faces_backwards(self.document.json) else 1
        left, _, forward = facing * np.linalg.inv(world).T
        handedness = np.sign(np.linalg.det(world))
        return matching.Bone(name, left / np.linalg.norm(left) * handedness, forward / 1000)

    def _ancestry(self, node: int) -> list[int]:
        line = [node]
        while line[-1] in self._parents:
            line.append(self._parents[line[-1]])
            if len(line) > len(self._nodes):
                raise ValueError("its nodes are their own parents")
        return line

    def _idle_of(self, node: int) -> _Idle:
        """Return what the character's clips do to a node's shapes, but for those of the mouth."""
        names = self._shapes[node]
        mesh = self.document.json["meshes"][self._nodes[node]["mesh"]]
        stated = self._nodes[node].get("weights") or mesh.get("weights")
        defaults = np.array([stated or [0] * len(names)], np.float32)
        if defaults.shape != (1, len(names)):
            raise ValueError("a mesh's weights do not match its shapes")
        for sampler in self._weight_samplers(node):
            if (values := self.document.scalars(sampler["output"])) is None:
                continue
            clock = self.document.json["accessors"][sampler["input"]]
            keys = values.reshape(clock["count"], -1, len(names))
            keys = keys[:, keys.shape[1] // 2]  # a cubic spline has a tangent on each side
            if (times := self.document.scalars(sampler["input"])) is None:
                # The times are compressed, and compressors space their keys evenly.
                times = np.linspace(clock["min"][0], clock["max"][0], len(keys))
            if sampler.get("interpolation") == "STEP":
                times, keys = times.repeat(2)[1:], keys.repeat(2, axis=0)[:-1]
            of_the_mouth = [bool(_OF_THE_MOUTH.search(name)) for name in names]
            return _Idle(times, np.where(of_the_mouth, defaults, keys))
        return _Idle(np.zeros(1), defaults)

    def _weight_samplers(self, node: int) -> Iterator[dict[str, Any]]:
        """Yield the samplers that animate a node's shapes, those of an idle clip first."""
        clips = self.document.json.get("animations", [])
        for clip in sorted(clips, key=lambda clip: not _IDLE_CLIP.search(clip.get("name", ""))):
            for channel in clip["channels"]:
                target = channel["target"]
                if target.get("node") == node and target["path"] == "weights":
                    yield clip["samplers"][channel["sampler"]]


@lru_cache(maxsize=2)
def _load(path: Path, mapping: str | None, versions: object) -> Avatar:
    return Avatar(read_bytes(path), path, mapping)


def _some(names: list[str]) -> str:
    return shorten(", ".join(names), 400, placeholder=" ...")


def _matrix(quaternion: Floats) -> Floats:
    cross = np.cross(np.eye(3), quaternion[:3])
    return np.asarray(np.eye(3) + 2 * quaternion[3] * cross + 2 * cross @ cross)


def _turned(rest: Floats, turns: Floats) -> Floats:
    """Return a quaternion after each of some turns about its own axes, as rotation vectors."""
    angles = np.linalg.norm(turns, axis=1, keepdims=True)
    axes, halves = turns * np.sinc(angles / (2 * np.pi)) / 2, np.cos(angles / 2)
    vectors = rest[3] * axes + halves * rest[:3] + np.cross(rest[:3], axes)
    turned = np.column_stack([vectors, rest[3] * halves[:, 0] - axes @ rest[:3]])
    return np.asarray(turned / np.linalg.norm(rest))
