"""A phone in time."""

from typing import NamedTuple

SILENCE = ""
"""The symbol of a pause."""


class Phone(NamedTuple):
    """An IPA `symbol` that lasts from `start` to `end`, in seconds."""

    symbol: str
    start: float
    end: float


class Word(NamedTuple):
    """Some `text`, as it was written, that is spoken from `start` to `end`, in seconds."""

    text: str
    start: float
    end: float
