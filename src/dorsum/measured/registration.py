"""Bring a measured motion into our mouth, and complete the channels that were not measured."""

from dataclasses import replace

import numpy as np

from dorsum.api import animate
from dorsum.coarticulation import articulate, sample_sentence
from dorsum.core.anatomy import (
    JAW_CLOSED_Y,
    NEUTRAL,
    closed_level,
    derived_lips,
    palate_height,
    stop_at_contact,
)
from dorsum.core.arrays import Bools, Floats
from dorsum.core.errors import DorsumError
from dorsum.core.motion import CHANNELS, FRAME_RATE, POINTS, TONGUE_POINTS, Motion

# Mouths differ by this much in pitch when all of them are level, so less is not corrected.
_LEVEL_RADIANS = np.radians(10)
_NOISE_MM = 0.7


def in_our_mouth(motion: Motion) -> Motion:
    """Return a speaker's own movement about our mouth's postures.

    A typical speaker who says the same thing is the guide. It says where each point lies on
    average, and stands in for a missing channel, moved as the measured ones suggest.
    """
    motion = motion.resample(FRAME_RATE)
    typical = _typical(motion)
    frames = np.arange(len(motion)).clip(max=len(typical) - 1)
    guide = {name: typical[name][frames] for name in CHANNELS}
    spoken = typical.by_phone(bool)[frames]
    spoken = spoken if spoken.any() else ~spoken

    own = _levelled(motion, guide, spoken)
    own = derived_lips(own) | own
    placed = {
        n: own[n] + (guide[n] - own[n])[spoken].mean()
        for n in CHANNELS
        if n in own and n != "velum"
    }
    if not placed:
        raise DorsumError(f"a mouth needs at least one of the points {', '.join(POINTS)}")
    _restore_contacts(placed, motion, guide, spoken)
    channels = stop_at_contact(
        _completed(placed, guide) | {"velum": own.get("velum", guide["velum"])}
    )
    sideways = {
        n: own[n] - np.median(own[n]) for p in ("jaw", *TONGUE_POINTS) if (n := f"{p}_z") in own
    }
    channels = {name: channels[name] for name in CHANNELS} | sideways
    phones = motion.phones or typical.phones
    return replace(motion, channels=channels, phones=phones, measured=False, gaps=(), palate=None)


def _typical(motion: Motion) -> Motion:
    if motion.recording:
        return animate(motion.recording)
    if motion.phones:
        return articulate(motion.phones)
    return Motion({name: np.array([NEUTRAL[name]]) for name in CHANNELS})


def _levelled(motion: Motion, guide: dict[str, Floats], spoken: Bools) -> dict[str, Floats]:
    """Return the channels of a head that is turned level, if it was clearly tilted."""
    own = dict(motion.channels)
    points = {
        p: own[f"{p}_x"] + 1j * own[f"{p}_y"] for p in POINTS if {f"{p}_x", f"{p}_y"} <= own.keys()
    }
    if len(points) < 4:
        return own
    theirs = np.array([point[spoken].mean() for point in points.values()])
    ours = np.array([(guide[f"{p}_x"] + 1j * guide[f"{p}_y"])[spoken].mean() for p in points])
    pitch = np.angle(np.vdot(theirs - theirs.mean(), ours - ours.mean()))
    turn = np.exp(1j * pitch * (abs(pitch) > _LEVEL_RADIANS))
    for name, point in points.items():
        own[f"{name}_x"], own[f"{name}_y"] = (point * turn).real, (point * turn).imag
    return own


def _restore_contacts(
    placed: dict[str, Floats], motion: Motion, guide: dict[str, Floats], spoken: Bools
) -> None:
    """Shift what has a true zero, so that lips, teeth and palate are met and not passed."""
    if "lip_gap" in placed:
        placed["lip_gap"] += closed_level(guide["lip_gap"][spoken]) * bool(
            np.ptp(guide["lip_gap"])
        ) - closed_level(placed["lip_gap"][spoken])
    if "jaw_y" in placed:
        placed["jaw_y"] -= max(float(np.percentile(placed["jaw_y"], 99)) - JAW_CLOSED_Y, 0)
    for x, y in ((f"{point}_x", f"{point}_y") for point in TONGUE_POINTS):
        if not {x, y} <= placed.keys():
            continue
        roof = palate_height(placed[x])
        if motion.palate is not None:
            room = np.interp(motion[x], *motion.palate.T) - motion[y]
            placed[y] -= np.percentile(room, 3).clip(min=0) - np.percentile(roof - placed[y], 3)
        else:
            placed[y] -= max(np.percentile(placed[y] - roof, 97), 0)


def _completed(placed: dict[str, Floats], guide: dict[str, Floats]) -> dict[str, Floats]:
    """Add the missing channels: a Gaussian's regression on how the others depart from the guide."""
    seen = [CHANNELS.index(name) for name in placed]
    covariance = np.cov(sample_sentence().table().T)
    gains = np.linalg.solve(
        covariance[np.ix_(seen, seen)] + _NOISE_MM**2 * np.eye(len(seen)), covariance[seen]
    )
    departures = np.column_stack([placed[name] - guide[name] for name in placed])
    guessed = (departures - departures.mean(axis=0)) @ gains
    return {name: guide[name] + own for name, own in zip(CHANNELS, guessed.T, strict=True)} | placed
