"""Turn timed phones into gestures: the targets that the mouth aims at, and when."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from dorsum.coarticulation.targets import RESTING
from dorsum.core.arrays import Bools
from dorsum.core.errors import DorsumError
from dorsum.core.ipa import PAUSE, Features, segments
from dorsum.core.motion import MOST_SECONDS
from dorsum.core.phone import SILENCE, Phone

# The mouth takes this long to come to rest after speech, and to get ready for it.
SETTLE_SECONDS = 0.25
# Movement comes this long before its sound.
LEAD_SECONDS = 0.01

# A diphthong dwells on its first vowel, and only glides to its second.
_DIPHTHONG_NUCLEUS_SHARE = 0.6
# A voiceless stop's label runs on through its release, when the mouth is already open.
_VOICELESS_CLOSURE_SHARE = 0.7
# A vowel shorter than this has less time to reach its target, and yields to its neighbours.
_FULL_VOWEL_SECONDS = 0.06
_TOLERANCE_SECONDS = 1e-4


class Gesture(NamedTuple):
    """A segment's target, aimed at from `start` to `end` in seconds with a `strength` near 1."""

    features: Features
    start: float
    end: float
    strength: float = 1.0


class Plan:
    """The gestures of some phones, in order and as arrays. Time between phones is a pause.

    Attributes:
        kinds: The distinct segments. `index` says which one each gesture is.
    """

    def __init__(self, phones: Sequence[Phone]) -> None:
        timeline = _with_pauses(phones)
        gestures: list[Gesture] = []
        for phone, following in zip(timeline, [*timeline[1:], None], strict=True):
            if phone.symbol == SILENCE:
                gestures += _pause(phone, first=phone is timeline[0], last=following is None)
            else:
                gestures += _speak(phone, segments(following.symbol)[0] if following else PAUSE)
        numbers: dict[Features, int] = {}
        self.index = np.array([numbers.setdefault(g.features, len(numbers)) for g in gestures])
        self.kinds = list(numbers)
        self.starts, self.ends, self.strengths = np.array([g[1:] for g in gestures]).T
        self.resting = self.having(RESTING)

    def __len__(self) -> int:
        return len(self.index)

    def having(self, features: Features) -> Bools:
        """Say which gestures have any of some features."""
        return np.take([bool(kind & features) for kind in self.kinds], self.index)


def _with_pauses(phones: Sequence[Phone]) -> list[Phone]:
    """Return the spoken phones with exactly one pause wherever there is none."""
    if not phones:
        raise DorsumError("there are no phones to articulate")
    timeline, now = [], 0.0
    for phone in phones:
        if not (now - _TOLERANCE_SECONDS <= phone.start <= phone.end < math.inf):
            raise DorsumError(f"{phone} overlaps the phone before it, or runs backwards")
        if phone.end > MOST_SECONDS:
            raise DorsumError(f"{phone} lies past the limit of {MOST_SECONDS // 3600} hours")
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
    start = pause.start + (0 if first else SETTLE_SECONDS)
    end = pause.end - (0 if last else SETTLE_SECONDS)
    if start > end:
        yield Gesture(PAUSE, pause.start, pause.end)
        return
    if not first:
        yield Gesture(PAUSE, pause.start, start)
    yield Gesture(RESTING, start, end)
    if not last:
        yield Gesture(PAUSE, end, pause.end)


def _speak(phone: Phone, following: Features) -> Iterator[Gesture]:
    parts = _assimilate(segments(phone.symbol))
    length = phone.end - phone.start
    shares = [part / len(parts) for part in range(len(parts) + 1)]
    if len(parts) == 2 and "vowel" in parts[0] & parts[1]:
        shares[1] = _DIPHTHONG_NUCLEUS_SHARE
    if "stop" in parts[-1] and "voiced" not in parts[-1] and following & {"vowel", "approximant"}:
        shares = [share * _VOICELESS_CLOSURE_SHARE for share in shares]
    for part, (begin, finish) in zip(parts, pairwise(shares), strict=True):
        strength = min(max(length / _FULL_VOWEL_SECONDS, 0.3), 1.6) if "vowel" in part else 1
        yield Gesture(part, phone.start + begin * length, phone.start + finish * length, strength)


def _assimilate(parts: tuple[Features, ...]) -> tuple[Features, ...]:
    """Move an affricate's closure to its fricative's place: the /t/ of /tʃ/ is postalveolar."""
    if len(parts) == 2 and {"alveolar", "stop"} <= parts[0] and "sibilant" in parts[1]:
        return (parts[1] - {"fricative"} | {"stop"}, parts[1])
    return parts
