"""Contours made ready to model: in millimetres, upright, clean, evenly spaced and steady."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from dorsum.core.arrays import Bools, Ints, Points
from dorsum.core.errors import DorsumError
from dorsum.tract import curves
from dorsum.tract.fitting.description import ContourDescription
from dorsum.tract.fitting.readers import Tracing, read_tracings
from dorsum.tract.fitting.structures import POINT_COUNTS
from dorsum.tract.model import ROOF_POINTS, roof_of

_REQUIRED = ("tongue", "palate")
# A real tongue is about 70 mm across. Far from that, the pixel size is wrong.
_TONGUE_SPAN_MM = 35, 130
# No fold of a real outline makes so long a detour through a single point.
_STRAY_DETOUR_MM = 12
# Each line starts at the end that lies further this way, with the face to the right.
_STARTS = {
    "tongue": -1, "pharynx": -1j, "jaw": -1j, "upper_lip": 1, "lower_lip": -1, "larynx": -1,
    "epiglottis": 1, "head": 1j, "chin": -1j,
}  # fmt: skip


class Stray(NamedTuple):
    """A point that lay far off its line, and was left out. `point` counts from 0.

    It is None where the whole line ran far beyond its structure.
    """

    frame: str
    structure: str
    point: int | None


@dataclass(frozen=True, eq=False)
class Contours:
    """A speaker's traced frames, face to the right and y up, with the head held still.

    Attributes:
        lines: For each structure, frames by points as x + iy in mm. NaN where it was not traced.
        frames, phones: Each frame's name, and its phone or "".
        strays, skipped: The points left out, and each frame left out with what it lacked.
        ignored: The labels of lines that are no structure of ours.
        rate: Frames a second, if they follow one another, or else 0.
        mirror, turn, shift: How to get back to the input's axes; see `to_input`.
    """

    lines: Mapping[str, Points]
    frames: tuple[str, ...]
    phones: tuple[str, ...]
    pixel_size: float
    mirror: complex
    turn: Points
    shift: Points
    strays: tuple[Stray, ...] = ()
    skipped: tuple[tuple[str, str], ...] = ()
    ignored: tuple[str, ...] = ()
    rate: float = 0

    def __len__(self) -> int:
        return len(self.frames)

    def __getitem__(self, structure: str) -> Points:
        if structure not in self.lines:
            raise DorsumError(f"the contours have no {structure}, which this step needs")
        return self.lines[structure]

    @cached_property
    def roof(self) -> Points:
        """The underside of the palate and the velum in each frame."""
        return roof_of(self.lines)

    def airway(self) -> dict[str, Points]:
        """Return the lines to measure, which must include the pharynx wall."""
        return {**self.lines, "pharynx": self["pharynx"]}

    def index_of(self, frame: str) -> int:
        """Return the place of the frame that has a name."""
        if frame not in self.frames:
            raise DorsumError(
                f"there is no frame {frame!r}. The first is called {self.frames[0]!r}"
            )
        return self.frames.index(frame)

    def mean(self, structure: str) -> Points:
        """Return a structure's mean line."""
        return np.asarray(np.nanmean(self[structure], axis=0))

    def take(self, chosen: Ints | Bools | slice) -> "Contours":
        """Return some of the frames."""
        index = np.arange(len(self))[chosen]
        lines = {name: line[index] for name, line in self.lines.items()}
        return replace(
            self,
            lines={name: line for name, line in lines.items() if not np.isnan(line).all()},
            frames=tuple(self.frames[i] for i in index),
            phones=tuple(self.phones[i] for i in index),
            turn=self.turn[index],
            shift=self.shift[index],
        )

    def moved(self, turn: Points | complex, shift: Points | complex) -> "Contours":
        """Return the contours turned about the origin, then shifted."""
        lines = {name: line * turn + shift for name, line in self.lines.items()}
        return replace(self, lines=lines, turn=self.turn * turn, shift=self.shift * turn + shift)

    def to_input(self, points: Points) -> Points:
        """Return frames by points in the input's own axes, still in millimetres."""
        return _mirrored((points - self.shift) / self.turn, self.mirror)

    def incisor(self) -> complex:
        """Estimate the edge of the upper incisors, which MRI does not show."""
        palate, x = self.mean("palate"), self.mean("tongue").real.max() + 6
        return complex(x, np.interp(x - 11, palate.real, palate.imag) - 6)


def read_contours(
    *paths: str | PathLike[str],
    description: str | PathLike[str] | None = None,
    pixel_size: float | None = None,
) -> Contours:
    """Read contour files, or folders of them, whichever way the face and the axes point.

    Args:
        description: A TOML file that names the structures, where the data does not.
        pixel_size: Millimetres in one unit. By default the description's, or else 1.
    """
    described = ContourDescription.read(Path(description)) if description else ContourDescription()
    tracings = read_tracings([Path(path) for path in paths], described)
    size = described.pixel_size if pixel_size is None else pixel_size
    try:
        return prepare(tracings, size, described.rate)
    except DorsumError as error:
        raise DorsumError(f"{paths[0]}: {error}") from error


def prepare(tracings: Sequence[Tracing], pixel_size: float, rate: float = 0) -> Contours:
    """Return raw frames as `Contours`. A `rate` in Hz says that they follow one another."""
    if not 0 < pixel_size < np.inf:
        raise DorsumError(f"a pixel size of {pixel_size:g} mm is impossible")
    whole, skipped = _complete(tracings)
    lines = {name: _stack(whole, name) * pixel_size for name in POINT_COUNTS}
    lines = {name: line for name, line in lines.items() if not np.isnan(line).all()}
    _check_size(lines["tongue"], pixel_size)
    mirror = _facing(lines)
    strays = []
    for name, line in lines.items():
        length = curves.lengths(line)[:, -1]
        runaway = (length > 3 * np.nanmedian(length)) & (name not in _REQUIRED)
        strays += [Stray(whole[frame].frame, name, None) for frame in np.flatnonzero(runaway)]
        traced = ~np.isnan(length) & ~runaway
        clean, stray = _without_strays(_mirrored(line[traced], mirror))
        frames = np.flatnonzero(traced)
        strays += [Stray(whole[frames[f]].frame, name, int(p)) for f, p in np.argwhere(stray)]
        lines[name] = np.full((len(line), POINT_COUNTS[name]), np.nan, complex)
        lines[name][traced] = _even(name, clean)
    still = np.ones((len(whole), 1), complex)
    names, phones = (tuple(getattr(t, key) for t in whole) for key in ("frame", "phone"))
    ignored = sorted({label for t in tracings for label in t.lines} - POINT_COUNTS.keys())
    left_out = tuple(strays), skipped, tuple(ignored)
    contours = Contours(lines, names, phones, pixel_size, mirror, still, 0 * still, *left_out, rate)
    return _steadied(contours, rate)


def _complete(tracings: Sequence[Tracing]) -> tuple[list[Tracing], tuple[tuple[str, str], ...]]:
    """Return the frames with a tongue and a palate. A palate traced once serves every frame."""
    for name in ("palate", "pharynx"):
        if len(once := [t.lines[name] for t in tracings if len(t.lines.get(name, ())) > 1]) == 1:
            tracings = [replace(t, lines=t.lines | {name: once[0]}) for t in tracings]
    lacking = [
        " or ".join(name for name in _REQUIRED if len(tracing.lines.get(name, ())) < 3)
        for tracing in tracings
    ]
    if all(lacking):
        missing = min(lacking, key=len, default="tongue")
        raise DorsumError(f"no {missing} was found. Name it so, or give a description file")
    pairs = list(zip(tracings, lacking, strict=True))
    return [t for t, lack in pairs if not lack], tuple((t.frame, lack) for t, lack in pairs if lack)


def _stack(tracings: Sequence[Tracing], name: str) -> Points:
    """Return frames by points, with a short line's last point repeated."""
    lines = [tracing.lines.get(name, np.zeros(0, complex)) for tracing in tracings]
    stacked = np.full((len(lines), max(2, *map(len, lines))), np.nan, complex)
    for row, line in zip(stacked, lines, strict=True):
        if len(line) > 1:
            row[: len(line)], row[len(line) :] = line, line[-1]
    return stacked


def _check_size(tongue: Points, pixel_size: float) -> None:
    span = np.median(np.maximum(np.ptp(tongue.real, axis=1), np.ptp(tongue.imag, axis=1)))
    if not _TONGUE_SPAN_MM[0] <= span <= _TONGUE_SPAN_MM[1]:
        raise DorsumError(
            f"a pixel size of {pixel_size:g} mm makes the tongue {span:.0f} mm across, where a real"
            " one is about 70. Give the right one with `pixel_size`"
        )


def _facing(lines: Mapping[str, Points]) -> complex:
    """Return the signs of x and y that put the face to the right and the palate on top."""
    centres = {name: np.nanmean(line) - lines["tongue"].mean() for name, line in lines.items()}
    ahead = {"pharynx": -1, "upper_lip": 1, "lower_lip": 1, "jaw": 1, "palate": 0.1}
    forward = sum(sign * centres[name].real for name, sign in ahead.items() if name in centres)
    return complex(np.copysign(1, forward), np.copysign(1, centres["palate"].imag))


def _mirrored(points: Points, mirror: complex) -> Points:
    return np.asarray(points.real * mirror.real + 1j * points.imag * mirror.imag)


def _without_strays(lines: Points) -> tuple[Points, Bools]:
    """Put each point that the line darts out to, and straight back from, between its neighbours."""
    before, point, after = lines[:, :-2], lines[:, 1:-1], lines[:, 2:]
    legs = np.abs(np.diff(lines))
    spacing = legs.sum(axis=1, keepdims=True) / (legs > 0).sum(axis=1, keepdims=True).clip(min=1)
    detour = legs[:, :-1] + legs[:, 1:] - np.abs(after - before)
    stray = (detour > _STRAY_DETOUR_MM) & (np.minimum(legs[:, :-1], legs[:, 1:]) > 1.6 * spacing)
    # A stray's neighbours seem to dart too, but less far.
    beside = np.pad(detour * stray, ((0, 0), (1, 1)))
    stray &= (detour >= beside[:, :-2]) & (detour >= beside[:, 2:])
    mended = np.where(stray, (before + after) / 2, point)
    return np.c_[lines[:, :1], mended, lines[:, -1:]], np.pad(stray, ((0, 0), (1, 1)))


def _even(name: str, lines: Points) -> Points:
    """Return a structure's lines evenly spaced, and all running the same way."""
    if name == "palate":
        return curves.resample(curves.underside([lines], ROOF_POINTS), POINT_COUNTS[name])
    lines = curves.resample(lines, POINT_COUNTS[name])
    if name == "velum":  # it runs along its underside first
        first, second = np.hsplit(lines, 2)
        backwards = first.imag.mean(axis=1) > second.imag.mean(axis=1)
    else:
        backwards = ((lines[:, -1] - lines[:, 0]) / _STARTS[name]).real > 0
    return np.where(backwards[:, None], lines[:, ::-1], lines)


def _steadied(contours: Contours, rate: float) -> Contours:
    """Remove head movement: bring each frame's rigid structures onto their mean."""
    rigid = [contours.lines[n] for n in ("palate", "pharynx", "head") if n in contours.lines]
    rigid = [line for line in rigid if not np.isnan(line).any()]
    points = np.hstack(rigid)
    turn, shift = curves.rigid(points, points[0])
    means = [(line * turn + shift).mean(axis=0) for line in rigid]
    # Tracers end their lines in different places, so points go to the mean line, not to a point.
    for _ in range(3):
        pairs = zip(rigid, means, strict=True)
        feet = [curves.nearest(line * turn + shift, mean).foot for line, mean in pairs]
        turn, shift = curves.rigid(points, np.hstack(feet))
    if rate > 0:
        # A head moves slowly, and a tracker jitters.
        centre = points.mean()
        moves = np.c_[np.angle(turn), (centre * turn + shift).view(float)]
        half = min(round(rate / 2), 50)
        padded = np.pad(moves, ((half, half), (0, 0)), "edge")
        windows = sliding_window_view(padded, 2 * half + 1, axis=0)
        angle, x, y = np.median(windows, axis=2).T[..., None]
        turn = np.exp(1j * angle)
        shift = x + 1j * y - centre * turn
    return contours.moved(turn, shift)
