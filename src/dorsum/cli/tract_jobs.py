"""What each `dorsum tract` subcommand does. Each returns a writer for each of its outputs."""

from argparse import Namespace
from collections import Counter
from functools import partial
from pathlib import Path

import numpy as np

import dorsum
from dorsum import tract
from dorsum.cli.console import say
from dorsum.core.errors import DorsumError
from dorsum.core.motion import Motion
from dorsum.files.outputs import Inputs, Writer, check_outputs, write_together
from dorsum.formats import csv
from dorsum.formats.settings import Settings
from dorsum.tract import Contours, TractModel
from dorsum.tract.fitting import motions, reports
from dorsum.tract.fitting.adaptation import estimate
from dorsum.tract.fitting.building import EMPHASIS
from dorsum.tract.fitting.readers import READERS, contour_files
from dorsum.tract.model import GROUPS

Writers = dict[Path, Writer]

_IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".tif", ".tiff")


def run(options: Namespace) -> None:
    def given(*names: str) -> list[Path]:
        return [path for name in names if (path := getattr(options, name, None))]

    traced = options.job != "measure" or any(
        path.is_dir() or path.suffix.lower() in READERS for path in options.inputs
    )
    files = contour_files(options.inputs) if traced else options.inputs
    inputs = Inputs(files + given("description", "tract", "image"))
    if getattr(options, "motion", False) and options.output.suffix.lower() != ".csv":
        writers = _corpus(files, options)
        check_outputs(writers, inputs=inputs, overwrite=options.overwrite)
        write_together(writers)
        say(
            f"Wrote a corpus of {sum(path.suffix == '.csv' for path in writers)} motions in"
            f" {options.output}"
        )
        return
    check_outputs(
        given("output", "strays", "weights", "figure"), inputs=inputs, overwrite=options.overwrite
    )
    if not traced:
        writers = _measure_speech(options)
    else:
        contours = _read(options.inputs, options)
        job = {"build": _build, "adapt": _adapt, "fit": _fit, "measure": _measure}[options.job]
        writers = job(contours, options)
        if options.strays:
            writers[options.strays] = partial(reports.write_strays, contours=contours)
    write_together(writers)
    say(f"Wrote {' and '.join(map(str, writers))}")


def _read(paths: list[Path], options: Namespace) -> Contours:
    contours = tract.read_contours(
        *paths, description=options.description, pixel_size=options.pixel_size
    )
    say(f"Read {len(contours)} frames of: {', '.join(contours.lines)}")
    if contours.ignored:
        more = " and more" * (len(contours.ignored) > 6)
        say(f"Ignored lines called: {', '.join(contours.ignored[:6])}{more}")
    for lacking, count in Counter(lacking for _, lacking in contours.skipped).items():
        say(f"Left out {count} frames with no {lacking}")
    if strays := Counter(stray.structure for stray in contours.strays):
        counts = ", ".join(f"{name} {count}" for name, count in strays.most_common())
        say(f"Left out stray points: {counts}. --strays lists them")
    return contours


def _saving(model: TractModel, options: Namespace) -> Writers:
    return {options.output: lambda file: file.write(model.to_json().encode())}


def _build(contours: Contours, options: Namespace) -> Writers:
    try:
        emphasis = {p: float(n) for p, n in (pair.split("=") for pair in options.emphasis or ())}
    except ValueError as error:
        raise DorsumError("--emphasis takes a phone and a number, such as l=3") from error
    model = tract.build(
        contours,
        components=options.components,
        jaw_components=options.jaw_components,
        emphasis=emphasis or EMPHASIS,
        plain=options.plain,
    )
    say("Components: " + ", ".join(f"{group} {model.size(group)}" for group in GROUPS))
    return _saving(model, options)


def _adapt(contours: Contours, options: Namespace) -> Writers:
    model = TractModel.load(options.tract)
    change = estimate(model, contours, refine=options.refine)
    say(
        f"Mouth scale {change.mouth_scale:.2f}, pharynx scale {change.pharynx_scale:.2f}, rotation"
        f" {np.degrees(change.rotation):.1f} degrees, pharynx rotation"
        f" {np.degrees(change.pharynx_rotation):.1f} degrees"
    )
    return _saving(change.apply(model), options)


def _fitted(contours: Contours, options: Namespace, *, adapt: bool, refine: bool) -> tract.Fit:
    settings = {name: getattr(options, name) for name in ("components", "method", "front")}
    return tract.fit(
        TractModel.load(options.tract), contours, adapt=adapt, refine=refine, **settings
    )


def _motion(fit: tract.Fit, options: Namespace) -> Motion:
    return motions.to_motion(fit, options.rate or fit.contours.rate)


def _corpus(files: list[Path], options: Namespace) -> Writers:
    """Return a motion CSV for each file, or for each sentence that an index cuts from it."""
    if options.strays or options.weights or options.figure:
        raise DorsumError("--strays, --weights and --figure go with one .csv, not with a corpus")
    writers: Writers = {}
    columns, rows = ("id", "speaker", "split", "text"), []
    for file in files:
        fit = _fitted(_read([file], options), options, adapt=options.adapt, refine=options.refine)
        for row, motion in motions.sentences(_motion(fit, options), file):
            if (path := options.output / f"{row['id']}.csv") in writers:
                raise DorsumError(f"{path}: would be written twice")
            writers[path] = partial(csv.write, motion, settings=Settings())
            if motion.phones:
                lines = (
                    f"{start:g} {end:g} {symbol or 'sil'}\n" for symbol, start, end in motion.phones
                )
                writers[path.with_suffix(".lab")] = "".join(lines).encode()
            rows.append([row[column] for column in columns])
    index = "".join("\t".join(row) + "\n" for row in [columns, *rows])
    return writers | {options.output / "index.tsv": index.encode()}


def _fit(contours: Contours, options: Namespace) -> Writers:
    fit = _fitted(contours, options, adapt=options.adapt, refine=options.refine)
    for name, errors in zip(("Tongue", "Constriction"), fit.errors(), strict=True):
        say(f"{name} error: mean {errors.mean():.2f} mm, standard deviation {errors.std():.2f} mm")
    writers: Writers = {options.output: partial(reports.write_contours, fit=fit)}
    if options.motion:
        writers[options.output] = partial(csv.write, _motion(fit, options), settings=Settings())
    if options.weights:
        writers[options.weights] = partial(reports.write_weights, fit=fit)
    if options.figure:
        from dorsum.tract.fitting import figures

        if (kind := options.figure.suffix.lower()[1:]) not in ("png", "svg", "pdf"):
            raise DorsumError(f"{options.figure}: a figure is .png, .svg or .pdf")
        frame = _frame(contours, options.frame) if options.frame else figures.most_contact(fit)
        placed = (
            _fitted(contours, options, adapt=False, refine=False)
            if options.adapt or options.refine
            else fit
        )
        image = options.image or _image_of(contours, frame, contour_files(options.inputs))
        writers[options.figure] = lambda file: figures.draw(
            file, kind, fit, placed, frame=frame, image=image
        )
    return writers


def _frame(contours: Contours, name: str) -> int:
    if name not in contours.frames:
        raise DorsumError(f"there is no frame {name!r}. The first is called {contours.frames[0]!r}")
    return contours.frames.index(name)


def _image_of(contours: Contours, frame: int, files: list[Path]) -> Path | None:
    """Return the image that has the name of a file holding just this frame."""
    own = [
        file
        for file in files
        if file.stem == contours.frames[frame] or len(contours) == len(files) == 1
    ]
    images = (file.with_suffix(suffix) for file in own for suffix in _IMAGE_SUFFIXES)
    return next((image for image in images if image.exists()), None)


def _measure(contours: Contours, options: Namespace) -> Writers:
    if options.phone or options.time is not None:
        raise DorsumError("--phone and --time do not go with contours. Choose one with --frame")
    if options.frame:
        contours = contours.take(np.array([_frame(contours, options.frame)]))
    return _measures(tract.measure(contours), "frame", list(contours.frames), options.output)


def _measure_speech(options: Namespace) -> Writers:
    if len(options.inputs) + bool(options.phone) != 1:
        raise DorsumError("give one recording, some contours, or --phone")
    if options.phone:
        motion, seconds = dorsum.articulate([(options.phone, 0, 0.4)]), 0.2
    else:
        motion, seconds = dorsum.animate(options.inputs[0]), options.time
    frames = np.arange(len(motion)) if seconds is None else np.array([motion.frame_at(seconds)])
    model = TractModel.load(options.tract) if options.tract else None
    measures = tract.measure(motion.frames(frames), model)
    return _measures(measures, "time", motion.times[frames].round(3).tolist(), options.output)


def _measures(measures: tract.Measures, key: str, values: list[object], output: Path) -> Writers:
    if len(values) == 1:
        formants = ", ".join(f"F{n} {f:.0f} Hz" for n, f in enumerate(measures.formants[0, :3], 1))
        width = f"{measures.degree[0]:.1f} mm wide; {formants}" if measures.degree[0] else "closed"
        say(f"Constriction: {measures.place[0]}, {width}")
    if output.suffix.lower() != ".wav":
        return {output: partial(reports.write_measures, measures=measures, key=key, values=values)}
    if len(values) > 1:
        raise DorsumError(f"a vowel holds one shape. Choose it with --{key}")
    return {output: partial(reports.write_vowel, measures=measures, frame=0)}
