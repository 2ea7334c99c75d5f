import csv
import json
import subprocess
from importlib.util import find_spec
from inspect import signature

import numpy as np
import pytest

import dorsum
from dorsum import CHANNELS, DorsumError, Motion
from dorsum.formats.settings import Settings
from dorsum.formats.table import FORMATS, load_writer
from tests.conftest import require
from tests.readers import faults
from tests.scene import Scene
from tests.support import speak

BLENDER = """
import bpy, json, sys
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.context.scene.render.fps = 24
bpy.ops.import_scene.gltf(filepath=sys.argv[1])
bpy.context.scene.frame_set(int(sys.argv[2]))
meshes = {}
for name in ("mouth", "tongue", "lower_teeth"):
    (mesh,) = [o for o in bpy.data.objects if o.data == bpy.data.meshes[name]]
    posed = mesh.evaluated_get(bpy.context.evaluated_depsgraph_get())
    points = [posed.matrix_world @ vertex.co * 1000 for vertex in posed.data.vertices]
    meshes[name] = [[-point.y, point.z, point.x] for point in points]
print("POINTS", json.dumps(meshes))
"""


def test_a_csv_has_time_then_every_channel(hello, tmp_path):
    table = np.genfromtxt(dorsum.export(hello, tmp_path / "a.CSV"), delimiter=",", names=True)
    assert table.dtype.names == ("time", *CHANNELS)
    np.testing.assert_allclose(table["time"], hello.times)
    for name in CHANNELS:
        np.testing.assert_allclose(table[name], hello[name], atol=5.1e-4)


@pytest.mark.parametrize("scale", [0, 1e-3, 1, 70, 1e7])
def test_csv_numbers_are_spelled_as_python_spells_them(tmp_path, scale):
    motion = Motion({"a,b": np.random.default_rng(0).normal(0, 1, 5000) * scale}, rate=29.97)
    with dorsum.export(motion, tmp_path / "a.csv").open(newline="") as file:
        header, *rows = csv.reader(file)
    assert header == ["time", "a,b"]
    values = zip(motion.times, motion["a,b"].tolist(), strict=True)
    assert rows == [[f"{time:.5f}", f"{value:z.3f}"] for time, value in values]


@pytest.mark.parametrize("frames", [None, 1])
def test_the_khronos_validator_finds_nothing(node, hello, tmp_path, frames):
    motion = Motion({name: values[:frames] for name, values in hello.channels.items()})
    assert faults(node, dorsum.export(motion, tmp_path / "a.glb")) == []


def test_blender_poses_the_head_as_the_specification_does(blender, tmp_path):
    path = dorsum.export(speak("m ɑ l u", 0.25), tmp_path / "a.glb", fps=24)
    output = subprocess.check_output([blender, "-c", BLENDER, path, "9"], text=True)
    scene = Scene(path)
    for name, points in json.loads(output.split("POINTS")[1].splitlines()[0]).items():
        expected = scene.vertices(name, 9)[np.unique(scene.faces(name))]
        np.testing.assert_allclose(points, expected, atol=0.02)
        assert np.abs(scene.vertices(name, 9) - scene.rest(name)).max() > 5


def test_a_failed_export_leaves_the_old_file_and_nothing_else(tmp_path):
    path = tmp_path / "a.glb"
    path.write_text("precious")
    with pytest.raises(DorsumError, match="already exists"):
        dorsum.export(speak("a"), path)
    with pytest.raises(DorsumError, match="lacks: upper_lip_x"):
        dorsum.export(Motion({"jaw_y": [0, 1]}), path, overwrite=True)
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_text() == "precious"


@pytest.mark.parametrize("name", FORMATS)
def test_every_format_has_a_writer_and_uses_real_settings(name):
    require(not name.startswith("usd") or find_spec("pxr"), "the usd extra")
    assert [*signature(load_writer(name)).parameters] == ["motion", "file", "settings"]
    assert set(FORMATS[name].uses) <= set(Settings._fields)
