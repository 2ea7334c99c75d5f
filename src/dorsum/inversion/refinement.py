"""Sharpen the network's motion with the phones that it heard.

A regression hedges: unsure of a /b/, it leaves the lips half open, which no speaker does. The
phone head says where a contact belongs, and these passes complete it.
"""

from collections.abc import Callable, Mapping, Sequence
from operator import itemgetter
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from dorsum.anatomy import REST, palate_height
from dorsum.arrays import Floats, Ints, runs, smooth, smoothstep
from dorsum.motion import FRAME_RATE, TONGUE_POINTS
from dorsum.phonetics import ipa
from dorsum.phonetics.phone import Phone

Channels = Mapping[str, Floats]

_SHORTEST_PHONE_FRAMES = 3
_PAUSE_REACH_FRAMES = 20
_REACH_MM = 50.0
_NUDGE = np.hanning(17)


class Contact(NamedTuple):
    """A constriction, the phones that make it, and the movement that closes it by one unit."""

    phones: Callable[[str], bool]
    certainty: float
    distance: Callable[[Channels], Floats]
    closing: Mapping[str, float]


def _of(*kinds: str, unless: str = "pause") -> Callable[[str], bool]:
    return lambda phone: any(ipa.has(phone, kind) for kind in kinds) and not ipa.has(phone, unless)


def _below_palate(point: str) -> Callable[[Channels], Floats]:
    return lambda channels: palate_height(channels[f"{point}_x"]) - channels[f"{point}_y"]


_LIPS = {"lip_gap": -1.0, "lower_lip_y": 0.5, "upper_lip_y": -0.1}
CONTACTS = (
    Contact(_of("bilabial stop"), 0.03, lambda c: c["lip_gap"] + 0.5, _LIPS),
    Contact(_of("labiodental"), 0.45, lambda c: c["lip_gap"] - 2.0, _LIPS),
    Contact(_of("alveolar stop"), 0.5, _below_palate("tongue_tip"), {"tongue_tip_y": 1.0}),
    Contact(
        _of("velar stop"),
        0.35,
        _below_palate("tongue_dorsum"),
        {"tongue_dorsum_y": 1.0, "tongue_body_y": 0.4},
    ),
)


_OPENINGS: tuple[tuple[Callable[[Channels], Floats], Mapping[str, float], float], ...] = (
    (itemgetter("lip_gap"), _LIPS, 1.5),
    *((_below_palate(point), {f"{point}_y": 1.0}, 2.0) for point in TONGUE_POINTS),
)


class Chances(NamedTuple):
    """How likely each frame is to be in a class of phones. `contacts` has a row for each."""

    speech: Floats
    vowel: Floats
    nasal: Floats
    oral_stop: Floats
    contacts: Floats


def phone_classes(symbols: Sequence[str]) -> Floats:
    """Return the matrix that sums phone probabilities into the rows of `Chances`."""
    classes = [
        _of("vowel", "consonant"),
        _of("vowel"),
        _of("nasal"),
        _of("stop", unless="nasal"),
    ]
    classes += [contact.phones for contact in CONTACTS]
    return np.array([[holds(symbol) for holds in classes] for symbol in symbols], np.float32)


def open_vowels(channels: Channels, vowel: Floats) -> dict[str, Floats]:
    """Leave the air a way out wherever a `vowel` is likely."""
    result = dict(channels)
    sure = smoothstep(0.2, 0.7, smooth(vowel, 3))
    for distance, closing, least in _OPENINGS:
        lacking = sure * np.maximum(least - distance(result), 0)
        for name, effect in closing.items():
            result[name] = result[name] - effect * lacking
    return result


def settle_velum(channels: Channels, nasal: Floats, oral_stop: Floats) -> dict[str, Floats]:
    """Lower the velum for a likely nasal, and raise it for a likely oral stop."""
    # A stop cannot be made with the velum open, so a little evidence of one is enough.
    sure = np.minimum(2 * nasal + 8 * oral_stop, 1)
    wanted = smoothstep(0.1, 0.7, nasal - oral_stop)
    return {**channels, "velum": smooth(channels["velum"] + sure * (wanted - channels["velum"]), 7)}


def complete_contacts(channels: Channels, chances: Floats) -> dict[str, Floats]:
    """Nudge each likely constriction shut, at the moment when it comes closest."""
    result = dict(channels)
    for contact, chance in zip(CONTACTS, chances, strict=True):
        distance = contact.distance(result)
        evidence = smooth(chance, 5) - contact.certainty
        starts, ends = runs(evidence > 0)
        lowest = np.repeat(np.minimum.reduceat(distance, starts), ends - starts)
        moments = np.flatnonzero((evidence > 0) & (distance == lowest))
        # Faint evidence closes only a small gap, so that no slight change flips a whole contact.
        strongest = np.repeat(np.maximum.reduceat(evidence, starts), ends - starts)
        sizes = np.minimum(distance, _REACH_MM * strongest)[moments]
        # Overlapping nudges take the larger, so that a double consonant is not closed twice.
        nudge = np.zeros(len(distance) + len(_NUDGE), np.float32)
        for offset, share in enumerate(_NUDGE):
            nudge[moments + offset] = np.maximum(nudge[moments + offset], share * sizes)
        for name, effect in contact.closing.items():
            result[name] = result[name] + effect * nudge[len(_NUDGE) // 2 :][: len(distance)]
    return result


def speaking(speech: Floats) -> Floats:
    """Return 1 in and near likely `speech`, easing to 0 within a third of a second outside it."""
    sure = np.pad(smoothstep(0.35, 0.75, smooth(speech, 13)), _PAUSE_REACH_FRAMES)
    near = sliding_window_view(sure, 2 * _PAUSE_REACH_FRAMES + 1).max(axis=1)
    return smooth(near, 25)


def rest_in_pauses(channels: Channels, activity: Floats) -> dict[str, Floats]:
    """Blend towards the resting posture as `activity` falls to 0."""
    return {name: REST[name] + activity * (v - REST[name]) for name, v in channels.items()}


def timed_phones(best: Ints, symbols: Sequence[str]) -> tuple[Phone, ...]:
    """Return the phones in each frame's likeliest symbol, passing over flickers."""
    starts, ends = runs(best)
    steady = (ends - starts >= _SHORTEST_PHONE_FRAMES) | (starts == 0)
    starts, heard = starts[steady], best[starts[steady]]
    changes, _ = runs(heard)
    edges = (np.r_[starts[changes], len(best) - 1] / FRAME_RATE).tolist()
    return tuple(map(Phone, (symbols[i] for i in heard[changes]), edges, edges[1:]))
