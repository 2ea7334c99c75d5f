"""Score a model against measured takes."""

import json
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from dorsum.api import animate
from dorsum.core.arrays import Floats
from dorsum.core.errors import DorsumError
from dorsum.core.motion import FRAME_RATE
from dorsum.files.inputs import read_text, reading
from dorsum.files.outputs import File
from dorsum.inversion.model import load_model
from dorsum.measured.corpus import Take, chosen, length_fault, read_corpus
from dorsum.training.evaluation.scores import Compared, Evaluation

__all__ = ["HISTORY_FILE", "Evaluation", "evaluate", "score"]

HISTORY_FILE = "training.json"
"""In a trained model's folder: its hyperparameters, its splits and its losses."""


def evaluate(
    corpus: File,
    *,
    model: File | None = None,
    sensors: File | None = None,
    speaker: str | None = None,
    split: str | None = None,
    note: Callable[[str], None] = lambda _: None,
) -> Evaluation:
    """Return the scores of a model, or of the shipped one, on a corpus.

    Args:
        speaker: Score this one alone.
        split: One of the index's splits, or `"all"`. By default the test split, or else the takes
            that the model was not trained on.
        note: Is told each fault in the corpus.
    """
    known = load_model(model).description.speakers.keys()
    takes = chosen(read_corpus(corpus, sensors), speaker=speaker)
    seen = _splits(model)
    if speaker is None and any(take.speaker in known for take in takes):
        # A model of some of the speakers is not blamed for the others, unless they were its test.
        takes = [take for take in takes if take.speaker in known or take.id in seen.get("test", ())]
    trained_on = {*seen.get("train", ()), *seen.get("validation", ())}
    if split:
        tested = chosen(takes, splits=[] if split.lower() == "all" else [split.lower()])
    else:
        unseen = [take for take in takes if take.id not in trained_on and take.split == "train"]
        tested = [take for take in takes if take.split == "test"] or unseen or takes
    if repeated := sum(take.id in trained_on for take in tested):
        note(f"the model was trained on {repeated} of these takes, which flatters its scores")
    others = {take.id for take in tested}
    return score(
        tested, model, [t for t in takes if t.split == "train" and t.id not in others], note=note
    )


def score(
    takes: Sequence[Take],
    model: File | None,
    others: Sequence[Take],
    *,
    note: Callable[[str], None] = lambda _: None,
) -> Evaluation:
    """Score some takes. A speaker's mean pose comes from `others` of theirs, if there are any.

    A model that does not know a speaker's coordinates is moved to their mean pose.
    """
    known = load_model(model).description.speakers
    compared, spent, heard = [], 0.0, 0.0
    for take in takes:
        measured = take.read().resample(FRAME_RATE)
        if not measured.recording:
            note(f"{take.id}: has no recording of its name, so it is left out")
            continue
        started = time.process_time()
        speaker = take.speaker if take.speaker in known else None
        predicted = animate(measured.recording, model=model, speaker=speaker, threads=1)
        spent, heard = spent + time.process_time() - started, heard + predicted.duration
        if fault := length_fault(measured, predicted.duration):
            note(f"{take.id}: {fault}")
        names = [name for name in measured.channels if name in predicted.channels]
        if not names:
            raise DorsumError(
                f"{take.sensors}: has none of the model's channels: {', '.join(predicted.channels)}"
            )
        start, end = (seconds * FRAME_RATE for seconds in take.speech)
        span = slice(round(start), round(min(end + 1, len(measured), len(predicted))))
        compared.append(
            Compared(
                take.id,
                take.speaker,
                names,
                measured.known(names)[span],
                predicted.table(names)[span],
            )
        )
    if not (compared := [pair for pair in compared if len(pair.measured) > 1]):
        raise DorsumError("no take to score has both sensors and a recording")

    speakers = {pair.speaker for pair in compared}
    poses = {
        s: _mean_pose([t for t in others if t.speaker == s] or [t for t in takes if t.speaker == s])
        for s in speakers
    }
    moved = sorted(speakers - known.keys())
    return Evaluation.of(compared, poses, moved, heard / max(spent, 1e-3))


def _mean_pose(takes: Sequence[Take]) -> dict[str, float]:
    sums: dict[str, Floats] = defaultdict(lambda: np.zeros(2))
    for motion in (take.read() for take in takes):
        for name, values in zip(motion.channels, motion.known().T, strict=True):
            sums[name] += np.nansum(values, dtype=float), np.isfinite(values).sum()
    return {name: float(total / max(count, 1)) for name, (total, count) in sums.items()}


def _splits(model: File | None) -> dict[str, list[str]]:
    if model is None or not (path := Path(model, HISTORY_FILE)).exists():
        return {}
    text = read_text(path)
    with reading(path, "record of training"):
        return {name: [*map(str, ids)] for name, ids in json.loads(text)["splits"].items()}
