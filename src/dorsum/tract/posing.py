"""Pose the vocal tract with a motion. The side view and the 3D head both take it from here."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache

import numpy as np

from dorsum.core.anatomy import LOWER_EDGE, NEUTRAL, PHARYNX_X
from dorsum.core.arrays import Floats, Points, smoothstep, spline
from dorsum.core.motion import TONGUE_POINTS, Motion
from dorsum.tract import curves, mouth, sketch
from dorsum.tract.model import Linear, TractModel, apex_of, push_epiglottis

DORSUM, BODY, TIP, APEX, FLOOR = 17, 23, 29, 33, 45
"""Where the sensors and the ends lie among the tongue's points, which start at its root."""

_POINTS = np.arange(FLOOR + 1)
_SENSORS = [TIP, BODY, DORSUM]
# The tongue may also bend smoothly in ways that the model never saw: by how much, and how far.
_FREEDOM_MM, _FREEDOM_REACH_MM = 6.0, 24.0


class Tract:
    """A model brought into the mouth that motions are expressed in.

    The tongue takes the likeliest shape, under the model, that passes through its three sensors.
    The palate, the teeth and the back of the throat then stop it.

    Attributes:
        outward: Carries points from that mouth to the shape of the model's own speaker.
    """

    def __init__(self, model: TractModel, outward: Callable[[Points], Points] = np.asarray) -> None:
        self.outward = outward
        mean, components = _as_flesh(model.parts["tongue"])
        self._gains = _gains(mean, components)
        turn, shift = mouth.jaw(mouth.held(NEUTRAL))
        self._mean = (mean - shift) / turn

    @staticmethod
    @cache
    def shipped() -> "Tract":
        """Return the tract of the shipped model, which is built in our mouth."""
        return Tract(TractModel.load())

    @staticmethod
    @lru_cache(maxsize=1)
    def of(model: TractModel | None) -> "Tract":
        """Return the tract of any speaker's model, or with None the shipped one."""
        if model is None:
            return Tract.shipped()
        from dorsum.tract.fitting.adaptation import into_our_mouth

        return Tract(*into_our_mouth(model))

    def tongue(self, motion: Motion, points: Sequence[int] | slice = slice(None)) -> Points:
        """Return frames by points on the tongue's midline: all of them, or some."""
        mouth.require_channels(motion)
        index = _POINTS[points]
        turn, shift = (part[:, None] for part in mouth.jaw(motion))
        sensors = np.column_stack([mouth.point(motion, name) for name in TONGUE_POINTS])
        asked = (sensors - shift) / turn - self._mean[_SENSORS]
        free = self._mean[index] + asked.view(float) @ self._gains[:, index]
        # The jaw carries the tongue, all but its root, which hangs from the hyoid bone.
        carried = free + (free * (turn - 1) + shift) * smoothstep(-6, 12, index)
        carried = _behind_teeth(carried, index, sensors[:, :1], LOWER_EDGE * turn + shift)
        x = np.maximum(carried.real, PHARYNX_X + 2)
        y = np.minimum(carried.imag, mouth.ceiling(x, motion["velum"][:, None]))
        return np.asarray(x + 1j * y)

    def shapes(self, motion: Motion) -> dict[str, Points]:
        """Return every structure as frames by points, in our mouth."""
        tongue = self.tongue(motion)
        turn, shift = (part[:, None] for part in mouth.jaw(motion))
        upper, lower = (edge[:, None] for edge in mouth.lips(motion))
        with_jaw = sketch.LOWER_LIP * (turn - 1) + shift
        raised, lowered = (
            np.r_[under[-7:], top[:-8:-1]] for under, top in map(mouth.palate, (0, 1))
        )
        still = np.zeros((len(motion), 1))
        return {
            "tongue": tongue,
            "palate": still + mouth.palate(0).underside[-7::-1],
            "velum": raised + motion["velum"].clip(0, 1)[:, None] * (lowered - raised),
            "pharynx": still + sketch.PHARYNX,
            "upper_lip": sketch.UPPER_LIP + upper * sketch.UPPER_LIP_SHARES,
            "lower_lip": sketch.LOWER_LIP + with_jaw + (lower - with_jaw) * sketch.LOWER_LIP_SHARES,
            "upper_teeth": still + sketch.UPPER_TEETH,
            "lower_teeth": sketch.LOWER_TEETH * turn + shift,
            "epiglottis": push_epiglottis(still + sketch.EPIGLOTTIS, tongue),
            "larynx": still + sketch.LARYNX,
        }


def _as_flesh(tongue: Linear) -> Linear:
    """Return the model's components at points of flesh, about our mouth's neutral tongue."""
    drawn = spline(sketch.NEUTRAL_TONGUE, 8)
    ours = curves.lengths(drawn)
    marks = ours[8 * np.array(sketch.NEUTRAL_LANDMARKS)]
    wanted = np.interp(_POINTS, [0, DORSUM, BODY, TIP, APEX, FLOOR], marks)
    # The two tongues correspond at their ends and at their apexes.
    theirs = curves.lengths(tongue.mean)
    there = np.interp(wanted, marks[[0, -2, -1]], theirs[[0, apex_of(tongue.mean), -1]])
    components = [np.interp(there, theirs, component) for component in tongue.components]
    return Linear(np.interp(wanted, ours, drawn), np.array(components))


def _gains(mean: Points, components: Points) -> Points:
    """Return how every point moves with each of the sensors' x and y: a Gaussian's regression."""
    along = curves.lengths(mean)
    loose = _FREEDOM_MM * smoothstep(-10, 30, along) * smoothstep(along[-1], along[APEX], along)
    bends = np.outer(loose, loose) * np.exp(
        -(np.abs((along - along[:, None]) / _FREEDOM_REACH_MM) ** 2) / 2
    )
    table: Floats = np.ascontiguousarray(components).view(float)
    covariance = table.T @ table + np.kron(bends, np.eye(2))
    seen = np.ravel([(2 * point, 2 * point + 1) for point in _SENSORS])
    gains = np.linalg.solve(covariance[np.ix_(seen, seen)], covariance[seen])
    # The root is tied to the hyoid bone, which the sensors say little about.
    return np.asarray(np.ascontiguousarray(gains).view(complex) * smoothstep(-3, 8, _POINTS))


def _behind_teeth(tongue: Points, index: np.ndarray, tip: Points, lower_edge: Points) -> Points:
    """Stop the tongue beyond its foremost sensor at the lower teeth and their gum."""
    # A tip that comes right up to the teeth, and stays low, slides out over them, as in /θ/.
    dental = smoothstep(-8.5, -6, tip.real - 0.7 * tip.imag.clip(min=-1.5))
    dental = dental * np.interp(index, [TIP, APEX, APEX + 1, APEX + 5], [0, 1, 1, 0])
    over = lower_edge.imag + np.interp(index, [APEX - 1, APEX + 2], [2, -2.5])
    y = tongue.imag + dental * np.maximum(over - tongue.imag, 0)
    wall = lower_edge.real + np.interp(
        y - lower_edge.imag, [-30, -7, 0, 4, 9], [-11, -6, -3.5, -3, -1]
    )
    limit = np.maximum(
        wall + 8 * dental, tip.real + 0.4 * np.minimum(index - TIP, 2 * (APEX - index) + 4)
    )
    return np.asarray(
        np.where(index > TIP, np.minimum(tongue.real + 2 * dental, limit) + 1j * y, tongue)
    )
