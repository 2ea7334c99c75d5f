"""Give phones their natural durations, freely or within the times of their words."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from dorsum.core import ipa
from dorsum.core.arrays import Floats
from dorsum.core.errors import DorsumError
from dorsum.core.motion import MOST_SECONDS
from dorsum.core.phone import SILENCE, Phone, Word
from dorsum.phonetics.script import Script
from dorsum.phonetics.text.pronunciation import Lexicon, Spoken, pronounce

# Milliseconds in read English, by the last row that describes a sound.
_DURATIONS = {
    "consonant": 85, "stop": 85, "voiced stop": 66, "nasal": 76, "tap": 30, "fricative": 98,
    "voiced fricative": 64, "glottal": 70, "sibilant": 118, "voiced sibilant": 98, "vowel": 100,
    "open": 118, "near-open": 112, "near-close": 64, "mid central": 48, "nasal vowel": 120,
}  # fmt: skip
# The parts of an affricate or a diphthong overlap, so the second adds only this share of its
# length.
_SECOND_PART = 0.45
# Factors on a duration: a long phone, a weak word, a cluster, and the lengthening before a pause.
_LONG, _UNSTRESSED, _IN_CLUSTER, _BEFORE_PAUSE = 1.4, 0.75, 0.85, 1.45
# Silence before and after the words, in which the mouth leaves its rest and returns to it.
_MARGIN_SECONDS = 0.3
# A subtitle stays on the screen after it has been said, and a word's span may hold a pause.
_SLOWEST_PHRASE, _SLOWEST_WORD = 1.5, 3.0
_SPEEDS = 0.1, 5.0


def timed(
    script: Script, language: str | None, lexicon: Lexicon | None, speed: float = 1.0
) -> Script:
    """Return a script with timed phones: its own, or natural ones for its words or its text."""
    if not _SPEEDS[0] <= speed <= _SPEEDS[1]:
        raise DorsumError(
            f"the speed must lie between {_SPEEDS[0]} and {_SPEEDS[1]}, not {speed:g}"
        )
    if not script.phones:
        script = (
            _within(script, language, lexicon) if script.words else _free(script, language, lexicon)
        )
    if script.phones[-1].end / speed > MOST_SECONDS:
        raise DorsumError(f"the speech is longer than the limit of {MOST_SECONDS // 3600} hours")
    return Script(
        script.text,
        tuple(Word(text, start / speed, end / speed) for text, start, end in script.words),
        tuple(Phone(symbol, start / speed, end / speed) for symbol, start, end in script.phones),
    )


def _free(script: Script, language: str | None, lexicon: Lexicon | None) -> Script:
    spoken = pronounce(script.text, language, lexicon)
    return _finished(script, [_lay_out(spoken, _MARGIN_SECONDS, None)] if spoken else [])


def _within(script: Script, language: str | None, lexicon: Lexicon | None) -> Script:
    # Words are pronounced in one go where they can be, so that each sees its neighbours.
    spans = sorted(script.words, key=lambda word: word.start)
    alone = [pronounce(span.text, language, lexicon) for span in spans]
    together = pronounce(" ".join(span.text for span in spans), language, lexicon)
    if len(together) == sum(map(len, alone)):
        words = iter(together)
        alone = [[next(words) for _ in phrase] for phrase in alone]
    limits = [span.start for span in spans[1:]] + [np.inf]
    pieces = [
        _lay_out(spoken, span.start, min(span.end, limit) - span.start)
        for span, spoken, limit in zip(spans, alone, limits, strict=True)
        if spoken
    ]
    return _finished(script, pieces)


def _finished(script: Script, pieces: Sequence[Script]) -> Script:
    if not pieces:
        raise DorsumError("the text holds no words")
    phones = [phone for piece in pieces for phone in piece.phones]
    phones.append(Phone(SILENCE, phones[-1].end, phones[-1].end + _MARGIN_SECONDS))
    return Script(script.text, tuple(w for piece in pieces for w in piece.words), tuple(phones))


def _lay_out(spoken: Sequence[Spoken], start: float, room: float | None) -> Script:
    """Put words one after another from `start`, stretched to fill `room` seconds if it is given."""
    pauses = [word.pause for word in spoken[:-1]] + [0.0]
    finals = [bool(pause) for pause in pauses[:-1]] + [room is None or len(spoken) > 1]
    lengths = [_lengths(word, final) for word, final in zip(spoken, finals, strict=True)]
    natural = sum(durations.sum() for durations in lengths) + sum(pauses)
    slowest = _SLOWEST_PHRASE if len(spoken) > 1 else _SLOWEST_WORD
    stretch = 1.0 if room is None else min(room / natural, slowest)
    words, phones = [], list[Phone]()
    for word, durations, pause in zip(spoken, lengths, pauses, strict=True):
        edges = (start + stretch * np.r_[0, durations.cumsum()]).tolist()
        phones += map(Phone, word.variants[0], edges, edges[1:])
        words.append(Word(word.text, start, edges[-1]))
        start = edges[-1] + stretch * pause
    return Script("", tuple(words), tuple(phones))


def _lengths(word: Spoken, final: bool) -> Floats:
    sounds = word.variants[0]
    lengths = np.array([_duration(sound) for sound in sounds]) * (
        1 if word.stressed else _UNSTRESSED
    )
    vowels = np.array([ipa.has(sound, "vowel") for sound in sounds])
    lengths[1:][~vowels[1:] & ~vowels[:-1]] *= _IN_CLUSTER
    if final:
        lengths[np.flatnonzero(vowels).max(initial=0) :] *= _BEFORE_PAUSE
    return np.asarray(lengths)


@cache
def _duration(sound: str) -> float:
    parts = [
        [ms for features, ms in _DURATIONS.items() if part.issuperset(features.split())] or [100]
        for part in ipa.segments(sound)
    ]
    total = parts[0][-1] + _SECOND_PART * sum(part[-1] for part in parts[1:])
    return total / 1000 * (_LONG if "ː" in sound else 1)
