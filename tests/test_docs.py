"""Every example in the manual runs, and every link leads somewhere."""

import io
import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack, redirect_stdout
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import dorsum
from dorsum.cli import main
from dorsum.measured.maps import SensorMap
from tests.conftest import require
from tests.retarget.test_avatar import write_character
from tests.support import HELLO, HELLO_TEXT, ROOT, write_audio

PAGES = {page.name: page for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
EXAMPLES = {
    name: blocks
    for name, page in PAGES.items()
    if (blocks := re.findall(r"```(sh|python|toml)\n(.*?)```", page.read_text("utf-8"), re.DOTALL))
}


@pytest.fixture(scope="module")
def belongings(tmp_path_factory, samples):
    """Make the files that the manual supposes its reader has."""
    folder = tmp_path_factory.mktemp("manual")
    shutil.copytree(ROOT / "examples", folder / "examples")
    write_character(folder / "character.glb", ["jawOpen", "Snarl"], ["Chin"])
    for name in ("lines", "mouths", "takes"):
        (folder / name).mkdir()
    shutil.copy(HELLO, folder / "lines")
    (folder / "lines/hello.txt").write_text(HELLO_TEXT)
    (folder / "lines.csv").write_text("file,text,language\nhello,Hello,en\n")
    for shape in "ABCDEF":
        Image.new("L", (8, 8)).save(folder / f"mouths/{shape}.png")
    for number in range(10):
        take = dorsum.animate(
            write_audio(folder / f"takes/{number}.wav", samples[number * 8000 :][:32000])
        )
        for suffix in ("csv", "TextGrid"):
            dorsum.export(take, folder / f"takes/{number}.{suffix}")
    np.save(folder / "raw.npy", np.random.default_rng(0).normal(0, 0.1, (200, 6)))
    (samples * 30000).astype("<i2").tofile(folder / "speech.raw")
    return folder


def shorten_training(monkeypatch):
    require(os.environ.get("CI"), "a download of Whisper tiny, which CI makes")
    from dorsum.training import loop, trainer, whisper

    fetch = whisper._fetch
    monkeypatch.setattr(whisper, "_fetch", lambda _: fetch("openai/whisper-tiny"))
    monkeypatch.setattr(trainer, "_schedule", lambda *_: loop.Schedule(1, steps=2, batch=2))


def run_line(line, request):
    """Run a line of the shell, with nobody at the microphone and a server that stops at once."""
    monkeypatch = request.getfixturevalue("monkeypatch")
    program, *arguments = shlex.split(line.rpartition("&& ")[2], comments=True)
    if program == "curl":
        url = request.getfixturevalue("server").url
        arguments = [argument.replace("http://127.0.0.1:8765", url) for argument in arguments]
        subprocess.check_call(
            [require(shutil.which("curl"), "curl"), "-sf", "--noproxy", "*", *arguments]
        )
    if program != "dorsum":
        return
    require("usdz" not in arguments or find_spec("pxr"), "the usd extra")
    if arguments[0] == "train":
        shorten_training(monkeypatch)
    monkeypatch.setattr("uvicorn.Server.run", lambda _, sockets: sockets[0].close())
    monkeypatch.setattr("webbrowser.open", lambda _: None)
    monkeypatch.setattr("dorsum.live.inputs.microphone", lambda *_: [bytes(3200)])
    with ExitStack() as stack:
        if "--livelink" in arguments:
            receiver = stack.enter_context(socket.socket(type=socket.SOCK_DGRAM))
            receiver.bind(("127.0.0.1", 0))
            arguments[arguments.index("--livelink") + 1] = f"127.0.0.1:{receiver.getsockname()[1]}"
        if "<" in arguments:
            *arguments, _, source, _, _ = arguments
            monkeypatch.setattr(sys, "stdin", stack.enter_context(Path(source).open()))
            stack.enter_context(redirect_stdout(io.StringIO()))
        assert main(arguments) == 0, line


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_examples_run(name, belongings, here, request):
    shutil.copytree(belongings, here, dirs_exist_ok=True)
    for language, block in EXAMPLES[name]:
        if language == "python":
            exec(block, {"__name__": "__main__"})
        elif language == "toml":
            Path("rig.toml").write_text(block, "utf-8")
            assert "[shapes]" in block or SensorMap.read(Path("rig.toml")).sensors
        else:
            for line in block.splitlines():
                run_line(line, request)


@pytest.mark.parametrize("name", PAGES)
def test_the_links_lead_somewhere(name):
    text = PAGES[name].read_text(encoding="utf-8")
    for target, anchor in re.findall(r"\]\((?!http)([^)#]+)#?([^)]*)", text):
        path = PAGES[name].parent / target
        assert path.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]
