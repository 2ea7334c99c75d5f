"""Where each phone sends each articulator, and how strongly: the reader of `targets.tsv`."""

from functools import cache
from typing import NamedTuple

import numpy as np

from dorsum.anatomy import NEUTRAL, REST
from dorsum.arrays import Floats
from dorsum.motion import CHANNELS
from dorsum.phonetics.ipa import Features
from dorsum.tables import read_table

CONTROLS = tuple(name for name in CHANNELS if name != "lower_lip_y")
"""The channels that phones control, in the order of every array here."""


class Target(NamedTuple):
    """A position and a dominance for each of `CONTROLS`."""

    position: Floats
    dominance: Floats


RESTING = Target(np.array([REST[name] for name in CONTROLS]), np.full(len(CONTROLS), 0.4))


@cache
def target_of(features: Features) -> Target:
    """Return the target of a segment, from every row of the table that describes it."""
    offset, dominance = np.zeros(len(CONTROLS)), np.ones(len(CONTROLS))
    for heading, cells in _rows().items():
        if not features.issuperset(heading.removeprefix("+").split()):
            continue
        for column, cell in enumerate(cells):
            position, _, strength = cell.partition("/")
            if position not in ("", "."):
                offset[column] = float(position) + offset[column] * heading.startswith("+")
            if strength:
                dominance[column] = float(strength)
    return Target(offset + [NEUTRAL[name] for name in CONTROLS], dominance)


def setting(name: str) -> Floats:
    """Return one of the table's rows in brackets, which hold for every phone."""
    return np.array(_rows()[f"({name})"], np.float32)


@cache
def _rows() -> dict[str, list[str]]:
    rows = read_table("dorsum.coarticulation", "targets.tsv")
    return {row["features"]: [row[name] for name in CONTROLS] for row in rows}
