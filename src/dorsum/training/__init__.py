"""Train a model of one's own speakers. No other part of Dorsum imports PyTorch."""

import json
import shutil
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict, replace
from importlib.util import find_spec
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from dorsum.core.errors import DorsumError, missing_extra
from dorsum.files.outputs import Inputs, check_outputs, write_together
from dorsum.training.hyperparameters import Hyperparameters

if TYPE_CHECKING:
    import torch

    from dorsum.training.evaluation import Evaluation

_REPORT_FILE = "report.html"
# The share of the takes that is held out, and the fewest takes that can spare it for a test.
_SHARE, _FEWEST_TO_TEST = 0.1, 10


class Trained(NamedTuple):
    """The hyperparameters used (`recipe`), each fold's scores, and any test's `evaluation`."""

    recipe: Hyperparameters
    folds: list[dict[str, float]]
    evaluation: "Evaluation | None"


def train(
    corpus: str | PathLike[str],
    folder: str | PathLike[str],
    *,
    preset: str | None = None,
    sensors: str | PathLike[str] | None = None,
    speaker: str | None = None,
    split_by: str = "utterance",
    validation: float | None = None,
    test: float | None = None,
    folds: int = 0,
    search: int = 0,
    device: str | None = None,
    overwrite: bool = False,
    progress: Callable[[str, float, float], None] = lambda *_: None,
    note: Callable[[str], None] = lambda _: None,
    **choices: Any,
) -> Trained:
    """Train a model on a corpus, and write it to a `folder` with its report.

    The same call resumes a run that was interrupted.

    Args:
        preset: `"default"` or `"paper"`. The `choices` change its `Hyperparameters`.
        speaker: Train on this one alone.
        split_by: Whether `"utterance"` or `"speaker"` is held out, and folded.
        validation, test: Shares to hold out, where the corpus's index names no such split.
        folds: First cross-validate in this many folds.
        search: First try this many variants of the hyperparameters, and keep the best.
        progress: Is told a label, and how much of a total is done.
        note: Is told each fault in the corpus.
    """
    config = Hyperparameters.of(preset, **choices)
    if not (find_spec("torch") and find_spec("onnx")):
        raise missing_extra("training", "train")
    if search < 0:
        raise DorsumError("`search` takes a number of trials")
    from dorsum.inversion.model import model_files
    from dorsum.measured.corpus import chosen, read_corpus
    from dorsum.training import splits, store
    from dorsum.training.evaluation import HISTORY_FILE, report, score
    from dorsum.training.trainer import Trainer
    from dorsum.training.whisper import Whisper

    folder, processor = Path(folder), _device(device)
    everything = chosen(read_corpus(corpus, sensors), speaker=speaker)
    outputs = [*model_files(folder), folder / HISTORY_FILE, folder / _REPORT_FILE]
    check_outputs(
        outputs, inputs=Inputs(f for take in everything for f in take.files()), overwrite=overwrite
    )
    others = Counter(t.split for t in everything if t.split not in ("train", "validation", "test"))
    for name, count in others.items():
        note(f"the split {name!r} is left out, with {count} of the takes")
    training = chosen(everything, splits=["train"])
    validating, tested = (
        [t for t in everything if t.split == split] for split in ("validation", "test")
    )
    if not tested:
        if test is None:
            enough = len(training) >= _FEWEST_TO_TEST or split_by == "speaker"
            test = _SHARE if enough else 0
        training, tested = splits.hold_out(training, test, split_by, config.seed)

    whisper = None
    try:
        whisper = Whisper(config.whisper) if config.features == "pretrained" else None
    except DorsumError as error:
        if choices.get("features") or choices.get("whisper"):
            raise
        note(f"{error}, so the shipped network is tuned alone, which is a little less accurate")
        config = replace(config, features="log-mel")

    work = folder.absolute().with_name(f".{folder.resolve().name}.training")
    stored = []
    for take in store.store([*training, *validating], work, note):
        stored.append(take)
        progress("Reading", len(stored), len(training + validating))
    usable = {ready.take.id: ready for ready in store.without_shifts(stored, note)}
    trainer = Trainer(usable, work, processor, progress, whisper)
    pool, validating = (
        [take for take in part if take.id in trainer.stored] for part in (training, validating)
    )
    needs_validation = bool(config.patience or search)
    if validation is None:
        validation = _SHARE if needs_validation else 0
    training = pool
    if not validating:
        by = split_by if len({take.speaker for take in pool}) > 2 else "utterance"
        training, validating = splits.hold_out(pool, validation, by, config.seed)
    if not training or (needs_validation and not validating):
        raise DorsumError(
            "this needs takes to train on and, to stop early or to search, others for `validation`"
        )

    if search:
        config = trainer.search(config, training, validating, search)
    folded = []
    if folds:
        share = validation if config.patience else 0  # a fold validates only to stop early
        folded = trainer.cross_validate(config, pool, folds, split_by, share)
    network, history, _ = trainer.fit(config, training, validating)
    network.save(work / "model")
    evaluation = score(tested, work / "model", training, note=note) if tested else None
    parts = {"train": training, "validation": validating, "test": tested}
    record = {
        "recipe": asdict(config),
        "splits": {name: [take.id for take in part] for name, part in parts.items()},
        "folds": folded,
        "losses": history,
    }
    contents = [
        *(path.read_bytes() for path in model_files(work / "model")),
        json.dumps(record, indent=1).encode(),
    ]
    contents.append(report.page(evaluation, folder.resolve().name).encode(errors="replace"))
    write_together(dict(zip(outputs, contents, strict=True)))
    shutil.rmtree(work, ignore_errors=True)
    return Trained(config, folded, evaluation)


def _device(name: str | None) -> "torch.device":
    import torch

    try:
        return torch.zeros(
            1, device=name or ("cuda" if torch.cuda.is_available() else "cpu")
        ).device
    except (RuntimeError, AssertionError) as error:
        raise DorsumError(
            f"PyTorch cannot use the device {name!r}. Try cpu, cuda or mps"
        ) from error
