"""A stored model: a folder with a network in ONNX and its description in JSON."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnxruntime

from dorsum.core.arrays import Floats, smooth, softmax
from dorsum.core.errors import DorsumError
from dorsum.core.motion import CHANNELS
from dorsum.core.phone import SILENCE
from dorsum.files.inputs import read_bytes, reading, version_of
from dorsum.inversion.effort import BRIGHTNESS_FRAMES, EFFORT_FRAMES, by_brightness, voice_bands
from dorsum.inversion.features import mel_power, steady_levels

SHIPPED = Path(__file__).with_name("shipped")
LIVE = SHIPPED / "live"
NETWORK_FILE = "network.onnx"
DESCRIPTION_FILE = "model.json"

LIVE_DELAY_FRAMES = 6
"""The live network answers for frames this far behind the newest that it has heard."""

_FORMAT_VERSION = 3


@dataclass(frozen=True)
class Description:
    """What a network gives, and how it is built. Version 1 had only the first two.

    Attributes:
        channels: The names of its outputs, in order.
        phones: Likewise. A model of measured speakers names no phones.
        speakers: For each measured speaker, the scale and the offset of each channel.
        design: What it takes to build the same network in PyTorch.
        languages: For each language's code, the phones that it has. Version 3 added these.
    """

    channels: tuple[str, ...]
    phones: tuple[str, ...] = ()
    speakers: Mapping[str, Sequence[Sequence[float]]] = field(default_factory=dict)
    design: Mapping[str, Any] = field(default_factory=dict)
    languages: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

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
                name: np.array(changes, float).reshape(2, len(channels)).tolist()
                for name, changes in dict(stored.get("speakers", {})).items()
            }
            if bool(phones) == bool(speakers) or (
                phones and (set(channels) != set(CHANNELS) or SILENCE not in phones)
            ):
                raise ValueError("a model that names phones must give our own channels")
            languages = {
                code: tuple(phone for phone in phones if phone in listed)
                for code, listed in dict(stored.get("languages", {})).items()
            }
            return cls(channels, phones, speakers, dict(stored.get("design", {})), languages)
        except (OSError, ValueError, LookupError, TypeError, RecursionError) as error:
            raise DorsumError(f"{folder}: not a model: no valid {DESCRIPTION_FILE}") from error

    def to_json(self) -> bytes:
        stored = {"format_version": _FORMAT_VERSION, **asdict(self)}
        return json.dumps(stored, ensure_ascii=False).encode() + b"\n"


class Estimates(NamedTuple):
    """What a network that names phones says of some frames.

    Attributes:
        channels: Frames by its channels, in millimetres.
        chances: Frames by its phones.
        effort: Each frame's, as `effort.py` measures it.
    """

    channels: Floats
    chances: Floats
    effort: Floats

    @classmethod
    def of(cls, table: Floats, description: Description) -> "Estimates":
        """Return views of the one table in which they pass through overlapping windows."""
        width = len(description.channels)
        return cls(table[:, :width], table[:, width:-1], table[:, -1])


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

    def infer(self, samples: Floats) -> Floats:
        """Return a row for each frame, as `Estimates.of` takes them."""
        power = mel_power(samples)
        mel = steady_levels(power)
        with reading(self._folder, "model"):
            answers = [batch[0, : len(mel)] for batch in self.session.run(None, {"mel": mel[None]})]
            if self.description.measured:
                return np.asarray(answers[0].reshape(len(mel), self.description.width))
            channels, scores, *efforts = answers
            effort = np.zeros(len(mel), np.float32)  # networks before format version 3 hear none
            if efforts:
                bands = [smooth(band, BRIGHTNESS_FRAMES) for band in voice_bands(power).T]
                heard = smooth(efforts[0][:, 0], EFFORT_FRAMES)
                effort = by_brightness(heard, np.column_stack(bands))
            table = np.column_stack([channels, softmax(scores), effort])
            return table.reshape(len(mel), len(CHANNELS) + len(self.description.phones) + 1)


def model_files(folder: str | PathLike[str] | None = None) -> tuple[Path, ...]:
    """Return the files of a stored model, or of the shipped one."""
    return tuple(Path(folder or SHIPPED, name) for name in (NETWORK_FILE, DESCRIPTION_FILE))


def load_model(folder: str | PathLike[str] | None = None) -> Model:
    """Return a stored model, or the shipped one. It is loaded again only if it has changed."""
    return _load(Path(folder or SHIPPED), tuple(map(version_of, model_files(folder))))


@lru_cache(maxsize=3)
def _load(folder: Path, version: object) -> Model:
    return Model(folder)
