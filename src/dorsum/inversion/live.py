"""The one-way network, run a step of two frames at a time, whatever the size of the blocks."""

from functools import cache
from typing import NamedTuple

import numpy as np

from dorsum.core.anatomy import stop_at_contact
from dorsum.core.arrays import Bools, Floats, Ints, softmax
from dorsum.core.errors import DorsumError
from dorsum.core.motion import CHANNELS
from dorsum.inversion import features, languages, refinement
from dorsum.inversion.effort import by_brightness, voice_bands, with_effort
from dorsum.inversion.features import BANDS, HOP, WINDOW
from dorsum.inversion.model import LIVE, LIVE_DELAY_FRAMES, Estimates, load_model
from dorsum.inversion.refinement import Classes
from dorsum.phonetics.languages import ENGLISH

_STEP_FRAMES = 2
# The network's memory stops changing within this many steps of silence.
_SETTLING_STEPS = 40
# How much of its way out of rest, and back into it, the mouth can go in a frame.
_ATTACK, _RELEASE = 0.5, 0.06
# It stays ready for this long after speech, as it does offline.
_HOLD_FRAMES = 20
# The chance of speech that keeps the mouth moving, and the higher one that starts it.
_GOING_ON_CHANCE, _STARTING_CHANCE = 0.7, 0.9
# Lips part for a breath before any sound of speech, and the network has learned to expect that.
_GAP, _PARTED_MM = CHANNELS.index("lip_gap"), 4.0
# The newest frame's share in running means of 0.15 s, 3 s and, a step at a time, 2 s.
_EFFORT_RATE, _LANGUAGE_RATE, _BRIGHTNESS_RATE = 1 / 15, 1 / 300, 1 / 100
# How far a correction can grow or shrink in a frame. 3 mm is near the top speed of a tongue's tip.
_FASTEST = np.array([{"velum": 0.3, "lip_width": 1.5}.get(c, 3.0) for c in CHANNELS], np.float32)


class LiveFrames(NamedTuple):
    """Frames by `CHANNELS`, frames by the chance of each of the phones, and each frame's phone."""

    channels: Floats
    chances: Floats
    labels: Ints


class _Trend(NamedTuple):
    """What the frames so far say of the speech as a whole."""

    activity: float = 0.0
    quiet_frames: int = _HOLD_FRAMES
    effort: float = 0.0
    foreign_share: float = 0.0
    speech_frames: float = 0.0


@cache
def _after_silence() -> tuple[Floats, Floats]:
    """Return the newest frames and the memory of a network that has long heard nothing."""
    session = load_model(LIVE).session
    mel = np.full((1, 2 * _STEP_FRAMES, BANDS), features.SILENT_LEVEL, np.float32)
    memory = np.zeros(session.get_inputs()[1].shape, np.float32)
    for _ in range(_SETTLING_STEPS):
        memory = session.run(None, {"mel": mel, "memory": memory})[-1]
    return mel, memory


class LiveInversion:
    """Holds all that a stream remembers. Nothing is changed in place, so a shallow copy is whole.

    Attributes:
        hushed: Whether the sound is known to have stopped, so that the mouth need not wait to rest.
    """

    def __init__(self, language: str | None = None) -> None:
        self._model = load_model(LIVE)
        self.phones, self.hushed = self._model.description.phones, False
        self._kept = languages.phones_of(language, self._model.description)
        if language and not self._kept:
            raise DorsumError(f"the network has no list of phones for {language!r}. Leave it out")
        self._mel, self._memory = _after_silence()
        # The first step ends on frame 0, which is centred on the first sample.
        self._waiting = np.zeros(WINDOW // 2 + HOP, np.float32)
        self._peak, self._early = features.QUIETEST_PEAK, LIVE_DELAY_FRAMES
        self._bands: Floats = np.zeros((_STEP_FRAMES, 2), np.float32)
        self._correction: Floats = np.zeros(len(CHANNELS), np.float32)
        self._trend = _Trend()

    def push(self, samples: Floats) -> LiveFrames:
        """Return the frames that some more samples complete."""
        sound = np.concatenate([self._waiting, samples])
        steps = max((len(sound) - WINDOW + HOP) // (_STEP_FRAMES * HOP), 0)
        self._waiting = sound[steps * _STEP_FRAMES * HOP :].copy()
        # In double precision, so that sums over it do not depend on how many frames there are.
        table = np.empty((steps * _STEP_FRAMES, len(CHANNELS) + len(self.phones) + 1))
        for first in range(0, len(table), _STEP_FRAMES):
            table[first : first + _STEP_FRAMES] = self._step(sound[first * HOP :][: WINDOW + HOP])
        early, self._early = self._early, max(self._early - len(table), 0)
        estimates = Estimates.of(table[early:], self._model.description)
        if not len(estimates.chances):
            return LiveFrames(
                estimates.channels.astype(np.float32), estimates.chances, np.arange(0)
            )
        return self._refined(estimates)

    def _step(self, sound: Floats) -> Floats:
        windows = np.array([sound[:WINDOW], sound[HOP:]])
        power = features.window_power(windows - sound.mean())
        level = features.log_power(power)
        peaks = features.held_peaks(level, self._peak)
        self._peak = peaks[-1]
        newest = features.against(level, peaks)[None]
        self._mel = np.concatenate([self._mel[:, _STEP_FRAMES:], newest], axis=1)
        inputs = {"mel": self._mel, "memory": self._memory}
        channels, scores, effort, self._memory = self._model.session.run(None, inputs)
        self._bands = self._bands + _BRIGHTNESS_RATE * (voice_bands(power) - self._bands)
        effort = by_brightness(effort[0, :, 0], self._bands)
        return np.column_stack([channels[0], softmax(scores[0]), effort])

    def _refined(self, estimates: Estimates) -> LiveFrames:
        trend = _Trend(*np.array(self._follow(estimates), np.float32).T)
        chances, english = self._narrowed(estimates.chances, np.asarray(trend.foreign_share))
        labels = (chances * refinement.favour(self.phones)).argmax(axis=1)
        labelled = Classes.labelled(labels, self.phones)
        heard = Classes.heard(chances, self.phones).weighed(english)

        channels = dict(zip(CHANNELS, estimates.channels.T.astype(np.float32), strict=True))
        sized = with_effort(channels, np.asarray(trend.effort))
        asked = refinement.refine_live(sized, labelled, heard)
        eased = self._eased(np.array([*sized.values()]).T, np.array([*asked.values()]).T)
        channels = dict(zip(CHANNELS, eased.T, strict=True))
        channels = stop_at_contact(refinement.rest_in_pauses(channels, np.asarray(trend.activity)))
        return LiveFrames(np.array([*channels.values()], np.float32).T, chances, labels)

    def _narrowed(self, chances: Floats, foreign_share: Floats) -> tuple[Floats, Bools]:
        """Return chances that are 0 outside the language, and which frames are English."""
        english = self._model.description.languages[ENGLISH]
        kept = self._kept or english
        narrow = np.zeros_like(chances)
        columns = languages.columns(self.phones, kept)
        narrow[:, columns] = languages.narrowed(chances, self.phones, kept)
        narrowing = bool(self._kept) | (foreign_share < languages.MOST_FOREIGN_SHARE)
        return np.where(narrowing[:, None], narrow, chances), narrowing & (kept == english)

    def _eased(self, heard: Floats, asked: Floats) -> Floats:
        """Move frames as `heard` towards those `asked`, no faster than a mouth can."""
        eased = np.empty_like(heard)
        for frame, wanted in enumerate(asked - heard):
            change = np.minimum(np.maximum(wanted - self._correction, -_FASTEST), _FASTEST)
            self._correction = self._correction + change
            eased[frame] = heard[frame] + self._correction
        return eased

    def _follow(self, estimates: Estimates) -> list[_Trend]:
        """Return the trend after each frame, and remember the last."""
        speeches, foreigns = languages.foreign_chances(estimates.chances, self._model.description)
        columns = speeches, foreigns, estimates.effort, estimates.channels[:, _GAP]
        trends = []
        for speech, foreign, effort, gap in np.array(columns).T.tolist():
            last = self._trend
            least = _GOING_ON_CHANCE if last.quiet_frames < _HOLD_FRAMES else _STARTING_CHANCE
            speaking = (speech > least or gap > _PARTED_MM) and not self.hushed
            quiet_frames = 0 if speaking else last.quiet_frames + 1
            change = _ATTACK if quiet_frames < _HOLD_FRAMES else -_RELEASE
            speech_frames = min(last.speech_frames + speech, 1 / _LANGUAGE_RATE)
            self._trend = _Trend(
                min(max(last.activity + change, 0.0), 1.0),
                quiet_frames,
                last.effort + _EFFORT_RATE * speech * (effort - last.effort),
                last.foreign_share + (foreign - speech * last.foreign_share) / (speech_frames + 1),
                speech_frames,
            )
            trends.append(self._trend)
        return trends
