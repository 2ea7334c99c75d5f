"""Every reader reads a good file, and either reads a damaged one or raises our own error.

Set DORSUM_FUZZ to a number of examples, for a longer run.
"""

import io
import os
import re

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import dorsum
from dorsum import DorsumError
from dorsum.coarticulation import Coarticulation
from dorsum.measured.corpus import read_corpus
from dorsum.measured.maps import SensorMap
from dorsum.phonetics.text.lexicon import read_lexicon
from dorsum.retarget.mapping import Rigging
from tests.formats.test_vrm import write_vrm
from tests.measured.test_sensors import write_pos
from tests.retarget.test_avatar import write_character
from tests.support import speak, write_audio

EXAMPLES = int(os.environ.get("DORSUM_FUZZ", 60))
seeded = settings(
    max_examples=EXAMPLES,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
TOKENS = [b"", b"9" * 30, b"\n", b"\xff"]
TOKENS += '0 -1 1e999 nan 1e-320 null [] {} "" " , ; \0 é² true [[1]]'.encode().split()
EDITS = st.lists(
    st.tuples(
        st.integers(0, 9999), st.integers(0, 2), st.sampled_from(TOKENS) | st.binary(max_size=4)
    ),
    min_size=1,
    max_size=3,
)
SPEECH = speak("m ɑ")
MAP = "1=jaw,rate=100,columns=3,unit=mm,forward=x,up=z"


def damaged(data, edits):
    """Replace some of a file's words, numbers or marks."""
    pieces = re.findall(rb'"\w*"|[\w.]+|.', data, re.DOTALL)
    for place, length, token in edits:
        start = place % max(len(pieces), 1)
        pieces[start : start + length] = [token]
    return b"".join(pieces)


def npy():
    np.save(buffer := io.BytesIO(), np.arange(12.0).reshape(4, 3))
    return buffer.getvalue()


def phones(path):
    dorsum.animate(phones=path)


def words(path):
    dorsum.animate(text=path)


def sensors(path):
    motion = dorsum.read_motion(path, sensors=None if path.suffix == ".csv" else MAP)
    if motion.duration < 5:
        dorsum.export(motion, path.with_name("out.json"), overwrite=True)


def avatar(path):
    data = path.read_bytes()
    if (end := data.rfind(b"BIN\0") - 4) > 20:  # its sizes are put right, so that its JSON is read
        path.write_bytes(
            data[:8]
            + len(data).to_bytes(4, "little")
            + (end - 20).to_bytes(4, "little")
            + data[16:]
        )
    format = "vrm" if path.suffix == ".vrm" else "clip"
    dorsum.export(SPEECH, path.with_name("out"), avatar=path, format=format, overwrite=True)


def corpus(path):
    dorsum.export(SPEECH, path.with_name("a.csv"), overwrite=True)
    read_corpus(path.parent)


CASES = {
    "a.TextGrid": (lambda path: dorsum.export(SPEECH, path), phones),
    "a.lab": (b"0 0.1 M\n0.1 0.3 AA1\n0.3 0.4 sil\n", phones),
    "a.srt": (
        b"1\n00:00:00,500 --> 00:00:01,000\nHello there\n\n2\n00:01.2 --> 00:02\nyou\n",
        words,
    ),
    "a.json": (
        b'{"words": [{"word": "hi", "start": 0.1, "end": 0.4}, {"text": "you", "time": 1}]}',
        words,
    ),
    "a.txt": (b"Dr. Who's 2nd cat costs $3.50, or 10% (re-sold) at 9:30.", words),
    "a.dict": (b"tomato T AH0 M AA1 T OW2\nvase v a z\n", read_lexicon),
    "a.csv": (b"time,jaw_x,jaw_y (mm),lip_gap\n0,1,2,3\n0.01,1,3,4\n0.02,2,2,0\n", sensors),
    "a.pos": (lambda path: write_pos(path, np.ones((4, 2, 3))), sensors),
    "a.ema": (
        b"EST_File Track\nDataType ascii\nNumFrames 2\nNumChannels 2\nChannel_0 ch1_x\nChannel_1"
        b" ch1_y\nEST_Header_End\n0 1 2\n0.01 2 3\n",
        sensors,
    ),
    "a.npy": (npy(), sensors),
    "a.txy": (
        b"0" + b" 1" * 16 + b"\n6866" + b" 2" * 16 + b"\n",
        lambda path: dorsum.read_motion(path),
    ),
    "map.toml": (
        b'preset = "hprc"\nrate = 100\nreference = [1, 2, 3]\nunit = "cm"\n[sensors]\n4 = "jaw"\n',
        SensorMap.read,
    ),
    "rig.toml": (
        b'include = ["vrm"]\n[drives]\nb = "2 * jaw"\n[shapes]\na = "ramp(b, 0, 1) /'
        b' 2"\n[bones]\nj.rotate_x = "b"\n[aliases]\na = ["c"]',
        lambda path: Rigging.load(path).curves(SPEECH),
    ),
    "a.glb": (
        lambda path: write_character(path, ["mouthOpen", "blink"], ["Jaw", "Tongue"], blink=True),
        avatar,
    ),
    "old.vrm": (lambda path: write_vrm(path, 0, "binary"), avatar),
    "new.vrm": (lambda path: write_vrm(path, 1, "textures"), avatar),
    "index.tsv": (b"id\tspeaker\tsplit\tspeech_start\na\tann\ttrain\t0.1\n", corpus),
    "model.json": (Coarticulation().to_json().encode(), lambda path: speak("m ɑ t", model=path)),
    "a.wav": (lambda path: write_audio(path, np.ones(60) / 2), dorsum.animate),
    "contours.csv": (
        b"frame,structure,x,y\n1,tongue,0,0\n1,tongue,20,20\n1,tongue,60,9\n"
        b"1,palate,0,30\n1,palate,30,36\n1,palate,60,30\n",
        lambda path: dorsum.tract.read_contours(path),
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_a_damaged_file_is_read_or_refused_in_one_line(tmp_path, name):
    (seed, read), path = CASES[name], tmp_path / name
    seed(path) if callable(seed) else path.write_bytes(seed)
    whole, refusals = path.read_bytes(), []
    read(path)
    if path.suffix not in (
        ".pos",
        ".npy",
        ".glb",
        ".vrm",
        ".wav",
    ):  # as an editor on Windows saves it
        path.write_bytes(whole.replace(b"\n", b"\r\n") + b"\r\n")
        read(path)

    @seeded
    @given(EDITS)
    def attempt(edits):
        path.write_bytes(damaged(whole, edits))
        try:
            read(path)
        except DorsumError as error:
            refusals.append(str(error))

    attempt()
    assert refusals
    assert all(len(refusal.splitlines()) == 1 for refusal in refusals)


@seeded
@given(st.text(max_size=30), st.sampled_from(["en", "fr"]))
def test_any_text_is_spoken_unless_it_has_no_words_that_can_be_read(text, language):
    try:
        assert dorsum.animate(text=text, language=language).duration > 0.5
    except DorsumError as error:
        assert re.search("holds no words|cannot be read in the language", str(error))
        assert not (text.isascii() and re.search("[A-Za-z0-9]", text))


@seeded
@given(st.lists(st.from_regex("[a-z]{1,12}", fullmatch=True), min_size=1, max_size=4))
def test_any_made_up_words_are_spoken(words):
    motion = dorsum.animate(text=" ".join(words))
    assert [word.text for word in motion.words] == words
