"""A second opinion on each phone: a linear model of the mouths in real-time MRI."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from scipy.ndimage import gaussian_filter1d

from dorsum.core.arrays import Floats
from dorsum.core.motion import FRAME_RATE
from dorsum.core.phone import Phone
from dorsum.phonetics import alphabets
from dorsum.phonetics.alignment.likeness import likeness
from dorsum.tract.fitting.motions import channels_of
from recipes.data import read_index
from recipes.mri import MRI_RATE

SHARES = {
    "upper_lip_x": 0.15, "upper_lip_y": 0.3, "lower_lip_x": 0.4, "lower_lip_y": 0.45,
    "tongue_tip_x": 0.15, "tongue_tip_y": 0.3, "tongue_body_y": 0.15,
    "lip_gap": 0.45,
}  # fmt: skip
"""How far to trust MRI for each channel. Its points slide along the tongue, which hides most
forward movement, and it shows no teeth to follow the jaw by."""

_SCANNER_TILT = np.exp(1j * np.radians(-8))
_RIGID = np.r_[126:135, 160:170]
_TONGUE = np.r_[13:29, 30:33]  # point 29 often strays
_CONTEXT_FRAMES = 7


class MriTeacher:
    """Predicts the channels in `SHARES`, about their means, from timed phones."""

    def __init__(self, folder: Path) -> None:
        sentences = list(_sentences(folder))
        self._symbols = sorted({phone.symbol for phones, _ in sentences for phone in phones})
        inputs = []
        for phones, measured in sentences:
            frames = ((np.arange(len(measured)) + 0.5) * FRAME_RATE / MRI_RATE).astype(int)
            inputs.append(self._describe(phones, frames[-1] + 5)[frames])
        x, y = np.concatenate(inputs), np.concatenate([measured for _, measured in sentences])
        self._weights = np.linalg.solve(x.T @ x + 20 * np.eye(x.shape[1]), x.T @ y)

    def __call__(self, phones: Sequence[Phone], frames: int) -> Floats:
        return self._describe(phones, frames) @ self._weights

    def _describe(self, phones: Sequence[Phone], frames: int) -> Floats:
        """Say which half of which phone is spoken at each frame, just before it and just after."""
        active = np.zeros((frames, len(self._symbols), 2), np.float32)
        for symbol, *span in phones:
            start, end = (round(seconds * FRAME_RATE) for seconds in span)
            column = likeness(self._symbols, [symbol.replace("ə", "ʌ")]).argmax()
            active[start : (start + end) // 2, column, 0] = 1
            active[(start + end) // 2 : end, column, 1] = 1
        now = gaussian_filter1d(active.reshape(frames, -1), 2.5, axis=0, mode="nearest")
        padded = np.pad(now, ((_CONTEXT_FRAMES, _CONTEXT_FRAMES), (0, 0)), "edge")
        return np.c_[padded[:frames], now, padded[-frames:]]


def _sentences(folder: Path) -> Iterator[tuple[list[Phone], Floats]]:
    phones, takes = defaultdict(list), defaultdict(lambda: defaultdict(list))
    for row in read_index(folder, name="phones.tsv"):
        span = float(row["start"]), float(row["end"])
        phones[row["id"]].append(Phone(alphabets.read_label(row["phone"], "arpabet"), *span))
    for row in read_index(folder, "train"):
        takes[row["speaker"]][row["take"]].append(row)
    for speaker, own_takes in takes.items():
        points = np.load(folder / f"{speaker}.npz")["points"] @ [0.1, 0.1j]
        for rows in own_takes.values():
            spans = [np.arange(int(row["first_frame"]), int(row["end_frame"])) for row in rows]
            measured = _channels(_upright(points[np.concatenate(spans)], points[0]))
            pieces = np.split(measured - measured.mean(axis=0), np.cumsum([len(s) for s in spans]))
            yield from zip([phones[row["id"]] for row in rows], pieces, strict=False)


def _upright(take: np.ndarray, reference: np.ndarray) -> np.ndarray:
    """Turn a take's points, as complex numbers, to hold the head level."""
    rigid, wanted = take[:, _RIGID].mean(axis=0), reference[_RIGID]
    turn = np.vdot(rigid - rigid.mean(), wanted - wanted.mean())
    return take * turn / abs(turn) * _SCANNER_TILT


def _channels(points: np.ndarray) -> Floats:
    """Return the channels in `SHARES`. Flesh points keep their share of the tongue's length."""
    tongue = points[:, _TONGUE]
    along = np.abs(np.diff(tongue, prepend=tongue[:, :1])).cumsum(axis=1)
    shares = along / along[:, -1:]
    sensors = np.median(shares[:, 13]) + 0.02 - np.array([10, 30]) / np.median(along[:, -1])
    tip, body = np.array([np.interp(sensors, *pair) for pair in zip(shares, tongue, strict=True)]).T
    upper, lower = points[:, 173:177].mean(axis=1), points[:, 44:48].mean(axis=1)
    flesh = {"upper_lip": upper, "lower_lip": lower, "tongue_tip": tip, "tongue_body": body}
    channels = channels_of(flesh, {"upper_lip": points[:, 174:179], "lower_lip": points[:, 43:47]})
    return np.stack([channels[name] for name in SHARES], axis=1)
