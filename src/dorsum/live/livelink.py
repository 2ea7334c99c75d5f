"""Send a stream's frames to Unreal Engine, as the Live Link Face app does."""

import socket
import time
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from dorsum.core.closures import most_closed
from dorsum.core.errors import DorsumError
from dorsum.core.motion import FRAME_RATE
from dorsum.formats import livelink
from dorsum.live.stream import Frames

_PACKET_RATE = 60
# ARKit's lips are shut when `mouthClose` takes back all of `jawOpen`, but for rounding.
_SHUT = 1e-4
# Packets leave a little faster than speech, so that a backlog is made up. After a lull, no more
# than this much time is made up in a burst.
_PACE, _MOST_BURST_SECONDS = 0.98, 0.05


class LiveLinkSender:
    """Sends frames with ARKit's shapes at the app's 60 a second, no faster than they are spoken."""

    def __init__(self, address: str, subject: str = "Dorsum") -> None:
        """Take `HOST` or `HOST:PORT`, and the name that Live Link shows."""
        try:
            parts = urlsplit(f"//{address}")
            family, *_, place = socket.getaddrinfo(
                parts.hostname or "", parts.port or livelink.PORT, type=socket.SOCK_DGRAM
            )[0]
        except (OSError, ValueError) as error:
            advice = f"{address}: not an address. Write one such as 127.0.0.1:11111"
            raise DorsumError(advice) from error
        self._address: Any = place
        self._socket = socket.socket(family, socket.SOCK_DGRAM)
        self._subject = subject
        self._packets_sent, self._next_due = 0, 0.0
        self._unsent: list[list[float]] = []
        self._unsent_open: list[bool] = []

    def send(self, frames: Frames) -> None:
        """Send a packet for each tick of the app's clock that some frames reach."""
        columns = livelink.columns(dict(frames.channels))
        gaps = frames.channels["jawOpen"] - frames.channels["mouthClose"]
        for index, seconds in enumerate(frames.times.tolist()):
            self._unsent.append([float(column[index]) for column in columns])
            self._unsent_open.append(bool(gaps[index] >= _SHUT))
            if _tick(seconds) != _tick(seconds - 1 / FRAME_RATE):
                self._send_packet(self._unsent[most_closed(self._unsent_open)])
                self._unsent, self._unsent_open = [], []

    def _send_packet(self, values: list[float]) -> None:
        time.sleep(max(self._next_due - time.monotonic(), 0))
        earliest = time.monotonic() - _MOST_BURST_SECONDS
        self._next_due = max(self._next_due, earliest) + _PACE / _PACKET_RATE
        packet = livelink.packet(self._subject, self._packets_sent / _PACKET_RATE, values)
        with suppress(OSError):  # nobody need be listening yet
            self._socket.sendto(packet, self._address)
        self._packets_sent += 1


def _tick(seconds: float) -> int:
    return int(seconds * _PACKET_RATE + 1e-6)
