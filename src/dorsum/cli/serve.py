"""`dorsum serve`: the studio."""

import threading
import webbrowser
from argparse import Namespace

from dorsum.cli import options as shared
from dorsum.cli.console import say
from dorsum.core.errors import DorsumError
from dorsum.studio import PORT, Limits


def register(add_parser: shared.AddParser) -> None:
    parser = shared.add_command(add_parser, "serve", "open the studio in a browser")
    add = parser.add_argument
    add("--host", default="127.0.0.1", metavar="ADDRESS", help="default: this computer only")
    add("--port", type=int, metavar="N", help=f"default: {PORT}, or any free one")
    add("--no-browser", action="store_true", help="do not open the page")
    add("--allow-host", action="append", default=[], metavar="NAME", help="a name to answer to")
    add("--max-mb", type=float, metavar="N", help="of an upload (%(default)s)")
    add("--max-minutes", type=float, metavar="N", help="of speech (%(default)s)")
    parser.set_defaults(run=run, max_mb=Limits().megabytes, max_minutes=Limits().minutes)


def run(options: Namespace) -> None:
    from dorsum.studio.server import Server

    if not (0 < options.max_mb < 1e6 and 0 < options.max_minutes < 1e6):
        raise DorsumError("--max-mb and --max-minutes must be above 0")
    limits = Limits(options.max_mb, options.max_minutes, options.allow_host)
    server = Server(options.host, options.port, limits)
    say(f"The studio is at {server.url}. Press Ctrl-C, or close this window, to stop it")
    if not server.local:
        say("Anyone who can reach this computer can use it: there is no password")
    if not options.no_browser:
        threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
    server.run()
