"""The binary glTF container: a JSON document and the arrays that it points into.

It is written by hand because a glTF library takes longer to import than a short clip takes to
animate, and because an avatar's compressed data must be kept byte for byte.
"""

import json
import struct
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np

from dorsum import __version__
from dorsum.core.arrays import Floats, Ints
from dorsum.core.errors import DorsumError

VERTICES, INDICES = 34962, 34963

_COMPONENT_TYPES = {"int8": 5120, "uint8": 5121, "int16": 5122, "uint16": 5123, "float32": 5126}
_HEADER, _CHUNK = struct.Struct("<4sIII4s"), struct.Struct("<I4s")
# VRM players blend between keys whatever a sampler says, so a jump is two keys this close together.
_JUMP_SECONDS = 1e-4
# It comes this share of a frame early, an odd one on which no usual frame rate lands.
_JUMP_LEAD = 0.37


class Track(NamedTuple):
    """A node's `translation`, `rotation` or `weights`, as frames by values.

    One that `is_stepped` jumps from each value to the next, and shows nothing between them.
    """

    node: int
    path: str
    values: Floats
    is_stepped: bool = False


class Document:
    """A glTF file being put together."""

    def __init__(self, **json: Any) -> None:
        self.json: dict[str, Any] = {
            "asset": {"version": "2.0", "generator": f"Dorsum {__version__}"}
        } | json
        self._arrays: list[np.ndarray] = []
        self._size = 0

    @classmethod
    def read(cls, data: bytes) -> "Document":
        """Read a GLB file. Its data is kept byte for byte, however it is compressed."""
        magic, version, size, length, _ = _HEADER.unpack_from(data.ljust(_HEADER.size))
        if (magic, version) != (b"glTF", 2):
            raise ValueError("export it as binary glTF 2 (.glb) or as VRM")
        if size > len(data):
            raise ValueError(f"it is cut short, at {len(data)} bytes of {size}")
        document = cls(**json.loads(data[_HEADER.size : (end := _HEADER.size + length)]))
        if any("uri" in buffer for buffer in document.json.get("buffers", [])):
            raise ValueError("its meshes are in another file. Export it as one .glb")
        if end < size:
            stored = np.frombuffer(
                data, np.uint8, _CHUNK.unpack_from(data, end)[0], end + _CHUNK.size
            )
            document._append(stored)
        return document

    def copy(self) -> "Document":
        """Return a document that can be added to without changing this one."""
        other = Document(**{k: [*v] if isinstance(v, list) else v for k, v in self.json.items()})
        other._arrays, other._size = [*self._arrays], self._size
        return other

    def scalars(self, index: int) -> Floats | None:
        """Return an accessor of a file that was read, or None if it is compressed or sparse."""
        accessor = self.json["accessors"][index]
        view = self.json["bufferViews"][accessor.get("bufferView", 0)]
        if "extensions" in view or "sparse" in accessor or "bufferView" not in accessor:
            return None
        kind = {code: name for name, code in _COMPONENT_TYPES.items()}[accessor["componentType"]]
        start = view.get("byteOffset", 0) + accessor.get("byteOffset", 0)
        values = np.frombuffer(self._arrays[0], kind, accessor["count"], start).astype(np.float32)
        return values / np.float32(np.iinfo(kind).max) if accessor.get("normalized") else values

    def _append(self, array: np.ndarray) -> None:
        self._arrays += [array, np.zeros(-array.nbytes % 4, np.uint8)]
        self._size += array.nbytes + self._arrays[-1].nbytes

    def add(self, collection: str, **item: Any) -> int:
        """Add an item to a top-level list such as `"nodes"`, and return its index."""
        items = self.json.setdefault(collection, [])
        items.append(item)
        return len(items) - 1

    def add_array(
        self, array: np.ndarray, *, target: int | None = None, bounded: bool = False, **flags: bool
    ) -> int:
        """Add scalars, vectors or matrices, and return their accessor's index."""
        array = np.ascontiguousarray(array, np.float32 if array.dtype.kind == "f" else None)
        view = {"buffer": 0, "byteOffset": self._size, "byteLength": array.nbytes}
        self._append(array)
        rows = array.reshape(len(array), -1)
        return self.add(
            "accessors",
            bufferView=self.add("bufferViews", **view, **({"target": target} if target else {})),
            componentType=_COMPONENT_TYPES[array.dtype.name],
            count=len(array),
            type=("SCALAR", f"VEC{array.shape[-1]}", "MAT4")[array.ndim - 1],
            **({"min": rows.min(0).tolist(), "max": rows.max(0).tolist()} if bounded else {}),
            **flags,
        )

    def add_animation(
        self,
        name: str,
        seconds: Floats,
        tracks: Iterable[Track],
        choose_keys: Callable[[Floats], Ints] | None = None,
    ) -> None:
        """Add a clip, with every frame of each track or with the rows that `choose_keys` keeps."""
        every_time = None
        samplers: list[dict[str, int]] = []
        channels = []
        for node, path, values, is_stepped in tracks:
            if is_stepped:
                jump_times, values = _jumps(seconds, values)
                times = self.add_array(jump_times, bounded=True)
            elif choose_keys:
                keys = choose_keys(values)
                times = self.add_array(seconds[keys], bounded=True)
                values = values[keys]
            else:
                if every_time is None:
                    every_time = self.add_array(seconds, bounded=True)
                times = every_time
            channels.append({"sampler": len(samplers), "target": {"node": node, "path": path}})
            output = self.add_array(values.ravel() if path == "weights" else values)
            samplers.append({"input": times, "output": output})
        self.add("animations", name=self._unused_name(name), samplers=samplers, channels=channels)

    def _unused_name(self, wanted: str) -> str:
        """Return a clip's name, with a number after it if another clip has it."""
        taken = {animation.get("name") for animation in self.json.get("animations", [])}
        name, number = wanted, 1
        while name in taken:
            number += 1
            name = f"{wanted} {number}"
        return name

    def chunks(self) -> Iterator[bytes]:
        """Yield the GLB file piece by piece, so that a long animation is never held twice."""
        first, *others = self.json.get("buffers") or [{}]
        whole = self.json | {"buffers": [first | {"byteLength": self._size}, *others]}
        text = json.dumps(whole, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        if 28 + len(text) + self._size >= 1 << 32:
            raise DorsumError("a GLB file cannot pass 4 GB. Lower `fps`, or add `reduce`")
        yield _HEADER.pack(b"glTF", 2, 28 + len(text) + self._size, len(text), b"JSON")
        yield text + _CHUNK.pack(self._size, b"BIN\0")
        yield from (array.tobytes() for array in self._arrays)


def _jumps(seconds: Floats, values: Floats) -> tuple[Floats, Floats]:
    """Return the times and values of keys that hold each frame until the next that differs."""
    changes = 1 + np.flatnonzero(np.diff(values, axis=0).any(axis=1))
    leads = _JUMP_LEAD * (seconds[changes] - seconds[changes - 1])
    starts = (seconds[changes] - leads).astype(np.float32)
    ends = starts + np.maximum(np.spacing(starts), _JUMP_SECONDS)
    times = np.r_[seconds[0], np.c_[starts, ends].ravel(), seconds[-1]].astype(np.float32)
    frames = np.r_[0, np.c_[changes - 1, changes].ravel(), len(values) - 1]
    times, firsts = np.unique(times, return_index=True)  # glTF allows no two keys at one time
    return times, values[frames[firsts]]
