"""The speech to learn from, with its alignments and Whisper's view of it, cached on disk."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import torch
from torch.nn.functional import gelu

from dorsum.arrays import Floats
from dorsum.audio import Recording
from dorsum.inversion.features import mel_power
from dorsum.phonetics.phone import Phone
from recipes.data import read_index, try_align

_WHISPER_LAYERS = 3
_WHISPER_FRAMES = 2000


@dataclass(frozen=True, eq=False)
class Clip:
    """One utterance. `phones` is empty where it could not be aligned."""

    speaker: str
    samples: Floats
    phones: tuple[Phone, ...]
    features: Floats  # one row for every two frames


def read_speech(data: Path, cache_folder: Path) -> list[Clip]:
    """Return the sound of every training split. Measured lips are not read."""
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
            clips.append(Clip(row["speaker"], np.load(sound), timed, np.load(features)))
    return clips


@torch.no_grad()
def whisper_features(samples: Floats) -> Floats:
    """Return whisper-base's third layer at 50 Hz, run on the clip's true length."""
    encoder = _whisper()
    level = np.log10(mel_power(samples) + 1e-12)
    mel = torch.tensor((np.maximum(level - level.max(), -8) + 5) / 4)
    pieces = []
    for piece in mel.split(_WHISPER_FRAMES):
        x = gelu(encoder.conv2(gelu(encoder.conv1(piece.T[None])))).transpose(1, 2)
        x = x + encoder.embed_positions.weight[: x.shape[1]]
        for layer in encoder.layers[:_WHISPER_LAYERS]:
            x = layer(x, None)
        pieces.append(x[0])
    return torch.cat(pieces).half().numpy()


@cache
def _whisper() -> torch.nn.Module:
    from transformers import WhisperModel

    return WhisperModel.from_pretrained("openai/whisper-base").encoder.eval()
