"""Align an English utterance with PocketSphinx.

Dorsum's own aligner listens with the network, so it can neither teach nor judge that network.
"""

import re
from functools import cache
from itertools import chain, pairwise
from typing import TYPE_CHECKING

import numpy as np

from dorsum.core.arrays import Floats
from dorsum.core.errors import DorsumError
from dorsum.core.phone import SILENCE, Phone
from dorsum.files.audio import SAMPLE_RATE, AudioInput, Recording
from dorsum.phonetics import alphabets

if TYPE_CHECKING:
    from pocketsphinx import Decoder

_FRAME_SECONDS = 0.01
# The aligner names a frame by the start of its 25.6 ms window, whose middle 10 ms begin later.
_WINDOW_LAG_SECONDS = 0.008
_LONGEST_SCHWA_SECONDS = 0.075


def try_align(samples: Floats, text: str) -> tuple[Phone, ...]:
    """Return the timed phones, or none for a transcript with a word outside the dictionary."""
    try:
        return tuple(chain.from_iterable(align_words(samples, text, rate=SAMPLE_RATE)))
    except DorsumError:
        return ()


def align_words(audio: AudioInput, text: str, *, rate: int | None = None) -> list[list[Phone]]:
    """Return the phones in groups: one for each word, and one for each pause."""
    samples = Recording.of(audio, rate).samples()
    decoder = _decoder()
    words = re.findall(r"\w+(?:'\w+)*", text.lower().replace("’", "'"))
    if not words:
        raise DorsumError("the transcript holds no words")
    if unknown := [word for word in words if decoder.lookup_word(word) is None]:
        raise DorsumError(f"the English dictionary lacks: {', '.join(dict.fromkeys(unknown))}")

    pcm = (samples * (30_000 / np.abs(samples).max(initial=1e-6))).astype(np.int16).tobytes()
    decoder.reinit_feat()  # forgets the last recording's noise
    try:
        decoder.set_align_text(" ".join(words))
        _listen(decoder, pcm)  # places the words
        decoder.set_alignment()
        _listen(decoder, pcm)  # places their phones
    except RuntimeError as error:
        _decoder.cache_clear()
        raise DorsumError("the transcript does not match the recording") from error

    found: list[list[tuple[str, int]]] = []
    for word in decoder.get_alignment():
        # Names such as +NSN+ stand for noise.
        group = [
            (SILENCE if p.name[0] == "+" else alphabets.read_label(p.name, "arpabet"), p.start)
            for p in word
        ]
        if not (found and group[0][0] == found[-1][0][0] == SILENCE):
            found.append(group)
    starts = [
        round(frame * _FRAME_SECONDS + _WINDOW_LAG_SECONDS, 3) for g in found for _, frame in g
    ]
    spans = pairwise([0.0, *starts[1:], len(samples) / SAMPLE_RATE])
    return [[_reduce(Phone(symbol, *next(spans))) for symbol, _ in group] for group in found]


def _reduce(phone: Phone) -> Phone:
    """Tell schwa from /ʌ/ by its length, as the dictionary marks no stress."""
    short = phone.symbol == "ʌ" and phone.end - phone.start < _LONGEST_SCHWA_SECONDS
    return phone._replace(symbol="ə") if short else phone


@cache
def _decoder() -> "Decoder":
    from pocketsphinx import Decoder

    # With the default, unlikely silence, a first /b/ or /p/ swallows the pause before it.
    return Decoder(samprate=SAMPLE_RATE, lm=None, bestpath=False, silprob=0.3, loglevel="FATAL")


def _listen(decoder: "Decoder", pcm: bytes) -> None:
    decoder.start_utt()
    decoder.process_raw(pcm, full_utt=True)
    decoder.end_utt()
