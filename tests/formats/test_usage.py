"""An option that no output uses is refused, and one that is accepted changes the output."""

from dataclasses import replace
from pathlib import Path

import pytest

import dorsum
from dorsum import DorsumError
from dorsum.formats.table import FORMATS
from dorsum.tract.model import TractModel
from tests.retarget.test_avatar import write_character
from tests.support import fails, run, speak

pytestmark = pytest.mark.usefixtures("here")

QUICK = [name for name in FORMATS if not name.startswith(("usd", "fbx", "mp4", "gif", "html"))]
QUICK.remove("vrm")


@pytest.mark.parametrize("format", QUICK)
def test_each_option_changes_a_format_or_is_refused(format):
    Path("rig.toml").write_text('include = ["arkit"]\n[shapes]\njawOpen = "round"')
    options = {
        "fps": 17,
        "time": 0.1,
        "avatar": write_character("a.glb", ["mouthOpen"]),
        "mapping": "rig.toml",
        "intensity": 0.25,
        "reduce": 10,
        "extended_shapes": "",
        "preston_blair": True,
    }
    motion = speak("m ɑ f u a", 0.2)
    plain = dorsum.export(motion, "plain", format=format).read_bytes()
    for name, value in options.items():
        try:
            changed = dorsum.export(motion, name, format=format, **{name: value})
        except DorsumError as error:
            assert f"`{name}`" in str(error)
            assert not Path(name).exists()
        else:
            assert hash(changed.read_bytes()) != hash(plain), name


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--text ma --avatar a.glb -o b.png", "--avatar does nothing in png"),
        ("--text ma --avatar a.glb -o b.vrma", "--avatar that is not a VRM"),
        ("--text ma --avatar a.glb -o b.bvh -o b.csv", "does nothing in bvh or csv"),
        ("--text ma --mapping arkit", "--mapping without --avatar"),
        ("--text ma --drawings . -o b.gif", "It is for mp4"),
        ("hello.wav --time 1 --out-dir out", "--time does nothing in html or glb"),
        ("hello.wav --time 1 --library b.glb", "--time does nothing in glb"),
        ("hello.wav --lexicon nowhere -o b.csv", "--lexicon"),
        ("hello.wav --tier 2 --out-dir out", "--tier"),
        ("hello.wav --coarticulation sigmoid -o b.csv", "--coarticulation"),
        ("--text ma --speaker ann -o b.csv", "--speaker"),
    ],
)
def test_an_option_that_nothing_uses_is_refused_before_any_work(capsys, options, cause):
    write_character("a.glb", ["mouthOpen"])
    fails(capsys, f"animate {options}", cause)
    assert sorted(path.name for path in Path().iterdir()) == ["a.glb", "hello.wav"]


def test_an_option_that_one_output_uses_leaves_the_others_alone(capsys):
    write_character("a.glb", ["mouthOpen"])
    run("animate --text ma --avatar a.glb --time 0.1 -o b.glb -o b.svg -o b.bvh")
    assert "bvh holds Dorsum's own head" in capsys.readouterr().err
    run("animate --text ma -o c.bvh")
    assert Path("b.bvh").read_text() == Path("c.bvh").read_text()
    assert b"mouthOpen" in Path("b.glb").read_bytes()


def test_a_lexicon_serves_the_lines_that_have_words():
    Path("lines").mkdir()
    for name in ("blank", "told", "untold"):
        Path(f"lines/{name}.wav").write_bytes(Path("hello.wav").read_bytes())
    Path("lines/told.txt").write_text("Hello")
    Path("lines/blank.txt").touch()
    Path("own.dict").write_text("hello HH EH L OW")
    run("animate lines --lexicon own.dict --out-dir out --format csv")
    assert sorted(path.stem for path in Path("out").glob("*.csv")) == ["blank", "told", "untold"]
    with pytest.raises(DorsumError, match="`lexicon`"):
        dorsum.animate("hello.wav", lexicon="own.dict")


def test_convert_refuses_a_lexicon_that_is_not_there(capsys):
    run("animate --text ma -o take.csv")
    fails(capsys, "convert take.csv --lexicon nowhere -o a.csv", "nowhere")


def test_intensity_is_refused_for_a_table_of_measurements_but_not_for_their_head():
    measured = replace(speak("m ɑ t i"), measured=True)
    with pytest.raises(DorsumError, match="`intensity`"):
        dorsum.export(measured, "a.csv", intensity=1.5)
    assert dorsum.export(measured, "a.bvh", intensity=1.5).exists()


def test_a_tract_is_taken_as_a_file_s_name_and_refused_where_it_is_not_posed():
    Path("tract.json").write_text(TractModel.load().to_json())
    motion = speak("ɑ")
    given = dorsum.export(motion, "a.bvh", tract="tract.json")
    loaded = dorsum.export(motion, "b.bvh", tract=TractModel.load("tract.json"))
    assert given.read_text() == loaded.read_text()
    with pytest.raises(DorsumError, match="`tract` with `avatar`"):
        dorsum.export(motion, "c.glb", tract="tract.json", avatar=write_character("a.glb", ["aa"]))


@pytest.mark.parametrize(("link", "is_missing"), [("skin.png", True), ("data:,", False)])
def test_textures_outside_an_avatar_get_a_note(capsys, recwarn, link, is_missing):
    write_character("a.glb", ["mouthOpen"], images=[{"uri": link}])
    run("animate --text ma --avatar a.glb -o b.glb")
    assert ("textures are not in its file: skin.png" in capsys.readouterr().err) == is_missing
    dorsum.export(speak("ɑ"), "c.glb", avatar="a.glb")
    assert any("skin.png" in str(warning.message) for warning in recwarn) == is_missing
