"""The `dorsum` command. Nothing heavy is imported until a subcommand needs it."""

import argparse
import gc
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

from dorsum import __version__
from dorsum.cli.console import complain
from dorsum.core.errors import DorsumError

COMMANDS = (
    "animate", "align", "convert", "rhubarb", "serve", "stream", "train", "evaluate",
    "coarticulation", "tract",
)  # fmt: skip
"""Each is a module here with `register`."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        complain(f"{message}. See '{self.prog} --help'")
        sys.exit(2)


def start() -> NoReturn:
    """Run as a program. Its imports last until it ends, so the collector need not look at them."""
    gc.set_threshold(200_000)
    status = main()
    gc.freeze()
    sys.exit(status)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    # Our matrices are small: numpy's own threads would only spin, and overrun --threads.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    with suppress(ValueError):  # only the main thread takes signals
        signal.signal(signal.SIGTERM, signal.default_int_handler)
    arguments = sys.argv[1:] if arguments is None else list(arguments)
    if arguments[:1] == ["rhubarb"]:  # it has Rhubarb's own way to fail
        return int(import_module("dorsum.cli.rhubarb").main(arguments[1:]))
    parser = _Parser(prog="dorsum", description="Turn speech into moving lips, jaw and tongue.")
    parser.add_argument("--version", action="version", version=f"dorsum {__version__}")
    parser.set_defaults(run=lambda _: parser.print_help())
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name in [name for name in COMMANDS if arguments[:1] == [name]] or COMMANDS:
        import_module(f"dorsum.cli.{name}").register(commands.add_parser)
    options = parser.parse_args(arguments)
    try:
        return int(options.run(options) or 0)
    except DorsumError as error:
        complain(str(error))
    except MemoryError:
        complain("out of memory")
    except BrokenPipeError:  # whoever read the output has gone
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        complain("interrupted")
        return 130
    return 1
