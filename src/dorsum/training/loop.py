"""Train a network, with checkpoints. The shipped ones and a user's own all learn here."""

import math
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.utils.data import DataLoader, Dataset

from dorsum.core.errors import DorsumError
from dorsum.files.inputs import reading
from dorsum.files.outputs import write_together
from dorsum.training.network import Base
from dorsum.training.optimiser import half_precision, optimisers

_WARM_UP_STEPS = 40
_COOL_DOWN_SHARE = 0.6
# Sensors drift from take to take, which no sound foretells, so a steady error counts for less.
_DRIFT_SHARE = 0.4


class Schedule(NamedTuple):
    """Up to `rounds` of some `steps`. Each round ends in any validation, and in a checkpoint.

    Attributes:
        anneal: Whether the rate warms up, and cools down towards the last round.
        patience: Stop after this many rounds with no better validation, and keep the best one.
        velocity: The weight of errors in velocity, which keep the movement free of jitter.
        workers: How many other processes prepare examples.
    """

    rounds: int
    steps: int = 100
    batch: int = 32
    optimiser: str = "muon"
    rate: float = 4e-3
    anneal: bool = True
    patience: int | None = None
    velocity: float = 2.0
    seed: int = 0
    workers: int = 0


Loss = Callable[[Any], Tensor]


class Round(NamedTuple):
    number: int
    loss: float
    validation: float | None


def train(
    network: nn.Module,
    examples: Dataset[Any],
    schedule: Schedule,
    loss_of: Loss,
    *,
    checkpoint: Path | None = None,
    validate: Callable[[], float] | None = None,
) -> Iterator[Round]:
    """Train, from `checkpoint` if it exists, and yield each round once it is saved.

    `loss_of` takes a batch of examples.
    """
    steppers = optimisers(network, schedule.optimiser, schedule.rate)
    parts: list[nn.Module | torch.optim.Optimizer] = [network, *steppers]
    done, best, best_round, best_weights = 0, math.inf, 0, None
    if checkpoint and checkpoint.exists():
        with reading(checkpoint, "checkpoint"):
            done, best, best_round, best_weights, *states = torch.load(
                checkpoint, weights_only=True
            )
            for part, state in zip(parts, states, strict=True):
                part.load_state_dict(state)

    while done < schedule.rounds and done - best_round < (schedule.patience or math.inf):
        loss = _round(network, examples, loss_of, steppers, schedule, done)
        if not math.isfinite(loss):
            raise DorsumError("training diverged. Lower the `learning_rate`")
        done += 1
        validation = validate() if validate else None
        if schedule.patience and validation is not None and validation < best:
            best, best_round, best_weights = validation, done, deepcopy(network.state_dict())
        if checkpoint:
            state = [done, best, best_round, best_weights, *(part.state_dict() for part in parts)]
            write_together({checkpoint: partial(torch.save, state)})
        yield Round(done, loss, validation)
    if best_weights:
        network.load_state_dict(best_weights)


def _round(
    network: nn.Module,
    examples: Dataset[Any],
    loss_of: Loss,
    steppers: Sequence[torch.optim.Optimizer],
    schedule: Schedule,
    number: int,
) -> float:
    """Train for one round, which depends on nothing but the weights, the seed and its number."""
    torch.manual_seed(schedule.seed * 1_000_003 + number)
    network.train()
    first, last = number * schedule.steps, schedule.rounds * schedule.steps
    chosen = range(first * schedule.batch, (first + schedule.steps) * schedule.batch)
    total = 0.0
    batches = DataLoader(examples, schedule.batch, sampler=chosen, num_workers=schedule.workers)
    for step, batch in enumerate(batches, first):
        loss = loss_of(batch)
        network.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        share = min((step + 1) / _WARM_UP_STEPS, 1, (last - step) / (last * _COOL_DOWN_SHARE))
        for stepper in steppers:
            stepper.param_groups[0]["lr"] = schedule.rate * (share if schedule.anneal else 1)
            stepper.step()
        total += loss.item()
    return total / schedule.steps


def measured_loss(network: Base, velocity: float, batch: Sequence[Tensor]) -> Tensor:
    """Return the loss on log-mel frames and their measured channels, which are NaN if unknown."""
    mel, channels = (part.to(network.mean.device) for part in batch)
    with half_precision(mel.device):
        predicted = network(mel.float())[0]
    known = ~channels.isnan()
    error = (predicted - channels.nan_to_num()) / network.spread * known
    if velocity:
        drift = error.sum(dim=1, keepdim=True) / known.sum(dim=1, keepdim=True).clamp(1)
        error = error - (1 - _DRIFT_SHARE) * drift * known
    change = error.diff(dim=1) * known[:, 1:] * known[:, :-1]
    loss: Tensor = (error.square().sum() + velocity * change.square().sum()) / known.sum().clamp(1)
    return loss
