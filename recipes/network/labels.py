"""The training labels: the teacher and its probes, combined."""

from collections.abc import Sequence

import numpy as np

from dorsum.core.anatomy import REST
from dorsum.core.arrays import Floats
from dorsum.core.motion import CHANNELS, FRAME_RATE
from dorsum.core.phone import SILENCE
from dorsum.inversion.features import HOP
from dorsum.inversion.model import Description
from dorsum.inversion.refinement import speaking
from recipes.network.corpus import Clip
from recipes.network.examples import Labelled
from recipes.network.mri import MriTeacher
from recipes.network.probe import ChannelProbe, Correction, PhoneProbe
from recipes.network.teacher import teach

# Where phones are known, the teacher sharpens what the probe says, and knows the velum best.
_TEACHER_SHARE = np.array([0.8 if name == "velum" else 0.3 for name in CHANNELS])
# Each averaging step shrinks the movement. This restores the range of the phonetic table.
_GAIN = 1.15
# A linear map gains nothing from more than every third clip.
_RIDGE_STRIDE = 3
# Rounding closes the lips more than MRI's midline shows. Chosen on the lip videos' training split.
_GAP, _WIDTH, _GAP_PER_WIDTH = CHANNELS.index("lip_gap"), CHANNELS.index("lip_width"), 0.2
# Frequent stops that aim past the palate leave the tip higher, on average, than a real one.
_TIP_DROP_MM = 1.5
_PAUSE_FRAMES = 50
# The filmed speaker's lips are all but taken as measured. What they teach is partly lent to others.
_FILMED_SHARE, _CORRECTION_SHARE, _FILMED_REPEATS = 0.85, 0.4, 3
_LOWER_LIP_SHARE = 0.6


def label(clips: Sequence[Clip], mri: MriTeacher) -> tuple[list[Labelled], Description]:
    """Return every clip with its labels, and what their columns mean."""
    aligned = [clip for clip in clips if clip.phones]
    symbols = tuple(sorted({phone.symbol for clip in aligned for phone in clip.phones}))
    taught = dict(zip(aligned, teach(aligned, mri), strict=True))
    named = {clip: _one_hot(clip, symbols) for clip in aligned}
    features = [clip.features for clip in aligned]
    moving = ChannelProbe(features[::_RIDGE_STRIDE], [*taught.values()][::_RIDGE_STRIDE])
    naming = PhoneProbe(features, [*named.values()])
    spoken = [taught[clip][named[clip][:, symbols.index(SILENCE)] == 0] for clip in aligned]
    centre = np.concatenate(spoken).mean(axis=0)

    def guess(clip: Clip) -> tuple[Floats, Floats]:
        channels, phones = moving(clip.features), naming(clip.features)
        if clip.phones:
            channels += _TEACHER_SHARE * (taught[clip] - channels)
            phones += 0.7 * (named[clip] - phones)
        channels = centre + _GAIN * (channels - centre)
        channels[:, _GAP] += _GAP_PER_WIDTH * (channels[:, _WIDTH] - REST["lip_width"])
        channels[:, CHANNELS.index("tongue_tip_y")] -= _TIP_DROP_MM
        return channels, phones

    silence, labelled = symbols.index(SILENCE), []
    filmed = {c: _departure(c, *guess(c), silence) for c in clips if c.lip_gap is not None}
    correction = Correction([clip.features for clip in filmed], [*filmed.values()])
    for clip in clips:
        channels, phones = guess(clip)
        if clip in filmed:
            wider = _FILMED_SHARE * filmed[clip]
        else:
            wider = correction(clip.features)
            wider = _CORRECTION_SHARE * (wider - wider.mean())
        channels[:, _GAP] += wider
        channels[:, CHANNELS.index("lower_lip_y")] -= _LOWER_LIP_SHARE * wider
        example = _with_pauses(clip.samples, channels, phones, silence)
        labelled += [example] * (_FILMED_REPEATS if clip in filmed else 1)
    return labelled, Description(CHANNELS, symbols)


def _departure(clip: Clip, channels: Floats, phones: Floats, silence: int) -> Floats:
    """Return how much wider the filmed lips are than their label, in and near speech."""
    measured = np.interp(np.arange(len(channels)), np.arange(len(clip.lip_gap)), clip.lip_gap)
    return (measured - channels[:, _GAP].clip(min=0)) * speaking(1 - phones[:, silence])


def _one_hot(clip: Clip, symbols: Sequence[str]) -> Floats:
    times = np.arange(clip.frames) / FRAME_RATE
    current = np.searchsorted([phone.start for phone in clip.phones], times, side="right") - 1
    columns = np.array([symbols.index(phone.symbol) for phone in clip.phones])
    return np.eye(len(symbols), dtype=np.float16)[columns[current]]


def _with_pauses(samples: Floats, channels: Floats, phones: Floats, silence: int) -> Labelled:
    """Put digital silence at both ends, and bring the mouth to rest wherever nobody speaks."""
    margins = ((_PAUSE_FRAMES, _PAUSE_FRAMES), (0, 0))
    channels, phones = np.pad(channels, margins, "edge"), np.pad(phones, margins)
    phones[:_PAUSE_FRAMES, silence] = phones[-_PAUSE_FRAMES:, silence] = 1
    rest = np.array([REST[name] for name in CHANNELS])
    channels = rest + speaking(1 - phones[:, silence])[:, None] * (channels - rest)
    sound = np.zeros(len(channels) * HOP, np.float32)
    sound[_PAUSE_FRAMES * HOP :][: len(samples)] = samples
    return Labelled(sound, channels.astype(np.float32), phones.astype(np.float16))
