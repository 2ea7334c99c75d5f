"""Keep the lips' contacts when frames are dropped.

A closure, or the bite of an /f/, can be shorter than a frame of film. A viewer who misses it sees
/m/ spoken with the mouth open, so a contact that falls between two frames is shown on one of them.
"""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike

from dorsum.core import ipa
from dorsum.core.arrays import Floats, Ints, runs
from dorsum.core.phone import Phone

CLOSED_MM = 0.5
"""Lips with a gap of this or less count as closed."""

# The lower lip reaches the teeth a little before the friction is heard.
_BITE_LEAD_SECONDS = 0.03


def most_closed(gaps: ArrayLike) -> int:
    """Return which of some frames to show for them all: the newest of those with the least gap."""
    newest_first = np.asarray(gaps)[::-1]
    return len(newest_first) - 1 - int(newest_first.argmin())


def keep_contacts(
    resampled: Mapping[str, Floats],
    new_rate: float,
    channels: Mapping[str, Floats],
    rate: float,
    phones: Sequence[Phone],
) -> None:
    """Lend the lips and jaw of each contact in `channels` to the nearest `resampled` frame."""
    gap = channels["lip_gap"]
    last = len(resampled["lip_gap"]) - 1
    for contacts in (_bites(gap, rate, phones), _closures(gap)):
        nearest = np.rint(contacts / rate * new_rate).astype(int).clip(max=last)
        missed = resampled["lip_gap"][nearest] > gap[contacts]
        for name, values in resampled.items():
            if "lip" in name or "jaw" in name:
                values[nearest[missed]] = channels[name][contacts[missed]]


def _bites(gap: Floats, rate: float, phones: Sequence[Phone]) -> Ints:
    """Return the frame of each labiodental in which the lower lip comes nearest the teeth."""
    duration, frames = (len(gap) - 1) / rate, []
    for phone in phones:
        if ipa.has(phone.symbol, "labiodental") and phone.start < duration:
            first = max(int((phone.start - _BITE_LEAD_SECONDS) * rate), 0)
            frames.append(first + gap[first : int(phone.end * rate) + 1].argmin())
    return np.array(frames, int)


def _closures(gap: Floats) -> Ints:
    """Return the frame at the middle of each lip closure."""
    closed = gap <= CLOSED_MM
    starts, ends = runs(closed)
    return np.asarray(((starts + ends - 1) // 2)[closed[starts]])
