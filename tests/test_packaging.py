"""The wheel, and a git URL, in new environments outside the checkout."""

import os
import subprocess
import sys
import tomllib
import venv
import zipfile

import pytest

from tests.conftest import require
from tests.support import HELLO, ROOT


@pytest.fixture(autouse=True)
def network():
    require(os.environ.get("CI"), "a package index, which CI uses")


def pip(*arguments, python=sys.executable):
    subprocess.check_call([sys.executable, "-m", "pip", "--quiet", "--python", python, *arguments])


def test_the_main_job_runs_from_the_wheel_and_from_git(tmp_path):
    pip("wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    assert wheel.stat().st_size < 25e6
    assert "dorsum/inversion/shipped/live/network.onnx" in zipfile.ZipFile(wheel).namelist()
    assert "dorsum/phonetics/text/dictionary_fr.txt.gz" in zipfile.ZipFile(wheel).namelist()
    for name, source in (("the wheel é", wheel), ("git", f"git+{ROOT.as_uri()}")):
        venv.create(folder := tmp_path / name)
        programs = folder / ("Scripts" if os.name == "nt" else "bin")
        pip("install", "--no-compile", source, python=folder)
        clean = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}

        def call(program, *arguments, programs=programs, clean=clean):
            return subprocess.run(
                [programs / program, *arguments],
                cwd=programs.parent,
                env=clean,
                capture_output=True,
                text=True,
            )

        assert call("dorsum", "animate", HELLO, "--text", "Hello 2").returncode == 0
        assert (folder / "hello.html").stat().st_size > 1e6
        assert call("dorsum-rhubarb", HELLO).stdout.startswith("0.00\tX\n")
        assert 'pip install ".[usd]"' in call("dorsum", "animate", HELLO, "-o", "a.usdz").stderr


# pip takes a platform's tag literally, so Linux needs each of those that its wheels carry.
LINUX_ARM = " ".join(f"manylinux{glibc}_aarch64" for glibc in ("_2_28", "_2_27", "2014"))


@pytest.mark.parametrize("platforms", ["win_amd64", "macosx_14_0_arm64", LINUX_ARM])
def test_the_core_resolves_to_wheels(tmp_path, platforms):
    core = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    pip(
        "install",
        "--dry-run",
        "--only-binary=:all:",
        *(f"--platform={platform}" for platform in platforms.split()),
        "--target",
        tmp_path,
        *core,
    )
