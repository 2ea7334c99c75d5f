"""One self-contained page that plays the head and the side view with their sound."""

import base64
import json
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Future
from html import escape
from itertools import repeat
from pathlib import Path
from typing import BinaryIO

from dorsum.core.motion import Motion
from dorsum.formats import glb
from dorsum.formats.settings import Settings
from dorsum.render import sound, viewer
from dorsum.render.viewer.packing import SideViewPacker
from dorsum.tract.posing import Tract

# A longer page gets half the frames a second, so that it stays small enough to open.
_LONG_SECONDS = 300
# What the page needs to open a character that uses each extension.
_DECODERS = {"KHR_texture_basisu": "basis_*", "KHR_draco_mesh_compression": "draco_*"}


def write(motion: Motion, file: BinaryIO, settings: Settings) -> None:
    if settings.fps is None and motion.duration > _LONG_SECONDS:
        motion = motion.resample(motion.rate / 2)
    source = motion.recording and motion.recording.source
    title = escape(source.stem if isinstance(source, Path) else "Speech").encode(errors="replace")
    fields = {"title": [title], "script": [(viewer.FOLDER / "bundle.js").read_bytes()]}
    packer = SideViewPacker(motion, Tract.of(settings.tract))
    file.writelines(viewer.filled("page.html", {**fields, **packed(motion, settings, packer)}))


def packed(
    motion: Motion,
    settings: Settings,
    packer: SideViewPacker,
    more: Mapping[str, object] | None = None,
) -> dict[str, Iterable[bytes]]:
    """Return what the viewer takes: JSON `about` the motion, and three things in base64."""
    encoded = sound.start_mp3(motion)
    document = glb.build([(glb.CLIP_NAME, motion)], settings)
    used = document.json.get("extensionsUsed", ())
    patterns = (pattern for extension, pattern in _DECODERS.items() if extension in used)
    decoders = (path for pattern in patterns for path in (viewer.FOLDER / "decoders").glob(pattern))
    certainty = motion.certainty or repeat(1)
    about = {
        "duration": motion.duration,
        "phones": [
            (*phone, round(sure, 2))
            for phone, sure in zip(motion.phones, certainty, strict=False)
            if phone.symbol
        ],
        "layout": packer.layout(motion.rate),
        "avatar": bool(settings.avatar),
        "decoders": {path.name: base64.b64encode(path.read_bytes()).decode() for path in decoders},
        **(more or {}),
    }
    return {
        # No text can then end the script element that holds it.
        "about": [json.dumps(about, separators=(",", ":")).replace("<", "\\u003c").encode()],
        "head": _base64(document.chunks()),
        "numbers": _base64(packer.numbers(motion)),
        "sound": _base64(map(Future.result, [encoded])),
    }


def _base64(chunks: Iterable[bytes]) -> Iterator[bytes]:
    left = b""
    for chunk in chunks:
        data = left + chunk
        whole = len(data) - len(data) % 3
        yield base64.b64encode(data[:whole])
        left = data[whole:]
    yield base64.b64encode(left)
