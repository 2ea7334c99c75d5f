"""Find the weights that make a model's shapes match traced contours."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from dorsum.core.arrays import Bools, Floats, Ints, Points
from dorsum.core.errors import DorsumError
from dorsum.tract import curves
from dorsum.tract.fitting import consonants
from dorsum.tract.fitting.contours import Contours
from dorsum.tract.model import GROUPS, ON_JAW, Linear, TractModel, apex_of

METHODS = ("optimisation", "projection")

_FRAMES_AT_ONCE = 256
# What a weight of one standard deviation costs, against a point that is 1 mm off.
_PRIOR = 0.1
# The first rounds keep to likely shapes, while the matches are still poor.
_PRIORS_BY_ROUND = (6.0, 2.0, 0.5, *[_PRIOR] * 4)
# Distances below this count by their square, and those above by their size.
_NOISE_MM = 0.3
# A little resistance to sliding along the curve keeps each step in range of its matches.
_SLIDING = 0.04


@dataclass(frozen=True, eq=False)
class Fit:
    """A model's best account of some contours.

    Attributes:
        weights: For each group of structures, frames by components.
    """

    model: TractModel
    contours: Contours
    weights: Mapping[str, Floats]

    @cached_property
    def aimed(self) -> dict[str, Points]:
        """Every structure in each frame, before the palate stops the tongue."""
        return self.model.shapes(self.weights)

    @cached_property
    def shapes(self) -> dict[str, Points]:
        """The structures that were traced, with the tongue clipped and cut to its traced extent."""
        lines = {name: line for name, line in self.aimed.items() if name in self.contours.lines}
        traced = _between(lines["tongue"], self.contours["tongue"])
        return lines | {"tongue": consonants.clip(traced, self.contours.roof)}

    def airway(self) -> dict[str, Points]:
        """Return the lines to measure: the fitted ones, and the model's for any not traced."""
        return self.aimed | self.shapes

    def errors(self) -> tuple[Floats, Floats]:
        """Return each frame's mean distance in mm, both ways: overall and at the constriction."""
        traced, fitted = self.contours["tongue"], self.shapes["tongue"]
        past = consonants.past_constriction(traced, self.contours.roof)
        back = curves.nearest(fitted, traced)
        ways = [
            (curves.distances(traced, fitted), past),
            (np.abs(back.foot - fitted), np.take_along_axis(past, back.segment, axis=1)),
        ]
        overall = np.mean([gaps.mean(axis=1) for gaps, _ in ways], axis=0)
        gaps, place = (np.hstack(part) for part in zip(*ways, strict=True))
        return overall, gaps.mean(axis=1, where=np.abs(place) <= consonants.CONSTRICTION_MM)


def fit_in_place(
    model: TractModel,
    contours: Contours,
    *,
    components: int | None = None,
    method: str = METHODS[0],
    front: float = 1.0,
) -> Fit:
    """Fit contours that already lie in the model's space."""
    count = model.size("tongue") if components is None else components
    if not 1 <= count <= model.size("tongue"):
        raise DorsumError(f"this model has 1 to {model.size('tongue')} components, not {count}")
    if method not in METHODS:
        raise DorsumError(f"the method must be {' or '.join(METHODS)}, not {method!r}")
    if not 0 < front < np.inf:
        raise DorsumError(f"the front cavity's weight must be above 0, not {front:g}")

    weights = {"jaw": _jaw_weights(model, contours)}
    turn, shift = model.jaw_movement(weights["jaw"])
    lines = {
        n: (line - shift) / turn if n in ON_JAW else line for n, line in contours.lines.items()
    }
    for group in ("lips", "larynx", "velum"):
        if names := [name for name in GROUPS[group] if name in lines and name in model.parts]:
            together = Linear(*map(np.hstack, zip(*(model.parts[n] for n in names), strict=True)))
            weights[group] = project(together, np.hstack([lines[name] for name in names]))

    mean, basis = model.parts["tongue"]
    tongue = Linear(mean, basis[:count])
    if method == "projection":
        weights["tongue"] = project(tongue, lines["tongue"])
    else:
        traced, roof = contours["tongue"], contours.roof
        touching = curves.room_below(roof, traced) < consonants.CONTACT_MM / 2
        care = consonants.importance(consonants.past_constriction(traced, roof), front)
        weights["tongue"] = optimise(tongue, lines["tongue"], care, touching)
    return Fit(model, contours, {group: weights[group] for group in GROUPS if group in weights})


def project(part: Linear, lines: Points, prior: float = _PRIOR) -> Floats:
    """Return the weights that match each line point for point. Untraced points say nothing."""
    gram = (part.components @ part.components.conj().T).real + prior * np.eye(len(part.components))
    moments = (np.nan_to_num(lines - part.mean) @ part.components.conj().T).real
    return np.asarray(moments @ np.linalg.inv(gram))


def optimise(tongue: Linear, traced: Points, care: Floats, touching: Bools | None = None) -> Floats:
    """Return the weights whose curve passes nearest the traced points, once it is clipped.

    Each round matches the two lines afresh, then solves for the weights.
    """
    touching = np.zeros(traced.shape, bool) if touching is None else touching
    weights = _first_guess(tongue, traced)
    basis = tongue.components.T.astype(np.complex64)
    real, imaginary = basis.real.copy(), basis.imag.copy()
    damping = _SLIDING * (real.T @ real + imaginary.T @ imaginary)
    for start in range(0, len(traced), _FRAMES_AT_ONCE):
        rows = slice(start, start + _FRAMES_AT_ONCE)
        points = traced[rows].astype(np.complex64)
        for prior in _PRIORS_BY_ROUND:
            curve = tongue(weights[rows]).astype(np.complex64)
            vertex, miss, trust = misses(curve, points, care[rows], touching[rows])
            size = np.abs(miss)
            across = miss / (size + 1e-9)
            x, y = real[vertex], imaginary[vertex]
            slopes = x * across.real[..., None] + y * across.imag[..., None]
            weighted = (slopes * trust[..., None]).transpose(0, 2, 1)
            normal = weighted @ slopes + damping + prior * np.eye(len(damping))
            pull = weighted @ size[..., None] - prior * weights[rows, :, None]
            weights[rows] += 1.5 * np.linalg.solve(normal, pull)[..., 0]
    return weights


def misses(
    fitted: Points, traced: Points, care: Floats, touching: Bools
) -> tuple[Ints, Points, Floats]:
    """Match two tongues both ways. Return each match's fitted point, its error and its weight.

    Where the tongue was `touching` the palate, a line that passes beyond has no error: it is
    clipped. Nor has any stretch beyond the ends of the tracing.
    """
    onto, back = curves.nearest(traced, fitted), curves.nearest(fitted, traced)
    rows, beside = np.arange(len(traced))[:, None], back.segment + (back.share > 0.5)
    indices = np.broadcast_to(np.arange(fitted.shape[1]), fitted.shape)
    vertex = np.hstack([onto.segment + (onto.share > 0.5), indices])
    miss = np.hstack([traced - onto.foot, back.foot - fitted])
    within = (indices > onto.segment[:, :1]) & (indices <= onto.segment[:, -1:])
    weight = np.hstack([care, care[rows, beside] * within])
    clipped = np.hstack([touching, touching[rows, beside]]) & (miss.imag < 0)
    return vertex, miss, (weight * ~clipped / np.maximum(np.abs(miss), _NOISE_MM)).astype("f4")


def _first_guess(tongue: Linear, traced: Points) -> Floats:
    """Project as if the tracing had the cavity under the tongue, and as if not. Keep the better."""
    guesses, errors = [], []
    for end in (len(tongue.mean) - 1, apex_of(tongue.mean) + 1):
        index = np.linspace(0, min(end, len(tongue.mean) - 1), traced.shape[1]).round().astype(int)
        guesses.append(project(Linear(tongue.mean[index], tongue.components[:, index]), traced, 20))
        errors.append(curves.distances(traced[:, ::3], tongue(guesses[-1])).mean(axis=1))
    return np.where((errors[0] <= errors[1])[:, None], *guesses)


def _jaw_weights(model: TractModel, contours: Contours) -> Floats:
    if "jaw" not in contours.lines or "jaw" not in model.parts:
        return np.zeros((len(contours), len(model.jaw)))
    mean = model.parts["jaw"].mean
    movements = Linear(mean, 1j * model.jaw[:, :1].real * mean + model.jaw[:, 1:])
    # Another tracer's jaw is another stretch of bone, which says how it moves but not where it is.
    traced, theirs = contours["jaw"], contours.mean("jaw")
    alike = np.abs(theirs - theirs.mean() - mean + mean.mean()).mean() < 1
    return project(movements, traced if alike else traced - theirs + mean).clip(-3, 3)


def _between(lines: Points, traced: Points) -> Points:
    """Return the stretch of each line that lies between the ends of its tracing."""
    segment, share, _ = curves.nearest(traced[:, [0, -1]], lines)
    first, last = (segment + share).T
    index = np.broadcast_to(np.arange(lines.shape[1], dtype=float), lines.shape)
    return curves.interpolate(np.linspace(first, last, 2 * lines.shape[1], axis=1), index, lines)
