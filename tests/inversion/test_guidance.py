"""What the user says was spoken is drawn, and they are told where the sound differs."""

import numpy as np
import pytest

import dorsum
from dorsum import Phone, tract
from tests.support import HELLO, HELLO_TEXT, ROOT, during, from_rest, middle, misdrawn

SOUNDS = "p a t i k u m y n o ŋ e x a θ i f a w a ʁ ø ç ɛ b ɑ̃ d ə ɡ a s i ɲ a"


def evenly(symbols, start=0.5, seconds=0.09):
    times = start + seconds * np.arange(len(symbols.split()) + 1)
    return tuple(map(Phone, symbols.split(), times.tolist(), times[1:].tolist()))


@pytest.mark.parametrize("sound", ["silence", "other speech"])
@pytest.mark.parametrize("seconds", [0.05, 0.09])
def test_timed_phones_are_kept_and_drawn_whatever_is_heard(samples, sound, seconds):
    given = evenly(SOUNDS, seconds=seconds)
    motion = dorsum.animate(samples[:72000] * (sound != "silence"), 16000, phones=given)
    assert motion.phones == given
    assert misdrawn(motion) == []
    assert np.mean(motion.certainty) < 0.3
    assert ("no speech was heard" if sound == "silence" else "sounds like") in " ".join(
        motion.notes
    )


def test_the_mouth_rests_where_timed_phones_leave_a_pause(hello):
    spoken = [phone for phone in dorsum.align(HELLO, HELLO_TEXT) if phone.end < 1]
    motion = dorsum.animate(HELLO, phones=spoken)
    assert from_rest(motion)[150:].max() < 0.01 < 8 < from_rest(hello)[150:].max()
    assert [note.split(":")[0] for note in motion.notes] == [
        "the mouth rests where speech has no phones"
    ]


def test_a_right_transcript_is_sure_and_gets_no_note():
    motion = dorsum.animate(HELLO, text=HELLO_TEXT)
    assert motion.notes == ()
    assert np.median(motion.certainty) > 0.7
    assert misdrawn(motion) == []


def test_a_transcript_wins_over_the_sound_and_says_so():
    wabbit = ROOT / "examples/pairs/wabbit.opus"
    told, heard = dorsum.animate(wabbit, text="Say rabbit again."), dorsum.animate(wabbit)
    symbols = [phone.symbol for phone in told.phones]
    assert told.certainty[symbols.index("ɹ")] < 0.2
    assert told["tongue_tip_y"][middle(told, "ɹ")] > during(heard, "w", "tongue_tip_y") + 2
    assert "ɹ" not in [phone.symbol for phone in heard.phones]


def test_thin_with_its_transcript_is_made_with_the_tongue():
    motion = dorsum.animate(ROOT / "examples/pairs/thin.opus", text="Say thin again.")
    fin = dorsum.animate(ROOT / "examples/pairs/thin.opus", text="Say fin again.")
    assert tract.measure(motion).place[middle(motion, "θ")] in ("dental", "alveolar")
    assert during(motion, "θ", "tongue_tip_x") > during(fin, "f", "tongue_tip_x") + 2
    assert during(motion, "θ", "lip_gap") > during(fin, "f", "lip_gap") + 1.5


def test_the_french_sample_keeps_every_label(shared):
    folder = shared / "data/samples/french"
    sound, labels = (next(folder.glob(f"*.{suffix}")) for suffix in ("wav", "TextGrid"))
    motion, given = dorsum.animate(sound, phones=labels), dorsum.animate(phones=labels).phones
    assert [phone.symbol for phone in motion.phones] == [phone.symbol for phone in given]
    assert len(misdrawn(motion)) <= 0.02 * len(given)
