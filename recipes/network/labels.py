"""The movement and the effort that the networks are taught: the teacher and its probes."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from dorsum.core.anatomy import REST
from dorsum.core.arrays import Floats, smooth
from dorsum.core.motion import CHANNELS
from dorsum.core.phone import SILENCE, Phone
from dorsum.measured.sensors import read_sensors
from recipes.network.acoustics import pitches
from recipes.network.corpus import Clip
from recipes.network.excerpts import speaking
from recipes.network.inventory import PHONES
from recipes.network.mri import MriTeacher
from recipes.network.phones import PhoneLabels
from recipes.network.probe import Regression
from recipes.network.teacher import Utterance, aimed, teach, vowel_frames
from recipes.network.voices import OCTAVES_PER_EFFORT

# The teacher sharpens what the probe says. It knows the velum best, and rounding, which a linear
# map all but loses in the rare front rounded vowels.
_TEACHER_SHARE = np.array([{"velum": 0.8, "lip_width": 0.5}.get(name, 0.3) for name in CHANNELS])
# Each averaging step shrinks the movement. This restores the range of the phonetic table.
_GAIN = 1.15
# A linear map gains nothing from more than every fifth step of these clips.
_CLIP_STRIDES = {"speech/world": 1, "speech/english": 4, "speech/learners": 8}
STEP_STRIDE = 5
# One filmed speaker is little to go on, so the map of his lips is held back more.
RIDGE, _CORRECTION_RIDGE = 0.15, 1.0
# Contacts are made upwards. Forward movement is slower, and quick changes in it are noise.
_HORIZONTAL = [name.endswith("_x") for name in CHANNELS]
# Rounding closes the lips more than MRI's midline shows. Chosen on the lip videos' training split.
_GAP, _WIDTH, _GAP_PER_WIDTH = CHANNELS.index("lip_gap"), CHANNELS.index("lip_width"), 0.2
# Frequent stops that aim past the palate leave the tip higher, on average, than a real one.
_TIP_DROP_MM = 1.5
# The filmed speaker's lips are all but taken as measured. What they teach is partly lent to others.
_FILMED_SHARE, _CORRECTION_SHARE = 0.85, 0.4
_LOWER_LIP_SHARE = 0.6
# Intonation moves the pitch too, so a rise within calm speech counts for less than a shout's.
_INTONATION_SHARE, _INTONATION_FRAMES = 0.4, 41
_USUAL_HERTZ = 160.0


def label_movement(labels: Mapping[Clip, PhoneLabels], mri: MriTeacher) -> dict[str, np.ndarray]:
    """Return all the clips' `channels` and `effort`, frame by frame, and each one's `hertz`."""
    utterances = [Utterance.of(clip, label.phones) for clip, label in labels.items()]
    taught = dict(zip(labels, teach(utterances, mri), strict=True))
    fitted = probe_clips(list(labels))
    regression = Regression([clip.whisper() for clip in fitted], STEP_STRIDE)
    probe = regression.fit([taught[clip] for clip in fitted], RIDGE)
    del regression
    speech = {
        clip: 1 - np.float32(label.chances[:, PHONES.index(SILENCE)])
        for clip, label in labels.items()
    }
    centre = np.concatenate([taught[clip][speech[clip] > 0.5] for clip in fitted]).mean(
        axis=0, dtype=float
    )

    def combined(clip: Clip) -> Floats:
        channels = probe(clip.whisper())
        channels[:, _HORIZONTAL] = smooth(channels[:, _HORIZONTAL], 11)
        channels += _TEACHER_SHARE * (taught[clip] - channels)
        return _adjusted(centre + _GAIN * (channels - centre))

    motions = {clip: combined(clip) for clip in labels}
    _follow_filmed_lips(motions, speech)
    hertz, effort = _intonation(utterances)
    return {"channels": np.concatenate([*motions.values()]), "effort": effort, "hertz": hertz}


def probe_clips(clips: Sequence[Clip]) -> list[Clip]:
    """Return the clips to which the probe is fitted."""
    return [
        clip
        for data_set, stride in _CLIP_STRIDES.items()
        for clip in [c for c in clips if c.data_set == data_set and not c.validation][::stride]
    ]


def held_postures() -> Floats:
    """Return the channels of each of `PHONES` when it is held long enough to reach its target."""
    middles = [aimed([Phone(symbol, 0, 1)], 100)[50] for symbol in PHONES]
    return _adjusted(np.array(middles))


def _adjusted(channels: Floats) -> Floats:
    channels[:, _GAP] += _GAP_PER_WIDTH * (channels[:, _WIDTH] - REST["lip_width"])
    channels[:, CHANNELS.index("tongue_tip_y")] -= _TIP_DROP_MM
    return channels.astype(np.float32)


def _follow_filmed_lips(motions: Mapping[Clip, Floats], speech: Mapping[Clip, Floats]) -> None:
    """Open the lips, in place, as much wider as the filmed ones are than their own labels."""
    departures = {}
    for clip in (clip for clip in motions if clip.data_set == "lips"):
        filmed = read_sensors(clip.audio.with_suffix(".csv"))["lip_gap"]
        filmed = np.interp(np.arange(clip.frames), np.arange(len(filmed)), filmed)
        departures[clip] = (filmed - motions[clip][:, _GAP].clip(min=0)) * speaking(speech[clip])
    middle_layer = slice(1, 2)
    regression = Regression([clip.whisper()[middle_layer] for clip in departures], stride=1)
    correction = regression.fit(
        [wider[:, None] for wider in departures.values()], _CORRECTION_RIDGE
    )
    for clip, channels in motions.items():
        if clip in departures:
            wider = _FILMED_SHARE * departures[clip]
        else:
            wider = correction(clip.whisper()[middle_layer])[:, 0]
            wider = _CORRECTION_SHARE * (wider - wider.mean())
        channels[:, _GAP] += wider
        channels[:, CHANNELS.index("lower_lip_y")] -= _LOWER_LIP_SHARE * wider


def _intonation(utterances: Sequence[Utterance]) -> tuple[Floats, Floats]:
    """Return each clip's usual pitch, and the effort in each frame's rise above its speaker's."""
    tracks, by_speaker = [], defaultdict(list)
    for clip, phones, _ in utterances:
        frames = vowel_frames(phones)
        hertz = pitches(clip.samples(), frames)
        tracks.append((frames[~np.isnan(hertz)], hertz[~np.isnan(hertz)]))
        by_speaker[clip.speaker].extend(tracks[-1][1])
    habits = {speaker: np.median(found or _USUAL_HERTZ) for speaker, found in by_speaker.items()}
    usual, efforts = [], []
    for (clip, *_), (frames, hertz) in zip(utterances, tracks, strict=True):
        octaves = np.log2(hertz / habits[clip.speaker])
        sound = np.abs(octaves) < 0.75  # further off, the tracker slipped by an octave
        if not sound.any():
            frames, octaves, sound = np.zeros(1), np.zeros(1), np.ones(1, bool)
        rise = np.interp(np.arange(clip.frames), frames[sound], octaves[sound])
        efforts.append(smooth(rise, _INTONATION_FRAMES) / OCTAVES_PER_EFFORT * _INTONATION_SHARE)
        usual.append(habits[clip.speaker] * 2 ** np.median(octaves[sound]))
    return np.array(usual), np.concatenate(efforts).astype(np.float32)
