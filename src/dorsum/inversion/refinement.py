"""Sharpen the network's motion with the phones that it heard.

A regression hedges: unsure of a /b/, it leaves the lips half open, which no speaker does. The
phone head says where a contact belongs, and these passes complete it.
"""

from collections.abc import Callable, Mapping
from functools import cache
from operator import itemgetter
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from dorsum.core.anatomy import REST, stop_at_contact
from dorsum.core.arrays import Floats, smooth, smoothstep
from dorsum.core.contacts import (
    CONTACTS,
    LIPS_CLOSING,
    Channels,
    below_palate,
    complete_contacts,
    press_contacts,
)
from dorsum.core.ipa import phones_with
from dorsum.core.motion import TONGUE_POINTS

_PAUSE_REACH_FRAMES = 20


_OPENINGS: tuple[tuple[Callable[[Channels], Floats], Mapping[str, float], float], ...] = (
    (itemgetter("lip_gap"), LIPS_CLOSING, 1.5),
    *((below_palate(point), {f"{point}_y": 1.0}, 2.0) for point in TONGUE_POINTS),
)


class Chances(NamedTuple):
    """How likely each frame is to be in a class of phones. `contacts` has a row for each."""

    speech: Floats
    vowel: Floats
    nasal: Floats
    oral_stop: Floats
    contacts: Floats

    @classmethod
    def of(cls, phones: Floats, symbols: tuple[str, ...]) -> "Chances":
        """Sum frames by the chance of each of `symbols`."""
        # In double precision, so that the sums do not depend on how many frames there are.
        rows = (_classes(symbols) @ phones.T).astype(np.float32)
        return cls(rows[0], rows[1], rows[2], rows[3], rows[4:])


@cache
def _classes(symbols: tuple[str, ...]) -> Floats:
    classes = [
        phones_with("vowel", "consonant"),
        phones_with("vowel"),
        phones_with("nasal"),
        phones_with("stop", unless=["nasal"]),
    ]
    classes += [contact.phones for contact in CONTACTS]
    return np.array([[holds(symbol) for symbol in symbols] for holds in classes], float)


def refine(channels: Channels, chances: Chances, activity: Floats) -> dict[str, Floats]:
    """Return the network's channels as a mouth would move."""
    channels = open_vowels(channels, smooth(chances.vowel, 3))
    channels["velum"] = smooth(settled_velum(channels["velum"], chances), 7)
    channels = complete_contacts(channels, chances.contacts)
    return stop_at_contact(rest_in_pauses(channels, activity))


def refine_live(channels: Channels, chances: Chances, activity: Floats) -> dict[str, Floats]:
    """Do `refine` for each frame by itself, since the next has not come."""
    channels = open_vowels(channels, chances.vowel)
    channels["velum"] = settled_velum(channels["velum"], chances)
    channels = press_contacts(channels, chances.contacts)
    return stop_at_contact(rest_in_pauses(channels, activity))


def open_vowels(channels: Channels, vowel: Floats) -> dict[str, Floats]:
    """Leave the air a way out wherever a `vowel` is likely."""
    result = dict(channels)
    sure = smoothstep(0.2, 0.7, vowel)
    for distance, closing, least in _OPENINGS:
        lacking = sure * np.maximum(least - distance(result), 0)
        for name, effect in closing.items():
            result[name] = result[name] - effect * lacking
    return result


def settled_velum(velum: Floats, chances: Chances) -> Floats:
    """Lower the velum for a likely nasal, and raise it for a likely oral stop."""
    # A stop cannot be made with the velum open, so a little evidence of one is enough.
    sure = np.minimum(2 * chances.nasal + 8 * chances.oral_stop, 1)
    wanted = smoothstep(0.1, 0.7, chances.nasal - chances.oral_stop)
    return velum + sure * (wanted - velum)


def speaking(speech: Floats) -> Floats:
    """Return 1 in and near likely `speech`, easing to 0 within a third of a second outside it."""
    sure = np.pad(smoothstep(0.35, 0.75, smooth(speech, 13)), _PAUSE_REACH_FRAMES)
    near = sliding_window_view(sure, 2 * _PAUSE_REACH_FRAMES + 1).max(axis=1)
    return smooth(near, 25)


def rest_in_pauses(channels: Channels, activity: Floats) -> dict[str, Floats]:
    """Blend towards the resting posture as `activity` falls to 0."""
    return {name: REST[name] + activity * (v - REST[name]) for name, v in channels.items()}
