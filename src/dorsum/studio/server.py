"""Put the studio on a socket."""

import socket
from contextlib import suppress
from ipaddress import ip_address

import uvicorn

from dorsum.core.errors import DorsumError
from dorsum.files.audio import SAMPLE_RATE
from dorsum.live.stream import Stream
from dorsum.studio import PORT, Limits
from dorsum.studio.app import create


class Server:
    """The studio, listening at `url`. It is `local` if only this computer can reach it."""

    def __init__(self, host: str, port: int | None, limits: Limits) -> None:
        """With no `port`, take the usual one or else any that is free."""
        self._socket = _listen(host, port)
        name, port = self._socket.getsockname()[:2]
        address = ip_address(name)
        self.local = address.is_loopback
        if address.is_unspecified:
            name = "localhost"
        elif address.version == 6:
            name = f"[{address}]"
        self.url = f"http://{name}:{port}"
        self._config = uvicorn.Config(
            create(limits._replace(hosts=(host, *limits.hosts), local=self.local)),
            log_level="error",
            ws_max_size=int(limits.megabytes * 1e6),
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=2,
        )
        Stream(SAMPLE_RATE)  # loads its network before anybody waits for it

    def run(self) -> None:
        """Serve until Ctrl-C."""
        with suppress(KeyboardInterrupt):
            uvicorn.Server(self._config).run([self._socket])


def _listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listening = socket.create_server((host, PORT if port is None else port), family=family)
    except (OSError, OverflowError) as error:
        if port is None:
            return _listen(host, 0)
        raise DorsumError(f"cannot listen on {host}, port {port}: {error}") from error
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # a frame is sent at once
    return listening
