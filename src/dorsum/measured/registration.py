"""Register a measured motion to our mouth, and complete the channels that were not measured."""

from dataclasses import replace

import numpy as np

from dorsum.core.anatomy import (
    JAW_CLOSED_Y,
    closed_level,
    derived_lips,
    palate_height,
    stop_at_contact,
)
from dorsum.core.arrays import Bools, Floats
from dorsum.core.errors import DorsumError
from dorsum.core.motion import CHANNELS, FRAME_RATE, POINTS, TONGUE_POINTS, Motion

Channels = dict[str, Floats]

# Mouths differ by this much in pitch when all of them are level, so less is not corrected.
_LEVEL_RADIANS = np.radians(10)
# With fewer points, a tilt of the head cannot be told from the shape of the mouth.
_FEWEST_POINTS_TO_LEVEL = 4
# A sensor's error. It keeps two channels that move alike from being given huge, opposite gains.
_NOISE_MM = 0.7
# The tongue meets the palate, and the teeth each other, in a few frames of any speech. These
# percentages of frames count as those contacts, so that one stray value does not set them.
_TONGUE_CONTACT_PERCENT, _JAW_CONTACT_PERCENT = 3, 1


def in_our_mouth(motion: Motion, guide: Motion, sample: Motion) -> Motion:
    """Return a speaker's own movement about our mouth's postures.

    Args:
        guide: A typical speaker who says the same thing. It says where each point lies on average,
            and stands in for a missing channel, moved as the measured ones suggest.
        sample: Any varied speech in our mouth, which shows how its channels move together.
    """
    motion = motion.resample(FRAME_RATE)
    frames = np.arange(len(motion)).clip(max=len(guide) - 1)
    typical = {name: guide[name][frames] for name in CHANNELS}
    spoken = guide.by_phone(bool)[frames]
    if not spoken.any():
        spoken = np.ones(len(frames), bool)

    measured = _levelled(motion, typical, spoken)
    measured = derived_lips(measured) | measured
    placed = {
        name: measured[name] + (typical[name] - measured[name])[spoken].mean()
        for name in CHANNELS
        if name in measured and name != "velum"
    }
    if not placed:
        raise DorsumError(f"a mouth needs at least one of the points {', '.join(POINTS)}")
    _restore_contacts(placed, motion, typical, spoken)
    whole = _completed(placed, typical, sample)
    whole["velum"] = measured.get("velum", typical["velum"])
    return replace(
        motion,
        channels=stop_at_contact(whole) | _sideways(measured),
        phones=motion.phones or guide.phones,
        measured=False,
        gaps=(),
        palate=None,
        guide=None,
    )


def _levelled(motion: Motion, typical: Channels, spoken: Bools) -> Channels:
    """Return the channels of a head that is turned level, if it was clearly tilted."""
    channels = dict(motion.channels)
    names = [name for name in POINTS if {f"{name}_x", f"{name}_y"} <= channels.keys()]
    if len(names) < _FEWEST_POINTS_TO_LEVEL:
        return channels

    def point(source: Channels, name: str) -> np.ndarray:
        return np.asarray(source[f"{name}_x"] + 1j * source[f"{name}_y"])

    theirs = np.array([point(channels, name)[spoken].mean() for name in names])
    ours = np.array([point(typical, name)[spoken].mean() for name in names])
    pitch = np.angle(np.vdot(theirs - theirs.mean(), ours - ours.mean()))
    if abs(pitch) > _LEVEL_RADIANS:
        for name in names:
            turned = point(channels, name) * np.exp(1j * pitch)
            channels[f"{name}_x"], channels[f"{name}_y"] = turned.real, turned.imag
    return channels


def _restore_contacts(placed: Channels, motion: Motion, typical: Channels, spoken: Bools) -> None:
    """Shift what has a true zero, so that lips, teeth and palate are met and not passed."""
    if "lip_gap" in placed:
        guide_moves = np.ptp(typical["lip_gap"]) > 0
        wanted = closed_level(typical["lip_gap"][spoken]) if guide_moves else 0.0
        placed["lip_gap"] += wanted - closed_level(placed["lip_gap"][spoken])
    if "jaw_y" in placed:
        highest = float(np.percentile(placed["jaw_y"], 100 - _JAW_CONTACT_PERCENT))
        placed["jaw_y"] -= max(highest - JAW_CLOSED_Y, 0)
    for point in TONGUE_POINTS:
        x, y = f"{point}_x", f"{point}_y"
        if not {x, y} <= placed.keys():
            continue
        roof = palate_height(placed[x])
        if motion.palate is not None:
            their_room = np.interp(motion[x], *motion.palate.T) - motion[y]
            their_least = np.percentile(their_room, _TONGUE_CONTACT_PERCENT).clip(min=0)
            placed[y] -= their_least - np.percentile(roof - placed[y], _TONGUE_CONTACT_PERCENT)
        else:
            placed[y] -= max(np.percentile(placed[y] - roof, 100 - _TONGUE_CONTACT_PERCENT), 0)


def _completed(placed: Channels, typical: Channels, sample: Motion) -> Channels:
    """Add the missing channels: a Gaussian's regression on how the others depart from the guide."""
    seen = [CHANNELS.index(name) for name in placed]
    covariance = np.cov(sample.table().T)
    noise = _NOISE_MM**2 * np.eye(len(seen))
    gains = np.linalg.solve(covariance[np.ix_(seen, seen)] + noise, covariance[seen])
    departures = np.column_stack([placed[name] - typical[name] for name in placed])
    guessed = (departures - departures.mean(axis=0)) @ gains
    pairs = zip(CHANNELS, guessed.T, strict=True)
    return {name: typical[name] + departure for name, departure in pairs} | placed


def _sideways(measured: Channels) -> Channels:
    """Return how far the jaw and the tongue stray from the midline, where that was measured."""
    names = [f"{point}_z" for point in ("jaw", *TONGUE_POINTS)]
    return {name: measured[name] - np.median(measured[name]) for name in names if name in measured}
