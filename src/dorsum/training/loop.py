"""Train a network, with checkpoints."""

from collections.abc import Iterator
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional
from torch.utils.data import DataLoader

from dorsum.training.examples import Examples, Labelled
from dorsum.training.network import Network
from dorsum.training.optimiser import Muon

_BATCH = 32
_LEARNING_RATE = 4e-3
_WARM_UP_STEPS = 60
_COOL_DOWN_SHARE = 0.6
_PHONE_WEIGHT = 0.2
_CHECKPOINT_STEPS = 100


def train(
    network: Network, examples: Examples, *, steps: int, checkpoint: Path
) -> Iterator[tuple[int, float]]:
    """Train up to `steps`, from `checkpoint` if it exists. Yield each saved step and its loss."""
    matrices = {p for name, p in network.named_parameters() if p.ndim == 2 and "head" not in name}
    optimisers = [
        Muon([p for p in network.parameters() if p in matrices], _LEARNING_RATE, weight_decay=0.1),
        torch.optim.AdamW([p for p in network.parameters() if p not in matrices], weight_decay=0),
    ]
    parts: list[Network | torch.optim.Optimizer] = [network, *optimisers]
    done = 0
    if checkpoint.exists():
        done, *states = torch.load(checkpoint, weights_only=True)
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)

    network.train()
    remaining = range(done * _BATCH, steps * _BATCH)
    batches = DataLoader(examples, _BATCH, sampler=remaining, num_workers=1)
    losses = []
    for step, batch in enumerate(batches, done + 1):
        loss = _loss(network, batch)
        network.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        share = min(step / _WARM_UP_STEPS, 1, (steps + 1 - step) / (steps * _COOL_DOWN_SHARE))
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = _LEARNING_RATE * share
            optimiser.step()
        losses.append(loss.item())
        if step % _CHECKPOINT_STEPS == 0 or step == steps:
            draft = checkpoint.with_suffix(".part")
            torch.save([step, *(part.state_dict() for part in parts)], draft)
            draft.replace(checkpoint)
            yield step, sum(losses) / len(losses)
            losses.clear()


def _loss(network: Network, batch: Labelled) -> Tensor:
    mel, channels, phones = map(torch.as_tensor, batch)
    predicted, scores = network(mel)
    error = (predicted - channels) / network.spread
    # Velocities count too: they keep the movement free of jitter.
    movement: Tensor = error.square().mean() + 2 * error.diff(dim=1).square().mean()
    naming = functional.cross_entropy(scores.flatten(0, 1), phones.flatten(0, 1))
    return movement + _PHONE_WEIGHT * naming
