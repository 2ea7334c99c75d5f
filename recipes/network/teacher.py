"""What the mouth most likely did in speech whose phones are known."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from dorsum.coarticulation import Coarticulation
from dorsum.coarticulation.gestures import Plan
from dorsum.core import ipa
from dorsum.core.arrays import Floats, Ints, smooth
from dorsum.core.motion import CHANNELS, FRAME_RATE
from dorsum.core.phone import Phone
from recipes.network.acoustics import vowel_cues
from recipes.network.corpus import Clip
from recipes.network.mri import SHARES, MriTeacher

# Millimetres for a unit of log F1, log F2 and log amplitude, from phonetic knowledge: a higher F1
# is a more open vowel, a higher F2 a fronter or less rounded one, and a loud vowel drops the jaw.
_CUE_EFFECTS = {
    "upper_lip_x": (-0.5, -2.2, 0), "upper_lip_y": (0.4, 1, 0.15),
    "lower_lip_x": (-2, -1, -0.3), "lower_lip_y": (-6, -1, -1.6),
    "jaw_x": (-1, 0, -0.12), "jaw_y": (-4, 0, -0.5),
    "tongue_tip_x": (-1.5, 9, 0), "tongue_tip_y": (-6, 3, -1),
    "tongue_body_x": (-2, 12, 0), "tongue_body_y": (-9, 11, -0.7),
    "tongue_dorsum_x": (-2, 12, 0), "tongue_dorsum_y": (-8, 6, -0.4),
    "lip_gap": (6, 2.5, 1.8), "lip_width": (0, 9, 0), "velum": (0, 0, 0),
}  # fmt: skip
_SPREAD_PER_MEDIAN_DEVIATION = 1.48


class Utterance(NamedTuple):
    """A clip with its timed phones, and `vowel_cues` at its `vowel_frames`."""

    clip: Clip
    phones: tuple[Phone, ...]
    cues: Floats

    @classmethod
    def of(cls, clip: Clip, phones: tuple[Phone, ...]) -> "Utterance":
        return cls(clip, phones, vowel_cues(clip.samples(), vowel_frames(phones)))


def teach(
    utterances: Sequence[Utterance], mri: MriTeacher | None, *, cues: bool = True
) -> list[Floats]:
    """Return frames by channels for each utterance, before contact stops anything."""
    motions = [aimed(_allophones(u.phones, u.clip.language), u.clip.frames) for u in utterances]
    corrections = _acoustic_corrections(utterances, motions) if cues else [0] * len(motions)
    if mri:  # it was recorded in English
        english = [n for n, u in enumerate(utterances) if u.clip.language == "en"]
        opinions = [mri(utterances[n].phones, len(motions[n])) for n in english]
        _mix_in([motions[n] for n in english], opinions)
    return [
        (motion + correction).astype(np.float32)
        for motion, correction in zip(motions, corrections, strict=True)
    ]


def aimed(phones: Sequence[Phone], frames: int) -> Floats:
    """Return frames by channels from the phonetic table alone."""
    channels = Coarticulation().aim(Plan(phones), frames, "dominance")
    return np.stack([channels[name] for name in CHANNELS], axis=1)


def _allophones(phones: Sequence[Phone], language: str) -> list[Phone]:
    """Spell out how American English says its phonemes."""
    if language != "en":
        return list(phones)
    symbols = ["", *(phone.symbol for phone in phones), ""]
    spoken = []
    for before, phone, after in zip(symbols, phones, symbols[2:], strict=False):
        symbol, prevocalic = phone.symbol, ipa.has(after, "vowel")
        if symbol == "l" and not prevocalic:
            symbol = "ɫ"
        elif symbol == "u" and after != "l":
            symbol = "u̟"
        elif symbol in ("t", "d") and ipa.has(before, "vowel") and prevocalic:
            symbol = "ɾ" if phone.end - phone.start < 0.055 else symbol
        spoken.append(phone._replace(symbol=symbol))
    return spoken


def _mix_in(motions: Sequence[Floats], opinions: Sequence[Floats]) -> None:
    """Move each motion towards MRI's opinion, which is first given the same range."""
    columns = [CHANNELS.index(name) for name in SHARES]
    ours, theirs = np.concatenate(motions)[:, columns], np.concatenate(opinions)
    scale = ours.std(axis=0, dtype=float) / theirs.std(axis=0)
    offset = ours.mean(axis=0, dtype=float) - scale * theirs.mean(axis=0)
    for motion, opinion in zip(motions, opinions, strict=True):
        motion[:, columns] += (scale * opinion + offset - motion[:, columns]) * [*SHARES.values()]


def _acoustic_corrections(
    utterances: Sequence[Utterance], motions: Sequence[Floats]
) -> list[Floats]:
    """Return the movement implied by vowels that sound other than their motion predicts."""
    vowels = [vowel_frames(utterance.phones) for utterance in utterances]
    heard = np.concatenate([utterance.cues for utterance in utterances])
    shapes = np.concatenate([m[frames] for m, frames in zip(motions, vowels, strict=True)])
    shapes = np.c_[shapes, np.ones(len(shapes))]
    surprise = heard - shapes @ np.linalg.lstsq(shapes, heard, rcond=1e-5)[0]
    surprises = np.split(surprise, np.cumsum([len(frames) for frames in vowels])[:-1])
    _remove_habits(utterances, surprises)
    spread = _SPREAD_PER_MEDIAN_DEVIATION * np.median(np.abs(surprise), axis=0)

    effects = np.array([_CUE_EFFECTS[name] for name in CHANNELS]).T
    corrections = []
    for motion, frames, unexpected in zip(motions, vowels, surprises, strict=True):
        trust, value = np.zeros((2, len(motion), len(effects)))
        trust[frames] = np.abs(unexpected) < 3.5 * spread  # beyond that, the tracker lost a formant
        value[frames] = unexpected.clip(-2.5 * spread, 2.5 * spread)
        corrections.append(smooth(value * trust, 11) / (smooth(trust, 11) + 0.125) @ effects)
    return corrections


def _remove_habits(utterances: Sequence[Utterance], surprises: Sequence[Floats]) -> None:
    """Take away, in place, each speaker's usual formants and each clip's usual loudness."""
    by_speaker = defaultdict(list)
    for utterance, surprise in zip(utterances, surprises, strict=True):
        if len(surprise):
            surprise[:, -1] -= np.median(surprise[:, -1])
            by_speaker[utterance.clip.speaker].append(surprise)
    for clips in by_speaker.values():
        usual = np.median(np.concatenate(clips), axis=0)
        for surprise in clips:
            surprise -= usual


def vowel_frames(phones: Sequence[Phone]) -> Ints:
    """Return every other frame of the vowels, which is enough for what changes so slowly."""
    spans = [(p.start, p.end) for p in phones if ipa.has(p.symbol, "vowel")]
    edges = (np.array(spans) * FRAME_RATE).astype(int)
    return np.concatenate([np.arange(0), *(np.arange(start + 1, end, 2) for start, end in edges)])
