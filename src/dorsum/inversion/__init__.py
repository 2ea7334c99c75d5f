"""From sound to movement."""

import os
import sys
from collections.abc import Iterable, Iterator
from functools import partial

import numpy as np

from dorsum.core.arrays import Floats, smooth
from dorsum.core.errors import DorsumError
from dorsum.core.motion import FRAME_RATE, Motion
from dorsum.core.phone import SILENCE
from dorsum.files.audio import Recording
from dorsum.inversion import refinement
from dorsum.inversion.model import Description, Model
from dorsum.inversion.windows import run_windowed, with_context
from dorsum.phonetics.alignment.heard import heard_phones

# Decoding feeds no more than this, and each thread holds a window.
_MOST_DEFAULT_THREADS = 4
_REFINEMENT_REACH_FRAMES = 60


def hear(recording: Recording, model: Model, threads: int | None = None) -> Iterator[Floats]:
    """Yield consecutive stretches of frames: the raw channels, then the chance of each phone."""
    if threads is None:
        threads = 1 if _memory_is_capped() else min(os.cpu_count() or 1, _MOST_DEFAULT_THREADS)
    if threads < 1:
        raise DorsumError(f"the number of threads must be 1 or more, not {threads}")
    return run_windowed(model.hear, recording.blocks(), threads=threads)


def _memory_is_capped() -> bool:
    """Say whether address space is short. Each thread reserves 100 MB of it, used or not."""
    if sys.platform != "linux":
        return False
    import resource

    return 0 <= resource.getrlimit(resource.RLIMIT_AS)[0] < 2e9


def settle(
    stretches: Iterable[Floats], description: Description, speaker: str | None = None
) -> Motion:
    """Return what `hear` yielded as a motion, with its contacts, its rests and its phones.

    A model of measured speakers is left as it answers, in one `speaker`'s millimetres.
    """
    if speaker is not None:
        description.of_speaker(speaker)
    if description.measured:
        return _measured([*_columns(stretches)], description, speaker)
    refined = with_context(partial(_refine, description), stretches, _REFINEMENT_REACH_FRAMES)
    *channels, best, chance = _columns(refined)
    phones = heard_phones(best.astype(np.int16), description.phones)
    starts = [round(phone.start * FRAME_RATE) for phone in phones]
    certainty = np.add.reduceat(chance, starts) / np.diff([*starts, len(chance)])
    named = dict(zip(description.channels, channels, strict=True))
    return Motion(named, phones=phones, certainty=tuple(certainty.tolist()))


def _measured(columns: list[Floats], description: Description, speaker: str | None) -> Motion:
    """Return the channels of a `speaker` or, with None, of the one whom the network heard."""
    channels, notes = description.channels, []
    if speaker is None:
        likeness = [column.mean() for column in columns[len(channels) :]] or [1]
        speaker = [*description.speakers][np.argmax(likeness)]
        notes = [f"this sounds like {speaker}, so it is in their millimetres"] * (len(likeness) > 1)
    parts = zip(channels, columns, *description.of_speaker(speaker), strict=False)
    named = {name: column * scale + offset for name, column, scale, offset in parts}
    return Motion(named, measured=True, notes=tuple(notes))


def _refine(description: Description, frames: Floats) -> Floats:
    """Return frames of the finished channels, then the likeliest phone's index and its chance."""
    names, symbols = description.channels, description.phones
    raw, phones = np.hsplit(frames, [len(names)])
    chances = refinement.Chances.of(phones, symbols)
    activity = refinement.speaking(chances.speech)
    channels = refinement.refine(dict(zip(names, raw.T.copy(), strict=True)), chances, activity)
    best = np.where(activity > 0, smooth(phones, 5).argmax(axis=1), symbols.index(SILENCE))
    chance = phones[np.arange(len(best)), best]
    return np.stack([*channels.values(), best, chance], dtype=np.float32).T


def _columns(stretches: Iterable[Floats]) -> Iterator[Floats]:
    """Yield each whole column, read-only, without ever holding hours of frames twice."""
    pieces: dict[int, bytearray] = {}
    for stretch in stretches:
        for index, column in enumerate(stretch.T):
            pieces.setdefault(index, bytearray()).extend(column.tobytes())
    return (np.frombuffer(bytes(pieces.pop(index)), np.float32) for index in list(pieces))
