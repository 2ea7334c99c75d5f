"""Give phones their natural durations, freely or within the times of their words."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate, groupby
from typing import NamedTuple

import numpy as np

from dorsum.core import ipa
from dorsum.core.arrays import Floats
from dorsum.core.errors import DorsumError
from dorsum.core.motion import MOST_SECONDS
from dorsum.core.phone import SILENCE, Phone, Word
from dorsum.phonetics.script import Script, text_of
from dorsum.phonetics.text.markup import SPAN_END
from dorsum.phonetics.text.pronunciation import Lexicon, Spoken, check_length, notes_on, pronounce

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
# Where two speakers overlap, words that would get less than this share of their time and of their
# natural length are said in turn with the next ones.
_TIGHTEST = 0.6


class _Phrase(NamedTuple):
    words: list[Spoken]
    start: float
    end: float


def timed(
    script: Script, language: str | None, lexicon: Lexicon | None, speed: float = 1.0
) -> Script:
    """Return a script with timed phones: its own, or natural ones for its words or its text."""
    if not _SPEEDS[0] <= speed <= _SPEEDS[1]:
        raise DorsumError(
            f"the speed must lie between {_SPEEDS[0]} and {_SPEEDS[1]}, not {speed:g}"
        )
    if not script.phones:
        check_length(script.text, speed)
        script = _with_phones(script, language, lexicon)
    if script.phones[-1].end / speed > MOST_SECONDS:
        raise DorsumError(f"the speech is longer than the limit of {MOST_SECONDS // 3600} hours")
    return Script(
        script.text,
        tuple(Word(text, start / speed, end / speed) for text, start, end in script.words),
        tuple(Phone(symbol, start / speed, end / speed) for symbol, start, end in script.phones),
        script.notes,
    )


def _with_phones(script: Script, language: str | None, lexicon: Lexicon | None) -> Script:
    spans = sorted(script.words, key=lambda word: word.start)
    # Timed words are pronounced in one go, so that each sees its neighbours.
    spoken = pronounce(text_of(spans, SPAN_END) if spans else script.text, language, lexicon)
    if not spoken:
        raise DorsumError("the text holds no words")
    if spans:
        pieces = [
            _lay_out(words, start, end - start) for words, start, end in _phrases(spoken, spans)
        ]
    else:
        pieces = [_lay_out(spoken, _MARGIN_SECONDS, None)]
    phones = [phone for piece in pieces for phone in piece.phones]
    end = max([phones[-1].end + _MARGIN_SECONDS, *(span.end for span in spans)])
    phones.append(Phone(SILENCE, phones[-1].end, end))
    words = tuple(word for piece in pieces for word in piece.words)
    return Script(script.text, words, tuple(phones), notes_on(spoken, heard=False))


def _phrases(spoken: Sequence[Spoken], spans: Sequence[Word]) -> list[_Phrase]:
    """Return the words of each span with its times, such that no two overlap."""
    phrases: list[_Phrase] = []
    for index, own in groupby(spoken, lambda word: min(word.span, len(spans) - 1)):
        phrase = _Phrase(list(own), spans[index].start, spans[index].end)
        if phrases and (last := phrases[-1]).end > phrase.start:
            if _is_crowded(last, phrase.start):
                last.words.extend(phrase.words)
                phrases[-1] = last._replace(end=max(last.end, phrase.end))
                continue
            phrases[-1] = last._replace(end=phrase.start)
        phrases.append(phrase)
    return phrases


def _is_crowded(phrase: _Phrase, until: float) -> bool:
    enough = (until - phrase.start) / _TIGHTEST
    natural = accumulate(_duration(sound) for word in phrase.words for sound in word.variants[0])
    return enough < phrase.end - phrase.start and any(enough < seconds for seconds in natural)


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
