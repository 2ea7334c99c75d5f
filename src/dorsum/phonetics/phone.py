"""A phone in time."""

from typing import NamedTuple

SILENCE = ""
"""The symbol of a pause."""


class Phone(NamedTuple):
    """An IPA `symbol` that lasts from `start` to `end`, in seconds."""

    symbol: str
    start: float
    end: float
