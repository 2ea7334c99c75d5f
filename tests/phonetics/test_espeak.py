"""Other languages get the phones that their speakers make, not eSpeak NG's spellings of them."""

from importlib.util import find_spec

import pytest

from dorsum.phonetics.text.pronunciation import pronounce
from tests.conftest import require


@pytest.mark.parametrize(
    ("language", "text", "phones"),
    [
        ("de", "rote Tür", "ʁ oː t ə t yː ɐ"),
        ("ru", "в дым", "v d ɨ m"),
        ("pl", "czas", "tʂ a s"),
        ("pt-BR", "sete", "s ɛ tʃ i"),
        ("zh", "好 天", "x aʊ tʰ j ɛ n"),
        ("zh-HK", "生", "s aː ŋ"),
        ("es", "rosa", "r o s a"),
    ],
)
def test_words_get_the_phones_that_are_said(language, text, phones):
    require(find_spec("espeakng_loader"), "the languages extra")
    said = [sound for word in pronounce(text, language) for sound in word.variants[0]]
    assert " ".join(said) == phones
