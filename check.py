"""Set up a virtual environment and run every check: python check.py [PYTEST ARGUMENTS]"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).parent.resolve()
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def run(program: str, *arguments: str) -> None:
    print("+", program, *arguments, flush=True)
    if status := subprocess.call([PYTHON.with_name(program), *arguments], cwd=ROOT):
        sys.exit(status)


if __name__ == "__main__":
    if not PYTHON.exists():
        venv.create(ENVIRONMENT, with_pip=True)
    run("pip", "install", "--quiet", "--editable", ".[dev]")
    run("ruff", "check")
    run("ruff", "format", "--check")
    # The training code can be typed only where PyTorch is installed.
    has_torch = any(ENVIRONMENT.glob("[Ll]ib/**/site-packages/torch"))
    run("mypy", *([] if has_torch else ["--exclude", "training", "--follow-imports", "silent"]))
    run("lint-imports", "--no-cache")
    run("pytest", "--numprocesses=2", "--dist=loadfile", *sys.argv[1:])
