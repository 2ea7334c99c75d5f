"""SVG: the side view at one moment."""

from typing import BinaryIO

from dorsum.core.motion import Motion
from dorsum.formats.settings import Settings
from dorsum.render.painter import Painter


def write(motion: Motion, file: BinaryIO, settings: Settings) -> None:
    Painter(motion, settings.tract, 520, 500).save(file, "svg", settings.time)
