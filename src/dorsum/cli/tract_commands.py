"""What each `dorsum tract` subcommand does. Each returns a writer for each of its outputs."""

from argparse import Namespace
from collections import Counter
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

import dorsum
from dorsum import tract
from dorsum.cli.console import say, say_written
from dorsum.cli.options import sound_of
from dorsum.core.errors import DorsumError
from dorsum.files.audio import check_choice
from dorsum.files.outputs import Inputs, Writer, check_outputs, write_together
from dorsum.formats.corpus import corpus_writers, motion_writer
from dorsum.tract import Contours, TractModel
from dorsum.tract.fitting import motions, reports
from dorsum.tract.fitting.adaptation import estimate
from dorsum.tract.fitting.building import EMPHASIS
from dorsum.tract.fitting.readers import READERS, contour_files
from dorsum.tract.model import GROUPS

Writers = dict[Path, Writer]

_IGNORED_SHOWN = 6
# A phone is held this long, and measured in the middle, where it has reached its target.
_PHONE_SECONDS = 0.4


def run(options: Namespace) -> None:
    def given(*names: str) -> list[Path]:
        return [path for name in names if (path := getattr(options, name, None))]

    traced = options.command != "measure" or any(
        path.is_dir() or path.suffix.lower() in READERS for path in options.inputs
    )
    files = contour_files(options.inputs) if traced else options.inputs
    inputs = Inputs(files + given("description", "tract", "image"))
    if getattr(options, "motion", False) and options.output.suffix.lower() != ".csv":
        writers = _corpus(files, options)
        check_outputs(writers, inputs=inputs, overwrite=options.overwrite)
        write_together(writers)
        count = sum(path.suffix == ".csv" for path in writers)
        say(f"Wrote a corpus of {count} motions in {options.output}")
        return
    outputs = given("output", "strays", "weights", "figure")
    check_outputs(outputs, inputs=inputs, overwrite=options.overwrite)
    if not traced:
        writers = _measure_speech(options)
    else:
        contours = _read(options.inputs, options)
        commands = {"build": _build, "adapt": _adapt, "fit": _fit, "measure": _measure}
        writers = commands[options.command](contours, options)
        if options.strays:
            writers[options.strays] = partial(reports.write_strays, contours=contours)
    write_together(writers)
    say_written(writers)


def _read(paths: list[Path], options: Namespace) -> Contours:
    contours = tract.read_contours(
        *paths, description=options.description, pixel_size=options.pixel_size
    )
    say(f"Read {len(contours)} frames of: {', '.join(contours.lines)}")
    if contours.ignored:
        more = " and more" if len(contours.ignored) > _IGNORED_SHOWN else ""
        say(f"Ignored lines called: {', '.join(contours.ignored[:_IGNORED_SHOWN])}{more}")
    for lacking, count in Counter(lacking for _, lacking in contours.skipped).items():
        say(f"Left out {count} frames with no {lacking}")
    if strays := Counter(stray.structure for stray in contours.strays):
        counts = ", ".join(f"{name} {count}" for name, count in strays.most_common())
        say(f"Left out stray points: {counts}. --strays lists them")
    return contours


def _build(contours: Contours, options: Namespace) -> Writers:
    try:
        pairs = (pair.split("=") for pair in options.emphasis or ())
        emphasis = {phone: float(times) for phone, times in pairs}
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
    return {options.output: model.to_json().encode()}


def _adapt(contours: Contours, options: Namespace) -> Writers:
    model = TractModel.load(options.tract)
    change = estimate(model, contours, refine=options.refine)
    say(
        f"Mouth scale {change.mouth_scale:.2f}, pharynx scale {change.pharynx_scale:.2f}, rotation"
        f" {np.degrees(change.rotation):.1f} degrees, pharynx rotation"
        f" {np.degrees(change.pharynx_rotation):.1f} degrees"
    )
    return {options.output: change.apply(model).to_json().encode()}


def _fitted(contours: Contours, options: Namespace, **changes: bool) -> tract.Fit:
    names = "adapt", "refine", "components", "method", "front"
    given: dict[str, Any] = {name: changes.get(name, getattr(options, name)) for name in names}
    return tract.fit(TractModel.load(options.tract), contours, **given)


def _corpus(files: list[Path], options: Namespace) -> Writers:
    """Return a motion CSV for each file, or for each sentence that an index cuts from it."""
    if options.strays or options.weights or options.figure:
        raise DorsumError("--strays, --weights and --figure go with one .csv, not with a corpus")
    sentences: list[tuple[dict[str, str], dorsum.Motion]] = []
    for file in files:
        motion = motions.to_motion(_fitted(_read([file], options), options), options.rate)
        sentences += motions.sentences(motion, file)
    return corpus_writers(options.output, sentences)


def _fit(contours: Contours, options: Namespace) -> Writers:
    fit = _fitted(contours, options)
    for name, errors in zip(("Tongue", "Constriction"), fit.errors(), strict=True):
        say(f"{name} error: mean {errors.mean():.2f} mm, standard deviation {errors.std():.2f} mm")
    writers: Writers = {options.output: partial(reports.write_contours, fit=fit)}
    if options.motion:
        writers[options.output] = motion_writer(motions.to_motion(fit, options.rate))
    if options.weights:
        writers[options.weights] = partial(reports.write_weights, fit=fit)
    if options.figure:
        writers[options.figure] = _figure(fit, contours, options)
    return writers


def _figure(fit: tract.Fit, contours: Contours, options: Namespace) -> Writer:
    from dorsum.tract.fitting import figures

    if (kind := options.figure.suffix.lower()[1:]) not in ("png", "svg", "pdf"):
        raise DorsumError(f"{options.figure}: a figure is .png, .svg or .pdf")
    frame = contours.index_of(options.frame) if options.frame else figures.most_contact(fit)
    unadapted = fit
    if options.adapt or options.refine:
        unadapted = _fitted(contours, options, adapt=False, refine=False)
    image = options.image or figures.image_of(contours, frame, contour_files(options.inputs))
    return lambda file: figures.draw(file, kind, fit, unadapted, frame=frame, image=image)


def _measure(contours: Contours, options: Namespace) -> Writers:
    check_choice(**sound_of(options), recorded=False)
    if options.phone or options.time is not None:
        raise DorsumError("--phone and --time do not go with contours. Choose one with --frame")
    if options.frame:
        contours = contours.take(np.array([contours.index_of(options.frame)]))
    return _measures(tract.measure(contours), "frame", list(contours.frames), options.output)


def _measure_speech(options: Namespace) -> Writers:
    if len(options.inputs) + bool(options.phone) != 1:
        raise DorsumError("give one recording, some contours, or --phone")
    check_choice(**sound_of(options), recorded=not options.phone)
    if options.phone:
        motion, seconds = (
            dorsum.articulate([(options.phone, 0, _PHONE_SECONDS)]),
            _PHONE_SECONDS / 2,
        )
    else:
        motion, seconds = dorsum.animate(options.inputs[0], **sound_of(options)), options.time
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
