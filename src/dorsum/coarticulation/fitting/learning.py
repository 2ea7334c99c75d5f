"""Fit both methods to measured speech, each held towards the phonetic table."""

from collections.abc import Callable, Mapping
from dataclasses import replace

import numpy as np
from scipy.optimize import Bounds, minimize

from dorsum.coarticulation import inventory
from dorsum.coarticulation.dominance import EXPONENT, Neighbours, blend
from dorsum.coarticulation.fitting.speech import Speech
from dorsum.coarticulation.gestures import Plan
from dorsum.coarticulation.model import INERTIA_FRAMES, Coarticulation
from dorsum.coarticulation.sigmoids import Pieces, Transitions
from dorsum.coarticulation.symbolic import PARAMETERS, degrees
from dorsum.coarticulation.targets import CONTROLS, RESTING, coupled, couplings
from dorsum.core.anatomy import stop_at_contact
from dorsum.core.arrays import Floats, Ints, smooth
from dorsum.core.closures import CLOSED_MM
from dorsum.core.ipa import name_of
from dorsum.core.motion import FRAME_RATE

Objective = Callable[[Floats], tuple[float, Floats]]

# The most evaluations for one channel. The priors keep an unfinished fit near the table.
_ROUNDS = 40
# What a departure from the table costs, in frames that are one standard deviation out. It is of
# one standard deviation in a target or level, and of 1 in a logarithm or a share of a transition.
_DOMINANCE_PRIORS = np.array([6.0, 6.0, 10.0, 10.0])
_SIGMOID_PRIORS = {
    1: (3.0, 100.0, 20.0),
    2: (12.0, 80.0, 30.0),
    3: (25.0, 100.0, 40.0),
    4: (25.0, 100.0, 40.0),
}
# A fitted reach stays between about two frames and a syllable.
_REACH_MS = 18.0, 250.0
# The tongue tip, the fastest articulator, peaks at about 40 cm/s.
_FASTEST_MM_A_FRAME, _SPEED_COST = 3.5, 10.0


def fit(
    speech: Speech, *, base: Coarticulation | None = None, caution: float = 1, least: int = 1
) -> Coarticulation:
    """Return both methods fitted to some speech.

    More `caution` keeps them nearer to `base`. A sequence is kept if it occurs `least` times.
    """
    base = base or Coarticulation()
    plan = Plan(speech.phones)
    phones = _fit_dominance(plan, speech, base, caution)
    sequences = _fit_sigmoids(plan, speech, base, caution, keep=False, least=least)
    return replace(
        base, phones={**base.phones, **phones}, sequences={**base.sequences, **sequences}
    )


def add_sequences(model: Coarticulation, speech: Speech) -> Coarticulation:
    """Return a model that also has the sequences of some speech. All that it had is unchanged."""
    learned = _fit_sigmoids(Plan(speech.phones), speech, model, 1, keep=True)
    return replace(model, sequences={**learned, **model.sequences})


def _fit_dominance(
    plan: Plan, speech: Speech, base: Coarticulation, caution: float
) -> dict[str, Floats]:
    values = base.values(plan)
    frames = speech.frames(margin=INERTIA_FRAMES)
    near, raw = Neighbours(plan, frames), blend(plan, values, speech.length)[frames]
    free = np.array([kind != RESTING for kind in plan.kinds])
    # A channel that drags others along is fitted before them.
    for name in dict.fromkeys([*couplings(), *CONTROLS]):
        if name in speech.channels:
            column = CONTROLS.index(name)
            aimed = dict(zip(CONTROLS, smooth(coupled(raw), INERTIA_FRAMES).T, strict=True))
            passed_on = aimed[name] - smooth(raw[:, column], INERTIA_FRAMES)
            errors = _Errors(speech.channels[name][frames], name, aimed)
            values[..., column] = _fit_functions(
                near, values[..., column], passed_on, errors, free, caution
            )
            targets, shares, _ = near.pulls(values[..., column])
            raw[:, column] = (targets * shares).sum(axis=0)
    fitted = zip(plan.kinds, values, strict=True)
    return {name_of(kind): functions for kind, functions in fitted if kind != RESTING}


class _Errors:
    """How far a channel is from its measurement, in standard deviations."""

    def __init__(
        self, measured: Floats, name: str, aimed: Mapping[str, Floats] | None = None
    ) -> None:
        self.spread = max(float(np.nanstd(measured)), 1e-3)
        self._known, self._measured = ~np.isnan(measured), np.nan_to_num(measured)
        others = aimed or dict.fromkeys(CONTROLS, self._measured)
        # Where the flesh is in contact, any aim beyond it is right.
        low, high = (
            stop_at_contact({**others, name: np.full(len(measured), far)})[name]
            for far in (-1e3, 1e3)
        )
        slack = 0 if name == "velum" else CLOSED_MM
        self._least = np.where(self._measured <= low + slack, low, -np.inf).astype(np.float32)
        self._most = np.where(self._measured >= high - slack, high, np.inf).astype(np.float32)

    def __call__(self, aimed: Floats) -> tuple[float, Floats]:
        """Return half the sum of squares, and its slope for each frame."""
        stopped = aimed.clip(self._least, self._most)
        errors = (stopped - self._measured) * self._known / self.spread
        slopes = np.where(stopped == aimed, errors, 0) / self.spread
        return float(np.square(errors).sum(dtype=float)) / 2, slopes


def _fit_functions(
    near: Neighbours,
    table: Floats,
    passed_on: Floats,
    errors: _Errors,
    free: np.ndarray,
    caution: float,
) -> Floats:
    """Return every phone's dominance function for one channel, optimised together."""
    sides = near.sides.ravel()

    def values_of(change: Floats) -> Floats:
        return np.column_stack(
            [table[:, 0] + change[:, 0] * errors.spread, table[:, 1:] * np.exp(change[:, 1:])]
        )

    def summed(values: Floats) -> Floats:
        return np.bincount(sides, values.ravel(), 2 * len(table)).reshape(-1, 2).astype(float)

    def objective(change: Floats) -> tuple[float, Floats]:
        targets, shares, decays = near.pulls(values_of(change))
        raw = (targets * shares).sum(axis=0)
        aimed = smooth(raw, INERTIA_FRAMES) + passed_on
        loss, slopes = errors(aimed)
        steps = np.diff(aimed)
        excess = (steps - steps.clip(-_FASTEST_MM_A_FRAME, _FASTEST_MM_A_FRAME)) * _SPEED_COST**0.5
        slopes -= np.diff(excess, prepend=0, append=0) * _SPEED_COST**0.5
        by_target = shares * smooth(slopes, INERTIA_FRAMES)
        by_magnitude = by_target * (targets - raw)
        gradient = summed(by_target).sum(1) * errors.spread, summed(by_magnitude).sum(1)
        by_reach = summed(by_magnitude * decays) * EXPONENT
        return loss + float(excess @ excess) / 2, np.column_stack([*gradient, by_reach])

    widest = np.tile([np.inf, 3.0, 0, 0], (len(table), 1))
    low, high = -widest, widest.copy()
    low[:, 2:], high[:, 2:] = (np.log(limit / table[:, 2:]) for limit in _REACH_MS)
    low[~free] = high[~free] = 0
    dominated = summed(np.square(near.pulls(table)[1])).sum(axis=1, keepdims=True)
    evidence = dominated * [1, 0.3, 0.2, 0.2]
    return values_of(_minimise(objective, _DOMINANCE_PRIORS * caution, evidence, low, high))


def _fit_sigmoids(
    plan: Plan, speech: Speech, base: Coarticulation, caution: float, *, keep: bool, least: int = 1
) -> dict[inventory.Names, Floats]:
    """Return the values of every sequence in a plan. With `keep`, those in `base` do not move."""
    pieces = Pieces(plan)
    stack = pieces.stack(
        base.inventory if keep else inventory.Inventory(base.sequences, completion=False)
    )
    sizes = [len(names) for names in pieces.sequences]
    resting = name_of(RESTING)
    fixed = [resting in names or (keep and names in base.sequences) for names in pieces.sequences]
    free = np.r_[~np.repeat(fixed, sizes), False][:, None] * np.full(3, 1e3)
    priors = (
        np.repeat([_SIGMOID_PRIORS[size] for size in [*sizes, 1]], [*sizes, 1], axis=0) * caution
    )
    frames = speech.frames()
    for parameter, degree in degrees(plan.kinds, base.degrees).items():
        moves = Transitions.of(pieces, degree, frames)
        for name in PARAMETERS[parameter]:
            if name in speech.channels:
                column = stack[..., inventory.SIGMOID_CHANNELS.index(name)]
                errors = _Errors(speech.channels[name][frames], name)
                column[:] = _fit_transitions(
                    moves, pieces.rows % len(stack), column, errors, priors, free
                )
    learned = zip(pieces.sequences, np.split(stack, np.cumsum(sizes)), strict=False)
    counts = _occurrences(pieces, speech)[np.cumsum([0, *sizes[:-1]])]
    return {
        names: values
        for (names, values), count in zip(learned, counts, strict=True)
        if count >= least and resting not in names
    }


def _occurrences(pieces: Pieces, speech: Speech) -> Ints:
    """Return how often each row's phone was measured in its sequence."""
    middles = ((pieces.plan.starts + pieces.plan.ends) / 2 * FRAME_RATE).astype(int)
    measured = np.asarray(
        ~np.isnan([channel[middles] for channel in speech.channels.values()]).all(axis=0)
    )
    # A sequence counts where the movement that leaves its first phone was measured at both ends.
    rows = pieces.rows[:, pieces.leaving[:-1][measured[:-1] & measured[1:]]]
    return np.bincount(rows[rows >= 0], minlength=pieces.rows.max() + 1)


def _fit_transitions(
    moves: Transitions, rows: Ints, table: Floats, errors: _Errors, priors: Floats, free: Floats
) -> Floats:
    """Return one channel's levels, delays and steepness. Each piece is fitted to its own frames."""
    units, step = np.array([errors.spread, 1, 1]), 0.01

    def summed(slots: Ints, values: Floats) -> Floats:
        by_slot = np.bincount(slots, values, rows.shape[1])
        return np.bincount(rows.ravel(), np.tile(by_slot, len(rows)), len(table)).astype(float)

    def objective(change: Floats) -> tuple[float, Floats]:
        levels, delays, steepening = (table + change * units).astype(np.float32)[rows].sum(axis=0).T
        start, delays, steepening = (
            levels[moves.origins],
            delays[moves.goals],
            steepening[moves.goals],
        )
        way, shares = levels[moves.goals] - start, moves.shares(delays, steepening)
        loss, slopes = errors(start + shares * way)
        by_level = summed(moves.origins, slopes * (1 - shares)) + summed(
            moves.goals, slopes * shares
        )
        nudged = moves.shares(delays + step, steepening), moves.shares(delays, steepening + step)
        by_shape = (
            summed(moves.goals, slopes * way * (changed - shares) / step) for changed in nudged
        )
        return loss, np.column_stack([by_level * errors.spread, *by_shape])

    evidence = summed(moves.goals, np.ones(len(moves.goals)))[:, None] * [0.7, 1, 0.02]
    return np.asarray(table + units * _minimise(objective, priors, evidence, -free, free))


def _minimise(
    objective: Objective, priors: Floats, evidence: Floats, low: Floats, high: Floats
) -> Floats:
    """Return the change from 0 that minimises an objective plus its squares, weighted by `priors`.

    `evidence` is about the objective's curvature. Scaling by it lets rare and common phones
    converge together.
    """
    scale = (priors + evidence) ** -0.5

    def penalised(scaled: Floats) -> tuple[float, Floats]:
        change = scaled.reshape(scale.shape) * scale
        loss, gradient = objective(change)
        penalty = float((priors * change**2).sum()) / 2
        return loss + penalty, ((gradient + priors * change) * scale).ravel()

    bounds = Bounds((low / scale).ravel(), (high / scale).ravel())
    start = np.zeros(scale.size).clip(bounds.lb, bounds.ub)
    best = minimize(
        penalised, start, jac=True, method="L-BFGS-B", bounds=bounds, options={"maxfun": _ROUNDS}
    )
    return np.asarray(best.x.reshape(scale.shape) * scale)
