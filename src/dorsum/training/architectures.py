"""The networks that the tongue paper compares, and the shipped one made ready for new speakers."""

from dataclasses import asdict, replace

import torch
from torch import Tensor, nn
from torch.nn import functional

from dorsum.inversion.features import BANDS
from dorsum.inversion.model import Description
from dorsum.training.hyperparameters import Hyperparameters
from dorsum.training.network import STRIDE, Base, Network, gather
from dorsum.training.whisper import Whisper

_RECURRENT = {"gru": nn.GRU, "lstm": nn.LSTM, "rnn": nn.RNN}
_READER_WIDTH, _READER_TAPS = 128, (-4, -2, 0, 2, 4)
_HEADS = 4
# A transformer looks this many steps each way: what it saw in training, on sound of any length.
_REACH = 50


def fine_tunable(description: Description, dropout: float) -> Network:
    """Return the shipped network with a head for other channels."""
    shipped = Network.load()
    network = Network(replace(description, design=shipped.description.design))
    network.inherit(shipped, without=("channel_head", "mean", "spread"))
    network.dropout.p = dropout
    # A channel that the shipped network has starts as it is, and any other at its mean.
    theirs = shipped.description.channels
    shares = torch.zeros(description.width, len(theirs))
    for row, name in enumerate(description.channels):
        if name in theirs:
            shares[row, theirs.index(name)] = 0.7
    with torch.no_grad():
        network.channel_head.weight[:] = (
            torch.eye(STRIDE).kron(shares) @ shipped.channel_head.weight
        )
        network.channel_head.bias.zero_()
    return network


class Listening(Base):
    """A network that reads log-mel frames or, given their `size`, Whisper's features of them.

    It trains on features that were stored, a row a frame. It gets its `whisper` only to be saved.
    """

    def __init__(self, description: Description, size: int | None, dropout: float) -> None:
        super().__init__(description)
        self.whisper: Whisper | None = None
        self.size = size or STRIDE * BANDS
        self.scaling = size and nn.Sequential(
            nn.BatchNorm1d(size, affine=False), nn.Dropout1d(dropout)
        )

    def steps(self, frames: Tensor) -> Tensor:
        if not self.scaling:
            return gather(frames, (0, 1), STRIDE)
        features = self.whisper(frames) if self.whisper else frames[:, ::STRIDE]
        scaled: Tensor = self.scaling(features.transpose(1, 2))
        return scaled.transpose(1, 2)


class Reader(Listening):
    """A small BiGRU on Whisper's features, which minutes of speech are enough to train."""

    def __init__(self, description: Description, size: int) -> None:
        super().__init__(description, size, 0.4)
        self.narrow, self.dropout = nn.Linear(size, _READER_WIDTH), nn.Dropout(0.2)
        self.gru = nn.GRU(_READER_WIDTH, _READER_WIDTH // 2, batch_first=True, bidirectional=True)
        self.head = nn.Linear(len(_READER_TAPS) * _READER_WIDTH, STRIDE * description.width)
        nn.init.zeros_(self.head.weight)

    def forward(self, frames: Tensor) -> tuple[Tensor]:
        x = self.narrow(self.steps(frames))
        return (
            self.in_millimetres(
                self.head(gather(self.dropout(self.gru(x)[0] + x / 2), _READER_TAPS))
            ),
        )


class Averaged(Base):
    """A mean of two networks' answers, lightly smoothed. They err in different places."""

    def __init__(self, tuned: Base, reader: Base) -> None:
        super().__init__(replace(tuned.description, design={"averaged": True}))
        self.tuned, self.reader = tuned, reader

    def forward(self, mel: Tensor) -> tuple[Tensor]:
        mean = (self.tuned(mel)[0] + 2 * self.reader(mel)[0]) / 3
        padded = torch.cat([mean[:, :1], mean, mean[:, -1:]], dim=1)
        return ((padded[:, :-2] + 2 * mean + padded[:, 2:]) / 4,)


class Classic(Listening):
    """Features at 50 Hz, a stack of recurrent or attention layers, and a linear head."""

    def __init__(self, description: Description, recipe: Hyperparameters, size: int | None) -> None:
        super().__init__(replace(description, design=asdict(recipe)), size, recipe.dropout)
        inputs, width = self.size, recipe.width
        self.body: nn.Module
        if recipe.architecture == "transformer":
            layers = (
                _Attention(width, recipe.dropout, recipe.one_way) for _ in range(recipe.layers)
            )
            self.body = nn.Sequential(nn.Linear(inputs, width), *layers, nn.LayerNorm(width))
        else:
            between = recipe.dropout * (recipe.layers > 1)
            kind, both = _RECURRENT[recipe.architecture], not recipe.one_way
            self.body = kind(
                inputs, width, recipe.layers, batch_first=True, dropout=between, bidirectional=both
            )
            width *= 1 + both
        self.head = nn.Linear(width, STRIDE * description.width)

    def forward(self, frames: Tensor) -> tuple[Tensor]:
        heard = self.body(self.steps(frames))
        return (self.in_millimetres(self.head(heard[0] if isinstance(heard, tuple) else heard)),)


class _Attention(nn.Module):
    """A transformer's layer. Each head prefers the near past or future, for a sense of time."""

    def __init__(self, width: int, dropout: float, one_way: bool) -> None:
        super().__init__()
        self.one_way, self.size = one_way, width // _HEADS
        self.attend = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, 3 * width))
        self.merge = nn.Sequential(nn.Linear(width, width), nn.Dropout(dropout))
        self.think = nn.Sequential(
            nn.LayerNorm(width),
            nn.Linear(width, 2 * width),
            nn.ReLU(),
            nn.Linear(2 * width, width),
            nn.Dropout(dropout),
        )

    def forward(self, x: Tensor) -> Tensor:
        batch, steps = x.shape[:2]
        queries, keys, values = (
            self.attend(x)
            .reshape(batch, steps, 3, _HEADS, self.size)
            .permute(2, 0, 3, 1, 4)
            .unbind()
        )
        times = torch.arange(steps, device=x.device).float()
        lags = times[:, None] - times
        slopes = [(1, 0.3), (0.3, 1), (0.3, 0.1), (0.1, 0.3)]
        bias = -torch.stack(
            [past * lags.relu() + future * (-lags).relu() for past, future in slopes]
        )
        bias = bias - 1e4 * ((lags > _REACH) | (lags < (0 if self.one_way else -_REACH)))
        mixed = functional.scaled_dot_product_attention(
            queries, keys, values, bias.to(queries.dtype)
        )
        x = x + self.merge(mixed.transpose(1, 2).reshape(batch, steps, _HEADS * self.size))
        result: Tensor = x + self.think(x)
        return result
