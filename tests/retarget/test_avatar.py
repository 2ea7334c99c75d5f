"""Users' own characters, played by three.js."""

import json
from pathlib import Path

import numpy as np
import pygltflib
import pytest
from scipy.spatial.transform import Rotation

import dorsum
from dorsum import DorsumError
from dorsum.files.gltf import Document, Track
from dorsum.retarget import matching
from dorsum.retarget.avatar import Avatar
from dorsum.retarget.mapping import Rigging
from tests.readers import faults, three
from tests.scene import crossings
from tests.support import HELLO, HELLO_TEXT, bilabials, run, speak

TWISTED = Rotation.from_euler("xyz", [0.3, 1.2, -2]).as_quat().tolist()


def write_character(path, shapes=(), bones=(), blink=False, **more):
    """Write one triangle with some shapes, and a chain of bones with odd axes, in centimetres."""
    document = Document(scene=0, scenes=[{"nodes": [0, 1]}], **more)
    corners = {"POSITION": document.add_array(np.eye(3), target=34962, bounded=True)}
    morphs = {"targets": [corners] * len(shapes)} if shapes else {}
    primitive = {"attributes": corners, **morphs}
    if "materials" in more:
        primitive["material"] = 0
    document.add("meshes", primitives=[primitive], extras={"targetNames": [*shapes]})
    document.add("nodes", name="Face", mesh=0)
    document.add("nodes", name="Head", scale=[0.01] * 3)
    for name in bones:
        document.json["nodes"][-1]["children"] = [len(document.json["nodes"])]
        document.add("nodes", name=name, rotation=TWISTED, translation=[0, 2, 0])
    if blink:
        weights = np.outer([0, 1, 0, 0], [1] * len(shapes)).astype(float)
        document.add_animation(
            "Blink", np.array([0, 0.1, 0.2, 0.5]), [Track(0, "weights", weights)]
        )
    Path(path).write_bytes(b"".join(document.chunks()))
    return path


def lip_gap(frame, rest):
    """Return the tallest stretch of the midline, below the nose, in which no skin is in front."""
    points, faces = np.array(frame["vertices"]), np.reshape(frame["faces"], (-1, 3))
    low, high = np.min(rest["vertices"], axis=0), np.max(rest["vertices"], axis=0)
    unit = (high - low)[0] / 180  # about a millimetre
    nose = np.array(rest["vertices"])[np.argmax(rest["vertices"], axis=0)[2]]
    heights = nose[1] - unit * np.arange(15, 65, 0.1)
    starts = np.c_[0 * heights + nose[0] + 1.5 * unit, heights, 0 * heights + nose[2] - 45 * unit]
    rays, _, _ = crossings(starts / unit, points[faces] / unit, 2)
    return 0.1 * (len(heights) - len(set(rays)))


@pytest.mark.parametrize(("name", "mesh"), [("brunette-t", "Wolf3D_Head"), ("facecap", "mesh_2")])
def test_a_real_avatar_closes_its_lips_and_is_otherwise_intact(shared, node, tmp_path, name, mesh):
    source = shared / f"data/samples/avatars/{name}.glb"
    motion = dorsum.animate(HELLO, text=HELLO_TEXT).resample(30)
    path = dorsum.export(motion, tmp_path / "a.glb", avatar=source, fps=30)
    assert faults(node, path) == faults(node, source)
    before, after = (pygltflib.GLTF2().load_binary(file) for file in (source, path))
    assert after.binary_blob().startswith(before.binary_blob())
    assert after.animations[:-1] == before.animations
    for kept in ("meshes", "images", "nodes", "materials"):
        assert repr(getattr(after, kept)) == repr(getattr(before, kept))

    spans = [
        np.flatnonzero((motion.times >= a) & (motion.times <= b)) for a, b in bilabials(motion)
    ]
    frames = [
        0,
        motion["lip_gap"].argmax(),
        *(span[motion["lip_gap"][span].argmin()] for span in spans),
    ]
    rest, widest, *closures = three(node, path, motion.times[frames].tolist(), vertices=mesh)
    assert lip_gap(widest, rest) > 8
    assert max(lip_gap(pose, rest) for pose in closures) <= max(lip_gap(rest, rest), 0.5)


@pytest.mark.parametrize(
    ("shapes", "opener"),
    [
        (
            ["blendShape1.JawOpen", "mouth_close", "MouthPucker", "eyeBlink_L"],
            "blendShape1.JawOpen",
        ),
        (["vrc.v_pp", "vrc.v_aa", "vrc.v_ou", "Blink"], "vrc.v_aa"),
        (["viseme_PP", "viseme_aa", "viseme_U", "Blink"], "viseme_aa"),
        (["V_Explosive", "V_Open", "V_Tight_O", "Eye_Blink"], "V_Open"),
        (["Fcl_MTH_A", "Fcl_MTH_O", "Fcl_EYE_Close"], "Fcl_MTH_A"),
        (["mouthOpen", "eyesClosed"], "mouthOpen"),
    ],
)
def test_usual_shapes_are_found_and_a_blink_goes_on(node, tmp_path, shapes, opener):
    avatar = write_character(tmp_path / "a.glb", shapes, blink=True)
    path = dorsum.export(speak("m ɑ", 0.4), tmp_path / "b.glb", avatar=avatar)
    shut, wide = (frame["weights"] for frame in three(node, path, [0.25, 0.6]))
    assert wide[opener] > 0.3 > 0.1 > shut[opener]
    assert (shut[shapes[-1]], wide[shapes[-1]]) == pytest.approx((0, 1), abs=1e-4)
    assert faults(node, path) == []


@pytest.mark.parametrize("version", [0, 1])
def test_a_vrm_speaks_through_its_own_expressions(node, tmp_path, version):
    old = {
        "blendShapeMaster": {
            "blendShapeGroups": [
                {"presetName": "a", "binds": [{"mesh": 0, "index": 1, "weight": 50}]}
            ]
        }
    }
    new = {
        "expressions": {
            "preset": {"aa": {"morphTargetBinds": [{"node": 0, "index": 1, "weight": 0.5}]}}
        }
    }
    extensions = [{"VRM": old}, {"VRMC_vrm": new}][version]
    avatar = write_character(
        tmp_path / "a.vrm", ["x", "y"], extensions=extensions, extensionsUsed=[*extensions]
    )
    motion = speak("ɑ", 0.4)
    path = dorsum.export(motion, tmp_path / "b.vrm", avatar=avatar)
    (frame,) = three(node, path, [0.2])
    assert frame["weights"] == pytest.approx(
        {"x": 0, "y": Rigging.load("vrm").curves(motion)["aa"][20] / 2}, abs=1e-3
    )
    assert pygltflib.GLTF2().load_binary(path).extensions == extensions


def turn(before, after, bone):
    """Return how a bone has turned in the world, in degrees."""
    matrices = [frame["matrices"][bone][:3, :3] for frame in (before, after)]
    return Rotation.from_matrix(matrices[1] @ np.linalg.inv(matrices[0])).as_rotvec(degrees=True)


def test_bones_are_found_and_turned_the_right_way_whatever_their_axes(node, tmp_path):
    avatar = write_character(tmp_path / "a.glb", bones=["mixamorig_Jaw", "Tongue01", "Tongue02"])
    path = dorsum.export(speak("sil m ɑ l", 0.6), tmp_path / "b.glb", avatar=avatar)
    rest, shut, wide, lifted = three(node, path, [0, 0.9, 1.5, 2.1])
    np.testing.assert_allclose(turn(rest, shut, "mixamorig_Jaw"), 0, atol=0.01)
    np.testing.assert_allclose(turn(rest, wide, "mixamorig_Jaw"), (11, 0, 0), atol=3)
    assert turn(rest, lifted, "Tongue02")[0] < turn(rest, lifted, "mixamorig_Jaw")[0] - 15


def test_a_mapping_drives_bones_with_their_own_names_and_axes(node, tmp_path):
    avatar, motion = write_character(tmp_path / "a.glb", bones=["Kiefer.001"]), speak("sil ɑ", 0.6)
    with pytest.raises(DorsumError, match="Name them with `mapping`"):
        dorsum.export(motion, tmp_path / "b.glb", avatar=avatar)
    (tmp_path / "rig.toml").write_text('[bones."kiefer.001"]\nrotate_z = "2 * lip_gap"')
    path = dorsum.export(motion, tmp_path / "b.glb", avatar=avatar, mapping=tmp_path / "rig.toml")
    wanted = Rotation.from_quat(TWISTED).apply([0, 0, 2 * float(motion["lip_gap"][90])])
    np.testing.assert_allclose(turn(*three(node, path, [0, 0.9]), "Kiefer001"), wanted, atol=0.05)


@pytest.mark.parametrize(
    "name", ["Jaw", "CC_Base_JawRoot", "jaw_M", "DEF-jaw", "LowerJaw", "Bip01 Jaw", "J_Adj_FaceJaw"]
)
def test_jaws_are_known_by_their_usual_names(name):
    assert matching.is_jaw(name)
    assert not any(map(matching.is_jaw, [f"{name}_end", f"{name}.L", "CC_Base_UpperJaw"]))


@pytest.mark.parametrize("has_avatar", [False, True])
def test_a_library_of_bare_clips_plays_on_the_character(node, here, capsys, has_avatar):
    avatar = f"--avatar {write_character('a.glb', ['mouthOpen'], ['Tongue'])}" if has_avatar else ""
    Path("lines/act 1").mkdir(parents=True)
    for name in ("lines/act 1/hi.wav", "lines/bye.wav"):
        Path(name).write_bytes(HELLO.read_bytes())
    run(f"animate lines --library clips.glb --format clip {avatar}")
    assert ("Mapped 1 shapes: mouthOpen" in capsys.readouterr().out) == has_avatar
    run(f"animate hello.wav -o whole.glb {avatar}")
    assert faults(node, here / "clips.glb") == []
    assert Path("clips.glb").stat().st_size < 500_000
    (played,) = three(node, here / "whole.glb", [2.0], clips=here / "clips.glb", clip="act 1/hi")
    (whole,) = three(node, here / "whole.glb", [2.0])
    assert played["weights"] == whole["weights"]
    assert max(played["weights"].values()) > 0.2
    np.testing.assert_array_equal([*played["matrices"].values()], [*whole["matrices"].values()])


def test_the_character_is_never_overwritten_and_json_takes_its_names(tmp_path):
    avatar = write_character(tmp_path / "a.glb", ["Mouth_Open"])
    with pytest.raises(DorsumError, match="an input is never replaced"):
        dorsum.export(speak("a"), avatar, avatar=avatar, overwrite=True)
    curves = json.loads(dorsum.export(speak("a"), tmp_path / "a.json", avatar=avatar).read_bytes())
    assert curves["names"] == ["Mouth_Open"]


PAIRED = "Open Explosive Dental_Lip Tight-O Tight Wide Affricate Lip_Open Tongue_up".split()
WITH_V = [f"V_{name.replace('-', '_')}" for name in PAIRED]
DIRECT = "EE Er IH Ah Oh W_OO S_Z Ch_J F_V TH T_L_D_N B_M_P K_G_H_NG AE R".split()
EXPRESSIONS = (
    "Jaw_Open Mouth_Close Mouth_Pucker Mouth_Roll_In_Lower Mouth_Down_Lower_L Mouth_Press_L "
    "Mouth_Up_Upper_L Tongue_Up Tongue_Tip_Up"
).split()
EX_PLUS = ["A25_Jaw_Open", "A37_Mouth_Close", "A30_Mouth_Pucker"]


@pytest.mark.parametrize(
    ("shapes", "m_f_u_ah"),
    [
        (PAIRED, "Explosive Dental_Lip Tight Open"),
        (PAIRED + EX_PLUS, "Explosive Dental_Lip Tight Open"),
        (WITH_V + EXPRESSIONS, "V_Explosive V_Dental_Lip V_Tight V_Open"),
        (DIRECT + EXPRESSIONS, "B_M_P F_V W_OO Ah"),
        (EXPRESSIONS, "Mouth_Press_L Mouth_Roll_In_Lower Mouth_Pucker Mouth_Down_Lower_L"),
    ],
)
def test_each_character_creator_profile_moves_its_lips_and_jaw(node, tmp_path, shapes, m_f_u_ah):
    avatar = write_character(tmp_path / "a.glb", shapes, ["CC_Base_JawRoot"])
    path = dorsum.export(speak("m f u ɑ", 0.6), tmp_path / "b.glb", avatar=avatar)
    frames = three(node, path, [0.3, 0.9, 1.5, 2.1])
    for sound, shape in enumerate(m_f_u_ah.split()):
        weights = [frame["weights"][shape] for frame in frames]
        assert (np.argmax(weights), max(weights) > 0.1) == (sound, True), shape
    assert turn(frames[0], frames[3], "CC_Base_JawRoot")[0] > 7


def test_character_creator_s_jaw_and_tongue_are_each_moved_once(tmp_path):
    def moved(bones):
        avatar = write_character(tmp_path / f"{len(bones)}.glb", WITH_V + EXPRESSIONS, bones)
        return Avatar.load(avatar).rigging.shapes.keys() - set(WITH_V)

    assert (moved(["Jaw"]), moved([])) == (set(), {"Jaw_Open"})
