import pickle

import numpy as np
import pytest

from dorsum import DorsumError, Motion
from dorsum.core.arrays import runs


def test_a_motion_cannot_be_changed_through_its_source_or_its_channels():
    source = np.zeros(3, np.float32)
    motion = Motion({"jaw_y": source})
    source[0] = 1
    assert motion["jaw_y"][0] == 0
    with pytest.raises(ValueError, match="read-only"):
        motion["jaw_y"][0] = 1


def test_a_motion_can_be_sent_to_another_process(hello):
    copy = pickle.loads(pickle.dumps(hello))
    assert (copy.table() == hello.table()).all()
    assert copy.phones == hello.phones


@pytest.mark.parametrize("channels", [{}, {"a": []}, {"a": [1], "b": [1, 2]}, {"a": [np.nan]}])
def test_a_malformed_table_is_refused(channels):
    with pytest.raises(DorsumError):
        Motion(channels)


@pytest.mark.parametrize("rate", [24, 29.97, 60, 240])
def test_resampling_keeps_values_at_their_times(rate):
    resampled = Motion({"jaw_y": np.arange(301) / 100}).resample(rate)
    assert 3 <= resampled.duration < 3 + 1 / rate
    np.testing.assert_allclose(resampled["jaw_y"], resampled.times.clip(max=3), atol=1e-6)


@pytest.mark.parametrize("rate", [12, 24, 25, 30, 60])
def test_every_closure_survives_resampling(rate):
    rng = np.random.default_rng(rate)
    gap = np.full(5000, 8.0)
    for start in np.cumsum(rng.integers(15, 40, 100)):
        gap[start : start + rng.integers(1, 6)] = rng.uniform(0, 0.5)
    resampled = Motion({"lip_gap": gap}).resample(rate)
    closed = resampled.times[resampled["lip_gap"] <= 0.5]
    for start, end in zip(*runs(gap < 1), strict=True):
        if gap[start] < 1:
            assert np.abs(closed - (start + end - 1) / 200).min() <= 0.5 / rate + 0.006
