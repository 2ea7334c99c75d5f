"""VRM characters, played by three-vrm."""

import json
from pathlib import Path

import numpy as np
import pytest

import dorsum
from dorsum import DorsumError
from dorsum.files.gltf import Document
from dorsum.retarget.intensity import intensified
from dorsum.retarget.mapping import Rigging
from tests.readers import faults, three, three_vrm
from tests.support import fails, run, speak

VOWELS = {"aa": "a", "ih": "i", "ou": "u", "ee": "e", "oh": "o"}
LIMBS = "UpperLeg", "LowerLeg", "Foot", "UpperArm", "LowerArm", "Hand"
REQUIRED = ["hips", "spine", "head", *(side + limb for side in ("left", "right") for limb in LIMBS)]
SPEECH = speak("m ɑ p i b u m ɛ f o", 0.3)
MIDDLES = 0.15 + 0.3 * np.arange(10)


def write_vrm(path, version, mouth):
    """Write a triangle whose vowels are `binary` shapes, `textures`, or just a `jaw`."""
    document = Document(scene=0, images=[{"uri": "data:,"}], textures=[{"source": 0}])
    corners = {"POSITION": document.add_array(np.eye(3), target=34962, bounded=True)}
    document.add("materials", name="skin", pbrMetallicRoughness={"baseColorTexture": {"index": 0}})
    shapes = {"targets": [corners] * 5} if mouth == "binary" else {}
    document.add("meshes", primitives=[{"attributes": corners, "material": 0, **shapes}])
    document.add("nodes", name="Face", mesh=0)
    bones = {
        bone: document.add("nodes", name=f"b{n}", translation=[0, 1, 0])
        for n, bone in enumerate([*REQUIRED, "jaw"] if mouth == "jaw" else REQUIRED)
    }
    document.add("scenes", nodes=[0, *bones.values()])
    old, new = [], {}
    for n, (name, letter) in enumerate(VOWELS.items() if mouth != "jaw" else ()):
        if mouth == "binary":
            bind = {"index": n, "mesh": 0, "weight": 100}
            old.append({"presetName": letter, "isBinary": True, "binds": [bind]})
            bind = {"index": n, "node": 0, "weight": 1}
            new[name] = {"isBinary": True, "morphTargetBinds": [bind]}
        else:
            slide = {"materialName": "skin", "propertyName": "_MainTex_ST"}
            slide["targetValue"] = [1, 1, (n + 1) / 8, 0]
            old.append({"presetName": letter, "materialValues": [slide]})
            new[name] = {"textureTransformBinds": [{"material": 0, "offset": [(n + 1) / 8, 0]}]}
    if version:
        humanoid = {"humanBones": {bone: {"node": node} for bone, node in bones.items()}}
        meta = {"licenseUrl": "https://vrm.dev/licenses/1.0/"}
        stored = {"specVersion": "1.0", "meta": meta, "expressions": {"preset": new}}
    else:
        humanoid = {"humanBones": [{"bone": bone, "node": node} for bone, node in bones.items()]}
        stored = {"meta": {}, "blendShapeMaster": {"blendShapeGroups": old}}
    extension = "VRMC_vrm" if version else "VRM"
    document.json["extensions"] = {extension: stored | {"humanoid": humanoid}}
    document.json["extensionsUsed"] = [extension]
    Path(path).write_bytes(b"".join(document.chunks()))
    return path


def test_a_vrm_comes_with_a_vrma_that_moves_it_in_a_player(shared, node, tmp_path):
    avatar = shared / "data/samples/avatars/godette.vrm"
    path = dorsum.export(SPEECH, tmp_path / "a.vrm", avatar=avatar)
    frames = three_vrm(node, path, tmp_path / "a.vrma", MIDDLES)
    played = np.array([frame["weights"][5:10] for frame in frames])
    wanted = np.array([*Rigging.load("vrm").curves(SPEECH).values()]).T[15::30]
    np.testing.assert_allclose(played, wanted, atol=0.01)
    assert played[1].max() > 0.7 > 0.01 > played[2].max()


def test_the_command_writes_the_vrma_too_and_never_over_another(here, capsys):
    write_vrm("a.vrm", 1, "binary")
    run("animate --text ma --avatar a.vrm -o b.vrm")
    run("animate --text ma --avatar a.vrm -o c.vrm -o c.vrma")
    assert Path("b.vrma").read_bytes() == Path("c.vrma").read_bytes()
    Path("d.vrma").write_text("precious")
    fails(capsys, "animate --text ma --avatar a.vrm -o d.vrm", "d.vrma: already exists")
    with pytest.raises(DorsumError, match=r"d\.vrma: already exists"):
        dorsum.export(SPEECH, "d.vrm", avatar="a.vrm")
    assert (Path("d.vrm").exists(), Path("d.vrma").read_text()) == (False, "precious")
    fails(capsys, "animate hello.wav --avatar a.vrm --library e.vrm", "--format vrma")


@pytest.mark.parametrize("version", [0, 1])
@pytest.mark.parametrize("mouth", ["binary", "textures"])
def test_a_mouth_that_cannot_blend_shows_one_whole_vowel_at_a_time(node, tmp_path, version, mouth):
    avatar = write_vrm(tmp_path / "a.vrm", version, mouth)
    quiet = intensified(SPEECH, 0.8)
    path = dorsum.export(quiet, tmp_path / "b.vrm", avatar=avatar)
    assert faults(node, tmp_path / "b.vrma") == []
    times = [*MIDDLES, *np.arange(0, 3, 1 / 144)]
    frames = three_vrm(node, path, tmp_path / "b.vrma", times)
    if mouth == "binary":
        weights = np.array([frame["weights"] for frame in frames])
        assert weights.sum(axis=1).max() == 1
        shown = weights @ np.arange(1, 6)
    else:
        shown = 8 * np.array([frame["offset"][0] for frame in frames])
    assert set(shown) <= set(range(6))
    assert (shown[:10] > 0).tolist() == [False, True] * 5
    assert shown[1:6:2].tolist() == [1, 2, 3]
    # Blended, some vowels would not reach the half at which a player turns them on.
    assert np.max([*Rigging.load("vrm").curves(quiet).values()], axis=0)[45::60].min() < 0.5


def test_a_glb_honours_binary_expressions_too(node, tmp_path):
    avatar = write_vrm(tmp_path / "a.vrm", 1, "binary")
    with pytest.warns(UserWarning, match="write a .vrma"):
        path = dorsum.export(SPEECH, tmp_path / "b.glb", avatar=avatar)
    frames = three(node, path, np.arange(0, 3, 1 / 50).tolist())
    assert {weight for frame in frames for weight in frame["weights"].values()} == {0, 1}


def test_a_mouth_of_textures_is_refused_where_nothing_would_move(here, capsys):
    write_vrm("a.vrm", 1, "textures")
    for output in ("b.glb", "b.html", "b.json"):
        fails(capsys, f"animate --text ma --avatar a.vrm -o {output}", "Write a .vrma")


@pytest.mark.parametrize(("version", "sign"), [(0, -1), (1, 1)])
def test_a_vrm_with_no_vowels_opens_its_jaw(node, tmp_path, version, sign):
    avatar = write_vrm(tmp_path / "a.vrm", version, "jaw")
    path = dorsum.export(SPEECH, tmp_path / "b.vrma", avatar=avatar)
    shut, wide = (frame["jaw"] for frame in three_vrm(node, avatar, path, MIDDLES[:2]))
    assert sign * np.degrees(wide) > 7 > 0.1 > abs(np.degrees(shut))


@pytest.mark.parametrize("mapping", ["vrm", "arkit"])
def test_a_vrma_is_whole_after_univrm_deletes_its_expressions(tmp_path, mapping):
    data = dorsum.export(SPEECH, tmp_path / "a.vrma", mapping=mapping).read_bytes()
    stored = json.loads(data[20 : 20 + int.from_bytes(data[12:16], "little")])
    nodes, extension = stored["nodes"], stored["extensions"]["VRMC_vrm_animation"]
    for channel in reversed(stored["animations"][0]["channels"]):
        assert channel["target"]["node"] == len(nodes) - 1  # or the others' indices would shift
        nodes.pop()
    reached = stored["scenes"][0]["nodes"][:1]
    for index in reached:
        reached += nodes[index].get("children", [])
    bones = extension["humanoid"]["humanBones"]
    assert {bones[name]["node"] for name in REQUIRED} <= set(reached) == set(range(len(nodes)))
