"""A mapping: a rigger's table of formulas, and the curves that it makes of a motion."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from graphlib import CycleError, TopologicalSorter
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from dorsum.core import ipa
from dorsum.core.arrays import Floats, smooth
from dorsum.core.errors import DorsumError
from dorsum.core.motion import CHANNELS, Motion, by_phone
from dorsum.core.phone import Phone
from dorsum.files.inputs import read_toml, reading
from dorsum.retarget.formulas import parse

SETS = (
    "arkit", "oculus", "vrm", "audio2face", "metahuman", "character-creator",
    "character-creator-direct",
)  # fmt: skip
MOVES = tuple(f"{kind}_{axis}" for kind in ("rotate", "translate") for axis in "xyz")
"""What a bone can do about or along its own axes, in degrees and in the character's units."""

_FOLDER = Path(__file__).parent
# A shape that follows the phones fades in and out over about the length of a short one.
_EASE_SECONDS = 0.07
# The lips shut about this long before their sound is heard.
_LIP_LEAD_SECONDS = 0.045


@dataclass(frozen=True)
class Rigging:
    """The tables of a mapping's file, by name.

    Attributes:
        drives: Formulas for other formulas to use.
        shapes: Blend shapes, which are kept between 0 and 1. An empty formula leaves one alone.
        bones: Keyed by a bone's name, a dot and one of `MOVES`.
        attributes: Keyed by a Maya node's name, a dot and its attribute.
    """

    drives: Mapping[str, str] = field(default_factory=dict)
    shapes: Mapping[str, str] = field(default_factory=dict)
    bones: Mapping[str, str] = field(default_factory=dict)
    attributes: Mapping[str, str] = field(default_factory=dict)
    aliases: Mapping[str, list[str]] = field(default_factory=dict)

    @staticmethod
    def load(given: str | PathLike[str]) -> "Rigging":
        """Take the name of one of `SETS`, or a file."""
        if (name := str(given).lower()) in SETS:
            return _shipped(name)
        if not Path(given).exists():
            raise DorsumError(
                f"{given}: no such mapping. Name a file, or one of: {', '.join(SETS)}"
            )
        return _read(Path(given))

    def __or__(self, other: "Rigging") -> "Rigging":
        return Rigging(**{key: {**table, **vars(other)[key]} for key, table in vars(self).items()})

    def curves(self, motion: Motion) -> dict[str, Floats]:
        """Return every shape, bone and attribute in each frame of a motion in our mouth."""
        return self.evaluate(motion.channels, lambda name: _sounding(motion, name))

    def evaluate(
        self, channels: Mapping[str, Floats], sounding: Callable[[str], Floats]
    ) -> dict[str, Floats]:
        """Do `curves` for some frames, given how far each is in the `sounds` of some name."""
        known: dict[str, Any] = dict(channels)
        zero = np.zeros(len(channels["lip_gap"]), np.float32)

        def lookup(name: str) -> Any:
            if name not in known:
                drive = self.drives.get(name) or _common().drives.get(name)
                known[name] = parse(drive).value(lookup) if drive else sounding(name)
            return known[name]

        def curve(name: str, formula: str, low: float, high: float) -> Floats:
            if formula in ("", "0"):
                return zero
            if not np.isfinite(values := zero + parse(formula).value(lookup)).all():
                raise DorsumError(f"the formula for {name} divides by zero, or is too large")
            return np.asarray(np.minimum(np.maximum(values, low), high))

        with np.errstate(all="ignore"):
            shapes = {name: curve(name, formula, 0, 1) for name, formula in self.shapes.items()}
            others = {**self.bones, **self.attributes}
            return shapes | {
                name: curve(name, formula, -1e6, 1e6) for name, formula in others.items()
            }


class BoneMoves(NamedTuple):
    """A bone's `turns`, as rotation vectors in degrees, and its `shifts`, if it makes any."""

    bone: str
    turns: Floats | None
    shifts: Floats | None


def bone_moves(rigging: Rigging, curves: Mapping[str, Floats]) -> Iterator[BoneMoves]:
    """Gather a mapping's `curves` for each of its bones, as frames by axes."""

    def vectors(keys: list[str]) -> Floats | None:
        if not (given := [curves[key] for key in keys if key in curves]):
            return None
        return np.column_stack([curves.get(key, np.zeros(len(given[0]))) for key in keys])

    for bone in dict.fromkeys(key.rpartition(".")[0] for key in rigging.bones):
        keys = [f"{bone}.{move}" for move in MOVES]
        yield BoneMoves(bone, vectors(keys[:3]), vectors(keys[3:]))


@cache
def sounds() -> dict[str, Callable[[str], bool]]:
    """Return the test of a phone for each class of sounds that a formula can name."""

    def test(rule: str) -> Callable[[str], bool]:
        wanted, _, unless = (part.split(",") for part in rule.partition("unless"))
        return ipa.phones_with(*wanted, unless=[kind for kind in unless if kind])

    return {name: test(rule) for name, rule in read_toml(_FOLDER / "drives.toml")["sounds"].items()}


def _sounding(motion: Motion, name: str) -> Floats:
    """Return how far each frame is in a class of sounds.

    The lips' own sounds are gated by the gap, so they are widened instead of eased: their contact
    must find them at full strength, even on the frame of film that it was lent to.
    """
    if not motion.phones:
        return np.full(len(motion), name == "is_speech", np.float32)
    test = sounds()[name]
    if name in ("is_p_b_m", "is_f_v", "is_speech"):
        reach = 0.5 / motion.rate
        spans = [
            Phone("x", start - _LIP_LEAD_SECONDS - reach, end + 0.02 + reach)
            for symbol, start, end in motion.phones
            if test(symbol)
        ]
        return by_phone(spans, motion.times, bool).astype(np.float32)
    return smooth(motion.by_phone(test).astype(np.float32), round(_EASE_SECONDS * motion.rate) | 1)


@cache
def _common() -> Rigging:
    return Rigging(drives=read_toml(_FOLDER / "drives.toml")["drives"])


@cache
def _shipped(name: str) -> Rigging:
    return _read(_FOLDER / "sets" / f"{name}.toml")


def _read(path: Path) -> Rigging:
    stored = read_toml(path)
    with reading(path, "mapping"):
        included = stored.pop("include", [])
        whole = Rigging()
        for name in [included] if isinstance(included, str) else included:
            if name.lower() not in SETS:
                raise ValueError(f"it can include {', '.join(SETS)}, not {name!r}")
            whole |= _shipped(name.lower())
        if unknown := stored.keys() - vars(whole).keys():
            raise ValueError(f"its tables can be {', '.join(vars(whole))}, not {min(unknown)}")
        aliases = {
            name: [*map(str, spellings)] for name, spellings in stored.pop("aliases", {}).items()
        }
        tables = {key: _flat(table) for key, table in stored.items()}
        # A formula may name the shapes of an included set, as they were.
        drives = {**whole.shapes, **tables.get("drives", {})}
        tables["drives"] = {name.lower(): formula or "0" for name, formula in drives.items()}
        tables["bones"] = dict(map(_move, tables.get("bones", {}).items()))
        whole |= Rigging(**tables, aliases=aliases)
        _check(whole)
    return whole


def _flat(table: Mapping[str, Any], prefix: str = "") -> dict[str, str]:
    """Join nested keys with dots, which is how TOML takes a name such as jaw.rotateX apart."""
    flat: dict[str, str] = {}
    for key, value in table.items():
        nested = isinstance(value, dict)
        flat |= _flat(value, f"{prefix}{key}.") if nested else {prefix + key: str(value).strip()}
    return flat


def _move(entry: tuple[str, str]) -> tuple[str, str]:
    bone, _, move = entry[0].rpartition(".")
    spellings = {known.replace("_", ""): known for known in MOVES}
    if not bone or (key := move.lower().replace("_", "")) not in spellings:
        raise ValueError(f"{entry[0]} must be a bone and one of: {', '.join(MOVES)}")
    return f"{bone}.{spellings[key]}", entry[1]


def _check(rigging: Rigging) -> None:
    drives = {**_common().drives, **rigging.drives}
    known = {*drives, *CHANNELS, *sounds()}
    outputs = [*rigging.shapes.items(), *rigging.bones.items(), *rigging.attributes.items()]
    if not outputs:
        raise ValueError("it names no shapes, bones or attributes")
    for name, formula in [*rigging.drives.items(), *outputs]:
        try:
            if unknown := parse(formula or "0").names - known:
                raise ValueError(f"there is no drive called {min(unknown)}")
        except ValueError as error:
            raise ValueError(f"{name}: {error}") from error
    try:
        TopologicalSorter(
            {name: parse(formula).names for name, formula in drives.items()}
        ).prepare()
    except CycleError as error:
        raise ValueError(f"{error.args[1][0]} depends on itself") from error
