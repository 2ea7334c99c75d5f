"""What the mouth most likely did in aligned English speech."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from dorsum.coarticulation import Coarticulation
from dorsum.coarticulation.gestures import Plan
from dorsum.core import ipa
from dorsum.core.arrays import Floats, smooth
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


def teach(
    clips: Sequence[Clip], mri: MriTeacher | None, *, cues: bool = True, blend: bool = False
) -> list[Floats]:
    """Return frames by channels for each clip, before contact stops anything.

    The options are for the ablation: without acoustic `cues`, or with the shipped `blend`.
    """
    model, method = (Coarticulation.load(), "blend") if blend else (Coarticulation(), "dominance")
    aims = (model.aim(Plan(_allophones(clip.phones)), clip.frames, method) for clip in clips)
    motions = [np.stack([aimed[name] for name in CHANNELS], axis=1) for aimed in aims]
    corrections = _acoustic_corrections(clips, motions) if cues else [0] * len(motions)
    if mri:
        _mix_in(motions, [mri(c.phones, len(m)) for c, m in zip(clips, motions, strict=True)])
    return [motion + correction for motion, correction in zip(motions, corrections, strict=True)]


def _allophones(phones: Sequence[Phone]) -> list[Phone]:
    """Spell out how American English says its phonemes."""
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


def _acoustic_corrections(clips: Sequence[Clip], motions: Sequence[Floats]) -> list[Floats]:
    """Return the movement implied by vowels that sound other than their motion predicts."""
    vowels = [_vowel_frames(clip.phones) for clip in clips]
    cues = [vowel_cues(clip.samples, frames) for clip, frames in zip(clips, vowels, strict=True)]
    by_speaker = defaultdict(list)
    for clip, cue in zip(clips, cues, strict=True):
        cue[:, -1] -= np.median(cue[:, -1])  # loudness is relative to the clip
        by_speaker[clip.speaker].append(cue)
    typical = {name: np.median(np.concatenate(own), axis=0) for name, own in by_speaker.items()}
    heard = np.concatenate([cue - typical[c.speaker] for c, cue in zip(clips, cues, strict=True)])

    shapes = np.concatenate([m[frames] for m, frames in zip(motions, vowels, strict=True)])
    shapes = np.c_[shapes, np.ones(len(shapes))]
    surprise = heard - shapes @ np.linalg.lstsq(shapes, heard, rcond=1e-5)[0]
    surprises = np.split(surprise, np.cumsum([len(frames) for frames in vowels])[:-1])
    spread = 1.48 * np.median(np.abs(surprise), axis=0)

    effects = np.array([_CUE_EFFECTS[name] for name in CHANNELS]).T
    corrections = []
    for motion, frames, own in zip(motions, vowels, surprises, strict=True):
        trust, value = np.zeros((2, len(motion), len(effects)))
        trust[frames] = np.abs(own) < 3.5 * spread  # beyond that, the tracker lost a formant
        value[frames] = own.clip(-2.5 * spread, 2.5 * spread)
        corrections.append(smooth(value * trust, 11) / (smooth(trust, 11) + 0.25) @ effects)
    return corrections


def _vowel_frames(phones: Sequence[Phone]) -> np.ndarray:
    spans = [(p.start, p.end) for p in phones if ipa.has(p.symbol, "vowel")]
    frames = (np.array(spans) * FRAME_RATE).astype(int)
    return np.concatenate([np.arange(start + 1, end) for start, end in frames])
