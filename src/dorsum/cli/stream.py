"""`dorsum stream`: sound from a pipe or a microphone, to lines of JSON or to Live Link Face."""

import json
import sys
from argparse import Namespace
from typing import TYPE_CHECKING

from dorsum.cli import options as shared
from dorsum.core.errors import DorsumError

if TYPE_CHECKING:
    from dorsum.live.stream import Frames


def register(add_parser: shared.AddParser) -> None:
    parser = shared.add_command(add_parser, "stream", "animate speech as it arrives")
    add = parser.add_argument
    add("source", choices=("-", "microphone"), help="- is 16-bit mono PCM on standard input")
    add("--rate", type=int, metavar="HZ", help="its samples a second")
    add("--device", metavar="NAME", help="the microphone, by number or part of its name")
    add("--mapping", metavar="SET|F", help="answer in shapes: arkit, oculus, vrm or your own")
    add("--language", metavar="CODE", help="such as de: hear only that language's phones")
    add("--livelink", metavar="HOST[:PORT]", help="send Live Link Face over UDP instead")
    add("--subject", default="Dorsum", metavar="NAME", help="what Live Link calls it")
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    from dorsum.live import inputs
    from dorsum.live.livelink import LiveLinkSender
    from dorsum.live.stream import PcmStream

    piped = options.source == "-"
    if piped and options.rate is None:
        raise DorsumError("raw sound does not say its rate. Give it, such as --rate 16000")
    rate = inputs.MICROPHONE_RATE if options.rate is None else options.rate
    mapping = options.mapping or ("arkit" if options.livelink else None)
    stream = PcmStream(rate, mapping=mapping, language=options.language)
    send = LiveLinkSender(options.livelink, options.subject).send if options.livelink else _print
    send(stream.push([]))  # refuses a mapping that does not suit, before any sound is taken
    try:
        for data in inputs.standard_input() if piped else inputs.microphone(rate, options.device):
            if data is not None:
                send(stream.push_bytes(data))
            elif options.livelink:  # a face rests in a lull. JSON follows the sound's own clock
                send(stream.preview_rest())
    except KeyboardInterrupt:
        if piped:
            raise
    send(stream.rest())


def _print(frames: "Frames") -> None:
    lines = (json.dumps(row, separators=(",", ":")) + "\n" for row in frames.rows())
    sys.stdout.write("".join(lines))
    sys.stdout.flush()
