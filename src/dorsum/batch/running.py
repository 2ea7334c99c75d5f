"""Run a batch: check its plan, skip what is up to date, do the rest, and sum it up."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from dorsum.api import write_library
from dorsum.batch import workers
from dorsum.batch.jobs import Job, Outcome, perform
from dorsum.batch.lines import Line
from dorsum.batch.planning import Destination, plan
from dorsum.batch.reports import Result, write_report
from dorsum.core.errors import DorsumError
from dorsum.files.outputs import Inputs, check_outputs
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
        self._inputs = Inputs({*also_read, *(path for job in self._jobs for path in job.inputs)})
        check_outputs(destination.summaries(), inputs=self._inputs, overwrite=destination.overwrite)
        self._cache: BuildCache | None = None
        if destination.out_dir:
            from dorsum.batch import cache

            self._cache = cache.BuildCache(destination.out_dir)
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
        # Where the jobs themselves fill the cores, each keeps to one.
        crowded = scheduler or len(self.waiting) >= workers.FEWEST_FOR_PROCESSES
        outcomes = workers.run(
            partial(perform, threads=1 if crowded else threads),
            [job.absolute() if scheduler else job for job in self.waiting],
            processes=threads,
            scheduler=scheduler,
        )
        results = [*self.refused, *self.skipped]
        for job, outcome in zip(self.waiting, outcomes, strict=True):
            results.append(Result(job, outcome))
            on_result(results[-1])
            if self._cache and not outcome.error:
                self._cache.record(job, outcome)

        places = {id(job): place for place, job in enumerate(self._jobs)}
        results.sort(key=lambda result: places[id(result.job)])
        if self._destination.library:
            self._write_library(results, self._destination.library)
        if self._destination.report:
            write_report(results, self._destination.report, reword)
        return results

    def _sort(self, job: Job) -> None:
        """Put a job among the refused, the skipped or the waiting."""
        try:
            self._check(job)
        except DorsumError as error:
            self.refused.append(Result(job, Outcome(error=str(error))))
            return
        if self._cache and (earlier := self._cache.earlier_outcome(job)):
            self.skipped.append(Result(job, earlier))
            return
        if self._cache:
            self._cache.read_inputs(job)
        self.waiting.append(job)

    def _check(self, job: Job) -> None:
        """Refuse to replace an input, or without `overwrite` any file that is not our own work."""
        paths = job.paths()
        check_outputs(paths, inputs=self._inputs, overwrite=True)
        if self._cache:
            paths = [path for path in paths if not self._cache.is_untouched(path)]
        check_outputs(paths, inputs=self._inputs, overwrite=self._destination.overwrite)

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
            write_library(dict(clips), path, self._settings, meshes=meshes)
