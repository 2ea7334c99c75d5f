"""One-line messages that any terminal can show, whatever a file is called, and tables and bars."""

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TextIO

_SECONDS_A_LINE = 10


def say(message: str, stream: TextIO | None = None) -> None:
    stream = stream or sys.stdout
    line = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in message)
    encoding = stream.encoding or "utf-8"
    print(line.encode(encoding, "backslashreplace").decode(encoding), file=stream, flush=True)


def complain(message: str) -> None:
    say(f"dorsum: {message}", sys.stderr)


def say_table(rows: Sequence[Sequence[str]]) -> None:
    """Print rows in columns: the first to the left, and the others to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for first, *others in rows:
        say("  ".join([first.ljust(widths[0]), *map(str.rjust, others, widths[1:])]).rstrip())


@contextmanager
def progress(*, plainly: bool = False) -> Iterator[Callable[[str, float, float], None]]:
    """Yield a function that shows a label and how much of a total is done.

    A terminal gets a bar. Anything else gets nothing or, `plainly`, a line now and then.
    """
    if not sys.stderr.isatty():
        last = time.monotonic()

        def line(label: str, done: float, total: float) -> None:
            nonlocal last
            if plainly and time.monotonic() > last + _SECONDS_A_LINE:
                last = time.monotonic()
                say(f"{label} ({done:g} of {total:g})")

        yield line
        return
    from rich.console import Console
    from rich.progress import (
        BarColumn,
        MofNCompleteColumn,
        Progress,
        TextColumn,
        TimeRemainingColumn,
    )

    columns = (
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
    )
    with Progress(
        *columns, console=Console(stderr=True), transient=True, redirect_stdout=sys.stdout.isatty()
    ) as bar:
        task = bar.add_task("")
        yield lambda label, done, total: bar.update(
            task, description=label, completed=done, total=total
        )
