"""One self-contained page that plays the head and the side view with their sound."""

import base64
import io
import json
import re
from collections.abc import Iterable, Iterator
from html import escape
from importlib.resources import files
from pathlib import Path
from typing import BinaryIO

import av

from dorsum.formats import Settings, glb, sound
from dorsum.motion import Motion
from dorsum.tract.posing import Tract
from dorsum.viewer.packing import pack_side_view

FRAME_RATE = glb.FRAME_RATE


def write(motion: Motion, file: BinaryIO, settings: Settings) -> None:
    viewer, tract = files("dorsum.viewer"), Tract.of(settings.tract)
    source = motion.recording and motion.recording.source
    layout, numbers = pack_side_view(motion, tract)
    fields: dict[bytes, Iterable[bytes]] = {
        b"title": [
            escape(source.stem if isinstance(source, Path) else "Speech").encode(errors="replace")
        ],
        b"phones": _json([phone for phone in motion.phones if phone.symbol]),
        b"sound": _base64([_mp3(motion)]),
        b"head": _base64(glb.build(motion, tract).chunks()),
        b"layout": _json(layout),
        b"numbers": _base64(numbers),
        b"script": [viewer.joinpath("bundle.js").read_bytes()],
    }
    pieces = re.split(rb"\{\{(\w+)\}\}", viewer.joinpath("page.html").read_bytes())
    for index, piece in enumerate(pieces):
        file.writelines(fields[piece] if index % 2 else [piece])


def _json(value: object) -> list[bytes]:
    """Return JSON that cannot end the script element that holds it."""
    return [json.dumps(value, separators=(",", ":")).replace("<", "\\u003c").encode()]


def _base64(chunks: Iterable[bytes]) -> Iterator[bytes]:
    left = b""
    for chunk in chunks:
        data = left + chunk
        whole = len(data) - len(data) % 3
        yield base64.b64encode(data[:whole])
        left = data[whole:]
    yield base64.b64encode(left)


def _mp3(motion: Motion) -> bytes:
    """Return the sound, the page's clock, in the one format that every browser plays and seeks."""
    buffer = io.BytesIO()
    with av.open(buffer, "w", format="mp3") as container:
        options = {"b": "64k", "compression_level": "7"}
        stream = container.add_stream("mp3", sound.RATE, options, layout="mono")
        for frame in sound.sound_frames(motion):
            container.mux(stream.encode(frame))
        container.mux(stream.encode(None))
    return buffer.getvalue()
