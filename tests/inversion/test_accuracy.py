"""The shipped network against measured movement, and on speakers that it never heard."""

import numpy as np
import pytest

import dorsum
from benchmarks.accuracy import (
    from_audio,
    headline,
    mean_offsets,
    score,
    streamed,
    true_phones,
    with_text,
)
from benchmarks.articulation import (
    PUBLISHED_FORMANTS,
    aligned_test_speech,
    count_facts,
    vowel_formants,
)
from benchmarks.coarticulation import boundary_errors
from benchmarks.voices import held_out_transcription, labelled_facts, opening_by_emotion


def test_english_sensors_move_as_measured(shared):
    figures = score(shared, "ema/english")
    r, _, amplitude = figures.pop("midsagittal")
    assert r >= 0.75
    assert 0.8 <= amplitude <= 1.2
    assert all(0.4 <= amplitude <= 2 for _, _, amplitude in figures.values())
    assert max(mean_offsets(shared).values()) <= 10


@pytest.mark.parametrize(
    ("name", "channel", "least"), [("ema/mandarin", "midsagittal", 0.66), ("lips", "lip_gap", 0.88)]
)
def test_other_speakers_move_as_measured(shared, name, channel, least):
    assert score(shared, name)[channel][0] >= least


_MISSED = pytest.mark.xfail(strict=True, reason="the loss is 0.063 on these three utterances")


@pytest.mark.parametrize(
    "name", [pytest.param("ema/english", marks=_MISSED), "ema/mandarin", "lips"]
)
def test_a_stream_is_nearly_as_accurate(shared, name):
    # The filmed lips open well before their sound, which no stream can hear coming.
    loss = 0.08 if name == "lips" else 0.05
    assert headline(shared, name, streamed) > headline(shared, name) - loss


def test_a_stream_follows_english_sensors(shared):
    assert headline(shared, "ema/english", streamed) >= 0.69


def test_a_stream_closes_the_lips(shared):
    facts = count_facts(aligned_test_speech(shared / "data/speech/english", streamed))
    assert facts["lips close on /p b m/ at 100 fps"][0] >= 0.9


@pytest.mark.parametrize("name", ["ema/english", "lips"])
def test_a_transcript_does_no_harm(shared, name):
    assert headline(shared, name, with_text) > headline(shared, name) - 0.002


def test_alignment_finds_the_labelled_boundaries(shared):
    assert np.median([*boundary_errors(shared / "data").values()]) <= 20


def test_true_phones_alone_move_as_measured(shared):
    def articulated(_, row):
        return dorsum.articulate(true_phones(shared / "data/ema/english", row))

    assert headline(shared, "ema/english", articulated) >= 0.72


@pytest.fixture(scope="module")
def speech(shared):
    return list(aligned_test_speech(shared / "data/speech/english", from_audio()))


@pytest.fixture(scope="module")
def facts(speech):
    return count_facts(speech)


def test_the_tongue_touches_the_palate_in_stops_and_not_in_vowels(facts):
    assert facts["tongue crosses the palate in an utterance"][0] == 0
    assert facts["tongue touches in word-initial /k ɡ/"][0] >= 0.9
    assert facts["tongue touches in word-initial /t d n/"][0] >= 0.9
    assert facts["tongue is free in mid-vowel"][0] >= 0.95


def test_the_posed_tract_resonates_as_real_vowels_do(speech):
    for symbol, formants in vowel_formants(speech).items():
        assert tuple(formants) == pytest.approx(PUBLISHED_FORMANTS[symbol], rel=0.2)


def test_lips_and_velum_follow_the_phones(facts):
    for rate in (100, 30, 24):
        assert facts[f"lips close on /p b m/ at {rate} fps"][0] >= 0.95
    assert facts["lips closed in unrounded vowels"][0] <= 0.02
    assert facts["velum open in nasals"][0] >= 0.90
    assert facts["velum closed in oral stops"][0] >= 0.95


def test_w_and_u_get_rounded_shapes_and_front_vowels_do_not(facts):
    assert facts["/w u/ get the cue E or F"][0] >= 0.85
    assert facts["/w u/ get the viseme ou or oh"][0] >= 0.85
    assert facts["/w u/ get a closed cue or viseme"][0] < 0.04
    assert facts["front vowels get a rounded cue or viseme"][0] < 0.07


def test_acted_german_is_articulated_from_its_sound_alone(shared):
    facts = labelled_facts(shared, "acted")
    least = {
        "lips close in p b m": 0.92,
        "tip closes in t d n": 0.84,
        "back closes in k ɡ ŋ": 0.67,
        "back narrows in ç x χ ɣ ʁ": 0.5,
        "velum opens in nasals": 0.84,
        "lips round in y ʏ ø œ": 0.6,
        "lips stay open in w and rounded vowels": 0.97,
        "lips stay open in t d k ɡ s ʃ": 0.96,
        "lips do not round in i e": 0.96,
        "velum closes in p t k": 0.98,
    }
    assert {fact: facts[fact] for fact in least if facts[fact] < least[fact]} == {}
    assert min(labelled_facts(shared, "acted", "with its phones").values()) >= 0.97


def test_anger_opens_the_mouth_and_sadness_does_not(shared):
    gaps = opening_by_emotion(shared)
    assert 1.3 < gaps["angry"] / gaps["neutral"] < 2
    assert gaps["sad"] < gaps["neutral"]


@pytest.mark.parametrize(("name", "most_errors"), [("english", 0.245), ("learners", 0.42)])
def test_phones_that_are_not_marked_unsure_are_mostly_right(shared, name, most_errors):
    scores = held_out_transcription(shared, name)
    assert scores.errors < most_errors
    assert scores.right_if_sure > 0.89
    assert scores.sure > 0.3


def test_a_synthesiser_s_hum_keeps_the_lips_shut(shared):
    motion = dorsum.animate(shared / "data/faults/audio/hum.wav")
    (hum,) = (phone for phone in motion.phones if phone.symbol)
    assert (hum.symbol, hum.end - hum.start > 3) == ("m", True)
    assert motion["lip_gap"][: motion.frame_at(hum.end)].max() == 0
    assert motion["velum"].min() > 0.5
