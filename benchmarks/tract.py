"""The vocal-tract model's errors and speed: python -m benchmarks.tract SHARED

Distances are taken by Shapely between the fitted line and the cleaned tracing, both ways.
"""

import argparse
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
import shapely

import dorsum
from dorsum.tract import Fit, Tract, TractModel, build, curves, fit
from dorsum.tract.fitting import consonants
from dorsum.tract.fitting.adaptation import estimate
from dorsum.tract.fitting.contours import Contours, prepare
from dorsum.tract.fitting.description import ContourDescription
from dorsum.tract.fitting.readers import Tracing, read_tracings
from dorsum.tract.fitting.weights import fit_in_place
from dorsum.tract.model import apex_of
from recipes.mri import DESCRIPTIONS, tracked_contours, tracked_tracings

STAGES = {"placed": {"rigid": True}, "four parameters": {}, "refined": {"refine": True}}


def errors(result: Fit) -> tuple[float, float]:
    """Return the mean distance in mm over the whole tongue, and at the constriction."""
    traced, fitted = result.contours["tongue"], result.shapes["tongue"]
    past = consonants.past_constriction(traced, result.contours.roof)
    beside = np.take_along_axis(past, curves.nearest(fitted, traced).segment, axis=1)
    ways = []
    for points, lines, place in ((traced, fitted, past), (fitted, traced, beside)):
        lines = shapely.linestrings(lines.real, lines.imag)[:, None]
        gaps = shapely.distance(shapely.points(points.real, points.imag), lines)
        ways.append((gaps.mean(), gaps[np.abs(place) <= consonants.CONSTRICTION_MM].mean()))
    return tuple(np.mean(ways, axis=0))


def without_cavity(contours: Contours) -> Contours:
    """Return the tongues from the root to the apex only."""
    cut = [
        np.r_[t[: apex_of(t)], np.full(len(t) - apex_of(t), t[apex_of(t)])]
        for t in contours["tongue"]
    ]
    return replace(
        contours, lines={**contours.lines, "tongue": curves.resample(np.array(cut), len(cut[0]))}
    )


def adapted_errors(
    model: TractModel, seen: Contours, unseen: Contours, **stage: bool
) -> list[float]:
    """Return the errors with 6 and 8 components, without the sublingual cavity and then with."""
    found = []
    for adapt_on, score_on in (map(without_cavity, (seen, unseen)), (seen, unseen)):
        change = estimate(model, adapt_on, **stage)
        adapted, placed = change.apply(model), score_on.moved(1, -change.incisor)
        found += [errors(fit_in_place(adapted, placed, components=count))[0] for count in (6, 8)]
    return found


def other_speakers(mri: Path) -> Iterator[tuple[str, list[tuple[Contours, Contours]]]]:
    """Yield groups of speakers, each speaker as frames to adapt on and frames to score on."""
    description, pairs = ContourDescription.read(DESCRIPTIONS / "traced.toml"), []
    for speaker in ("F2", "F3", "M1", "M2", "M3"):
        files = sorted(mri.glob(f"traced/{speaker}_*.mat"))
        whole = prepare(read_tracings(files, description), description.pixel_size)
        first = np.array(
            [frame.startswith((files[0].stem, files[2].stem)) for frame in whole.frames]
        )
        pairs.append((whole.take(first), whole.take(~first)))
    yield "five traced speakers", pairs
    singles = [
        read_tracings([file], ContourDescription()) for file in sorted(mri.glob("french/*.zip"))
    ]
    frames = [prepare(tracings, 0.458) for tracings in singles if "tongue" in tracings[0].lines]
    yield "six single frames", [(frame, frame) for frame in frames]


def split_speaker(folder: Path, speaker: str) -> tuple[Contours, Contours]:
    """Return a tracked speaker's training frames and test frames."""
    train, test = (tracked_tracings(folder, speaker, split) for split in ("train", "test"))
    tracings: list[Tracing] = train + test
    whole = tracked_contours(tracings)
    return whole.take(slice(len(train))), whole.take(slice(len(train), None))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    mri = parser.parse_args().shared / "data/mri"
    speakers = {name: split_speaker(mri / "tracked", name) for name in ("f1", "f5")}
    models = {name: build(train) for name, (train, _) in speakers.items()}

    print("Own speaker, test sentences: whole tongue / constriction, for 6, 8 and 12 components")
    for name, (train, test) in speakers.items():
        placed = test.moved(1, -train.incisor())
        for model, method in (
            (build(train, plain=True), "projection"),
            (models[name], "optimisation"),
        ):
            fits = (fit_in_place(model, placed, components=n, method=method) for n in (6, 8, 12))
            print(f"  {name} {method:14}", *("  {:.2f} / {:.2f}".format(*errors(f)) for f in fits))

    print("Other speakers: 6 and 8 components without the sublingual cavity, then with it")
    groups = [("f5, with f1's model", models["f1"], [speakers["f5"]])]
    groups += [(name, TractModel.load(), pairs) for name, pairs in other_speakers(mri)]
    for name, model, pairs in groups:
        for label, stage in STAGES.items():
            means = np.mean([adapted_errors(model, *pair, **stage) for pair in pairs], axis=0)
            print(f"  {name:22}{label:17}", *(f"{mean:6.2f}" for mean in means))

    frames = speakers["f5"][0]
    start = time.process_time()
    fit(TractModel.load(), frames, adapt=True).errors()
    print(
        f"Adapting and fitting: {len(frames) / (time.process_time() - start):.0f} frames a second"
    )
    motion = dorsum.animate(DESCRIPTIONS.parent / "hello.wav")
    with tempfile.TemporaryDirectory() as folder:
        for label, job in (
            ("Posing", lambda: Tract.shipped().shapes(motion)),
            ("720p video", lambda: dorsum.export(motion, Path(folder, "a.mp4"))),
        ):
            start = time.process_time()
            job()
            print(f"{label}: {motion.duration / (time.process_time() - start):.1f} times real time")


if __name__ == "__main__":
    main()
