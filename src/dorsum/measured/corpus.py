"""A corpus: a folder of sensor files, recordings and labels that share their names."""

import difflib
import math
import re
from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path

import numpy as np

from dorsum.core.errors import DorsumError
from dorsum.core.motion import Motion
from dorsum.files.audio import MEDIA_SUFFIXES, Recording
from dorsum.files.spreadsheet import Sheet, read_sheet
from dorsum.measured.maps import SensorMap, map_file
from dorsum.measured.readers import READERS
from dorsum.measured.sensors import read_sensors
from dorsum.phonetics.script import Script, read_phones, read_words

_SENSOR_SUFFIXES = [suffix for suffix in READERS if suffix != ".txt"]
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
    **dict.fromkeys(("train", "training", ""), "train"),
    **dict.fromkeys(("validation", "validate", "valid", "val", "dev", "development"), "validation"),
    **dict.fromkeys(("test", "testing"), "test"),
}
# A heading this much like `speaker` or `split` is a slip for it, as `speaker_id` and `spilt` are.
_SLIP_LIKENESS = 0.8
# One wrong letter in "test" leaves this much.
_SPLIT_LIKENESS = 0.75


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
    described_by: tuple[Path, ...] = field(default=(), repr=False)
    """Its sensor map's file and its index. What they say is in the other fields."""

    @property
    def may_have_sound(self) -> bool:
        """Whether it has a recording, or is of the one format that can hold its own."""
        return bool(self.audio) or self.sensors.suffix.lower() == ".mat"

    def with_sound(self, *, track: int | None, channel: int | None) -> "Take":
        """Return the take with a choice among its recording's tracks and channels."""
        return replace(self, map=SensorMap(track=track, channel=channel).over(self.map))

    def read(self) -> Motion:
        """Return the measured motion, with its recording if there is one."""
        motion = read_sensors(self.sensors, self.map)
        if not (sound := self.audio or motion.recording):
            return motion
        recording = Recording.of(sound, track=self.map.track, channel=self.map.channel)
        return replace(motion, recording=recording)

    def script(self, alphabet: str | None = None, language: str | None = None) -> Script:
        """Return the take's timed phones, or else its text."""
        if self.labels and (self.labels.suffix.lower() != ".lab" or read_words(self.labels).words):
            return read_phones(self.labels, alphabet=alphabet, language=language)
        written = self.transcript or self.labels
        return read_words(written) if written and not self.text else Script(self.text)

    def files(self) -> list[Path]:
        named = self.sensors, self.audio, self.labels, self.transcript
        setup = self.map.bite_plane, self.map.posture, self.map.palate
        return [path for path in (*named, *setup) if path]


def read_corpus(
    folder: str | PathLike[str],
    sensors: str | PathLike[str] | None = None,
    *,
    leave_out: Container[Path] = (),
) -> list[Take]:
    """Return the takes in a folder, or those of them that its `index.tsv` lists."""
    root = Path(folder)
    if not root.is_dir():
        raise DorsumError(
            f"{root}: not a folder. A corpus is a folder of sensor files and recordings"
        )
    visible = (path for path in root.rglob("*") if not _is_hidden(path.relative_to(root)))
    groups = _by_name(root, (path for path in visible if path not in leave_out))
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


def lone_take(
    path: Path, sensors: str | PathLike[str] | None = None, *, leave_out: Container[Path] = ()
) -> Take:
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
        if f.stem == path.stem and f not in leave_out
    ]
    return _with_companions(_bare(path.stem, path, sensors), {f.suffix.lower(): f for f in near})


def is_sensor_file(path: Path) -> bool:
    """Say whether a file that was found in a corpus has the suffix of a take."""
    return path.suffix.lower() in _SENSOR_SUFFIXES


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
    sensor_file = _first(files, _SENSOR_SUFFIXES)
    if sensor_file is None or sensor_file.stem.lower() in ("index", "phones"):
        return None
    take = _with_companions(_bare(name, sensor_file, sensors), files)
    setup = take.map.bite_plane, take.map.palate
    return None if sensor_file.resolve() in (path.resolve() for path in setup if path) else take


def _bare(name: str, path: Path, sensors: str | PathLike[str] | None) -> Take:
    stored = map_file(sensors, path)
    return Take(name, path, SensorMap.of(sensors, path), described_by=(stored,) if stored else ())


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
    _refuse_misspelt_headings(sheet)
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
        split = cells.get("split", "").lower()
        if split not in _SPLITS and _is_misspelt_split(split):
            raise sheet.fault(row, f"the split must be train, validation or test, not {split!r}")
        found[take.id] = replace(
            take,
            speaker=cells.get("speaker") or _top_folder(take.id),
            split=_SPLITS.get(split, split),
            speech=(max(starts[row], 0), ends[row]),
            text=cells.get("text", ""),
            described_by=(*take.described_by, path),
        )
    return list(found.values())


def _is_misspelt_split(name: str) -> bool:
    """Tell a slip such as "tset" from a split of the user's own, such as "faulty" or "test2"."""
    usual = ("train", "training", "validation", "test", "testing")
    return name.isalpha() and bool(difflib.get_close_matches(name, usual, 1, _SPLIT_LIKENESS))


def _refuse_misspelt_headings(sheet: Sheet) -> None:
    for wanted in ("speaker", "split"):
        slips = difflib.get_close_matches(wanted, sheet.columns, 1, _SLIP_LIKENESS)
        if slips and slips[0] != wanted:
            raise DorsumError(f"{sheet.path}: call the column {slips[0]!r} {wanted!r}")
