"""Label every frame of the training speech with its phone, in its own language.

PocketSphinx aligns a little English, which fixes where one phone ends and the next begins. A
classifier on Whisper's features learns from that and aligns the other languages. It then learns
from those too, and aligns them again.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from dorsum.core.arrays import Floats, Ints, softmax
from dorsum.core.motion import FRAME_RATE
from dorsum.core.phone import Phone
from dorsum.phonetics.alignment.decoding import UNKNOWN, decode
from dorsum.phonetics.alignment.heard import heard_phones
from dorsum.phonetics.alignment.likeness import likeness
from dorsum.training.network import STRIDE, WIDTH, Block
from dorsum.training.optimiser import half_precision, optimisers
from recipes.network.corpus import Clip, by_clip
from recipes.network.inventory import ENGLISH, PHONES, feature_table, index_of
from recipes.network.transcripts import pronunciations
from recipes.sphinx import try_align

# Most of an hour of English is enough to place the boundaries, and PocketSphinx is slow.
_SEED_STRIDE = 8
_UNLABELLED = -1
# A frame whose sound gives its transcript's phone less of a chance than this is not learned from:
# the speaker, or the spelling rules, made another sound.
_LEAST_SUPPORT = 0.04
# In the finished labels, the transcript multiplies the odds of its phone by this much.
_TRANSCRIPT_ODDS = 20
# The mouth is taught the transcript's phone where the finished label gives it this chance.
_KEPT_CHANCE = 0.15
# A phone a hundred times rarer than another counts four times as much.
_RARITY_POWER = 0.3
_SHARES = {"speech/english": 0.33, "speech/world": 0.47, "speech/learners": 0.18, "lips": 0.02}
_BATCH, _CROP_STEPS, _RATE, _HIDDEN_SHARE = 32, 80, 4e-3, 0.2


class PhoneLabels(NamedTuple):
    """A clip's timed phones with their diacritics, and each frame's chance for each of `PHONES`."""

    phones: tuple[Phone, ...]
    chances: Floats


class Transcribed(NamedTuple):
    """Each frame's phone by the transcript, as an index of `symbols`, or `_UNLABELLED`."""

    symbols: tuple[str, ...]
    indices: Ints

    @classmethod
    def of(cls, spans: Sequence[tuple[str, int, int]], frames: int) -> "Transcribed":
        symbols = tuple(sorted({symbol for symbol, _, _ in spans} - {UNKNOWN}))
        indices = np.full(frames, _UNLABELLED)
        for symbol, start, end in spans:
            if symbol != UNKNOWN:
                indices[start:end] = symbols.index(symbol)
        return cls(symbols, indices)

    def classes(self) -> Ints:
        """Return each frame's index of `PHONES`."""
        return np.array([*map(index_of, self.symbols), _UNLABELLED])[self.indices]


def label_phones(clips: Sequence[Clip], report: Callable[[str], None]) -> list[PhoneLabels]:
    torch.manual_seed(0)
    english = [clip for clip in clips if clip.data_set == "speech/english"]
    world = [clip for clip in clips if clip.data_set == "speech/world"]
    learners = [clip for clip in clips if clip.data_set == "speech/learners"]
    classifier = Classifier(world)

    def realign(some: Sequence[Clip], known: tuple[str, ...] = PHONES) -> dict[Clip, Ints]:
        found = {clip: _supported_classes(clip, classifier.chances(clip), known) for clip in some}
        kept = np.mean(np.concatenate([*found.values()]) != _UNLABELLED)
        report(f"aligned {len(some)} clips, and kept {kept:.0%} of their frames")
        return found

    classes = _sphinx_classes(english[::_SEED_STRIDE])
    classifier.learn(classes, steps=200)
    classes |= realign(world, ENGLISH)
    classifier.learn(classes, steps=250)
    classes |= realign(world)
    classifier.learn(classes, steps=250)
    classes |= realign([clip for clip in clips if clip not in classes or clip.language != "en"])
    classifier.learn(classes, steps=500)
    classes |= realign([*world, *learners])
    classifier.learn(classes, steps=700)
    return [_finished(clip, classifier.chances(clip)) for clip in clips]


class Classifier(nn.Module):
    """Names phones from Whisper's features.

    A phone's score is the sum of its features' scores and one of its own, so a rare phone such as
    /œ/ is mostly learned from the other front, rounded and open-mid vowels.
    """

    def __init__(self, clips: Sequence[Clip]) -> None:
        super().__init__()
        sample = torch.cat([_steps(clip.whisper()) for clip in clips[::10]]).float()
        self.mean, self.scale = sample.mean(dim=0), 1 / sample.std(dim=0)
        self.parts = torch.tensor(np.hstack([np.eye(len(PHONES)) / 2, feature_table()])).float()
        self.narrow = nn.Linear(len(self.mean), WIDTH)
        self.blocks = nn.Sequential(Block((-1, 0, 1)), Block((-2, 0, 2)), nn.LayerNorm(WIDTH))
        self.head = nn.Linear(WIDTH, STRIDE * self.parts.shape[1])

    def forward(self, steps: Tensor) -> Tensor:
        shown = functional.dropout(
            self.scale.expand(len(steps), 1, -1), _HIDDEN_SHARE, self.training
        )
        with half_precision(steps.device):
            scores = self.head(self.blocks(self.narrow((steps - self.mean).mul_(shown))))
        return scores.float().reshape(len(steps), -1, self.parts.shape[1]) @ self.parts.T

    @torch.no_grad()
    def chances(self, clip: Clip) -> Floats:
        return softmax(self.eval()(_steps(clip.whisper())[None])[0].numpy())

    def learn(self, classes: Mapping[Clip, Ints], steps: int) -> None:
        """Train further on the labelled frames of speakers who are not kept for validation."""
        clips = [c for c in classes if not c.validation and len(classes[c]) >= STRIDE * _CROP_STEPS]
        odds = _odds(clips, [len(classes[clip]) for clip in clips])
        counts = sum(
            share
            * np.bincount(classes[clip] + 1, minlength=len(PHONES) + 1)[1:]
            / len(classes[clip])
            for clip, share in zip(clips, odds, strict=True)
        )
        weights = torch.tensor((counts + 1e-4) ** -_RARITY_POWER).float()
        rng, steppers = np.random.default_rng(steps), optimisers(self.train(), "muon", _RATE)
        for step in range(steps):
            chosen = [clips[index] for index in rng.choice(len(clips), _BATCH, p=odds)]
            crops = [_crop(clip, classes[clip], rng) for clip in chosen]
            features, wanted = (torch.stack(part) for part in zip(*crops, strict=True))
            scores = self(features).flatten(0, 1)
            loss = functional.cross_entropy(
                scores, wanted.flatten(), weights, ignore_index=_UNLABELLED
            )
            self.zero_grad()
            loss.backward()
            for stepper in steppers:
                stepper.param_groups[0]["lr"] = _RATE * min((step + 1) / 10, 1 - step / steps)
                stepper.step()


def _odds(clips: Sequence[Clip], lengths: Sequence[int]) -> Floats:
    """Return each clip's chance to be drawn, so that each data set gets its share."""
    data_sets = np.array([clip.data_set for clip in clips])
    odds = np.array(lengths, float)
    for name in set(data_sets):
        odds[data_sets == name] *= _SHARES[name] / odds[data_sets == name].sum()
    return odds / odds.sum()


def _steps(layers: Floats) -> Tensor:
    return torch.from_numpy(np.concatenate(layers, axis=1))


def _crop(clip: Clip, classes: Ints, rng: np.random.Generator) -> tuple[Tensor, Tensor]:
    last = len(classes) // STRIDE - _CROP_STEPS
    first = np.clip(rng.integers(-_CROP_STEPS // 2, last + _CROP_STEPS // 2), 0, last)
    features = _steps(clip.whisper()[:, first : first + _CROP_STEPS])
    return features, torch.from_numpy(classes[STRIDE * first :][: STRIDE * _CROP_STEPS])


def _sphinx_classes(clips: Sequence[Clip]) -> dict[Clip, Ints]:
    found = {}
    for clip in clips:
        if phones := try_align(clip.samples(), clip.text):
            # A frame belongs to the phone that holds its centre.
            spans = [
                (s, *np.ceil(np.multiply(span, FRAME_RATE)).astype(int)) for s, *span in phones
            ]
            found[clip] = Transcribed.of(spans, clip.frames).classes()
    return found


def _transcribed(clip: Clip, chances: Floats, known: tuple[str, ...]) -> Transcribed:
    words = pronunciations(clip.text, clip.language)
    steps = decode(chances[:, : len(known)], known, words, final=True)
    return Transcribed.of([(step.symbol, step.start, step.end) for step in steps], len(chances))


def _supported_classes(clip: Clip, chances: Floats, known: tuple[str, ...]) -> Ints:
    """Return each frame's phone by the transcript, unless the sound plainly holds another."""
    classes = _transcribed(clip, chances, known).classes()
    support = (chances[:, : len(known)] * likeness(known, PHONES).T[classes]).sum(axis=1)
    # The classifier cannot judge a phone that it has yet to meet.
    return np.where((support < _LEAST_SUPPORT) & (classes < len(known)), _UNLABELLED, classes)


def _finished(clip: Clip, chances: Floats) -> PhoneLabels:
    transcribed = _transcribed(clip, chances, PHONES)
    classes, frames = transcribed.classes(), np.arange(len(chances))
    labelled = classes != _UNLABELLED
    chances[frames[labelled], classes[labelled]] *= _TRANSCRIPT_ODDS
    chances /= chances.sum(axis=1, keepdims=True)
    kept = labelled & (chances[frames, classes] > _KEPT_CHANCE)
    best = np.where(kept, len(PHONES) + transcribed.indices, chances.argmax(axis=1))
    # A phone that is both heard and transcribed must not be counted as two.
    symbols = PHONES + transcribed.symbols
    best = np.array([symbols.index(symbol) for symbol in symbols])[best]
    return PhoneLabels(heard_phones(best, symbols), chances.astype(np.float16))


def to_arrays(labels: Sequence[PhoneLabels]) -> dict[str, np.ndarray]:
    phones = json.dumps([label.phones for label in labels]).encode()
    chances = np.concatenate([label.chances for label in labels])
    return {"phones": np.frombuffer(phones, np.uint8), "chances": chances}


def from_arrays(arrays: Mapping[str, np.ndarray], clips: Sequence[Clip]) -> list[PhoneLabels]:
    phones = [tuple(map(Phone._make, rows)) for rows in json.loads(arrays["phones"].tobytes())]
    return list(map(PhoneLabels, phones, by_clip(arrays["chances"], clips)))
