"""Size the mouth's opening by the effort in the voice.

Effort is 0 in calm speech, about -1 in a murmur, 1 in a raised voice and 2 in a shout.
"""

from functools import cache

import numpy as np

from dorsum.core.arrays import Floats, smoothstep
from dorsum.core.contacts import Channels, move
from dorsum.inversion.features import band_hertz

EFFORT_FRAMES = 151
"""Effort changes from phrase to phrase, so it is averaged over about this long."""

BRIGHTNESS_FRAMES = 401
"""Every /a/ is bright, so a voice's own brightness is averaged over many syllables."""

# A voice's brightness is its power in the second of these bands over that in the first.
_BAND_EDGES_HZ = (100, 600, 3400)
# The network goes mostly by pitch, because brightness alone may be the microphone's. But a sob is
# as high as a shout, and dull. So brightness counts once the network hears a raised voice.
# These were chosen on the Mandarin training split's emotions, against calm validation speech.
_DULL_DB, _BRIGHT_DB = -1.5, 3.0
_CALM, _RAISED = 0.0, 0.25
_BRIGHT_EFFORT = 1.6

# A shout opens the mouth nearly twice as far as calm speech does.
_OPENING_PER_EFFORT = 0.45
_LEAST_EFFORT, _MOST_EFFORT = -0.6, 1.8
# A gap of up to this is a constriction, such as that of /f/ or /w/, and stays as it is.
_CONSTRICTION_MM = 2.5
# The jaw does most of a wider opening, and carries the tip of the tongue a little way with it.
_OPENING = {
    "lip_gap": 1.0, "lower_lip_y": -1.0, "lower_lip_x": -0.2,
    "jaw_y": -0.6, "jaw_x": -0.12,
    "tongue_tip_y": -0.15,
}  # fmt: skip


def voice_bands(power: Floats) -> Floats:
    """Return frames by the power of the voice's low and high bands, from frames of mel power."""
    return np.asarray(power @ _bands())


def by_brightness(effort: Floats, bands: Floats) -> Floats:
    """Return the network's effort, corrected by the brightness of some averaged `voice_bands`."""
    low, high = bands.T + np.float32(1e-14)
    bright = smoothstep(_DULL_DB, _BRIGHT_DB, 10 * np.log10(high / low))
    raised = smoothstep(_CALM, _RAISED, effort)
    loud = effort + _BRIGHT_EFFORT * raised
    dull = np.minimum(effort, 0)
    return np.asarray(dull + bright * (loud - dull))


def with_effort(channels: Channels, effort: Floats) -> dict[str, Floats]:
    """Open the mouth wider for a raised voice and less for a murmur, keeping every constriction."""
    gain = _OPENING_PER_EFFORT * np.minimum(np.maximum(effort, _LEAST_EFFORT), _MOST_EFFORT)
    result = dict(channels)
    move(result, _OPENING, gain * np.maximum(channels["lip_gap"] - _CONSTRICTION_MM, 0))
    return result


@cache
def _bands() -> Floats:
    hertz = band_hertz()
    inside = np.digitize(hertz, _BAND_EDGES_HZ)[:, None] == [1, 2]
    # A mel band holds the mean power of its frequencies, so it counts by its width.
    return np.asarray(inside * np.gradient(hertz)[:, None], np.float32)
