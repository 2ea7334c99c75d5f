"""The contacts that consonants make, and how to complete one that a model left half made."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np

from dorsum.core.anatomy import palate_height
from dorsum.core.arrays import Bools, Floats, Ints, runs, smooth
from dorsum.core.ipa import phones_with

Channels = Mapping[str, Floats]
Shares = Mapping[str, float]
"""How far each of some channels moves, for a unit of some movement."""

# The model has made most of the gesture. Its last part takes 80 ms, and a longer one strays
# further from measured movement.
_GESTURE = np.hanning(9).astype(np.float32)


class Contact(NamedTuple):
    """A closure and the phones that make it.

    Attributes:
        least_chance: The network's chance for those phones from which it is completed. Chosen on
            validation speech, to make most true contacts and few false ones.
        reach: How many millimetres more it closes for a whole unit of chance past that. Faint
            evidence thus closes only a small gap, and no slight change flips a whole contact.
        spared: The phones in whose middle it is never made.
        closing: The movement that closes it by a millimetre.
    """

    phones: Callable[[str], bool]
    least_chance: float
    reach: float
    spared: Callable[[str], bool]
    distance: Callable[[Channels], Floats]
    closing: Shares


def below_palate(point: str) -> Callable[[Channels], Floats]:
    return lambda channels: palate_height(channels[f"{point}_x"]) - channels[f"{point}_y"]


def gap_over(millimetres: float) -> Callable[[Channels], Floats]:
    return lambda channels: channels["lip_gap"] - millimetres


LIPS_CLOSING = {"lip_gap": -1.0, "lower_lip_y": 0.5, "upper_lip_y": -0.1}
BACK_RISING = {"tongue_dorsum_y": 1.0, "tongue_body_y": 0.15}
BITE_MM = 2.0
"""The gap between the lips when the lower one touches the teeth, in /f/."""

_BACK_FRICATIVES = ("palatal fricative", "velar fricative", "uvular fricative", "uvular trill")
BACK_FRICTION = phones_with(*_BACK_FRICATIVES, unless=["rounded"])
# These are wrong to the eye if the lips touch in them.
_PARTED_LIPS = ("vowel", "rounded", "dental fricative", "sibilant", *_BACK_FRICATIVES)
_TIP_PLACES = ("dental", "alveolar", "postalveolar", "retroflex")

CONTACTS = (
    # The lips press together, so they aim past touching.
    Contact(
        phones_with("bilabial stop"),
        0.012,
        130,
        phones_with(*_PARTED_LIPS, "labiodental", "postalveolar"),
        gap_over(-0.5),
        LIPS_CLOSING,
    ),
    Contact(
        phones_with("labiodental"),
        0.45,
        50,
        phones_with(*_PARTED_LIPS),
        gap_over(BITE_MM),
        LIPS_CLOSING,
    ),
    Contact(
        phones_with(
            *(f"{place} stop" for place in _TIP_PLACES),
            "alveolar tap",
            "alveolar trill",
            unless=["alveolopalatal"],
        ),
        0.08,
        50,
        phones_with("vowel", "fricative", unless=["stop"]),
        below_palate("tongue_tip"),
        {"tongue_tip_y": 1.0},
    ),
    Contact(
        phones_with("velar stop", "uvular stop"),
        0.06,
        40,
        phones_with("vowel", "fricative", unless=["stop"]),
        below_palate("tongue_dorsum"),
        BACK_RISING,
    ),
    Contact(
        phones_with("palatal stop"),
        0.4,
        50,
        phones_with("vowel"),
        below_palate("tongue_body"),
        {"tongue_body_y": 1.0, "tongue_dorsum_y": 0.4},
    ),
)


def complete_contacts(
    channels: Channels, due: Bools, chances: Floats | None = None, spared: Floats | None = None
) -> dict[str, Floats]:
    """Nudge each contact shut, at the moment when it comes closest.

    Args:
        due: `CONTACTS` by frames: where a phone that makes it is labelled. These always close.
        chances: Likewise, the network's chance for such a phone. Likely ones close too.
        spared: Likewise, from 0 to 1, how far a frame is left as it is.
    """
    result = dict(channels)
    for row, contact in enumerate(CONTACTS):
        distance = contact.distance(result)
        moments = _closest_moments(distance, due[row]).frames
        sizes = distance[moments]
        if chances is not None:
            evidence = smooth(chances[row], 5) - contact.least_chance
            likely = _closest_moments(distance, evidence > 0, evidence)
            moments = np.concatenate([moments, likely.frames])
            reached = np.minimum(distance[likely.frames], contact.reach * likely.evidence)
            sizes = np.concatenate([sizes, reached])
        if len(moments):
            nudge = _gestures(moments, sizes, len(distance))
            move(result, contact.closing, nudge if spared is None else nudge * (1 - spared[row]))
    return result


def press_contacts(
    channels: Channels, due: Bools, chances: Floats, spared: Floats
) -> dict[str, Floats]:
    """Do `complete_contacts` for each frame by itself, for live sound."""
    result = dict(channels)
    for row, contact in enumerate(CONTACTS):
        distance = np.maximum(contact.distance(result), 0)
        reach = contact.reach * np.maximum(chances[row] - contact.least_chance, 0)
        pressed = np.where(due[row], distance, np.minimum(distance, reach) * (1 - spared[row]))
        if pressed.any():
            move(result, contact.closing, pressed)
    return result


def move(channels: dict[str, Floats], shares: Shares, amount: Floats) -> None:
    """Replace some channels by themselves, moved by their `shares` of an amount in each frame."""
    for name, share in shares.items():
        channels[name] = channels[name] + (share * amount).astype(channels[name].dtype, copy=False)


class _Moments(NamedTuple):
    frames: Ints
    evidence: Floats


def _closest_moments(distance: Floats, chosen: Bools, evidence: Floats | None = None) -> _Moments:
    """Return the frame of least distance in each run of chosen frames, and its run's evidence."""
    frames = np.flatnonzero(chosen)
    if not len(frames):
        return _Moments(frames, distance[frames])
    starts, ends = runs(frames - np.arange(len(frames)))
    closest = distance[frames] == np.minimum.reduceat(distance[frames], starts).repeat(
        ends - starts
    )
    strengths = np.ones(len(frames)) if evidence is None else evidence[frames]
    strongest = np.maximum.reduceat(strengths, starts).repeat(ends - starts)
    return _Moments(frames[closest], strongest[closest])


def _gestures(moments: Ints, sizes: Floats, frames: int) -> Floats:
    """Return a smooth bump at each moment. Where two overlap, the larger serves both."""
    padded = np.zeros(frames + len(_GESTURE), np.float32)
    places = moments[:, None] + np.arange(len(_GESTURE))
    np.maximum.at(padded, places.ravel(), np.outer(sizes.astype(np.float32), _GESTURE).ravel())
    return padded[len(_GESTURE) // 2 :][:frames]
