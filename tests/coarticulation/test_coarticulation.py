import numpy as np
import pytest

import dorsum
from dorsum import CHANNELS, DorsumError
from dorsum.coarticulation import METHODS
from dorsum.coarticulation.targets import _rows
from dorsum.core import ipa
from dorsum.core.motion import TONGUE_POINTS
from dorsum.core.tables import read_table
from tests.support import below_palate, during, from_rest, middle, speak

CHART = read_table("dorsum.core", "ipa.tsv")
LETTERS = [row["symbol"] for row in CHART if row["features"].startswith(("consonant", "vowel"))]


def protrusion(motion):
    return (motion["upper_lip_x"] + motion["lower_lip_x"]) / 2


@pytest.mark.parametrize("vowel", "a i u".split())
@pytest.mark.parametrize("seconds", [0.07, 0.15])
def test_stops_make_their_contact_between_any_vowels(vowel, seconds):
    def between(consonant):
        return speak(f"{vowel} {consonant} {vowel}", seconds)

    for consonant in "pbm":
        assert between(consonant)["lip_gap"].min() == 0
    for consonant in "dn":
        assert below_palate(between(consonant), "tongue_tip").min() < 0.5
    for consonant in "ɡŋ":
        assert below_palate(between(consonant), "tongue_dorsum").min() < 0.5


def test_fricatives_leave_a_gap():
    assert 0.5 < speak("a f a")["lip_gap"].min() < 3
    assert 0.5 < below_palate(speak("a s a"), "tongue_tip").min() < 6


def test_vowels_span_their_triangle():
    i, a, u = (speak(vowel, 0.3) for vowel in "iau")
    assert during(a, "a", "jaw_y") < during(i, "i", "jaw_y") - 5
    assert during(i, "i", "tongue_body_x") > during(u, "u", "tongue_body_x") + 6
    assert during(i, "i", "lip_width") > during(u, "u", "lip_width") + 10


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("seconds", [0.07, 0.1])
def test_lips_round_before_the_vowel_in_a_cluster(method, seconds):
    rounded, spread = (speak(f"i s t ʁ {vowel}", seconds, method=method) for vowel in "yi")
    frame = middle(rounded, "t")
    assert protrusion(rounded)[frame] > protrusion(spread)[frame] + 0.5


def test_with_sigmoids_a_longer_cluster_rounds_earlier():
    leads = []
    for cluster in ("s", "s t", "s t ʁ", "k s t ʁ"):
        rounded, spread = (speak(f"i {cluster} {vowel}", method="sigmoid") for vowel in "yi")
        onset = np.argmax(protrusion(rounded) - protrusion(spread) > 1)
        leads.append(middle(rounded, "y") - onset)
    assert (np.diff(leads) > 2).all()


def test_the_tongue_keeps_to_the_vowels_through_a_bilabial():
    high, low = speak("i b i"), speak("ɑ b ɑ")
    assert during(high, "b", "tongue_body_y") > during(low, "b", "tongue_body_y") + 8


def test_the_velum_opens_for_nasals_only():
    motion = speak("a m a b ɑ̃")
    assert [during(motion, s, "velum") > 0.5 for s in ("m", "b", "ɑ̃")] == [True, False, True]


def test_a_diphthong_moves_from_one_vowel_to_the_other():
    motion = speak("aɪ", 0.3)
    assert motion["tongue_body_y"][26] > motion["tongue_body_y"][6] + 7


def test_a_long_pause_comes_to_rest_and_a_held_vowel_does_not():
    motion = dorsum.articulate([("AA1", 1, 31), ("M", 40, 40.1), ("sil", 40.1, 42)])
    assert from_rest(motion)[np.r_[:50, 3200:3900, 4100:4200]].max() < 0.05
    assert motion["lip_gap"][110:3090].min() > 10
    assert middle(motion, "ɑ") == 1600


def test_any_sequence_of_ipa_stays_in_the_mouth_and_moves_like_flesh():
    rng = np.random.default_rng(0)
    symbols = [*LETTERS, *rng.choice(LETTERS, 600)]
    edges = np.cumsum(rng.uniform(0, 0.2, len(symbols) + 1))
    motion = dorsum.articulate(list(zip(symbols, edges, edges[1:], strict=False)))
    assert tuple(motion.channels) == CHANNELS
    assert motion["lip_gap"].min() == 0
    assert all(below_palate(motion, point).min() > -1e-4 for point in TONGUE_POINTS)
    assert np.abs(np.diff(motion.table(), axis=0)).max() < 6  # 60 cm/s


def test_every_row_of_the_table_names_real_features():
    known = {feature for row in CHART for feature in row["features"].split()} | ipa.PAUSE
    for heading in _rows():
        assert heading[0] == "(" or set(heading.lstrip("+").split()) <= known


@pytest.mark.parametrize(
    "phones", [[], [("a", 0, 1), ("b", 0.5, 2)], [("a", 1, 0)], [("a", 0, np.nan)], [("a", -1, 1)]]
)
def test_impossible_timing_is_refused(phones):
    with pytest.raises(DorsumError):
        dorsum.articulate(phones)
