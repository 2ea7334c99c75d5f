"""What a shape of the vocal tract would sound like: its constriction, areas and formants."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from dorsum.core.arrays import Floats, Points
from dorsum.core.errors import DorsumError
from dorsum.tract import curves
from dorsum.tract.model import gap_between, roof_of

SOUND_RATE = 22_050

_SECTIONS = 40
_SOUND_SPEED = 353_000.0  # mm a second, in warm moist air
_CLOSED_MM = 0.5
# Lips wider apart than this only colour a sound whose place the tongue decides.
_LABIAL_MM = 2.5
# Soft walls keep even a closed tract from resonating below this.
_WALL_HZ = 190.0
_LARYNX_LENGTHS, _LARYNX_AREAS = np.array([18.0, 10.0]), np.array([110.0, 220.0])
# Area = alpha * width ** 1.5, in cm. The front of the mouth is the broadest for its height.
_ALPHA_PLACES, _ALPHAS = [0, 0.35, 0.5, 0.85, 1], [1.3, 1.4, 1.2, 2.6, 3.4]
# Where along the roof each place of articulation ends, from the velum (0) to the incisors (1).
_PLACES = {"uvular": 0.22, "velar": 0.5, "palatal": 0.72, "postalveolar": 0.88, "alveolar": 0.99}


@dataclass(frozen=True, eq=False)
class Measures:
    """The acoustics of some shapes. Every array has one row a frame.

    Attributes:
        place: Where the tongue or the lips constrict it most, from `"pharyngeal"` to `"labial"`.
        position: How far that is from the glottis, in mm.
        degree: The width there, in mm. 0 is a closure.
        lengths, areas: The area function, as tubes from the glottis to the lips, in mm and mm².
        formants: The first four resonances of the mouth and throat in Hz, or NaN at a closure.
    """

    place: np.ndarray
    position: Floats
    degree: Floats
    lengths: Floats
    areas: Floats
    formants: Floats

    def sound(self, frame: int = 0, *, seconds: float = 1.0, pitch: float = 120.0) -> Floats:
        """Return one frame's shape held as a vowel, as samples at `SOUND_RATE`."""
        formants = self.formants[frame]
        if np.isnan(formants[0]):
            raise DorsumError(f"this shape has a {self.place[frame]} closure, so it makes no vowel")
        time = np.arange(round(seconds * SOUND_RATE)) / SOUND_RATE
        phase = 2 * np.pi * np.cumsum(pitch * (1.05 - 0.1 * time / seconds)) / SOUND_RATE
        harmonics = np.arange(1, 4500 // pitch)[:, None]
        # The voice falls by 12 dB an octave, and radiation from the lips gives 6 back.
        poles = -(30 + 0.012 * formants) + 1j * formants
        poles = np.r_[poles, poles.conj(), -200 + 4500j, -200 - 4500j]
        response = np.nanprod(poles / (poles - 1j * pitch * harmonics), axis=1, keepdims=True)
        wave = (response / harmonics * np.exp(1j * harmonics * phase)).real.sum(axis=0)
        wave *= np.minimum(1, np.minimum(time, seconds - time) / 0.04)
        return np.asarray(0.7 * wave / np.abs(wave).max())


def measure_lines(lines: Mapping[str, Points], lip_width: ArrayLike = 52.0) -> Measures:
    """Measure structures given as frames by points, face to the right, in mm.

    The width of the airway is taken from points along its outer wall to the nearest thing inside.
    """
    wall, uvula = _outer_wall(lines)
    inner = [curves.nearest(wall, lines[n]).foot for n in ("tongue", "lower_teeth") if n in lines]
    nearest = np.abs(np.array(inner) - wall).argmin(axis=0)
    floor = np.take_along_axis(np.array(inner), nearest[None], axis=0)[0]
    on_roof = wall.imag >= uvula.imag
    crossed = on_roof & (curves.room_below(roof_of(lines), floor) < 0)
    widths = np.abs(floor - wall) * ~crossed
    steps = np.abs(np.gradient(0.65 * wall + 0.35 * floor, axis=1))
    areas = (
        100 * np.interp(np.linspace(0, 1, _SECTIONS), _ALPHA_PLACES, _ALPHAS) * (widths / 10) ** 1.5
    )

    gap, reach = _lips(lines, wall[:, -1])
    lip_area = np.pi / 4 * gap * np.maximum(2 * (np.asarray(lip_width) - 34), 8)
    larynx = np.ones((len(wall), 1))
    lengths = np.c_[larynx * _LARYNX_LENGTHS, steps, reach]
    areas = np.c_[larynx * _LARYNX_AREAS, areas, lip_area]

    widths = np.c_[np.abs(inner[0] - wall) * ~crossed, np.where(gap < _LABIAL_MM, gap, np.inf)]
    rows, narrowest = np.arange(len(wall)), widths.argmin(axis=1)
    names = np.array(["pharyngeal", *_PLACES, "dental", "labial"])
    along_roof = on_roof * (inner[0].real - uvula.real) / (wall.real[:, -1:] - uvula.real)
    places = np.digitize(np.c_[along_roof, 2 * larynx], [0, *_PLACES.values(), 1.5], right=True)
    position = (lengths.cumsum(axis=1) - lengths / 2)[rows, narrowest + len(_LARYNX_LENGTHS)]
    degree = widths[rows, narrowest]
    degree = np.where(degree <= _CLOSED_MM, 0, degree)
    formants = np.where(degree[:, None] > 0, resonances(lengths, areas), np.nan)
    return Measures(names[places[rows, narrowest]], position, degree, lengths, areas, formants)


def resonances(lengths: Floats, areas: Floats) -> Floats:
    """Return the first four resonances of chains of tubes, closed at the start, open at the end."""
    areas = areas.clip(min=1).astype(np.float32)
    lengths = lengths.astype(np.float32)
    lengths[:, -1] += 0.6 * np.sqrt(areas[:, -1] / np.pi)  # the air outside moves too
    hertz = np.arange(0, 5500, 50, dtype=np.float32)
    # Carry a unit flow with no pressure from the lips back to the glottis, where none may flow.
    pressure = np.zeros((len(areas), len(hertz)), np.float32)
    flow = pressure + 1
    for length, area in zip(lengths.T[::-1, :, None], areas.T[::-1, :, None], strict=True):
        angle = length * hertz * np.float32(2 * np.pi / _SOUND_SPEED)
        cos, sin = np.cos(angle), np.sin(angle)
        pressure, flow = cos * pressure + sin * flow / area, cos * flow - sin * pressure * area
    frame, step = np.nonzero(np.diff(flow > 0))
    order = np.arange(len(frame)) - np.searchsorted(frame, frame)
    zeros = hertz[step] + 50 * flow[frame, step] / (flow[frame, step] - flow[frame, step + 1])
    found = np.full((len(areas), 4), np.nan)
    found[frame[order < 4], order[order < 4]] = zeros[order < 4]
    return np.asarray(np.hypot(found, _WALL_HZ))


def _outer_wall(lines: Mapping[str, Points]) -> tuple[Points, Points]:
    """Return points up the pharynx wall and along the roof, and where the roof starts."""
    roof, pharynx = roof_of(lines), lines["pharynx"]
    top = roof[:, :8].imag.min(axis=1, keepdims=True)
    heights = np.linspace(lines["tongue"][:, 0].imag, top[:, 0] - 3, 8, axis=1)
    rising = np.maximum.accumulate(pharynx.imag, axis=1)
    throat = curves.interpolate(heights, rising, pharynx.real) + 1j * heights
    # The air passes in front of the uvula, so the roof starts at its lowest point.
    start = np.take_along_axis(roof, roof[:, :8].imag.argmin(axis=1, keepdims=True), axis=1)
    roof = np.where(roof.real < start.real, start, roof)
    return curves.resample(np.c_[throat, roof], _SECTIONS), start


def _lips(lines: Mapping[str, Points], front: Points) -> tuple[Floats, Floats]:
    """Return the gap between the lips and the length of their tube. Untraced lips are neutral."""
    if not {"upper_lip", "lower_lip"} <= lines.keys():
        return np.full(len(front), 8.0), np.full(len(front), 9.0)
    upper, lower = lines["upper_lip"], lines["lower_lip"]
    gap = gap_between(upper, lower)
    reach = (upper.real.max(axis=1) + lower.real.max(axis=1)) / 2 - front.real - 6
    return np.nan_to_num(gap, nan=8).clip(min=0), np.nan_to_num(reach, nan=9).clip(2, 25)
