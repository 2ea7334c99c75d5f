"""Praat's TextGrid: a motion's words and phones."""

from collections.abc import Sequence
from typing import BinaryIO

from dorsum.core.errors import DorsumError
from dorsum.core.motion import Motion
from dorsum.core.phone import Phone, Word
from dorsum.formats.settings import Settings
from dorsum.phonetics.labels import textgrid


def write(motion: Motion, file: BinaryIO, settings: Settings) -> None:
    if not motion.phones:
        raise DorsumError("a TextGrid needs phones. Give them with `phones`, or `text`")
    write_labels(file, motion.words, motion.phones, motion.duration)


def write_labels(
    file: BinaryIO, words: Sequence[Word], phones: Sequence[Phone], seconds: float
) -> None:
    named = {"words": words, "phones": phones}
    tiers = [
        textgrid.Tier(name, [textgrid.Interval(*span) for span in spans])
        for name, spans in named.items()
        if spans
    ]
    file.writelines(piece.encode() for piece in textgrid.write(tiers, max(seconds, 0.01)))
