"""Transcripts, labels and subtitles, as their programs and their users save them."""

import json
import struct
import unicodedata

import pytest
from praatio import textgrid

from dorsum import DorsumError
from dorsum.phonetics.script import read_phones, read_words

PHONES = [("m", 0.1, 0.2), ("ɑ", 0.2, 0.45), ("ʃ", 0.45, 0.6)]
WORDS = [("Voilà", 0.5, 1.0), ("l’été", 1.25, 2.0)]


def spoken(script):
    return [(symbol, round(a, 4), round(b, 4)) for symbol, a, b in script.phones if symbol]


@pytest.mark.parametrize("form", ["long_textgrid", "short_textgrid", "json", "textgrid_json"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_textgrid_is_read_in_any_form_and_encoding(tmp_path, form, encoding):
    grid = textgrid.Textgrid()
    grid.addTier(textgrid.IntervalTier("words", [(0.1, 0.6, "marsh")], 0, 1))
    grid.addTier(textgrid.IntervalTier("Phones", [(a, b, s) for s, a, b in PHONES], 0, 1))
    grid.save(path := tmp_path / "a.TextGrid", form, includeBlankSpaces=True)
    path.write_bytes(path.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    script = read_phones(path)
    assert (spoken(script), script.text) == (PHONES, "marsh")


def test_praat_s_binary_and_chronological_forms_are_read(tmp_path):
    def text(label):
        return b"\xff\xff" + struct.pack(">H", len(label)) + label.encode("utf-16-be")

    span = struct.pack(">dd", 0, 1)
    items = b"".join(struct.pack(">dd", a, b) + text(s) for s, a, b in PHONES)
    tier = b"\x0cIntervalTier" + text("phones") + span + struct.pack(">I", 3) + items
    (tmp_path / "a").write_bytes(b"ooBinaryFile\x08TextGrid" + span + b"\1\0\0\0\1" + tier)
    lines = "".join(f'1 {a} {b}\n"{s}"\n' for s, a, b in PHONES)
    head = '"Praat chronological TextGrid text file"\n0 1 ! Time\n1\n"IntervalTier" "phones" 0 1\n'
    (tmp_path / "b").write_text(head + lines, "utf-8")
    assert spoken(read_phones(tmp_path / "a")) == spoken(read_phones(tmp_path / "b")) == PHONES


@pytest.mark.parametrize(
    "content",
    [
        "0.1 0.2 M\n0.2 0.45 AA1\n0.45 0.6 SH\n",
        "1000000 2000000 m\n2000000 4500000 aa\n4500000 6000000 sh\n",
        "My labels\n\nStart;End;Phone\n0,1;0,2;m\n\n0,2;0,45;ɑ\n;;\n0,45;0,6;ʃ\n",
        "0.1\t0.2\tm\r\n0.2\t0.45\tA\r\n0.45\t0.6\tS\r\n0.6\t0.6\t_\r\n",
        "1000000 2000000 x^sil-m+aa=sh\n2000000 4500000 sil^m-aa+sh=x\n4500000 6000000 m^aa-sh+x=x",
    ],
)
def test_a_label_file_is_read_however_it_was_saved(tmp_path, content):
    (tmp_path / "a.lab").write_bytes(content.encode())
    alphabet = "arpabet" if "aa" in content else "sampa" if "\tA" in content else None
    assert spoken(read_phones(tmp_path / "a.lab", alphabet=alphabet)) == PHONES


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("0 0.1 M\n0.1 0.2 AA1\n0.2 0.3 QQQ\n", "line 3: 'QQQ'"),
        ("0 0.2 M\n0.1 0.3 AA1\n", "line 2: 'AA1' overlaps"),
        ("0.3 0.2 M\n", "line 1: 'M' starts before 0, or after its end"),
        ("0 0.1 M\n0.1 0.2 B\n0.2 999999 AA1\n", "limit of 24 hours"),
        ("no labels here", "holds no timed labels"),
    ],
)
def test_a_bad_label_is_named_with_its_line(tmp_path, content, cause):
    (tmp_path / "a.lab").write_text(content)
    with pytest.raises(DorsumError, match=cause):
        read_phones(tmp_path / "a.lab")


@pytest.mark.parametrize(
    "content",
    [
        "1\n00:00:00,500 --> 00:00:01,000\n<i>Voilà</i>\n\n2\n00:00:01,250 -->"
        " 00:00:02,000\nl’été\n",
        "WEBVTT\n\n00:00.500 --> 00:01.000 align:start\n<v A>Voilà\n\n00:01.250 -->"
        " 00:02.000\nl’été",
        json.dumps([{"word": w, "start": a, "end": b} for w, a, b in WORDS], ensure_ascii=False),
        json.dumps({"words": [{"Text": w, "Start": a * 1e3, "End": b * 1e3} for w, a, b in WORDS]}),
    ],
)
@pytest.mark.parametrize(("encoding", "form"), [("cp1252", "NFC"), ("utf-16", "NFD")])
def test_word_times_are_read_in_any_form(tmp_path, content, encoding, form):
    (tmp_path / "words").write_bytes(unicodedata.normalize(form, content).encode(encoding))
    assert list(read_words(tmp_path / "words").words) == WORDS


def test_a_word_with_no_times_takes_the_gap_between_its_neighbours(tmp_path):
    words = [
        {"word": "a", "start": 0, "end": 1},
        {"word": "12"},
        {"word": "b", "start": 2, "end": 3},
    ]
    (tmp_path / "a.json").write_text(json.dumps(words))
    assert read_words(tmp_path / "a.json").words[1] == ("12", 1, 2)


@pytest.mark.parametrize("text", ["id\tspeaker\ttext\ns\tAnn\t" + "葫绊玖畅" * 8, "ɑ ʃ ð ŋ", "Ж é"])
def test_utf_8_is_never_taken_for_another_encoding(tmp_path, text):
    (tmp_path / "a.txt").write_text(text, "utf-8")
    assert read_words(tmp_path / "a.txt").text == text


@pytest.mark.parametrize(
    "name",
    ["mary.TextGrid", "msajc003.TextGrid", "arctic_a0009_phone.lab"],
)
def test_real_label_files_are_read(shared, name):
    phones = spoken(read_phones(shared / "data/samples/textgrid" / name))
    assert len(phones) > 10
    assert 1 < phones[-1][2] < 4
