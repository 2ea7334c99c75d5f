"""The sound of a page."""

import numpy as np
import pytest

from dorsum import Motion
from dorsum.files.audio import Recording
from dorsum.render import sound


@pytest.mark.parametrize("seconds", [2, 121])
def test_a_page_s_sound_starts_on_time_however_long_it_is(seconds):
    burst = np.r_[np.zeros(8000), np.random.default_rng(0).normal(0, 0.2, 800), np.zeros(8000)]
    motion = Motion({"jaw_y": np.zeros(100 * seconds)}, recording=Recording.of(burst, 16000))
    encoded = sound.start_mp3(motion).result()
    decoded = Recording.of(encoded).samples()
    assert len(decoded) == len(burst)
    assert np.argmax(np.abs(decoded) > 0.05) == pytest.approx(8000, abs=16)
    # Firefox reads the delay only after one of these names.
    assert encoded[encoded.index(b"Info") + 120 :][:4] in (b"LAME", b"Lavc")
