"""Outputs that are written through, and never replaced: standard output, pipes and devices."""

import os
import stat
import sys
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from dorsum.core.errors import DorsumError
from dorsum.files.outputs import write_together


def is_device(path: Path) -> bool:
    with suppress(OSError, ValueError):
        mode = path.stat().st_mode
        return stat.S_ISCHR(mode) or stat.S_ISFIFO(mode) or _own_stream(path) is not None
    return False


def write_file_or_device(path: Path | None, content: bytes) -> None:
    """Write a file whole or not at all, or else a device. With no path, write standard output."""
    if path and not is_device(path):
        write_together({path: content})
        return
    try:
        if stream := _own_stream(path) if path else sys.stdout:
            stream.buffer.write(content)
            stream.flush()
        elif path:
            path.write_bytes(content)
    except OSError as error:
        name = path or "standard output"
        raise DorsumError(f"{name}: cannot be written: {error.strerror}") from error


def _own_stream(path: Path) -> TextIO | None:
    """Return the standard stream that a name such as /dev/stdout stands for.

    It may be a socket, which cannot be opened again, or a file that the shell is appending to.
    """
    if path.absolute().parts[1:2] not in (("dev",), ("proc",)):
        return None
    for descriptor, stream in ((1, sys.stdout), (2, sys.stderr)):
        with suppress(OSError):
            if os.path.samestat(path.stat(), os.fstat(descriptor)):
                return stream
    return None
