"""A stored model: a folder with a network in ONNX and its description in JSON."""

import json
from dataclasses import asdict, dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
import onnxruntime

from dorsum.arrays import Floats
from dorsum.errors import DorsumError
from dorsum.inversion.features import mel_power, steady_levels

SHIPPED = Path(__file__).with_name("shipped")
NETWORK_FILE = "network.onnx"

_DESCRIPTION_FILE = "model.json"
_FORMAT_VERSION = 1


@dataclass(frozen=True)
class Description:
    """The names of a network's outputs, in order."""

    channels: tuple[str, ...]
    phones: tuple[str, ...]

    @classmethod
    def read(cls, folder: Path) -> "Description":
        try:
            stored = json.loads((folder / _DESCRIPTION_FILE).read_bytes())
            if stored["format_version"] > _FORMAT_VERSION:
                raise DorsumError(f"{folder}: this model needs a newer version of Dorsum")
            return cls(tuple(stored["channels"]), tuple(stored["phones"]))
        except (OSError, ValueError, LookupError, TypeError) as error:
            raise DorsumError(f"{folder}: not a model: no valid {_DESCRIPTION_FILE}") from error

    def write(self, folder: Path) -> None:
        text = json.dumps({"format_version": _FORMAT_VERSION, **asdict(self)}, ensure_ascii=False)
        (folder / _DESCRIPTION_FILE).write_text(text + "\n", encoding="utf-8")


class Model:
    """A loaded network. It computes on the calling thread, and threads can share it."""

    def __init__(self, folder: Path) -> None:
        self.description = Description.read(folder)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 4
        try:
            self._session = onnxruntime.InferenceSession(
                (folder / NETWORK_FILE).read_bytes(), options, ["CPUExecutionProvider"]
            )
        except Exception as error:  # ONNX Runtime's exceptions share no narrower base
            raise DorsumError(f"{folder}: not a model: no valid {NETWORK_FILE}") from error

    def hear(self, samples: Floats) -> Floats:
        """Return a row for each frame: the channels, then the probability of each phone."""
        mel = steady_levels(mel_power(samples))
        outputs = self._session.run(None, {"mel": mel[None]})
        channels, scores = (output[0, : len(mel)] for output in outputs)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return np.hstack([channels, odds / odds.sum(axis=1, keepdims=True)])


@lru_cache(maxsize=1)
def shipped_model() -> Model:
    """Return the model in the package, loading it once."""
    return Model(SHIPPED)
