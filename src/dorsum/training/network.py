"""The network that hears speech: convolutions, an LSTM, and a head for each thing that it says."""

from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from dorsum.core.errors import DorsumError
from dorsum.files.outputs import write_together
from dorsum.inversion.features import BANDS
from dorsum.inversion.model import DESCRIPTION_FILE, NETWORK_FILE, SHIPPED, Description
from dorsum.training.weights import load_onnx, to_onnx

STRIDE = 2
"""The network takes one step for this many frames."""

WIDTH = 256

# The frames that the stem sees, and the steps that each block sees. Together they look under
# 80 ms ahead, as live audio needs.
_STEM_TAPS = (-1, 0, 1, 2)
_BLOCK_TAPS = ((-1, 0, 1), (-1, 0, 1), (-2, -1, 0))
_RECURRENT_LAYERS = 2
# The convolutions' output passes round the LSTM too. It is normalised and the LSTM's is not, so
# at full strength it would drown the LSTM while that starts to learn.
_BYPASS_SHARE = 0.25


class Base(nn.Module):
    """Maps batch by log-mel frames to channels in millimetres, and then to anything else."""

    mean: Tensor
    spread: Tensor

    def __init__(self, description: Description) -> None:
        super().__init__()
        self.description = description
        self.register_buffer("mean", torch.zeros(description.width))
        self.register_buffer("spread", torch.ones(description.width))

    def in_millimetres(self, steps: Tensor) -> Tensor:
        """Take `STRIDE` frames a step, in standard deviations."""
        return self.mean + self.spread * _frames(steps, len(self.mean))

    def save(self, folder: Path) -> None:
        """Write a model folder that runs with no PyTorch, whole or not at all."""
        graph, description = self.cpu().to_onnx(), self.description.to_json()
        write_together({folder / NETWORK_FILE: graph, folder / DESCRIPTION_FILE: description})

    def to_onnx(self) -> bytes:
        example = {"mel": torch.zeros(1, 100, BANDS)}
        outputs = Outputs._fields if self.description.phones else Outputs._fields[:1]
        return to_onnx(self, example, outputs, any_length=True, int8=self.int8_layers())

    def int8_layers(self) -> list[str]:
        """Name the layers to store in eight bits, which saves time only in a large product."""
        return [
            name
            for owner, part in self.named_modules()
            if getattr(part, "stored_in_int8", False)
            for name, layer in part.named_modules(prefix=owner)
            if isinstance(layer, nn.Linear)
        ]


class Outputs(NamedTuple):
    """What a network that names phones gives, each as batch by frames by values."""

    channels: Tensor
    phones: Tensor
    effort: Tensor


class Network(Base):
    """The shipped design. Its LSTM runs both ways, or with `live` in its design only forwards.

    The two-way LSTM takes every other step, which halves the largest cost.
    """

    def __init__(self, description: Description) -> None:
        super().__init__(description)
        self.live = bool(description.design.get("live"))
        self.front = Front()
        self.dropout = nn.Dropout(0)
        if self.live:
            self.lstm = nn.LSTM(WIDTH, WIDTH, batch_first=True)
            self.closing = Block((-2, -1, 0))
        else:
            size = description.design["lstm"]
            self.lstm = nn.LSTM(
                WIDTH, size, _RECURRENT_LAYERS, batch_first=True, bidirectional=True
            )
            self.unpool = nn.Linear(2 * size, 2 * WIDTH)
            self.closing = Block((-1, 0, 1))
        self.channel_head = nn.Linear(WIDTH, STRIDE * description.width)
        if description.phones:
            self.phone_head = nn.Linear(WIDTH, STRIDE * len(description.phones))
            self.effort_head = nn.Linear(WIDTH, STRIDE)

    @classmethod
    def load(cls, folder: Path = SHIPPED) -> "Network":
        """Return a stored model, by default the shipped one, ready to be trained further."""
        description = Description.read(folder)
        if "lstm" not in description.design:
            raise DorsumError(
                f"{folder}: this model runs, but its design cannot be trained further"
            )
        network = cls(description)
        load_onnx(network, folder / NETWORK_FILE)
        return network

    def to_onnx(self) -> bytes:
        if not self.live:
            return super().to_onnx()
        stepper = Stepper(self)
        example = {
            "mel": torch.zeros(1, len(_STEM_TAPS), BANDS),
            "memory": torch.zeros(sum(stepper.sizes), WIDTH),
        }
        return to_onnx(stepper, example, [*Outputs._fields, "remembered"], any_length=False)

    def int8_layers(self) -> list[str]:
        if self.description.measured:  # a speaker's own model is kept exact
            return []
        blocks = [name for name, _ in self.named_modules() if name.endswith(("mix", "project"))]
        return ["front.stem", *blocks, "lstm", "unpool", "phone_head"]

    def inherit(self, other: "Network", *, without: tuple[str, ...] = ()) -> None:
        """Take every weight of another network that fits, but for some parts."""
        shapes = {name: tensor.shape for name, tensor in self.state_dict().items()}
        shared = {
            name: tensor
            for name, tensor in other.state_dict().items()
            if shapes.get(name) == tensor.shape and not name.startswith(without)
        }
        self.load_state_dict(shared, strict=False)

    def forward(self, mel: Tensor) -> tuple[Tensor, ...]:
        """An odd number of frames gives one frame more."""
        local = self.dropout(self.front(mel))
        return self.finish(local, self.context(local))

    def context(self, local: Tensor) -> Tensor:
        """Return what the LSTM makes of the front's steps, in the same shape."""
        if self.live:
            forwards: Tensor = self.lstm(local)[0]
            return forwards
        following = functional.pad(local[:, 1:], (0, 0, 0, 1))
        pooled = (local[:, ::2] + following[:, ::2]) / 2
        context: Tensor = self.unpool(self.lstm(pooled)[0]).reshape(local.shape[0], -1, WIDTH)
        return context[:, : local.shape[1]]

    def finish(self, local: Tensor, context: Tensor) -> tuple[Tensor, ...]:
        return self.heads(self.dropout(self.closing(context + _BYPASS_SHARE * local)))

    def heads(self, steps: Tensor) -> tuple[Tensor, ...]:
        channels = self.in_millimetres(self.channel_head(steps))
        if not self.description.phones:
            return (channels,)
        scores = _frames(self.phone_head(steps), len(self.description.phones))
        return Outputs(channels, scores, _frames(self.effort_head(steps), 1))


class Front(nn.Module):
    """The convolutions, from log-mel frames to steps of `WIDTH`. Both shipped networks share it."""

    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Linear(len(_STEM_TAPS) * BANDS, WIDTH)
        self.blocks = nn.Sequential(*(Block(taps) for taps in _BLOCK_TAPS))
        self.norm = nn.LayerNorm(WIDTH)

    def forward(self, mel: Tensor) -> Tensor:
        local: Tensor = self.norm(self.blocks(self.stem(gather(mel, _STEM_TAPS, STRIDE))))
        return local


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
        self._blocks = [block for block in network.modules() if isinstance(block, Block)]
        # Each block's past inputs, then the LSTM's output and its cell.
        self.sizes = [block.taps[-1] - block.taps[0] for block in self._blocks] + [1, 1]

    def forward(self, mel: Tensor, memory: Tensor) -> tuple[Tensor, ...]:
        """Take the newest four frames. Return the heads' two frames, then the new memory."""
        network, kept = self.network, []
        *pasts, hidden, cell = memory.split(self.sizes)  # type: ignore[no-untyped-call]
        x = network.front.stem(mel.reshape(1, -1))
        for block, past in zip(self._blocks, pasts, strict=True):
            if block is network.closing:
                local = network.front.norm(x)
                _, state = network.lstm(local[None], (hidden[None], cell[None]))
                hidden, cell = (part[0] for part in state)
                x = hidden + _BYPASS_SHARE * local
            recent = torch.cat([past, x])
            kept.append(recent[1:])
            x = block.step(recent)
        return *network.heads(x[None]), torch.cat([*kept, hidden, cell])


def gather(x: Tensor, taps: tuple[int, ...], stride: int = 1) -> Tensor:
    """Put each frame beside its neighbours, so that a convolution is a product that int8 speeds."""
    first, last = taps[0], taps[-1]
    x = functional.pad(x, (0, 0, -first, last))
    return torch.cat([x[:, tap - first : tap - last or None : stride] for tap in taps], dim=2)


def _frames(steps: Tensor, width: int) -> Tensor:
    """Turn batch by steps by `STRIDE` frames of some `width` into batch by frames by it."""
    return steps.float().reshape(steps.shape[0], -1, width)
