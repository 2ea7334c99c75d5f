"""Which lines of a batch are worth a look."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from dorsum.batch.jobs import Job, Outcome


class Result(NamedTuple):
    """A job, and what came of it."""

    job: Job
    outcome: Outcome


def least_certain_first(results: Sequence[Result]) -> list[Result]:
    """Return the results in order of certainty. Those that have none, such as failures, lead."""
    return sorted(results, key=lambda result: result.outcome.certainty or 0)


def report_of(results: Sequence[Result], reword: Callable[[str], str] = str) -> bytes:
    """Return a CSV with a row for each line. Its errors and notes pass through `reword`."""
    from dorsum.files.spreadsheet import csv_text

    rows: list[Sequence[object]] = [["file", "seconds", "certainty", "notes"]]
    for job, outcome in least_certain_first(results):
        certainty = outcome.certainty and round(outcome.certainty, 3)
        notes = reword(outcome.error or "; ".join(outcome.notes))
        rows.append([job.name, round(outcome.seconds, 2), certainty, notes])
    # Excel needs the byte-order mark to read anything but Latin letters.
    return csv_text(rows).encode("utf-8-sig", "replace")
