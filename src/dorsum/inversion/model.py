"""A stored model: a folder with a network in ONNX and its description in JSON."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime

from dorsum.core.arrays import Floats, softmax
from dorsum.core.errors import DorsumError
from dorsum.core.motion import CHANNELS
from dorsum.core.phone import SILENCE
from dorsum.files.inputs import read_bytes, reading, version_of
from dorsum.inversion.features import mel_power, steady_levels

SHIPPED = Path(__file__).with_name("shipped")
LIVE = SHIPPED / "live"
NETWORK_FILE = "network.onnx"
DESCRIPTION_FILE = "model.json"

_FORMAT_VERSION = 2


@dataclass(frozen=True)
class Description:
    """What a network gives, and how it is built. Version 1 had only the first two.

    Attributes:
        channels: The names of its outputs, in order.
        phones: Likewise. A model of measured speakers names no phones.
        speakers: For each measured speaker, the scale and the offset of each channel.
        design: What it takes to build the same network in PyTorch.
    """

    channels: tuple[str, ...]
    phones: tuple[str, ...] = ()
    speakers: Mapping[str, Sequence[Sequence[float]]] = field(default_factory=dict)
    design: Mapping[str, Any] = field(default_factory=dict)

    @property
    def measured(self) -> bool:
        return not self.phones

    @property
    def width(self) -> int:
        """How many numbers it gives besides phones. A model of several speakers also names them."""
        return len(self.channels) + len(self.speakers) * (len(self.speakers) > 1)

    def of_speaker(self, name: str) -> Floats:
        """Return the scales and the offsets that give a speaker's millimetres."""
        if name not in self.speakers:
            known = f"It has: {', '.join(self.speakers)}" if self.speakers else "It has none"
            raise DorsumError(f"the model has no speaker {name!r}. {known}")
        return np.array(self.speakers[name], float)

    @classmethod
    def read(cls, folder: Path) -> "Description":
        try:
            stored = json.loads((folder / DESCRIPTION_FILE).read_bytes())
            if stored["format_version"] > _FORMAT_VERSION:
                raise DorsumError(f"{folder}: this model needs a newer version of Dorsum")
            channels, phones = (tuple(map(str, stored[key])) for key in ("channels", "phones"))
            speakers = {
                name: np.array(own, float).reshape(2, len(channels)).tolist()
                for name, own in dict(stored.get("speakers", {})).items()
            }
            if bool(phones) == bool(speakers) or (
                phones and (set(channels) != set(CHANNELS) or SILENCE not in phones)
            ):
                raise ValueError("a model that names phones must give our own channels")
            return cls(channels, phones, speakers, dict(stored.get("design", {})))
        except (OSError, ValueError, LookupError, TypeError, RecursionError) as error:
            raise DorsumError(f"{folder}: not a model: no valid {DESCRIPTION_FILE}") from error

    def to_json(self) -> bytes:
        stored = {"format_version": _FORMAT_VERSION, **asdict(self)}
        return json.dumps(stored, ensure_ascii=False).encode() + b"\n"


class Model:
    """A loaded network. It computes on the calling thread, and threads can share it."""

    def __init__(self, folder: Path) -> None:
        self.description = Description.read(folder)
        onnxruntime.disable_telemetry_events()  # it may have been imported before Dorsum was
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 4
        try:
            self.session = onnxruntime.InferenceSession(
                read_bytes(folder / NETWORK_FILE), options, ["CPUExecutionProvider"]
            )
            if self.session.get_outputs()[0].name != "channels":
                raise ValueError("it was not made by Dorsum")
        except Exception as error:  # ONNX Runtime's exceptions share no narrower base
            raise DorsumError(f"{folder}: not a model: no valid {NETWORK_FILE}") from error
        self._folder = folder

    def hear(self, samples: Floats) -> Floats:
        """Return a row for each frame: the channels, then the probability of each phone."""
        mel = steady_levels(mel_power(samples))
        with reading(self._folder, "model"):
            channels, *scores = (
                o[0, : len(mel)] for o in self.session.run(None, {"mel": mel[None]})
            )
            frames = np.hstack([channels, *map(softmax, scores)])
            return frames.reshape(len(mel), self.description.width + len(self.description.phones))


def model_files(folder: str | PathLike[str] | None = None) -> tuple[Path, ...]:
    """Return the files of a stored model, or of the shipped one."""
    return tuple(Path(folder or SHIPPED, name) for name in (NETWORK_FILE, DESCRIPTION_FILE))


def load_model(folder: str | PathLike[str] | None = None) -> Model:
    """Return a stored model, or the shipped one. It is loaded again only if it has changed."""
    return _load(Path(folder or SHIPPED), tuple(map(version_of, model_files(folder))))


@lru_cache(maxsize=3)
def _load(folder: Path, version: object) -> Model:
    return Model(folder)
