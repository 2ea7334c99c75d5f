"""Where each phone sends each articulator, and how strongly: the reader of `targets.tsv`."""

from functools import cache

import numpy as np

from dorsum.core.anatomy import NEUTRAL, REST
from dorsum.core.arrays import Floats
from dorsum.core.ipa import Features
from dorsum.core.motion import CHANNELS
from dorsum.core.tables import read_table

CONTROLS = tuple(name for name in CHANNELS if name != "lower_lip_y")
"""The channels that phones control, in the order of every array here."""

RESTING: Features = frozenset({"rest"})
"""The segment of a pause so long that the mouth comes to rest."""

# Rest starts weaker than a phone, so that the last sound fades into it.
_RESTING_DOMINANCE = 0.4


@cache
def table_values(features: Features) -> Floats:
    """Return a segment's target, dominance, and reach before and after in ms, by `CONTROLS`."""
    reach = [_reach(side, features) for side in ("(before)", "(after)")]
    return np.array([*(_resting() if features == RESTING else _from_rows(features)), *reach])


def coupled(aimed: Floats) -> Floats:
    """Return rows of `CONTROLS` with the movement that each passes on through the flesh."""
    for name, shares in couplings().items():
        aimed = aimed + (aimed[..., [CONTROLS.index(name)]] - NEUTRAL[name]) * shares
    return aimed


@cache
def couplings() -> dict[str, Floats]:
    """Return, for each channel that drags others along, the share of its movement each takes."""
    rows = {heading: cells for heading, cells in _rows().items() if heading.startswith("(with)")}
    return {heading.split()[1]: np.array(cells, np.float32) for heading, cells in rows.items()}


def _reach(side: str, features: Features) -> Floats:
    rows = (
        cells
        for heading, cells in _rows().items()
        if side in heading and features >= {*heading.split()[1:]}
    )
    return np.array(
        [[cell for cell in column if cell != "."][-1] for column in zip(*rows, strict=True)], float
    )


def _resting() -> tuple[Floats, Floats]:
    """Return the target that gives the resting posture once `couplings` have acted on it."""
    position = np.array([REST[name] for name in CONTROLS])
    for name, shares in reversed(couplings().items()):
        position -= (position[CONTROLS.index(name)] - NEUTRAL[name]) * shares
    return position, np.full(len(CONTROLS), _RESTING_DOMINANCE)


def _from_rows(features: Features) -> tuple[Floats, Floats]:
    offset, dominance = np.zeros(len(CONTROLS)), np.ones(len(CONTROLS))
    for heading, cells in _rows().items():
        if not features.issuperset(heading.removeprefix("+").split()):
            continue
        for column, cell in enumerate(cells):
            position, _, strength = cell.partition("/")
            if position not in ("", "."):
                base = offset[column] if heading.startswith("+") else 0
                offset[column] = base + float(position)
            if strength:
                dominance[column] = float(strength)
    return offset + [NEUTRAL[name] for name in CONTROLS], dominance


@cache
def _rows() -> dict[str, list[str]]:
    rows = read_table("dorsum.coarticulation", "targets.tsv")
    return {row["features"]: [row[name] for name in CONTROLS] for row in rows}
