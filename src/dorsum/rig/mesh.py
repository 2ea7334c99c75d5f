"""The building blocks of the head. Every surface is a stack of rings: rings by segments by xyz."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import ArrayLike

from dorsum.core.arrays import Floats, Ints

MIRROR = np.array([1.0, 1.0, -1.0])


@dataclass(frozen=True)
class Part:
    """A mesh at rest, in millimetres, with what moves it.

    Attributes:
        tissue: The closed solid that the part belongs to. A cut-away fills each with one colour.
        colours: Linear RGB for each vertex.
        skin: Each joint's weight on each vertex. The head joint takes whatever is left.
        shapes: For each blend shape, how it moves each vertex and how it turns each normal.
    """

    name: str
    tissue: str
    vertices: Floats
    normals: Floats
    faces: Ints
    colours: Floats
    skin: Mapping[str, Floats] = field(default_factory=dict)
    shapes: Mapping[str, tuple[Floats, Floats]] = field(default_factory=dict)

    def section(self, name: str, start: int, end: int) -> "Part":
        """Return the vertices from `start` to `end` with their faces, and no idle shape."""
        span = slice(start, end)
        inside = ((self.faces >= start) & (self.faces < end)).all(axis=1)
        moving = {key: (a[span], b[span]) for key, (a, b) in self.shapes.items() if a[span].any()}
        return Part(
            name,
            self.tissue,
            self.vertices[span],
            self.normals[span],
            self.faces[inside] - start,
            self.colours[span],
            {joint: weights[span] for joint, weights in self.skin.items()},
            moving,
        )

    def on_joint(self, joint: str) -> "Part":
        """Return the part fixed rigidly to a joint."""
        return replace(self, skin={joint: np.ones(len(self.vertices))})


def solid(
    name: str,
    tissue: str,
    rings: Floats,
    colours: ArrayLike,
    *,
    skin: Mapping[str, ArrayLike] | None = None,
    shapes: Mapping[str, Floats] | None = None,
) -> Part:
    """Return the part whose surface runs through `rings`. The first and last must be points.

    Colours, weights and each shape's offsets are broadcast to the rings.
    """
    count, segments, _ = rings.shape
    here = np.arange((count - 1) * segments).reshape(-1, segments)
    beside = np.roll(here, -1, axis=1)
    forward = np.stack([here, here + segments, beside], axis=-1)[1:]
    back = np.stack([beside, here + segments, beside + segments], axis=-1)[:-1]
    faces = np.concatenate([forward, back]).reshape(-1, 3)
    normals = _normals(rings)
    # The vertex farthest from the middle must face away from it.
    offsets = (rings - rings.mean(axis=(0, 1))).reshape(-1, 3)
    outermost = np.square(offsets).sum(axis=1).argmax()
    outward = np.sign(offsets[outermost] @ normals[outermost])

    def shape(offset: Floats) -> tuple[Floats, Floats]:
        offset = np.broadcast_to(offset, rings.shape)
        return offset.reshape(-1, 3), outward * (_normals(rings + offset) - normals)

    return Part(
        name,
        tissue,
        rings.reshape(-1, 3),
        outward * normals,
        faces if outward > 0 else faces[:, ::-1],
        np.broadcast_to(colours, rings.shape).reshape(-1, 3),
        {joint: np.broadcast_to(w, rings.shape[:2]).ravel() for joint, w in (skin or {}).items()},
        {key: shape(offset) for key, offset in (shapes or {}).items()},
    )


def join(name: str, parts: Sequence[Part]) -> Part:
    """Return still parts of one tissue as one."""
    starts = np.cumsum([0, *(len(part.vertices) for part in parts)])
    return Part(
        name,
        parts[0].tissue,
        np.concatenate([part.vertices for part in parts]),
        np.concatenate([part.normals for part in parts]),
        np.concatenate([part.faces + start for part, start in zip(parts, starts, strict=False)]),
        np.concatenate([part.colours for part in parts]),
    )


def pair(name: str, left: Part) -> Part:
    """Return a still part on the speaker's left together with its mirror image."""
    right = replace(
        left,
        vertices=left.vertices * MIRROR,
        normals=left.normals * MIRROR,
        faces=left.faces[:, ::-1],
    )
    return join(name, [left, right])


def _normals(rings: Floats) -> Floats:
    along = np.gradient(rings, axis=0)
    around = np.roll(rings, -1, axis=1) - np.roll(rings, 1, axis=1)
    normals = np.cross(along, around)
    normals[0], normals[-1] = normals[1].mean(axis=0), normals[-2].mean(axis=0)
    return unit(normals + 1e-12).reshape(-1, 3)


def unit(vectors: Floats) -> Floats:
    """Return the vectors scaled to length 1."""
    return np.asarray(vectors / np.sqrt(np.einsum("...i,...i", vectors, vectors))[..., None])


def xyz(x: ArrayLike, y: ArrayLike, z: ArrayLike) -> Floats:
    """Broadcast coordinates together into points."""
    return np.stack(np.broadcast_arrays(x, y, z), axis=-1).astype(float)


def circle(segments: int, squareness: float = 1.0) -> tuple[Floats, Floats]:
    """Return the cosines and sines around a ring. A `squareness` below 1 rounds a square."""
    angles = np.linspace(0, 2 * np.pi, segments, endpoint=False)
    cos, sin = np.cos(angles).round(12), np.sin(angles).round(12)
    return np.sign(cos) * np.abs(cos) ** squareness, np.sign(sin) * np.abs(sin) ** squareness


def closed(rings: Floats) -> Floats:
    """Return rings with a point added at each end, at the middle of the end ring."""
    first, last = (np.broadcast_to(r.mean(axis=0), r.shape)[None] for r in (rings[0], rings[-1]))
    return np.concatenate([first, rings, last])


def colour(code: str) -> Floats:
    """Return the linear RGB of a colour written as `#rrggbb`."""
    return (np.frombuffer(bytes.fromhex(code[1:]), np.uint8) / 255) ** 2.2


def mix(start: ArrayLike, end: ArrayLike, share: ArrayLike) -> Floats:
    """Blend points or colours, with one `share` for each."""
    return np.asarray(start + np.asarray(share)[..., None] * np.subtract(end, start))
