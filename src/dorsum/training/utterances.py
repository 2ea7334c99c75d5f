"""Read a corpus's takes with their timed phones, to fit or compare models of coarticulation."""

from collections.abc import Callable, Sequence

from dorsum.api import read_take
from dorsum.coarticulation.fitting.speech import Utterance
from dorsum.core.errors import DorsumError
from dorsum.measured.corpus import Take


def read_utterances(
    takes: Sequence[Take],
    *,
    language: str | None = None,
    alphabet: str | None = None,
    progress: Callable[[str, float, float], None] = lambda *_: None,
    note: Callable[[str], None] = lambda _: None,
) -> list[tuple[Utterance, str]]:
    """Return each take that has phones, or text to align, with its split.

    Args:
        progress: Is told a label, and how much of a total is done.
        note: Is told of each take that is left out.
    """
    found, faults = [], []
    for done, take in enumerate(takes, 1):
        motion = read_take(take, language=language, alphabet=alphabet, threads=1)
        if any(phone.symbol for phone in motion.phones):
            found.append((Utterance(take.id, take.speaker, motion), take.split))
        else:
            cause = motion.notes[-1] if motion.notes else "has no .lab, TextGrid or text"
            faults.append(f"{take.id}: {cause}")
        progress("Reading", done, len(takes))
    if not found:
        raise DorsumError(f"no take has timed phones. {faults[0]}")
    for fault in faults:
        note(f"left out {fault}")
    return found
