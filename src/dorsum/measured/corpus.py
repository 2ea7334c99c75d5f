"""A corpus: a folder of sensor files, recordings and labels that share their names."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path

import numpy as np

from dorsum.core.errors import DorsumError
from dorsum.core.motion import Motion
from dorsum.files.audio import MEDIA_SUFFIXES, Recording
from dorsum.files.spreadsheet import read_sheet
from dorsum.measured.maps import SensorMap
from dorsum.measured.readers import READERS
from dorsum.measured.sensors import read_sensors
from dorsum.phonetics.script import Script, read_phones, read_words

_LABELS = (".textgrid", ".lab", ".phn")
# Folders that sort a speaker's files by their kind, rather than speakers or sessions.
_KINDS = re.compile(
    r"(raw)?pos|wavs?|audios?|sounds?|ema|mat|tsv|csv|txy|npy|sensors?|labs?|labels?|textgrids?"
    r"|txt|text|trans(cripts?)?|data",
    re.IGNORECASE,
)
# Sound and sensors are stopped separately, so their lengths always differ a little.
_LENGTH_TOLERANCE_SECONDS = 0.15
_SPLITS = {
    "training": "train",
    "testing": "test",
    **dict.fromkeys(("val", "valid", "dev"), "validation"),
}


@dataclass(frozen=True)
class Take:
    """The files of one utterance, and its row of the index. Nothing is read until asked for."""

    id: str
    sensors: Path
    map: SensorMap
    audio: Path | None = None
    labels: Path | None = None
    transcript: Path | None = None
    speaker: str = ""
    split: str = "train"
    text: str = ""
    speech: tuple[float, float] = 0, math.inf
    """The seconds between which it is scored."""

    def read(self) -> Motion:
        """Return the measured motion, with its recording if there is one."""
        motion = read_sensors(self.sensors, self.map)
        return replace(motion, recording=Recording.of(self.audio)) if self.audio else motion

    def script(self, alphabet: str | None = None, language: str | None = None) -> Script:
        """Return the take's timed phones, or else its text."""
        if self.labels and (self.labels.suffix.lower() != ".lab" or read_words(self.labels).words):
            return read_phones(self.labels, alphabet=alphabet, language=language)
        written = self.transcript or self.labels
        return read_words(written) if written and not self.text else Script(self.text)

    def files(self) -> list[Path]:
        named = self.sensors, self.audio, self.labels, self.transcript
        return [path for path in (*named, self.map.bite_plane, self.map.palate) if path]


def read_corpus(
    folder: str | PathLike[str], sensors: str | PathLike[str] | None = None
) -> list[Take]:
    """Return the takes in a folder, or those of them that its `index.tsv` lists."""
    root = Path(folder)
    if not root.is_dir():
        raise DorsumError(
            f"{root}: not a folder. A corpus is a folder of sensor files and recordings"
        )
    visible = (path for path in root.rglob("*") if not _is_hidden(path.relative_to(root)))
    groups = _by_name(root, visible)
    takes = {name: take for name, files in groups.items() if (take := _take(name, files, sensors))}
    index = groups.get("index", {})
    if listing := index.get(".tsv") or index.get(".csv"):
        found = _listed(listing, takes)
    else:
        found = [replace(take, speaker=_top_folder(take.id)) for take in takes.values()]
    if not found:
        raise DorsumError(f"{root}: holds no sensor files ({' '.join(READERS)})")
    # With no bite plane, a speaker's first take says how their head is held in all of them.
    firsts = {take.speaker: take.sensors for take in reversed(found)}
    return [
        replace(take, map=take.map.over(SensorMap(posture=firsts[take.speaker])))
        if take.map.reference
        else take
        for take in found
    ]


def chosen(
    takes: Sequence[Take], *, speaker: str | None = None, splits: Sequence[str] = ()
) -> list[Take]:
    """Return the takes of one speaker or of all, in some splits or in all. There must be some."""
    if speaker is not None:
        speakers = sorted({take.speaker for take in takes} - {""})
        if not (takes := [take for take in takes if take.speaker.casefold() == speaker.casefold()]):
            raise DorsumError(
                f"the corpus has no speaker {speaker!r}. It has: {', '.join(speakers) or 'none'}"
            )
    if not (found := [take for take in takes if take.split in splits or not splits]):
        raise DorsumError(f"the corpus has no takes in the split {' or '.join(splits)}")
    return found


def lone_take(path: Path, sensors: str | PathLike[str] | None = None) -> Take:
    """Return a sensor file with those of its name: beside it, or in `wav/` beside `pos/`."""
    home = path.absolute().parent
    folders = [home]
    if _KINDS.fullmatch(home.name):
        folders += [f for f in home.parent.iterdir() if f.is_dir() and _KINDS.fullmatch(f.name)]
    near = [
        f
        for folder in folders[::-1]
        if folder.is_dir()
        for f in folder.iterdir()
        if f.stem == path.stem
    ]
    return _with_companions(
        Take(path.stem, path, SensorMap.of(sensors, path)), {f.suffix.lower(): f for f in near}
    )


def length_fault(motion: Motion, seconds: float) -> str | None:
    """Say so if a recording of some `seconds` is not as long as its sensors' motion."""
    if abs(seconds - motion.duration) <= _LENGTH_TOLERANCE_SECONDS:
        return None
    return f"the audio lasts {seconds:.2f} s, but the sensors {motion.duration:.2f} s"


def _is_hidden(path: Path) -> bool:
    return any(part.startswith(".") for part in path.parts)


def _top_folder(name: str) -> str:
    return name.split("/")[0] if "/" in name else ""


def _by_name(root: Path, paths: Iterable[Path]) -> dict[str, dict[str, Path]]:
    groups: dict[str, dict[str, Path]] = defaultdict(dict)
    for path in sorted(paths):
        folders = path.relative_to(root).parts[:-1]
        if path.is_file():
            name = "/".join([*(f for f in folders if not _KINDS.fullmatch(f)), path.stem])
            groups[name].setdefault(path.suffix.lower(), path)  # pos/ comes before rawpos/
    return groups


def _take(name: str, files: Mapping[str, Path], sensors: str | PathLike[str] | None) -> Take | None:
    sensor_file = _first(files, [suffix for suffix in READERS if suffix != ".txt"])
    if sensor_file is None or sensor_file.stem.lower() in ("index", "phones"):
        return None
    take = _with_companions(Take(name, sensor_file, SensorMap.of(sensors, sensor_file)), files)
    setup = take.map.bite_plane, take.map.palate
    return None if sensor_file.resolve() in (path.resolve() for path in setup if path) else take


def _with_companions(take: Take, files: Mapping[str, Path]) -> Take:
    return replace(
        take,
        audio=_first(files, [".wav", ".flac", *sorted(MEDIA_SUFFIXES)]),
        labels=_first(files, _LABELS),
        transcript=files.get(".txt") if take.sensors.suffix.lower() != ".txt" else None,
    )


def _first(files: Mapping[str, Path], suffixes: Sequence[str]) -> Path | None:
    return next((files[suffix] for suffix in suffixes if suffix in files), None)


def _listed(path: Path, takes: Mapping[str, Take]) -> list[Take]:
    sheet = read_sheet(path, ["id"])
    stems = [name.split("/")[-1].casefold() for name in takes]
    known = dict(zip(stems, takes.values(), strict=True))
    known = {
        stem: take
        for stem, take in known.items()
        if len(known) == len(stems) or stems.count(stem) == 1
    }
    known |= {name.casefold(): take for name, take in takes.items()}
    found: dict[str, Take] = {}
    starts, ends = (
        np.nan_to_num(sheet.numbers(key, gaps=True), nan=default).tolist()
        if key in sheet.columns
        else [default] * len(sheet.lines)
        for key, default in (("speech_start", 0), ("speech_end", math.inf))
    )
    for row, name in enumerate(sheet.columns["id"]):
        if (take := known.get(name.casefold().replace("\\", "/"))) is None:
            raise sheet.fault(row, f"there is no sensor file called {name!r}, or there are two")
        if take.id in found:
            raise sheet.fault(row, f"{name!r} is listed twice")
        cells = {
            key: sheet.columns[key][row]
            for key in ("speaker", "split", "text")
            if key in sheet.columns
        }
        split = cells.get("split", "train").lower()
        found[take.id] = replace(
            take,
            speaker=cells.get("speaker", ""),
            split=_SPLITS.get(split, split),
            speech=(max(starts[row], 0), ends[row]),
            text=cells.get("text", ""),
        )
    return list(found.values())
