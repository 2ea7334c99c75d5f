"""The linear model of the vocal tract, and its file."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from os import PathLike
from pathlib import Path
from typing import NamedTuple

import numpy as np

from dorsum.core.arrays import Floats, Points
from dorsum.core.errors import DorsumError
from dorsum.tract import curves

SHIPPED = Path(__file__).with_name("shipped.json")

GROUPS = {
    "jaw": ("jaw", "lower_teeth"),
    "tongue": ("tongue",),
    "lips": ("upper_lip", "lower_lip"),
    "larynx": ("larynx", "epiglottis"),
    "velum": ("velum",),
}
"""The structures that each set of weights moves. All others are fixed to the skull."""

ON_JAW = ("jaw", "lower_teeth", "tongue", "lower_lip")

ROOF_POINTS = 40
"""How many points describe the roof of the mouth: about one in every 2 mm."""

_FORMAT_VERSION = 1


class Linear(NamedTuple):
    """A line as a mean and components by points. Weights are in standard deviations."""

    mean: Points
    components: Points

    def __call__(self, weights: Floats) -> Points:
        """Return frames by points, from as many components as there are weights."""
        return np.asarray(self.mean + weights @ self.components[: weights.shape[1]])


@dataclass(frozen=True, eq=False)
class TractModel:
    """A vocal tract in millimetres from the upper incisors, face to the right and y up.

    Attributes:
        parts: Each structure's line. Those in `ON_JAW` are given with the jaw at its mean.
        jaw: For each of the jaw's components, its turn about the origin in radians and its shift.
    """

    parts: Mapping[str, Linear]
    jaw: Points

    @classmethod
    def load(cls, path: str | PathLike[str] | None = None) -> "TractModel":
        """Read a model's file, or with no path return the shipped model."""
        return _shipped() if path is None else _read(Path(path))

    def to_json(self) -> str:
        """Return the text of the model's file."""

        def pairs(points: Points) -> object:
            return np.stack([points.real, points.imag], axis=-1).round(5).tolist()

        parts = {
            name: [pairs(part.mean), pairs(part.components)] for name, part in self.parts.items()
        }
        stored = {"format_version": _FORMAT_VERSION, "jaw": pairs(self.jaw), "parts": parts}
        return json.dumps(stored, separators=(",", ":")) + "\n"

    def size(self, group: str) -> int:
        """Return how many components one of `GROUPS` has: 0 if the model lacks it."""
        if group == "jaw":
            return len(self.jaw)
        return max(
            (len(self.parts[n].components) for n in GROUPS[group] if n in self.parts), default=0
        )

    def jaw_movement(self, weights: Floats) -> tuple[Points, Points]:
        """Return each frame's turn and shift of everything on the jaw."""
        angle, shift = (weights @ self.jaw).T[..., None]
        return np.exp(1j * angle.real), shift

    def shapes(self, weights: Mapping[str, Floats]) -> dict[str, Points]:
        """Return every structure, from frames by weights for the tongue and any other groups."""
        none = np.zeros((len(weights["tongue"]), 0))
        groups = {
            name: group for group, names in GROUPS.items() if group != "jaw" for name in names
        }
        turn, shift = self.jaw_movement(weights["jaw"]) if "jaw" in weights else (1, 0)
        lines = {}
        for name, part in self.parts.items():
            line = part(weights.get(groups.get(name, ""), none))
            lines[name] = line * turn + shift if name in ON_JAW else line
        if "epiglottis" in lines:
            lines["epiglottis"] = push_epiglottis(lines["epiglottis"], lines["tongue"])
        return lines

    def warped(self, warp: Callable[[Points], Points]) -> "TractModel":
        """Return the model after a smooth change of space. It stays linear."""
        parts = {
            name: Linear(warp(mean), (warp(mean + components) - warp(mean - components)) / 2)
            for name, (mean, components) in self.parts.items()
        }
        carried = self.parts["tongue"].mean
        turn, shift = self.jaw_movement(np.eye(len(self.jaw)))
        turn, shift = curves.rigid(warp(carried), warp(carried * turn + shift))
        return TractModel(parts, np.c_[np.angle(turn), shift])


def roof_of(lines: Mapping[str, Points]) -> Points:
    """Return the underside of the palate and any velum, in each frame."""
    parts = [lines[name] for name in ("palate", "velum") if name in lines]
    return curves.underside(parts, ROOF_POINTS)


def apex_of(tongue: Points) -> int:
    """Return the index of a tongue's apex: its point farthest forward and up."""
    return int((tongue.real + 0.5 * tongue.imag).argmax())


def gap_between(upper_lip: Points, lower_lip: Points) -> Floats:
    """Return each frame's lip gap: from the lower lip's top to the upper lip's bottom."""
    return np.asarray(upper_lip.imag.min(axis=1) - lower_lip.imag.max(axis=1))


def push_epiglottis(epiglottis: Points, tongue: Points) -> Points:
    """Swing the epiglottis back about its base, as far as the tongue's root presses on it."""
    base = epiglottis[:, [int(epiglottis.imag.mean(axis=0).argmin())]]
    root = tongue[:, : int(tongue.imag.mean(axis=0).argmax())]
    heights = np.maximum.accumulate(root.imag, axis=1)
    for _ in range(3):
        lever = (epiglottis - base).imag
        overlap = epiglottis.real - curves.interpolate(epiglottis.imag, heights, root.real)
        beside = (epiglottis.imag > heights[:, :1]) & (
            lever > 0.5 * lever.max(axis=1, keepdims=True)
        )
        angle = np.where(beside, overlap / lever.clip(min=1), 0).max(axis=1, keepdims=True)
        epiglottis = base + (epiglottis - base) * np.exp(1j * angle.clip(0, 0.4))
    return epiglottis


@cache
def _shipped() -> TractModel:
    return _read(SHIPPED)


def _read(path: Path) -> TractModel:
    def points(pairs: object, width: int) -> Points:
        values = np.array(pairs, float).reshape(-1, width, 2) @ np.array([1, 1j])
        if not np.isfinite(values).all():
            raise ValueError
        return np.asarray(values)

    try:
        stored = json.loads(path.read_bytes())
        if stored["format_version"] > _FORMAT_VERSION:
            raise DorsumError(f"{path}: this model needs a newer version of Dorsum")
        parts = {
            name: Linear(points(mean, len(mean))[0], points(components, len(mean)))
            for name, (mean, components) in stored["parts"].items()
        }
        if not parts.keys() >= {"tongue", "palate", "pharynx"}:
            raise ValueError
        return TractModel(parts, points(stored["jaw"], 2))
    except OSError as error:
        raise DorsumError(f"{path}: cannot be read: {error.strerror}") from error
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise DorsumError(f"{path}: not a vocal-tract model") from error
