"""`dorsum animate`: recordings in, animations out."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path

import dorsum
from dorsum.cli.console import complain, say
from dorsum.errors import DorsumError
from dorsum.formats import FORMATS, Output, Settings, write_all
from dorsum.outputs import Inputs, check_outputs, identity

_DEFAULT_FORMATS = ("html", "glb")
_MEDIA_SUFFIXES = {
    ".aac", ".aif", ".aifc", ".aiff", ".amr", ".au", ".avi", ".caf", ".flac", ".m4a", ".mka",
    ".mkv", ".mov", ".mp3", ".mp4", ".oga", ".ogg", ".opus", ".sph", ".wav", ".webm", ".wma",
}  # fmt: skip


def register(add_parser: Callable[..., ArgumentParser]) -> None:
    parser = add_parser(
        "animate",
        help="animate a recording of speech",
        description="Animate speech. With no -o, write <name>.html and <name>.glb here.",
    )
    add = parser.add_argument
    add("audio", nargs="+", type=Path, metavar="AUDIO", help="audio or video files, or folders")
    where = parser.add_mutually_exclusive_group().add_argument
    where("-o", "--output", action="append", metavar="OUT", help="a file to write; repeatable")
    where("--out-dir", type=Path, metavar="DIR", help="write DIR/<name>.<format> for each input")
    add("--format", action="append", type=str.lower, choices=FORMATS, help="repeatable")
    add("--fps", type=float, metavar="N", help="frames a second (default: by format)")
    add("--model", type=Path, metavar="DIR", help="a model to use in place of the shipped one")
    add("--tract", type=Path, metavar="MODEL", help="a vocal-tract model, likewise")
    add("--time", type=float, metavar="S", help="the moment for a PNG or SVG (default: the middle)")
    add("--threads", type=int, metavar="N", help="threads for a long recording (default: up to 4)")
    add("--overwrite", action="store_true", help="replace existing outputs")
    parser.set_defaults(run=run)


def run(options: Namespace) -> int:
    """Animate every input. A bad one is reported, and does not stop the others."""
    from dorsum.motion import check_rate

    if options.fps is not None:
        check_rate(options.fps)
    jobs = _plan(options)
    inputs = Inputs(filter(None, [*jobs, options.tract]))
    model = dorsum.tract.TractModel.load(options.tract) if options.tract else None
    settings = Settings(options.fps, options.time, model)
    failures = 0
    for audio, outputs in jobs.items():
        try:
            paths = [output.path for output in outputs]
            check_outputs(paths, inputs=inputs, overwrite=options.overwrite)
            motion = dorsum.animate(audio, model=options.model, threads=options.threads)
            write_all(motion, outputs, settings)
        except DorsumError as error:
            complain(str(error))
            failures += 1
        else:
            say(f"Wrote {' and '.join(map(str, paths))}")
    return 1 if failures else 0


def _plan(options: Namespace) -> dict[Path, list[Output]]:
    """Return what to write for each recording."""
    recordings = _find(options.audio)
    if len(recordings) > 1 and options.out_dir is None:
        raise DorsumError(f"{len(recordings)} recordings need a folder to go to: add --out-dir DIR")
    if options.output:
        if options.format and len(options.format) > 1:
            raise DorsumError("-o takes one --format. For several, give each -o its suffix")
        named = options.format[0] if options.format else None
        jobs = {audio: [Output.of(path, named) for path in options.output] for audio in recordings}
    else:
        folder, formats = options.out_dir or Path(), options.format or _DEFAULT_FORMATS
        jobs = {
            audio: [Output(folder / f"{name}.{kind}", kind) for kind in dict.fromkeys(formats)]
            for audio, name in recordings.items()
        }
    _refuse_clashes(jobs)
    return jobs


def _find(paths: Sequence[Path]) -> dict[Path, Path]:
    """Return each recording with its output's name, which keeps its place within a folder."""
    found = {}
    for path in paths:
        if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name too long)
            found[path] = Path(path.stem)
            continue
        inside = [
            file
            for file in sorted(path.rglob("*"))
            if file.suffix.lower() in _MEDIA_SUFFIXES and file.name[0] != "." and not file.is_dir()
        ]
        if not inside:
            raise DorsumError(f"{path}: this folder holds no audio or video files")
        found |= {file: file.relative_to(path).with_suffix("") for file in inside}
    return found


def _refuse_clashes(jobs: dict[Path, list[Output]]) -> None:
    """Refuse two recordings that would go to one file, before either is written."""
    writers: dict[str, Path] = {}
    for audio, outputs in jobs.items():
        for path, _ in outputs:
            if (first := writers.setdefault(identity(path), audio)) != audio:
                raise DorsumError(f"{path}: would be written twice, for {first} and {audio}")
