"""Animate a whole recording from its sound alone."""

import os
import sys
from collections.abc import Iterable, Iterator
from functools import partial

import numpy as np

from dorsum.core.arrays import Floats
from dorsum.core.errors import DorsumError
from dorsum.core.motion import POINTS, Motion
from dorsum.core.phone import SILENCE
from dorsum.files.audio import Recording
from dorsum.inversion import languages, refinement
from dorsum.inversion.effort import with_effort
from dorsum.inversion.model import Description, Estimates, Model
from dorsum.inversion.refinement import Classes
from dorsum.inversion.windows import run_windowed, with_context
from dorsum.phonetics.alignment.heard import certainties, likeliest, timed_labels
from dorsum.phonetics.languages import ENGLISH

# Decoding feeds no more than this, and each thread holds a window.
_MOST_DEFAULT_THREADS = 4
# No pass of the refinement looks further than this.
REACH_FRAMES = 60
# Sensors lead the network by this much in the Mandarin training split.
_LEAD_FRAMES = {f"{point}_{axis}": 0.5 for point in POINTS for axis in "xy"}
_LEAD_FRAMES |= {"upper_lip_x": 1.0, "lower_lip_x": 1.0, "lower_lip_y": 0.8}
# A phone is labelled only where the mouth is fully out of rest, and so can show it.
_LABELLED_ACTIVITY = 0.95


def infer(recording: Recording, model: Model, threads: int | None = None) -> Iterator[Floats]:
    """Yield consecutive stretches of the network's answers, as `Estimates.of` takes them."""
    if threads is None:
        threads = 1 if _memory_is_capped() else min(os.cpu_count() or 1, _MOST_DEFAULT_THREADS)
    if threads < 1:
        raise DorsumError(f"the number of threads must be 1 or more, not {threads}")
    return run_windowed(model.infer, recording.blocks(), threads=threads)


def _memory_is_capped() -> bool:
    """Say whether address space is short. Each thread reserves 100 MB of it, used or not."""
    if sys.platform != "linux":
        return False
    import resource

    return 0 <= resource.getrlimit(resource.RLIMIT_AS)[0] < 2e9


def postprocess(
    stretches: Iterable[Floats],
    description: Description,
    *,
    language: str | None = None,
    speaker: str | None = None,
) -> Motion:
    """Return what `infer` yielded as a motion, with its contacts, its rests and its phones.

    A model of measured speakers is left as it answers, in one `speaker`'s millimetres.
    """
    if speaker is not None:
        description.of_speaker(speaker)
    if description.measured:
        return _measured([*columns_of(stretches)], description, speaker)
    kept = languages.phones_of(language, description)
    refined = with_context(partial(_refine, description, kept), stretches, REACH_FRAMES)
    *channels, labels, chances = columns_of(refined)
    indices = labels.astype(np.int16)
    notes = []
    if language and description.languages and not kept:
        notes.append(f"the network has no list of phones for {language!r}, so it may hear any")
    return Motion(
        dict(zip(description.channels, channels, strict=True)),
        phones=timed_labels(indices, description.phones),
        certainty=certainties(indices, chances, description.phones.index(SILENCE)),
        notes=tuple(notes),
    )


def sized_channels(estimates: Estimates, description: Description) -> dict[str, Floats]:
    """Return the network's channels by name, as large as the voice's effort makes them."""
    channels = dict(zip(description.channels, estimates.channels.T.copy(), strict=True))
    for name, frames in _LEAD_FRAMES.items():
        channels[name][:-1] += frames * np.diff(channels[name])
    return with_effort(channels, estimates.effort)


def _measured(columns: list[Floats], description: Description, speaker: str | None) -> Motion:
    """Return the channels of a `speaker` or, with None, of the one whom the network heard."""
    channels, notes = description.channels, []
    if speaker is None:
        likeness = [column.mean() for column in columns[len(channels) :]] or [1]
        speaker = [*description.speakers][np.argmax(likeness)]
        if len(likeness) > 1:
            notes.append(f"this sounds like {speaker}, so it is in their millimetres")
    parts = zip(channels, columns, *description.of_speaker(speaker), strict=False)
    named = {name: column * scale + offset for name, column, scale, offset in parts}
    return Motion(named, measured=True, notes=tuple(notes))


def _refine(description: Description, kept: tuple[str, ...] | None, table: Floats) -> Floats:
    """Return frames of the finished channels, then the index of each one's phone and its chance."""
    estimates, symbols = Estimates.of(table, description), description.phones
    chances = estimates.chances
    alone = languages.is_lone_vowel(chances, symbols)
    if kept is None and not alone and languages.is_english(chances, description):
        kept = languages.phones_of(ENGLISH, description)
    if kept:
        chances, symbols = languages.narrowed(chances, symbols, kept), kept

    english = kept == description.languages.get(ENGLISH)
    heard = Classes.heard(chances, symbols).weighed(english)
    activity = refinement.speaking(heard.speech, np.maximum(chances.max(axis=1), heard.vowel))
    # A rare vowel is as likely to be said alone as a common one, so it is favoured twice over.
    labels = likeliest(chances * refinement.favour(symbols) ** (2 if alone else 1))
    labels[activity < _LABELLED_ACTIVITY] = symbols.index(SILENCE)
    labelled = Classes.labelled(labels, symbols)
    channels = refinement.refine(
        sized_channels(estimates, description), labels, labelled, heard, activity
    )
    indices = languages.columns(description.phones, symbols)[labels]
    chance = chances[np.arange(len(labels)), labels]
    return np.stack([*channels.values(), indices, chance], dtype=np.float32).T


def columns_of(stretches: Iterable[Floats]) -> Iterator[Floats]:
    """Yield each whole column, read-only, without ever holding hours of frames twice."""
    pieces: dict[int, bytearray] = {}
    for stretch in stretches:
        for index, column in enumerate(stretch.T):
            pieces.setdefault(index, bytearray()).extend(column.tobytes())
    return (np.frombuffer(bytes(pieces.pop(index)), np.float32) for index in list(pieces))
