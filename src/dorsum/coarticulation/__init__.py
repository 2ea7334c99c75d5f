"""From timed phones to movement."""

from collections.abc import Sequence

from dorsum.anatomy import stop_at_contact
from dorsum.coarticulation.dominance import blend
from dorsum.coarticulation.gestures import plan
from dorsum.motion import Motion, frame_count
from dorsum.phonetics import arpabet
from dorsum.phonetics.phone import Phone


def articulate(phones: Sequence[tuple[str, float, float]]) -> Motion:
    """Return the movement that produces `phones`, in millimetres at 100 Hz.

    Each phone is a symbol (IPA or upper-case ARPAbet), a start and an end in seconds.
    """
    timed = tuple(Phone(arpabet.to_ipa(symbol), start, end) for symbol, start, end in phones)
    aimed = blend(plan(timed), frame_count(timed[-1].end))
    return Motion(stop_at_contact(aimed), phones=timed)
