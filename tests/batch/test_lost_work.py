"""A batch replaces only its own outputs, and goes on from wherever it was stopped."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
import wave
from pathlib import Path

import av
import numpy as np
import pytest

import dorsum
from dorsum import DorsumError
from dorsum.batch import running
from dorsum.batch.lines import speech_lines
from dorsum.batch.record import FILE_NAME
from dorsum.cli import main
from tests.support import fails, run, write_audio

TAKE = "time,jaw_x,jaw_y\n0,-3,-16\n0.01,-4,-17\n"


@pytest.fixture(autouse=True)
def acts(here, samples):
    for number, name in enumerate(("one/a", "one/b", "two/a")):
        Path(name).parent.mkdir(exist_ok=True)
        write_audio(f"{name}.wav", samples[: 8000 + 1600 * number])


def said(capsys, command):
    capsys.readouterr()
    run(command)
    return "".join(capsys.readouterr())


def drafts():
    return list(Path().rglob("*.part"))


def test_another_recording_of_the_same_name_does_not_replace_an_output(capsys):
    run("animate one --out-dir out --format csv")
    first = Path("out/a.csv").read_bytes()
    fails(capsys, "animate two --out-dir out --format csv", f"made from {Path.cwd() / 'one/a.wav'}")
    Path("one/a.wav").unlink()
    fails(capsys, "animate two --out-dir out --format csv", "--overwrite")
    assert Path("out/a.csv").read_bytes() == first
    run("animate two --out-dir out --format csv --overwrite")
    assert Path("out/a.csv").read_bytes() != first


def test_another_text_with_the_same_first_words_does_not_replace_an_output(capsys):
    command = "animate --out-dir out --format csv --text 'one two three four {}'"
    run(command.format("five"))
    run(command.format("five") + " --fps 30")
    fails(capsys, command.format("six"), "made from another text")


def test_a_recording_keeps_its_outputs_when_it_is_moved_and_then_changed(
    capsys, monkeypatch, samples
):
    run("animate one --out-dir out --format csv")
    Path("project").mkdir()
    shutil.move("out", "project")
    shutil.move("one", "project/renamed")
    assert "Skipped 2" in said(capsys, "animate project/renamed --out-dir project/out --format csv")
    shutil.move("project", "moved")
    monkeypatch.chdir("moved/renamed")
    write_audio("a.wav", samples[:4000])
    assert "Skipped 1" in said(capsys, "animate . --out-dir ../out --format csv")


def write_what_0_2_0_did():
    """Recreate the files of two commands of release 0.2.0, and its record of them, byte for byte.

    dorsum animate in --out-dir out --format csv --fps 2 --language en
    dorsum convert takes --out-dir out --format csv
    """
    for folder in ("in", "takes", "out"):
        Path(folder).mkdir()
    for name, count in (("a", 1600), ("b", 3200)):
        with wave.open(f"in/{name}.wav", "wb") as file:
            file.setparams((1, 2, 16000, 0, "NONE", ""))
            file.writeframes(bytes(2 * count))
    Path("in/b.txt").write_bytes(b"Hello")
    Path("takes/t.csv").write_bytes(TAKE.encode())
    rest = (11, 6.5, 9.5, -12.5, -3.5, -16, -14, -1.5, -31, 3, -49, 1, 0, 52, 1)
    row = ",".join(f"{value:.3f}" for value in rest)
    still = f"time,{','.join(dorsum.CHANNELS)}\n0.00,{row}\n0.50,{row}\n"
    Path("out/a.csv").write_bytes(still.encode())
    Path("out/b.csv").write_bytes(still.encode())
    Path("out/t.csv").write_bytes(b"time,jaw_x,jaw_y\n0.00,-3.000,-16.000\n0.01,-4.000,-17.000\n")
    Path("out", FILE_NAME).write_text(
        '["a.csv", "05bc9d2b7a3a150446cd6a4d8070103d", "b4775915f8ed888ff4d1b1e2465034c3",'
        ' ["no speech was heard"], 0.1, 0.0]\n'
        '["b.csv", "7b11cee182a1aee7414275640202c6c7", "b4775915f8ed888ff4d1b1e2465034c3",'
        ' ["the recording lacks \\"Hello\\", due at 0.2 s", "no speech was heard"], 0.2, 0.0]\n'
        '["t.csv", "57cf101f57a9861ca07894609cb29017", "f0b02ad4d5347748d5cb6321f59e33e5",'
        " [], 0.01, null]\n"
    )


def test_a_record_of_0_2_0_lets_only_the_same_recordings_replace_their_outputs(capsys):
    write_what_0_2_0_did()
    command = "animate {} --out-dir out --format csv --fps 2 --language en"
    fails(capsys, command.format("two"), "by Dorsum 0.2.0")
    assert said(capsys, command.format("in")).count("Wrote") == 2
    assert "Skipped 2" in said(capsys, command.format("in"))
    fails(capsys, command.format("two"), "made from")


@pytest.mark.skipif(os.name == "nt", reason="the record holds a POSIX path's spelling")
def test_a_record_of_0_2_0_lets_only_the_same_take_replace_its_output(capsys):
    write_what_0_2_0_did()
    Path("two/t.csv").write_text(TAKE.replace("17", "18"))
    fails(capsys, "convert two --out-dir out --format csv", "by Dorsum 0.2.0")
    run("convert takes --out-dir out --format csv --fps 200")
    assert len(Path("out/t.csv").read_text().splitlines()) == 4


def test_a_record_cut_short_goes_on_and_a_newer_one_is_refused(capsys):
    command, record = "animate one --out-dir out --format csv", Path("out", FILE_NAME)
    run(command)
    record.write_bytes(record.read_bytes()[:-9])
    Path("out/b.csv").unlink()
    assert "Skipped 1" in said(capsys, command)
    assert "Skipped 2" in said(capsys, command)
    record.write_text(json.dumps({"version": 3}))
    fails(capsys, command, "newer Dorsum")


@pytest.mark.parametrize("after_moving", [False, True])
def test_a_stop_at_the_worst_moment_leaves_no_file_unrecorded(capsys, monkeypatch, after_moving):
    def interrupted(drafts):
        if after_moving:
            path, draft = next(iter(drafts.items()))
            draft.replace(path)
        raise KeyboardInterrupt

    command = "animate one --out-dir out --format csv --format textgrid"
    run(f"{command} --fps 30")
    with monkeypatch.context() as patch:
        patch.setattr(running, "move_in", interrupted)
        assert main(command.split()) == 130
    assert drafts() == []
    run(command)
    run("animate one/a.wav -o whole.csv")
    assert Path("out/a.csv").read_bytes() == Path("whole.csv").read_bytes()


@pytest.mark.skipif(os.name == "nt", reason="Windows has no groups of processes to signal")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_a_stopped_batch_of_workers_resumes(capsys, samples, stop):
    for number in range(30):
        write_audio(f"one/{number}.wav", samples[: 60000 + number])
    command = "animate one --out-dir out --format csv --threads"
    with subprocess.Popen(
        [sys.executable, "-m", "dorsum", *command.split(), "2"],
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as batch:
        while not list(Path("out").glob("*.csv")) and batch.poll() is None:
            time.sleep(0.005)
        os.killpg(batch.pid, getattr(signal, stop))
        batch.communicate(timeout=30)
    finished = len(list(Path("out").glob("*.csv")))
    assert 0 < finished < 32
    if stop != "SIGKILL":
        assert (batch.returncode, drafts()) == (130, [])
    assert f"Skipped {finished} of 32" in said(capsys, f"{command} 1")
    assert drafts() == []


def test_export_never_replaces_a_file_that_the_motion_was_made_from():
    Path("take.csv").write_text(TAKE)
    Path("sensors.toml").write_text("unit = 'mm'")
    Path("words.txt").write_text("Hello")
    Path("phones.lab").write_text("0 0.2 m\n0.2 0.4 ɑ\n", "utf-8")
    take = dorsum.read_motion("take.csv")
    cases = [
        (take, "take.csv"),
        (take.resample(30).velocities().frames(slice(1)), "one/../take.csv"),
        (take, "sensors.toml"),
        (dorsum.animate(text=Path("words.txt")), "words.txt"),
        (dorsum.animate("one/a.wav", text=Path("words.txt")), "words.txt"),
        (dorsum.animate(phones="phones.lab"), "phones.lab"),
    ]
    for motion, path in cases:
        with pytest.raises(DorsumError, match="never replaced"):
            dorsum.export(motion, path, format="csv", overwrite=True)
    assert Path("take.csv").read_text() == TAKE
    dorsum.export(take, "words.txt", format="csv", overwrite=True)


@pytest.mark.parametrize(
    ("flags", "summary"),
    [
        ("--out-dir out --format csv --report review.csv", "review.csv"),
        ("--library all.glb --format clip", "all.glb"),
    ],
)
def test_a_report_or_library_is_renewed_only_by_its_own_batch(capsys, samples, flags, summary):
    run(f"animate one {flags}")
    first = Path(summary).read_bytes()
    write_audio("one/c.wav", samples[:4000])
    Path("one/b.wav").unlink()
    run(f"animate one {flags}")
    assert Path(summary).read_bytes() != first
    fails(capsys, f"animate two {flags}", f"{summary}: already exists")
    fails(capsys, f"animate one/c.wav {flags}", f"{summary}: already exists")
    Path(summary).write_text("my own remarks")
    fails(capsys, f"animate one {flags}", f"{summary}: already exists")


@pytest.mark.parametrize("folder", ["two", "two/videos"])
def test_a_batch_does_not_take_its_own_videos_for_recordings(capsys, folder):
    command = f"animate two --out-dir {folder} --format mp4 --fps 2"
    run(command)
    assert "Skipped 1 of 1" in said(capsys, command)


def test_a_corpus_does_not_take_its_own_outputs_for_takes_but_takes_another_s(capsys):
    Path("two/t.csv").write_text(TAKE)
    command = "convert two --out-dir two/out --format csv --report two/review.csv"
    run(command)
    assert "Skipped 1 of 1" in said(capsys, command)
    run("animate one --out-dir one --format csv")
    command = "convert one/a.csv --out-dir one --format mp4 --fps 2"
    Path("one/a.wav").unlink()
    run(command)
    assert "Skipped 1 of 1" in said(capsys, command)
    assert "2 done" in said(capsys, "convert one --out-dir speeds --format velocities")


def test_a_file_in_another_role_makes_its_line_again(capsys):
    dorsum.export(dorsum.animate(text="Hello"), "words.TextGrid")
    command = "animate two --out-dir out --format csv"
    run(f"{command} --phones words.TextGrid")
    assert "Wrote" in said(capsys, f"{command} --text-file words.TextGrid")
    assert "Skipped" in said(capsys, f"{command} --text-file words.TextGrid")


def test_a_folder_s_videos_of_every_kind_are_found():
    names = ["c.M4V", "d.MTS", "e.mpg", "f.wmv", "g.3gp", "h.flv", "i.mxf"]
    for name in [*names, "script.ts", "notes.doc"]:
        Path("two", name).write_text("Greet();\n" * 200)
    write_audio("two/j.ts", np.zeros(16000), "aac")
    with av.open("two/j.ts") as stream:
        assert stream.format.name == "mpegts"
    found = [line.request.audio.name for line in speech_lines([Path("two")])]
    assert found == ["a.wav", *names, "j.ts"]


@pytest.mark.parametrize(
    ("content", "is_noted"),
    [(b"", False), (b" \r\n\r\n\t", False), ("\n".encode("utf-16"), False), (b"%PDF-1.4", True)],
)
def test_a_line_whose_txt_is_of_no_use_is_animated_from_its_sound(capsys, content, is_noted):
    run("animate two/a.wav -o alone.csv")
    Path("two/a.txt").write_bytes(content)
    printed = said(capsys, "animate two --out-dir out --format csv")
    assert ("its text was not used" in printed) == is_noted
    assert Path("out/a.csv").read_bytes() == Path("alone.csv").read_bytes()


def test_the_shortest_txt_is_used_and_a_bad_option_is_not_blamed_on_it(capsys):
    Path("two/a.txt").write_text("Hi")
    assert speech_lines([Path("two")])[0].request.words.text == Path("two/a.txt")
    fails(capsys, "animate two --out-dir out --format csv --lexicon nowhere", "nowhere")
    Path("two/a.txt").write_text("%PDF")
    fails(capsys, "animate two --out-dir out --format csv --text-file two/a.txt", "PDF")
