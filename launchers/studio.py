"""Start the studio, and set it up the first time. The launchers here run this.

It runs in whichever Python the system has, which may be too old for Dorsum, or so new that the
libraries have no wheels for it yet. So it looks for one that suits, and compiles nothing.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv-studio"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST = 3, 11
# A double-clicked launcher has a short PATH. python.org and Homebrew install here on macOS.
USUAL_FOLDERS = [
    *Path("/Library/Frameworks/Python.framework/Versions").glob("*/bin"),
    Path("/opt/homebrew/bin"),
    Path("/usr/local/bin"),
    Path.home() / ".local/bin",
]
DESCRIBE = "import sys; print(*sys.version_info[:2], sys.version, sep='|')"


def output_of(*command):
    """Return what a command prints, or nothing if it cannot run."""
    try:
        done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    except OSError:
        return ""
    return "" if done.returncode else done.stdout


def installed_pythons():
    """Yield this Python, and then every other that can be found."""
    yield sys.executable
    if os.name == "nt" and shutil.which("py"):
        yield from re.findall(r"[A-Za-z]:\\.*\.exe", output_of("py", "--list-paths"))
    for folder in [*map(Path, os.get_exec_path()), *USUAL_FOLDERS]:
        for path in sorted(folder.glob("python*"), reverse=True):
            if re.fullmatch(r"python(3(\.\d+)?)?(\.exe)?", path.name):
                yield str(path)


def suitable_pythons():
    """Yield each build of Python that is new enough, once."""
    seen = {""}
    for python in installed_pythons():
        build = output_of(python, "-c", DESCRIBE)
        if build not in seen and tuple(map(int, build.split("|")[:2])) >= OLDEST:
            seen.add(build)
            yield python


def set_up():
    """Install Dorsum with the first Python that has all its wheels, and say whether one did."""
    print("Setting Dorsum up. This needs the internet, and a few minutes, once.", flush=True)
    install = [PYTHON, "-m", "pip", "install", "--quiet", "--only-binary=:all:", "--editable", ROOT]
    failures = []
    for python in suitable_pythons():
        for command in ([python, "-m", "venv", "--clear", ENVIRONMENT], install):
            done = subprocess.run(command, capture_output=True, text=True, errors="replace")
            if done.returncode:
                failures.append(f"With {python}:\n{(done.stderr or done.stdout).strip()}\n")
                break
        else:
            return True
    print(*failures, sep="\n")
    print(
        "Dorsum could not be set up. It needs the internet, and a 64-bit Python {}.{} or later\n"
        "for which its libraries are ready. They can be months behind the newest, so get the\n"
        "release before that from https://www.python.org/downloads/".format(*OLDEST)
    )
    return False


def start():
    # The list of dependencies is copied only once they are all in place.
    wanted, installed = (ROOT / "pyproject.toml").read_bytes(), ENVIRONMENT / "pyproject.toml"
    is_current = installed.exists() and installed.read_bytes() == wanted
    # An environment stops working when the Python that made it is removed.
    if not (is_current and output_of(PYTHON, "-c", DESCRIBE)):
        if not set_up():
            return 1
        installed.write_bytes(wanted)
    return subprocess.call([PYTHON, "-m", "dorsum", "serve", *sys.argv[1:]])


if __name__ == "__main__":
    try:
        if start():
            input("Press Enter to close this window.")
            sys.exit(1)
    except (KeyboardInterrupt, EOFError):
        sys.exit(1)
