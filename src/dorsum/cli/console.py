"""One-line messages that any terminal can show, whatever a file is called."""

import sys
from typing import TextIO


def say(message: str, stream: TextIO | None = None) -> None:
    stream = stream or sys.stdout
    line = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in message)
    encoding = stream.encoding or "utf-8"
    print(line.encode(encoding, "backslashreplace").decode(encoding), file=stream, flush=True)


def complain(message: str) -> None:
    say(f"dorsum: {message}", sys.stderr)
