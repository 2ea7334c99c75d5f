"""The studio's page, and the same animation for programs over HTTP and a WebSocket."""

from collections.abc import Collection
from typing import NamedTuple

PORT = 8765


class Limits(NamedTuple):
    """What one server accepts.

    Attributes:
        hosts: Names that it answers to, besides `localhost` and any address written in numbers.
        local: Whether such an address must be this computer's own loopback.
    """

    megabytes: float = 200
    minutes: float = 20
    hosts: Collection[str] = ()
    local: bool = True
