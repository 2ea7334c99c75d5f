"""Adapt a model to another speaker: the paper's four parameters, and a smooth refinement."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from dorsum.core.arrays import Floats, Points, smoothstep, spline
from dorsum.tract import curves, mouth, sketch
from dorsum.tract.fitting.contours import Contours, prepare
from dorsum.tract.fitting.readers import Tracing
from dorsum.tract.fitting.refinement import refine_tongue
from dorsum.tract.fitting.weights import METHODS, Fit, fit_in_place
from dorsum.tract.model import Linear, TractModel, roof_of

# Every trial of the parameters refits the tongue, so it does so on a few frames and components.
_SAMPLE_FRAMES = 24
_COMPONENTS = 6
# The likely range of the incisor's place (x, y), the turn, the two scales and the pharynx's turn.
_SPREADS = np.array([8, 8, 0.25, 0.12, 0.15, 0.15])
# The bumps are wide and stiff enough to follow a palate's shape, but not a tracer's jitter.
_REFINEMENT_REACH_MM = 11.0
_REFINEMENT_STIFFNESS = 2.0
# With fewer frames, what a model misses may be one sound's doing rather than the speaker's.
_FRAMES_TO_REFINE_TONGUE = 20


@dataclass(frozen=True, eq=False)
class Adaptation:
    """A change of space from a model's vocal tract to a speaker's. Call it on points.

    The mouth (x) and the pharynx (y) are scaled about the upper incisor and turned about it. Then
    the pharynx turns about its `top`, by a share that is zero above the line from there to the
    incisor and grows towards the pharynx wall. Angles are radians, anticlockwise.

    Attributes:
        incisor: Where the model's origin lies among the speaker's contours.
        anchors, pushes: The refinement: a Gaussian bump of displacement about each anchor.
        tongue: The rest of the refinement: the tongue, refined on the speaker's frames.
    """

    top: complex
    incisor: complex = 0
    rotation: float = 0
    mouth_scale: float = 1
    pharynx_scale: float = 1
    pharynx_rotation: float = 0
    anchors: Points = field(default_factory=lambda: np.zeros(0, complex))
    pushes: Points = field(default_factory=lambda: np.zeros(0, complex))
    tongue: Linear | None = None

    def apply(self, model: TractModel) -> TractModel:
        """Return the model in the speaker's shape."""
        # Bumps made for the walls would only dent the tongue, which has its own refinement.
        plain = model.warped(replace(self, pushes=0 * self.pushes))
        parts = {**model.warped(self).parts, "tongue": self.tongue or plain.parts["tongue"]}
        return replace(plain, parts=parts)

    def __call__(self, points: Points) -> Points:
        """Return the model's points in the speaker's shape, with the incisor still at 0."""
        top, points = self._scaled(np.array(self.top)), self._scaled(points)
        # In these axes the top of the pharynx is 0 and the incisor is 1.
        place = 1 - points / top
        share = smoothstep(0, -0.4, place.imag) * smoothstep(1, 0.3, place.real)
        points = top + (points - top) * np.exp(1j * self.pharynx_rotation * share)
        return np.asarray(points + _bumps(points, self.anchors) @ self.pushes)

    def _scaled(self, points: Points) -> Points:
        stretched = self.mouth_scale * points.real + 1j * self.pharynx_scale * points.imag
        return np.asarray(stretched * np.exp(1j * self.rotation))


def estimate(
    model: TractModel, contours: Contours, *, rigid: bool = False, refine: bool = False
) -> Adaptation:
    """Return the adaptation that best explains a speaker's palate, pharynx wall and tongues.

    Args:
        rigid: Only place the model, by shifting and turning it.
        refine: Add a smooth change onto the speaker's own palate and pharynx wall and, given
            20 frames or more, onto their tongue.
    """
    from scipy.optimize import least_squares

    sample = _sample(contours, _SAMPLE_FRAMES)
    walls = _walls(contours, need_pharynx=not rigid)
    roof, pharynx = _model_walls(model)
    start = Adaptation(complex(pharynx[-1].real, roof.imag.max()), contours.incisor())

    def adaptation(values: Floats) -> Adaptation:
        x, y, turn, longer, deeper, bend = np.pad(values, (0, 6 - len(values))) * _SPREADS
        return Adaptation(
            start.top, start.incisor + complex(x, y), turn, 1 + longer, 1 + deeper, bend
        )

    def misses(values: Floats) -> Floats:
        change = adaptation(values)
        trial = fit_in_place(
            model.warped(change),
            sample.moved(1, -change.incisor),
            components=min(_COMPONENTS, model.size("tongue")),
        )
        tongue = curves.distances(trial.contours["tongue"], trial.aimed["tongue"])
        # Many frames must average the model's mean; a single one may well be far from it.
        bias = trial.weights["tongue"].mean(axis=0) * min(len(sample), 8) ** 0.5
        fixed = [
            np.abs(_offsets(wall[None] - change.incisor, change(line))[0])
            for wall, line in zip(walls, (roof, pharynx), strict=False)
        ]
        return np.hstack([0.5 * np.hstack(fixed), 1.5 * tongue.mean(axis=0), bias, values])

    guess = np.zeros(3 if rigid else 6)
    best = least_squares(misses, guess, _slopes(misses), loss="soft_l1", max_nfev=12, xtol=1e-3).x
    return _refined(adaptation(best), model, contours) if refine else adaptation(best)


def adapt(model: TractModel, contours: Contours, *, refine: bool = False) -> TractModel:
    """Return `model` in the shape of the speaker in `contours`, from one frame or many."""
    return estimate(model, contours, refine=refine).apply(model)


def into_our_mouth(model: TractModel) -> tuple[TractModel, Adaptation]:
    """Return a speaker's model in our mouth, and the change that carries our mouth to theirs."""
    means = {name: part.mean for name, part in model.parts.items()}
    outward = estimate(TractModel.load(), prepare([Tracing("mean", means)], 1), refine=True)
    return adapt(model, our_mouth()), outward


def our_mouth() -> Contours:
    """Return the mouth that motions are expressed in, as one traced frame."""
    lines = {
        "tongue": spline(sketch.NEUTRAL_TONGUE, 4),
        "palate": mouth.palate(0).underside,
        "pharynx": sketch.PHARYNX,
    }
    return prepare([Tracing("neutral", lines)], 1)


def fit(
    model: TractModel,
    contours: Contours,
    *,
    adapt: bool = False,
    refine: bool = False,
    components: int | None = None,
    method: str = METHODS[0],
    front: float = 1.0,
) -> Fit:
    """Place `model` on a speaker's contours, and fit every frame.

    Args:
        adapt, refine: First give the model the speaker's shape: by the four parameters, or by
            those and the refinement.
        components: How many of the tongue's components to use. By default, all.
        method: `"optimisation"` through the palate's clipping, or plain `"projection"`.
        front: How much more the tongue in front of the constriction counts than that behind it.
    """
    change = estimate(model, contours, rigid=not (adapt or refine), refine=refine)
    placed = contours.moved(1, -change.incisor)
    return fit_in_place(
        change.apply(model), placed, components=components, method=method, front=front
    )


def _slopes(function: Callable[[Floats], Floats]) -> Callable[[Floats], Floats]:
    """Return a Jacobian by steps wide enough to stride over the jitter of the inner fit."""

    def jacobian(values: Floats) -> Floats:
        steps = 0.04 * np.eye(len(values))
        return (np.array([function(values + step) for step in steps]) - function(values)).T / 0.04

    return jacobian


def _refined(change: Adaptation, model: TractModel, contours: Contours) -> Adaptation:
    """Add the bumps that carry the model's walls onto the speaker's, then refine the tongue."""
    walls = [wall - change.incisor for wall in _walls(contours, need_pharynx=True)]
    change = _onto(change, _model_walls(model), walls)
    if len(contours) < _FRAMES_TO_REFINE_TONGUE:
        return change
    sample = _sample(contours, 400).moved(1, -change.incisor)
    first = fit_in_place(change.apply(model), sample)
    turn, shift = first.model.jaw_movement(first.weights["jaw"])
    adapted, tongues = first.model.parts["tongue"], (sample["tongue"] - shift) / turn
    return replace(change, tongue=refine_tongue(adapted, tongues, np.ones(tongues.shape)))


def _onto(change: Adaptation, lines: Sequence[Points], targets: Sequence[Points]) -> Adaptation:
    """Return `change` with the smooth bumps that bring each of some lines onto its target."""
    anchors = change(np.concatenate([line[::2] for line in lines]))
    change = replace(change, anchors=anchors, pushes=0 * anchors)
    wanted = np.concatenate(targets)
    for _ in range(3):
        pairs = zip(targets, lines, strict=True)
        offsets = np.hstack([_offsets(target[None], change(line))[0] for target, line in pairs])
        bumps = _bumps(wanted - offsets, anchors)
        normal = bumps.T @ bumps + _REFINEMENT_STIFFNESS * np.eye(len(anchors))
        change = replace(change, pushes=change.pushes + np.linalg.solve(normal, bumps.T @ offsets))
    return change


def _bumps(points: Points, anchors: Points) -> Floats:
    return np.asarray(
        np.exp(-0.5 * (np.abs(points[..., None] - anchors) / _REFINEMENT_REACH_MM) ** 2)
    )


def _offsets(points: Points, lines: Points) -> Points:
    """Return how far each frame's points lie off its line: 0 for any beyond the line's ends."""
    segment, share, foot = curves.nearest(points, lines)
    along = segment + share
    return np.asarray((points - foot) * ((along > 0) & (along < lines.shape[-1] - 1)))


def _sample(contours: Contours, most: int) -> Contours:
    return contours.take(np.linspace(0, len(contours) - 1, min(most, len(contours))).astype(int))


def _walls(contours: Contours, *, need_pharynx: bool) -> list[Points]:
    """Return a speaker's mean roof and, if it is traced or needed, pharynx wall."""
    roof = _sample(contours, 400).roof.mean(axis=0)
    return (
        [roof, contours.mean("pharynx")] if need_pharynx or "pharynx" in contours.lines else [roof]
    )


def _model_walls(model: TractModel) -> tuple[Points, Points]:
    means = {name: part.mean[None] for name, part in model.parts.items()}
    return roof_of(means)[0], model.parts["pharynx"].mean
