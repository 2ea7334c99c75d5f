"""Run a batch: check its plan, skip what is up to date, do the rest, and sum it up."""

from collections import Counter
from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from dorsum.api import write_library
from dorsum.batch import workers
from dorsum.batch.jobs import Job, Outcome, perform
from dorsum.batch.lines import Line
from dorsum.batch.planning import Destination, plan
from dorsum.batch.reports import Result, report_of
from dorsum.batch.requests import TakeRequest
from dorsum.core.errors import DorsumError
from dorsum.files.outputs import (
    Inputs,
    Writer,
    check_outputs,
    draft_of,
    move_in,
    remove_drafts,
    write_drafts,
    write_together,
)
from dorsum.formats.settings import Settings

if TYPE_CHECKING:
    from dorsum.batch.cache import BuildCache


class Batch:
    """Some lines and where they go. Nothing is written until `run`.

    Attributes:
        refused: The jobs whose outputs may not be written, each with its error.
        skipped: The jobs that are up to date, each with its earlier outcome.
        waiting: The jobs that `run` will do.
    """

    def __init__(
        self,
        lines: Sequence[Line],
        destination: Destination,
        settings: Settings | None = None,
        *,
        also_read: Sequence[Path] = (),
    ) -> None:
        """Plan the batch. Files that it `also_read`, such as its sheet, are never replaced."""
        self._lines, self._destination = lines, destination
        self._settings = settings or Settings()
        self._jobs = plan(lines, destination, self._settings)
        takes = (line.request.take for line in lines if isinstance(line.request, TakeRequest))
        self._inputs = Inputs(
            {
                *also_read,
                *(path for job in self._jobs for path in job.inputs),
                *(path for take in takes for path in take.described_by),
            }
        )
        self._cache = _cache_of(destination.out_dir) if destination.out_dir else None
        # A report or a library is in the record of its own folder.
        remembered = destination.summaries() if destination.takes_many else []
        self._summary_caches = {path: _cache_of(path.parent) for path in remembered}
        self._check_summaries()
        self.refused: list[Result] = []
        self.skipped: list[Result] = []
        self.waiting: list[Job] = []
        for job in self._jobs:
            self._sort(job)

    def run(
        self,
        *,
        threads: int | None = None,
        scheduler: str | None = None,
        on_result: Callable[[Result], None] = lambda _: None,
        reword: Callable[[str], str] = str,
    ) -> list[Result]:
        """Write everything, and return each line's result. A bad line does not stop the others.

        Args:
            threads: The cores to use. By default, all.
            scheduler: The address of a Dask cluster to use instead.
            on_result: Is told of each waiting job when it is done.
            reword: Changes each message for the report.
        """
        if threads is not None and threads < 1:
            raise DorsumError(f"the number of threads must be 1 or more, not {threads}")
        results = [*self.refused, *self.skipped]
        try:
            with closing(self._perform(threads, scheduler)) as performed:
                for result in performed:
                    results.append(self._move_in(result))
                    on_result(results[-1])
            if self._cache:
                for job, _ in self.skipped:
                    self._cache.follow_source(job)

            places = {id(job): place for place, job in enumerate(self._jobs)}
            results.sort(key=lambda result: places[id(result.job)])
            if self._destination.library:
                self._write_library(results, self._destination.library)
            if self._destination.report:
                self._store_summary({self._destination.report: report_of(results, reword)})
        finally:
            drafted = [path for job in self.waiting if job.drafts for path in job.paths()]
            remove_drafts([*drafted, *self._summary_caches])
        return results

    def _perform(self, threads: int | None, scheduler: str | None) -> Generator[Result, None, None]:
        # Where the jobs themselves fill the cores, each keeps to one.
        crowded = scheduler or len(self.waiting) >= workers.FEWEST_FOR_PROCESSES
        outcomes = workers.run(
            partial(perform, threads=1 if crowded else threads),
            [job.absolute() if scheduler else job for job in self.waiting],
            processes=threads,
            scheduler=scheduler,
        )
        with closing(outcomes):
            for job, outcome in zip(self.waiting, outcomes, strict=True):
                yield Result(job, outcome)

    def _move_in(self, result: Result) -> Result:
        """Record a job's drafts and then move them in, so that a stop leaves no unknown file."""
        job, outcome = result
        if self._cache and not outcome.error:
            self._cache.record(job, outcome)
            try:
                move_in(job.draft_by_path())
            except DorsumError as error:
                return Result(job, Outcome(error=str(error)))
        return result

    def _store_summary(self, writers: Mapping[Path, Writer]) -> None:
        if not self._summary_caches:
            write_together(writers)
            return
        drafts = {path: draft_of(path) for path in writers}
        write_drafts(writers, drafts)
        for path, draft in drafts.items():
            self._summary_caches[path].record_summary(path, draft, self._jobs)
        move_in(drafts)

    def _sort(self, job: Job) -> None:
        """Put a job among the refused, the skipped or the waiting."""
        try:
            self._check(job)
        except DorsumError as error:
            self.refused.append(Result(job, Outcome(error=str(error))))
            return
        if not self._cache:
            self.waiting.append(job)
        elif earlier := self._cache.earlier_outcome(job):
            self.skipped.append(Result(job, earlier))
        else:
            self._cache.read_inputs(job)
            self.waiting.append(job)

    def _check(self, job: Job) -> None:
        """Refuse to replace an input, or without `overwrite` any file but a job's own output."""
        check_outputs(job.paths(), inputs=self._inputs, overwrite=True)
        if not self._destination.overwrite:
            for output in job.outputs:
                if not (self._cache and self._cache.may_replace(output, job)):
                    check_outputs([output.path], inputs=self._inputs, overwrite=False)

    def _check_summaries(self) -> None:
        """Do `_check` for the report and the library."""
        check_outputs(self._destination.summaries(), inputs=self._inputs, overwrite=True)
        if not self._destination.overwrite:
            for path in self._destination.summaries():
                cache = self._summary_caches.get(path)
                if not (cache and cache.may_replace_summary(path, self._jobs)):
                    check_outputs([path], inputs=self._inputs, overwrite=False)

    def _write_library(self, results: Sequence[Result], path: Path) -> None:
        clips = [
            (line.stem.as_posix(), outcome.motion)
            for line, (_, outcome) in zip(self._lines, results, strict=True)
            if outcome.motion
        ]
        for name, count in Counter(name for name, _ in clips).items():
            if count > 1:
                raise DorsumError(f"two inputs would give a clip called {name}")
        if clips:
            meshes = self._destination.formats() != ["clip"]
            write_library(
                dict(clips), path, self._settings, meshes=meshes, store=self._store_summary
            )


def _cache_of(folder: Path) -> "BuildCache":
    from dorsum.batch.cache import BuildCache

    return BuildCache(folder)
