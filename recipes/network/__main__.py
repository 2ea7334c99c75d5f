"""Rebuild the shipped networks: python -m recipes.network DATA

It takes about two hours on one core, and carries on where it was if it is interrupted.
"""

import argparse
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch

from dorsum.files.audio import Recording
from dorsum.inversion.model import LIVE, SHIPPED
from dorsum.training.augmentation import Surroundings
from dorsum.training.loop import Schedule, train
from dorsum.training.network import Network
from recipes.network.corpus import read_speech
from recipes.network.examples import Examples
from recipes.network.labels import label
from recipes.network.mri import MriTeacher


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds speech, lips, background and mri")
    parser.add_argument("-o", "--output", type=Path, default=SHIPPED, help="the model's folder")
    parser.add_argument("--work", type=Path, default=Path("build/network"), help="for caches")
    parser.add_argument("--start", type=Path, default=SHIPPED, help="the model to go on from")
    parser.add_argument("--afresh", action="store_true", help="start from random weights instead")
    parser.add_argument("--rounds", type=int, default=200, help="of 100 steps")
    parser.add_argument("--live-rounds", type=int, default=100)
    options = parser.parse_args()

    clips, description = label(
        read_speech(options.data, options.work / "clips"),
        MriTeacher(options.data / "mri/tracked"),
    )
    surroundings = _surroundings(options.data / "background")
    channels = np.concatenate([clip.channels for clip in clips], dtype=float)
    scale = torch.tensor(np.array([channels.mean(0), channels.std(0)]))
    del channels

    # Each network starts from what it shares with the one before it.
    before = None if options.afresh else Network.load(options.start)
    for design, folder, rounds in (
        ("pooled", options.output, options.rounds),
        ("live", options.output / LIVE.name, options.live_rounds),
    ):
        torch.manual_seed(0)
        network = Network(replace(description, design={design: True}))
        if before:
            network.inherit(before, without=("gru",) if design == "live" else ())
        network.mean[:], network.spread[:] = scale
        examples = Examples(clips, surroundings, network.description, seed=rounds)
        checkpoint = options.work / f"{design}-{rounds}.pt"
        for number, loss, _ in train(network, examples, Schedule(rounds), checkpoint=checkpoint):
            print(f"{time.strftime('%X')}  {design} {number}  loss {loss:.4f}", flush=True)
        network.save(folder)
        before = network


def _surroundings(folder: Path) -> Surroundings:
    def read(pattern: str) -> list[np.ndarray]:
        return [Recording.of(path).samples() for path in sorted(folder.glob(pattern))]

    # There are few pieces of music, so each counts twice.
    return Surroundings(read("noise/*.opus") + 2 * read("music/*.opus"), read("rooms/*.flac"))


if __name__ == "__main__":
    main()
