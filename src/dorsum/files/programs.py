"""Put one of Dorsum's commands where another program looks for it."""

import os
import shutil
import sysconfig
from pathlib import Path

from dorsum.core.errors import DorsumError
from dorsum.files.inputs import read_bytes
from dorsum.files.outputs import write_together

# Every launcher that an installer writes for a command holds the name of that command's module.
_OURS = b"from dorsum.cli"
_RUNNABLE = 0o755


def copy_command(command: str, folder: Path, name: str) -> Path:
    """Copy a command into a folder under another name, and return the copy's path.

    A command's launcher holds the whole path of its Python, so it runs from anywhere.
    """
    places = sysconfig.get_path("scripts"), os.environ.get("PATH", "")
    if not (found := shutil.which(command, path=os.pathsep.join(places))):
        raise DorsumError(f"{command} was not found. Install Dorsum with pip first")
    if not folder.is_dir():
        raise DorsumError(f"{folder}: no such folder")
    copy = folder / (name + Path(found).suffix.lower())
    if copy.is_symlink() or (copy.exists() and _OURS not in read_bytes(copy)):
        raise DorsumError(f"{copy}: is another program, or a link to one. Move it away first")
    write_together({copy: read_bytes(Path(found))})
    copy.chmod(_RUNNABLE)
    return copy
