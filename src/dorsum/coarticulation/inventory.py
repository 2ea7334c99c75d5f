"""The learned sequences, and the completion of those that the corpus lacked.

A sequence is a tuple of segments' names. Its values are phones by (level, delay, steepness) by
`SIGMOID_CHANNELS`. A single phone holds its reference level. Every longer sequence holds its
departure from what its shorter pieces give, so one can be added without touching the rest.
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property

import numpy as np

from dorsum.coarticulation.symbolic import PARAMETERS
from dorsum.coarticulation.targets import CONTROLS, RESTING, coupled, table_values
from dorsum.core.arrays import Floats
from dorsum.core.ipa import features_of

Names = tuple[str, ...]

SIGMOID_CHANNELS = tuple(name for names in PARAMETERS.values() for name in names)
COLUMNS = [CONTROLS.index(name) for name in SIGMOID_CHANNELS]

# Millimetres in each channel that make two vowels unlike.
_UNLIKE_MM = np.array([1.5, 2, 3, 1.5, 4, 2, 2])


class Inventory:
    """Gives values for any sequence. With no `completion`, a missing one adds nothing."""

    def __init__(self, sequences: Mapping[Names, Floats], *, completion: bool = True) -> None:
        self._sequences, self._completion = dict(sequences), completion
        self._families: dict[Names, tuple[Floats, Floats]] = {}
        self._style = _style(sequences if completion else {})

    def __getitem__(self, names: Names) -> Floats:
        if names in self._sequences:
            return self._sequences[names]
        values = np.zeros((len(names), 3, len(SIGMOID_CHANNELS)), np.float32)
        if len(names) == 1:
            gain, offset = (1.0, 0.0) if features_of(names[0]) == RESTING else self._style
            values[0, 0] = gain * _table_level(names[0]) + offset
            self._sequences[names] = values
        elif self._completion and (frame := _frame(names)) in self._relatives:
            # The known sequences with these consonants count by how near their vowels are.
            places, known = self._family(frame)
            weights = np.exp(-np.square(places - self._place(names)).sum(axis=1) / 2)
            values = (weights @ known / max(weights.sum(), 1)).reshape(values.shape)
        return values

    def _place(self, names: Names) -> Floats:
        """Return where a sequence's vowels lie among the reference vowels."""
        return np.ravel([self[(name,)][0, 0] / _UNLIKE_MM for name in names if _is_vowel(name)])

    def _family(self, frame: Names) -> tuple[Floats, Floats]:
        if frame not in self._families:
            relatives = self._relatives[frame]
            values = [self._sequences[names].ravel() for names in relatives]
            self._families[frame] = np.array([*map(self._place, relatives)]), np.array(values)
        return self._families[frame]

    @cached_property
    def _relatives(self) -> dict[Names, list[Names]]:
        relatives = defaultdict(list)
        for names in self._sequences:
            relatives[_frame(names)].append(names)
        return dict(relatives)


def _table_level(name: str) -> Floats:
    return coupled(table_values(features_of(name))[0])[COLUMNS]


def _style(sequences: Mapping[Names, Floats]) -> tuple[Floats | float, Floats | float]:
    """Return the gains and offsets that take the table's levels to those of the known phones."""
    known = {names[0]: values[0, 0] for names, values in sequences.items() if len(names) == 1}
    if not known:
        return 1.0, 0.0
    table, learned = np.array([*map(_table_level, known)]), np.array([*known.values()])
    spread, trust = table - table.mean(axis=0), 2 * _UNLIKE_MM**2
    gain = ((spread * learned).sum(axis=0) + trust) / (np.square(spread).sum(axis=0) + trust)
    return gain, (learned - gain * table).mean(axis=0)


def _frame(names: Names) -> Names:
    return tuple("V" if _is_vowel(name) else name for name in names)


def _is_vowel(name: str) -> bool:
    return "vowel" in features_of(name)
