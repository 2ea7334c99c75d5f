"""The lip paper's evaluation: on held-out sentences, and on clusters removed from training."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import compress, pairwise
from typing import NamedTuple

import numpy as np

from dorsum.coarticulation.fitting import learning
from dorsum.coarticulation.fitting.speech import Speech, Utterance
from dorsum.coarticulation.model import Coarticulation
from dorsum.core import ipa
from dorsum.core.arrays import Floats
from dorsum.core.closures import CLOSED_MM
from dorsum.core.errors import DorsumError
from dorsum.core.motion import FRAME_RATE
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
    "sigmoid, no registration": ("sigmoid", {"shift_pieces": False}),
}
"""Each row of the tables: a method, and what is switched off in it."""

_CLUSTER_TYPES = 70
_HELD_OUT_SHARE = 0.3
# The lips shut before the sound of /p b m/ starts, and labels are a frame or two out.
_CLOSURE_LEAD_FRAMES, _CLOSURE_LAG_FRAMES = 4, 2
_HEADINGS = {
    "r": ("correlation", ".3f"),
    "rmse": ("RMSE, % of range", ".1f"),
    "acceleration": ("peak acceleration, m/s²", ".1f"),
}
_HEADING_WIDTH = 2 + max(map(len, VARIANTS))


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
        return {
            row: {parameter: self._score(track, parameter) for parameter, track in tracks.items()}
            for row, tracks in self.tracks.items()
        }

    def tables(self) -> list[list[list[str]]]:
        """Return a table of text for each field of `Score`, with a row for each variant."""
        scores, tables = self.scores(), []
        for field, (heading, style) in _HEADINGS.items():
            table = [[heading.ljust(_HEADING_WIDTH), *scores["measured"]]]
            for row, by_parameter in scores.items():
                if row != "measured" or field == "acceleration":
                    cells = (format(getattr(s, field), style) for s in by_parameter.values())
                    table.append([f"  {row}", *cells])
            tables.append(table)
        return tables

    def phones(self) -> list[tuple[Phone, slice]]:
        """Return the spoken phones whose middles lie in the spans, with their frames."""
        inside = np.zeros(self.speech.length, bool)
        inside[self._frames()] = True
        timed = [(phone, _frames_of(phone, phone)) for phone in self.speech.phones if phone.symbol]
        return [
            (phone, frames)
            for phone, frames in timed
            if frames.stop > frames.start and inside[(frames.start + frames.stop) // 2]
        ]

    def closures(self) -> dict[str, float]:
        """Return the share of /p b m/ in which the lips close: as measured, and by each method."""
        spans = [
            slice(max(frames.start - _CLOSURE_LEAD_FRAMES, 0), frames.stop + _CLOSURE_LAG_FRAMES)
            for phone, frames in self.phones()
            if ipa.has(phone.symbol, "bilabial stop")
        ]
        if not spans or "opening" not in self.tracks["measured"]:
            return {}
        shares = {}
        for row in ("measured", "dominance", "sigmoid", "blend"):
            closed = self.tracks[row]["opening"] <= CLOSED_MM
            shares[row] = float(np.mean([closed[span].any() for span in spans]))
        return shares

    def _frames(self) -> np.ndarray:
        return replace(self.speech, spans=self.spans).frames()

    def _score(self, track: Floats, parameter: str) -> Score:
        truth, frames = self.tracks["measured"][parameter], self._frames()
        frames, extent = frames[~np.isnan(truth[frames])], np.nanmax(truth) - np.nanmin(truth)
        bends = (
            np.abs(np.diff(track, 2, prepend=np.nan, append=np.nan))[frames] * FRAME_RATE**2 / 1000
        )
        # Each utterance's own mean is taken from both sides.
        truth, track = (self.speech.levelled(values, 0 * truth) for values in (truth, track))
        r = np.corrcoef(truth[frames], track[frames])[0, 1]
        rmse = np.sqrt(np.square(truth[frames] - track[frames]).mean()) / extent
        return Score(float(r), 100 * float(rmse), float(np.nanpercentile(bends, 99.9)))


def compare(utterances: Sequence[Utterance], splits: Sequence[str]) -> dict[str, Trial]:
    """Return the two trials. With no `test` split, a fixed random 30% of `train` is held out."""
    trained, tested = (np.array(splits) == name for name in ("train", "test"))
    if not tested.any():
        order = np.random.default_rng(0).permutation(np.flatnonzero(trained))
        tested[order[: round(_HELD_OUT_SHARE * len(order))]] = True
    trained &= ~tested
    if not (trained.any() and tested.any()):
        raise DorsumError("a comparison needs utterances to train on and others to test on")
    speech = Speech.of(utterances).placed([u.speaker for u in utterances])
    if not _parameters(speech.channels):
        raise DorsumError("a comparison needs measurements of the lips or the jaw")
    untrained = list(compress(speech.spans, ~trained))
    held_out = list(compress(speech.spans, tested))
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
    parameters = {}
    for parameter, shares in MEASURES.items():
        if terms := [channels[name] * share for name, share in shares.items() if name in channels]:
            parameters[parameter] = np.sum(terms, axis=0)
    return parameters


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
        for four, symbols in zip(found, spelled, strict=True)
        if symbols in common
    ]


def _frames_of(first: Phone, last: Phone) -> slice:
    return slice(round(first.start * FRAME_RATE), round(last.end * FRAME_RATE))
