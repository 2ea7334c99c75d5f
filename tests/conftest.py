import os
import shutil
import sys
from pathlib import Path

import pytest

import dorsum
from benchmarks.rhubarb import find_rhubarb
from dorsum.files.audio import Recording
from recipes.browser import studio
from tests.support import HELLO, ROOT


def require(found, what):
    """Skip a test whose tool or data is missing, except in CI, which must run everything."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")
    return found


@pytest.fixture(scope="session")
def shared():
    folder = Path(os.environ.get("DORSUM_SHARED", ROOT.parent / "shared"))
    require((folder / "data").is_dir(), "the data sets, in ../shared or DORSUM_SHARED")
    return folder


@pytest.fixture(scope="session")
def node():
    require((ROOT / "node_modules").is_dir(), "npm ci")
    return require(shutil.which("node"), "Node.js")


@pytest.fixture(scope="session")
def real_rhubarb():
    return require(sys.platform == "linux" and find_rhubarb(), "Linux, and npm ci")


@pytest.fixture(scope="session")
def blender():
    return require(os.environ.get("DORSUM_BPY"), "a Python with bpy, named by DORSUM_BPY")


@pytest.fixture(scope="session")
def server():
    with studio("--max-mb", "8", "--max-minutes", "0.5") as running:
        yield running


@pytest.fixture
def here(tmp_path, monkeypatch):
    """Work in an empty folder that holds the example as hello.wav."""
    monkeypatch.chdir(tmp_path)
    shutil.copy(HELLO, "hello.wav")
    return tmp_path


@pytest.fixture(scope="session")
def hello():
    return dorsum.animate(HELLO)


@pytest.fixture(scope="session")
def samples():
    return Recording.of(HELLO).samples()
