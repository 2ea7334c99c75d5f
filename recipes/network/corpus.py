"""The speech that the networks learn from, and Whisper's view of it."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np
import torch

from dorsum.core.arrays import Floats
from dorsum.files.audio import Recording
from dorsum.inversion.features import mel_power
from dorsum.training.optimiser import half_precision
from dorsum.training.whisper import Whisper
from recipes.data import read_index

DATA_SETS = ("speech/world", "lips", "speech/english", "speech/learners")
WHISPER_LAYERS = (4, 6, 8)
# Whisper has positions for 30 s.
_WHISPER_FRAMES = 3000
# One speaker in this many is kept out of training, to choose thresholds and checkpoints on.
_VALIDATION_STRIDE = 20


@dataclass(frozen=True, eq=False)
class Clip:
    """One utterance of a training split, and the `stem` of the files that are cached for it."""

    data_set: str
    speaker: str
    language: str
    text: str
    audio: Path
    stem: Path

    @property
    def validation(self) -> bool:
        return (
            self.data_set != "lips" and zlib.crc32(self.speaker.encode()) % _VALIDATION_STRIDE == 0
        )

    @cached_property
    def frames(self) -> int:
        return 2 * self.whisper().shape[1]

    def samples(self) -> Floats:
        return np.load(f"{self.stem}.sound.npy")

    def whisper(self) -> Floats:
        """Return layers by steps of two frames by features."""
        return np.load(f"{self.stem}.whisper.npy", mmap_mode="r")


def read_clips(data: Path, cache_folder: Path) -> list[Clip]:
    clips = []
    for data_set in DATA_SETS:
        for row in read_index(data / data_set, "train"):
            file = row.get("file") or f"{row['id']}.opus"
            stem = cache_folder / f"{data_set}/{file}".replace("/", "_")
            language = row.get("language", "en")
            audio = data / data_set / file
            clips.append(Clip(data_set, row["speaker"], language, row["text"], audio, stem))
    return clips


def by_clip(frames: Floats, clips: Sequence[Clip]) -> list[Floats]:
    """Split the frames of some clips, laid end to end."""
    return np.split(frames, np.cumsum([clip.frames for clip in clips])[:-1])


def cache_sound(clip: Clip) -> None:
    """Store a clip's samples and Whisper's features, unless they are stored."""
    sound = Path(f"{clip.stem}.sound.npy")
    if sound.exists():
        return
    samples = Recording.of(clip.audio).samples()
    np.save(f"{clip.stem}.whisper.npy", whisper_features(samples))
    # The sound's file marks the clip as done, so it must appear whole.
    np.save(unfinished := Path(f"{clip.stem}.part.npy"), samples)
    unfinished.replace(sound)


@torch.no_grad()
def whisper_features(samples: Floats) -> Floats:
    """Return some layers of Whisper small, each as steps of two frames by features."""
    level = np.log10(mel_power(samples) + 1e-12)
    mel = torch.tensor(level - level.max())
    with half_precision(mel.device):
        steps = torch.cat(
            [_whisper().encode(piece[None])[0] for piece in mel.split(_WHISPER_FRAMES)]
        )
    return torch.stack(steps.chunk(len(WHISPER_LAYERS), dim=1)).half().numpy()


@cache
def _whisper() -> Whisper:
    whisper = Whisper("openai/whisper-small", WHISPER_LAYERS)
    with half_precision(torch.device("cpu")):
        if torch.is_autocast_enabled("cpu"):  # otherwise every clip converts every weight again
            for layer in whisper.modules():
                if isinstance(layer, torch.nn.Linear):
                    layer.bfloat16()
    return whisper
