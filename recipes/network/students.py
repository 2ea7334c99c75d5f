"""The two networks that ship, trained as one: they share their convolutions."""

from dataclasses import replace

import torch
from torch import Tensor, nn

from dorsum.core.arrays import Floats
from dorsum.inversion.model import Description
from dorsum.training.network import Network, Outputs
from dorsum.training.optimiser import half_precision
from recipes.network.curriculum import PHASES, Phase
from recipes.network.examples import Example
from recipes.network.inventory import feature_table

# The widest that keeps ten minutes of speech at twice HeadAudio's speed.
_LSTM_SIZE = 224
# Each part of the loss, against the squared error of the channels in standard deviations.
_VELOCITY_WEIGHT, _PHONE_WEIGHT, _FEATURE_WEIGHT, _EFFORT_WEIGHT = 2.0, 0.25, 0.06, 0.08
# Now and then the LSTMs hear several examples end to end, so that long sound is not new to them.
_JOINED_SHARE, _JOINED_EXAMPLES = 0.1, 4


class Students(nn.Module):
    def __init__(self, description: Description, channels: Floats) -> None:
        """Take some frames of `channels`, for their means and spreads."""
        super().__init__()
        self.offline = Network(replace(description, design={"lstm": _LSTM_SIZE}))
        self.live = Network(replace(description, design={"live": True}))
        self.live.front = self.offline.front
        for network in (self.offline, self.live):
            network.mean[:] = torch.tensor(channels.mean(axis=0, dtype=float))
            network.spread[:] = torch.tensor(channels.std(axis=0, dtype=float))
        self._features = torch.tensor(feature_table())

    def loss(self, batch: tuple[Example, Tensor]) -> Tensor:
        wanted, phase_numbers = batch
        phase = PHASES[phase_numbers[0]]
        joined = _JOINED_EXAMPLES if torch.rand(()) < _JOINED_SHARE else 1
        with half_precision(wanted.mel.device):
            local = self.offline.front(wanted.mel)
            offline = _answer(self.offline, local, joined)
            live = _answer(self.live, local[:: phase.live_stride].contiguous(), joined)
        wanted_live = Example(*(part[:: phase.live_stride] for part in wanted))
        return self._error(offline, wanted, phase) + phase.live * self._error(
            live, wanted_live, phase
        )

    def _error(self, given: Outputs, wanted: Example, phase: Phase) -> Tensor:
        error = (given.channels - wanted.channels) / self.offline.spread
        movement = error.square().mean() + _VELOCITY_WEIGHT * error.diff(dim=1).square().mean()
        log_chances = given.phones.log_softmax(dim=2)
        phones = -(wanted.phones * log_chances).sum(dim=2).mean()
        # A wrong phone costs less if it has the right place, manner, rounding and so on.
        log_features = (log_chances.exp() @ self._features + 1e-6).log()
        features = -(wanted.phones @ self._features * log_features).sum(dim=2).mean()
        effort = ((given.effort - wanted.effort.nan_to_num()) * ~wanted.effort.isnan()).square()
        return (
            phase.movement * movement
            + _PHONE_WEIGHT * phones
            + _FEATURE_WEIGHT * features
            + _EFFORT_WEIGHT * effort.mean()
        )


def _answer(network: Network, local: Tensor, joined: int) -> Outputs:
    context = network.context(local.reshape(len(local) // joined, -1, local.shape[2]))
    return Outputs(*network.finish(local, context.reshape(local.shape)))
