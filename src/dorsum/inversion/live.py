"""The one-way network, run a step of two frames at a time, whatever the size of the blocks."""

from functools import cache

import numpy as np

from dorsum.core.arrays import Floats, softmax
from dorsum.core.motion import CHANNELS
from dorsum.inversion import features, refinement
from dorsum.inversion.features import BANDS, HOP, WINDOW
from dorsum.inversion.model import LIVE, load_model

_STEP, _SETTLING_STEPS = 2, 40
# The network answers for frames this far behind the newest that it has heard.
_DELAY_FRAMES = 6
# How much speech can come and go in a frame.
_ATTACK, _RELEASE = 0.34, 0.06
_HOLD_FRAMES = 20
# Lips part for a breath before any sound of speech, and the network has learned to expect that.
_GAP, _PARTED_MM = CHANNELS.index("lip_gap"), 4.0


@cache
def _after_silence() -> tuple[Floats, Floats]:
    """Return the newest frames and the memory of a network that has long heard nothing."""
    session = load_model(LIVE).session
    mel = np.full((1, 2 * _STEP, BANDS), features.SILENT_LEVEL, np.float32)
    memory = np.zeros(session.get_inputs()[1].shape, np.float32)
    for _ in range(_SETTLING_STEPS):
        memory = session.run(None, {"mel": mel, "memory": memory})[-1]
    return mel, memory


class Listener:
    """Holds all that a stream remembers. Nothing is changed in place, so a shallow copy is whole.

    Attributes:
        hushed: Whether the sound is known to have stopped, so that the mouth need not wait to rest.
    """

    def __init__(self) -> None:
        model = load_model(LIVE)
        self.phones, self.hushed = model.description.phones, False
        self._session = model.session
        self._mel, self._memory = _after_silence()
        # The first step ends on frame 0, which is centred on the first sample.
        self._waiting = np.zeros(WINDOW // 2 + HOP, np.float32)
        self._peak, self._early = features.QUIETEST_PEAK, _DELAY_FRAMES
        self._activity, self._quiet = 0.0, _HOLD_FRAMES

    def hear(self, samples: Floats) -> tuple[Floats, Floats]:
        """Return the frames that some more samples complete, by `CHANNELS` and by `phones`."""
        sound = np.concatenate([self._waiting, samples])
        steps = max((len(sound) - WINDOW + HOP) // (_STEP * HOP), 0)
        self._waiting = sound[steps * _STEP * HOP :].copy()
        raw = np.empty((steps * _STEP, len(CHANNELS)), np.float32)
        chances = np.empty((len(raw), len(self.phones)), np.float32)
        for first in range(0, len(raw), _STEP):
            raw[first : first + _STEP], chances[first : first + _STEP] = self._step(
                sound[first * HOP :][: WINDOW + HOP]
            )
        early, self._early = self._early, max(self._early - len(raw), 0)
        raw, chances = raw[early:], chances[early:]
        if not len(raw):
            return raw, chances
        classes = refinement.Chances.of(chances, self.phones)
        channels = refinement.refine_live(
            dict(zip(CHANNELS, raw.T, strict=True)),
            classes,
            self._speaking(np.maximum(classes.speech, raw[:, _GAP] / _PARTED_MM / 2)),
        )
        return np.array([channels[name] for name in CHANNELS], np.float32).T, chances

    def _step(self, sound: Floats) -> tuple[Floats, Floats]:
        windows = np.array([sound[:WINDOW], sound[HOP:]])
        level = features.log_power(features.window_power(windows - sound.mean()))
        peaks = features.held_peaks(level, self._peak)
        self._peak = peaks[-1]
        self._mel = np.concatenate(
            [self._mel[:, _STEP:], features.against(level, peaks)[None]], axis=1
        )
        channels, scores, self._memory = self._session.run(
            None, {"mel": self._mel, "memory": self._memory}
        )
        return channels[0], softmax(scores[0])

    def _speaking(self, speech: Floats) -> Floats:
        """Return 1 in and just after likely `speech`, and ease to 0 outside it."""
        activity = []
        for chance in speech.tolist():
            self._quiet = 0 if chance > 0.5 and not self.hushed else self._quiet + 1
            change = _ATTACK if self._quiet < _HOLD_FRAMES else -_RELEASE
            self._activity = min(max(self._activity + change, 0.0), 1.0)
            activity.append(self._activity)
        return np.array(activity, np.float32)
