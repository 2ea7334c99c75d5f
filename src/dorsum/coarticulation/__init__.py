"""From timed phones to movement."""

from collections.abc import Sequence
from functools import cache
from os import PathLike

import numpy as np

from dorsum.coarticulation.gestures import Plan
from dorsum.coarticulation.model import METHODS, Coarticulation
from dorsum.core.anatomy import stop_at_contact
from dorsum.core.contacts import CONTACTS, complete_contacts
from dorsum.core.motion import FRAME_RATE, Motion, by_phone, frame_count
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
    if not isinstance(model, Coarticulation):
        model = Coarticulation.load(model)
    times = np.arange(frames) / FRAME_RATE
    due = by_phone(timed, times, lambda symbol: [contact.phones(symbol) for contact in CONTACTS])
    closed = complete_contacts(model.aim(plan, frames, method), due.T)
    return Motion(stop_at_contact(closed), phones=timed)


@cache
def sample_sentence() -> Motion:
    """Return a few seconds of speech that hold most sounds, from rest."""
    tenths = enumerate(_SAMPLE.split(), 5)  # a tenth of a second each, after half a second of rest
    return articulate([(symbol, tenth / 10, (tenth + 1) / 10) for tenth, symbol in tenths])
