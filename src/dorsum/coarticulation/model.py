"""A model of coarticulation: the parameters of both methods, their blend, and their file."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from dorsum.coarticulation import dominance, inventory, sigmoids
from dorsum.coarticulation.gestures import Plan
from dorsum.coarticulation.inventory import Inventory, Names
from dorsum.coarticulation.symbolic import PARAMETERS, Rules, table_rules
from dorsum.coarticulation.targets import CONTROLS, coupled, table_values
from dorsum.core.anatomy import LIP_THICKNESS, NEUTRAL
from dorsum.core.arrays import Floats, smooth
from dorsum.core.errors import DorsumError
from dorsum.core.ipa import name_of
from dorsum.core.motion import CHANNELS
from dorsum.files.inputs import read_text, reading

METHODS = ("blend", "dominance", "sigmoid")
SHIPPED = Path(__file__).with_name("shipped.json")

INERTIA_FRAMES = 7
"""Either method alone can switch faster than flesh can move, so both are smoothed over this."""

_FORMAT_VERSION = 1
_SIGMOID_SHARES = {"protrusion": 0.5, "opening": 0.4, "stretching": 0.5, "jaw": 0.4}
# Lips that aim past contact squeeze each other thinner; lips that protrude roll outwards.
_SQUEEZE = 0.35
_EVERSION = 0.4


@dataclass(frozen=True, eq=False)
class Coarticulation:
    """What was learned from a corpus. Whatever it lacks comes from the phonetic table.

    Attributes:
        phones: For a segment's name, its dominance functions as `table_values` gives them.
        sequences: The sigmoids; see `inventory`.
        degrees: The symbolic stage.
        blend: The sigmoids' share of each parameter in the default method.
        completion: Whether a sequence that the corpus lacked borrows from similar ones.
        shift_pieces: Whether each piece shifts to suit its neighbours: the paper's "registration".
    """

    phones: Mapping[str, Floats] = field(default_factory=dict)
    sequences: Mapping[Names, Floats] = field(default_factory=dict)
    degrees: Rules = field(default_factory=table_rules)
    blend: Mapping[str, float] = field(default_factory=_SIGMOID_SHARES.copy)
    completion: bool = True
    shift_pieces: bool = True

    @staticmethod
    def load(path: str | PathLike[str] | None = None) -> "Coarticulation":
        """Read a model's file, or with None the shipped one."""
        if path is None:
            return _shipped()
        text = read_text(Path(path))
        with reading(Path(path), "model of coarticulation"):
            return _from_json(json.loads(text), path)

    def to_json(self) -> str:
        """Return the file's text, with a line for each rule, phone and sequence."""
        sections: dict[str, Mapping[str, Any]] = {
            "degrees": self.degrees,
            "phones": {name: _rounded(values.T) for name, values in self.phones.items()},
            "sequences": {" ".join(names): _rounded(v) for names, v in self.sequences.items()},
        }
        heads = {
            "format_version": _FORMAT_VERSION,
            "blend": self.blend,
            "phone_channels": CONTROLS,
            "sequence_channels": inventory.SIGMOID_CHANNELS,
        }
        parts = [_line(*pair) for pair in heads.items()]
        for name, section in sections.items():
            parts.append(f'"{name}":{{\n' + ",\n".join(_line(*p) for p in section.items()) + "\n}")
        return "{\n" + ",\n".join(parts) + "\n}\n"

    def values(self, plan: Plan) -> Floats:
        """Return the dominance functions of each kind of gesture in a plan."""
        return np.array([self.phones.get(name_of(kind), table_values(kind)) for kind in plan.kinds])

    def aim(self, plan: Plan, frames: int, method: str) -> dict[str, Floats]:
        """Return where every channel is aimed at each frame, before any contact stops it.

        The sigmoids are for the lips and the jaw. The tongue and the velum always follow dominance.
        """
        if method not in METHODS:
            raise DorsumError(
                f"unknown coarticulation {method!r}. Use one of: {', '.join(METHODS)}"
            )
        aimed = coupled(dominance.blend(plan, self.values(plan), frames))
        if method != "dominance":
            joined = sigmoids.concatenate(
                plan, self.inventory, self.degrees, frames, shift_pieces=self.shift_pieces
            )
            shares = [
                self.blend[parameter] if method == "blend" else 1
                for parameter, moved in PARAMETERS.items()
                for _ in moved
            ]
            aimed[:, inventory.COLUMNS] += (joined - aimed[:, inventory.COLUMNS]) * shares
        channels = dict(zip(CONTROLS, smooth(aimed, INERTIA_FRAMES).T, strict=True))
        channels["lower_lip_y"] = channels["upper_lip_y"] - _lip_height(channels)
        return {name: channels[name] for name in CHANNELS}

    @cached_property
    def inventory(self) -> Inventory:
        return Inventory(self.sequences, completion=self.completion)


@cache
def _shipped() -> Coarticulation:
    return _from_json(json.loads(SHIPPED.read_bytes()), SHIPPED)


def _lip_height(channels: dict[str, Floats]) -> Floats:
    """Return the distance from the upper lip's border down to the lower lip's."""
    gap = channels["lip_gap"]
    protrusion = channels["upper_lip_x"] - NEUTRAL["upper_lip_x"]
    return np.asarray(LIP_THICKNESS + np.maximum(gap, _SQUEEZE * gap) + _EVERSION * protrusion)


def _rounded(values: Floats) -> object:
    return (values.astype(float).round(2) + 0).tolist()


def _line(key: str, value: object) -> str:
    text = json.dumps({key: value}, ensure_ascii=False, separators=(",", ":"))[1:-1]
    return text.replace(".0,", ",").replace(".0]", "]")


def _from_json(stored: Mapping[str, Any], path: object) -> Coarticulation:
    if stored["format_version"] > _FORMAT_VERSION:
        raise DorsumError(f"{path}: this model needs a newer version of Dorsum")
    if (*stored["phone_channels"], *stored["sequence_channels"]) != (
        *CONTROLS,
        *inventory.SIGMOID_CHANNELS,
    ):
        raise ValueError("its channels are not Dorsum's")
    phones = {
        name: _array(rows, name, len(CONTROLS), 4).T for name, rows in stored["phones"].items()
    }
    for name, values in phones.items():
        if (values[1:] <= 0).any():
            raise ValueError(f"the magnitudes and reaches of {name!r} must be above 0")
    sequences = {
        tuple(key.split()): _array(rows, key, len(key.split()), 3, len(inventory.SIGMOID_CHANNELS))
        for key, rows in stored["sequences"].items()
    }
    degrees = {
        heading: {p: None if degree is None else float(degree) for p, degree in row.items()}
        for heading, row in stored["degrees"].items()
    }
    for heading, row in degrees.items():
        if not row.keys() <= PARAMETERS.keys():
            raise ValueError(f"the degrees of {heading!r} must be of: {', '.join(PARAMETERS)}")
    blend = {p: min(max(0.0, float(stored["blend"][p])), 1.0) for p in PARAMETERS}
    return Coarticulation(phones, sequences, degrees, blend)


def _array(values: object, name: str, *shape: int) -> Floats:
    array = np.array(values, np.float32)
    if array.shape != shape or not np.abs(array).max() < 1e4:
        raise ValueError(f"{name!r} must hold {' by '.join(map(str, shape))} small numbers")
    return array
