"""What must hold in the middle of a phone, short of a contact, for the picture to be that phone."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from dorsum.core.arrays import Floats, smoothstep
from dorsum.core.contacts import (
    BACK_FRICTION,
    BACK_RISING,
    BITE_MM,
    LIPS_CLOSING,
    Channels,
    Shares,
    below_palate,
    move,
)
from dorsum.core.ipa import phones_with


class Bound(NamedTuple):
    """A limit that some phones set on one `measure` of the mouth, in millimetres.

    Attributes:
        lowering: The movement that lowers the measure by a millimetre.
        chances: The network's chances for those phones between which the limit takes hold, even
            where another phone is labelled. Chosen on validation speech.
        lead_frames: For how long before and after them a slow articulator is on its way.
    """

    phones: Callable[[str], bool]
    measure: Callable[[Channels], Floats]
    lowering: Shares
    least: float = -np.inf
    most: float = np.inf
    chances: tuple[float, float] = (0.3, 0.7)
    lead_frames: int = 0


def _channel(name: str) -> Callable[[Channels], Floats]:
    return lambda channels: channels[name]


_VOWEL = phones_with("vowel")
_FREE_FLOWING = phones_with("vowel", "approximant", "rounded", unless=["labiodental"])
_ROUNDED = phones_with("rounded", "labialised", unless=["open vowel"])
_DENTAL_FRICATIVE = phones_with("dental fricative", unless=["sibilant"])
_GAP, _WIDTH = _channel("lip_gap"), _channel("lip_width")
_TIP, _BODY, _BACK = map(below_palate, ("tongue_tip", "tongue_body", "tongue_dorsum"))
_TIP_RISING, _BODY_RISING = {"tongue_tip_y": 1.0}, {"tongue_body_y": 1.0}
# The lips push out as their corners come in. The network has already given them most of that.
_ROUNDING = {"lip_width": -1.0, "upper_lip_x": 0.08, "lower_lip_x": 0.1}
_TIP_RETRACTING = {"tongue_tip_x": -1.0, "tongue_body_x": -0.4}

_FRICTION_CHANCES = 0.15, 0.4
# No chance is this high, so only a label sets such a limit.
_NEVER = 2.0, 3.0

BOUNDS = (
    # Air flows freely through a vowel. Rounded lips come nearest to shutting, but a hole is seen.
    Bound(_FREE_FLOWING, _GAP, LIPS_CLOSING, least=2.2, chances=(0.2, 0.6)),
    # Shut lips just before a /w/ would make it look like /m/, so they part early.
    Bound(phones_with("rounded consonant"), _GAP, LIPS_CLOSING, least=2.2, lead_frames=12),
    Bound(_VOWEL, _TIP, _TIP_RISING, least=2.2, chances=(0.2, 0.7)),
    Bound(_VOWEL, _BODY, _BODY_RISING, least=2.2, chances=(0.2, 0.7)),
    Bound(_VOWEL, _BACK, {"tongue_dorsum_y": 1.0}, least=2.2, chances=(0.2, 0.7)),
    # Lips at rest are 52 mm wide.
    Bound(_ROUNDED, _WIDTH, _ROUNDING, most=45.0, chances=(0.2, 0.5), lead_frames=9),
    Bound(
        phones_with("front vowel", unless=["rounded", "open"]),
        _WIDTH,
        _ROUNDING,
        least=51.0,
        chances=_NEVER,
    ),
    # The lips stay parted for a consonant of the tongue, and shut all through a hum.
    Bound(phones_with("consonant", unless=["bilabial"]), _GAP, LIPS_CLOSING, least=1.0),
    Bound(phones_with("bilabial nasal"), _GAP, LIPS_CLOSING, most=0.0, chances=(0.6, 0.9)),
    # Friction needs a narrow channel that is still open. The tongue bulges between its sensors, so
    # its back is nearer to the roof than they are.
    Bound(phones_with("sibilant", unless=["stop"]), _TIP, _TIP_RISING, least=1.0),
    Bound(BACK_FRICTION, _BACK, BACK_RISING, least=2.5, most=4.2, chances=_FRICTION_CHANCES),
    Bound(BACK_FRICTION, _BODY, _BODY_RISING, least=3.5, chances=_FRICTION_CHANCES),
    Bound(BACK_FRICTION, _TIP, _TIP_RISING, least=5.5, chances=_FRICTION_CHANCES),
    Bound(BACK_FRICTION, _GAP, LIPS_CLOSING, least=2.6, chances=_FRICTION_CHANCES),
    Bound(
        BACK_FRICTION, _channel("velum"), {"velum": -1.0}, most=0.0, chances=_NEVER, lead_frames=4
    ),
    # /θ/ sounds like /f/, but its tip is at the teeth and its lower lip is clear of them.
    Bound(_DENTAL_FRICATIVE, _channel("tongue_tip_x"), _TIP_RETRACTING, least=-7.0, lead_frames=9),
    Bound(_DENTAL_FRICATIVE, _GAP, LIPS_CLOSING, least=2 * BITE_MM, chances=(0.6, 0.9)),
)


def keep_within_bounds(
    channels: Channels, labelled: Floats, chances: Floats, *, live: bool = False
) -> dict[str, Floats]:
    """Return channels that keep `BOUNDS`.

    Args:
        labelled: `BOUNDS` by frames, from 0 to 1: how far a frame is in the middle of such a phone.
        chances: Likewise, the network's chance for such a phone.
        live: Whether each frame must be treated by itself.
    """
    result = dict(channels)
    weights = np.maximum(labelled, smoothstep(_FIRST_CHANCES, _FULL_CHANCES, chances))
    for row in np.flatnonzero(weights.any(axis=1)).tolist():
        bound = BOUNDS[row]
        weight = weights[row] if live else _with_lead(weights[row], bound.lead_frames)
        measure = bound.measure(result)
        excess = measure - np.minimum(np.maximum(measure, bound.least), bound.most)
        move(result, bound.lowering, weight * excess)
    return result


def _with_lead(weight: Floats, frames: int) -> Floats:
    """Let a weight fade in and out over some frames on each side."""
    if not frames:
        return weight
    shifted = sliding_window_view(np.pad(weight, frames), len(weight))
    return np.asarray(
        (shifted * np.hanning(2 * frames + 1).astype(np.float32)[:, None]).max(axis=0)
    )


_FIRST_CHANCES, _FULL_CHANCES = np.array([b.chances for b in BOUNDS], np.float32).T[..., None]
