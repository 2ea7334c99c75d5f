"""The head as the GLB file has it."""

import numpy as np
import pytest

import dorsum
from dorsum.core.motion import TONGUE_POINTS
from dorsum.files.audio import Recording
from recipes.data import read_index
from tests.scene import Scene, crossings, inside
from tests.support import middle, speak


def stage(motion, folder, fps=100):
    return Scene(dorsum.export(motion, folder / "head.glb", fps=fps, overwrite=True))


def collisions(scene):
    """Return the times at which a tooth is in a lip, or the tongue in the roof of the mouth."""
    crowns = {
        "upper_teeth": scene.rest("upper_teeth")[:, 1] < 8.5,
        "lower_teeth": scene.rest("lower_teeth")[:, 1] > -9,
    }
    found = []
    for frame, time in enumerate(scene.times):
        teeth = np.concatenate([scene.vertices(n, frame)[crown] for n, crown in crowns.items()])
        teeth = teeth[(teeth[:, 0] > -25) & (teeth[:, 2] > 0)]  # the head is symmetrical
        tongue = scene.vertices("tongue", frame)
        tongue = tongue[(tongue[:, 1] > -18) & (tongue[:, 2] >= 0)]
        if inside(teeth, scene.triangles("mouth", frame), axis=0).any():
            found.append(("teeth in lips", time))
        for roof in ("palate", "upper_gum"):
            if inside(tongue, scene.triangles(roof, frame), axis=1).any():
                found.append((f"tongue in {roof}", time))
    return found


def lip_opening(scene, frame, z=0.0):
    """Return the height of the slit through which the front teeth can be seen."""
    heights = np.arange(-22, 10, 0.1)
    probes = np.column_stack([np.full_like(heights, -2 - z**2 / 40), heights, heights * 0 + z])
    blocked, _, _ = crossings(probes, scene.triangles("mouth", frame), axis=0)
    return 0.1 * (len(probes) - len(set(blocked)))


def test_nothing_cuts_through_anything_in_a_minute_of_speech(shared, tmp_path):
    folder = shared / "data/speech/english"
    clips = [
        Recording.of(folder / row["file"]).samples() for row in read_index(folder, "test")[::8]
    ]
    motion = dorsum.animate(np.concatenate(clips)[: 60 * 16000], 16000)
    assert motion.duration == 60
    assert collisions(stage(motion, tmp_path, fps=24)) == []


def test_nothing_cuts_through_anything_in_the_most_extreme_phones(tmp_path):
    phones = "p m f θ t n s ʃ ʂ ɕ c k ŋ q ɴ ħ l ɹ w j i y u ɔ ɑ a æ ɑ̃ ĩ".split()
    motion = speak(" ".join(np.random.default_rng(0).permutation(phones * 2)), 0.13)
    assert collisions(stage(motion, tmp_path, fps=20)) == []


def test_the_search_for_collisions_finds_them(tmp_path):
    scene = stage(speak("m", 0.01), tmp_path)
    jaw = scene.nodes["jaw"]
    scene.keys[jaw, "translation"] = scene.keys[jaw, "translation"] + (0, 0.014, 0)
    mouth = scene.nodes["mouth_mesh"], "weights"
    shapes = scene.gltf.meshes[scene.gltf.nodes[mouth[0]].mesh].extras["targetNames"]
    scene.keys[mouth] = np.tile([name == "upper_lip_in" for name in shapes], len(scene.times))
    assert {kind for kind, _ in collisions(scene)} >= {"teeth in lips", "tongue in palate"}


def test_the_tongue_is_a_chain_with_joints_at_the_sensors(hello, tmp_path):
    scene = stage(hello, tmp_path)
    for point in TONGUE_POINTS:
        error = np.linalg.norm(scene.joint(point)[:, :2] - hello.point(point), axis=1)
        assert np.median(error) < 0.01
        assert error.max() < 2.5  # where the palate presses it down
    chain = [scene.nodes["tongue_apex"]]
    while chain[-1] != scene.nodes["jaw"]:
        chain.append(scene.parents[chain[-1]])
    assert {scene.nodes[point] for point in TONGUE_POINTS} <= set(chain)
    assert all("tongue" in scene.gltf.nodes[joint].name for joint in chain[:-1])


def test_the_lower_teeth_follow_the_jaw(hello, tmp_path):
    scene = stage(hello, tmp_path)
    nearest = np.linalg.norm(scene.rest("lower_gum") - (-3.5, -16, 0), axis=1).argmin()
    for frame in range(0, len(hello), 20):
        gum = scene.vertices("lower_gum", frame)[nearest]
        moved = gum - scene.rest("lower_gum")[nearest]
        np.testing.assert_allclose(moved[:2], hello.point("jaw")[frame] - (-3.5, -16), atol=0.3)


def test_the_lips_of_the_mesh_are_lip_gap_apart(hello, tmp_path):
    scene = stage(hello, tmp_path)
    for frame in range(0, len(hello), 7):
        gap = float(hello["lip_gap"][frame])
        assert lip_opening(scene, frame) == pytest.approx(gap, abs=0.4 + 0.08 * gap)
        if gap == 0:
            assert [lip_opening(scene, frame, z) for z in (0, 8, 16)] == [0, 0, 0]


def test_the_tongue_grooves_for_s_narrows_for_l_and_spreads_for_i(tmp_path):
    motion = speak("s ə l ə i", 0.2)
    scene = stage(motion, tmp_path)
    blade = (scene.rest("tongue")[:, 0] > -34) & (scene.rest("tongue")[:, 1] > -12)
    width = {s: scene.vertices("tongue", middle(motion, s))[blade, 2].max() for s in "ləi"}
    assert width["l"] < width["ə"] - 3
    assert width["i"] > width["ə"] + 1

    def groove(symbol):
        below = np.array([(-28.0, -60, 0), (-28.0, -60, 9)])
        ray, height, _ = crossings(below, scene.triangles("tongue", middle(motion, symbol)), axis=1)
        return height[ray == 1].max() - height[ray == 0].max()

    assert groove("s") > 2
    assert groove("ə") < 0
