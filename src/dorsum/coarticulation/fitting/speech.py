"""Measured utterances with their phones, joined end to end and moved into our mouth."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from dorsum.coarticulation.gestures import Plan
from dorsum.coarticulation.model import Coarticulation
from dorsum.coarticulation.targets import CONTROLS
from dorsum.core.anatomy import closed_level, derived_lips, stop_at_contact
from dorsum.core.arrays import Floats, Ints
from dorsum.core.errors import DorsumError
from dorsum.core.motion import FRAME_RATE, Motion
from dorsum.core.phone import SILENCE, Phone

# Utterances lie far enough apart for the mouth to come to rest between them.
_GAP_FRAMES = 60


class Utterance(NamedTuple):
    """A measured motion that has timed phones."""

    name: str
    speaker: str
    motion: Motion


@dataclass(frozen=True, eq=False)
class Speech:
    """One time line of phones. A channel is NaN where it was not measured, or nobody speaks.

    Attributes:
        spans: The frames of each utterance, from its first phone to its last.
    """

    phones: tuple[Phone, ...]
    channels: Mapping[str, Floats]
    spans: Sequence[slice]

    @classmethod
    def of(cls, utterances: Sequence[Utterance]) -> "Speech":
        phones, tables, spans, now = [], [], [], 0
        for name, _, motion in utterances:
            spoken = [phone for phone in motion.phones if phone.symbol != SILENCE]
            controls = _controls(motion.resample(FRAME_RATE))
            if not spoken or spoken[-1].start > motion.duration + 0.1:
                raise DorsumError(f"{name}: has no phones, or some that lie past its last frame")
            first, last = round(spoken[0].start * FRAME_RATE), round(spoken[-1].end * FRAME_RATE)
            table = np.full((last + _GAP_FRAMES, len(CONTROLS)), np.nan, np.float32)
            table[first : min(last, len(controls))] = controls[first:last]
            phones += [Phone(s, a + now / FRAME_RATE, b + now / FRAME_RATE) for s, a, b in spoken]
            spans.append(slice(now + first, now + last))
            tables.append(table)
            now += len(table)
        phones.append(Phone(SILENCE, phones[-1].end, (now - 1) / FRAME_RATE))
        columns = zip(CONTROLS, np.concatenate(tables).T.copy(), strict=True)
        channels = {name: values for name, values in columns if not np.isnan(values).all()}
        if not channels:
            raise DorsumError(f"the corpus has none of the channels {', '.join(CONTROLS)}")
        return cls(tuple(phones), channels, spans)

    @property
    def length(self) -> int:
        return len(next(iter(self.channels.values())))

    def frames(self, margin: int = 0) -> Ints:
        """Return the frames of speech, and a `margin` of frames around each utterance."""
        wanted = np.zeros(self.length, bool)
        for span in self.spans:
            wanted[max(span.start - margin, 0) : span.stop + margin] = True
        return np.flatnonzero(wanted)

    def produced(self, model: Coarticulation, method: str) -> dict[str, Floats]:
        """Return a method's own account of the phones, with no contact completed for it."""
        return stop_at_contact(model.aim(Plan(self.phones), self.length, method))

    def placed(self, speakers: Sequence[str]) -> "Speech":
        """Shift each utterance to the table's mean posture: heads and sensors move between takes.

        The lips' gap has a true zero, so it is shifted to that, for each of the `speakers`.
        """
        table = self.produced(Coarticulation(), "dominance")
        channels = {name: values.copy() for name, values in self.channels.items()}
        for name in channels.keys() - {"lip_gap", "velum"}:
            channels[name] = self.levelled(channels[name], table[name])
        for speaker in set(speakers) if "lip_gap" in channels else ():
            theirs = [
                span for span, name in zip(self.spans, speakers, strict=True) if name == speaker
            ]
            gaps = channels["lip_gap"][frames := replace(self, spans=theirs).frames()]
            if not np.isnan(gaps).all():
                channels["lip_gap"][frames] -= closed_level(gaps)
        return replace(self, channels=channels)

    def levelled(self, values: Floats, reference: Floats) -> Floats:
        """Return a channel with each utterance shifted to the mean of a `reference`."""
        shifted, differences = values.copy(), values - reference
        for span in self.spans:
            if (known := ~np.isnan(differences[span])).any():
                shifted[span] -= differences[span][known].mean()
        return shifted

    def without(self, spans: Sequence[slice]) -> "Speech":
        """Return the speech with some frames' measurements taken out."""
        hidden = replace(self, spans=spans).frames()
        channels = {name: values.copy() for name, values in self.channels.items()}
        for values in channels.values():
            values[hidden] = np.nan
        return replace(self, channels=channels)


def _controls(motion: Motion) -> Floats:
    """Return frames by `CONTROLS`, with NaN for those that the motion does not give."""
    known = dict(zip(motion.channels, motion.known().T, strict=True))
    known = derived_lips(known) | known
    return np.column_stack([known.get(name, np.full(len(motion), np.nan)) for name in CONTROLS])
