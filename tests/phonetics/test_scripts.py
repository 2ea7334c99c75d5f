"""Scripts as people write them are said as a reader would say them."""

import sys
import time
from importlib.util import find_spec

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import dorsum
from dorsum import DorsumError
from dorsum.phonetics import alphabets
from dorsum.phonetics.text import japanese
from dorsum.phonetics.text.lexicon import read_lexicon
from dorsum.phonetics.text.pronunciation import notes_on, pronounce
from tests.conftest import require
from tests.support import HELLO, HELLO_TEXT, likeness


def sounds(text, language="en", lexicon=None):
    return " ".join("".join(word.variants[0]) for word in pronounce(text, language, lexicon))


def written(text):
    return " ".join(word.text for word in pronounce(text))


@pytest.mark.parametrize(
    ("script", "said", "left_out"),
    [
        (
            "JOHN: Hello [sighs] there (quietly) 😀",
            "Hello there",
            ("JOHN:", "[sighs]", "(quietly)", "😀"),
        ),
        ("[sighs] JOHN: Hello", "Hello", ("JOHN:", "[sighs]")),
        ("- Zoë: Hi\n>> MAN 2: Run", "Hi Run", ("Zoë:", "MAN 2:")),
        ("ZORG (V.O.): Go. (to Ann) Now.", "Go Now", ("ZORG (V.O.):", "(to Ann)")),
        ("JOHN\nHello.\n\nZORG\nHi.", "Hello Hi", ("JOHN", "ZORG")),
        ("*sighs* I *really* do <laughs>", "I really do", ("<laughs>", "*sighs*")),
        ("<p><b>H</b>i</p><p>[b]you[/b] [there](https://a.example)</p>", "Hi you there", ()),
        ("STOP IT NOW: I mean it", "STOP IT NOW I mean it", ()),
        ("ANN: Great. DR. LEE: Hi. MARY: Bye", "Great Hi Bye", ("ANN:", "DR. LEE:", "MARY:")),
        ("Ann  0:03\nHi\n\n1:10\nBye", "Hi Bye", ("Ann 0:03", "1:10")),
        ("Come at 9:30\nOr 10:30", "Come at 9:30 Or 10:30", ()),
        ("- GET DOWN: now", "GET DOWN now", ()),
        ("Warning: low fuel", "Warning low fuel", ()),
        ("FREEZE:", "FREEZE", ()),
        (
            "He (the tall one) left. (I never liked him.)",
            "He the tall one left I never liked him",
            (),
        ),
        ("Well...maybe ... no--yes", "Well maybe no yes", ()),
    ],
)
def test_only_speech_is_said_and_the_rest_is_named(script, said, left_out):
    assert (written(script), pronounce(script)[0].left_out) == (said, left_out)


@pytest.mark.parametrize(
    ("script", "said", "language"),
    [
        ("$5 million, £2.5bn", "five million dollars two point five billion pounds", "en"),
        ("Henry VIII, World War II, VIII", "Henry the eighth World War two eight", "en"),
        ("I MIX a CD", "i mix a cd", "en"),
        ("1/2 3/4, 1½, 24/7", "one half three quarters one and a half twenty four seven", "en"),
        ("Tom &amp; Jerry's ﬁne oﬃce", "Tom and Jerry's fine office", "en"),
        ("Nooo, gooood", "no good", "en"),
        ("Main St. or St. Paul", "Main street or saint Paul", "en"),
        ('<speak><sub alias="big">XL</sub><mark name="a"/>one</speak>', "big one", "en"),
        ("Louis XIV, XIXe, 3/4", "Louis quatorze, dix-neuvième, trois quarts", "fr"),
    ],
)
def test_numbers_and_signs_are_read_out(script, said, language):
    def run_together(text):
        return sounds(text, language).replace(" ", "").replace("ʌ", "ə")

    assert run_together(script) == run_together(said)


@pytest.mark.parametrize(
    ("text", "phones"),
    [
        ("Mmm Shhh Hmmmm", "mː ʃː hmː"),
        ("W-w-what th-that", "wəwəwʌt ðəðæt"),
        ("ba ba fa aba BA", "bɑ bɑ fɑ ɑbɑ bieɪ"),
        ("I live in London", "aɪ lɪv ɪn lʌndən"),
        ("live music", "laɪv mjuzɪk"),
        ("he lives, our lives", "hi lɪvz aʊɝ laɪvz"),
        ("please read, have read, she read", "pliz ɹid hæv ɹɛd ʃi ɹɛd"),
        ("close your mouth, too close", "kloʊz jɔɹ maʊθ tu kloʊs"),
        ("use it, no use, used to", "juz ɪt noʊ jus just tu"),
        ("the wind, wind it", "ðə wɪnd waɪnd ɪt"),
        ("/θɪŋk/", "θɪŋk"),
        ("θɪŋk ðə kæt", "θɪŋk ðə kæt"),
        ("say /ˈba.ŋ͡ma/, [ʃiː] or /ðə kæt/.", "seɪ baŋ͡ma ʃiː ɔɹ ðə kæt"),
        ('<phoneme alphabet="ipa" ph="ˈviːz">vase</phoneme>', "viːz"),
    ],
)
def test_english_words_get_their_sounds(text, phones):
    assert sounds(text) == phones


@pytest.mark.parametrize(
    ("text", "phones"),
    [
        ("le président, ils président", "lø pʁɛzidɑ̃ il pʁɛzid"),
        ("les poules couvent, le couvent", "lɛ pul kuv lø kuvɑ̃"),
        ("mon fils", "mɔ̃ fis"),
        ("un petit enfant, un petit chat", "œ̃ pøtit ɑ̃fɑ̃ œ̃ pøti ʃa"),
        ("les hommes, les haricots, les yeux", "lɛz ɔm lɛ aʁiko lɛz jø"),
        ("2 ans, six, six chats, bon ami, et elle", "døz ɑ̃ sis si ʃa bɔn ami ɛ ɛl"),
        ("dit-il, a-t-il", "ditil atil"),
    ],
)
def test_french_words_get_their_sounds(text, phones):
    assert sounds(text, "fr") == phones


def test_a_recording_may_choose_any_pronunciation():
    assert {("l", "ɪ", "v"), ("l", "aɪ", "v")} <= set(pronounce("I live")[1].variants)
    assert ("p", "ø", "t", "i") in pronounce("petit enfant", "fr")[0].variants


def test_ssml_s_breaks_keep_their_length():
    first, second = dorsum.animate(text='<speak>Hi<break time="1500ms"/>you</speak>').words
    assert second.start - first.end == pytest.approx(1.5)


def test_guesses_are_named_and_known_words_are_not():
    assert dorsum.animate(text="Snarp, bow").notes == (
        'not in the dictionary, so guessed: "Snarp"',
        'said in several ways, so guessed: "bow"',
    )
    assert not notes_on(pronounce("bow"), heard=True)
    assert not dorsum.animate(text="Snarp, please bow", lexicon={"snarp": "n ɑ p"}).notes


def test_notes_come_with_a_recording_too(hello):
    text, note = f"ANN: {HELLO_TEXT}", 'left out as not spoken: "ANN:"'
    assert note in dorsum.animate(HELLO, text=text).notes
    assert note in dorsum.align(HELLO, text).notes
    wordless = dorsum.animate(HELLO, text="[sighs] ...")
    assert likeness(wordless, hello) > 0.999
    assert wordless.notes == ('the text holds no words, only "[sighs]"',)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("/θɪŋK/", "'K' is unknown"), ("abcЖ", "cannot be read"), ("2猫", "cannot be read")],
)
def test_a_letter_is_never_dropped(text, cause):
    with pytest.raises(DorsumError, match=cause):
        pronounce(text)


def test_a_tie_bar_makes_one_phone_of_two_letters():
    assert alphabets.read_label("ŋ͡m", "ipa") == "ŋ͡m"
    assert alphabets.read_label("ŋm", "ipa") is None
    assert pronounce("/t͡sai̯tʃ/")[0].variants == (("t͡s", "a", "i̯", "tʃ"),)


def test_kanji_are_read_as_japanese_and_refused_in_german():
    require(find_spec("janome") and find_spec("espeakng_loader"), "the japanese extra")
    assert sounds("山は高かった", "ja").replace(" ", "") == sounds("ヤマワタカカッタ", "ja")
    with pytest.raises(DorsumError, match="cannot be read in the language 'de'"):
        pronounce("山", "de")


def test_kanji_name_the_extra_that_reads_them(monkeypatch):
    monkeypatch.setitem(sys.modules, "janome.tokenizer", None)
    japanese._tokenizer.cache_clear()
    with pytest.raises(DorsumError, match="needs the japanese extra"):
        pronounce("山", "ja")


@pytest.mark.parametrize(
    "content",
    [
        ";;; CMUdict\n;SEMI  S EH1 M IY0\nVASE  V AA1 Z\nVASE(1)  V EY1 S\n",
        "vase V AA1 Z # british\nvase(2) V EY1 S\n",
        "<unk>\tspn\n[laughter]\tspn\nvase\t0.3\t0.1\t1.0\t1.0\tv eɪ s\n"
        "vase\t1\t0.1\t1\t1\tv ɑ z\n",
        "Word;Pronunciation\n;\nVase;v ɑ z\nvase;V EY1 S\n",
        "vase\t/ˈvɑz/, /ˈveɪs/\n",
    ],
)
def test_a_lexicon_gives_every_way_with_the_likeliest_first(tmp_path, content):
    (tmp_path / "a.dict").write_text(content, "utf-8")
    (word,) = pronounce("Vase", lexicon=read_lexicon(tmp_path / "a.dict"))
    assert word.variants == (("v", "ɑ", "z"), ("v", "eɪ", "s"))


def test_a_lexicon_s_bad_line_is_named(tmp_path):
    (tmp_path / "a.dict").write_text("vase V AA1 Z\ncat K QQ1 T\n")
    with pytest.raises(DorsumError, match="line 2: 'QQ1'"):
        read_lexicon(tmp_path / "a.dict")


@pytest.mark.parametrize("audio", [None, HELLO])
def test_text_far_past_the_limit_is_refused_at_once(audio):
    started = time.process_time()
    with pytest.raises(DorsumError, match="limit of 24 hours"):
        dorsum.animate(audio, text="many words " * 1_000_000)
    assert time.process_time() - started < 5


PIECES = [*"/[](){}<>*:-'.…#&$ \n½1ʃˈ͡é", "JOHN", "mm", "VIII", "ent", "s", "a", "ils", "<break/>"]


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=10).map("".join), st.sampled_from(["en", "fr"]))
def test_any_script_gives_words_with_sounds_or_one_line(text, language):
    try:
        words = pronounce(text, language)
    except DorsumError as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert all(word.variants and all(word.variants) for word in words)


def test_a_french_elision_that_stands_alone_is_no_letter_s_name():
    said = [word.variants[0] for word in pronounce("j' ai l' air", "fr")]
    assert (said[0], said[2]) == (("ʒ",), ("l",))
