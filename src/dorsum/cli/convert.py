"""`dorsum convert`: measured sensors, or a motion CSV, to any output."""

from argparse import Namespace
from pathlib import Path

from dorsum.cli import options as shared
from dorsum.cli.console import say
from dorsum.files.outputs import Inputs, check_outputs, write_together


def register(add_parser: shared.AddParser) -> None:
    summary = "play measured sensors, or a motion CSV, in any format"
    parser = shared.add_command(add_parser, "convert", summary)
    add = parser.add_argument
    add("inputs", nargs="+", type=Path, metavar="SENSORS", help="takes, or a corpus's folder")
    add("--audio", type=Path, metavar="F", help="the take's sound (default: that of its name)")
    shared.add_sound(parser)
    shared.add_sensors(parser)
    add("--save-sensors", type=Path, metavar="TOML", help="keep --sensors as a sensor map's file")
    shared.add_words(parser)
    shared.add_outputs(parser)
    parser.set_defaults(run=run)


def run(options: Namespace) -> int:
    from dorsum.batch.lines import find_takes, take_lines
    from dorsum.cli import batches

    takes = find_takes(options.inputs, options.sensors)
    words = batches.words_of(options)
    lines = take_lines(takes, audio=options.audio, words=words, **shared.sound_of(options))
    if options.save_sensors:
        inputs = Inputs(file for line in lines for file in line.request.files())
        check_outputs([options.save_sensors], inputs=inputs, overwrite=options.overwrite)
    status = batches.run(lines, options)
    if options.save_sensors and not status:
        write_together({options.save_sensors: takes[0].map.to_toml().encode()})
        say(f"Wrote {options.save_sensors}. As sensors.toml beside the takes, it needs no naming")
    return status
