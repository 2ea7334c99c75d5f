"""Maya's curves, beside the same character's GLB in three.js."""

import re
from pathlib import Path

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

import dorsum
from dorsum import DorsumError
from tests.readers import three
from tests.retarget.test_avatar import TWISTED, write_character
from tests.support import speak

pytestmark = pytest.mark.usefixtures("here")

MOTION = speak("m ɑ l", 0.4)
CURVE = re.compile(r"^anim \S+ (\S+) (\S+) .*?output (\w+);.*?keys \{\n(.*?)\}", re.M | re.S)


def read_anim(path, frame):
    """Return each plug's kind of unit, and its value at a frame."""
    curves = {}
    for attribute, node, output, keys in CURVE.findall(path.read_text()):
        times, values = np.array([line.split()[:2] for line in keys.strip().split("\n")], float).T
        curves[f"{node}.{attribute}"] = output, np.interp(frame, times, values)
    return curves


@pytest.mark.parametrize("frame", [0, 18, 30])
def test_a_joint_is_where_the_glb_puts_it_in_centimetres_and_degrees(node, frame):
    avatar = write_character("a.glb", bones=["Jaw", "Tongue.001"])
    curves = read_anim(dorsum.export(MOTION, "a.anim", avatar=avatar), frame)
    path = dorsum.export(MOTION, "b.glb", avatar=avatar, fps=30).absolute()
    (played,) = three(node, path, [frame / 30])
    jaw, tongue = played["matrices"]["Jaw"], played["matrices"]["Tongue001"]
    turns = [Rotation.from_matrix(100 * matrix[:3, :3]) for matrix in (jaw, tongue)]

    def vector(attribute):
        return [curves[f"Tongue_001.{attribute}{axis}"][1] for axis in "XYZ"]

    offset = turns[0].inv().apply(tongue[:3, 3] - jaw[:3, 3])
    np.testing.assert_allclose(vector("translate"), 100 * offset, atol=1e-3)
    keyed = Rotation.from_quat(TWISTED) * Rotation.from_euler("xyz", vector("rotate"), degrees=True)
    assert (keyed.inv() * turns[0].inv() * turns[1]).magnitude() < 1e-4


def test_short_names_have_their_units():
    units = {"rx": "angular", "jointOrientZ": "angular", "ty": "linear", "sz": "unitless"}
    lines = [f'jaw.{name} = "open"' for name in [*units, "smileX"]]
    Path("rig.toml").write_text("\n".join(["[attributes]", *lines]))
    curves = read_anim(dorsum.export(MOTION, "a.anim", mapping="rig.toml"), 0)
    assert [output for output, _ in curves.values()] == [*units.values(), "unitless"]
    assert [*curves][:3] == ["jaw.rotateX", "jaw.jointOrientZ", "jaw.translateY"]


def test_a_bone_s_place_needs_its_character_and_its_turn_does_not():
    Path("rig.toml").write_text('[bones.Chin]\nrotate_x = "lip_gap"')
    curves = read_anim(dorsum.export(MOTION, "a.anim", mapping="rig.toml"), 18)
    assert curves["Chin.rotateX"] == ("angular", pytest.approx(MOTION["lip_gap"][60], abs=1e-3))
    Path("rig.toml").write_text('[bones.Chin]\ntranslate_z = "jaw"')
    with pytest.raises(DorsumError, match="where it rests"):
        dorsum.export(MOTION, "b.anim", mapping="rig.toml")
