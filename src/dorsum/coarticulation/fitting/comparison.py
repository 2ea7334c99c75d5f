"""The lip paper's evaluation: on held-out sentences, and on clusters removed from training."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from dorsum.coarticulation.fitting import learning
from dorsum.coarticulation.fitting.speech import Speech, Utterance
from dorsum.coarticulation.model import Coarticulation
from dorsum.core import ipa
from dorsum.core.arrays import Floats
from dorsum.core.errors import DorsumError
from dorsum.core.motion import CLOSED_MM, FRAME_RATE
from dorsum.core.phone import Phone

MEASURES = {
    "protrusion": {"upper_lip_x": 0.5, "lower_lip_x": 0.5},
    "opening": {"lip_gap": 1.0},
    "jaw": {"jaw_y": -1.0},
    "stretching": {"lip_width": 1.0},
}
"""The paper's four parameters, as sums of channels."""

VARIANTS = {
    "dominance": ("dominance", {}),
    "sigmoid": ("sigmoid", {}),
    "blend": ("blend", {}),
    "sigmoid, no completion": ("sigmoid", {"completion": False}),
    "sigmoid, no registration": ("sigmoid", {"registration": False}),
}
"""Each row of the tables: a method, and what is switched off in it."""

_CLUSTER_TYPES = 70
_HELD_OUT_SHARE = 0.3


class Score(NamedTuple):
    """`rmse` is a percentage of the range. `acceleration` is the 99.9th percentile, in m/s²."""

    r: float
    rmse: float
    acceleration: float


@dataclass(frozen=True, eq=False)
class Trial:
    """Every variant's account of some `spans` of frames that its model was not trained on.

    Attributes:
        tracks: For "measured" and each of `VARIANTS`, each parameter along the whole of `speech`.
    """

    speech: Speech
    spans: Sequence[slice]
    tracks: Mapping[str, Mapping[str, Floats]]

    def scores(self) -> dict[str, dict[str, Score]]:
        return {row: {p: self._score(own[p], p) for p in own} for row, own in self.tracks.items()}

    def phones(self) -> list[tuple[Phone, slice]]:
        """Return the spoken phones whose middles lie in the spans, with their frames."""
        inside = np.zeros(self.speech.length, bool)
        inside[self._frames()] = True
        timed = [(phone, _frames_of(phone, phone)) for phone in self.speech.phones if phone.symbol]
        return [
            (phone, own)
            for phone, own in timed
            if own.stop > own.start and inside[(own.start + own.stop) // 2]
        ]

    def closures(self) -> dict[str, float]:
        """Return the share of /p b m/ in which each row closes the lips."""
        spans = [
            slice(max(own.start - 4, 0), own.stop + 2)
            for p, own in self.phones()
            if ipa.has(p.symbol, "bilabial stop")
        ]
        return {
            row: float(np.mean([(own["opening"][span] <= CLOSED_MM).any() for span in spans]))
            for row, own in self.tracks.items()
            if spans and "opening" in own
        }

    def _frames(self) -> np.ndarray:
        return replace(self.speech, spans=self.spans).frames()

    def _score(self, track: Floats, parameter: str) -> Score:
        truth, frames = self.tracks["measured"][parameter], self._frames()
        frames, extent = frames[~np.isnan(truth[frames])], np.nanmax(truth) - np.nanmin(truth)
        bends = (
            np.abs(np.diff(track, 2, prepend=np.nan, append=np.nan))[frames] * FRAME_RATE**2 / 1000
        )
        # Each utterance's own mean is taken from both sides.
        truth, track = (self.speech.levelled(own, 0 * truth) for own in (truth, track))
        r = np.corrcoef(truth[frames], track[frames])[0, 1]
        rmse = np.sqrt(np.square(truth[frames] - track[frames]).mean()) / extent
        return Score(float(r), 100 * float(rmse), float(np.nanpercentile(bends, 99.9)))


def compare(utterances: Sequence[Utterance], splits: Sequence[str]) -> dict[str, Trial]:
    """Return the two trials. With no `test` split, a fixed random 30% of `train` is held out."""
    trained, tested = (np.array([own == split for own in splits]) for split in ("train", "test"))
    if not tested.any():
        order = np.random.default_rng(0).permutation(np.flatnonzero(trained))
        tested[order[: round(_HELD_OUT_SHARE * len(order))]] = True
    trained &= ~tested
    if not (trained.any() and tested.any()):
        raise DorsumError("a comparison needs utterances to train on and others to test on")
    speech = Speech.of(utterances).placed([u.speaker for u in utterances])
    if not _parameters(speech.channels):
        raise DorsumError("a comparison needs measurements of the lips or the jaw")
    untrained = [span for span, own in zip(speech.spans, trained, strict=True) if not own]
    held_out = [span for span, own in zip(speech.spans, tested, strict=True) if own]
    trials = {"sentences": _trial(speech, held_out, untrained)}
    if clusters := _clusters(speech.phones):
        trials["clusters"] = _trial(speech, clusters, [*untrained, *clusters])
    return trials


def _trial(speech: Speech, spans: Sequence[slice], hidden: Sequence[slice]) -> Trial:
    scored = {name for parts in MEASURES.values() for name in parts} & speech.channels.keys()
    lips = replace(speech, channels={name: speech.channels[name] for name in scored})
    model: Coarticulation = learning.fit(lips.without(hidden))
    measured = _parameters(speech.channels)
    tracks = {"measured": measured}
    for row, (method, switches) in VARIANTS.items():
        produced = speech.produced(replace(model, **switches), method)  # type: ignore[arg-type]
        tracks[row] = _parameters({name: produced[name] for name in scored})
    return Trial(speech, spans, tracks)


def _parameters(channels: Mapping[str, Floats]) -> dict[str, Floats]:
    """Return the parameters that some channels give. One lip may stand for both."""
    given = {
        p: {n: share for n, share in parts.items() if n in channels}
        for p, parts in MEASURES.items()
    }
    return {
        p: np.sum([channels[n] * s for n, s in own.items()], axis=0)
        for p, own in given.items()
        if own
    }


def _clusters(phones: Sequence[Phone]) -> list[slice]:
    """Return every occurrence of the commonest sequences of vowel, consonant, consonant, vowel."""
    found = [
        four
        for four in zip(*(phones[start:] for start in range(4)), strict=False)
        if [ipa.has(phone.symbol, "vowel") for phone in four] == [True, False, False, True]
        and all(b.start - a.end < 1e-3 for a, b in pairwise(four))
    ]
    spelled = [tuple(phone.symbol for phone in four) for four in found]
    common = dict(Counter(spelled).most_common(_CLUSTER_TYPES))
    return [
        _frames_of(four[0], four[-1])
        for four, own in zip(found, spelled, strict=True)
        if own in common
    ]


def _frames_of(first: Phone, last: Phone) -> slice:
    return slice(round(first.start * FRAME_RATE), round(last.end * FRAME_RATE))
