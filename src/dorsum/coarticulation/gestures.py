"""Turn timed phones into gestures: the targets that the mouth aims at, and when."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from dorsum.coarticulation.targets import Target, resting, target_of
from dorsum.errors import DorsumError
from dorsum.phonetics.ipa import PAUSE, Features, segments
from dorsum.phonetics.phone import SILENCE, Phone

# The mouth takes this long to come to rest after speech, and to get ready for it.
SETTLE_SECONDS = 0.25

_DIPHTHONG_NUCLEUS_SHARE = 0.6
# A voiceless stop's label runs on through its release, when the mouth is already open.
_VOICELESS_CLOSURE_SHARE = 0.7
# A vowel shorter than this has less time to reach its target, and yields to its neighbours.
_FULL_VOWEL_SECONDS = 0.06
_TOLERANCE_SECONDS = 1e-4


class Gesture(NamedTuple):
    """A target that is aimed at from `start` to `end`, in seconds."""

    target: Target
    start: float
    end: float


def plan(phones: Sequence[Phone]) -> list[Gesture]:
    """Return the gestures of an utterance, in order. Time between phones is a pause."""
    timeline = _with_pauses(phones)
    gestures: list[Gesture] = []
    for phone, following in zip(timeline, [*timeline[1:], None], strict=True):
        if phone.symbol == SILENCE:
            gestures += _pause(phone, first=phone is timeline[0], last=following is None)
        else:
            gestures += _speak(phone, segments(following.symbol)[0] if following else PAUSE)
    return gestures


def _with_pauses(phones: Sequence[Phone]) -> list[Phone]:
    """Return the spoken phones with exactly one pause wherever there is none."""
    if not phones:
        raise DorsumError("there are no phones to articulate")
    timeline, now = [], 0.0
    for phone in phones:
        if not (now - _TOLERANCE_SECONDS <= phone.start <= phone.end < math.inf):
            raise DorsumError(f"{phone} overlaps the phone before it, or runs backwards")
        if phone.symbol == SILENCE:
            continue
        if phone.start > now + _TOLERANCE_SECONDS:
            timeline.append(Phone(SILENCE, now, phone.start))
        timeline.append(phone)
        now = phone.end
    if phones[-1].end > now or not timeline:
        timeline.append(Phone(SILENCE, now, phones[-1].end))
    return timeline


def _pause(pause: Phone, *, first: bool, last: bool) -> Iterator[Gesture]:
    ready = target_of(PAUSE)
    start = pause.start + (0 if first else SETTLE_SECONDS)
    end = pause.end - (0 if last else SETTLE_SECONDS)
    if start > end:
        yield Gesture(ready, pause.start, pause.end)
        return
    if not first:
        yield Gesture(ready, pause.start, start)
    yield Gesture(resting(), start, end)
    if not last:
        yield Gesture(ready, end, pause.end)


def _speak(phone: Phone, following: Features) -> Iterator[Gesture]:
    parts = _assimilate(segments(phone.symbol))
    length = phone.end - phone.start
    shares = [part / len(parts) for part in range(len(parts) + 1)]
    if len(parts) == 2 and "vowel" in parts[0] & parts[1]:
        shares[1] = _DIPHTHONG_NUCLEUS_SHARE
    if "stop" in parts[-1] and "voiced" not in parts[-1] and following & {"vowel", "approximant"}:
        shares = [share * _VOICELESS_CLOSURE_SHARE for share in shares]
    for part, (begin, finish) in zip(parts, pairwise(shares), strict=True):
        position, dominance = target_of(part)
        if "vowel" in part:
            dominance = dominance * min(max(length / _FULL_VOWEL_SECONDS, 0.3), 1.6)
        target = Target(position, dominance)
        yield Gesture(target, phone.start + begin * length, phone.start + finish * length)


def _assimilate(parts: tuple[Features, ...]) -> tuple[Features, ...]:
    """Move an affricate's closure to its fricative's place: the /t/ of /tʃ/ is postalveolar."""
    if len(parts) == 2 and {"alveolar", "stop"} <= parts[0] and "sibilant" in parts[1]:
        return (parts[1] - {"fricative"} | {"stop"}, parts[1])
    return parts
