"""Give each line its outputs, and refuse a plan in which two would go to one file."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from dorsum.batch.jobs import Job
from dorsum.batch.lines import Line
from dorsum.core.errors import DorsumError
from dorsum.files.outputs import File, draft_of, identity
from dorsum.formats.settings import Settings
from dorsum.formats.table import FORMATS, Output, format_named, with_companions
from dorsum.formats.usage import check_settings

_DEFAULT_FORMATS = "html", "glb"
_LIBRARY_FORMATS = "glb", "clip"


@dataclass(frozen=True, kw_only=True)
class Destination:
    """Where a batch goes: to `output`, `out_dir` or `library`, or else to the current folder.

    Attributes:
        output: The files to write, for a single line.
        out_dir: A folder for `<stem>.<suffix>`, which remembers what is up to date.
        library: One GLB with a clip for each line.
        format: Names or suffixes in `FORMATS`. By default an output's own, or HTML and GLB.
        report: A CSV that lists every line, the least certain first.
        overwrite: Replace files that were not made from the same inputs, or were edited since.
    """

    output: Sequence[File] = ()
    out_dir: Path | None = None
    library: Path | None = None
    format: Sequence[str] = ()
    report: Path | None = None
    overwrite: bool = False

    def __post_init__(self) -> None:
        if sum(map(bool, (self.output, self.out_dir, self.library))) > 1:
            raise DorsumError("give only one of `output`, `out_dir` and `library`")

    @property
    def takes_many(self) -> bool:
        """Whether there is a place for more than one line."""
        return bool(self.out_dir or self.library)

    def formats(self) -> list[str]:
        """Return the names in `FORMATS` that were asked for, each once."""
        return list(dict.fromkeys(map(format_named, self.format)))

    def summaries(self) -> list[Path]:
        """Return the files that belong to the whole batch rather than to a line."""
        return [path for path in (self.library, self.report) if path]


def plan(lines: Sequence[Line], destination: Destination, settings: Settings) -> list[Job]:
    """Return a job for each line."""
    shared = settings.files()
    jobs = [
        Job(
            name=line.name,
            request=line.request,
            inputs=(*line.request.files(), *shared),
            outputs=with_companions(_outputs(line.stem, destination)),
            settings=settings,
        )
        for line in lines
    ]
    if len(jobs) > 1 and not destination.takes_many:
        raise DorsumError(f"{len(jobs)} inputs need a folder to go to: add `out_dir`")
    _refuse_clashes(jobs, destination.summaries())
    check_settings(formats_of(destination), settings)
    if destination.out_dir:
        return [job._replace(drafts=tuple(map(draft_of, job.paths()))) for job in jobs]
    return jobs


def formats_of(destination: Destination) -> list[str]:
    """Return the formats that each line is written in."""
    outputs = with_companions(_outputs(Path("line"), destination))
    return [output.format for output in outputs] or destination.formats() or ["glb"]


def _outputs(stem: Path, destination: Destination) -> tuple[Output, ...]:
    formats = destination.formats()
    if destination.library:
        _check_library(destination.library, formats)
        return ()
    if destination.output:
        if len(formats) > 1:
            raise DorsumError("`output` takes one `format`. For several, give each its suffix")
        return tuple(Output.of(path, *formats) for path in destination.output)

    suffixes = {name: FORMATS[name].suffix for name in formats or _DEFAULT_FORMATS}
    uses = Counter(suffixes.values())
    folder = destination.out_dir or Path()
    outputs = []
    for name, suffix in suffixes.items():
        needs_name = uses[suffix] > 1 and name != suffix
        ending = f"{name}.{suffix}" if needs_name else suffix
        outputs.append(Output(folder / f"{stem}.{ending}", name))
    return tuple(outputs)


def _check_library(path: Path, formats: Sequence[str]) -> None:
    if path.suffix.lower() == ".vrm" or "vrm" in formats:
        raise DorsumError('VRM players play no library. Use `out_dir` with `format="vrma"`')
    suits = len(formats) <= 1 and set(formats) <= set(_LIBRARY_FORMATS)
    if not suits or path.suffix.lower() != ".glb":
        raise DorsumError('a library is a .glb file. With `format="clip"` it has no meshes')


def _refuse_clashes(jobs: Sequence[Job], summaries: Sequence[Path]) -> None:
    owners = {identity(path): "the summary" for path in summaries}
    for job in jobs:
        for path in job.paths():
            first = owners.setdefault(identity(path), job.name)
            if first != job.name:
                raise DorsumError(f"{path}: would be written twice, for {first} and {job.name}")
