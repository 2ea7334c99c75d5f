"""The drop-in for Rhubarb Lip Sync, beside the real one."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import dorsum
from benchmarks.rhubarb import follow
from dorsum.cli import main
from dorsum.core.closures import CLOSED_MM
from dorsum.retarget.cues import cues
from tests.support import HELLO_TEXT, run, speak, write_audio

pytestmark = pytest.mark.usefixtures("here")


def layout(text):
    """Return the distinct lines in order, without their shapes and all but their last times."""
    lines = text.splitlines(keepends=True)
    middle = (re.sub(r"\b([A-H]|MBP|etc|AI|O|U|FV|L|X|rest)\b", "S", line) for line in lines)
    middle = (
        line if "duration" in line else re.sub(r"(?<![\w/])\d+(\.\d\d)?\b", "N", line)
        for line in middle
    )
    return [*dict.fromkeys(middle)], lines[-1]


@pytest.mark.parametrize(
    "flags",
    [[], ["-f", "XML"], ["--exportFormat", "json"], ["-f", "dat"], ["--extendedShapes", ""],
     ["-f", "dat", "--datFrameRate", "30", "--datUsePrestonBlair"]],
)  # fmt: skip
def test_each_format_is_laid_out_as_rhubarb_s_is(real_rhubarb, capfd, samples, flags):
    write_audio("a.wav", samples[:16077])
    arguments = ["-q", "-r", "phonetic", *flags, "a.wav"]
    theirs = subprocess.check_output([real_rhubarb, *arguments], text=True)
    assert main(["rhubarb", *arguments]) == 0
    ours, errors = capfd.readouterr()
    assert (layout(ours), errors) == (layout(theirs), "")


@pytest.mark.parametrize("name", ["hello.wav", "missing.wav"])
def test_a_plug_in_can_follow_the_progress(capfd, name):
    Path("a.txt").write_text(HELLO_TEXT, "utf-16")
    Path("a.json").write_text("old")
    status = main(
        [
            "rhubarb",
            "--machineReadable",
            "-f",
            "json",
            "-d",
            "a.txt",
            "-o",
            "a.json",
            "--logFile",
            "a.log",
            name,
        ]
    )
    events = [json.loads(line) for line in capfd.readouterr().err.splitlines()]
    assert all(event["log"].keys() == {"level", "message"} for event in events)
    assert (events[0]["type"], events[0]["file"]) == ("start", name)
    assert "[Info] Application startup" in Path("a.log").read_text()
    if name == "missing.wav":
        assert (status, events[-1]["type"], Path("a.json").read_text()) == (1, "failure", "old")
        assert "missing.wav" in events[-1]["reason"]
    else:
        values = [event["value"] for event in events[1:-1]]
        assert (status, events[-1]["type"], values[0], values[-1]) == (0, "success", 0, 1)
        assert values == sorted(values)
        assert json.loads(Path("a.json").read_bytes())["metadata"]["duration"] == 7.42


@pytest.mark.parametrize(
    "flags",
    ["-f foo", "--extendedShapes Q", "-f dat --datFrameRate 5", "--nonsense", "-o hello.wav"],
)
def test_any_mistake_exits_1(capfd, flags):
    assert main(["rhubarb", "-q", *flags.split(), "hello.wav"]) == 1
    output, errors = capfd.readouterr()
    assert (output, errors.count("\n"), errors[:7]) == ("", 1, "[Fatal]")


@pytest.mark.parametrize("kind", ["tsv", "xml", "json", "dat"])
def test_cues_are_a_format_like_any_other(samples, kind):
    write_audio("a.wav", samples[:32000])
    run(f"rhubarb a.wav -f {kind} -o plug-in --extendedShapes GIJ --datUsePrestonBlair")
    options = {
        "format": f"rhubarb-{kind}",
        "extended_shapes": "gij",
        "preston_blair": kind == "dat",
    }
    dorsum.export(dorsum.animate("a.wav"), "python", **options)
    assert Path("python").read_text() == Path("plug-in").read_text()
    assert Path("python").read_text().count("\n") > 8


def test_a_dialog_that_does_not_match_is_only_a_hint(capfd):
    Path("a.txt").write_text("?! 你好", "utf-8")
    assert main(["rhubarb", "-d", "a.txt", "hello.wav"]) == main(["rhubarb", "hello.wav"]) == 0
    hinted, plain = capfd.readouterr().out.split("0.00\tX")[1:]
    assert hinted == plain


@pytest.mark.parametrize("seed", range(5))
def test_cues_are_steady_and_keep_every_closure(hello, seed):
    rng = np.random.default_rng(seed)
    symbols = rng.choice("p m f t s l θ k ɑ i u ɛ o ə".split(), 150)
    edges = rng.uniform(0.04, 0.16, 151).cumsum()
    motion = dorsum.articulate([*zip(symbols, edges, edges[1:], strict=False)]) if seed else hello
    shapes, starts, ends = map(np.array, zip(*cues(motion, "GHXIJ"), strict=True))
    assert (starts.tolist(), ends[-1]) == ([0, *ends[:-1]], len(motion) - 1)
    assert (shapes[1:] != shapes[:-1]).all()
    assert np.mean(ends - starts >= 7) > 0.88
    shown = np.repeat(shapes, ends - starts)
    assert set(shown[motion["lip_gap"][:-1] <= CLOSED_MM]) <= set("AGX")


def test_each_sound_has_its_shape_or_its_fallback():
    motion = speak("m ɑ f ɑ θ ɑ d u", 0.25)

    def shapes(extended):
        timed = cues(motion, extended)
        return "".join(next(c.shape for c in timed if c.end > 25 * n + 12) for n in range(8))

    assert (shapes("GIJ"), shapes("")) == ("ADGDIDJF", "ADADBDBF")


def test_cues_follow_measured_lips_better_than_rhubarb_s(shared, real_rhubarb):
    assert (
        follow(shared, "ema/english", None)[0] > follow(shared, "ema/english", "phonetic")[0] + 0.15
    )


@pytest.mark.parametrize(
    ("flags", "is_said"), [([], True), (["--machineReadable"], True), (["-q"], False)]
)
def test_it_says_when_it_heard_no_speech(capfd, flags, is_said):
    write_audio("silence.wav", np.zeros(16000))
    assert main(["rhubarb", *flags, "silence.wav"]) == 0
    assert ("No speech was heard" in capfd.readouterr().err) == is_said
    assert main(["rhubarb", *flags, "hello.wav"]) == 0
    assert "No speech" not in capfd.readouterr().err


@pytest.mark.skipif(os.name == "nt", reason="Windows has no /dev")
def test_an_output_may_be_standard_output_or_a_device():
    command = [sys.executable, "-m", "dorsum", "rhubarb", "-q", "hello.wav", "-o", "/dev/stdout"]
    piped = subprocess.check_output([*command, "--logFile", os.devnull])
    assert piped.startswith(b"0.00\tX\n")
    Path("all.txt").write_bytes(b"earlier\n")
    with Path("all.txt").open("ab") as file:
        subprocess.check_call(command, stdout=file)
    assert Path("all.txt").read_bytes() == b"earlier\n" + piped


def test_it_installs_itself_where_spine_s_plug_in_runs_it(capfd):
    Path("plug-in").mkdir()
    for _ in range(2):
        run("rhubarb --install plug-in")
    (program,) = Path("plug-in").absolute().iterdir()
    assert program.name == ("rhubarb.exe" if os.name == "nt" else "rhubarb")
    Path("a.txt").touch()
    flags = '--machineReadable --recognizer pocketSphinx --exportFormat json --extendedShapes ""'
    command = [program, *flags.split(), "--dialogFile", "a.txt", "hello.wav"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert {cue["value"] for cue in json.loads(done.stdout)["mouthCues"]} <= set("ABCDEF")
    events = [json.loads(line, parse_float=str) for line in done.stderr.splitlines()]
    values = [event["value"] for event in events if event["type"] == "progress"]
    assert (values[0], values[-1], events[-1]["type"]) == ("0.00", "1.00", "success")

    program.write_bytes(b"the real one")
    assert main(["rhubarb", "--install", "plug-in"]) == 1
    assert "another program" in capfd.readouterr().err
    assert program.read_bytes() == b"the real one"


def test_the_tongue_s_shapes_appear_in_the_example_only_when_asked_for(hello):
    assert {"I", "J"} <= {cue.shape for cue in cues(hello, "GHXIJ")}
    assert not {"I", "J"} & {cue.shape for cue in cues(hello)}
