"""The figures of an evaluation: by channel, by sensor and by take."""

import json
import warnings
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from dorsum.core.arrays import Floats

Table = dict[str, dict[str, float]]

HEADINGS = {
    "r": "r", "rmse": "RMSE, mm", "centred_rmse": "centred, mm", "baseline_rmse": "mean pose, mm",
    "distance": "distance, mm", "baseline_distance": "mean pose, mm",
}  # fmt: skip


class Compared(NamedTuple):
    """One take's frames by the channels `names`. What was not measured is NaN."""

    id: str
    speaker: str
    names: Sequence[str]
    measured: Floats
    predicted: Floats


@dataclass(frozen=True)
class Evaluation:
    """Each figure is taken for each take, and then averaged.

    Attributes:
        channels: Correlation, RMSE, RMSE less each take's mean, and the mean pose's RMSE.
        sensors: The mean distance from the sensor, in as many dimensions as were measured.
        takes: What was compared, each with its mean correlation, from the best to the worst.
        moved: The speakers to whose mean pose the model's answers were moved.
    """

    channels: Table
    sensors: Table
    takes: Sequence[tuple[float, Compared]]
    moved: Sequence[str]
    times_real_time: float

    @classmethod
    def of(
        cls,
        takes: Sequence[Compared],
        poses: Mapping[str, Mapping[str, float]],
        moved: Sequence[str],
        speed: float,
    ) -> "Evaluation":
        channels: dict[str, list[dict[str, float]]] = defaultdict(list)
        sensors: dict[str, list[dict[str, float]]] = defaultdict(list)
        ranked = []
        with warnings.catch_warnings(action="ignore"):  # a sensor may be lost for a whole take
            for speaker in moved:
                _move([take for take in takes if take.speaker == speaker], poses[speaker])
            for take in takes:
                errors = take.predicted - take.measured
                still = [
                    poses[take.speaker].get(name, np.nan) for name in take.names
                ] - take.measured
                figures = {
                    "r": np.array([*map(_correlation, take.measured.T, take.predicted.T)]),
                    "rmse": np.sqrt(np.nanmean(errors**2, axis=0)),
                    "centred_rmse": np.nanstd(errors, axis=0),
                    "baseline_rmse": np.sqrt(np.nanmean(still**2, axis=0)),
                }
                for column, name in enumerate(take.names):
                    channels[name].append({key: row[column] for key, row in figures.items()})
                for sensor in (name[:-2] for name in take.names if name.endswith("_x")):
                    axes = [name[:-2] == sensor for name in take.names]
                    apart = (
                        np.nanmean(np.linalg.norm(misses[:, axes], axis=1))
                        for misses in (errors, still)
                    )
                    sensors[sensor].append(
                        dict(zip(("distance", "baseline_distance"), apart, strict=True))
                    )
                ranked.append((float(np.nan_to_num(np.nanmean(figures["r"]))), take))
            tables = [
                {name: _mean(rows) for name, rows in table.items()} for table in (channels, sensors)
            ]
        return cls(tables[0], tables[1], sorted(ranked, key=lambda pair: -pair[0]), moved, speed)

    def summary(self) -> dict[str, float]:
        """Return the mean over the midsagittal channels, or over all if there are none."""
        midsagittal = [
            figures
            for name, figures in self.channels.items()
            if name.endswith(("_x", "_y")) and not name.startswith(("left_", "right_"))
        ]
        return _mean(midsagittal or [*self.channels.values()])

    def tables(self) -> list[list[list[str]]]:
        """Return the table by channel and any by sensor, as text with their headings."""
        named = {
            "channel": self.channels | {"midsagittal mean": self.summary()},
            "sensor": self.sensors,
        }
        return [
            [[kind, *map(HEADINGS.__getitem__, next(iter(table.values())))]]
            + [
                [name, *(f"{v:.3f}" if k == "r" else f"{v:.2f}" for k, v in figures.items())]
                for name, figures in table.items()
            ]
            for kind, table in named.items()
            if table
        ]

    def to_json(self) -> str:
        whole = {
            "midsagittal": self.summary(),
            "channels": self.channels,
            "sensors": self.sensors,
            "takes": {
                take.id: {"speaker": take.speaker, "r": round(r, 4)} for r, take in self.takes
            },
            "moved_to_mean_pose": self.moved,
        }
        # JSON has no NaN.
        return (
            json.dumps(json.loads(json.dumps(whole), parse_constant=lambda _: None), indent=1)
            + "\n"
        )


def _move(takes: Sequence[Compared], pose: Mapping[str, float]) -> None:
    """Shift one speaker's predictions, in place, so that their mean over all takes is a pose."""
    for name in pose:
        if columns := [
            take.predicted[:, take.names.index(name)] for take in takes if name in take.names
        ]:
            shift = pose[name] - np.concatenate(columns).mean()
            for column in columns:
                column += shift


def _correlation(measured: Floats, predicted: Floats) -> float:
    known = ~np.isnan(measured)
    if known.sum() < 2 or not np.ptp(measured[known]):
        return np.nan
    return (
        float(np.corrcoef(measured[known], predicted[known])[0, 1])
        if np.ptp(predicted[known])
        else 0.0
    )


def _mean(rows: Sequence[Mapping[str, float]]) -> dict[str, float]:
    return {key: round(float(np.nanmean([row[key] for row in rows])), 4) for key in rows[0]}
