"""Train on the Mandarin speakers: python -m benchmarks.training SHARED presets|architectures

Each speaker is trained alone. `architectures` never touches the test split, and resumes.
"""

import argparse
import shutil
import statistics
import tempfile
import time
from pathlib import Path

import torch

import dorsum
from dorsum.cli.console import say_table
from dorsum.measured.corpus import chosen, read_corpus
from dorsum.training import splits, store
from dorsum.training.hyperparameters import Hyperparameters
from dorsum.training.trainer import Trainer
from recipes.data import read_index

# The paper's 4 x 256 would take a day to tune and fold on two cores.
LARGEST = {"layers": 2, "width": 128}
TRIALS, FOLDS = 4, 5


def one_minute(corpus: Path, speaker: str, folder: Path) -> Path:
    """Copy a speaker's test takes, and training takes from all their texts up to a minute."""
    takes = chosen(read_corpus(corpus), speaker=speaker)
    kept, seconds = chosen(takes, splits=["test"]), 0.0
    for take in chosen(takes, splits=["train"])[::5]:
        if (seconds := seconds + take.read().duration) <= 60:
            kept.append(take)
    folder.mkdir()
    for path in (path for take in kept for path in take.files()):
        shutil.copy(path, folder)
    rows = [row for row in read_index(corpus) if row["id"] in {take.id for take in kept}]
    lines = [rows[0].keys(), *(row.values() for row in rows)]
    (folder / "index.tsv").write_text("".join("\t".join(line) + "\n" for line in lines))
    return folder


def presets(corpus: Path, speaker: str, names: list[str]) -> None:
    with tempfile.TemporaryDirectory() as temporary:
        runs = {
            "default": (corpus, {}),
            "one-minute": (one_minute(corpus, speaker, Path(temporary, "minute")), {}),
            "no-whisper": (corpus, {"features": "log-mel"}),
            "paper": (corpus, {"preset": "paper"}),
        }
        for name in names or runs:
            (folder, choices), started = runs[name], time.perf_counter()
            trained = dorsum.train(folder, Path(temporary, name), speaker=speaker, **choices)
            figures = "  ".join(f"{k} {v:.3f}" for k, v in trained.evaluation.summary().items())
            print(
                f"{speaker} {name:11} {figures}  {time.perf_counter() - started:.0f} s", flush=True
            )


def architectures(corpus: Path, speaker: str, work: Path) -> None:
    takes = chosen(read_corpus(corpus), speaker=speaker, splits=["train"])
    stored = store.without_shifts([*store.store(takes, work, print)], print)
    trainer = Trainer(
        {ready.take.id: ready for ready in stored}, work, torch.device("cpu"), lambda *_: None
    )
    rows = [[speaker, "chosen", "r", "RMSE, mm", "training, s", "times real time"]]
    for one_way in (False, True):
        for name in ("gru", "lstm", "rnn", "transformer"):
            config = Hyperparameters.of("paper", architecture=name, one_way=one_way, **LARGEST)
            config = trainer.search(config, *splits.hold_out(takes, 0.15, "utterance", 0), TRIALS)
            folds = trainer.cross_validate(config, takes, FOLDS, "utterance", 0.1)
            r, rmse, seconds, speed = (
                [fold[key] for fold in folds]
                for key in ("r", "rmse", "training_seconds", "times_real_time")
            )
            spreads = (
                f"{statistics.mean(values):.3f} ± {statistics.stdev(values):.3f}"
                for values in (r, rmse)
            )
            shape = f"{config.layers} x {config.width}, rate {config.learning_rate:.1g}"
            costs = (f"{statistics.mean(values):.0f}" for values in (seconds, speed))
            rows.append([f"{name}, one-way" if one_way else name, shape, *spreads, *costs])
    say_table(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("table", choices=("presets", "architectures"))
    parser.add_argument("--only", nargs="*", default=[], help="some of the presets' rows")
    parser.add_argument("--work", type=Path, default=Path("build/architectures"))
    options = parser.parse_args()
    for speaker in ("f1", "m1"):
        if options.table == "presets":
            presets(options.shared / "data/ema/mandarin", speaker, options.only)
        else:
            architectures(options.shared / "data/ema/mandarin", speaker, options.work / speaker)


if __name__ == "__main__":
    main()
