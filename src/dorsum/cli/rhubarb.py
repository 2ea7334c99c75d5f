"""`dorsum rhubarb`: Rhubarb Lip Sync's flags, messages and exit codes, for its plug-ins."""

import json
import os
import sys
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NoReturn

from dorsum import __version__
from dorsum.cli.console import as_flags, say
from dorsum.core.errors import DorsumError
from dorsum.files.outputs import Inputs, check_outputs, write_together
from dorsum.formats.settings import RHUBARB_SHAPES, Settings

_SUMMARY = "a drop-in for Rhubarb Lip Sync, with its flags"

# Plug-ins read the version to learn which flags they may use.
_VERSION = f"\nRhubarb Lip Sync version 1.14.0 (compatible: Dorsum {__version__})\n"
_LEVELS = "trace", "debug", "info", "warn", "error", "fatal"


def register(add_parser: Callable[..., ArgumentParser]) -> None:
    """List the command. `main` reads its flags."""
    add_parser("rhubarb", help=_SUMMARY)


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise DorsumError(message)


def _parser() -> ArgumentParser:
    parser = _Parser(prog="dorsum rhubarb", description=f"A{_SUMMARY[1:]}.", allow_abbrev=False)
    add = parser.add_argument
    add("input", type=Path, metavar="AUDIO")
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
    add("--threads", type=int, metavar="N")
    add("-q", "--quiet", action="store_true", help="print nothing but errors")
    add("--machineReadable", action="store_true", help="print progress as lines of JSON")
    add("--consoleLevel", type=str.lower, choices=_LEVELS, default="error")
    add("--logFile", type=Path, metavar="FILE")
    add("--logLevel", type=str.lower, choices=_LEVELS, default="debug")
    add("--version", action="store_true", help="print the version")
    return parser


class _Log:
    """Sends each event to standard error, and keeps it for any log file."""

    def __init__(self, arguments: Sequence[str]) -> None:
        self.quiet = not {"-q", "--quiet"}.isdisjoint(arguments)
        self.machine = "--machineReadable" in arguments and not self.quiet
        self.console_level, self.file_level = "error", "debug"
        self.lines: list[str] = []

    def event(self, kind: str, level: str, message: str, plain: str = "", **fields: object) -> None:
        rank = _LEVELS.index(level.lower())
        if rank >= _LEVELS.index(self.file_level):
            self.lines.append(f"[{time.strftime('%Y-%m-%d %H:%M:%S')}] 1 [{level}] {message}\n")
        loud = rank >= _LEVELS.index(self.console_level)
        if self.machine and (loud or kind != "log"):
            event = {"type": kind, **fields, "log": {"level": level, "message": message}}
            say(json.dumps(event), sys.stderr)
        elif loud and not self.machine:
            say(f"[{level}] {message}", sys.stderr)
        elif plain and not (self.quiet or self.machine):
            say(plain, sys.stderr)

    def progress(self, share: float) -> None:
        self.event("progress", "Trace", f"Progress: {share:.0%}", value=round(share, 2))


class _DecodingProgress:
    """Follows the decoding, to report its progress and to learn the sound's exact length."""

    def __init__(self, log: _Log) -> None:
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
    log, log_file = _Log(arguments), None
    try:
        options = _parser().parse_args(arguments)
        log.console_level, log.file_level = options.consoleLevel, options.logLevel
        name = str(options.input)
        message = f"Application startup. Input file: {name}."
        log.event("start", "Info", message, f"Generating lip sync data for {name}.", file=name)
        inputs = Inputs(filter(None, [options.input, options.dialogFile]))
        outputs = filter(None, [options.output, options.logFile])
        check_outputs(outputs, inputs=inputs, overwrite=True)
        log_file = options.logFile
        _run(options, log)
    except (DorsumError, KeyboardInterrupt) as error:
        reason = as_flags(str(error)) or "interrupted"
        message = f"Application terminating with error: {reason}"
        log.event("failure", "Fatal", message, reason=reason)
        return 1
    else:
        log.event("success", "Info", "Application terminating normally.", "Done.")
        return 0
    finally:
        if log_file:
            with suppress(DorsumError):
                write_together({log_file: "".join(log.lines).encode(errors="replace")})


def _run(options: Namespace, log: _Log) -> None:
    from dorsum.api import animate, to_bytes
    from dorsum.files.audio import Recording
    from dorsum.files.inputs import read_text

    is_dat = options.exportFormat == "dat"
    if is_dat and not 24 <= options.datFrameRate <= 100:
        raise DorsumError("Frame rate must be between 24 and 100 fps.")
    settings = Settings.of(
        extended_shapes=options.extendedShapes,
        fps=options.datFrameRate if is_dat else None,
        preston_blair=options.datUsePrestonBlair,
    )
    text = read_text(options.dialogFile).strip() if options.dialogFile else ""
    log.progress(0)
    decoding = _DecodingProgress(log)
    recording = replace(Recording.of(options.input), watcher=decoding)
    motion = None
    if text and options.recognizer != "phonetic":
        try:
            motion = animate(recording, text=text, threads=options.threads)
        except DorsumError as error:  # the dialog is a hint. A fault in the sound comes up again
            log.event("log", "Warn", f"The dialog was not used: {as_flags(str(error))}")
    motion = motion or animate(recording, threads=options.threads)
    for note in motion.notes:
        log.event("log", "Warn", note)
    log.progress(1)

    settings = settings._replace(sound_seconds=decoding.seconds)
    content = to_bytes(motion, f"rhubarb-{options.exportFormat}", settings)
    if options.output:
        write_together({options.output: content})
    else:
        sys.stdout.buffer.write(content)
        sys.stdout.flush()
