"""Dorsum turns speech into moving lips, jaw and tongue.

>>> import dorsum
>>> motion = dorsum.animate("examples/hello.wav")
>>> dorsum.export(motion, "hello.glb")
"""

import os
from importlib import import_module
from typing import TYPE_CHECKING

from dorsum.core.lazy import load_name

if TYPE_CHECKING:
    from dorsum import tract
    from dorsum.api import align, animate, export, read_motion
    from dorsum.coarticulation import articulate
    from dorsum.core.errors import DorsumError
    from dorsum.core.motion import CHANNELS, Motion
    from dorsum.core.phone import Phone
    from dorsum.live.stream import Stream
    from dorsum.training import train
    from dorsum.training.evaluation import evaluate

# ONNX Runtime reports its use to its maker, unless it is told not to before it is imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

__version__ = "0.3.0"
__all__ = [
    "CHANNELS",
    "DorsumError",
    "Motion",
    "Phone",
    "Stream",
    "align",
    "animate",
    "articulate",
    "evaluate",
    "export",
    "read_motion",
    "tract",
    "train",
]

_HOMES = {
    "CHANNELS": "core.motion",
    "DorsumError": "core.errors",
    "Motion": "core.motion",
    "Phone": "core.phone",
    "Stream": "live.stream",
    "align": "api",
    "animate": "api",
    "articulate": "coarticulation",
    "evaluate": "training.evaluation",
    "export": "api",
    "read_motion": "api",
    "train": "training",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name == "tract":
            return import_module("dorsum.tract")
        return load_name(__name__, name, _HOMES)

    def __dir__() -> list[str]:
        return __all__
