"""What a writer may need besides the motion. Every front end builds it with `Settings.of`."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from dorsum.core.errors import DorsumError
from dorsum.files.outputs import File

if TYPE_CHECKING:
    from dorsum.retarget.avatar import Avatar
    from dorsum.tract.model import TractModel

RHUBARB_SHAPES = "GHX"
"""The optional mouth shapes that Rhubarb Lip Sync uses unless it is told otherwise."""


class Settings(NamedTuple):
    """The options of `export`, which explains each.

    Attributes:
        tract_file: Where `tract` was read from, if it was a file.
        sound_seconds: The recording's exact length, if it is known. Mouth cues end there.
    """

    fps: float | None = None
    time: float | None = None
    tract: "TractModel | None" = None
    avatar: "Path | Avatar | None" = None
    mapping: str | Path | None = None
    intensity: float = 1.0
    reduce: float = 0.0
    drawings: Path | None = None
    extended_shapes: str = RHUBARB_SHAPES
    preston_blair: bool = False
    tract_file: Path | None = None
    sound_seconds: float | None = None

    @classmethod
    def of(
        cls,
        *,
        fps: float | None = None,
        time: float | None = None,
        tract: "File | TractModel | None" = None,
        avatar: "File | Avatar | None" = None,
        mapping: File | None = None,
        intensity: float = 1.0,
        reduce: float = 0.0,
        drawings: File | None = None,
        extended_shapes: str = RHUBARB_SHAPES,
        preston_blair: bool = False,
    ) -> "Settings":
        """Return the settings, refusing a bad one before any work is done.

        Paths are made absolute, so that a worker in another folder finds the same files.
        """
        from dorsum.core.motion import check_rate
        from dorsum.retarget.intensity import check_intensity
        from dorsum.retarget.keyframes import check_reduction

        tract_file = None
        if isinstance(tract, str | PathLike):
            from dorsum.tract.model import TractModel

            tract_file = Path(tract).absolute()
            tract = TractModel.load(tract)
        return cls(
            fps=None if fps is None else check_rate(fps),
            time=time,
            tract=tract,
            avatar=Path(avatar).absolute() if isinstance(avatar, str | PathLike) else avatar,
            mapping=_checked_mapping(mapping) if mapping else None,
            intensity=check_intensity(intensity),
            reduce=check_reduction(reduce),
            drawings=Path(drawings).absolute() if drawings else None,
            extended_shapes=_checked_shapes(extended_shapes),
            preston_blair=preston_blair,
            tract_file=tract_file,
        )

    def only(self, names: Iterable[str]) -> "Settings":
        """Return these settings with all but some at their defaults."""
        return Settings(**{name: getattr(self, name) for name in names})

    def files(self) -> list[Path]:
        """Return the files that a writer may read."""
        files: list[Path] = []
        for value in (self.avatar, self.mapping, self.drawings, self.tract_file):
            if isinstance(value, Path):
                files += sorted(value.iterdir()) if value.is_dir() else [value]
        return files


def _checked_mapping(mapping: File) -> str | Path:
    """Return the name of a shipped set, or else the mapping's file."""
    from dorsum.retarget.mapping import SETS, Rigging

    Rigging.load(mapping)
    name = str(mapping).lower()
    return name if name in SETS else Path(mapping).absolute()


def _checked_shapes(letters: str) -> str:
    if letters == RHUBARB_SHAPES:
        return letters
    from dorsum.retarget.cues import BASIC, EXTENDED

    if unknown := set(letters.upper()) - {*BASIC, *EXTENDED}:
        raise DorsumError(f"{min(unknown)} is not a valid Shape value.")  # in Rhubarb's words
    return letters.upper()
