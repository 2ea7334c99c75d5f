"""The binary glTF container: a JSON document and the arrays that it points into."""

import json
import struct
from collections.abc import Iterator
from typing import Any

import numpy as np

VERTICES, INDICES = 34962, 34963

_COMPONENT_TYPES = {"uint8": 5121, "int16": 5122, "uint16": 5123, "float32": 5126}


class Document:
    """A glTF file being put together."""

    def __init__(self, **json: Any) -> None:
        self.json = json
        self._arrays: list[np.ndarray] = []
        self._size = 0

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
        self._arrays += [array, np.zeros(-array.nbytes % 4, np.uint8)]
        self._size += array.nbytes + self._arrays[-1].nbytes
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

    def chunks(self) -> Iterator[bytes]:
        """Yield the GLB file piece by piece, so that a long animation is never held twice."""
        whole = self.json | {"buffers": [{"byteLength": self._size}]}
        text = json.dumps(whole, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        yield struct.pack("<4sIII4s", b"glTF", 2, 28 + len(text) + self._size, len(text), b"JSON")
        yield text + struct.pack("<I4s", self._size, b"BIN\0")
        yield from (array.tobytes() for array in self._arrays)
