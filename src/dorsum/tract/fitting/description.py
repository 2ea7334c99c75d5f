"""A description file: what a set of contours does not say about itself."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path

import numpy as np

from dorsum.core.arrays import Points
from dorsum.core.errors import DorsumError
from dorsum.files.inputs import read_toml
from dorsum.tract.fitting.structures import POINT_COUNTS, structure_of

_RULE = re.compile(
    r"(?P<field>[^\d\s].*?)?\s*((?P<start>\d+):(?P<end>\d+))?"
    r"(\s+from\s+(?P<first>\S+)\s+to\s+(?P<height>height\s+of\s+)?(?P<last>\S+))?"
)
# A line that has come down this share of its way, and turns back up, has reached a notch.
_NOTCH_DEPTH = 0.5


@dataclass(frozen=True)
class ContourDescription:
    """The keys of a description file. The manual's page on the vocal tract explains each."""

    variable: str = ""
    pixel_size: float = 1.0
    rate: float = 0.0
    structures: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def read(cls, path: Path) -> "ContourDescription":
        stored = read_toml(path)
        kinds = {"variable": str, "structures": dict}
        for key, value in stored.items():
            if key not in (known := [f.name for f in fields(cls)]):
                raise DorsumError(f"{path}: unknown key {key!r}. Use: {', '.join(known)}")
            if not isinstance(value, kinds.get(key, (int, float))):
                raise DorsumError(f"{path}: {key} cannot be {value!r}")
        structures = {}
        for label, rule in stored.pop("structures", {}).items():
            if (name := structure_of(label)) is None:
                raise DorsumError(f"{path}: {label!r} is not one of: {', '.join(POINT_COUNTS)}")
            structures[name] = str(rule).strip()
        return cls(structures=structures, **stored)

    def cut(self, lines: Mapping[str, Points]) -> dict[str, Points]:
        """Return one frame's structures. A line that names none keeps its label."""
        # Of two lines with one structure's name, the longer is the outline and wins.
        by_length = sorted(lines.items(), key=lambda item: len(item[1]))
        found = {structure_of(label) or label: line for label, line in by_length}
        if not self.structures:
            return found
        named = {name: line for name, line in found.items() if name in POINT_COUNTS}
        return named | {name: _follow(rule, lines) for name, rule in self.structures.items()}


def _follow(rule: str, lines: Mapping[str, Points]) -> Points:
    """Return what a rule picks: `13:35`, `NAME`, or `NAME from MARK to [height of] MARK`."""
    if (parts := _RULE.fullmatch(rule)) is None:
        raise DorsumError(f"the description's rule {rule!r} is not understood")
    line = lines.get(parts["field"] or "", np.zeros(0, complex))
    if parts["start"]:
        if 0 < len(line) < int(parts["end"]):
            raise DorsumError(f"the rule {rule!r} runs past the last of {len(line)} points")
        line = line[int(parts["start"]) : int(parts["end"])]
    if not parts["first"]:
        return line
    marks = [lines.get(parts[end], line[:0]) for end in ("first", "last")]
    if not (len(line) and len(marks[0]) and len(marks[1])):
        return line[:0]
    first, last = (int(np.abs(line - mark[0]).argmin()) for mark in marks)
    onward = line[first:] if first <= last else line[first::-1]
    if parts["height"]:
        return _down_to(onward, abs(last - first), marks[1][0].imag)
    return onward[: abs(last - first) + 1]


def _down_to(line: Points, near: int, level: float) -> Points:
    """Follow a line over its summit and down to `level`, or to a notch before that."""
    above = np.abs(line.imag[: near + 1] - level)
    summit = int(above.argmax())
    heights = (line.imag[summit:] - level) * np.sign(line.imag[summit] - level)
    notch = (np.diff(heights, append=np.inf) > 0) & (heights < _NOTCH_DEPTH * heights[0])
    ends = np.flatnonzero(notch | (heights <= 0))
    return line[: summit + ends[0] + 1] if len(ends) else line
