"""Write a network as a model folder, whole or not at all."""

from pathlib import Path

import torch
from torch import nn

from dorsum.files.outputs import write_together
from dorsum.inversion.features import BANDS
from dorsum.inversion.model import DESCRIPTION_FILE, NETWORK_FILE
from dorsum.training.network import WIDTH, Base, Block, Network, Stepper
from dorsum.training.weights import to_onnx
from dorsum.training.whisper import Whisper


def save(network: Base, folder: Path) -> None:
    """Write a folder that runs with no PyTorch."""
    outputs = ["channels", "phones"][: 1 + bool(network.description.phones)]
    inputs = {"mel": torch.zeros(1, 100, BANDS)}
    stored: nn.Module = network.cpu()
    if live := isinstance(network, Network) and network.live:
        stored = stepper = Stepper(network)
        inputs = {"mel": torch.zeros(1, 4, BANDS), "memory": torch.zeros(sum(stepper.sizes), WIDTH)}
        outputs.append("remembered")
    # Quantising saves time only in a large product, and a fine-tuned network is kept exact.
    quantised = Whisper if network.description.measured else Block
    int8 = [
        name
        for owner, part in stored.named_modules()
        if isinstance(part, quantised) and not live
        for name, layer in part.named_modules(prefix=owner)
        if isinstance(layer, nn.Linear)
    ]
    graph = to_onnx(stored, inputs, outputs, any_length=not live, int8=int8)
    files = {NETWORK_FILE: graph, DESCRIPTION_FILE: network.description.to_json()}
    write_together({folder / name: data for name, data in files.items()})
