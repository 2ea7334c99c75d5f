"""Rhubarb Lip Sync's messages: on the console, as lines of JSON for plug-ins, and in a log file."""

import json
import time
from collections.abc import Callable
from dataclasses import dataclass, field

LEVELS = "trace", "debug", "info", "warn", "error", "fatal"


@dataclass
class Log:
    """Passes each event's line to `show`, and keeps `lines` for any log file."""

    show: Callable[[str], None]
    is_quiet: bool
    is_machine_readable: bool
    console_level: str = "error"
    file_level: str = "debug"
    lines: list[str] = field(default_factory=list)

    def start(self, file: str) -> None:
        message = f"Application startup. Input file: {file}."
        plain = f"Generating lip sync data for {file}."
        self._event("start", "Info", message, plain, file=json.dumps(file))

    def progress(self, share: float) -> None:
        # Always with decimals: the Spine plug-in's parser throws on an integer.
        self._event("progress", "Trace", f"Progress: {share:.0%}", value=f"{share:.2f}")

    def warning(self, message: str) -> None:
        self._event("log", "Warn", message)

    def success(self) -> None:
        self._event("success", "Info", "Application terminating normally.", "Done.")

    def failure(self, reason: str) -> None:
        message = f"Application terminating with error: {reason}"
        self._event("failure", "Fatal", message, reason=json.dumps(reason))

    def _event(self, kind: str, level: str, message: str, plain: str = "", **members: str) -> None:
        """Log an event. A person is shown `plain`, and a plug-in gets the JSON of `members`."""
        rank = LEVELS.index(level.lower())
        if rank >= LEVELS.index(self.file_level):
            self.lines.append(f"[{time.strftime('%Y-%m-%d %H:%M:%S')}] 1 [{level}] {message}\n")
        is_loud = rank >= LEVELS.index(self.console_level)
        if self.is_machine_readable and not self.is_quiet:
            log = json.dumps({"level": level, "message": message})
            members = {"type": json.dumps(kind), **members, "log": log}
            if is_loud or kind != "log":
                pairs = (f'"{name}": {text}' for name, text in members.items())
                self.show(f"{{ {', '.join(pairs)} }}")
        elif is_loud:
            self.show(f"[{level}] {message}")
        elif plain and not self.is_quiet:
            self.show(plain)
