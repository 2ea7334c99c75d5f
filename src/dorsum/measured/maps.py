"""A sensor map: what a recording does not say about its own sensors, units and axes."""

import difflib
import json
import re
import tomllib
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cache
from importlib.resources import files
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from dorsum.core.arrays import Floats
from dorsum.core.errors import DorsumError
from dorsum.core.motion import POINTS
from dorsum.files.inputs import read_toml

FILE_NAME = "sensors.toml"
"""A map of this name serves every take in its folder, and in the folders just below."""

UNITS = {
    **dict.fromkeys(("mm", "millimeter", "millimeters", "millimetre", "millimetres"), 1.0),
    **dict.fromkeys(("cm", "centimeter", "centimeters", "centimetre", "centimetres"), 10.0),
    **dict.fromkeys(("m", "meter", "meters", "metre", "metres"), 1000.0),
    **dict.fromkeys(("um", "µm", "μm", "micron", "microns"), 0.001),
    **dict.fromkeys(("in", "in.", "inch", "inches", '"'), 25.4),
}
"""The millimetres in each unit."""

_FILES = "bite_plane", "posture", "palate"
_NUMBERS = {"rate": (1, 100_000), "columns": (2, 99), "low_pass": (0, 500), "delay": (-3600, 3600)}
_COUNTED = "track", "channel"
_LISTS = "reference", "bite_sensors"


@dataclass(frozen=True)
class SensorMap:
    """The keys of a map's file. The manual's page on sensors explains each."""

    sensors: Mapping[str, str] = field(default_factory=dict)
    unit: float | None = None
    forward: str | None = None
    up: str | None = None
    left: str | None = None
    rate: float | None = None
    columns: float | None = None
    variable: str | None = None
    delay: float | None = None
    low_pass: float | None = None
    reference: tuple[str, ...] = ()
    posture: Path | None = None
    bite_plane: Path | None = None
    bite_sensors: tuple[str, ...] = ()
    palate: Path | None = None
    track: int | None = None
    channel: int | None = None

    @classmethod
    def of(cls, given: "str | PathLike[str] | SensorMap | None", take: Path) -> "SensorMap":
        """Take a preset's name, a file, or `key=value,...`. With None, look beside the `take`."""
        if isinstance(given, SensorMap):
            return given
        if path := map_file(given, take):
            if not path.exists():
                presets = ", ".join(_presets())
                raise DorsumError(f"{given}: no such sensor map. The presets are {presets}")
            return cls.read(path)
        if given is None:
            return cls()
        if "=" not in str(given):
            return _checked({"preset": str(given)}, "`sensors`", Path())
        pairs = [pair.partition("=")[::2] for pair in str(given).split(",") if pair.strip()]
        return _checked(dict(pairs), "`sensors`", Path())

    @classmethod
    def read(cls, path: Path) -> "SensorMap":
        return _checked(read_toml(path), str(path), path.parent)

    @classmethod
    def known_by(cls, names: Collection[str]) -> "SensorMap":
        """Return the preset for the corpus whose files have sensors of these names, if any."""
        for name, preset in _presets().items():
            if "known_by" in preset and {key_of(n) for n in preset["known_by"]} <= set(names):
                return _checked({"preset": name}, name, Path())
        return cls()

    def over(self, other: "SensorMap") -> "SensorMap":
        """Return this map, with whatever it leaves out taken from another."""
        taken = {axis[-1] for axis in (self.forward, self.up) if axis}
        if other.left and other.left[-1] in taken:
            other = replace(other, left=None)
        return replace(other, **self._given())

    def axes(self) -> Floats:
        """Return the matrix that takes the file's x, y and z to forward, up and left."""
        forward, up = _direction(self.forward), _direction(self.up)
        left = _direction(self.left) if self.left else np.cross(up, forward)
        if not np.linalg.det(matrix := np.column_stack([forward, up, left])):
            raise DorsumError("the sensor map gives one axis two directions")
        return matrix

    def to_toml(self) -> str:
        given = self._given()
        sensors = given.pop("sensors", {})
        given |= {key: given[key].absolute() for key in _FILES if key in given}
        lines = [
            f"{key} = {json.dumps(value, default=str, ensure_ascii=False)}"
            for key, value in given.items()
        ]
        named = [f"{json.dumps(key)} = {json.dumps(name)}" for key, name in sensors.items()]
        return "\n".join([*lines, "", "[sensors]", *named, ""])

    def _given(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if value not in (None, (), {})}


def preset_names() -> set[str]:
    """Return what the known corpora call their sensors, apart from numbers and our own names."""
    names = {key_of(name) for preset in _presets().values() for name in preset["sensors"]}
    return {name for name in names if not name.isdigit() and name not in POINTS}


def map_file(given: str | PathLike[str] | None, take: Path) -> Path | None:
    """Return the file that `SensorMap.of` reads, if it reads one."""
    if given is None:
        beside = (folder / FILE_NAME for folder in take.absolute().parents[:2])
        return next((path for path in beside if path.is_file()), None)
    is_pairs = isinstance(given, str) and "=" in given
    return None if is_pairs or str(given).lower() in _presets() else Path(given)


def key_of(name: object) -> str:
    """Return what all spellings of a sensor's name share: `Ch 04` is `4`."""
    return re.sub(
        r"^(ch|channel|sensor|s)?_?0*(?=\d+$)",
        "",
        re.sub(r"[\s-]+", "_", str(name).strip().lower()),
    )


def _checked(stored: Mapping[str, Any], source: str, folder: Path) -> SensorMap:
    """Return the map that some keys describe. A key that is no setting is a sensor."""
    stored = {key.strip().lower(): value for key, value in stored.items()}
    base = SensorMap()
    if preset := str(stored.pop("preset", "")).strip().lower():
        if preset not in _presets():
            raise DorsumError(f"{source}: unknown preset {preset!r}. Use: {', '.join(_presets())}")
        base = _checked(
            {k: v for k, v in _presets()[preset].items() if k != "known_by"}, source, folder
        )
    settings = {setting.name for setting in fields(SensorMap)}
    values: dict[str, Any] = {}
    for key, value in stored.items():
        try:
            if key == "sensors" or key not in settings:
                pairs = dict(value) if key == "sensors" else {key: value}
                values.setdefault("sensors", {}).update(
                    {key_of(k): _role(v) for k, v in pairs.items()}
                )
            else:
                values[key] = _setting(key, value, folder)
        except (ValueError, TypeError) as error:
            raise DorsumError(f"{source}: {key} cannot be {value!r}: {error}") from error
    roles = list(values.get("sensors", {}).values())
    if twice := [role for role in roles if roles.count(role) > 1]:
        raise DorsumError(f"{source}: two sensors are called {twice[0]}")
    return SensorMap(**values).over(base)


def _role(name: object) -> str:
    if not isinstance(name, str) or not re.fullmatch(r"[a-z]\w*", role := key_of(name)):
        raise ValueError(f"it is no setting, and no sensor's name such as {POINTS[3]}")
    if role not in POINTS and (near := difflib.get_close_matches(role, POINTS, 1, 0.88)):
        raise ValueError(f"did you mean {near[0]}?")
    return role


def _setting(key: str, value: Any, folder: Path) -> object:
    if key in _FILES:
        return folder / str(value).strip()
    if key in _LISTS:
        return tuple(
            map(key_of, re.split(r"[+\s]+", value.strip()) if isinstance(value, str) else value)
        )
    if key in _NUMBERS:
        if not _NUMBERS[key][0] <= float(value) <= _NUMBERS[key][1]:
            raise ValueError("it must lie between {} and {}".format(*_NUMBERS[key]))
        return float(value)
    text = str(value).strip()
    if key in _COUNTED:
        if not text.isdecimal() or int(text) < 1:
            raise ValueError("use a whole number from 1 up")
        return int(text)
    if key == "unit":
        if text.lower() not in UNITS and not (
            re.fullmatch(r"\d*\.?\d+(e-\d+)?", text) and float(text)
        ):
            raise ValueError("use mm, cm, m, um, in, or the millimetres in one unit")
        return UNITS.get(text.lower()) or float(text)
    if key != "variable" and not re.fullmatch("[-+]?[xyz]", text := text.lower()):
        raise ValueError("use an axis such as x or -y")
    return text


def _direction(axis: str | None) -> Floats:
    assert axis
    return np.asarray(np.eye(3)["xyz".index(axis[-1])] * (-1 if axis[0] == "-" else 1))


@cache
def _presets() -> dict[str, dict[str, Any]]:
    return tomllib.loads(files("dorsum.measured").joinpath("presets.toml").read_text("utf-8"))
