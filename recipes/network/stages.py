"""Label the training speech, stage by stage, from the cache as far as that is up to date."""

import time
from pathlib import Path

import numpy as np

from dorsum.inversion.features import HOP
from recipes.network import phones
from recipes.network.cache import cached, fingerprint
from recipes.network.corpus import WHISPER_LAYERS, Clip, by_clip, cache_sound, read_clips
from recipes.network.excerpts import Labelled, at_rest_in_pauses, padded
from recipes.network.labels import label_movement
from recipes.network.mri import MriTeacher

# What each stage is made from. A change to any of it makes the stage run again.
_PHONE_SOURCES = (
    *(f"recipes/network/{name}.*" for name in ("corpus", "inventory", "phones", "spellings")),
    "recipes/network/transcripts.py",
    "recipes/sphinx.py",
    "src/dorsum/phonetics/*/*.*",
)
_MOVEMENT_SOURCES = (
    *(f"recipes/network/{name}.py" for name in ("acoustics", "labels", "mri", "probe", "teacher")),
    "src/dorsum/coarticulation/*.*",
    "src/dorsum/core/*.*",
)
# Digital silence at both ends of a clip lets the mouth come to rest.
_PAUSE_FRAMES = 50


def phone_stage(data: Path, work: Path) -> tuple[dict[Clip, phones.PhoneLabels], str]:
    """Return every clip with its phones, and a key that says what they were made from."""
    clips = read_clips(data, work / f"clips-{fingerprint(WHISPER_LAYERS)}")
    clips[0].stem.parent.mkdir(parents=True, exist_ok=True)
    for clip in clips:
        cache_sound(clip)

    key = fingerprint([(clip.stem.name, clip.text) for clip in clips], sources=_PHONE_SOURCES)
    arrays = cached(
        work / f"phones-{key}.npz", lambda: phones.to_arrays(phones.label_phones(clips, report))
    )
    return dict(zip(clips, phones.from_arrays(arrays, clips), strict=True)), key


def label(data: Path, work: Path) -> dict[Clip, Labelled]:
    """Return every clip with all its labels."""
    named, key = phone_stage(data, work)
    clips = list(named)
    movement = cached(
        work / f"movement-{fingerprint(key, sources=_MOVEMENT_SOURCES)}.npz",
        lambda: label_movement(named, MriTeacher(data / "mri/tracked")),
    )
    motions, efforts = (by_clip(movement[name], clips) for name in ("channels", "effort"))
    labelled = {}
    for clip, hertz, motion, effort in zip(clips, movement["hertz"], motions, efforts, strict=True):
        samples = clip.samples()[: clip.frames * HOP]
        sound = np.pad(samples, (0, clip.frames * HOP - len(samples)))
        speech = Labelled(sound, hertz, motion, named[clip].chances, effort)
        speech = padded(speech, _PAUSE_FRAMES, _PAUSE_FRAMES)
        labelled[clip] = speech._replace(channels=at_rest_in_pauses(speech.channels, speech.phones))
    return labelled


def report(line: str) -> None:
    print(time.strftime("%X"), line, flush=True)
