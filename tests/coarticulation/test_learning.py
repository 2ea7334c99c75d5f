"""Fitting and comparing the methods of coarticulation, on a speaker whose habits are known."""

import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import dorsum
from dorsum import DorsumError, Motion
from dorsum.coarticulation import METHODS, Coarticulation
from tests.support import during, fails, run, speak


def write_corpus(folder, vowels, count=24):
    """Write a speaker who opens for /i/ by 4 mm more than most, with their head somewhere else."""
    rng = np.random.default_rng(0)
    Path(folder).mkdir()
    for number in range(count):
        sounds = [
            symbol
            for _ in range(6)
            for symbol in (rng.choice([*vowels]), *rng.choice([*"pst"], rng.integers(1, 3)))
        ]
        motion = speak(" ".join(sounds), 0.12)
        habit = np.convolve(
            motion.by_phone(lambda symbol: symbol == "i"), np.hanning(9) / 4, "same"
        )
        channels = {"lip_gap": motion["lip_gap"] + 4 * habit, "jaw_y": motion["jaw_y"] + 30}
        dorsum.export(Motion(channels), f"{folder}/{number}.csv")
        lines = (f"{start:.3f} {end:.3f} {symbol}\n" for symbol, start, end in motion.phones)
        Path(f"{folder}/{number}.lab").write_text("".join(lines), "utf-8")


@pytest.fixture(scope="module")
def fitted(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fitted")
    write_corpus(folder / "corpus", "ia")
    run(f"coarticulation fit '{folder / 'corpus'}' -o '{folder / 'model.json'}'")
    return folder


@pytest.mark.parametrize("method", METHODS)
def test_a_habit_is_learned_and_an_unseen_phone_stays_sensible(fitted, method):
    fitted, usual = (
        speak("a t i t u t", 0.12, method=method, model=m) for m in (fitted / "model.json", None)
    )
    assert during(fitted, "i", "lip_gap") > during(usual, "i", "lip_gap") + 2
    assert during(fitted, "u", "lip_width") == pytest.approx(during(usual, "u", "lip_width"), abs=2)
    assert np.abs(np.diff(fitted.table(), axis=0)).max() < 6


def test_sequences_are_added_without_refitting_the_rest(fitted, here):
    write_corpus("more", "io", 6)
    run(f"coarticulation fit more --add-to '{fitted / 'model.json'}' -o more.json")
    old, new = (
        json.loads(path.read_bytes()) for path in (fitted / "model.json", Path("more.json"))
    )
    assert new["phones"] == old["phones"]
    assert old["sequences"].items() <= new["sequences"].items()
    assert "t o" in new["sequences"].keys() - old["sequences"].keys()


def test_a_consonant_that_is_no_longer_neutral_blocks_anticipation(tmp_path):
    stored = json.loads(Coarticulation.load().to_json())
    stored["degrees"]["t"] = {"protrusion": 0}
    (tmp_path / "edited.json").write_text(json.dumps(stored))
    edited, usual = (
        speak("i s t y", method="sigmoid", model=m) for m in (tmp_path / "edited.json", None)
    )
    assert during(edited, "t", "upper_lip_x") < during(usual, "t", "upper_lip_x") - 0.5


def test_a_newer_model_is_refused(tmp_path):
    (tmp_path / "newer.json").write_text('{"format_version": 2}')
    with pytest.raises(DorsumError, match="newer version"):
        speak("a", model=tmp_path / "newer.json")


def test_compare_prints_both_tables_and_draws_both_figures(fitted, here, capsys):
    run(f"coarticulation compare '{fitted / 'corpus'}'")
    lines = capsys.readouterr().out.splitlines()
    headings = [index for index, line in enumerate(lines) if line.startswith("correlation")]
    assert [lines[index].split()[1:] for index in headings] == [["opening", "jaw"]] * 2
    assert min(map(float, lines[headings[0] + 3].split()[1:])) > 0.9
    assert all(np.asarray(Image.open(name)).std() > 10 for name in ("sentence.png", "phones.png"))


def test_a_corpus_with_no_phones_says_so(here, capsys):
    Path("corpus").mkdir()
    dorsum.export(speak("a"), "corpus/a.csv")
    fails(capsys, "coarticulation fit corpus -o model.json", "no take has timed phones")
