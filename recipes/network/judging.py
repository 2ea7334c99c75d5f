"""Score a stored network on the validation speakers, to decide whether it is worth shipping."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from dorsum.core.arrays import Floats
from dorsum.core.motion import CHANNELS
from dorsum.inversion.features import mel_power, steady_levels
from dorsum.inversion.model import LIVE_DELAY_FRAMES, load_model
from dorsum.training.network import STRIDE
from recipes.network.excerpts import Labelled
from recipes.network.inventory import index_of


def score(folder: Path, clips: Sequence[Labelled]) -> float:
    """Return the mean of the channels' correlation and the share of frames with the right phone."""
    description = load_model(folder).description
    order = [description.channels.index(name) for name in CHANNELS]
    classes = np.array([index_of(symbol) for symbol in description.phones])
    correlations, matches = [], []
    for clip in clips:
        channels, scores = _answers(folder, clip.sound)
        frames = min(len(channels), len(clip.channels))
        pairs = zip(channels[:frames, order].T, clip.channels[:frames].T, strict=True)
        correlations.append(np.mean([np.corrcoef(*pair)[0, 1] for pair in pairs]))
        heard = classes[scores[:frames].argmax(axis=1)]
        matches.append(np.mean(heard == clip.phones[:frames].argmax(axis=1)))
    return float(np.nanmean(correlations) + np.mean(matches)) / 2


def _answers(folder: Path, sound: Floats) -> tuple[Floats, Floats]:
    """Return frames by channels, and frames by phone scores."""
    model = load_model(folder)
    live = bool(model.description.design.get("live"))
    mel = steady_levels(mel_power(sound), live=live)[None]
    if not live:
        channels, scores = model.session.run(["channels", "phones"], {"mel": mel})
        return channels[0], scores[0]
    memory, steps = np.zeros(model.session.get_inputs()[1].shape, np.float32), []
    # The first step ends on frame 0.
    mel = np.pad(mel, ((0, 0), (2 * STRIDE - 1, 0), (0, 0)), "edge")
    for first in range(0, mel.shape[1] - 2 * STRIDE, STRIDE):
        inputs = {"mel": mel[:, first : first + 2 * STRIDE], "memory": memory}
        *answers, memory = model.session.run(["channels", "phones", "remembered"], inputs)
        steps.append(answers)
    channels, scores = (np.hstack(part)[0, LIVE_DELAY_FRAMES:] for part in zip(*steps, strict=True))
    return channels, scores
