"""Phones as they were heard, with no words to go by."""

from collections.abc import Sequence

import numpy as np

from dorsum.core.arrays import Floats, Ints, runs, smooth
from dorsum.core.motion import FRAME_RATE
from dorsum.core.phone import Phone

_SHORTEST_PHONE_FRAMES = 3
# What one more phone must add to the log of the chances. This gives the fewest errors on validation
# speech: any less lets in the sounds that the mouth passes through between two phones.
_PHONE_COST = 2.0
# No frame rules a phone out altogether: the network may be wrong.
_FLOOR = 1e-4
# Where a phone ends hardly depends on frames further off than a margin. So pieces of the sound are
# searched side by side, which takes a fortieth of the steps.
_PIECE_FRAMES, _MARGIN_FRAMES = 66, 12
# The network is too sure of itself, the more so in speech that it finds hard throughout. So its
# chance is raised to a power, and multiplied by its mean chance for the neighbouring phones. Nine
# in ten of those at 0.5 or more are then right in validation speech: in every data set.
_DOUBT_POWER, _NEIGHBOURS = 1.6, 21


def likeliest(chances: Floats) -> Ints:
    """Return each frame's phone in the likeliest division of some frames into phones."""
    frames = len(chances)
    offsets = np.arange(-_MARGIN_FRAMES, _PIECE_FRAMES + _MARGIN_FRAMES)
    pieces = (offsets[:, None] + np.arange(0, frames, _PIECE_FRAMES)).clip(0, frames - 1)
    labels = _best_divisions(np.log(chances + _FLOOR)[pieces])
    return _without_flickers(labels[_MARGIN_FRAMES:-_MARGIN_FRAMES].T.ravel()[:frames])


def _best_divisions(fits: Floats) -> Ints:
    """Take frames by pieces by phones, and return frames by pieces: Viterbi's search, by segments.

    With `totals[t]` the sum of the fits before frame t, and `best[t]` the score of the best
    division that ends there, a phone that ends at t scores `totals[t] + entries[t]`, where
    `entries[t]` is the highest `best[s] - totals[s]` for any start s far enough back.
    """
    frames, pieces, phones = fits.shape
    totals = np.zeros((frames + 1, pieces, phones), np.float32)
    entries = np.full_like(totals, -np.inf)
    best = np.full((frames + 1, pieces, 1), -np.inf, np.float32)
    best[0] = 0
    last_phones = np.zeros((frames + 1, pieces), int)
    every = np.arange(pieces)
    for end in range(1, frames + 1):
        np.add(totals[end - 1], fits[end - 1], out=totals[end])
        if (start := end - _SHORTEST_PHONE_FRAMES) >= 0:
            np.maximum(entries[end - 1], best[start] - totals[start], out=entries[end])
            scores = entries[end] + totals[end]
            last_phones[end] = scores.argmax(axis=1)
            best[end, :, 0] = scores[every, last_phones[end]] - _PHONE_COST

    labels, ends = np.zeros((frames, pieces), int), np.full(pieces, frames)
    while ends.any():
        phone = last_phones[ends, every]
        labels = np.where(np.arange(frames)[:, None] < ends, phone, labels)
        # The phone started where its entry last rose.
        history = entries[:, every, phone]
        ends = ((history < history[ends, every]).sum(axis=0) - _SHORTEST_PHONE_FRAMES).clip(min=0)
    return labels


def _without_flickers(labels: Ints) -> Ints:
    """Join each run that is too short for a phone to the one before it."""
    starts, ends = runs(labels)
    steady = starts[(ends - starts >= _SHORTEST_PHONE_FRAMES) | (starts == 0)]
    return np.repeat(labels[steady], np.diff(steady, append=len(labels)))


def timed_labels(labels: Ints, symbols: Sequence[str], first_frame: int = 0) -> tuple[Phone, ...]:
    """Return a phone for each run of frames with one label. The last frame marks the end."""
    starts, _ = runs(labels[: max(len(labels) - 1, 1)])
    edges = ((first_frame + np.r_[starts, len(labels) - 1]) / FRAME_RATE).tolist()
    return tuple(map(Phone, (symbols[i] for i in labels[starts].tolist()), edges, edges[1:]))


def heard_phones(best: Ints, symbols: Sequence[str]) -> tuple[Phone, ...]:
    """Return the phones in each frame's likeliest symbol, passing over flickers."""
    return timed_labels(_without_flickers(best), symbols)


def certainties(labels: Ints, chances: Floats, pause: int) -> tuple[float, ...]:
    """Return how sure each of `timed_labels` is, from each frame's chance for its own label."""
    starts, ends = runs(labels[: max(len(labels) - 1, 1)])
    means = np.add.reduceat(chances[: ends[-1]], starts, dtype=float) / (ends - starts)
    if (spoken := labels[starts] != pause).any():
        means[spoken] = means[spoken] ** _DOUBT_POWER * smooth(means[spoken], _NEIGHBOURS)
    return tuple(means.tolist())
