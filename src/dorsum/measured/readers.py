"""Read the files of articulographs as they are: their own names, units and axes."""

import io
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from dorsum.core.arrays import Floats
from dorsum.core.errors import DorsumError
from dorsum.core.motion import CHANNELS, POINTS
from dorsum.core.phone import Word
from dorsum.files.audio import Recording
from dorsum.files.inputs import check_size, read_bytes, reading
from dorsum.files.matrices import read_variables
from dorsum.files.spreadsheet import Sheet, read_numbers
from dorsum.measured.dropouts import without_marks
from dorsum.measured.maps import UNITS, SensorMap, key_of, preset_names
from dorsum.phonetics import alphabets
from dorsum.phonetics.script import Script, timed_phones

_CARSTENS = SensorMap(unit=1, forward="x", up="z")
_OURS = SensorMap(unit=1, forward="x", up="y", left="z")
# Speech movements lie below this, and what lies above it in a raw file is the sensors' noise.
_RAW_LOW_PASS_HZ = 20.0
_CARSTENS_VALUES, _AG500_CHANNELS, _AG500_RATE = 7, 12, 200
_MICROBEAM_PELLETS = "ul ll t1 t2 t3 t4 mni mnm".split()
_MICROBEAM_MISSING = 1_000_000
_TIME_UNITS = {"": 1, "s": 1, "sec": 1, "seconds": 1, "ms": 1e-3, "msec": 1e-3, "us": 1e-6}
_TIME = re.compile(r"(?:audio|wav)?_?(?:time(?:stamp)?|t|seconds|secs?)(?:_(s|ms|us))?")
_UNIT_SUFFIX = rf"[_./]+(?:in_)?(?P<unit>{'|'.join(map(re.escape, UNITS))})[_.]?"
_COORDINATE = re.compile(
    rf"(?P<sensor>.+?)(?P<joint>[_.]p?(?:os)?_?)?(?P<axis>[xyz])(?:{_UNIT_SUFFIX})?"
)
_LIPS_WITH_UNIT = re.compile(rf"(?P<name>lip_\w+?){_UNIT_SUFFIX}")
# With no names of their own, columns are 0, 1, 2 in pandas and V1, V2, V3 in R.
_NUMBERED = re.compile(r"v?\d+")


@dataclass(frozen=True)
class Sweep:
    """One file's content. A value that was lost is NaN.

    Attributes:
        times: Each frame's, in seconds, if the file has them.
        sensors: Frames by two or three coordinates, under `key_of` each sensor's name.
        others: Channels that are no position.
        stated: What the file, or its format, says for itself.
        scales: The millimetres in each coordinate's unit, by sensor or channel, where it is named.
        unit_is_assumed: Whether only the channels' names suggest millimetres.
    """

    times: Floats | None
    sensors: Mapping[str, Floats]
    stated: SensorMap = field(default_factory=SensorMap)
    others: Mapping[str, Floats] = field(default_factory=dict)
    recording: Recording | None = None
    script: Script = field(default_factory=Script)
    scales: Mapping[str, Floats] = field(default_factory=dict)
    unit_is_assumed: bool = False


def read_sweep(path: Path, given: SensorMap) -> Sweep:
    if path.suffix.lower() not in READERS:
        raise DorsumError(f"{path}: sensors must be in one of: {' '.join(READERS)}")
    check_size(path)
    with reading(path, f"{path.suffix} file"):
        sweep = READERS[path.suffix.lower()](path, given)
    lengths = {len(values) for values in (*sweep.sensors.values(), *sweep.others.values())}
    if len(lengths) != 1 or lengths.pop() < 2:
        raise DorsumError(f"{path}: holds no sensors, or fewer than two frames of them")
    names = [*sweep.sensors, "audio"] if sweep.recording else [*sweep.sensors]
    sweep = _in_named_units(_without_marks(sweep, given))
    return replace(sweep, stated=sweep.stated.over(SensorMap.known_by(names)))


def _without_marks(sweep: Sweep, given: SensorMap) -> Sweep:
    fixed = {*given.reference, *given.bite_sensors}
    sensors = {
        name: without_marks(points, may_be_zero=name in fixed)
        for name, points in sweep.sensors.items()
    }
    others = {
        name: without_marks(values[:, None], may_be_zero=name in ("lip_gap", "velum"))[:, 0]
        for name, values in sweep.others.items()
    }
    return replace(sweep, sensors=sensors, others=others)


def _in_named_units(sweep: Sweep) -> Sweep:
    def scaled(columns: Mapping[str, Floats]) -> dict[str, Floats]:
        return {name: values * sweep.scales.get(name, 1) for name, values in columns.items()}

    return replace(sweep, sensors=scaled(sweep.sensors), others=scaled(sweep.others), scales={})


def _carstens(path: Path, given: SensorMap) -> Sweep:
    data, header = read_bytes(path), ""
    channels, rate = _AG500_CHANNELS, _AG500_RATE
    if data.startswith(b"AG50xDATA"):
        size = int(data.split(b"\n", 2)[1])
        header, data = data[:size].decode("latin-1"), data[size:]
        keys = dict(re.findall(r"(\w+)=(\d+)", header))
        channels, rate = int(keys["NumberOfChannels"]), int(keys["SamplingFrequencyHz"])
    frames = _whole_frames(data, "<f4", channels * _CARSTENS_VALUES)
    positions = frames.reshape(len(frames), channels, -1)[..., :3].swapaxes(0, 1)
    # An unused channel, or a lost sample, is all zeros.
    positions = np.where(positions.any(axis=2, keepdims=True), positions, np.nan)
    filtered = "normpos" in header
    stated = replace(_CARSTENS, rate=rate, low_pass=0 if filtered else _RAW_LOW_PASS_HZ)
    return Sweep(None, {str(n): points for n, points in enumerate(positions, 1)}, stated)


def _est_track(path: Path, given: SensorMap) -> Sweep:
    head, *body = re.split(rb"EST_Header_End\r?\n", read_bytes(path), maxsplit=1)
    if not (body and head.startswith(b"EST_File")):
        raise ValueError("it has no EST header")
    keys = dict(re.findall(r"^(\S+)[ \t]+(\S+)", head.decode("latin-1"), re.MULTILINE))
    count, breaks = int(keys["NumChannels"]), keys.get("BreaksPresent", "").lower() == "true"
    width = 1 + breaks + count + int(keys.get("NumAuxChannels", 0))
    if keys.get("DataType") == "binary":
        frames = _whole_frames(body[0], ">f4" if keys.get("ByteOrder") == "10" else "<f4", width)
    else:
        frames = np.array(body[0].split(), float).reshape(-1, width)
    if len(frames) != int(keys["NumFrames"]):
        raise ValueError(f"it holds {len(frames)} frames of {keys['NumFrames']}")
    if breaks:
        frames[frames[:, 1] == 0, 2:] = np.nan
    names = (keys.get(f"Channel_{n}", str(n + 1)).lower() for n in range(count))
    columns = dict(zip(names, frames.T[1 + breaks :], strict=False))
    return replace(_from_columns(columns, {}, given), times=frames[:, 0])


def _microbeam(path: Path, given: SensorMap) -> Sweep:
    table = np.loadtxt(io.BytesIO(read_bytes(path)), ndmin=2)
    points = np.where(table == _MICROBEAM_MISSING, np.nan, table)[:, 1:]
    sensors = dict(zip(_MICROBEAM_PELLETS, np.hsplit(points, points.shape[1] // 2), strict=True))
    names = f"{path.stem.split('_')[0].lower()}_pal.dat", "pal.dat"
    palate = next((p for p in sorted(path.parent.iterdir()) if p.name.lower() in names), None)
    return Sweep(table[:, 0] / 1e6, sensors, SensorMap(palate=palate))


def _table(path: Path, given: SensorMap) -> Sweep:
    sheet = read_numbers(path)
    keys = {key: re.sub(r"[\s-]+", "_", key) for key in sheet.columns}
    clock = next((key for key in keys if _TIME.fullmatch(keys[key])), None)
    if "sensor_1_id" in keys.values():
        sweep = _ndi(sheet)
    elif all(map(_NUMBERED.fullmatch, named := [key for key in keys if key])):
        matrix = np.column_stack([sheet.numbers(key, gaps=True) for key in named])
        sweep = _from_matrix(matrix, given)
    else:
        if twice := [key for key in keys if "#" in key[1:]]:
            raise DorsumError(f"{path}: two columns are called {twice[0].split('#')[0]}")
        channels = _channels_among(keys.values())
        wanted = [key for key in keys if key != clock and keys[key] in channels]
        columns = {keys[key]: sheet.numbers(key, gaps=True) for key in wanted}
        sweep = _from_columns(columns, {keys[key]: sheet.units[key] for key in wanted}, given)
    if clock is None:
        return sweep
    unit = sheet.units[clock] or "".join(_TIME.findall(keys[clock]))
    if unit not in _TIME_UNITS:
        raise DorsumError(f"{path}: time must be in s, ms or us, not {unit!r}")
    times = sheet.numbers(clock) * _TIME_UNITS[unit]
    for row in np.flatnonzero(np.diff(times) < 0).tolist():
        raise sheet.fault(row + 1, "the time runs backwards")
    return replace(sweep, times=times)


def _channels_among(names: Collection[str]) -> set[str]:
    """Return the names of coordinates and of our own channels. `index` only ends like one."""
    coordinates = [parts for name in names if (parts := _COORDINATE.fullmatch(name))]
    axes = Counter(parts["sensor"] for parts in coordinates)
    return {
        parts[0]
        for parts in coordinates
        if parts["joint"] or axes[parts["sensor"]] > 1 or parts["sensor"] in POINTS
    } | {name for name in names if name.startswith(("lip_", "velum"))}


def _ndi(sheet: Sheet) -> Sweep:
    """Read NDI Wave, where each sensor's Id and Status come before its X, Y and Z."""
    keys, sensors = list(sheet.columns), {}
    for index, key in enumerate(keys):
        if found := re.fullmatch(r"sensor (\d+) id", key):
            axes = keys[index + 2 : index + 5]
            sensors[found[1]] = np.column_stack([sheet.numbers(axis, gaps=True) for axis in axes])
    return Sweep(None, sensors, SensorMap(unit=1, low_pass=_RAW_LOW_PASS_HZ))


def _matrices(path: Path, given: SensorMap) -> Sweep:
    variables = read_variables(path)
    for value in variables.values():
        if isinstance(value, dict) and {"NAME", "SRATE", "SIGNAL"} <= value.keys():
            return _mview(value)
    return _from_variables(variables, given)


def _mview(fields: Mapping[str, Any]) -> Sweep:
    sensors, recording, rates = {}, None, set()
    for name, rate, signal in zip(fields["NAME"], fields["SRATE"], fields["SIGNAL"], strict=True):
        if name.lower() == "audio":
            recording = Recording.of(signal, int(rate))
        elif np.ndim(signal) == 2:
            sensors[key_of(name)] = signal[:, :3]
            rates.add(float(rate))

    def labels(field: str) -> list[tuple[str, float, float]]:
        tier = fields.get(field, [None])[0]
        pairs = zip(tier["LABEL"], tier["OFFS"], strict=True) if isinstance(tier, dict) else ()
        return [(label, float(start), float(end)) for label, (start, end) in pairs]

    words = tuple(Word(*word) for word in labels("WORDS") if not alphabets.is_pause(word[0]))
    script = Script(" ".join(word.text for word in words), words, timed_phones(labels("PHONES")))
    if len(rates) != 1:
        raise ValueError("its sensors do not share one rate")
    return Sweep(None, sensors, SensorMap(rate=rates.pop()), recording=recording, script=script)


def _from_variables(variables: Mapping[str, Any], given: SensorMap) -> Sweep:
    matrices = {
        k: v for k, v in variables.items() if isinstance(v, np.ndarray) and v.ndim in (2, 3)
    }
    if given.variable not in matrices and (given.variable or len(matrices) != 1):
        raise ValueError(f'name one of its matrices {[*matrices]} with `sensors="variable=NAME"`')
    return _from_matrix(matrices[given.variable or next(iter(matrices))].astype(float), given)


def _from_matrix(matrix: Floats, given: SensorMap) -> Sweep:
    if matrix.ndim == 2:
        if not given.columns or matrix.shape[1] % given.columns:
            raise ValueError(
                f"it does not say what its {matrix.shape[1]} columns are. Name a preset or a"
                " map with `sensors`, such as"
                ' `sensors="1=tongue_tip,columns=3,rate=250,unit=mm,forward=x,up=z"`'
            )
        matrix = matrix.reshape(len(matrix), -1, int(given.columns))
    return Sweep(None, {str(n): points[:, :3] for n, points in enumerate(matrix.swapaxes(0, 1), 1)})


def _from_columns(
    columns: Mapping[str, Floats], units: Mapping[str, str], given: SensorMap
) -> Sweep:
    """Group columns such as `tt_x` and `tt_y` into sensors."""
    groups: dict[str, dict[str, str]] = defaultdict(dict)
    lone: dict[str, str] = {}
    named_units = {}
    channels = _channels_among(columns)
    for column in filter(channels.__contains__, columns):
        if (parts := _COORDINATE.fullmatch(column)) and not column.startswith("lip_"):
            groups[key_of(parts["sensor"])][parts["axis"]] = column
        else:
            parts = _LIPS_WITH_UNIT.fullmatch(column)
            lone[parts["name"] if parts else column] = column
        unit = units.get(column, "").strip("-").removeprefix("in ") or (parts and parts["unit"])
        if unit and column != "velum" and not given.unit:
            named_units[column] = _millimetres_in(unit, column)

    ours = _has_our_names(groups, lone, given)
    sensors = {}
    for name, axes in groups.items():
        if {"x", "y"} <= axes.keys():
            sensors[name] = [axes[axis] for axis in sorted(axes)]
        elif ours:
            lone |= {f"{name}_{axis}": column for axis, column in axes.items()}
    if ours:
        stated = replace(_OURS, sensors={name: name for name in sensors})
    elif {"ch1_z", "ch12_z"} <= columns.keys():  # their exports keep their axes
        stated, lone = _CARSTENS, {}
    else:
        stated, lone = SensorMap(unit=1 if named_units else None), {}
    sources = sensors | {name: [column] for name, column in lone.items()}
    return Sweep(
        None,
        {name: np.column_stack([columns[c] for c in axes]) for name, axes in sensors.items()},
        stated,
        {name: columns[column] for name, column in lone.items()},
        scales={
            name: np.array([named_units.get(c, 1) for c in cs]) for name, cs in sources.items()
        },
        unit_is_assumed=ours and not named_units,
    )


def _millimetres_in(unit: str, column: str) -> float:
    if unit not in UNITS:
        raise ValueError(
            f"{column} is in {unit!r}, which is no known unit. Give the millimetres in one with"
            ' `sensors="unit=0.5"`'
        )
    return UNITS[unit]


def _has_our_names(sensors: Collection[str], others: Collection[str], given: SensorMap) -> bool:
    """Say whether columns are named as Dorsum names them, and so have its unit and axes."""
    shared = {*sensors} & {*POINTS} | {*others} & {*CHANNELS}
    if shared != {"jaw"}:
        return bool(shared)
    # Corpora with names and axes of their own call a jaw a jaw too.
    is_foreign = not given.sensors and not preset_names().isdisjoint(sensors)
    return not is_foreign and SensorMap.known_by(sensors) == SensorMap()


def _whole_frames(data: bytes, kind: str, width: int) -> Floats:
    if width < 1 or len(data) % (4 * width):
        raise ValueError("it is cut short in the middle of a frame")
    with np.errstate(invalid="ignore"):
        return np.frombuffer(data, kind).reshape(-1, width).astype(float)


READERS: dict[str, Callable[[Path, SensorMap], Sweep]] = {
    ".pos": _carstens,
    ".ema": _est_track,
    ".est": _est_track,
    ".txy": _microbeam,
    ".mat": _matrices,
    ".npy": _matrices,
    ".npz": _matrices,
    ".csv": _table,
    ".tsv": _table,
    ".txt": _table,
}
