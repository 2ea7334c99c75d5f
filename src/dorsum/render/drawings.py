"""A user's own mouth drawings, shown by their cues."""

import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from dorsum.core.errors import DorsumError
from dorsum.core.motion import FRAME_RATE, Motion
from dorsum.files.inputs import reading
from dorsum.retarget.cues import BASIC, EXTENDED, PRESTON_BLAIR, cues

_SUFFIXES = ".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff"


def frames(motion: Motion, folder: Path, width: int, height: int) -> Iterator[np.ndarray]:
    """Yield the drawing for each frame of a motion, as RGBA pixels on white."""
    pictures = {shape: _picture(path, width, height) for shape, path in _find(folder).items()}
    timed = cues(motion, pictures.keys() & EXTENDED.keys())
    current = np.searchsorted([cue.start for cue in timed], motion.times * FRAME_RATE + 1e-6) - 1
    return (pictures[timed[index].shape] for index in current)


def _find(folder: Path) -> dict[str, Path]:
    """Return each shape's file, whose name ends in its letter or in Preston Blair's name for it."""
    with reading(folder, "folder"):
        files = sorted(path for path in folder.iterdir() if path.suffix.lower() in _SUFFIXES)
    named = {
        re.split(r"[\W_]", path.stem)[-1].upper(): path for path in files if path.name[0] != "."
    }
    # The two schemes give E to different shapes.
    names = PRESTON_BLAIR if "MBP" in named else {shape: shape for shape in PRESTON_BLAIR}
    found = {shape: named[name.upper()] for shape, name in names.items() if name.upper() in named}
    if lacking := [names[shape] for shape in BASIC if shape not in found]:
        raise DorsumError(
            f"{folder}: lacks a drawing for {', '.join(lacking)}, such as {lacking[0]}.png"
        )
    return found


def _picture(path: Path, width: int, height: int) -> np.ndarray:
    with reading(path, "picture"), Image.open(path) as image:
        fitted = ImageOps.pad(image.convert("RGBA"), (width, height))
    return np.array(Image.alpha_composite(Image.new("RGBA", fitted.size, "white"), fitted))
