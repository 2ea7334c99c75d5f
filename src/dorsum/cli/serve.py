"""`dorsum serve`: the studio."""

import socket
import threading
import webbrowser
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address

from dorsum.cli.console import say
from dorsum.core.errors import DorsumError
from dorsum.studio import Limits

_PORT = 8765


def register(add_parser: Callable[..., ArgumentParser]) -> None:
    parser = add_parser(
        "serve", help="open the studio in a browser", description="Open the studio."
    )
    add, limits = parser.add_argument, Limits()
    add("--host", default="127.0.0.1", metavar="ADDRESS", help="default: this computer only")
    add("--port", type=int, metavar="N", help=f"default: {_PORT}, or any free one")
    add("--no-browser", action="store_true", help="do not open the page")
    add("--allow-host", action="append", default=[], metavar="NAME", help="a name to answer to")
    add(
        "--max-mb",
        type=float,
        default=limits.megabytes,
        metavar="N",
        help="of an upload (%(default)s)",
    )
    add(
        "--max-minutes",
        type=float,
        default=limits.minutes,
        metavar="N",
        help="of speech (%(default)s)",
    )
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    import uvicorn

    from dorsum.live.stream import Stream
    from dorsum.studio.app import create

    if not (0 < options.max_mb < 1e6 and 0 < options.max_minutes < 1e6):
        raise DorsumError("--max-mb and --max-minutes must be above 0")
    listener = _listen(options.host, options.port)
    address, port = listener.getsockname()[:2]
    own = ip_address(address)
    limits = Limits(
        options.max_mb, options.max_minutes, (options.host, *options.allow_host), own.is_loopback
    )
    config = uvicorn.Config(
        create(limits),
        log_level="error",
        ws_max_size=int(options.max_mb * 1e6),
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=2,
    )
    Stream(16_000)  # loads its network before anybody waits for it
    name = f"[{own}]" if own.version == 6 else own
    url = f"http://{'localhost' if own.is_unspecified else name}:{port}"
    say(f"The studio is at {url}. Press Ctrl-C, or close this window, to stop it")
    if not own.is_loopback:
        say("Anyone who can reach this computer can use it: there is no password")
    if not options.no_browser:
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def _listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, _PORT if port is None else port), family=family)
    except (OSError, OverflowError) as error:
        if port is None:
            return _listen(host, 0)
        raise DorsumError(f"cannot listen on {host}, port {port}: {error}") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # a frame is sent at once
    return listener
