"""What the studio's page is sent to draw: a whole take, or the newest frame of live sound."""

import json
from functools import cache

import numpy as np

from dorsum.coarticulation import sample_sentence
from dorsum.core.closures import most_closed
from dorsum.core.motion import CHANNELS, FRAME_RATE, Motion
from dorsum.core.phone import Phone
from dorsum.formats import glb, html
from dorsum.formats.settings import Settings
from dorsum.live.stream import Frames
from dorsum.render.viewer.packing import SideViewPacker
from dorsum.tract.posing import Tract

# Each curve's name, its channel, and the millimetres at the bottom and the top of its row.
_CURVES = (
    ("Lip opening", "lip_gap", 0, 18), ("Lip width", "lip_width", 36, 58),
    ("Tongue tip", "tongue_tip_y", -13, 9), ("Tongue back", "tongue_dorsum_y", -10, 13),
)  # fmt: skip
_CURVE_RATE, _WAVE_SAMPLES = 50, 80
# Shapes that follow the phones are eased over this many frames, so the view remembers them.
_RECENT_FRAMES = 7


def take(motion: Motion, settings: Settings) -> bytes:
    """Return the JSON for a motion: what the exported page holds, with its curves and waveform."""
    slow = motion.resample(_CURVE_RATE)
    curves = [
        {
            "name": name,
            "low": low,
            "high": high,
            "values": slow[channel].astype(float).round(1).tolist(),
        }
        for name, channel, low, high in _CURVES
    ]
    more = {"curves": curves, "wave": _wave(motion), "notes": motion.notes}
    fields = html.packed(motion.resample(60), settings, _packer(), more)
    about = b"".join(fields.pop("about"))
    texts = (b',"%s":"%s"' % (name.encode(), b"".join(chunks)) for name, chunks in fields.items())
    return b'{"about":%s%s}' % (about, b"".join(texts))


class LiveView:
    """Poses a character and the side view with the newest frames of a stream."""

    def __init__(self, settings: Settings) -> None:
        self._character = glb.character_of(settings)
        self._recent = np.zeros((0, len(CHANNELS)))
        self._phones: tuple[str, ...] = ()

    def message(self, frames: Frames) -> str:
        """Return the JSON for the most closed of some frames, so that no closure is lost."""
        table = np.column_stack([frames.channels[name] for name in CHANNELS])
        self._recent = np.vstack([self._recent, table])[-_RECENT_FRAMES:]
        self._phones = (self._phones + frames.phones)[-_RECENT_FRAMES:]
        phones = tuple(
            Phone(symbol, frame / FRAME_RATE, (frame + 1) / FRAME_RATE)
            for frame, symbol in enumerate(self._phones)
        )
        motion = Motion(dict(zip(CHANNELS, self._recent.T, strict=True)), phones=phones)
        newest = motion["lip_gap"][-len(table) :]
        shown = most_closed(newest) - len(newest)
        tracks = [
            (track.node, track.path, track.values[shown].astype(float).round(5).tolist())
            for track in self._character.tracks(motion)
        ]
        side = next(_packer().weights(motion))[shown].tolist()
        return json.dumps({"tracks": tracks, "side": side, "phone": self._phones[shown]})


@cache
def _packer() -> SideViewPacker:
    return SideViewPacker(sample_sentence(), Tract.shipped())


def _wave(motion: Motion) -> list[int]:
    """Return the sound's peaks, from 0 to 100, evenly along it."""
    if not motion.recording:
        return [0]
    blocks = (np.abs(block).max(axis=1) for block in motion.recording.blocks())
    sound = np.concatenate([*blocks, np.zeros(_WAVE_SAMPLES, np.float32)])
    peaks = (
        sound[: len(sound) // _WAVE_SAMPLES * _WAVE_SAMPLES].reshape(-1, _WAVE_SAMPLES).max(axis=1)
    )
    return [*map(int, 100 * peaks / max(peaks.max(), 1e-4))]
