"""`dorsum convert`: measured sensors, or a motion CSV, to any output."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path

from dorsum.cli import options as shared
from dorsum.cli.console import say
from dorsum.core.errors import DorsumError
from dorsum.files.outputs import Inputs, check_outputs, write_together


def register(add_parser: Callable[..., ArgumentParser]) -> None:
    summary = "play measured sensors, or a motion CSV, in any format"
    parser = add_parser("convert", help=summary, description=f"P{summary[1:]}.")
    add = parser.add_argument
    add("inputs", nargs="+", type=Path, metavar="SENSORS", help="takes, or a corpus's folder")
    add("--audio", type=Path, metavar="F", help="the take's sound (default: that of its name)")
    shared.add_sensors(parser)
    add("--save-sensors", type=Path, metavar="TOML", help="keep --sensors as a sensor map's file")
    shared.add_words(parser)
    shared.add_outputs(parser)
    parser.set_defaults(run=run)


def run(options: Namespace) -> int:
    from dorsum.api import read_take
    from dorsum.cli import jobs
    from dorsum.measured.corpus import lone_take, read_corpus

    takes = [
        (take, Path(take.id))
        for path in (own.absolute() if options.scheduler else own for own in options.inputs)
        for take in (
            read_corpus(path, options.sensors)
            if path.is_dir()
            else [lone_take(path, options.sensors)]
        )
    ]
    given = {
        name: getattr(options, name)
        for name in (*shared.LANGUAGE_OPTIONS, "alphabet", "audio", "phones")
    }
    given["text"] = options.text_file or options.text
    if len(takes) > 1 and any(given[name] for name in ("audio", "text", "phones")):
        raise DorsumError(
            "--audio, --text and --phones go with one take. Others find theirs by name"
        )
    named = [value for value in given.values() if isinstance(value, Path)]
    sources = [
        jobs.Source(
            str(take.sensors), stem, partial(read_take, take=take, **given), (*take.files(), *named)
        )
        for take, stem in takes
    ]
    kept = [*filter(None, [options.save_sensors])]
    check_outputs(
        kept, inputs=Inputs(f for s in sources for f in s.files), overwrite=options.overwrite
    )
    status = jobs.run(sources, options)
    if kept and not status:
        write_together({kept[0]: takes[0][0].map.to_toml().encode()})
        say(f"Wrote {kept[0]}. As sensors.toml beside the takes, it needs no naming")
    return status
