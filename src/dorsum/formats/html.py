"""One self-contained page that plays the head with its sound."""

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
import numpy as np

from dorsum.audio import Recording, to_frame, to_mono
from dorsum.formats import glb
from dorsum.motion import Motion

FRAME_RATE = glb.FRAME_RATE

_SOUND_RATE = 32_000


def write(motion: Motion, file: BinaryIO) -> None:
    viewer = files("dorsum.viewer")
    # The sound is the page's clock, so a motion with none gets silence.
    recording = motion.recording or _silence(max(motion.duration, 0.1))
    title = recording.source.stem if isinstance(recording.source, Path) else "Speech"
    phones = json.dumps([phone for phone in motion.phones if phone.symbol]).replace("<", "\\u003c")
    fields: dict[bytes, Iterable[bytes]] = {
        b"title": [escape(title).encode(errors="replace")],
        b"phones": [phones.encode()],
        b"sound": _base64([_mp3(recording)]),
        b"head": _base64(glb.build(motion).chunks()),
        b"script": [viewer.joinpath("bundle.js").read_bytes()],
    }
    pieces = re.split(rb"\{\{(\w+)\}\}", viewer.joinpath("page.html").read_bytes())
    for index, piece in enumerate(pieces):
        file.writelines(fields[piece] if index % 2 else [piece])


def _silence(seconds: float) -> Recording:
    return Recording(np.broadcast_to(0.0, (round(seconds * _SOUND_RATE), 1)), _SOUND_RATE)


def _base64(chunks: Iterable[bytes]) -> Iterator[bytes]:
    left = b""
    for chunk in chunks:
        data = left + chunk
        whole = len(data) - len(data) % 3
        yield base64.b64encode(data[:whole])
        left = data[whole:]
    yield base64.b64encode(left)


def _mp3(recording: Recording) -> bytes:
    """Return the sound in the one format that every browser plays, and seeks exactly."""
    buffer = io.BytesIO()
    with av.open(buffer, "w", format="mp3") as container:
        options = {"b": "64k", "compression_level": "7"}
        stream = container.add_stream("mp3", _SOUND_RATE, options, layout="mono")
        for block in recording.blocks(_SOUND_RATE):
            container.mux(stream.encode(to_frame(to_mono(block)[:, None], _SOUND_RATE)))
        container.mux(stream.encode(None))
    return buffer.getvalue()
