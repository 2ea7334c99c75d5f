"""Animation from words: alone, aligned to their sound, and in disagreement with it."""

from pathlib import Path

import numpy as np
import pytest
from praatio import textgrid

import dorsum
from dorsum import DorsumError
from tests.support import HELLO, HELLO_TEXT, bilabials, during, fails, likeness, run


def test_french_text_alone_is_spoken_at_a_natural_pace():
    motion = dorsum.animate(text="Une galette pour jeudi", language="fr")
    assert "".join(phone.symbol for phone in motion.phones) == "ynɡalɛtpuʁʒødi"
    assert 1.4 < motion.duration < 2.4
    assert during(motion, "u", "lip_width") < during(motion, "i", "lip_width") - 8
    fast = dorsum.animate(text="Une galette pour jeudi", language="fr", speed=2)
    assert fast.duration == pytest.approx(motion.duration / 2, abs=0.02)


def test_words_keep_the_times_that_a_synthesiser_gave(tmp_path):
    path = tmp_path / "words.json"
    path.write_text(
        '[{"word":"mama","start":1,"end":1.5},{"word":"a","start":2,"end":2},{"word":"pop","start":3,"end":3.4}]'
    )
    motion = dorsum.animate(text=path)
    np.testing.assert_allclose([word[1:] for word in motion.words], [(1, 1.5), (2, 2), (3, 3.4)])
    assert all(
        motion["lip_gap"][int(a * 100) : int(b * 100)].min() == 0 for a, b in bilabials(motion)
    )


def test_alignment_covers_the_recording_and_finds_the_hiss(samples):
    phones = dorsum.align(HELLO, HELLO_TEXT)
    assert "tʃmaɪmaʊθ" in "".join(phone.symbol for phone in phones)
    assert [p.start for p in phones] == [0, *(p.end for p in phones[:-1])]
    assert phones[-1].end == pytest.approx(len(samples) / 16000, abs=0.01)
    for symbol, start, end in phones:
        if symbol in ("s", "ʃ"):
            crossings = np.diff(np.sign(samples[int(start * 16000) : int(end * 16000)])) != 0
            assert crossings.mean() > 0.25


@pytest.mark.parametrize(("text", "cause"), [("?!", "no words"), ("judge " * 200, "match")])
def test_a_transcript_that_cannot_be_aligned_says_why(text, cause):
    with pytest.raises(DorsumError, match=cause):
        dorsum.align(HELLO, text)


def test_the_align_command_writes_a_textgrid_that_praatio_reads(here, capsys):
    run(f"align hello.wav --text '{HELLO_TEXT}'")
    grid = textgrid.openTextgrid("hello.TextGrid", includeEmptyIntervals=False)
    assert [entry.label for entry in grid.getTier("words").entries][:3] == ["Hello", "Watch", "my"]
    again = dorsum.animate("hello.wav", phones="hello.TextGrid")
    assert likeness(again, dorsum.animate("hello.wav", text=HELLO_TEXT)) > 0.999
    fails(capsys, "align hello.wav --text hello", "already exists")


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("Hello. Look, she sees a blue balloon in the park.", "the transcript lacks"),
        (HELLO_TEXT.replace("Look", "Every good judge deserves fudge. Look"), 'lacks "Every good'),
    ],
)
def test_a_wrong_transcript_still_animates_what_was_said(hello, text, note):
    motion = dorsum.animate(HELLO, text=text)
    assert likeness(motion, hello) > 0.97
    assert [note in line for line in motion.notes] == [True]


def test_a_long_recording_follows_its_transcript(samples):
    aligned = dorsum.align(np.tile(samples, 15), " ".join([HELLO_TEXT] * 15), rate=16000)
    starts = [word.start for word in aligned.words if word.text == "balloon"]
    np.testing.assert_allclose(np.diff(starts), [len(samples) / 16000] * 14, atol=0.04)


def test_labels_that_outlast_their_sound_are_refused():
    with pytest.raises(DorsumError, match="the sound ends at"):
        dorsum.animate(HELLO, phones=[("a", 20, 21)])


def test_french_is_animated_from_its_textgrid_and_from_its_words(shared):
    (sound,), (labels,) = (
        shared.glob(f"data/samples/french/*.{suffix}") for suffix in ("wav", "TextGrid")
    )
    timed = dorsum.animate(sound, phones=labels)
    worded = dorsum.animate(sound, text=Path(labels), language="fr")
    # Each is drawn as it is given, and the dictionary has sounds that this speaker drops.
    assert likeness(timed, worded) > 0.92
    assert likeness(timed, dorsum.animate(phones=labels)) > 0.6
