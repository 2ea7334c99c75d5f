import json
import shutil
import subprocess

import numpy as np
import pytest
from scipy.signal import lfilter

import dorsum
from dorsum import CHANNELS, DorsumError
from dorsum.files.audio import Recording
from dorsum.inversion.features import HOP
from dorsum.inversion.model import SHIPPED, load_model
from dorsum.inversion.offline import infer
from dorsum.inversion.windows import OVERLAP_FRAMES, WINDOW_FRAMES, run_windowed
from tests.conftest import require
from tests.support import HELLO, HELLO_TEXT, ROOT, below_palate, bilabials, from_rest, likeness


def test_the_example_is_spoken_as_its_words_require(hello):
    assert tuple(hello.channels) == CHANNELS
    phones = dorsum.align(HELLO, HELLO_TEXT)

    def spans(symbols):
        chosen = [phone for phone in phones if phone.symbol in symbols.split()]
        assert chosen
        return [slice(int(start * 100) - 4, int(end * 100) + 3) for _, start, end in chosen]

    assert all(hello["lip_gap"][span].min() <= 0.5 for span in spans("p b m"))
    assert all(hello["lip_gap"][span].max() > 6 for span in spans("ɑ aɪ"))
    assert all(hello["lip_width"][span].min() < 48 for span in spans("u w"))
    assert all(below_palate(hello, "tongue_dorsum")[span].min() < 1 for span in spans("k"))


@pytest.mark.parametrize("level", [0, 1e-4, 0.1])
def test_silence_and_hiss_leave_the_mouth_at_rest(level):
    motion = dorsum.animate(np.random.default_rng(0).normal(0, level, 48000), 16000)
    assert from_rest(motion).max() < 0.01
    assert [phone.symbol for phone in motion.phones] == [""]


@pytest.mark.parametrize("length", [1, 159, 160, 161, 4000])
def test_the_frames_cover_even_the_shortest_sound(samples, length):
    motion = dorsum.animate(samples[8000 : 8000 + length], 16000)
    assert length / 16000 <= motion.duration < length / 16000 + 0.01


@pytest.mark.parametrize("extra", [-1, 0, 1, HOP, (WINDOW_FRAMES - OVERLAP_FRAMES) * HOP, 999_999])
def test_windows_join_into_the_frames_of_the_whole(extra):
    ramp = np.arange(WINDOW_FRAMES * HOP + extra, dtype=float)[:, None]
    blocks = np.array_split(ramp, 7)
    pieces = run_windowed(lambda x: np.r_[x, x[-1]][::HOP, None].copy(), blocks, threads=2)
    np.testing.assert_allclose(np.concatenate(list(pieces)), np.r_[ramp[::HOP], ramp[-1:]], atol=1)


def test_long_audio_has_no_seam_and_does_not_depend_on_threads(samples):
    once = samples[: len(samples) // (4 * HOP) * 4 * HOP]
    motion = dorsum.animate(np.tile(once, 12), 16000, threads=1)
    recording = Recording.of(np.tile(once, 12), 16000)
    heard = np.concatenate([*infer(recording, load_model())])[:, : len(CHANNELS)]

    def departure(table):
        repeats = table[:-1].reshape(12, -1, len(CHANNELS))[1:-1]
        return repeats - np.median(repeats, axis=0)

    # Each window hears a different past, which may shift a channel a little but never jerk it.
    assert np.abs(np.diff(departure(heard), axis=1)).max() < 0.5
    # It may also tip the evidence for a contact, which is then completed further.
    assert np.abs(departure(motion.table())).max() < 2
    assert (dorsum.animate(np.tile(once, 12), 16000, threads=3).table() == motion.table()).all()


def test_a_loud_passage_does_not_flatten_a_quiet_one(hello, samples):
    motion = dorsum.animate(np.r_[samples[:64000], np.zeros(32000), samples / 100], 16000)
    quiet = dorsum.Motion({name: values[600:] for name, values in motion.channels.items()})
    assert likeness(quiet, hello) > 0.93


@pytest.mark.parametrize(("version", "release"), [(1, "e353382"), (2, "5a2b360")])
def test_the_network_of_an_earlier_release_still_runs(tmp_path, hello, version, release):
    require(shutil.which("git"), "git")
    for name in ("model.json", "network.onnx"):
        command = ["git", "show", f"{release}:src/dorsum/inversion/shipped/{name}"]
        shown = subprocess.run(command, cwd=ROOT, capture_output=True)
        (tmp_path / name).write_bytes(require(shown.stdout, "the repository's history"))
    assert json.loads((tmp_path / "model.json").read_bytes())["format_version"] == version

    motion = dorsum.animate(HELLO, model=tmp_path)
    assert 0.85 < likeness(motion, hello) < 0.999
    assert "spik" in "".join(phone.symbol for phone in motion.phones)
    worded = dorsum.animate(HELLO, text=HELLO_TEXT, model=tmp_path)
    for start, end in bilabials(worded):
        assert worded["lip_gap"][round(start * 100) : round(end * 100)].min() <= 0.5


@pytest.mark.parametrize(
    ("words", "channel", "least"),
    [
        ("rabbit wabbit", "tongue_tip_y", 2),
        ("tea key", "tongue_dorsum_y", 4),
        ("sin thin", "lip_gap", 2),
    ],
)
def test_minimal_pairs_differ_from_audio_alone(words, channel, least):
    def first_sound(word):
        path = ROOT / f"examples/pairs/{word}.opus"
        start = dorsum.align(path, f"Say {word} again.").words[1].start
        return dorsum.animate(path)[channel][round(start * 100) + 3]

    one, other = map(first_sound, words.split())
    assert abs(one - other) > least


def test_sounds_that_training_never_made_leave_the_mouth_at_rest(samples):
    rng, time = np.random.default_rng(0), np.arange(48000) / 16000
    pluck = np.r_[rng.normal(size=80), np.zeros(7920)]
    strings = [
        lfilter([1], np.r_[1, np.zeros(n), -0.498, -0.498], pluck) for n in rng.integers(30, 120, 8)
    ]
    rectified = np.abs(np.sin(2 * np.pi * 50 * time)) ** 8 + rng.normal(0, 0.003, len(time))
    for sound in (
        np.concatenate(strings),
        rectified - rectified.mean(),
        np.sin(900 * time + 700 * time**2),
    ):
        whole = np.r_[sound / sound.std(), samples / samples.std(), sound / sound.std()]
        moved = from_rest(dorsum.animate(whole, 16000))
        alone = len(sound) // 160 - 30
        assert np.mean(np.r_[moved[:alone], moved[-alone:]] <= 0.5) >= 0.97
        assert moved.max() > 8


def test_a_held_vowel_stays_open():
    time = np.arange(5 * 16000) / 16000
    sound = (np.diff(np.floor(np.cumsum(190 + 5 * np.sin(35 * time)) / 16000), prepend=0) > 0) * 1.0
    sound = lfilter([1], [1, -0.95], sound)
    for hertz, width in [(800, 80), (1200, 90), (2800, 130), (3700, 200)]:
        pole = np.exp((2j * hertz - width) * np.pi / 16000)
        sound = lfilter([1], [1, -2 * pole.real, abs(pole) ** 2], sound)
    motion = dorsum.animate(np.r_[np.zeros(8000), np.diff(sound), np.zeros(8000)], 16000)
    assert motion["lip_gap"][70:530].min() > 4


def test_a_model_folder_runs_unless_it_is_newer_or_broken(tmp_path, hello):
    folder = shutil.copytree(SHIPPED, tmp_path / "модель")
    assert (dorsum.animate(HELLO, model=folder).table() == hello.table()).all()
    (folder / "network.onnx").write_bytes(b"rubbish")
    with pytest.raises(DorsumError, match=r"no valid network\.onnx"):
        dorsum.animate(HELLO, model=folder)
    (folder / "model.json").write_text(json.dumps({"format_version": 99}))
    with pytest.raises(DorsumError, match="newer version"):
        dorsum.animate(HELLO, model=folder)
