"""From timed phones to movement."""

from collections.abc import Sequence
from functools import cache
from os import PathLike

import numpy as np

from dorsum.coarticulation.gestures import Plan
from dorsum.coarticulation.model import METHODS, Coarticulation
from dorsum.core.anatomy import stop_at_contact
from dorsum.core.contacts import CONTACTS, complete_contacts
from dorsum.core.motion import Motion, by_phone, frame_count
from dorsum.phonetics.script import timed_phones

__all__ = ["METHODS", "Coarticulation", "articulate", "sample_sentence"]

_SAMPLE = (
    "ð ə b eɪ ʒ h j u ɑ n ð ə w ɔ t ɚ z ʌ v ð ə l ɑ k ɪ m p ɹ ɛ s t ɔ l f ɹ ɛ n tʃ k w i n ʃ i æ"
    " ɡ oʊ d aɪ"
    " θ y ʁ ɑ̃ ŋ ʈ a"
)


def articulate(
    phones: Sequence[tuple[str, float, float]],
    *,
    method: str = METHODS[0],
    model: Coarticulation | str | PathLike[str] | None = None,
    alphabet: str | None = None,
) -> Motion:
    """Return the movement that produces `phones`, in millimetres at 100 Hz.

    Args:
        phones: Each is a label, a start and an end in seconds.
        method: `"dominance"`, `"sigmoid"` or their `"blend"`.
        model: A fitted model or its file, in place of the shipped one.
        alphabet: `"arpabet"`, `"sampa"` or `"mrpa"`. IPA and upper-case ARPAbet need none.
    """
    timed = timed_phones(phones, alphabet)
    plan, frames = Plan(timed), frame_count(timed[-1].end if timed else 0)
    own = model if isinstance(model, Coarticulation) else Coarticulation.load(model)
    due = by_phone(timed, np.arange(frames) / 100, lambda s: [c.phones(s) for c in CONTACTS])
    closed = complete_contacts(own.aim(plan, frames, method), due.T.astype(np.float32))
    return Motion(stop_at_contact(closed), phones=timed)


@cache
def sample_sentence() -> Motion:
    """Return a few seconds of speech that hold most sounds, from rest."""
    return articulate([(own, n / 10, (n + 1) / 10) for n, own in enumerate(_SAMPLE.split(), 5)])
