"""Voices and languages other than calm, read English. Praat makes the voices, not our own code."""

import numpy as np
import pytest
from scipy.signal import lfilter, resample_poly

import dorsum
from dorsum import DorsumError
from dorsum.inversion.model import load_model
from tests.support import HELLO, ROOT, from_rest, likeness, middle, misdrawn


def changed(samples, *, formants=1.0, pitch=1.0):
    import parselmouth

    sound = parselmouth.Sound(samples.astype(float), 16000)
    hertz = sound.to_pitch().selected_array["frequency"]
    median = np.median(hertz[hertz > 0]) * pitch
    return parselmouth.praat.call(sound, "Change gender", 75, 600, formants, median, 1, 1).values[0]


def resonated(formants, hertz=130, seconds=1.2):
    """Return pulses through some resonances, each a frequency and a bandwidth, from sample one."""
    time = np.arange(round(seconds * 16000)) / 16000
    pitch = hertz * (1.04 - 0.08 * time / seconds + 0.004 * np.sin(47 * time))
    sound = lfilter([1], [1, -0.97], np.diff(np.floor(np.cumsum(pitch) / 16000), prepend=0))
    for centre, width in formants:
        pole = np.exp((2j * centre - width) * np.pi / 16000)
        sound = lfilter([1], [1, -2 * pole.real, abs(pole) ** 2], sound)
    return np.diff(sound - sound.mean()) / np.diff(sound).std() / 20


def symbols(motion):
    return {phone.symbol for phone in motion.phones}


def travel(motion):
    return np.percentile(motion["lip_gap"], 95)


@pytest.mark.parametrize(
    ("formants", "pitch"), [(1, 2), (1, 0.5), (1.25, 1.4), (1, 2.6), (2.2, 2.2), (0.6, 0.5)]
)
def test_another_voice_moves_the_mouth_in_the_same_way(hello, samples, formants, pitch):
    motion = dorsum.animate(changed(samples, formants=formants, pitch=pitch), 16000)
    assert likeness(motion, hello) > 0.8
    assert travel(motion) > 0.7 * travel(hello)


def test_a_recording_played_fast_is_still_speech(hello, samples):
    motion = dorsum.animate(resample_poly(samples, 10, 22), 16000)
    assert len(motion.phones) > 25
    assert travel(motion) > 0.7 * travel(hello)


def test_a_whisper_moves_the_mouth(hello, samples):
    import parselmouth

    call, sound = parselmouth.praat.call, parselmouth.Sound(samples.astype(float), 16000)
    noise = parselmouth.Sound(np.random.default_rng(0).normal(size=len(samples)), 16000)
    filters = call(sound, "To LPC (burg)", 16, 0.025, 0.005, 50)
    whisper = call([filters, noise], "Filter", "yes").values[0]
    assert likeness(dorsum.animate(whisper / np.abs(whisper).max(), 16000), hello) > 0.8


def test_effort_opens_the_mouth_and_gain_does_not(hello, samples):
    raised = lfilter([1, -0.9], [1, -0.4], changed(samples, pitch=1.7))
    assert travel(dorsum.animate(raised / 30, 16000)) > 1.2 * travel(hello)
    for gain in (0.03, 1 / np.abs(samples).max()):
        assert travel(dorsum.animate(gain * samples, 16000)) == pytest.approx(
            travel(hello), rel=0.02
        )


def test_a_hum_shuts_the_lips_and_opens_the_velum():
    motion = dorsum.animate(resonated([(250, 60), (1100, 400), (2200, 300), (3200, 300)]), 16000)
    assert motion["lip_gap"].max() <= 0.5
    assert motion["velum"].min() > 0.5


def test_front_vowels_said_alone_differ_in_their_rounding():
    upper = [(3400, 150), (4400, 200), (5500, 300)]
    spread = dorsum.animate(resonated([(270, 50), (2280, 80), (3050, 120), *upper]), 16000)
    rounded = dorsum.animate(resonated([(270, 50), (1850, 80), (2200, 120), *upper]), 16000)
    assert ("i" in symbols(spread), "y" in symbols(rounded)) == (True, True)
    assert rounded["lip_width"][60] < spread["lip_width"][60] - 6
    assert from_rest(rounded)[5] > 3  # it needs no lead-in


@pytest.mark.parametrize("path", [HELLO, *sorted(ROOT.glob("examples/pairs/*.opus"))])
def test_english_gets_english_labels_that_agree_with_the_picture(path):
    motion = dorsum.animate(path)
    assert symbols(motion) <= set(load_model().description.languages["en"])
    assert misdrawn(motion) == []


@pytest.mark.parametrize("path", [HELLO, ROOT / "examples/pairs/wabbit.opus"])
def test_w_is_rounded_and_never_shut(path, tmp_path):
    motion = dorsum.animate(path)
    now = middle(motion, "w")
    assert motion["lip_gap"][now - 2 : now + 3].min() > 1
    dorsum.export(motion, tmp_path / "cues.tsv", format="rhubarb-tsv")
    cues = [line.split() for line in (tmp_path / "cues.tsv").read_text().splitlines()]
    assert [shape for start, shape in cues if float(start) <= now / 100][-1] in "EF"


def test_a_language_narrows_the_labels_to_its_own(samples):
    french = set(load_model().description.languages["fr"])
    assert {"ʁ", "y", "ɑ̃"} <= french
    assert not symbols(dorsum.animate(HELLO)) <= french
    assert symbols(dorsum.animate(HELLO, language="fr-CA")) <= french
    assert set(dorsum.Stream(16000, language="FR").push(samples).phones) <= french


def test_a_language_that_the_network_lacks_is_named():
    assert "'ko'" in dorsum.animate(HELLO, language="ko").notes[0]
    with pytest.raises(DorsumError, match="unknown language"):
        dorsum.animate(HELLO, language="the usual")


def test_french_is_heard_as_french_unasked(shared):
    motion = dorsum.animate(next(shared.glob("data/samples/french/*.wav")))
    assert {"ʁ", "y", "ɑ̃"} <= symbols(motion)
    assert len(misdrawn(motion)) <= 0.03 * len(motion.phones)
