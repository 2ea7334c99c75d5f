"""The side view as layers of curves. Every painter, in Python or the page, draws just these."""

from typing import NamedTuple

import numpy as np

from dorsum.core import ipa
from dorsum.core.anatomy import PHARYNX_X, SEAM
from dorsum.core.arrays import Floats, Points, smooth, smoothstep, spline
from dorsum.core.motion import Motion
from dorsum.core.phone import SILENCE
from dorsum.tract import mouth
from dorsum.tract.posing import APEX, BODY, DORSUM, TIP, Tract
from dorsum.tract.sketch import line

PAPER, INK = "#ffffff", "#6b3b36"
PHONE_PLACE, PHONE_MM, LABEL_MM = 16 - 74j, 20.0, 3.4

_CORNERS = line("-116,-98 44,56")
_LABELS = {
    "nasal cavity": -54 + 35.5j, "hard palate": -29 + 16.8j, "velum": -55 + 14.6j,
    "tongue": -47 - 26j, "jaw": -8 - 35j, "epiglottis": -30 - 73j, "vocal folds": -29 - 82j,
}  # fmt: skip
_LEADERS = line("-39.5,-73 -66,-60"), line("-39.5,-82 -65,-79.5")


class Style(NamedTuple):
    """Colours, a line width in mm, and the mark that the layer shows with, if any."""

    fill: str | None
    stroke: str | None
    width: float = 0.45
    mark: str | None = None


_FLESH, _AIR, _VOICE = "#f5cfb8", "#2b86c5", "#e07b00"
_BONE = Style("#fbf3e2", "#cfa98b", 0.35)
_TOOTH = Style("#ffffff", INK, 0.4)
STYLES = {
    **{f"turbinate {n}": Style("#fbeae1", None) for n in (1, 2)},
    "head": Style(_FLESH, INK),
    **{f"vertebra {n}": _BONE for n in range(6)},
    "tongue": Style("#e4787f", INK),
    **{f"muscle {n}": Style(None, "#d96a73", 0.5) for n in range(4)},
    "epiglottis": Style("#f0b9a4", INK),
    "floor": Style(_FLESH, INK),
    "mandible": _BONE,
    "hyoid": _BONE,
    "lower teeth": _TOOTH,
    "roof": Style(_FLESH, INK),
    "maxilla": _BONE,
    "upper teeth": _TOOTH,
    **{f"leader {n}": Style(None, INK, 0.2) for n in range(2)},
    **{f"{way} air": Style(None, _AIR, 0.9, way) for way in ("oral", "nasal")},
    **{f"{way} arrow": Style(_AIR, None, mark=way) for way in ("oral", "nasal")},
    "voice": Style(None, _VOICE, 1.1, "voice"),
}
"""The layers, from the bottom up."""

# The head and the neck run far out of the frame, in ever longer steps that keep their curves true.
_HEAD = line(
    "-600,400 -100,400 -10,200 2,120 6,85 8,62 12,49 21,37 26,29.5 24.5,25.5 20,25 12,29 1,40"
    " -22,46.5 -48,44 -70,35 -82,24 -85,10 -85,-10 -85,-32 -85,-52 -85.5,-64 -82,-64.5 -79,-68"
    " -79.5,-74 -77,-79 -80.5,-83 -83,-92 -84,-110 -84,-150 -84,-250 -200,-400 -600,-400"
)
_NECK = line(
    "-34,-56 -46,-63 -51,-74 -52,-90 -52,-120 -52,-200 -60,-400 -67,-200 -67,-130 -67,-105 -67,-92"
    " -67.5,-84 -71,-79.5 -65.5,-76 -66.5,-71 -64.5,-66 -62,-57 -56,-50.5 -44,-47 -30,-43"
)
_CHIN = line("7,-27 7.5,-36 3,-45 -8,-49.5 -21,-52.5")
_GUM = line("-18.5,-35 -14,-24 -10.8,-15 -8.6,-9.5 -5,-8.5 -3.2,-10.5")
_MANDIBLE = line("-5,-14 -3,-22 0.5,-32 -0.5,-40 -7,-43.5 -13,-39 -13,-29 -9.5,-16")
_MAXILLA = line("-1.5,13 1,19.5 -10,19.6 -30,19.3 -46,18 -46,14.8 -30,14.6 -21,13.6 -13,9.8 -7,9")
_TURBINATES = (
    line("-6,27 -22,31 -48,29.5 -62,25.5 -45,24.5 -20,25"),
    line("-10,37 -26,41 -42,38 -27,35.5"),
)
_THROAT_AIR = line("-75,-96 -74,-86 -73.5,-74 -75,-62 -79,-50 -81.5,-37")
_NOSE_AIR = line("-81,-22 -82.5,-8 -81,8 -72,23 -50,32 -22,33.5 0,29.5 14,24.5 23,17")
_OVAL = np.exp(2j * np.pi * np.arange(8) / 8)
_BLOCK = line("5.5,0 6,5.5 0,6 -6,5.5 -5.5,0 -6,-5.5 0,-6 6,-5.5")
_ARROW = line("3,0 -2,2.2 -2,-2.2")


def frame(tract: Tract) -> tuple[float, float, float, float]:
    """Return the left, bottom, width and height of what to show, in mm."""
    # A larger speaker needs a larger frame, of the same shape.
    extent = tract.outward(line("-85,0 -74,-79"))
    low, high = _CORNERS * max(1, extent[0].real / -85, extent[1].imag / -79)
    return low.real, low.imag, (high - low).real, (high - low).imag


def labels(tract: Tract) -> dict[str, complex]:
    """Return the names of the parts, and where each is written."""
    return dict(zip(_LABELS, tract.outward(np.array([*_LABELS.values()])).tolist(), strict=True))


def controls(motion: Motion, tract: Tract) -> dict[str, Points]:
    """Return each layer's control points: frames by points, or one row for a still layer."""
    lines = tract.shapes(motion)
    tongue = lines["tongue"]
    turn, shift = (part[:, None] for part in mouth.jaw(motion))
    chin, gum, mandible = (points * turn + shift for points in (_CHIN, _GUM, _MANDIBLE))
    neck = _NECK + (_NECK * (turn - 1) + shift) * smoothstep(-52, -28, _NECK.real) * 0.8
    anchor = (-19 - 38j) * turn + shift
    # The tongue's base lies hidden under the floor of the mouth.
    base = _join(anchor + np.array([2 + 5j, 4 - 2j, -4 - 8j]), line("-45,-55 -61,-58"))
    nose = line("-30,21 -8,21.5 6,22.3")

    layers = {
        "head": _HEAD,
        "floor": np.c_[lines["lower_lip"], chin, neck, gum],
        "tongue": np.c_[tongue[:, 3 : APEX + 3 : 2], tongue[:, [APEX + 4, APEX + 7]], base],
        "epiglottis": lines["epiglottis"],
        "mandible": mandible,
        "hyoid": -55 - 57j + 2.6 * _OVAL.real + 3.6j * _OVAL.imag,
        "lower teeth": lines["lower_teeth"],
        "roof": _join(
            lines["upper_lip"], line("-0.5,9 -3,5"), lines["palate"][:, :0:-1], lines["velum"], nose
        ),
        "maxilla": _MAXILLA,
        "upper teeth": lines["upper_teeth"],
        "voice": np.linspace(-82, -66, 9) - 79.5j + 2.6j * (-1.0) ** np.arange(9),
    }
    layers |= {f"turbinate {n + 1}": points for n, points in enumerate(_TURBINATES)}
    layers |= {f"vertebra {n}": _BLOCK - 100 + (4 - 16 * n) * 1j for n in range(6)}
    layers |= {f"leader {n}": points for n, points in enumerate(_LEADERS)}
    for n, end in enumerate(tongue[:, [6, 12, DORSUM, BODY]].T[..., None]):
        layers[f"muscle {n}"] = anchor - 3 + (end - anchor + 3) * np.array([0.3, 0.6 + 0.06j, 0.88])
    for way, path in (
        ("oral", _oral_air(motion, tongue)),
        ("nasal", _join(_THROAT_AIR, _NOSE_AIR)),
    ):
        heading = np.exp(1j * np.angle(path[:, -1:] - path[:, -2:-1]))
        layers |= {f"{way} air": path, f"{way} arrow": path[:, -1:] + _ARROW * heading}
    return {name: tract.outward(np.atleast_2d(layers[name])) for name in STYLES}


def curve(name: str, points: Points) -> Points:
    """Return the smooth line through each row of a layer's control points. This is linear."""
    steps = 1 if "arrow" in name else 5
    if STYLES[name].fill is None:
        return spline(points.T, steps).T
    return spline(np.c_[points[:, -1:], points, points[:, :2]].T, steps)[steps:-steps].T


def marks(motion: Motion) -> dict[str, Floats]:
    """Return how strongly each frame is voiced, and sends air through the mouth and the nose."""
    mouth.require_channels(motion)
    speaking = motion.by_phone(lambda symbol: symbol != SILENCE)
    voiced = motion.by_phone(lambda symbol: ipa.has(symbol, "voiced"))
    stopped = motion.by_phone(lambda symbol: "stop" in ipa.segments(symbol)[-1])
    passing = {
        "voice": voiced * 1.0,
        "oral": speaking * ~stopped * smoothstep(0.2, 1, motion["lip_gap"]),
        "nasal": speaking * smoothstep(0.4, 0.6, motion["velum"]),
    }
    return {name: smooth(mark, round(0.02 * motion.rate) | 1) for name, mark in passing.items()}


def _oral_air(motion: Motion, tongue: Points) -> Points:
    """Return a path up the middle of the throat, over the tongue and out between the lips."""
    root, top = tongue[:, [9]], tongue[:, [13, DORSUM + 1, BODY, TIP]]
    throat = (root.real + PHARYNX_X) / 2 + 1j * root.imag
    over = top.real + 0.5j * (top.imag + mouth.ceiling(top.real, motion["velum"][:, None]))
    lips = SEAM + np.mean(mouth.lips(motion), axis=0)[:, None]
    return _join(_THROAT_AIR, throat, over, lips + np.array([-2, 8, 18]))


def _join(*pieces: Points) -> Points:
    """Put still and moving stretches end to end."""
    rows = [np.atleast_2d(piece) for piece in pieces]
    frames = max(len(row) for row in rows)
    return np.hstack([np.broadcast_to(row, (frames, row.shape[1])) for row in rows])
