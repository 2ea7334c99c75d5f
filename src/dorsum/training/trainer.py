"""Fit networks to stored takes: one, a fold at a time, or in a search. Each step resumes."""

import hashlib
import json
import math
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch

from dorsum import __version__
from dorsum.core.arrays import Floats
from dorsum.core.errors import missing_extra
from dorsum.files.inputs import version_of
from dorsum.files.outputs import write_together
from dorsum.inversion.windows import WINDOW_FRAMES
from dorsum.measured.corpus import Take
from dorsum.training import crops, splits
from dorsum.training.architectures import Averaged, Classic, Listening, Reader, fine_tunable
from dorsum.training.evaluation import score
from dorsum.training.hyperparameters import RATES, Hyperparameters
from dorsum.training.loop import Schedule, measured_loss, train
from dorsum.training.network import Base
from dorsum.training.optimiser import half_precision
from dorsum.training.store import Stored
from dorsum.training.whisper import Whisper

Progress = Callable[[str, float, float], None]

# Fine-tuning takes this many passes over the takes, within these numbers of steps.
_PASSES, _FEWEST_STEPS, _MOST_STEPS, _STEPS_A_ROUND = 45, 150, 6000, 25
_FEWEST_STEPS_AN_EPOCH = 8
# Errors in velocity count this much more than those in position, which keeps movements brisk.
_VELOCITY_WEIGHT = 2.0
_READER_TRAINING: dict[str, Any] = {"optimiser": "adam", "learning_rate": 1.5e-3}


class Fitted(NamedTuple):
    """A network that takes log-mel frames, its losses, and its `error` on any validation takes."""

    network: Base
    losses: list[dict[str, Any]]
    error: float


@dataclass(frozen=True)
class Trainer:
    """Trains on any of some `stored` takes, and keeps its checkpoints and results in `work`."""

    stored: Mapping[str, Stored]
    work: Path
    device: torch.device
    progress: Progress
    whisper: Whisper | None = None

    @torch.no_grad()
    def __post_init__(self) -> None:
        def encode(mel: Floats) -> Floats:
            assert self.whisper
            with half_precision(self.device):
                features = self.whisper.to(self.device)(torch.tensor(mel, device=self.device)[None])
            return np.asarray(features[0].float().cpu())

        for done, take in enumerate(self.stored.values() if self.whisper else (), 1):
            take.add_features(encode)
            self.progress("Listening with Whisper", done, len(self.stored))

    def fit(
        self,
        config: Hyperparameters,
        training: Sequence[Take],
        validating: Sequence[Take],
        label: str = "Training",
    ) -> Fitted:
        """Return a network trained on some takes, and validated on others."""
        description, moments = crops.describe([self.stored[take.id] for take in training])
        size = self.whisper.size if self.whisper and config.features == "pretrained" else None
        torch.manual_seed(config.seed)
        members: list[tuple[Base, Hyperparameters]]
        if config.architecture != "shipped":
            members = [(Classic(description, config, size), config)]
        else:
            members = [
                (fine_tunable(description, config.dropout), replace(config, features="log-mel"))
            ]
            if size:
                members.append((Reader(description, size), replace(config, **_READER_TRAINING)))
        losses, errors = list[dict[str, Any]](), []
        for number, (network, member_config) in enumerate(members, 1):
            network.mean[:], network.spread[:] = torch.tensor(moments)
            part = f", network {number} of {len(members)}" if len(members) > 1 else ""
            losses += self._train(
                network.to(self.device), member_config, training, validating, label + part
            )
            errors.append(self._error(network, validating, member_config))
            if isinstance(network, Listening) and size:
                network.whisper = self.whisper
        networks = [network for network, _ in members]
        return Fitted(
            Averaged(*networks) if networks[1:] else networks[0], losses, float(np.mean(errors))
        )

    def _train(
        self,
        network: Base,
        config: Hyperparameters,
        training: Sequence[Take],
        validating: Sequence[Take],
        label: str,
    ) -> Iterator[dict[str, Any]]:
        takes = [self.stored[take.id] for take in training]
        schedule = _schedule(config, sum(take.frames for take in takes))
        checkpoint = self._file(".pt", config, training, validating)
        examples = crops.Crops(
            takes, network.description, config.features == "pretrained", config.augment, config.seed
        )
        validate = partial(self._error, network, validating, config) if validating else None
        loss = partial(measured_loss, network, schedule.velocity)
        rounds = train(network, examples, schedule, loss, checkpoint=checkpoint, validate=validate)
        for done in rounds:
            checked = "" if done.validation is None else f", validation {done.validation:.3f}"
            self.progress(f"{label}: loss {done.loss:.3f}{checked}", done.number, schedule.rounds)
            yield done._asdict()

    @torch.no_grad()
    def _error(self, network: Base, takes: Sequence[Take], config: Hyperparameters) -> float:
        """Return the mean squared error on some takes, in each channel's standard deviations."""
        network.eval()
        description = network.description
        total, count = 0.0, 0
        for take in (self.stored[take.id] for take in takes):
            for first in range(0, take.frames, WINDOW_FRAMES):
                window = slice(first, first + WINDOW_FRAMES)
                example = crops.targets(take, window, description, config.features == "pretrained")
                features, wanted = (
                    torch.tensor(part, device=self.device).float() for part in example
                )
                errors = (network(features[None])[0][0, : len(wanted)] - wanted) / network.spread
                errors = errors[:, : len(description.channels)]
                if take.take.speaker not in description.speakers:
                    errors -= errors.nanmean(dim=0)  # their head lies somewhere else
                total += errors.square().nansum().item()
                count += int(errors.isfinite().sum())
        return total / max(count, 1)

    def cross_validate(
        self, config: Hyperparameters, takes: Sequence[Take], count: int, by: str, share: float
    ) -> list[dict[str, float]]:
        """Return each fold's scores and costs. A `share` of its training takes validates."""
        results = []
        for number, (kept, tested) in enumerate(splits.folds(takes, count, by, config.seed), 1):
            if not (result := self._file(".json", config, kept, tested)).exists():
                started = time.perf_counter()
                parts = splits.hold_out(kept, share, "utterance", config.seed)
                network = self.fit(config, *parts, label=f"Fold {number} of {count}").network
                seconds = time.perf_counter() - started
                network.save(self.work / "fold")
                scores = score(tested, self.work / "fold", kept)
                costs = {"training_seconds": seconds, "times_real_time": scores.times_real_time}
                write_together({result: json.dumps(scores.summary() | costs).encode()})
            results.append(json.loads(result.read_bytes()))
        return results

    def search(
        self,
        config: Hyperparameters,
        training: Sequence[Take],
        validating: Sequence[Take],
        trials: int,
    ) -> Hyperparameters:
        """Return whichever validates best: a `config`, or a variant that Optuna picks."""
        try:
            import optuna
        except ImportError as error:
            raise missing_extra("`search`", "train") from error
        optuna.logging.set_verbosity(optuna.logging.ERROR)
        study = optuna.create_study(
            sampler=optuna.samplers.TPESampler(n_startup_trials=5, seed=config.seed)
        )
        study.enqueue_trial(
            {
                name: getattr(config, name)
                for name in ("learning_rate", "dropout", "layers", "width")
            }
        )
        # The sampler is seeded, so a resumed search asks again for the results that it has.
        for number in range(1, trials + 1):
            trial = study.ask()
            rates = RATES[config.optimiser], config.learning_rate
            trial.suggest_float("learning_rate", min(rates) / 4, min(max(rates) * 6, 1), log=True)
            trial.suggest_float("dropout", 0, max(config.dropout, 0.5))
            if config.architecture != "shipped":
                trial.suggest_int("layers", 1, config.layers)
                trial.suggest_categorical(
                    "width",
                    sorted({max(config.width // n // 4 * 4, 8) for n in (2, 4)} | {config.width}),
                )
            variant = replace(config, **trial.params)
            if not (result := self._file(".json", variant, training, validating)).exists():
                fitted = self.fit(variant, training, validating, f"Trial {number} of {trials}")
                write_together({result: json.dumps(fitted.error).encode()})
            study.tell(trial, json.loads(result.read_bytes()))
        return replace(config, **study.best_params)

    def _file(self, suffix: str, config: Hyperparameters, *parts: Sequence[Take]) -> Path:
        """Return a path that only the same config on the same, unchanged takes would be given."""
        takes = [
            [(t.id, t.speaker, t.map, [*map(version_of, t.files())]) for t in part]
            for part in parts
        ]
        return self.work / (
            hashlib.sha256(ascii([__version__, config, takes]).encode()).hexdigest()[:16] + suffix
        )


def _schedule(config: Hyperparameters, frames: int) -> Schedule:
    epoch = frames / crops.FRAMES / config.batch
    if config.epochs is None and config.patience is None:
        steps = _STEPS_A_ROUND
        rounds = math.ceil(np.clip(_PASSES * epoch, _FEWEST_STEPS, _MOST_STEPS) / steps)
    else:
        steps, rounds = max(math.ceil(epoch), _FEWEST_STEPS_AN_EPOCH), config.epochs or _PASSES
    settings = config.batch, config.optimiser, config.learning_rate
    anneal = config.patience is None
    velocity = _VELOCITY_WEIGHT if config.augment else 0.0
    return Schedule(rounds, steps, *settings, anneal, config.patience, velocity, config.seed)
