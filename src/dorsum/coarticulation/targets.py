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


@cache
def resting() -> Target:
    """Return the target that gives the resting posture once `couplings` have acted on it."""
    position = np.array([REST[name] for name in CONTROLS])
    for name, shares in reversed(couplings().items()):
        position -= (position[CONTROLS.index(name)] - NEUTRAL[name]) * shares
    return Target(position, np.full(len(CONTROLS), 0.4))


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


def reach() -> tuple[Floats, Floats]:
    """Return the seconds over which dominance decays before a phone, and after it."""
    before, after = (np.array(_rows()[row], np.float32) / 1000 for row in ("(before)", "(after)"))
    return before, after


def couplings() -> dict[str, Floats]:
    """Return, for each channel that drags others along, the share of its movement each takes."""
    rows = {heading: cells for heading, cells in _rows().items() if heading.startswith("(with)")}
    return {heading.split()[1]: np.array(cells, np.float32) for heading, cells in rows.items()}


@cache
def _rows() -> dict[str, list[str]]:
    rows = read_table("dorsum.coarticulation", "targets.tsv")
    return {row["features"]: [row[name] for name in CONTROLS] for row in rows}
