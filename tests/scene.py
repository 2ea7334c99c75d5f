"""Play a GLB file by the glTF specification alone, knowing nothing of how Dorsum wrote it."""

import numpy as np
import pygltflib
import shapely
from scipy.spatial.transform import Rotation

DTYPES = {5121: "u1", 5123: "u2", 5125: "u4", 5126: "f4"}
WIDTHS = {"SCALAR": 1, "VEC3": 3, "VEC4": 4, "MAT4": 16}


class Scene:
    """Results are in Dorsum's millimetres and axes."""

    def __init__(self, path):
        self.gltf = pygltflib.GLTF2().load(path)
        self.nodes = {node.name: index for index, node in enumerate(self.gltf.nodes)}
        self.parents = {c: i for i, node in enumerate(self.gltf.nodes) for c in node.children}
        animation = self.gltf.animations[0]
        self.times = self.read(animation.samplers[0].input)[:, 0]
        self.keys = {
            (c.target.node, c.target.path): self.read(animation.samplers[c.sampler].output)
            for c in animation.channels
        }
        self._worlds = {}

    def read(self, index):
        accessor = self.gltf.accessors[index]
        start = self.gltf.bufferViews[accessor.bufferView].byteOffset + accessor.byteOffset
        count = accessor.count * WIDTHS[accessor.type]
        data = np.frombuffer(self.gltf.binary_blob(), DTYPES[accessor.componentType], count, start)
        return data.reshape(accessor.count, -1)

    def world(self, node):
        """Return a node's matrix in every frame."""
        if node not in self._worlds:
            local = np.tile(np.eye(4), (len(self.times), 1, 1))
            local[:, :3, 3] = self.keys.get(
                (node, "translation"), self.gltf.nodes[node].translation
            )
            if (node, "rotation") in self.keys:
                local[:, :3, :3] = Rotation.from_quat(
                    self.keys[node, "rotation"].copy()
                ).as_matrix()
            parent = self.world(self.parents[node]) if node in self.parents else np.eye(4)
            self._worlds[node] = parent @ local
        return self._worlds[node]

    def joint(self, name):
        return self.world(self.nodes[name])[:, 2::-1, 3] * 1000

    def rest(self, name):
        return self.read(self._primitive(name).attributes.POSITION)[:, ::-1] * 1000

    def faces(self, name):
        return self.read(self._primitive(name).indices).reshape(-1, 3)

    def vertices(self, name, frame):
        node, primitive = self.nodes[f"{name}_mesh"], self._primitive(name)
        points = self.read(primitive.attributes.POSITION).copy()
        if primitive.targets:
            weights = self.keys[node, "weights"].reshape(len(self.times), -1)[frame]
            for weight, target in zip(weights, primitive.targets, strict=True):
                points += weight * self.read(target["POSITION"])
        skin = self.gltf.skins[self.gltf.nodes[node].skin]
        binds = self.read(skin.inverseBindMatrices).reshape(-1, 4, 4).transpose(0, 2, 1)
        matrices = np.array([self.world(joint)[frame] for joint in skin.joints]) @ binds
        shares = np.zeros((len(points), len(matrices)))
        joints, weights = (
            self.read(getattr(primitive.attributes, a)) for a in ("JOINTS_0", "WEIGHTS_0")
        )
        for column in range(4):
            shares[np.arange(len(points)), joints[:, column]] += weights[:, column]
        blended = (shares @ matrices.reshape(-1, 16)).reshape(-1, 4, 4)
        moved = np.einsum("vij,vj->vi", blended[:, :3, :3], points) + blended[:, :3, 3]
        return moved[:, ::-1] * 1000

    def triangles(self, name, frame):
        return self.vertices(name, frame)[self.faces(name)]

    def _primitive(self, name):
        return self.gltf.meshes[self.gltf.nodes[self.nodes[f"{name}_mesh"]].mesh].primitives[0]


def crossings(points, triangles, axis):
    """Cast a ray from each point along +axis. Return each hit's point, distance and facing."""
    plane = [other for other in range(3) if other != axis]
    flat, origins = triangles[:, :, plane], points[:, plane] + (1e-4, 2e-4)  # off the edges
    low, high = (f(f(flat[:, 0], flat[:, 1]), flat[:, 2]) for f in (np.minimum, np.maximum))
    near = np.flatnonzero(((high >= origins.min(0)) & (low <= origins.max(0))).all(axis=1))
    boxes = shapely.linestrings(np.stack([low[near], high[near]], axis=1))
    ray, hit = shapely.STRtree(boxes).query(shapely.points(origins))
    corners = (flat[near[hit]] - origins[ray, None]) @ (1, 1j)
    areas = (np.roll(corners, -1, axis=1).conj() * np.roll(corners, -2, axis=1)).imag
    within = (areas > 0).all(axis=1) | (areas < 0).all(axis=1)
    ray, hit, areas = ray[within], near[hit[within]], areas[within]
    distance = (areas * triangles[hit, :, axis]).sum(axis=1) / areas.sum(axis=1) - points[ray, axis]
    ahead = distance > 0
    return ray[ahead], distance[ahead], np.sign(areas[ahead, 0])


def inside(points, triangles, axis):
    """Say which points lie within a closed surface."""
    ray, _, facing = crossings(points, triangles, axis)
    return np.bincount(ray, facing, len(points)) != 0
