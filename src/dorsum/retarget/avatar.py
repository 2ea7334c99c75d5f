"""A user's own glTF or VRM character: what it has, and the tracks that make it speak."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from os import PathLike
from pathlib import Path
from textwrap import shorten
from typing import Any

import numpy as np

from dorsum.core.arrays import Floats
from dorsum.core.errors import DorsumError
from dorsum.core.motion import Motion
from dorsum.files.gltf import Document, Track
from dorsum.files.inputs import read_bytes, reading, version_of
from dorsum.retarget import matching
from dorsum.retarget.mapping import MOVES, SETS, Rigging

_OF_THE_MOUTH = re.compile(r"mouth|jaw|tongue|viseme|lip|mth|(^|\.)v_", re.IGNORECASE)
_VRM_0_NAMES = {"a": "aa", "i": "ih", "u": "ou", "e": "ee", "o": "oh"}


class Avatar:
    """A character, and a mapping in its own names.

    Attributes:
        report: Lines that say what was mapped and what was not.
    """

    def __init__(self, data: bytes, path: Path, mapping: str | PathLike[str] | None = None) -> None:
        """Take a file's content, and its `path` for messages."""
        given = None if mapping is None else Rigging.load(mapping)
        with reading(path, "character"):
            self.document = Document.read(data)
            self._nodes: list[dict[str, Any]] = self.document.json["nodes"]
            self._extensions = self.document.json.get("extensions", {})
            self.is_vrm = not self._extensions.keys().isdisjoint({"VRM", "VRMC_vrm"})
            self._parents = {
                c: n for n, own in enumerate(self._nodes) for c in own.get("children", [])
            }
            self._shapes = {n: names for n in range(len(self._nodes)) if (names := self._names(n))}
            self._bones = {
                str(own.get("name", f"node {n}")): n
                for n, own in reversed([*enumerate(self._nodes)])
                if "matrix" not in own
            }
            self._map(given, own_names=str(mapping).lower() not in SETS, path=path)
            self._idle = {node: self._existing(node) for node in self._shapes}
            # Anything that a damaged file can break is tried while its name is at hand.
            list(
                self._tracks(dict.fromkeys(self._controls(), np.zeros(1, np.float32)), np.zeros(1))
            )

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

    def tracks(self, motion: Motion) -> Iterator[Track]:
        return self._tracks(self.rigging.curves(motion), motion.times)

    def _controls(self) -> list[str]:
        return [*self.rigging.shapes, *self.rigging.bones]

    def _tracks(self, curves: Mapping[str, Floats], times: Floats) -> Iterator[Track]:
        for node, names in self._shapes.items():
            if not self.rigging.shapes.keys().isdisjoint(names):
                # One track holds all of a mesh's weights, so it must carry the others too.
                seconds, others = self._idle[node]
                weights = np.empty((len(names), len(times)), np.float32)
                for row, (name, other) in enumerate(zip(names, others.T, strict=True)):
                    if name in self.rigging.shapes:
                        weights[row] = curves[name]
                    else:
                        weights[row] = (
                            np.interp(times % max(seconds[-1], 1e-3), seconds, other)
                            if np.ptp(other)
                            else other[0]
                        )
                yield Track(node, "weights", weights.T)
        for bone in dict.fromkeys(key.rpartition(".")[0] for key in self.rigging.bones):
            node = self._bones[bone]
            moves = np.column_stack([curves.get(f"{bone}.{move}", 0 * times) for move in MOVES])
            rest = np.array(self._nodes[node].get("rotation", [0, 0, 0, 1]), float)
            if any(f"{bone}.{move}" in curves for move in MOVES[:3]):
                yield Track(node, "rotation", _turned(rest, np.radians(moves[:, :3])))
            if any(f"{bone}.{move}" in curves for move in MOVES[3:]):
                place = self._nodes[node].get("translation", [0, 0, 0])
                yield Track(node, "translation", place + moves[:, 3:] @ _matrix(rest).T)

    def _names(self, node: int) -> list[str]:
        """Return the names of a node's shapes. Some exporters put them on the primitive."""
        if (index := self._nodes[node].get("mesh")) is None:
            return []
        mesh = self.document.json["meshes"][index]
        first = mesh["primitives"][0]
        extras = (own.get("extras") for own in (mesh, first))
        names: list[str] = next(
            (
                own["targetNames"]
                for own in extras
                if isinstance(own, dict) and "targetNames" in own
            ),
            [],
        )
        targets = range(len(first.get("targets", [])))
        return [str(names[n]) if n < len(names) else f"mesh {index} shape {n}" for n in targets]

    def _map(self, given: Rigging | None, *, own_names: bool, path: Path) -> None:
        names = [*dict.fromkeys(name for own in self._shapes.values() for name in own)]
        if given:
            kind, rigging = "mapped", replace(given, shapes=matching.by_names(given, names))
        else:
            kind, rigging = matching.usual_shapes(names)
            given = Rigging.load(kind) if kind in SETS else rigging
        if kind in ("vrm", "plain") and (bound := self._vrm_shapes()):
            kind, given, rigging = "vrm", Rigging(), Rigging(shapes=bound)
        elif not rigging.shapes and not own_names and "aa" in given.shapes:
            given, rigging = Rigging(), Rigging(shapes=self._vrm_shapes())
        if kind != "mapped" or not own_names:
            # Shapes open the jaw by themselves, except on Character Creator's rigs.
            rigid = not any("tongue" not in name.lower() for name in rigging.shapes)
            rigging = replace(
                rigging, bones=self._usual_bones(jaw=rigid or "CC_Base_JawRoot" in self._bones)
            )
        spellings = {name.casefold(): name for name in self._bones} | {
            name: name for name in self._bones
        }
        bones = {}
        for key, formula in rigging.bones.items():
            name, _, move = key.rpartition(".")
            if not (bone := spellings.get(name) or spellings.get(name.casefold())):
                raise DorsumError(f"{path}: has no bone called {name!r} that can be animated")
            bones[f"{bone}.{move}"] = formula
        self.rigging = replace(rigging, bones=bones)
        if not self._controls():
            has = f"Its shapes are: {_some(names)}" if names else "It has no shapes"
            raise DorsumError(
                f"{path}: no shape or bone of the mouth was found. Name them with `mapping`. {has}"
            )
        self.report = self._report(kind, given, names)

    def _report(self, kind: str, wanted: Rigging, names: list[str]) -> list[str]:
        moving = [name for name, formula in self.rigging.shapes.items() if formula != "0"]
        bones = [*dict.fromkeys(key.rpartition(".")[0] for key in self.rigging.bones)]
        used = set(self.rigging.shapes.values())
        lacking = [name for name, own in wanted.shapes.items() if own not in (*used, "", "0")]
        unused = [name for name in names if name not in moving]
        lists = {
            f"Mapped {len(moving)} shapes{f' ({kind})' * (kind in SETS)}": moving,
            "Mapped bones": bones,
            "Not found in the character": lacking,
            f"Not mapped, {len(unused)} shapes": unused,
        }
        lines = [f"{heading}: {_some(own)}" for heading, own in lists.items() if own]
        tongues = [
            name for name in moving + bones if "tongue" in name.lower() and name != "tongueOut"
        ]
        return lines + ["It has no tongue shapes or bones that can rise and fall"] * (not tongues)

    def _vrm_shapes(self) -> dict[str, str]:
        """Return formulas for the shapes that a VRM's five vowels are bound to."""
        binds: list[tuple[str, int, int, float]] = []
        for name, own in (
            self._extensions.get("VRMC_vrm", {}).get("expressions", {}).get("preset", {}).items()
        ):
            binds += [
                (name, b["node"], b["index"], b["weight"]) for b in own.get("morphTargetBinds", [])
            ]
        for group in (
            self._extensions.get("VRM", {}).get("blendShapeMaster", {}).get("blendShapeGroups", [])
        ):
            name = _VRM_0_NAMES.get(str(group.get("presetName")).lower(), "")
            for bind in group.get("binds", []):
                nodes = [n for n in self._shapes if self._nodes[n]["mesh"] == bind["mesh"]]
                binds += [(name, node, bind["index"], bind["weight"] / 100) for node in nodes]
        vowels = Rigging.load("vrm").shapes
        terms: dict[str, dict[str, str]] = {}
        for name, node, index, weight in binds:
            if name in vowels:
                terms.setdefault(self._shapes[node][index], {})[name] = (
                    f"{weight:g} * ({vowels[name]})"
                )
        return {shape: " + ".join(own.values()) for shape, own in terms.items()}

    def _usual_bones(self, *, jaw: bool) -> Mapping[str, str]:
        joints = {joint for skin in self.document.json.get("skins", []) for joint in skin["joints"]}
        free = [
            (name, n)
            for name, n in self._bones.items()
            if n in joints or "skin" not in self._nodes[n]
        ]
        free.sort(key=lambda bone: (bone[1] not in joints, len(self._ancestry(bone[1]))))
        human = self._extensions.get("VRMC_vrm", {}).get("humanoid", {}).get("humanBones", {})
        named = [human.get("jaw", {}).get("node")]
        named += [
            b["node"]
            for b in self._extensions.get("VRM", {}).get("humanoid", {}).get("humanBones", [])
            if b["bone"] == "jaw"
        ]
        jaws = [bone for bone in free if bone[1] in named or matching.is_jaw(bone[0])]
        tongue = [
            bone
            for bone in free
            if matching.is_tongue(bone[0]) and (bone[1] in joints or not joints)
        ]
        return matching.usual_bones(
            self._bone(*jaws[0]) if jaw and jaws else None, [self._bone(*own) for own in tongue]
        )

    def _bone(self, name: str, node: int) -> matching.Bone:
        world = np.eye(3)
        for own in (self._nodes[n] for n in self._ancestry(node)):
            turn = _matrix(np.array(own.get("rotation", [0, 0, 0, 1]), float))
            # A bone's own scale does not act on its own translation.
            scaled = turn if own is self._nodes[node] else turn * own.get("scale", 1)
            world = (
                np.reshape(own["matrix"], (4, 4)).T[:3, :3] if "matrix" in own else scaled
            ) @ world
        facing = -1 if "VRM" in self._extensions else 1  # VRM 0 faces the other way
        left, _, forward = facing * np.linalg.inv(world).T
        return matching.Bone(
            name, left / np.linalg.norm(left) * np.sign(np.linalg.det(world)), forward / 1000
        )

    def _ancestry(self, node: int) -> list[int]:
        line = [node]
        while line[-1] in self._parents:
            line.append(self._parents[line[-1]])
            if len(line) > len(self._nodes):
                raise ValueError("its nodes are their own parents")
        return line

    def _existing(self, node: int) -> tuple[Floats, Floats]:
        """Return the times and the weights of a node's own blinks and glances, or its defaults."""
        names, own = self._shapes[node], self._nodes[node]
        mesh = self.document.json["meshes"][own["mesh"]]
        defaults = np.array(
            [own.get("weights") or mesh.get("weights") or [0] * len(names)], np.float32
        )
        animations = sorted(
            self.document.json.get("animations", []),
            key=lambda animation: not re.search("(?i)blink|idle", animation.get("name", "")),
        )
        for animation in animations:
            for channel in animation["channels"]:
                sampler = animation["samplers"][channel["sampler"]]
                if (channel["target"].get("node"), channel["target"]["path"]) != (node, "weights"):
                    continue
                if (values := self.document.scalars(sampler["output"])) is None:
                    continue
                clock = self.document.json["accessors"][sampler["input"]]
                keys = values.reshape(clock["count"], -1, len(names))
                keys = keys[:, keys.shape[1] // 2]  # a cubic spline has a tangent on each side
                if (times := self.document.scalars(sampler["input"])) is None:
                    times = np.linspace(
                        clock["min"][0], clock["max"][0], len(keys)
                    )  # compressors bake evenly
                if sampler.get("interpolation") == "STEP":
                    times, keys = times.repeat(2)[1:], keys.repeat(2, axis=0)[:-1]
                return times, np.where(
                    [bool(_OF_THE_MOUTH.search(name)) for name in names], defaults, keys
                )
        return np.zeros(1), defaults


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
