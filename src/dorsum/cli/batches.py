"""What `animate` and `convert` share: run their lines as a batch, and print what happens."""

from argparse import Namespace
from collections.abc import Sequence
from contextlib import nullcontext
from itertools import count
from pathlib import Path

from dorsum.batch.lines import Line
from dorsum.batch.planning import Destination, formats_of
from dorsum.batch.reports import Result, least_certain_first
from dorsum.batch.requests import Words
from dorsum.batch.running import Batch
from dorsum.cli.console import as_flags, complain, note, progress, say, say_written
from dorsum.formats.settings import Settings
from dorsum.formats.usage import notes_on

_LEAST_CERTAIN_SHOWN = 5


def words_of(options: Namespace) -> Words:
    return Words(
        text=options.text_file or options.text,
        phones=options.phones,
        language=options.language,
        alphabet=options.alphabet,
        tier=options.tier,
        lexicon=options.lexicon,
    )


def run(lines: Sequence[Line], options: Namespace, also_read: Sequence[Path] = ()) -> int:
    """Write every line's outputs, and return the exit status."""
    settings = Settings.of(
        fps=options.fps,
        time=options.time,
        tract=options.tract,
        avatar=options.avatar,
        mapping=options.mapping,
        intensity=options.intensity,
        reduce=options.reduce,
        drawings=options.drawings,
    )
    destination = Destination(
        output=options.output or (),
        out_dir=options.out_dir,
        library=options.library,
        format=options.format or (),
        report=options.report,
        overwrite=options.overwrite,
    )
    batch = Batch(lines, destination, settings, also_read=also_read)
    if settings.avatar:
        from dorsum.retarget.avatar import Avatar

        for line in Avatar.load(settings.avatar, settings.mapping).report:
            say(line)
    clip_names = [line.stem.as_posix() for line in lines if options.library]
    for remark in notes_on(formats_of(destination), settings, clip_names):
        note(remark)
    for result in batch.refused:
        complain(str(result.outcome.error))
    if skipped := len(batch.skipped):
        say(f"Skipped {skipped} of {len(lines)}: nothing has changed since they were written")

    waiting, done = len(batch.waiting), count(1)
    with progress() if waiting > 1 else nullcontext(lambda *_: None) as show:

        def tell(result: Result) -> None:
            _say_result(result, among_others=len(lines) > 1)
            show("Animating", next(done), waiting)

        results = batch.run(
            threads=options.threads, scheduler=options.scheduler, on_result=tell, reword=as_flags
        )
    if clips := sum(outcome.motion is not None for _, outcome in results):
        say(f"Wrote {options.library}, with {clips} clips")
    if len(lines) > 1 or options.report:
        _say_summary(results)
    if options.report:
        say_written([options.report])
    return int(any(outcome.error for _, outcome in results))


def _say_result(result: Result, *, among_others: bool) -> None:
    job, outcome = result
    for line in outcome.notes:
        note(f"{job.name}: {line}")
    if outcome.error:
        needs_name = among_others and Path(job.name).name not in outcome.error
        complain(f"{job.name}: {outcome.error}" if needs_name else outcome.error)
    elif job.outputs:
        say_written(job.paths())


def _say_summary(results: Sequence[Result]) -> None:
    failed = sum(bool(outcome.error) for _, outcome in results)
    minutes = sum(outcome.seconds for _, outcome in results) / 60
    totals = f"{len(results) - failed} done, {minutes:.1f} minutes in all"
    say(f"{totals}; {failed} failed" if failed else totals)
    judged = [result for result in results if result.outcome.certainty is not None]
    if judged:
        say("Least certain, and worth a look:")
    for job, outcome in least_certain_first(judged)[:_LEAST_CERTAIN_SHOWN]:
        say(f"  {outcome.certainty:4.0%}  {job.name}")
