"""Make the network's movement show the phones that go with it.

The network averages over its doubts. Unsure of a /b/, it leaves the lips half open, which no
speaker does. These passes make each labelled phone's picture right, and complete likely contacts.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from dorsum.core.anatomy import REST, stop_at_contact
from dorsum.core.arrays import Bools, Floats, Ints, runs, smooth, smoothstep
from dorsum.core.contacts import (
    BACK_FRICTION,
    CONTACTS,
    Channels,
    complete_contacts,
    press_contacts,
)
from dorsum.core.ipa import phones_with
from dorsum.inversion.bounds import BOUNDS, keep_within_bounds

SYLLABLE_FRAMES = 13
# Nearly every syllable has a moment at which the network is sure of speech, and fairly sure of the
# phone. Music and noise that pass for speech seldom have both.
_SPEECH_CHANCES, _BEST_CHANCES = (0.75, 0.95), (0.2, 0.4)
# The network brings the mouth to rest by itself in less time than this, and is left to do so.
_PAUSE_REACH_FRAMES = 30
# A phone's picture takes this long to set in, and as long to give way to the next.
_ONSET_FRAMES = 3
# The velum is slower, and the end of a nasal is often an unheard stop, as in "and".
_VELUM_ONSET_FRAMES = 8

# The chances at which a nasal, or an oral stop, alone decides the velum. A stop cannot be made with
# the velum open, so a little evidence of one is enough.
_SURE_NASAL, _SURE_STOP = 0.4, 0.06
# The velum opens as a nasal's lead over an oral stop grows from the first to the second.
_NASAL_LEADS = 0.3, 0.85
# The velum in a labelled nasal is at least half open, and in an oral stop all but shut.
_OPEN_VELUM, _SHUT_VELUM = 0.55, 0.1
# A missed closure or rounding is seen at once, and the network is shy of what it seldom met. So
# these phones are labelled even when they are this many times less likely than another.
_FAVOURED = (
    (phones_with("bilabial stop", unless=["nasal"]), 1.5),
    (phones_with("front rounded vowel"), 2.5),
    (phones_with("close rounded", "rounded consonant"), 2.0),
    (BACK_FRICTION, 2.0),
)

# The network knows English best, so there a faint chance of a tongue's contact is seldom a real
# one. In other languages it is shy of nasals.
_ENGLISH_CONTACT_WEIGHT, _FOREIGN_NASAL_WEIGHT = 0.4, 3.0
# With little of the future to go on, the live network has faint doubts in many more frames.
_LIVE_TRUST = 0.12
_TONGUE_CONTACTS = [row for row, contact in enumerate(CONTACTS) if "lip_gap" not in contact.closing]


class Classes(NamedTuple):
    """How far each frame is in each class of phones, from 0 to 1.

    The last three have a row for each of `CONTACTS`, or of `BOUNDS`.
    """

    speech: Floats
    vowel: Floats
    nasal: Floats
    oral_stop: Floats
    contacts: Floats
    spared: Floats
    bounds: Floats

    @classmethod
    def heard(cls, chances: Floats, symbols: tuple[str, ...]) -> "Classes":
        """Take frames by the chance of each of some symbols."""
        return cls._of_rows((_members(symbols) @ chances.T).astype(np.float32, copy=False))

    @classmethod
    def labelled(cls, labels: Ints, symbols: tuple[str, ...]) -> "Classes":
        """Take each frame's index among some symbols."""
        return cls._of_rows(_members(symbols).take(labels, axis=1))

    def weighed(self, english: Bools | bool) -> "Classes":
        """Scale the network's chances by how well it knows the language of each frame."""
        contacts = self.contacts.copy()
        contacts[_TONGUE_CONTACTS] *= np.where(english, _ENGLISH_CONTACT_WEIGHT, 1)
        nasal = self.nasal * np.where(english, 1, _FOREIGN_NASAL_WEIGHT)
        return self._replace(contacts=contacts, nasal=nasal.astype(np.float32))

    @classmethod
    def _of_rows(cls, rows: Floats) -> "Classes":
        contacts, spared = np.split(rows[4 : -len(BOUNDS)], 2)
        return cls(rows[0], rows[1], rows[2], rows[3], contacts, spared, rows[-len(BOUNDS) :])


@lru_cache(maxsize=8)
def _members(symbols: tuple[str, ...]) -> Floats:
    tests: list[Callable[[str], bool]] = [
        phones_with("vowel", "consonant"),
        phones_with("vowel"),
        phones_with("nasal"),
        phones_with("stop", unless=["nasal"]),
        *(contact.phones for contact in CONTACTS),
        *(contact.spared for contact in CONTACTS),
        *(bound.phones for bound in BOUNDS),
    ]
    return np.array([[holds(symbol) for symbol in symbols] for holds in tests], np.float32)


@lru_cache(maxsize=8)
def favour(symbols: tuple[str, ...]) -> Floats:
    """Return the factor on each symbol's chance when labels are chosen."""
    factors = [next((f for holds, f in _FAVOURED if holds(symbol)), 1) for symbol in symbols]
    return np.array(factors, np.float32)


def refine(
    channels: Channels, labels: Ints, labelled: Classes, heard: Classes, activity: Floats
) -> dict[str, Floats]:
    """Return the network's channels as a mouth would move, given each frame's label."""
    middles = _middles(labels)
    channels = rest_in_pauses(channels, activity)
    channels = keep_within_bounds(channels, labelled.bounds * middles, heard.bounds * activity)
    spared = labelled.spared * middles
    channels = complete_contacts(channels, labelled.contacts > 0, heard.contacts * activity, spared)
    velum = smooth(_settled_velum(channels["velum"], heard, activity), 7)
    channels["velum"] = _labelled_velum(velum, labelled, _middles(labels, _VELUM_ONSET_FRAMES))
    return stop_at_contact(channels)


def refine_live(channels: Channels, labelled: Classes, heard: Classes) -> dict[str, Floats]:
    """Return what each frame by itself asks of the mouth, since the next has not come."""
    channels = keep_within_bounds(channels, labelled.bounds, heard.bounds, live=True)
    chances = _LIVE_TRUST * heard.contacts
    channels = press_contacts(channels, labelled.contacts > 0, chances, labelled.spared)
    velum = _settled_velum(channels["velum"], heard, 1.0)
    return channels | {"velum": _labelled_velum(velum, labelled, 1.0)}


def speaking(speech: Floats, best: Floats) -> Floats:
    """Return 1 in and near speech, easing to 0 within half a second outside it.

    Args:
        speech: Each frame's chance of being speech.
        best: The chance of its likeliest phone, or of any vowel, since those shade into each other.
    """
    voice = smoothstep(*_SPEECH_CHANCES, smooth(speech, SYLLABLE_FRAMES))
    return near(voice * smoothstep(*_BEST_CHANCES, smooth(best * speech, SYLLABLE_FRAMES)))


def near(speech: Floats, reach: int = _PAUSE_REACH_FRAMES) -> Floats:
    """Widen `speech` by some frames on each side, and ease its edges."""
    padded = np.pad(speech, reach)
    # The shifted copies are rows, because numpy is slow to reduce many short ones.
    return smooth(sliding_window_view(padded, len(speech)).max(axis=0), 25)


def rest_in_pauses(channels: Channels, activity: Floats) -> dict[str, Floats]:
    """Blend towards the resting posture as `activity` falls to 0."""
    return {name: REST[name] + activity * (v - REST[name]) for name, v in channels.items()}


def _middles(labels: Ints, onset_frames: int = _ONSET_FRAMES) -> Floats:
    """Return 1 in the middle of each phone, falling towards its edges."""
    starts, ends = runs(labels)
    lengths, frames = ends - starts, np.arange(len(labels))
    depths = np.minimum(frames - starts.repeat(lengths) + 1, ends.repeat(lengths) - frames)
    onsets = (lengths // 2).clip(1, onset_frames).repeat(lengths)
    return np.asarray(np.minimum(depths / onsets, 1), np.float32)


def _settled_velum(velum: Floats, heard: Classes, activity: Floats | float) -> Floats:
    """Lower the velum for a likely nasal, and raise it for a likely oral stop."""
    sure = np.minimum(heard.nasal / _SURE_NASAL + heard.oral_stop / _SURE_STOP, 1) * activity
    wanted = smoothstep(*_NASAL_LEADS, heard.nasal - heard.oral_stop)
    return velum + sure * (wanted - velum)


def _labelled_velum(velum: Floats, labelled: Classes, middles: Floats | float) -> Floats:
    """See that the velum is down in a labelled nasal, and up in an oral stop."""
    lowering = labelled.nasal * np.maximum(_OPEN_VELUM - velum, 0)
    raising = labelled.oral_stop * np.maximum(velum - _SHUT_VELUM, 0)
    return np.asarray(velum + middles * (lowering - raising))
