from importlib.util import find_spec

import pytest

from dorsum import DorsumError
from dorsum.core import ipa
from dorsum.phonetics import alphabets
from dorsum.phonetics.text.pronunciation import pronounce
from tests.conftest import require


@pytest.mark.parametrize(
    ("label", "symbol"), [("AH0", "ə"), ("AH1", "ʌ"), ("CH", "tʃ"), ("sil", ""), ("y", "y")]
)
def test_arpabet_becomes_ipa_and_ipa_stays(label, symbol):
    assert alphabets.each_to_ipa([label])[label] == symbol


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


@pytest.mark.parametrize(
    ("labels", "alphabet", "symbols"),
    [
        ("sil DH AH0 K AE1 T", None, "ð ə k æ t"),
        ("D @ k { t S", None, "ð ə k æ t ʃ"),
        ("dh @ k a t sil", "mrpa", "ð ə k æ t"),
        ("b o~ Z u R", None, "b õ ʒ u ʁ"),
        ("b ɔ̃ ʒ u ʁ", None, "b ɔ̃ ʒ u ʁ"),
    ],
)
def test_a_file_s_labels_settle_their_alphabet(labels, alphabet, symbols):
    table = alphabets.to_ipa(labels.split(), alphabet)
    read = [table[label] for label in labels.split() if table[label]]
    assert [*map(ipa.segments, read)] == [*map(ipa.segments, symbols.split())]


@pytest.mark.parametrize(
    ("written", "said", "language"),
    [
        ("Dr. Smith paid $21.", "doctor smith paid twenty one dollars", "en"),
        ("The 3rd of 1,200", "the third of one thousand two hundred", "en"),
        ("It’s “fine”", "it's fine", "en"),
        ("M. Dupont a 80 ans", "monsieur dupont a quatre-vingts ans", "fr"),
        ("cafe\u0301", "café", "fr"),
    ],
)
def test_numbers_and_abbreviations_are_read_out(written, said, language):
    def sounds(text):
        return "".join(s for word in pronounce(text, language) for s in word.variants[0]).replace(
            "ə", "ʌ"
        )

    assert sounds(written) == sounds(said)


def test_an_unknown_word_is_guessed_and_a_lexicon_overrules():
    assert pronounce("snarp")[0].variants[0] == ("s", "n", "ɑ", "ɹ", "p")
    assert len(pronounce("blorf")[0].variants[0]) == 5
    assert pronounce("Blorf", lexicon={"blorf": "B L UW1 F"})[0].variants == (("b", "l", "u", "f"),)


def test_another_language_is_read_through_its_extra():
    require(find_spec("espeakng_loader"), "the languages extra")
    assert [sound[0] for sound in pronounce("Buch", "de")[0].variants[0]] == ["b", "u", "x"]
