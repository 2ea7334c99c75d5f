"""The network that hears speech: convolutions, a GRU and two heads."""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from dorsum.inversion.features import BANDS
from dorsum.inversion.model import NETWORK_FILE, SHIPPED, Description
from dorsum.training.weights import load_onnx

STRIDE = 2
"""The network takes one step for this many frames."""

WIDTH = 256

_STEM_TAPS = (-1, 0, 1, 2)
# The steps that each block sees. Together they look under 80 ms ahead, as live audio needs.
_TAPS = ((-1, 0, 1), (-1, 0, 1), (-2, -1, 0), (-4, -2, 0))


class Base(nn.Module):
    """Maps batch by log-mel frames to channels in millimetres, and then to any phone scores."""

    mean: Tensor
    spread: Tensor

    def __init__(self, description: Description) -> None:
        super().__init__()
        self.description = description
        self.register_buffer("mean", torch.zeros(description.width))
        self.register_buffer("spread", torch.ones(description.width))

    def in_millimetres(self, steps: Tensor) -> Tensor:
        """Take `STRIDE` frames a step, in standard deviations."""
        return self.mean + self.spread * steps.float().reshape(steps.shape[0], -1, len(self.mean))


class Network(Base):
    """The shipped design. Its GRU runs both ways, or with `live` in its design only forwards.

    With `pooled` the GRU takes every other step, which halves the largest cost.
    """

    def __init__(self, description: Description) -> None:
        super().__init__(description)
        self.live, self.pooled = (bool(description.design.get(key)) for key in ("live", "pooled"))
        self.stem = nn.Linear(len(_STEM_TAPS) * BANDS, WIDTH)
        self.blocks = nn.Sequential(*(Block(taps) for taps in _TAPS))
        self.norm = nn.LayerNorm(WIDTH)
        self.dropout = nn.Dropout(0)
        if self.live:
            self.gru = nn.GRU(WIDTH, WIDTH, batch_first=True)
        else:
            self.gru = nn.GRU(WIDTH, WIDTH // 2, num_layers=2, batch_first=True, bidirectional=True)
        closing = [(-2, -1, 0)] if self.live else [(-1, 0, 1)] * self.pooled
        self.closing = nn.Sequential(*(Block(taps) for taps in closing))
        self.channel_head = nn.Linear(WIDTH, STRIDE * description.width)
        if description.phones:
            self.phone_head = nn.Linear(WIDTH, STRIDE * len(description.phones))

    @classmethod
    def load(cls, folder: Path = SHIPPED) -> "Network":
        """Return a stored model, by default the shipped one, ready to be trained further."""
        network = cls(Description.read(folder))
        load_onnx(network, folder / NETWORK_FILE)
        return network

    def save(self, folder: Path) -> None:
        """Write a model folder that runs with no PyTorch."""
        from dorsum.training.storing import save

        save(self, folder)

    def inherit(self, other: "Network", *, without: tuple[str, ...] = ()) -> None:
        """Take every weight of another network that fits, but for some parts."""
        own = self.state_dict()
        shared = {
            name: tensor
            for name, tensor in other.state_dict().items()
            if name in own and own[name].shape == tensor.shape and not name.startswith(without)
        }
        self.load_state_dict(shared, strict=False)

    def encode(self, mel: Tensor) -> Tensor:
        """Return what the heads read: batch by steps by `WIDTH`."""
        x = self.stem(gather(mel, _STEM_TAPS, STRIDE))
        for block in self.blocks:
            x = block(self.dropout(x))
        local = self.norm(x)
        if self.pooled:
            slow = self.gru((local + gather(local, (0, 1))[..., WIDTH:])[:, ::2] / 2)[0]
            context = torch.cat([slow, slow], dim=2).reshape(len(slow), -1, WIDTH)
            context = context[:, : local.shape[1]]
        else:
            context = self.gru(local)[0]
        heard: Tensor = self.dropout(self.closing(context + 0.25 * local))
        return heard

    def forward(self, mel: Tensor) -> tuple[Tensor, ...]:
        """An odd number of frames gives one frame more."""
        return self.heads(self.encode(mel))

    def heads(self, heard: Tensor) -> tuple[Tensor, ...]:
        channels = self.in_millimetres(self.channel_head(heard))
        if not (phones := len(self.description.phones)):
            return (channels,)
        return channels, self.phone_head(heard).float().reshape(heard.shape[0], -1, phones)


class Block(nn.Module):
    """A residual convolution over some steps."""

    def __init__(self, taps: tuple[int, ...]) -> None:
        super().__init__()
        self.taps = taps
        self.norm = nn.LayerNorm(WIDTH)
        self.mix = nn.Linear(len(taps) * WIDTH, WIDTH)
        self.project = nn.Linear(WIDTH, WIDTH)

    def forward(self, x: Tensor) -> Tensor:
        change: Tensor = self.project(self.mix(gather(self.norm(x), self.taps)).relu())
        return x + change

    def step(self, recent: Tensor) -> Tensor:
        """Return the one step for which `recent` holds all that the taps reach."""
        rows = [tap - self.taps[0] for tap in self.taps]
        change: Tensor = self.project(self.mix(self.norm(recent[rows]).reshape(1, -1)).relu())
        return recent[-self.taps[0]] + change


class Stepper(nn.Module):
    """A live network as it runs: one step at a time, with all that it remembers in one table."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network
        self.sizes = [b.taps[-1] - b.taps[0] for b in self._blocks()] + [1]

    def forward(self, mel: Tensor, memory: Tensor) -> tuple[Tensor, ...]:
        """Take the newest four frames. Return the heads' two frames, then the new memory."""
        network, kept = self.network, []
        *pasts, hidden = memory.split(self.sizes)  # type: ignore[no-untyped-call]
        x = network.stem(mel.reshape(1, -1))
        for block, past in zip(self._blocks(), pasts, strict=True):
            if block is network.closing[0]:
                local = network.norm(x)
                hidden = network.gru(local[None], hidden[None])[0][0]
                x = hidden + 0.25 * local
            recent = torch.cat([past, x])
            kept.append(recent[1:])
            x = block.step(recent)
        return *network.heads(x[None]), torch.cat([*kept, hidden])

    def _blocks(self) -> list[Block]:
        return [block for block in self.network.modules() if isinstance(block, Block)]


def gather(x: Tensor, taps: tuple[int, ...], stride: int = 1) -> Tensor:
    """Put each frame beside its neighbours, so that a convolution is a product that int8 speeds."""
    first, last = taps[0], taps[-1]
    x = functional.pad(x, (0, 0, -first, last))
    return torch.cat([x[:, tap - first : tap - last or None : stride] for tap in taps], dim=2)
