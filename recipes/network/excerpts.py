"""Cut labelled speech into what a training example says: running speech, or sounds said alone."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from dorsum.core.anatomy import REST
from dorsum.core.arrays import Floats, runs, smooth, smoothstep
from dorsum.core.motion import CHANNELS
from dorsum.core.phone import SILENCE
from dorsum.inversion.features import HOP
from dorsum.inversion.refinement import SYLLABLE_FRAMES, near
from recipes.network.held import FORMANTS, HUM, held, murmur
from recipes.network.inventory import PHONES, having

SHARES = {"speech/english": 0.39, "speech/world": 0.38, "speech/learners": 0.17, "lips": 0.06}
"""How often each data set is drawn. Other languages are few hours, but most of the phones."""

_PAUSE = PHONES.index(SILENCE)
_RESTING = np.array([REST[name] for name in CHANNELS], np.float32)
_VOWELS = having("vowel") > 0
# A hum is /m/. Other nasals sound much the same when held, so they are never held alone.
_HOLDABLE = _VOWELS | (having("fricative") > having("stop")) | np.equal(PHONES, HUM)
# A phone a hundred times rarer than another is drawn this much more often: 100 ** power.
_RUNNING_RARITY_POWER, _ALONE_RARITY_POWER = 0.3, 0.6
# The mouth stays ready to speak for this long before and after speech.
_READY_FRAMES = 20
_FADE = np.linspace(0, 1, HOP, dtype=np.float32)
# A shorter vowel never reaches its target, so holding it would teach the wrong sound.
_SHORTEST_HELD_FRAMES = 7


class Labelled(NamedTuple):
    """Sound, its usual pitch, and each frame's channels, chances of `PHONES` and effort."""

    sound: Floats
    hertz: float
    channels: Floats
    phones: Floats
    effort: Floats

    def cut(self, first: int, end: int) -> "Labelled":
        """Return some frames. Those before the start and past the end come from the other end."""
        frames = np.arange(first, end)
        sound = self.sound.reshape(-1, HOP).take(frames, axis=0, mode="wrap").ravel()
        channels, phones, effort = (
            labels.take(frames, axis=0, mode="wrap").astype(np.float32)
            for labels in (self.channels, self.phones, self.effort)
        )
        return Labelled(sound, self.hertz, channels, phones, effort)


class Excerpt(NamedTuple):
    """Some speech, and for how many frames to `dwell` on each of its frames."""

    speech: Labelled
    dwell: Floats


class Excerpts:
    """Draws speech around a phone, so that rare phones can be drawn more often than they occur."""

    def __init__(self, clips: Sequence[Labelled], data_sets: Sequence[str]) -> None:
        self._clips = clips
        rows = []
        for number, clip in enumerate(clips):
            best = clip.phones.argmax(axis=1)
            starts, ends = runs(best)
            rows.append(np.c_[np.full(len(starts), number), starts, ends, best[starts]])
        self._clip, self._start, self._end, self._phone = np.concatenate(rows).T
        sets = np.array(data_sets)[self._clip]
        odds = ((self._phone != _PAUSE) & (self._end - self._start > 2)).astype(float)
        for name in set(data_sets):
            odds[sets == name] *= SHARES[name] / odds[sets == name].sum()
        frequency = np.bincount(self._phone, odds)[self._phone] + 2e-4
        alone = odds * frequency**-_ALONE_RARITY_POWER
        long = self._end - self._start >= _SHORTEST_HELD_FRAMES
        self._odds = {
            "running": np.cumsum(odds * frequency**-_RUNNING_RARITY_POWER),
            "filmed": np.cumsum(odds * (sets == "lips")),
            "alone": np.cumsum(alone),
            "held": np.cumsum(alone * long * _HOLDABLE[self._phone]),
        }

    def draw(self, rng: Generator, kind: str) -> int:
        """Return a phone's number, for speech that is "running", "filmed", "alone" or "held"."""
        odds = self._odds[kind]
        return int(np.searchsorted(odds, rng.random() * odds[-1]))

    def hertz(self, phone: int) -> float:
        return self._clips[self._clip[phone]].hertz

    def running(self, phone: int, frames: int, drawl: float, rng: Generator) -> Excerpt:
        """Return frames that hold a phone, with vowels longer by about `drawl` times their own."""
        first = self._start[phone] - rng.integers(frames // (1 + drawl))
        speech = self._clips[self._clip[phone]].cut(int(first), int(first) + frames)
        return Excerpt(speech, _drawled(speech, drawl, rng))

    def word(self, phone: int, rng: Generator) -> Excerpt:
        """Return a phone and a few of its neighbours, said slowly."""
        neighbours = np.flatnonzero(self._clip[max(phone - 5, 0) : phone + 6] == self._clip[phone])
        neighbours += max(phone - 5, 0)
        first = max(phone - rng.choice([0, 0, 1, 1, 2, 4]), neighbours[0])
        last = min(phone + rng.choice([0, 1, 1, 2, 3, 5]), neighbours[-1])
        while last < neighbours[-1] and not _VOWELS[self._phone[first : last + 1]].any():
            last += 1
        speech = self._clips[self._clip[phone]].cut(self._start[first], self._end[last])
        return Excerpt(speech, rng.uniform(1, 1.6) * _drawled(speech, rng.uniform(0.2, 1.2), rng))

    def sustained(self, phone: int, postures: Floats, rng: Generator) -> Excerpt:
        """Return the middle of a phone, held for up to two seconds in about its usual posture."""
        start, end = self._start[phone], self._end[phone]
        margin = (end - start) // 5
        speech = self._clips[self._clip[phone]].cut(start + margin, end - margin)
        channels = (speech.channels.mean(axis=0) + postures[self._phone[phone]]) / 2
        speech.channels[:], speech.phones[:] = channels, speech.phones.mean(axis=0)
        shape = np.hanning(len(speech.phones) + 2)[1:-1] ** 2
        return Excerpt(speech, 1 + shape / shape.sum() * rng.uniform(20, 200))


def made_up(postures: Floats, rng: Generator) -> Excerpt:
    """Return a vowel or a hum that no one recorded."""
    symbol = HUM if rng.random() < 0.12 else rng.choice([*FORMANTS])
    return _steady(symbol, held(symbol, _held_frames(rng) * HOP, rng), postures)


def hummed(postures: Floats, rng: Generator) -> Excerpt:
    return _steady(HUM, murmur(_held_frames(rng) * HOP, rng), postures)


def _held_frames(rng: Generator) -> int:
    return int(rng.integers(25, rng.choice([90, 260])))


def _steady(symbol: str, sound: Floats, postures: Floats) -> Excerpt:
    frames, index = len(sound) // HOP, PHONES.index(symbol)
    channels = np.tile(postures[index], (frames, 1))
    phones = np.tile(np.eye(len(PHONES), dtype=np.float32)[index], (frames, 1))
    effort = np.full(frames, np.nan, np.float32)
    return Excerpt(Labelled(sound, 0, channels, phones, effort), np.ones(frames))


def amid_silence(excerpt: Excerpt, before: int, after: int) -> Excerpt:
    """Fade an excerpt in and out, and put some frames of silence on each side."""
    sound = excerpt.speech.sound.copy()
    sound[:HOP] *= _FADE
    sound[-HOP:] *= _FADE[::-1]
    speech = padded(excerpt.speech._replace(sound=sound), before, after)
    return Excerpt(speech, np.pad(excerpt.dwell, (before, after), constant_values=1))


def padded(speech: Labelled, before: int, after: int) -> Labelled:
    margins = ((before, after), (0, 0))
    phones = np.pad(speech.phones, margins)
    phones[:before, _PAUSE] = phones[len(phones) - after :, _PAUSE] = 1
    return Labelled(
        np.pad(speech.sound, (before * HOP, after * HOP)),
        speech.hertz,
        np.pad(speech.channels, margins, "edge"),
        phones,
        np.pad(speech.effort, (before, after), constant_values=np.nan),
    )


def speaking(speech: Floats) -> Floats:
    """Return 1 in and near frames that are labelled as `speech`, easing to 0 outside them."""
    return near(smoothstep(0.35, 0.75, smooth(speech, SYLLABLE_FRAMES)), _READY_FRAMES)


def at_rest_in_pauses(channels: Floats, phones: Floats) -> Floats:
    activity = speaking(1 - phones[:, _PAUSE].astype(np.float32))
    return (_RESTING + activity[:, None] * (channels - _RESTING)).astype(np.float32)


def _drawled(speech: Labelled, drawl: float, rng: Generator) -> Floats:
    """Hold the middles of vowels, as actors and singers do and readers do not."""
    best = speech.phones.argmax(axis=1)
    if not drawl:
        return np.ones(len(best))
    starts, ends = runs(best)
    lengths = ends - starts
    through = (np.arange(len(best)) - starts.repeat(lengths) + 0.5) / lengths.repeat(lengths)
    extra = rng.exponential(drawl, len(starts)) * _VOWELS[best[starts]] * (lengths > 4)
    return 1 + 2 * extra.repeat(lengths) * np.sin(np.pi * through) ** 2
