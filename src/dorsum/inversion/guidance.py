"""Sharpen what the network heard with what the words say, but only where the sound agrees."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from dorsum.core import ipa
from dorsum.core.arrays import Floats, smooth, smoothstep
from dorsum.core.errors import DorsumError
from dorsum.core.motion import FRAME_RATE, Motion
from dorsum.core.phone import Phone
from dorsum.inversion import settle
from dorsum.inversion.model import Description
from dorsum.phonetics.alignment.aligner import Alignment, align_words
from dorsum.phonetics.alignment.likeness import likeness
from dorsum.phonetics.script import Script
from dorsum.phonetics.text.pronunciation import Lexicon, notes_on, pronounce

# The network's chance for a phone, at which it is first believed and at which it is in full.
_DOUBTED, _BELIEVED = 0.03, 0.25
# A doubted phone is shown as another only if the network is this sure of that one.
_OVERRULING = 0.6
_MOTION_SHARE, _CHANCE_SHARE = 0.25, 0.6
_OVERRUN_SECONDS = 0.25
_FRAMES_AT_ONCE = 3000


def placed(
    script: Script,
    frames: Floats,
    description: Description,
    language: str | None,
    lexicon: Lexicon | None,
) -> Alignment:
    """Return a script's own timed phones, or else those of its words in what the network heard."""
    if not script.phones:
        if not (words := pronounce(script.text, language, lexicon)):
            raise DorsumError("the transcript holds no words")
        aligned = align_words(words, frames[:, len(description.channels) :], description.phones)
        aligned.notes += notes_on(words)
        return aligned
    seconds = (len(frames) - 1) / FRAME_RATE
    last = max((phone.start for phone in script.phones if phone.symbol), default=0)
    if last > seconds + _OVERRUN_SECONDS:
        raise DorsumError(
            f"the phones go on to {last:.2f} s, but the sound ends at {seconds:.2f} s"
        )
    known = Alignment(
        p._replace(end=min(p.end, seconds)) for p in script.phones if p.start < seconds
    )
    known.words = script.words
    return known


def sharpen(
    frames: Floats,
    description: Description,
    known: Alignment,
    spoken: Callable[[Sequence[Phone]], Motion],
) -> Motion:
    """Return the motion in the network's `frames`, drawn towards the `known` phones as `spoken`.

    The frames are changed in place.
    """
    channels, chances = np.hsplit(frames, [len(description.channels)])
    symbols = {phone.symbol for phone in known}
    alike = {symbol: _support(description.phones, symbol) for symbol in symbols}
    trust = np.zeros(len(frames), np.float32)
    shown, certainty = [], []
    for phone in known:
        first = min(round(phone.start * FRAME_RATE), len(frames) - 1)
        span = slice(first, max(round(phone.end * FRAME_RATE), first + 1))
        heard = chances[span].mean(axis=0)
        agreement = min(float(heard @ alike[phone.symbol]), 1.0)
        trust[span] = belief = smoothstep(_DOUBTED, _BELIEVED, agreement) * bool(phone.symbol)
        chances[span] += _CHANCE_SHARE * belief * ((alike[phone.symbol] > 0.99) - chances[span])
        other = description.phones[heard.argmax()]
        overruled = agreement < _DOUBTED and heard.max() > _OVERRULING and phone.symbol and other
        shown.append(phone._replace(symbol=other) if overruled else phone)
        certainty.append(agreement)

    told = spoken(shown)
    trust = smooth(trust, 9)[: len(told)]
    for name, values in zip(description.channels, channels[: len(told)].T, strict=True):
        difference = told[name][: len(values)] - values
        # Only the movement is taken: the two sources rest on slightly different mean postures.
        difference -= trust @ difference / max(trust.sum(), 300)
        # The network learned the gap from filmed lips, and knows it better than the phones do.
        values += _MOTION_SHARE * (name != "lip_gap") * trust * difference
    stretches = np.split(frames, range(_FRAMES_AT_ONCE, len(frames), _FRAMES_AT_ONCE))
    motion = settle(stretches, description)
    return replace(
        motion,
        phones=tuple(shown),
        certainty=tuple(certainty),
        words=known.words,
        notes=known.notes,
    )


def _support(heard: Sequence[str], symbol: str) -> Floats:
    """Return how far hearing each phone bears out a symbol.

    Vowels shade into one another. A consonant must be made in its own way, but for its voicing.
    """
    alike = likeness(heard, [symbol])[:, 0]
    if ipa.has(symbol, "vowel"):
        return alike
    shapes = [[part - {"voiced"} for part in ipa.segments(own)] for own in (symbol, *heard)]
    return np.maximum(alike**2, [0.9 * (own == shapes[0]) for own in shapes[1:]])
