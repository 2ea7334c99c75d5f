"""Cohen and Massaro's blend: each position is the dominance-weighted mean of nearby targets."""

from collections.abc import Sequence

import numpy as np

from dorsum.anatomy import LIP_THICKNESS, NEUTRAL
from dorsum.arrays import Floats, smooth
from dorsum.coarticulation.gestures import Gesture
from dorsum.coarticulation.targets import CONTROLS, couplings, reach
from dorsum.motion import CHANNELS, FRAME_RATE

_NEIGHBOURS = 5
_DECAY_EXPONENT = 1.2
_PLATEAU_SHARE = 0.3
_LEAD_SECONDS = 0.01
# Dominance alone can switch faster than flesh can move.
_INERTIA_FRAMES = 7

# Lips that aim past contact squeeze each other thinner; lips that protrude roll outwards.
_SQUEEZE = 0.35
_EVERSION = 0.4


def blend(gestures: Sequence[Gesture], frames: int) -> dict[str, Floats]:
    """Return where every channel is aimed at each frame, before any contact stops it.

    With d the time from the middle of gesture g, its dominance over a channel is
    D = strength * exp(-(d / reach) ** 1.2), and the channel is sum(D * target) / sum(D).
    """
    positions = np.array([gesture.target.position for gesture in gestures], np.float32)
    strengths = np.array([gesture.target.dominance for gesture in gestures], np.float32)
    starts, ends = np.array([(gesture.start, gesture.end) for gesture in gestures]).T
    middles, plateaus = (starts + ends) / 2, (ends - starts) * _PLATEAU_SHARE / 2
    # A long hold would otherwise be taken over by neighbours far from their own time.
    plateaus = np.maximum(plateaus, (ends - starts) / 2 - 0.1)
    before, after = reach()

    times = np.arange(frames) / FRAME_RATE + _LEAD_SECONDS
    times = np.minimum(times, ends[-1])
    current = np.searchsorted(starts, times, side="right") - 1
    pull, total = np.zeros((2, frames, len(CONTROLS)), np.float32)
    for step in range(-_NEIGHBOURS, _NEIGHBOURS + 1):
        near = (current + step).clip(0, len(gestures) - 1)
        lag = (times - middles[near]).astype(np.float32)[:, None]
        distance = np.maximum(np.abs(lag) - plateaus[near, None].astype(np.float32), 0)
        decay = np.exp(-((distance / np.where(lag < 0, before, after)) ** _DECAY_EXPONENT))
        dominance = strengths[near] * decay * (near == current + step)[:, None]
        pull += dominance * positions[near]
        total += dominance

    aimed = smooth(pull / total, _INERTIA_FRAMES)
    for name, shares in couplings().items():
        aimed += (aimed[:, [CONTROLS.index(name)]] - NEUTRAL[name]) * shares
    channels = dict(zip(CONTROLS, aimed.T, strict=True))
    channels["lower_lip_y"] = channels["upper_lip_y"] - _lip_height(channels)
    return {name: channels[name] for name in CHANNELS}


def _lip_height(channels: dict[str, Floats]) -> Floats:
    """Return the distance from the upper lip's border down to the lower lip's."""
    gap = channels["lip_gap"]
    protrusion = channels["upper_lip_x"] - NEUTRAL["upper_lip_x"]
    return np.asarray(LIP_THICKNESS + np.maximum(gap, _SQUEEZE * gap) + _EVERSION * protrusion)
