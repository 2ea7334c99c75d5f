"""What a second run may skip, and which files it may replace, by a folder's record."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from dorsum import __version__
from dorsum.batch.jobs import Job, Outcome
from dorsum.batch.record import Entry, Record, Source, file_digest, value_digest
from dorsum.core.errors import DorsumError
from dorsum.files.inputs import version_of
from dorsum.formats.table import Output


class BuildCache:
    """The outputs in one folder. Each file is read at most once for its digest."""

    def __init__(self, folder: Path) -> None:
        self._record = Record(folder)
        self._digest = cache(file_digest)

    def earlier_outcome(self, job: Job) -> Outcome | None:
        """Return what a job did before, if nothing that it reads or writes has changed since."""
        entries = [self._entry(output.path) for output in job.outputs]
        for entry, output in zip(entries, job.outputs, strict=True):
            if entry is None or entry.fingerprint != self._fingerprint(job, output):
                return None
        assert entry
        return Outcome(notes=entry.notes, seconds=entry.seconds, certainty=entry.certainty)

    def may_replace(self, output: Output, job: Job) -> bool:
        """Say whether a file is an earlier output of a job's own source, as Dorsum left it.

        If it is as Dorsum left it but may be another's, raise an error that says so.
        """
        entry = self._entry(output.path)
        if entry is None:
            return False
        if entry.sources is None:
            from dorsum.batch import unnumbered

            if entry.fingerprint in unnumbered.fingerprints(job, output.format, self._digest):
                return True
            raise _taken(output.path, "from another input or with other options, by Dorsum 0.2.0")
        if entry.fingerprint != self._fingerprint(job, output):
            self._check_sources(output.path, entry.sources, [job])
        return True

    def may_replace_summary(self, path: Path, jobs: Sequence[Job]) -> bool:
        """Do `may_replace` for a report or a library, which has the sources of all the jobs."""
        entry = self._entry(path)
        if entry is None or entry.sources is None:
            return False
        self._check_sources(path, entry.sources, jobs)
        return True

    def read_inputs(self, job: Job) -> None:
        """Digest a job's inputs before it runs, so that a change while it runs counts as one."""
        for path in job.inputs:
            self._digest(path)

    def record(self, job: Job, outcome: Outcome) -> None:
        """Enter a job's outputs, while they are still its drafts."""
        self._record.add(
            [
                Entry(
                    output=self._record.name_of(output.path),
                    digest=file_digest(draft),
                    fingerprint=self._fingerprint(job, output),
                    sources=(self._source(job),),
                    notes=outcome.notes,
                    seconds=outcome.seconds,
                    certainty=outcome.certainty,
                )
                for output, draft in zip(job.outputs, job.drafts, strict=True)
            ]
        )

    def record_summary(self, path: Path, draft: Path, jobs: Sequence[Job]) -> None:
        sources = tuple(map(self._source, jobs))
        self._record.add([Entry(self._record.name_of(path), file_digest(draft), sources=sources)])

    def follow_source(self, job: Job) -> None:
        """Enter the new place of a source that has moved since its outputs were made."""
        for output in job.outputs:
            entry = self._entry(output.path)
            if entry and entry.sources and not any(map(self._exists, entry.sources)):
                self._record.add([entry._replace(sources=(self._source(job),))])

    def _check_sources(self, path: Path, earlier: Sequence[Source], jobs: Sequence[Job]) -> None:
        """Refuse a file that shares no source with some jobs, or has one that they leave out.

        A source is the same if it was changed in its place, or if it was moved unchanged.
        """
        sources = [*map(self._source, jobs)]
        places = {source.place for source in sources if source.place}
        digests = {source.digest for source in sources if source.digest}
        absent = [source for source in earlier if source.place not in places]
        left_out = [source for source in absent if self._exists(source)]
        deleted = [source for source in absent if source.digest not in digests]
        if left_out or (deleted and len(deleted) == len(earlier)):
            other = (left_out or deleted)[0]
            name = self._record.path_of(other) if other.place else "another text"
            raise _taken(path, f"from {name}")

    def _exists(self, source: Source) -> bool:
        return bool(source.place) and bool(version_of(self._record.path_of(source)))

    def _entry(self, path: Path) -> Entry | None:
        return self._record.entry_of(path, self._digest)

    def _source(self, job: Job) -> Source:
        source = job.request.source()
        if isinstance(source, Path):
            return Source(self._record.place_of(source), self._digest(source))
        return Source("", value_digest(source))

    def _fingerprint(self, job: Job, output: Output) -> str:
        options = job.request._asdict() | job.request.words._asdict() | job.settings._asdict()
        contents = [self._digest(path) for path in job.inputs]
        return value_digest([__version__, output.format, _without_places(options), contents])


def _taken(path: Path, origin: str) -> DorsumError:
    return DorsumError(
        f"{path}: already exists, and was made {origin}. Replace it with `overwrite=True`"
    )


def _without_places(options: Mapping[str, object]) -> dict[str, object]:
    """Return the options with `...` for each file. A file counts by its content, not its place."""
    return {
        name: ... if isinstance(value, Path) else value
        for name, value in options.items()
        if name not in ("words", "tract")
    }
