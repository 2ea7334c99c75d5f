"""Rebuild the shipped network: python -m recipes.network DATA

It takes about two hours on one core, and carries on where it was if it is interrupted.
"""

import argparse
import time
from pathlib import Path

import numpy as np
import torch

from dorsum.audio import Recording
from dorsum.inversion.model import SHIPPED
from dorsum.training.augmentation import Surroundings
from dorsum.training.examples import Examples
from dorsum.training.loop import train
from dorsum.training.network import Network
from recipes.network.corpus import read_speech
from recipes.network.labels import label
from recipes.network.mri import MriTeacher


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds speech, lips, background and mri")
    parser.add_argument("-o", "--output", type=Path, default=SHIPPED, help="the model's folder")
    parser.add_argument("--work", type=Path, default=Path("build/network"), help="for caches")
    parser.add_argument("--steps", type=int, default=8000)
    options = parser.parse_args()

    clips, description = label(
        read_speech(options.data, options.work / "clips"),
        MriTeacher(options.data / "mri/tracked"),
    )
    examples = Examples(clips, _surroundings(options.data / "background"), description)

    torch.manual_seed(0)
    network = Network(description)
    channels = np.concatenate([clip.channels for clip in clips], dtype=float)
    network.mean[:], network.spread[:] = torch.tensor(np.array([channels.mean(0), channels.std(0)]))
    checkpoint = options.work / f"checkpoint-{options.steps}.pt"
    for step, loss in train(network, examples, steps=options.steps, checkpoint=checkpoint):
        print(f"{time.strftime('%X')}  step {step}  loss {loss:.4f}", flush=True)
    network.save(options.output)


def _surroundings(folder: Path) -> Surroundings:
    def read(pattern: str) -> list[np.ndarray]:
        return [Recording.of(path).samples() for path in sorted(folder.glob(pattern))]

    # There are few pieces of music, so each counts twice.
    return Surroundings(read("noise/*.opus") + 2 * read("music/*.opus"), read("rooms/*.flac"))


if __name__ == "__main__":
    main()
