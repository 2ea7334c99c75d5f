"""`dorsum rhubarb`: Rhubarb Lip Sync's flags, messages and exit codes, for its plug-ins."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NoReturn

from dorsum import __version__
from dorsum.cli.console import as_flags, say, say_written
from dorsum.cli.options import add_sound, sound_of
from dorsum.core.errors import DorsumError
from dorsum.files.devices import is_device, write_file_or_device
from dorsum.files.outputs import Inputs, check_outputs
from dorsum.formats.rhubarb_log import LEVELS, Log
from dorsum.formats.settings import RHUBARB_SHAPES, Settings

_SUMMARY = "a drop-in for Rhubarb Lip Sync, with its flags"

# Plug-ins read the version to learn which flags they may use.
_VERSION = f"\nRhubarb Lip Sync version 1.14.0 (compatible: Dorsum {__version__})\n"


def register(add_parser: Callable[..., ArgumentParser]) -> None:
    """List the command. `main` reads its flags."""
    add_parser("rhubarb", help=_SUMMARY)


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise DorsumError(message)


def _parser() -> ArgumentParser:
    parser = _Parser(prog="dorsum rhubarb", description=f"A{_SUMMARY[1:]}.", allow_abbrev=False)
    add = parser.add_argument
    either = parser.add_mutually_exclusive_group(required=True).add_argument
    either("input", nargs="?", type=Path, metavar="AUDIO")
    about = "put this command in a folder as rhubarb, where a plug-in looks for it"
    either("--install", type=Path, metavar="DIR", help=about)
    about = "phonetic ignores --dialogFile"
    add("-r", "--recognizer", type=str.lower, choices=("pocketsphinx", "phonetic"), help=about)
    formats = "tsv", "xml", "json", "dat"
    add("-f", "--exportFormat", type=str.lower, choices=formats, default="tsv")
    add("-o", "--output", type=Path, metavar="FILE", help="default: standard output")
    add("-d", "--dialogFile", type=Path, metavar="FILE", help="the words, as a hint")
    about = "of GHX, I for th, and J for t, d and n"
    add("--extendedShapes", default=RHUBARB_SHAPES, help=about)
    add("--datFrameRate", type=float, default=24.0, metavar="N", help="24 to 100")
    add("--datUsePrestonBlair", action="store_true", help="name the shapes as Preston Blair did")
    add_sound(parser)
    add("--threads", type=int, metavar="N")
    add("-q", "--quiet", action="store_true", help="print nothing but errors")
    add("--machineReadable", action="store_true", help="print progress as lines of JSON")
    add("--consoleLevel", type=str.lower, choices=LEVELS, help="default: warn")
    add("--logFile", type=Path, metavar="FILE")
    add("--logLevel", type=str.lower, choices=LEVELS, default="debug")
    add("--version", action="store_true", help="print the version")
    return parser


class _DecodingProgress:
    """Follows the decoding, to report its progress and to learn the sound's exact length."""

    def __init__(self, log: Log) -> None:
        self._log, self._shown, self.seconds = log, 0.0, 0.0

    def __call__(self, seconds: float, stated: float) -> None:
        self.seconds = seconds
        if stated and self._shown + 0.01 <= (share := seconds / stated) < 0.99:
            self._shown = share
            self._log.progress(share)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status: 1 after any error."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    arguments = sys.argv[1:] if arguments is None else arguments
    if "--version" in arguments:
        print(_VERSION)
        return 0
    is_quiet = not {"-q", "--quiet"}.isdisjoint(arguments)
    log = Log(partial(say, stream=sys.stderr), is_quiet, "--machineReadable" in arguments)
    log_file = None
    try:
        options = _parser().parse_args(arguments)
        if options.install:
            from dorsum.files.programs import copy_command

            say_written([copy_command("dorsum-rhubarb", options.install, "rhubarb")])
            return 0
        log.console_level = options.consoleLevel or ("error" if is_quiet else "warn")
        log.file_level = options.logLevel
        log.start(str(options.input))
        inputs = Inputs(filter(None, [options.input, options.dialogFile]))
        files = [path for path in (options.output, options.logFile) if path and not is_device(path)]
        check_outputs(files, inputs=inputs, overwrite=True)
        log_file = options.logFile
        _run(options, log)
    except (DorsumError, KeyboardInterrupt, MemoryError) as error:
        unexplained = "out of memory" if isinstance(error, MemoryError) else "interrupted"
        log.failure(as_flags(str(error)) or unexplained)
        return 1
    else:
        log.success()
        return 0
    finally:
        if log_file:
            with suppress(DorsumError):
                write_file_or_device(log_file, "".join(log.lines).encode(errors="replace"))


def _run(options: Namespace, log: Log) -> None:
    from dorsum.api import animate, to_bytes
    from dorsum.files.audio import Recording
    from dorsum.files.inputs import read_text

    is_dat = options.exportFormat == "dat"
    if is_dat and not 24 <= options.datFrameRate <= 100:
        raise DorsumError("Frame rate must be between 24 and 100 fps.")
    settings = Settings.of(
        extended_shapes=options.extendedShapes.strip('"'),  # Spine's plug-in sends "" for none
        fps=options.datFrameRate if is_dat else None,
        preston_blair=options.datUsePrestonBlair,
    )
    text = read_text(options.dialogFile).strip() if options.dialogFile else ""
    log.progress(0)
    decoding = _DecodingProgress(log)
    recording = replace(Recording.of(options.input, **sound_of(options)), watcher=decoding)
    motion = None
    if text and options.recognizer != "phonetic":
        try:
            motion = animate(recording, text=text, threads=options.threads)
        except DorsumError as error:  # the dialog is a hint. A fault in the sound comes up again
            log.warning(f"The dialog was not used: {as_flags(str(error))}")
    motion = motion or animate(recording, threads=options.threads)
    for note in motion.notes:
        log.warning(as_flags(note))
    if not any(phone.symbol for phone in motion.phones):
        log.warning("No speech was heard.")
    log.progress(1)

    settings = settings._replace(sound_seconds=decoding.seconds)
    content = to_bytes(motion, f"rhubarb-{options.exportFormat}", settings)
    write_file_or_device(options.output, content)
