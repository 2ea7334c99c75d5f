"""The network that hears speech: convolutions, a bidirectional GRU and two heads."""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from dorsum.inversion.features import BANDS
from dorsum.inversion.model import NETWORK_FILE, SHIPPED, Description
from dorsum.training.weights import load_onnx, save_onnx

STRIDE = 2
"""The network takes one step for this many frames."""

_WIDTH = 256
# The steps that each block sees. Together they look under 80 ms ahead, as live audio needs.
_TAPS = ((-1, 0, 1), (-1, 0, 1), (-2, -1, 0), (-4, -2, 0))


class Network(nn.Module):
    """Maps log-mel frames to channels in millimetres and to phone scores, frame for frame."""

    mean: Tensor
    spread: Tensor

    def __init__(self, description: Description) -> None:
        super().__init__()
        self.description = description
        channels, phones = len(description.channels), len(description.phones)
        self.stem = nn.Linear(4 * BANDS, _WIDTH)
        self.blocks = nn.Sequential(*(_Block(taps) for taps in _TAPS))
        self.norm = nn.LayerNorm(_WIDTH)
        self.gru = nn.GRU(_WIDTH, _WIDTH // 2, num_layers=2, batch_first=True, bidirectional=True)
        self.channel_head = nn.Linear(_WIDTH, STRIDE * channels)
        self.phone_head = nn.Linear(_WIDTH, STRIDE * phones)
        self.register_buffer("mean", torch.zeros(channels))
        self.register_buffer("spread", torch.ones(channels))

    @classmethod
    def load(cls, folder: Path = SHIPPED) -> "Network":
        """Return a stored model, by default the shipped one, ready to be trained further."""
        network = cls(Description.read(folder))
        load_onnx(network, folder / NETWORK_FILE)
        return network

    def save(self, folder: Path) -> None:
        """Write a model folder that runs with no PyTorch."""
        folder.mkdir(parents=True, exist_ok=True)
        blocks = self.blocks.named_modules(prefix="blocks")
        int8 = [name for name, layer in blocks if isinstance(layer, nn.Linear)]
        save_onnx(self, folder / NETWORK_FILE, outputs=["channels", "phones"], int8=int8)
        self.description.write(folder)

    def forward(self, mel: Tensor) -> tuple[Tensor, Tensor]:
        """Take batch by frames by bands. An odd number of frames gives one frame more."""
        local = self.norm(self.blocks(self.stem(_gather(mel, (-1, 0, 1, 2), STRIDE))))
        heard = self.gru(local)[0] + 0.25 * local
        channels = self.channel_head(heard).reshape(mel.shape[0], -1, len(self.mean))
        phones = self.phone_head(heard).reshape(mel.shape[0], -1, len(self.description.phones))
        return self.mean + self.spread * channels, phones


class _Block(nn.Module):
    def __init__(self, taps: tuple[int, ...]) -> None:
        super().__init__()
        self.taps = taps
        self.norm = nn.LayerNorm(_WIDTH)
        self.mix = nn.Linear(len(taps) * _WIDTH, _WIDTH)
        self.project = nn.Linear(_WIDTH, _WIDTH)

    def forward(self, x: Tensor) -> Tensor:
        change: Tensor = self.project(self.mix(_gather(self.norm(x), self.taps)).relu())
        return x + change


def _gather(x: Tensor, taps: tuple[int, ...], stride: int = 1) -> Tensor:
    """Put each frame beside its neighbours, so that a convolution is a product that int8 speeds."""
    first, last = taps[0], taps[-1]
    x = functional.pad(x, (0, 0, -first, last))
    return torch.cat([x[:, tap - first : tap - last or None : stride] for tap in taps], dim=2)
