"""Turn some sources into files, for `animate` and `convert`: plan, check, run and report."""

import os
from argparse import Namespace
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from dorsum.batch import running
from dorsum.batch.running import Job, Ledger, Outcome
from dorsum.cli.console import complain, progress, say
from dorsum.cli.options import settings_of
from dorsum.core.errors import DorsumError
from dorsum.files.outputs import Inputs, check_outputs, identity, write_together
from dorsum.formats.settings import Settings
from dorsum.formats.table import FORMATS, Output, format_named

if TYPE_CHECKING:
    from dorsum.core.motion import Motion

_DEFAULT_FORMATS = "html", "glb"
_LEAST_CERTAIN = 5


class Source(NamedTuple):
    """Its name, its outputs' name, the call that makes its motion, and what that reads."""

    name: str
    stem: Path
    make: "partial[Motion]"
    files: tuple[Path, ...]


def find(paths: Sequence[Path], suffixes: Collection[str], kind: str) -> dict[Path, Path]:
    """Return each file with its output's name, which keeps its place within a folder."""
    found = {}
    for path in paths:
        if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name too long)
            found[path] = Path(path.stem)
            continue
        inside = [
            file
            for file in sorted(path.rglob("*"))
            if file.suffix.lower() in suffixes and file.name[0] != "." and not file.is_dir()
        ]
        if not inside:
            raise DorsumError(f"{path}: this folder holds no {kind}")
        found |= {file: file.relative_to(path).with_suffix("") for file in inside}
    return found


def run(sources: Sequence[Source], options: Namespace, also_read: Sequence[Path] = ()) -> int:
    """Write every source's outputs. A bad one is reported, and does not stop the others."""
    if options.threads is not None and options.threads < 1:
        raise DorsumError(f"the number of threads must be 1 or more, not {options.threads}")
    settings = settings_of(options)
    shared = settings.files()
    jobs = [
        Job(s.name, s.make, (*s.files, *shared), _outputs(s, options), settings) for s in sources
    ]
    if len(jobs) > 1 and not (options.out_dir or options.library):
        raise DorsumError(f"{len(jobs)} inputs need a folder to go to: add --out-dir DIR")
    summaries = [*filter(None, [options.library, options.report])]
    _refuse_clashes(jobs, summaries)
    inputs = Inputs({*also_read, *(file for job in jobs for file in job.files)})
    check_outputs(summaries, inputs=inputs, overwrite=options.overwrite)
    if settings.avatar:
        from dorsum.retarget.avatar import Avatar

        for line in Avatar.load(settings.avatar, settings.mapping).report:
            say(line)

    outcomes = _outcomes(jobs, inputs, options)
    if options.library:
        _write_library(sources, outcomes, settings, options)
    if len(jobs) > 1 or options.report:
        _summarise(jobs, outcomes, options.report)
    return int(any(outcome.error for outcome in outcomes))


def _outputs(source: Source, options: Namespace) -> tuple[Output, ...]:
    formats = [*dict.fromkeys(map(format_named, options.format or ()))]
    if options.library:
        if formats not in (
            [],
            ["glb"],
            ["vrm"],
            ["clip"],
        ) or options.library.suffix.lower() not in (".glb", ".vrm"):
            raise DorsumError(
                "a library is a .glb or .vrm file. With --format clip it has no meshes"
            )
        return ()
    if options.output:
        if len(formats) > 1:
            raise DorsumError("-o takes one --format. For several, give each -o its suffix")
        return tuple(Output.of(path, *formats) for path in options.output)
    suffixes = {name: FORMATS[name].suffix for name in formats or _DEFAULT_FORMATS}
    shared = Counter(suffixes.values())
    folder = options.out_dir or Path()
    return tuple(
        Output(
            folder / f"{source.stem}{f'.{name}' * (shared[own] > 1 and name != own)}.{own}", name
        )
        for name, own in suffixes.items()
    )


def _refuse_clashes(jobs: Sequence[Job], others: Sequence[Path]) -> None:
    """Refuse two inputs that would go to one file, before either is written."""
    writers = {identity(path): "the summary" for path in others}
    for job in jobs:
        for path in (output.path for output in job.outputs):
            if (first := writers.setdefault(identity(path), job.name)) != job.name:
                raise DorsumError(f"{path}: would be written twice, for {first} and {job.name}")


def _outcomes(jobs: Sequence[Job], inputs: Inputs, options: Namespace) -> list[Outcome]:
    ledger = Ledger(options.out_dir) if options.out_dir else None
    outcomes: dict[int, Outcome] = {}
    for index, job in enumerate(jobs):
        paths = [output.path for output in job.outputs]
        try:
            ours = [path for path in paths if ledger and ledger.ours(path)]
            check_outputs(paths, inputs=inputs, overwrite=True)
            check_outputs(
                [p for p in paths if p not in ours], inputs=inputs, overwrite=options.overwrite
            )
        except DorsumError as error:
            complain(str(error))
            outcomes[index] = Outcome(str(error))
        else:
            if ledger and (earlier := ledger.done(job)):
                outcomes[index] = earlier
            elif ledger:
                ledger.note_inputs(job)
    if skipped := sum(not outcome.error for outcome in outcomes.values()):
        say(f"Skipped {skipped} of {len(jobs)}: nothing has changed since they were written")

    waiting = [index for index in range(len(jobs)) if index not in outcomes]
    crowded = len(waiting) >= running.FEWEST_FOR_PROCESSES or options.scheduler
    sent = [_portable(jobs[index], 1 if crowded else options.threads, options) for index in waiting]
    results = running.run(
        running.perform, sent, processes=options.threads, scheduler=options.scheduler
    )
    with progress() if len(waiting) > 1 else nullcontext(lambda *_: None) as show:
        for done, (index, outcome) in enumerate(zip(waiting, results, strict=True), 1):
            job, outcomes[index] = jobs[index], outcome
            _tell(job, outcome, named=len(jobs) > 1)
            if ledger and not outcome.error:
                ledger.record(job, outcome)
            show("Animating", done, len(waiting))
    return [outcomes[index] for index in range(len(jobs))]


def _portable(job: Job, threads: int | None, options: Namespace) -> Job:
    """Return a job with its share of threads. Another machine needs whole paths."""

    def whole(value: object) -> object:
        return value.absolute() if options.scheduler and isinstance(value, Path) else value

    keywords = {name: whole(value) for name, value in job.make.keywords.items()}
    make = partial(job.make.func, *map(whole, job.make.args), **keywords, threads=threads)
    outputs = tuple(
        Output(o.path.absolute() if options.scheduler else o.path, o.format) for o in job.outputs
    )
    return replace(job, make=make, outputs=outputs)


def _tell(job: Job, outcome: Outcome, *, named: bool) -> None:
    for note in outcome.notes:
        complain(f"note: {job.name}: {note}")
    if outcome.error:
        anonymous = named and Path(job.name).name not in outcome.error
        complain(f"{job.name}: " * anonymous + outcome.error)
    elif job.outputs:
        say(f"Wrote {' and '.join(str(output.path) for output in job.outputs)}")


def _write_library(
    sources: Sequence[Source], outcomes: Sequence[Outcome], settings: Settings, options: Namespace
) -> None:
    from dorsum.api import write_library

    made = [
        (s.stem.as_posix(), o.motion) for s, o in zip(sources, outcomes, strict=True) if o.motion
    ]
    if twice := [name for name, count in Counter(name for name, _ in made).items() if count > 1]:
        raise DorsumError(f"two inputs would give a clip called {twice[0]}")
    if made:
        meshes = "clip" not in map(str.lower, options.format or ())
        write_library(dict(made), options.library, settings, meshes=meshes)
        say(f"Wrote {options.library}, with {len(made)} clips")


def _summarise(jobs: Sequence[Job], outcomes: Sequence[Outcome], report: Path | None) -> None:
    from dorsum.files.spreadsheet import csv_text

    ranked = sorted(zip(jobs, outcomes, strict=True), key=lambda pair: pair[1].certainty or 0)
    failed = sum(bool(outcome.error) for outcome in outcomes)
    minutes = sum(outcome.seconds for outcome in outcomes) / 60
    say(
        f"{len(jobs) - failed} done, {minutes:.1f} minutes in all"
        + f"; {failed} failed" * bool(failed)
    )
    if judged := [(job.name, own.certainty) for job, own in ranked if own.certainty is not None]:
        say("Least certain, and worth a look:")
        for name, certainty in judged[:_LEAST_CERTAIN]:
            say(f"  {certainty:4.0%}  {name}")
    if report:
        rows = [
            [
                job.name,
                round(own.seconds, 2),
                own.certainty and round(own.certainty, 3),
                own.error or "; ".join(own.notes),
            ]
            for job, own in ranked
        ]
        write_together(
            {
                report: csv_text([["file", "seconds", "certainty", "notes"], *rows]).encode(
                    "utf-8-sig", "replace"
                )
            }
        )
        say(f"Wrote {report}")
