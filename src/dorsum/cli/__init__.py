"""The `dorsum` command. Nothing heavy is imported until a subcommand needs it."""

import argparse
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from dorsum import __version__
from dorsum.cli import animate, tract
from dorsum.cli.console import complain
from dorsum.errors import DorsumError


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        complain(f"{message}. See '{self.prog} --help'")
        sys.exit(2)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    # Our matrices are small: numpy's own threads would only spin, and overrun --threads.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    parser = _Parser(prog="dorsum", description="Turn speech into moving lips, jaw and tongue.")
    parser.add_argument("--version", action="version", version=f"dorsum {__version__}")
    parser.set_defaults(run=lambda _: parser.print_help())
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    animate.register(commands.add_parser)
    tract.register(commands.add_parser)
    options = parser.parse_args(arguments)
    try:
        return int(options.run(options) or 0)
    except DorsumError as error:
        complain(str(error))
        return 1
    except KeyboardInterrupt:
        complain("interrupted")
        return 130
