"""Each engine's format, read back by somebody else's reader."""

import csv
import json
import re
import sys
from importlib.util import find_spec
from pathlib import Path

import av
import numpy as np
import pytest
from PIL import Image

import dorsum
from dorsum import DorsumError
from dorsum.retarget.mapping import Rigging
from tests.conftest import require
from tests.readers import faults, in_blender, three
from tests.scene import Scene
from tests.support import HELLO, ROOT, speak

JOINTS = "jaw", "tongue_dorsum", "tongue_apex"

IMPORT = """
{importer}
scene.frame_set(9 + {first})
(rig,) = [found for found in bpy.data.objects if found.type == "ARMATURE"]
heads = [rig.matrix_world @ rig.pose.bones[name].head * {scale} for name in {joints}]
keys = [key for shapes in bpy.data.shape_keys for key in shapes.key_blocks[1:]]
result = [[-p.y, p.z, p.x] for p in heads], {{key.name: key.value for key in keys}}
"""
IMPORTERS = {
    "bvh": ("bpy.ops.import_anim.bvh(filepath=sys.argv[1], frame_start=0)", 0, 10),
    "fbx": ("bpy.ops.import_scene.fbx(filepath=sys.argv[1])", 1, 1000),
    "usdz": ("bpy.ops.wm.usd_import(filepath=sys.argv[1])", 0, 1000),
}

ADD_ON = """
import os
sys.path.insert(0, sys.argv[1])
os.environ["PATH"] = sys.argv[2] + os.pathsep + os.environ["PATH"]
import dorsum_blender
dorsum_blender.register()
bpy.ops.object.armature_add()
rig = bpy.context.object
rig.data.bones[0].name = "Tongue"
bpy.ops.mesh.primitive_cube_add()
face = bpy.context.object
face.parent = rig
face.modifiers.new("", "ARMATURE").object = rig
face.vertex_groups.new(name="Tongue").add(range(8), 1, "ADD")
for name in ("Basis", "mouthOpen", "Blink"):
    face.shape_key_add(name=name).value = 0
scene.dorsum.character, scene.dorsum.sound, scene.frame_current = face, sys.argv[3], 11
for _ in range(2):
    assert bpy.ops.dorsum.animate() == {"FINISHED"}
frames = []
for frame in range(11, 150):
    scene.frame_set(frame)
    bone, keys = rig.pose.bones[0], face.data.shape_keys.key_blocks
    turn = (bone.matrix @ bone.bone.matrix_local.inverted()).to_euler()
    frames.append([keys["mouthOpen"].value, keys["Blink"].value, *turn])
strip = scene.sequence_editor.strips[0]
result = frames, strip.type, strip.frame_final_start
dorsum_blender.unregister()
"""


@pytest.fixture(scope="module")
def motion():
    return speak("m ɑ l u", 0.25)


@pytest.fixture(scope="module")
def truth(motion, tmp_path_factory):
    """Return the GLB's joints in mm and its weights, at frame 9 of 24 a second."""
    scene = Scene(dorsum.export(motion, tmp_path_factory.mktemp("truth") / "a.glb", fps=24))
    weights = {}
    for (node, path), values in scene.keys.items():
        if path == "weights":
            names = scene.gltf.meshes[scene.gltf.nodes[node].mesh].extras["targetNames"]
            weights |= zip(names, values.reshape(-1, len(names))[9].tolist(), strict=True)
    return np.array([scene.joint(name)[9] for name in JOINTS]), weights


@pytest.mark.parametrize("kind", IMPORTERS)
def test_blender_poses_each_format_as_the_glb_is_posed(
    blender, motion, truth, tmp_path, monkeypatch, kind
):
    require(kind != "usdz" or find_spec("pxr"), "the usd extra")
    monkeypatch.setenv("DORSUM_BLENDER", blender)
    path = dorsum.export(motion, tmp_path / f"a.{kind}", fps=24)
    importer, first, scale = IMPORTERS[kind]
    joints, weights = in_blender(
        blender, IMPORT.format(importer=importer, first=first, scale=scale, joints=JOINTS), path
    )
    np.testing.assert_allclose(joints, truth[0], atol=0.05)
    assert weights == pytest.approx({} if kind == "bvh" else truth[1], abs=2e-3)


@pytest.mark.parametrize("kind", ["usd", "usda", "usdz"])
def test_usd_core_poses_the_skeleton_and_finds_no_fault(motion, truth, tmp_path, kind):
    require(find_spec("pxr"), "the usd extra")
    from pxr import Usd, UsdGeom, UsdSkel

    stage = Usd.Stage.Open(str(dorsum.export(motion, tmp_path / f"a.{kind}", fps=24)))
    assert (stage.GetTimeCodesPerSecond(), stage.GetEndTimeCode()) == (24, 24)
    skeleton = UsdSkel.Cache().GetSkelQuery(UsdSkel.Skeleton.Get(stage, "/Dorsum/Skeleton"))
    matrices = skeleton.ComputeJointWorldTransforms(UsdGeom.XformCache(9))
    names = [path.rpartition("/")[2] for path in skeleton.GetJointOrder()]
    joints = [np.array(matrices[names.index(name)])[3, 2::-1] * 1000 for name in JOINTS]
    np.testing.assert_allclose(joints, truth[0], atol=0.02)
    animation = skeleton.GetAnimQuery()
    weights = dict(
        zip(animation.GetBlendShapeOrder(), animation.ComputeBlendShapeWeights(9), strict=True)
    )
    assert weights == pytest.approx(truth[1])


def test_a_missing_program_or_extra_says_what_to_install(motion, tmp_path, monkeypatch):
    monkeypatch.setenv("DORSUM_BLENDER", str(tmp_path / "nowhere"))
    with pytest.raises(DorsumError, match="nowhere: cannot be run"):
        dorsum.export(motion, tmp_path / "a.fbx")
    monkeypatch.setitem(sys.modules, "pxr", None)
    monkeypatch.delitem(sys.modules, "dorsum.formats.usd", raising=False)
    with pytest.raises(DorsumError, match=r'pip install "\.\[usd\]"'):
        dorsum.export(motion, tmp_path / "a.usdz")
    assert list(tmp_path.iterdir()) == []


def test_a_vrma_holds_each_vowel_as_a_node_s_x(node, motion, tmp_path):
    path = dorsum.export(motion, tmp_path / "a.vrma")
    assert faults(node, path) == []
    (frame,) = three(node, path, [0.4])
    wanted = {name: curve[40] for name, curve in Rigging.load("vrm").curves(motion).items()}
    assert {name: frame["matrices"][name][0, 3] for name in wanted} == pytest.approx(
        wanted, abs=1e-4
    )
    assert wanted["aa"] > 0.7


def test_a_reduced_glb_is_smaller_and_moves_alike(node, hello, tmp_path):
    whole, reduced = (
        dorsum.export(hello, tmp_path / f"{n}.glb", format="clip", reduce=n) for n in (0, 2)
    )
    assert faults(node, reduced) == []
    assert reduced.stat().st_size < 0.7 * whole.stat().st_size
    for one, other in zip(
        *(three(node, path, [1.9, 2.3, 5.7]) for path in (whole, reduced)), strict=True
    ):
        assert one["weights"] == pytest.approx(other["weights"], abs=0.02)


def test_live_link_s_csv_has_the_app_s_columns_and_clock(shared, hello, tmp_path):
    with dorsum.export(hello, tmp_path / "a.csv", format="livelink").open() as file:
        rows = list(csv.DictReader(file))
    recorded = (shared / "data/samples/livelink/recorded.csv").read_text().splitlines()[0]
    assert list(rows[0]) == recorded.split(",")
    assert (rows[114]["Timecode"], rows[114]["BlendShapeCount"]) == ("00:00:01:54.000", "61")
    wanted = Rigging.load("arkit").curves(hello)["jawOpen"][190]
    assert float(rows[114]["JawOpen"]) == pytest.approx(wanted, abs=1e-3)


@pytest.mark.parametrize(("format", "mapping"), [("blendshapes", "arkit"), ("visemes", "oculus")])
def test_json_holds_every_curve(tmp_path, format, mapping):
    motion = speak("m ɑ f u " * 120, 0.2).resample(60)
    stored = json.loads(dorsum.export(motion, tmp_path / "a.json", format=format).read_bytes())
    curves = Rigging.load(mapping).curves(motion)
    assert (stored["fps"], stored["names"]) == (60, [*curves])
    np.testing.assert_allclose(np.transpose(stored["frames"]), [*curves.values()], atol=6e-4)
    if format == "visemes":
        held = [cue["value"] for cue in stored["cues"] if cue["end"] - cue["start"] > 0.09]
        assert held[:4] == ["PP", "aa", "FF", "ou"]


@pytest.mark.parametrize(("fps", "unit", "step"), [(24, "film", 1), (40, "sec", 1 / 40)])
def test_maya_gets_a_curve_for_each_named_attribute(motion, tmp_path, fps, unit, step):
    (tmp_path / "rig.toml").write_text(
        '[attributes]\n"rig:jaw.rotateX" = "lip_gap"\nface.smile = "spread"'
    )
    text = dorsum.export(
        motion, tmp_path / "a.anim", mapping=tmp_path / "rig.toml", fps=fps
    ).read_text()
    assert f"timeUnit {unit};" in text
    assert re.findall(r"^anim (.*);", text, re.M) == [
        "rotate.rotateX rotateX rig:jaw 0 0 0",
        "smile smile face 0 0 0",
    ]
    assert re.findall(r"output (\w+);", text) == ["angular", "unitless"]
    keys = np.array(re.findall(r"(\S+) (\S+) linear linear 1 1 0;", text.split("}")[0]), float)
    np.testing.assert_allclose(
        keys, np.c_[np.arange(fps + 1) * step, motion.resample(fps)["lip_gap"]], atol=1e-4
    )


def test_a_video_shows_a_user_s_own_drawings(tmp_path):
    for level, shape in enumerate("ABCDEF"):
        Image.new("L", (32, 18), 40 * level).save(tmp_path / f"Mouth_{shape.lower()}.PNG")
    path = dorsum.export(speak("m ɑ u", 0.4), tmp_path / "a.mp4", drawings=tmp_path, fps=5)
    with av.open(path) as video:
        levels = [
            round(frame.to_ndarray(format="gray").mean() / 40) for frame in video.decode(video=0)
        ]
    assert ["ABCDEF"[levels[frame]] for frame in (1, 3, 5)] == ["A", "D", "F"]
    (tmp_path / "Mouth_c.PNG").unlink()
    with pytest.raises(DorsumError, match="lacks a drawing for C"):
        dorsum.export(speak("m"), tmp_path / "b.mp4", drawings=tmp_path)


def test_the_blender_add_on_keys_a_character_and_adds_its_sound(blender, hello):
    frames, kind, start = in_blender(
        blender, ADD_ON, ROOT / "addons", Path(sys.executable).parent, HELLO
    )
    opening, blink, pitch, *others = np.transpose(frames)
    film = hello.resample(24).frames(slice(len(frames)))
    assert np.corrcoef(opening, film["lip_gap"])[0, 1] > 0.98
    # The character faces -Y, so a turn about -X lifts the tongue's tip.
    assert np.corrcoef(-pitch, film["tongue_tip_y"])[0, 1] > 0.6
    np.testing.assert_allclose([blink, *others], 0, atol=1e-3)
    assert (kind, start) == ("SOUND", 11)
