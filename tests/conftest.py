import os
import shutil
from pathlib import Path

import pytest

import dorsum
from dorsum.audio import Recording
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
def hello():
    return dorsum.animate(HELLO)


@pytest.fixture(scope="session")
def samples():
    return Recording.of(HELLO).samples()
