"""The vocal tract: build a model from contours, adapt it, fit it, pose it and measure it.

The names load on first use, so that posing a mouth does not load `fitting`.
"""

from typing import TYPE_CHECKING

from dorsum.core.lazy import load_name

if TYPE_CHECKING:
    from dorsum.tract.acoustics import Measures
    from dorsum.tract.fitting.adaptation import adapt, fit
    from dorsum.tract.fitting.building import build
    from dorsum.tract.fitting.contours import Contours, read_contours
    from dorsum.tract.fitting.weights import Fit
    from dorsum.tract.measuring import measure
    from dorsum.tract.model import TractModel
    from dorsum.tract.posing import Tract

__all__ = [
    "Contours",
    "Fit",
    "Measures",
    "Tract",
    "TractModel",
    "adapt",
    "build",
    "fit",
    "measure",
    "read_contours",
]

_HOMES = {
    "Contours": "fitting.contours",
    "Fit": "fitting.weights",
    "Measures": "acoustics",
    "Tract": "posing",
    "TractModel": "model",
    "adapt": "fitting.adaptation",
    "build": "fitting.building",
    "fit": "fitting.adaptation",
    "measure": "measuring",
    "read_contours": "fitting.contours",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        return load_name(__name__, name, _HOMES)

    def __dir__() -> list[str]:
        return __all__
