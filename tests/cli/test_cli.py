import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from dorsum.cli import main
from dorsum.formats import glb
from tests.support import HELLO, fails, write_audio

pytestmark = pytest.mark.usefixtures("here")


def files():
    return sorted(path.as_posix() for path in Path().rglob("*") if path.is_file())


def test_the_main_job_runs_with_no_pytorch_and_says_what_it_wrote():
    script = "import sys; sys.modules['torch'] = None; import dorsum.__main__"
    said = subprocess.check_output([sys.executable, "-c", script, "animate", HELLO], text=True)
    assert said == "Wrote hello.html and hello.glb\n"
    assert files() == ["hello.glb", "hello.html", "hello.wav"]


def test_outputs_take_their_format_and_rate():
    assert main("animate hello.wav -o new/take.txt --format CSV --fps 24".split()) == 0
    times = np.loadtxt("new/take.txt", delimiter=",", skiprows=1)[:, 0]
    np.testing.assert_allclose(np.diff(times), 1 / 24, atol=2e-5)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("missing.wav", "missing.wav: cannot be read: No such file"),
        ("empty.wav", "empty.wav: the file is empty"),
        ("text.wav", "text.wav: not an audio file"),
        ("header.wav", "header.wav: holds no sound"),
        ("picture.pbm", "no sound track"),
        ("hello.wav -o a.xyz", "unknown format 'xyz'"),
        ("hello.wav -o a.csv -o A.csv", "written twice"),
        ("hello.wav -o a.csv -o text.wav/a.glb", "cannot be written"),
        ("hello.wav -o hello.wav --format csv --overwrite", "an input is never replaced"),
        ("hello.wav -o text.wav --format csv", "--overwrite"),
        ("hello.wav text.wav", "--out-dir"),
        ("hello.wav --fps 0", "frame rate"),
        ("hello.wav --fps nan", "frame rate"),
        ("hello.wav --intensity 9", "intensity"),
        ("hello.wav --reduce 99", "percentage"),
        ("hello.wav --speed 2", "words alone"),
        ("hello.wav --mapping nothing", "no such mapping"),
        ("hello.wav --avatar text.wav", "text.wav: not a readable character"),
        ("hello.wav --text-file letter.docx", "Word document"),
        ("hello.wav --text ?!", "no words"),
        ("--text hi --language klingon", "unknown language"),
        ("", "nothing to animate"),
        ("hello.wav --threads 0", "threads"),
        ("hello.wav --model nowhere", "nowhere: not a model"),
    ],
)
def test_a_mistake_gets_one_line_and_writes_nothing(capfd, arguments, cause):
    Path("empty.wav").touch()
    Path("letter.docx").write_bytes(b"PK\3\4" + bytes(99))
    Path("text.wav").write_text("These are words, not sound.\n" * 50)
    Path("picture.pbm").write_text("P1 1 1 0\n")
    whole = write_audio(Path("header.wav"), np.zeros(4)).read_bytes()
    Path("header.wav").write_bytes(whole[:-8])
    before = files()
    assert main(["animate", *arguments.split()]) == 1
    (line,) = capfd.readouterr().err.splitlines()
    assert cause in line
    assert files() == before


def test_an_interrupt_leaves_no_output(monkeypatch, capsys):
    def interrupted(motion, file, settings):
        file.write(b"half")
        raise KeyboardInterrupt

    monkeypatch.setattr(glb, "write", interrupted)
    assert main(["animate", "hello.wav"]) == 130
    assert capsys.readouterr().err == "dorsum: interrupted\n"
    assert files() == ["hello.wav"]


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EACCES, errno.EROFS])
def test_a_full_or_read_only_disk_gets_one_line_and_leaves_no_output(monkeypatch, capsys, number):
    def refused(motion, file, settings):
        file.write(b"half")
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(glb, "write", refused)
    fails(capsys, "animate hello.wav", f"hello.glb: cannot be written: {os.strerror(number)}")
    assert files() == ["hello.wav"]


def test_overwrite_replaces_an_output():
    Path("a.csv").write_text("old")
    assert main("animate hello.wav -o a.csv --overwrite".split()) == 0
    assert Path("a.csv").read_text().startswith("time,")


def test_a_folder_keeps_its_structure_and_a_bad_file_does_not_stop_the_rest(capsys):
    Path("in/акт 2").mkdir(parents=True)
    for name in ("in/take.1.WAV", "in/акт 2/take.1.wav"):
        shutil.copy(HELLO, name)
    for name in ("in/bad.mp3", "in/notes.txt", "in/._take.1.WAV"):
        Path(name).write_text("no sound")
    assert main("animate in hello.wav --out-dir out --format csv".split()) == 1
    assert files()[-3:] == ["out/hello.csv", "out/take.1.csv", "out/акт 2/take.1.csv"]
    (line,) = capsys.readouterr().err.splitlines()
    assert "bad.mp3" in line


def test_two_inputs_with_one_stem_are_refused_before_either_is_written(capsys):
    shutil.copy(HELLO, "hello.flac")
    assert main("animate hello.wav hello.flac --out-dir out --overwrite".split()) == 1
    assert "hello.wav and hello.flac" in capsys.readouterr().err
    assert not Path("out").exists()
