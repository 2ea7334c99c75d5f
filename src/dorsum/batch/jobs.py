"""A job: one request and its outputs, to be done in this process or in another."""

from dataclasses import is_dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from dorsum.api import write_outputs
from dorsum.batch.requests import Request
from dorsum.core.errors import DorsumError
from dorsum.core.motion import Motion
from dorsum.files.outputs import write_drafts, write_together
from dorsum.formats.settings import Settings
from dorsum.formats.table import Output

# A note, such as a transcript that disagrees, moves a line up the list of those worth a look.
_NOTED_CERTAINTY_SHARE = 0.5


class Job(NamedTuple):
    """A line's `request`, every file among its `inputs`, and where its motion goes.

    Attributes:
        drafts: If there are any, where each output is left for the batch to move in.
    """

    name: str
    request: Request
    inputs: tuple[Path, ...]
    outputs: tuple[Output, ...]
    settings: Settings
    drafts: tuple[Path, ...] = ()

    def paths(self) -> list[Path]:
        return [output.path for output in self.outputs]

    def draft_by_path(self) -> dict[Path, Path]:
        return dict(zip(self.paths(), self.drafts, strict=True))

    def absolute(self) -> "Job":
        """Return the job with whole paths, for a worker that has another current folder."""
        outputs = tuple(map(_absolute, self.outputs))
        return self._replace(request=_absolute(self.request), outputs=outputs)


class Outcome(NamedTuple):
    """What a job did.

    Attributes:
        seconds: How long its motion lasts.
        certainty: The network's mean chance for its phones, if it had a recording.
        motion: Handed back by a job with no outputs, for a library.
    """

    error: str | None = None
    notes: tuple[str, ...] = ()
    seconds: float = 0
    certainty: float | None = None
    motion: Motion | None = None


def perform(job: Job, threads: int | None = None) -> Outcome:
    """Do a job. A mistake in it is returned, so that it does not stop the others."""
    store = partial(write_drafts, drafts=job.draft_by_path()) if job.drafts else write_together
    try:
        motion = job.request.motion(threads)
        write_outputs(motion, job.outputs, job.settings, store)
    except DorsumError as error:
        return Outcome(error=str(error))
    certainty, notes = None, motion.notes
    if motion.certainty:
        pairs = zip(motion.phones, motion.certainty, strict=False)
        chances = [chance for phone, chance in pairs if phone.symbol]
        certainty = sum(chances) / max(len(chances), 1)
        if motion.notes:
            certainty *= _NOTED_CERTAINTY_SHARE
        if not chances:
            notes += ("no speech was heard",)
    kept = None if job.outputs else motion
    return Outcome(notes=notes, seconds=motion.duration, certainty=certainty, motion=kept)


def _absolute(value: Any) -> Any:
    """Return a path, or a record with every path within it, made absolute."""
    if isinstance(value, Path):
        return value.absolute()
    if hasattr(value, "_replace"):
        return value._replace(**{name: _absolute(field) for name, field in value._asdict().items()})
    if is_dataclass(value) and not isinstance(value, type):
        return replace(value, **{name: _absolute(field) for name, field in vars(value).items()})
    return value
