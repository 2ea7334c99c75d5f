"""The shipped network against measured movement, and on speakers that it never heard."""

import pytest

from benchmarks.accuracy import mean_offsets, score
from benchmarks.articulation import aligned_test_speech, count_facts


def test_english_sensors_move_as_measured(shared):
    figures = score(shared, "ema/english")
    r, _, amplitude = figures.pop("midsagittal")
    assert r >= 0.74
    assert 0.7 <= amplitude <= 1.3
    assert all(0.4 <= amplitude <= 2 for _, _, amplitude in figures.values())
    assert max(mean_offsets(shared).values()) <= 10


@pytest.mark.parametrize(
    ("name", "channel", "least"), [("ema/mandarin", "midsagittal", 0.65), ("lips", "lip_gap", 0.76)]
)
def test_other_speakers_move_as_measured(shared, name, channel, least):
    assert score(shared, name)[channel][0] >= least


def test_lips_and_velum_follow_the_phones(shared):
    facts = count_facts(aligned_test_speech(shared / "data/speech/english"))
    for rate in (100, 30, 24):
        assert facts[f"lips close on /p b m/ at {rate} fps"][0] >= 0.95
    assert facts["lips closed in unrounded vowels"][0] <= 0.02
    assert facts["velum open in nasals"][0] >= 0.90
    assert facts["velum closed in oral stops"][0] >= 0.95
