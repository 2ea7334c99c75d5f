"""From sound to movement."""

import os
from os import PathLike
from pathlib import Path

import numpy as np

from dorsum.anatomy import stop_at_contact
from dorsum.arrays import Floats, Ints, smooth
from dorsum.audio import Recording, Source
from dorsum.errors import DorsumError
from dorsum.inversion import refinement
from dorsum.inversion.model import Model, shipped_model
from dorsum.inversion.windows import run_windowed
from dorsum.motion import Motion
from dorsum.phonetics.phone import SILENCE

# Decoding feeds no more than this, and each thread holds a window.
_MOST_DEFAULT_THREADS = 4


def animate(
    audio: Source,
    rate: int | None = None,
    *,
    model: str | PathLike[str] | None = None,
    threads: int | None = None,
) -> Motion:
    """Return the movement of the mouth that speaks a recording, in millimetres at 100 Hz.

    Args:
        audio: The path of an audio or video file, or an array of samples or samples by channels.
        rate: The array's sample rate in Hz. A file states its own.
        model: A model's folder, in place of the shipped model.
        threads: How many threads a long recording may use. The result does not depend on it.
    """
    if threads is None:
        threads = min(os.cpu_count() or 1, _MOST_DEFAULT_THREADS)
    if threads < 1:
        raise DorsumError(f"the number of threads must be 1 or more, not {threads}")
    recording = Recording.of(audio, rate)
    network = shipped_model() if model is None else Model(Path(model))
    symbols = network.description.phones

    channels, chances, best = _listen(network, recording, threads)
    activity = refinement.speaking(chances.speech)
    channels = refinement.open_vowels(channels, chances.vowel)
    channels = refinement.settle_velum(channels, chances.nasal, chances.oral_stop)
    channels = refinement.complete_contacts(channels, chances.contacts)
    channels = refinement.rest_in_pauses(channels, activity)
    phones = refinement.timed_phones(np.where(activity > 0, best, symbols.index(SILENCE)), symbols)
    return Motion(stop_at_contact(channels), phones=phones, recording=recording)


def _listen(
    network: Model, recording: Recording, threads: int
) -> tuple[dict[str, Floats], refinement.Chances, Ints]:
    """Return the raw channels, the chance of each class of phones, and the likeliest phone."""
    names = network.description.channels
    classes = refinement.phone_classes(network.description.phones)
    kept, best = [], []
    for frames in run_windowed(network.hear, recording.blocks(), threads=threads):
        channels, phones = np.hsplit(frames, [len(names)])
        kept.append(np.vstack([channels.T, (phones @ classes).T]))
        best.append(smooth(phones, 5).argmax(axis=1))
    rows = np.hstack(kept)
    speech, vowel, nasal, oral_stop = rows[len(names) :][:4]
    chances = refinement.Chances(speech, vowel, nasal, oral_stop, rows[len(names) + 4 :])
    return dict(zip(names, rows, strict=False)), chances, np.concatenate(best)
