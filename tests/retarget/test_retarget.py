"""Other people's controls keep the contacts that speech makes."""

import numpy as np
import pytest

import dorsum
from dorsum import DorsumError
from dorsum.api import posed
from dorsum.formats.settings import Settings
from dorsum.retarget.keyframes import keyframes
from dorsum.retarget.mapping import SETS, Rigging
from tests.support import HELLO, HELLO_TEXT, below_palate, bilabials, middle, speak

CLOSED = {
    "arkit": lambda c: (
        (c["jawOpen"] - c["mouthClose"] + c["mouthLowerDownLeft"] + c["mouthFunnel"]) < 0.01
    ),
    "oculus": lambda c: c["PP"] > 0.99,
    "vrm": lambda c: sum(c.values()) < 0.01,
    "audio2face": lambda c: c["jawOpen"] + c["mouthLowerDownLeft"] < 0.01,
    "character-creator": lambda c: (c["V_Explosive"] > 0.99) & (c["V_Open"] < 0.01),
    "character-creator-direct": lambda c: (c["B_M_P"] > 0.99) & (c["Ah"] < 0.01),
}
BITTEN = {
    "arkit": ("mouthRollLower", 0.55),
    "oculus": ("FF", 0.95),
    "character-creator": ("V_Dental_Lip", 0.95),
    "character-creator-direct": ("F_V", 0.95),
}


def reached(motion, holds, symbols):
    reach = 0.5 / motion.rate
    return all(
        holds[(motion.times >= a - reach) & (motion.times <= b + reach)].any()
        for a, b in bilabials(motion, symbols)
    )


@pytest.mark.parametrize("name", CLOSED)
@pytest.mark.parametrize("rate", [12, 24, 29.97, 60])
@pytest.mark.parametrize("intensity", [0.25, 1, 2])
def test_the_lips_meet_and_bite_at_any_rate_and_intensity(name, rate, intensity):
    motion = speak("ɑ p ɑ s i b u l ɑ m a t ɑ f ɑ k i v a", 0.07)
    motion = posed(motion, Settings(intensity=intensity)).resample(rate)
    curves = Rigging.load(name).curves(motion)
    assert reached(motion, CLOSED[name](curves), "p b m")
    assert not CLOSED[name](curves).all()
    if name in BITTEN:
        assert reached(motion, curves[BITTEN[name][0]] > BITTEN[name][1], "f v")


def test_the_lips_meet_in_real_speech(hello):
    motion = dorsum.animate(HELLO, text=HELLO_TEXT).resample(24)
    curves = Rigging.load("arkit").curves(motion)
    assert reached(motion, CLOSED["arkit"](curves), "p b m")
    assert (curves["mouthClose"] <= curves["jawOpen"]).all()


@pytest.mark.parametrize("name", SETS)
def test_silence_leaves_every_shape_at_0(name):
    curves = Rigging.load(name).curves(dorsum.animate(np.zeros(8000), 16000))
    assert {shape for shape, curve in curves.items() if curve.max() > 0.01} <= {"sil"}


def test_each_sound_takes_its_own_viseme_and_they_sum_to_1(hello):
    wanted = dict(
        zip(
            "θ t k ʃ s n ɹ ɑ i o u".split(), "TH DD kk CH SS nn RR aa ih oh ou".split(), strict=True
        )
    )
    for symbol, viseme in wanted.items():
        motion = speak(f"ə {symbol} ə", 0.2)
        curves = Rigging.load("oculus").curves(motion)
        assert (
            max(curves.keys() - {"sil"}, key=lambda shape: curves[shape][middle(motion, symbol)])
            == viseme
        )
    np.testing.assert_allclose(sum(Rigging.load("oculus").curves(hello).values()), 1, atol=0.02)


@pytest.mark.parametrize(
    ("name", "tip", "out"),
    [
        ("audio2face", "TongueTipUp", "TongueStretch"),
        ("metahuman", "CTRL_expressions_tongueTipUp", "CTRL_expressions_tongueOut"),
        ("character-creator", "V_Tongue_up", "V_Tongue_Out"),
    ],
)
def test_the_tongue_s_controls_follow_the_tongue(name, tip, out):
    motion = speak("ɑ d ɑ k ɑ θ", 0.2)
    curves = Rigging.load(name).curves(motion)
    assert curves[tip][middle(motion, "d")] > 0.7 > 0.3 > curves[tip][middle(motion, "ɑ")]
    assert curves[out][middle(motion, "θ")] > 0.35 > curves[out][middle(motion, "k")]


def test_intensity_scales_the_movement_and_keeps_the_tongue_s_contacts():
    motion = speak("ɑ d ɑ ɡ ɑ")
    mumbled, large = (posed(motion, Settings(intensity=amount)) for amount in (0.5, 1.5))
    assert mumbled["lip_gap"].max() + 4 < motion["lip_gap"].max() < large["lip_gap"].max() - 4
    for scaled in (mumbled, large):
        assert -1e-4 < below_palate(scaled, "tongue_tip").min() < 0.5
        assert -1e-4 < below_palate(scaled, "tongue_dorsum").min() < 0.5


def test_a_rigger_s_table_can_build_on_a_set(tmp_path, hello):
    text = 'include = "ARKit"\n[Shapes]\nWide = “2 * JawOpen”\n[bones]\nchin.RotateX = "-lip_gap"'
    (tmp_path / "rig.toml").write_text(text, "utf-16")
    curves = Rigging.load(tmp_path / "rig.toml").curves(hello)
    np.testing.assert_allclose(curves["Wide"], np.minimum(2 * curves["jawOpen"], 1))
    np.testing.assert_allclose(curves["chin.rotate_x"], -hello["lip_gap"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[shapes]\na = "jaww"', "a: there is no drive called jaww"),
        ('[shapes]\na = "0,5 * jaw"', "decimal points"),
        ("[shapes]\na = \"__import__('os')\"", "use numbers"),
        ('[shapes]\na = "1 / (jaw - jaw)"', "divides by zero"),
        ('[drives]\nb = "c"\nc = "b"\n[shapes]\na = "b"', "depends on itself"),
        ('[bones]\njaw.spin = "1"', "must be a bone and one of"),
        ('[shape]\na = "1"', "not shape"),
    ],
)
def test_a_bad_table_is_named(tmp_path, hello, text, cause):
    (tmp_path / "rig.toml").write_text(text)
    with pytest.raises(DorsumError, match=cause):
        Rigging.load(tmp_path / "rig.toml").curves(hello)


@pytest.mark.parametrize("seed", range(8))
def test_reduced_curves_stay_within_their_error(seed):
    rng = np.random.default_rng(seed)
    values = rng.normal(size=(rng.integers(1, 2000), 3)).cumsum(axis=0).cumsum(axis=0) * [
        1,
        1e-3,
        0,
    ]
    percent = rng.uniform(0.1, 5)
    keys = keyframes(values, percent)
    assert len(keys) <= len(values) / 5 + 12
    for column in values.T:
        line = np.interp(np.arange(len(values)), keys, column[keys])
        assert np.abs(line - column).max() <= np.ptp(column) * percent / 100


def test_a_typed_w_is_rounded_where_an_m_is_shut():
    motion = speak("ɑ w ɑ m ɑ", 0.09)
    visemes = Rigging.load("oculus").curves(motion)
    strongest = [max(visemes, key=lambda name: visemes[name][middle(motion, s)]) for s in "wm"]
    assert strongest == ["ou", "PP"]
