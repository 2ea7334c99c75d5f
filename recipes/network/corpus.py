"""The speech to learn from, with its alignments and Whisper's view of it, cached on disk."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import torch

from dorsum.core.arrays import Floats
from dorsum.core.phone import Phone
from dorsum.files.audio import Recording
from dorsum.inversion.features import mel_power
from dorsum.measured.sensors import read_sensors
from dorsum.training.optimiser import half_precision
from dorsum.training.whisper import Whisper
from recipes.data import read_index
from recipes.sphinx import try_align

_WHISPER_LAYERS = 4, 6, 8
_WHISPER_FRAMES = 2000


@dataclass(frozen=True, eq=False)
class Clip:
    """One utterance. `phones` is empty where it could not be aligned. Video gives a `lip_gap`."""

    speaker: str
    samples: Floats
    phones: tuple[Phone, ...]
    features: Floats  # for each layer, one row for every two frames
    lip_gap: Floats | None = None

    @property
    def frames(self) -> int:
        return 2 * self.features.shape[1]


def read_speech(data: Path, cache_folder: Path) -> list[Clip]:
    """Return the speech of every training split."""
    cache_folder.mkdir(parents=True, exist_ok=True)
    clips = []
    for folder in (data / "speech/english", data / "speech/world", data / "lips"):
        name = folder.name
        for row in read_index(folder, "train"):
            file = row.get("file") or f"{row['id']}.opus"
            stem = f"{name}_{file.replace('/', '_')}"
            sound, phones, features = (
                cache_folder / f"{stem}.{kind}" for kind in ("sound.npy", "json", "npy")
            )
            if not sound.exists():
                samples = Recording.of(folder / file).samples()
                if not features.exists():
                    np.save(features, whisper_features(samples))
                if not phones.exists():
                    aligned = try_align(samples, row["text"]) if name != "world" else ()
                    phones.write_text(json.dumps(aligned))
                np.save(sound, samples)
            timed = tuple(Phone(*phone) for phone in json.loads(phones.read_text()))
            gap = read_sensors(folder / f"{row['id']}.csv")["lip_gap"] if name == "lips" else None
            clips.append(Clip(row["speaker"], np.load(sound), timed, np.load(features, "r"), gap))
    return clips


@torch.no_grad()
def whisper_features(samples: Floats) -> Floats:
    """Return some layers of Whisper small, each as steps of two frames by features."""
    level = np.log10(mel_power(samples) + 1e-12)
    mel = torch.tensor((np.maximum(level - level.max(), -8) + 5) / 4)
    with half_precision(mel.device):
        steps = torch.cat(
            [_whisper().encode(piece[None])[0] for piece in mel.split(_WHISPER_FRAMES)]
        )
    return torch.stack(steps.chunk(len(_WHISPER_LAYERS), dim=1)).half().numpy()


@cache
def _whisper() -> Whisper:
    return Whisper("openai/whisper-small", _WHISPER_LAYERS)
