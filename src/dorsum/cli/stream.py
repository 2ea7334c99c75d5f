"""`dorsum stream`: sound from a pipe or a microphone, to lines of JSON or to Live Link Face."""

import json
import queue
import socket
import sys
import threading
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from dorsum.core.errors import DorsumError, missing_extra

if TYPE_CHECKING:
    from dorsum.live.stream import Frames

_MICROPHONE_RATE = 48_000
_READ_BYTES = 1 << 14
# Sound that stops coming for this long has stopped.
_IDLE_SECONDS = 0.5
_LIVE_LINK_RATE = 60


def register(add_parser: Callable[..., ArgumentParser]) -> None:
    summary = "animate speech as it arrives"
    parser = add_parser("stream", help=summary, description=f"{summary.capitalize()}.")
    add = parser.add_argument
    add("source", choices=("-", "microphone"), help="- is 16-bit mono PCM on standard input")
    add("--rate", type=int, metavar="HZ", help="its samples a second")
    add("--device", metavar="NAME", help="the microphone, by number or part of its name")
    add("--mapping", metavar="SET|F", help="answer in shapes: arkit, oculus, vrm or your own")
    add("--livelink", metavar="HOST[:PORT]", help="send Live Link Face over UDP instead")
    add("--subject", default="Dorsum", metavar="NAME", help="what Live Link calls it")
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    from dorsum.live.stream import PcmStream

    piped = options.source == "-"
    if piped and options.rate is None:
        raise DorsumError("raw sound does not say its rate. Give it, such as --rate 16000")
    rate = _MICROPHONE_RATE if options.rate is None else options.rate
    stream = PcmStream(rate, mapping=options.mapping or ("arkit" if options.livelink else None))
    send = _LiveLink(options.livelink, options.subject) if options.livelink else _print
    send(stream.push([]))  # refuses a mapping that does not suit, before any sound is taken
    try:
        for data in _standard_input() if piped else _microphone(rate, options.device):
            if data is not None:
                send(stream.push_bytes(data))
            elif options.livelink:  # a face rests in a lull. JSON follows the sound's own clock
                send(stream.preview_rest())
    except KeyboardInterrupt:
        if piped:
            raise
    send(stream.rest())


def _print(frames: "Frames") -> None:
    sys.stdout.write(
        "".join(json.dumps(row, separators=(",", ":")) + "\n" for row in frames.rows())
    )
    sys.stdout.flush()


class _LiveLink:
    """Sends frames at the app's 60 a second, and no faster than they are spoken."""

    def __init__(self, address: str, subject: str) -> None:
        from dorsum.formats import livelink

        try:
            parts = urlsplit(f"//{address}")
            family, *_, place = socket.getaddrinfo(
                parts.hostname or "", parts.port or livelink.PORT, type=socket.SOCK_DGRAM
            )[0]
        except (OSError, ValueError) as error:
            raise DorsumError(
                f"{address}: not an address. Write one such as 127.0.0.1:11111"
            ) from error
        self._address: Any = place
        self._socket, self._subject = socket.socket(family, socket.SOCK_DGRAM), subject
        self._sent, self._due = 0, 0.0
        self._shut: list[float] | None = None

    def __call__(self, frames: "Frames") -> None:
        from dorsum.formats import livelink

        columns = livelink.columns(dict(frames.channels))
        gaps = frames.channels["jawOpen"] - frames.channels["mouthClose"]
        for index, seconds in enumerate(frames.times.tolist()):
            values = [float(column[index]) for column in columns]
            # A closure that falls between two packets is lent to the next.
            self._shut = values if gaps[index] < 1e-4 else self._shut
            if int(seconds * _LIVE_LINK_RATE + 1e-6) == int(
                (seconds - 0.01) * _LIVE_LINK_RATE + 1e-6
            ):
                continue
            time.sleep(max(self._due - time.monotonic(), 0))
            # A little faster than speech, so that a backlog is made up.
            self._due = max(self._due, time.monotonic() - 0.05) + 0.98 / _LIVE_LINK_RATE
            with suppress(OSError):  # nobody need be listening yet
                self._socket.sendto(
                    livelink.packet(
                        self._subject, self._sent / _LIVE_LINK_RATE, self._shut or values
                    ),
                    self._address,
                )
            self._sent, self._shut = self._sent + 1, None


def _standard_input() -> Iterator[bytes | None]:
    """Yield bytes as they come, and None once whenever they stop coming."""
    waiting: queue.Queue[bytes] = queue.Queue(8)

    def read() -> None:
        with suppress(OSError), open(sys.stdin.fileno(), "rb", 0, closefd=False) as pipe:
            while data := pipe.read(_READ_BYTES):
                waiting.put(data)
        waiting.put(b"")

    threading.Thread(target=read, daemon=True).start()
    flowing = False
    while True:
        try:
            if not (data := waiting.get(timeout=_IDLE_SECONDS)):
                return
            flowing = True
            yield data
        except queue.Empty:
            if flowing:
                flowing = False
                yield None


def _microphone(rate: int, device: str | None) -> Iterator[bytes]:
    try:
        import sounddevice
    except ImportError as error:
        raise missing_extra("a microphone", "microphone") from error
    except OSError as error:
        raise DorsumError(
            "a microphone needs PortAudio. On Debian: apt install libportaudio2"
        ) from error
    try:
        chosen = int(device) if device and device.isdecimal() else device
        with sounddevice.RawInputStream(
            rate, device=chosen, channels=1, dtype="int16", latency="low"
        ) as source:
            while True:
                yield bytes(source.read(rate // 100)[0])
    except (sounddevice.PortAudioError, ValueError) as error:
        raise DorsumError(f"the microphone cannot be used: {str(error).splitlines()[0]}") from error
