"""Rebuild the shipped networks from random weights: python -m recipes.network DATA

It takes about two hours on two cores, and carries on where it was if it is interrupted.
"""

import argparse
import hashlib
import multiprocessing
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import torch

from dorsum.core.motion import CHANNELS
from dorsum.files.outputs import write_together
from dorsum.inversion.model import LIVE, SHIPPED, Description, model_files
from dorsum.training.loop import Schedule, train
from recipes.network.cache import fingerprint
from recipes.network.corpus import Clip
from recipes.network.curriculum import PHASES
from recipes.network.examples import Examples
from recipes.network.excerpts import Excerpts, Labelled
from recipes.network.inventory import PHONES
from recipes.network.judging import score
from recipes.network.labels import held_postures
from recipes.network.stages import label, report
from recipes.network.students import Students
from recipes.network.surroundings import Surroundings
from recipes.network.transcripts import inventories

# A change to any of these starts the training again.
_TRAINING_SOURCES = (
    *(f"recipes/network/{name}.py" for name in ("examples", "excerpts", "held", "noises")),
    *(
        f"recipes/network/{name}.py"
        for name in ("curriculum", "students", "surroundings", "voices")
    ),
    *(f"src/dorsum/training/{name}.py" for name in ("loop", "network", "optimiser")),
)
_ROUNDS, _BATCH = 175, 48


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds speech, lips, background and mri")
    parser.add_argument("-o", "--output", type=Path, default=SHIPPED, help="the model's folder")
    parser.add_argument("--work", type=Path, default=Path("build/network"), help="for caches")
    parser.add_argument("--rounds", type=int, default=_ROUNDS, help="of 100 steps")
    options = parser.parse_args()

    labelled = label(options.data, options.work)
    training = {clip: speech for clip, speech in labelled.items() if not clip.validation}
    validation = [speech for clip, speech in labelled.items() if clip.validation]
    candidate = options.work / "candidate"
    train_students(training, options.data, options.work, options.rounds, candidate)
    for folder in (".", LIVE.name):
        ship_if_better(candidate / folder, options.output / folder, validation)


def train_students(
    clips: Mapping[Clip, Labelled], data: Path, work: Path, rounds: int, folder: Path
) -> None:
    """Train both networks, or go on with a run on the same labels, and save them in `folder`."""
    speech = list(clips.values())
    torch.manual_seed(0)
    description = Description(CHANNELS, PHONES, languages=inventories(clips))
    students = Students(description, np.concatenate([clip.channels for clip in speech[::10]]))
    excerpts = Excerpts(speech, [clip.data_set for clip in clips])
    # A worker that is not forked would be sent a copy of all the speech in every round.
    workers = int(multiprocessing.get_start_method() == "fork")
    schedule = Schedule(rounds, batch=_BATCH, workers=workers)
    starts = [round(rounds * phase.start) * schedule.steps * schedule.batch for phase in PHASES]
    examples = Examples(excerpts, Surroundings(data / "background"), held_postures(), starts)
    checkpoint = checkpoint_for(speech, work)
    for done in train(students, examples, schedule, students.loss, checkpoint=checkpoint):
        report(f"round {done.number} of {rounds}: loss {done.loss:.4f}")
    students.offline.save(folder)
    students.live.save(folder / LIVE.name)


def checkpoint_for(clips: Sequence[Labelled], work: Path) -> Path:
    """Name a checkpoint by the labels themselves, so that no other labels can find it."""
    digest = hashlib.sha256()
    for clip in clips:
        for labels in (clip.channels, clip.phones, clip.effort):
            digest.update(np.ascontiguousarray(labels))
    return work / f"students-{fingerprint(digest.hexdigest(), sources=_TRAINING_SOURCES)}.pt"


def ship_if_better(candidate: Path, shipped: Path, validation: Sequence[Labelled]) -> None:
    new = score(candidate, validation)
    old = score(shipped, validation) if model_files(shipped)[0].exists() else -np.inf
    report(f"{shipped}: the new network scores {new:.4f}, and the one there {old:.4f}")
    if new > old:
        files = zip(model_files(shipped), model_files(candidate), strict=True)
        write_together({target: source.read_bytes() for target, source in files})


if __name__ == "__main__":
    main()
