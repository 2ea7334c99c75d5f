"""The first layers of Whisper's encoder, which hear more than the shipped network does."""

import os
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from dorsum.core.errors import DorsumError, missing_extra
from dorsum.files.inputs import reading
from dorsum.inversion.features import BANDS, DYNAMIC_RANGE, SILENT_LEVEL

_FILE = "model.safetensors"
_HEAD_SIZE = 64
# Whisper keeps 80 dB. It has no level control, so sound is given the peak of a good recording.
_DYNAMIC_RANGE, _PEAK_LEVEL = 8.0, 1.0


class Whisper(nn.Module):
    """Maps batch by log-mel frames to batch by steps of two frames by `size`: some layers' outputs.

    It runs on the sound's true length, of up to 30 s, where `transformers` pads all sound to 30 s
    and runs every layer. Its parts have the checkpoint's own names.
    """

    stored_in_int8 = True

    def __init__(self, source: str, layers: Sequence[int] | None = None) -> None:
        """Take a folder, or a name on Hugging Face. By default two middle layers are kept."""
        super().__init__()
        try:
            from safetensors import safe_open
        except ImportError as error:
            raise missing_extra("Whisper", "train") from error
        with reading(path := _fetch(source), "Whisper model"), safe_open(path, "pt") as stored:
            keys = {key.partition("encoder.")[2]: key for key in stored.keys() if "encoder." in key}  # noqa: SIM118
            depth = sum(name.endswith("fc1.bias") for name in keys)
            self.kept = layers or (depth // 3, max(depth // 2, 3))
            steps, width = stored.get_slice(keys["embed_positions.weight"]).get_shape()
            self.size = width * len(self.kept)
            self.conv1 = nn.Conv1d(BANDS, width, 3, padding=1)
            self.conv2 = nn.Conv1d(width, width, 3, stride=2, padding=1)
            self.embed_positions = nn.Embedding(steps, width)
            self.layers = nn.ModuleList(_Layer(width) for _ in range(max(self.kept)))
            self.load_state_dict(
                {name: stored.get_tensor(keys[name]) for name in self.state_dict()}
            )
        self.requires_grad_(False).eval()

    def forward(self, mel: Tensor) -> Tensor:
        return self.encode((mel + SILENT_LEVEL) * DYNAMIC_RANGE / 4)

    def encode(self, levels: Tensor) -> Tensor:
        """Do `forward` for log10 of mel power, against the loudest."""
        scaled = (levels.clamp(min=-_DYNAMIC_RANGE) + _PEAK_LEVEL + 4) / 4
        x = functional.gelu(
            self.conv2(functional.gelu(self.conv1(scaled.transpose(1, 2))))
        ).transpose(1, 2)
        # A window has one frame more than 30 s.
        places = torch.arange(x.shape[1], device=x.device).clamp(
            max=len(self.embed_positions.weight) - 1
        )
        outputs = [x + self.embed_positions(places)]
        for layer in self.layers:
            outputs.append(layer(outputs[-1]))
        return torch.cat([outputs[number] for number in self.kept], dim=2)


class _Layer(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.heads = width // _HEAD_SIZE
        self.self_attn = nn.ModuleDict(
            {f"{n}_proj": nn.Linear(width, width, n != "k") for n in ("q", "k", "v", "out")}
        )
        self.self_attn_layer_norm, self.final_layer_norm = nn.LayerNorm(width), nn.LayerNorm(width)
        self.fc1, self.fc2 = nn.Linear(width, 4 * width), nn.Linear(4 * width, width)

    def forward(self, x: Tensor) -> Tensor:
        normal = self.self_attn_layer_norm(x)
        queries, keys, values = (
            self.self_attn[f"{name}_proj"](normal)
            .reshape(x.shape[0], -1, self.heads, _HEAD_SIZE)
            .transpose(1, 2)
            for name in "qkv"
        )
        mixed = functional.scaled_dot_product_attention(queries, keys, values)
        x = x + self.self_attn["out_proj"](mixed.transpose(1, 2).flatten(2))
        result: Tensor = x + self.fc2(functional.gelu(self.fc1(self.final_layer_norm(x))))
        return result


def _fetch(source: str) -> Path:
    if Path(source).is_dir():
        return Path(source, _FILE)
    os.environ.setdefault("HF_HUB_VERBOSITY", "error")
    try:
        from huggingface_hub import hf_hub_download

        return Path(hf_hub_download(source, _FILE))
    except Exception as error:  # the hub's client has many, and so has the one under it
        raise DorsumError(
            f"{source}: not a folder, and it cannot be fetched from Hugging Face"
        ) from error
