"""The tracked real-time MRI, as every recipe and benchmark reads it: as contours, or as motions."""

from collections.abc import Iterator
from pathlib import Path

from dorsum import tract
from dorsum.coarticulation.fitting.speech import Utterance
from dorsum.tract.fitting.contours import Contours, prepare
from dorsum.tract.fitting.description import ContourDescription
from dorsum.tract.fitting.motions import sentences, to_motion
from dorsum.tract.fitting.readers import Tracing, read_tracings
from recipes.data import read_index

DESCRIPTIONS = Path(__file__).parent.parent / "examples/descriptions"

_TRACKED = ContourDescription.read(DESCRIPTIONS / "tracked.toml")
MRI_RATE = _TRACKED.rate


def tracked_tracings(folder: Path, speaker: str, split: str) -> list[Tracing]:
    """Return the frames of one split, each with its phone."""
    tracings = read_tracings([folder / f"{speaker}.npz"], _TRACKED)
    by_sentence = {
        row["id"]: tracings[int(row["first_frame"]) : int(row["end_frame"])]
        for row in read_index(folder, split)
        if row["speaker"] == speaker
    }
    for row in read_index(folder, name="phones.tsv"):
        start, end = (round(float(row[edge]) * MRI_RATE) for edge in ("start", "end"))
        for tracing in by_sentence.get(row["id"], [])[start:end]:
            tracing.phone = row["phone"]
    return [tracing for sentence in by_sentence.values() for tracing in sentence]


def tracked_contours(tracings: list[Tracing]) -> Contours:
    return prepare(tracings, _TRACKED.pixel_size, MRI_RATE)


def mri_sentences(data: Path) -> Iterator[tuple[Utterance, str]]:
    """Yield each tracked sentence as a motion with its phones, and its split."""
    for file in sorted((data / "mri/tracked").glob("*.npz")):
        contours = tract.read_contours(file, description=DESCRIPTIONS / "tracked.toml")
        fit = tract.fit(tract.TractModel.load(), contours, adapt=True)
        for row, motion in sentences(to_motion(fit), file):
            yield Utterance(row["id"], row["speaker"], motion), row["split"]
