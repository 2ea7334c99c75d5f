import numpy as np
import pytest

import dorsum
from dorsum import DorsumError
from dorsum.phonetics import arpabet, ipa
from tests.support import HELLO, HELLO_TEXT


@pytest.mark.parametrize(
    ("label", "symbol"), [("AH0", "ə"), ("AH1", "ʌ"), ("CH", "tʃ"), ("sil", ""), ("y", "y")]
)
def test_arpabet_becomes_ipa_and_ipa_stays(label, symbol):
    assert arpabet.to_ipa(label) == symbol


@pytest.mark.parametrize(
    ("one", "other"),
    [("g", "ɡ"), ("t͡ʃ", "ʧ"), ("ˈaː", "a"), ("pʰ", "p"), ("\u00e3", "a\u0303"), ("c\u0327", "ç")],
)
def test_spellings_of_one_sound_have_the_same_features(one, other):
    assert ipa.segments(one) == ipa.segments(other)


def test_diacritics_change_features():
    assert ipa.has("ɔ̃", "nasal rounded vowel")
    assert ipa.has("t̪", "dental stop")
    assert not ipa.has("t̪", "alveolar")
    assert not ipa.has("n̥", "voiced")


@pytest.mark.parametrize("symbol", ["$", "ː", "a b"])
def test_what_is_not_ipa_is_named(symbol):
    with pytest.raises(DorsumError, match="not an IPA phone"):
        ipa.segments(symbol)


def test_alignment_covers_the_recording_and_finds_the_hiss(samples):
    phones = dorsum.align(HELLO, HELLO_TEXT)
    assert "tʃmaɪmaʊθ" in "".join(phone.symbol for phone in phones)
    assert [p.start for p in phones] == [0, *(p.end for p in phones[:-1])]
    assert phones[-1].end == len(samples) / 16000
    for symbol, start, end in phones:
        if symbol in ("s", "ʃ"):
            crossings = np.diff(np.sign(samples[int(start * 16000) : int(end * 16000)])) != 0
            assert crossings.mean() > 0.25


@pytest.mark.parametrize(
    ("text", "cause"), [("hello zorblax", "zorblax"), ("?!", "no words"), ("no " * 200, "match")]
)
def test_a_transcript_that_cannot_be_aligned_says_why(text, cause):
    with pytest.raises(DorsumError, match=cause):
        dorsum.align(HELLO, text)
