"""Dorsum turns speech into moving lips, jaw and tongue.

>>> import dorsum
>>> motion = dorsum.animate("examples/hello.wav")
>>> dorsum.export(motion, "hello.glb")
"""

import os
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dorsum import tract
    from dorsum.animation import align, animate
    from dorsum.coarticulation import articulate
    from dorsum.errors import DorsumError
    from dorsum.evaluation import evaluate
    from dorsum.formats import export
    from dorsum.motion import CHANNELS, Motion
    from dorsum.phonetics.phone import Phone
    from dorsum.streaming import Stream
    from dorsum.takes import read_motion
    from dorsum.training import train

# ONNX Runtime reports its use to its maker, unless it is told not to before it is imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

__version__ = "0.2.0"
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

# Names load on first use: starting up is most of the time that a short clip takes.
_MODULES = {
    "CHANNELS": "motion",
    "DorsumError": "errors",
    "Motion": "motion",
    "Phone": "phonetics.phone",
    "Stream": "streaming",
    "align": "animation",
    "animate": "animation",
    "articulate": "coarticulation",
    "evaluate": "evaluation",
    "export": "formats",
    "read_motion": "takes",
    "train": "training",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name == "tract":
            return import_module("dorsum.tract")
        if name not in _MODULES:
            raise AttributeError(f"module 'dorsum' has no attribute {name!r}")
        return getattr(import_module(f"dorsum.{_MODULES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
