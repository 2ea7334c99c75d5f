"""Live sound as 16-bit mono PCM: from a microphone, or from standard input."""

import queue
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress

from dorsum.core.errors import DorsumError, missing_extra
from dorsum.core.motion import FRAME_RATE

MICROPHONE_RATE = 48_000
"""The rate that nearly every microphone takes."""

_READ_BYTES, _MOST_READS_WAITING = 1 << 14, 8
# Sound that stops coming for this long has stopped.
_IDLE_SECONDS = 0.5


def microphone(rate: int = MICROPHONE_RATE, device: str | None = None) -> Iterator[bytes]:
    """Yield a frame's worth of sound at a time. A `device` is a number or a part of a name."""
    try:
        import sounddevice
    except ImportError as error:
        raise missing_extra("a microphone", "microphone") from error
    except OSError as error:
        advice = "a microphone needs PortAudio. On Debian: apt install libportaudio2"
        raise DorsumError(advice) from error
    try:
        chosen = int(device) if device and device.isdecimal() else device
        with sounddevice.RawInputStream(
            rate, device=chosen, channels=1, dtype="int16", latency="low"
        ) as source:
            while True:
                yield bytes(source.read(rate // FRAME_RATE)[0])
    except (sounddevice.PortAudioError, ValueError) as error:
        raise DorsumError(f"the microphone cannot be used: {str(error).splitlines()[0]}") from error


def standard_input() -> Iterator[bytes | None]:
    """Yield bytes as they come, and None once whenever they stop coming."""
    waiting: queue.Queue[bytes] = queue.Queue(_MOST_READS_WAITING)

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
