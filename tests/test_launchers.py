"""The studio's launcher, among stand-ins for Pythons that have the wheels and that lack them."""

import os
import runpy
import shutil
import sys

import pytest

from tests.support import ROOT

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-ins are shell scripts")

# It describes itself, makes an environment that holds a copy of itself, installs and serves.
STAND_IN = """#!/bin/sh
export PATH=/usr/bin:/bin
case "$1 $2" in
  "-c "*) echo "3|{minor}|3.{minor}" ;;
  "-m venv") rm -rf "$4" && mkdir -p "$4/bin" && cp "$0" "$4/bin/python" ;;
  "-m pip") echo "install {minor}" >> "{log}"
    case "$*" in *--only-binary=:all:*) exit {status} ;; esac ;;
  "-m dorsum") echo "serve {minor}" >> "{log}" ;;
esac
"""


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """Return a function that starts the launcher among some Pythons, the first of which runs it."""
    shutil.copytree(ROOT / "launchers", tmp_path / "launchers")
    (tmp_path / "pyproject.toml").write_text("[project]")
    monkeypatch.setenv("PATH", str(tmp_path))
    log = tmp_path / "log"

    def launch(has_wheels):
        log.write_text("")
        for minor, has in has_wheels.items():
            python = tmp_path / f"python3.{minor}"
            python.write_text(STAND_IN.format(minor=minor, log=log, status=int(not has)))
            python.chmod(0o755)
        monkeypatch.setattr(sys, "executable", str(tmp_path / f"python3.{next(iter(has_wheels))}"))
        launcher = runpy.run_path(str(tmp_path / "launchers/studio.py"))
        launcher["USUAL_FOLDERS"].clear()
        return launcher["start"](), log.read_text().splitlines()

    return launch


def test_a_python_that_is_too_old_or_lacks_wheels_is_passed_over(launch, tmp_path):
    pythons = {9: True, 15: False, 13: True}
    assert launch(pythons) == (0, ["install 15", "install 13", "serve 13"])
    assert launch(pythons) == (0, ["serve 13"])
    (tmp_path / ".venv-studio/bin/python").unlink()
    assert launch({13: True}) == (0, ["install 13", "serve 13"])


def test_with_no_such_python_it_says_which_to_get(launch, capsys):
    assert launch({15: False, 9: True}) == (1, ["install 15"])
    assert "python.org" in capsys.readouterr().out
