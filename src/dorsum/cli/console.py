"""One-line messages that any terminal can show, whatever a file is called, and tables and bars."""

import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TextIO

_SECONDS_A_LINE = 10
# An argument stands as a word of its own, so a file with backticks in its name is left alone.
_ARGUMENT = re.compile(r'(?<!\S)`([a-z_]+)(?:=(?:True|"?([^`"]*)"?))?`(?=[.,:]?(\s|$))')


def as_flags(message: str) -> str:
    """Return one of the library's messages with its arguments written as the command's flags."""

    def flag(argument: re.Match[str]) -> str:
        name = f"--{argument[1].replace('_', '-')}"
        return f"{name} {argument[2]}" if argument[2] else name

    return _ARGUMENT.sub(flag, message)


def say(message: str, stream: TextIO | None = None) -> None:
    stream = stream or sys.stdout
    line = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in message)
    encoding = stream.encoding or "utf-8"
    print(line.encode(encoding, "backslashreplace").decode(encoding), file=stream, flush=True)


def complain(message: str) -> None:
    say(f"dorsum: {as_flags(message)}", sys.stderr)


def note(message: str) -> None:
    complain(f"note: {message}")


def say_written(paths: Iterable[object]) -> None:
    say(f"Wrote {' and '.join(map(str, paths))}")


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
    from rich import console
    from rich import progress as bars

    with bars.Progress(
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.MofNCompleteColumn(),
        bars.TimeRemainingColumn(),
        console=console.Console(stderr=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
    ) as bar:
        task = bar.add_task("")

        def update(label: str, done: float, total: float) -> None:
            bar.update(task, description=label, completed=done, total=total)

        yield update
