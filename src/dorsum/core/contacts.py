"""The contacts that consonants make, and how to complete one that a model left half made."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np

from dorsum.core.anatomy import palate_height
from dorsum.core.arrays import Floats, runs, smooth, smoothstep
from dorsum.core.ipa import phones_with

Channels = Mapping[str, Floats]

_REACH_MM, _PRESS_MM, _PRESS_CHANCE = 50.0, 2.2, 0.4
_NUDGE = np.hanning(17)


class Contact(NamedTuple):
    """A constriction, the phones that make it, and the movement that closes it by one unit."""

    phones: Callable[[str], bool]
    certainty: float
    distance: Callable[[Channels], Floats]
    closing: Mapping[str, float]


def below_palate(point: str) -> Callable[[Channels], Floats]:
    return lambda channels: palate_height(channels[f"{point}_x"]) - channels[f"{point}_y"]


LIPS_CLOSING = {"lip_gap": -1.0, "lower_lip_y": 0.5, "upper_lip_y": -0.1}
CONTACTS = (
    Contact(phones_with("bilabial stop"), 0.03, lambda c: c["lip_gap"] + 0.5, LIPS_CLOSING),
    Contact(phones_with("labiodental"), 0.45, lambda c: c["lip_gap"] - 2.0, LIPS_CLOSING),
    Contact(phones_with("alveolar stop"), 0.5, below_palate("tongue_tip"), {"tongue_tip_y": 1.0}),
    Contact(
        phones_with("velar stop"),
        0.35,
        below_palate("tongue_dorsum"),
        {"tongue_dorsum_y": 1.0, "tongue_body_y": 0.4},
    ),
)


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


def press_contacts(channels: Channels, chances: Floats) -> dict[str, Floats]:
    """Close each constriction as far as it is likely, frame by frame: for live sound."""
    result = dict(channels)
    for contact, chance in zip(CONTACTS, chances, strict=True):
        sure = smoothstep(
            contact.certainty / 2, min(contact.certainty + _PRESS_CHANCE, 0.7), chance
        )
        if sure.any():
            lacking = np.minimum(np.maximum(contact.distance(result), 0), _PRESS_MM) * sure
            for name, effect in contact.closing.items():
                result[name] = result[name] + (effect * lacking).astype(np.float32)
    return result
