"""Start the studio, and set it up the first time. The launchers here run this."""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv-studio"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def start() -> int:
    if sys.hexversion < 0x030B0000:
        print("Dorsum needs Python 3.11 or later. Get it from https://www.python.org/downloads/")
        return 1
    # The list of dependencies is copied only once they are all in place.
    wanted, installed = (ROOT / "pyproject.toml").read_bytes(), ENVIRONMENT / "pyproject.toml"
    if not installed.exists() or installed.read_bytes() != wanted:
        print("Setting Dorsum up. This needs the internet, and a few minutes, once.", flush=True)
        venv.create(ENVIRONMENT, with_pip=True)
        if status := subprocess.call(
            [PYTHON, "-m", "pip", "install", "--quiet", "--editable", ROOT]
        ):
            return status
        installed.write_bytes(wanted)
    return subprocess.call([PYTHON, "-m", "dorsum", "serve", *sys.argv[1:]])


if __name__ == "__main__":
    try:
        if start():
            input("Press Enter to close this window.")
            sys.exit(1)
    except (KeyboardInterrupt, EOFError):
        sys.exit(1)
