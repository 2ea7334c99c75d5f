"""The symbolic stage: which phones ask for a degree of each parameter, and which are neutral."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from dorsum.core.arrays import Floats
from dorsum.core.ipa import Features, name_of
from dorsum.core.tables import read_table

PARAMETERS = {
    "protrusion": ("upper_lip_x", "lower_lip_x"),
    "opening": ("lip_gap", "upper_lip_y"),
    "stretching": ("lip_width",),
    "jaw": ("jaw_y", "jaw_x"),
}
"""The lip paper's four parameters, and the channels that move with each."""

Rules = Mapping[str, Mapping[str, float | None]]
"""For some features or a letter, a degree of some parameters. None is neutral."""

_MOST = 4


def table_rules() -> Rules:
    return {
        row["features"]: {
            p: None if row[p] == "-" else float(row[p]) for p in PARAMETERS if row[p] != "."
        }
        for row in read_table("dorsum.coarticulation", "degrees.tsv")
    }


def degrees(kinds: Sequence[Features], rules: Rules) -> dict[str, Floats]:
    """Return each parameter's degree for each kind of segment. NaN is neutral."""
    found = [_degrees(kind, rules) for kind in kinds]
    return {
        parameter: np.array([stated[parameter] for stated in found]) for parameter in PARAMETERS
    }


def _degrees(features: Features, rules: Rules) -> dict[str, float]:
    stated = dict.fromkeys(PARAMETERS, math.nan)
    for heading, row in rules.items():
        if heading == name_of(features) or features.issuperset(heading.split()):
            stated |= {name: math.nan if degree is None else degree for name, degree in row.items()}
    # Protrusion and stretching oppose each other, and opening follows the jaw.
    implied = {
        "stretching": _MOST - stated["protrusion"],
        "protrusion": _MOST - stated["stretching"],
        "opening": stated["jaw"],
    }
    return stated | {name: degree for name, degree in implied.items() if math.isnan(stated[name])}
