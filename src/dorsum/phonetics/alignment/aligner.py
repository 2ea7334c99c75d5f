"""Find when each word of a transcript is spoken, and where the two disagree."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby, pairwise, takewhile
from textwrap import shorten
from typing import Self

import numpy as np

from dorsum.core.arrays import Floats
from dorsum.core.motion import FRAME_RATE
from dorsum.core.phone import SILENCE, Phone, Word
from dorsum.phonetics.alignment.decoding import UNKNOWN, Step, decode
from dorsum.phonetics.alignment.heard import likeliest, timed_labels
from dorsum.phonetics.alignment.likeness import likeness
from dorsum.phonetics.text.pronunciation import Spoken

# Long speech is decoded a window at a time. The end of a window is decoded again with the next.
_WINDOW_FRAMES, _KEPT_FRAMES, _WINDOW_WORDS = 3000, 2400, 180
# Four phones in a row are often heard right, and seldom by chance.
_RUN_OF_PHONES = 4
# A passage of this many phones, about five words, is no fluke.
_SURE_PHONES = 20
# There is no way back from a leap, so it must explain this much more of a window's speech.
_CLEAR_GAIN = 0.45


class Alignment(tuple[Phone, ...]):
    """Phones and pauses with no gaps between them: a record that is also the tuple of its `phones`.

    Attributes:
        words: The words of the transcript that were spoken.
        notes: A line for each place where the transcript and the recording disagree.
    """

    words: tuple[Word, ...]
    notes: tuple[str, ...]

    def __new__(
        cls, phones: Iterable[Phone], words: Iterable[Word] = (), notes: Iterable[str] = ()
    ) -> Self:
        alignment = super().__new__(cls, phones)
        alignment.words, alignment.notes = tuple(words), tuple(notes)
        return alignment

    @property
    def phones(self) -> tuple[Phone, ...]:
        return tuple(self)


def align_words(words: Sequence[Spoken], chances: Floats, heard: Sequence[str]) -> Alignment:
    """Place `words` in frames by the `chances` of each of the phones `heard`.

    Speech that the words lack gets the phones that were heard in it.
    """
    steps = list(_Follower(words, chances, heard).steps())
    last = len(chances) - 1

    def span(start: int, end: int) -> tuple[float, float]:
        return min(start, last) / FRAME_RATE, min(end, last) / FRAME_RATE

    phones, placed, notes, expected = list[Phone](), [], list[str](), 0
    since: float | None = None
    for (word, symbol), group in groupby(steps, _passage_of):
        passage = list(group)
        first, end = passage[0].start, passage[-1].end
        start, finish = span(first, end)
        if word >= 0:
            notes += _unspoken(words[expected:word], start)
            phones += [Phone(step.symbol, *span(step.start, step.end)) for step in passage]
            placed.append(Word(words[word].text, start, finish))
            expected, since = word + 1, None
        elif symbol == UNKNOWN:
            if since is None:
                since = start
            else:  # one note covers unknown speech on both sides of a pause
                notes.pop()
            notes.append(f"the transcript lacks what is said from {since:.1f} to {finish:.1f} s")
            best = likeliest(chances[first:end])
            phones += timed_labels(np.r_[best, best[-1]][: last + 1 - first], heard, first)
        else:
            phones.append(Phone(SILENCE, start, finish))
    notes += _unspoken(words[expected:], last / FRAME_RATE)
    return Alignment(phones, placed, notes)


def _passage_of(step: Step) -> tuple[int, str | None]:
    """Return what consecutive steps share if they are one word, one pause or unknown speech."""
    return step.word, step.symbol if step.word < 0 else None


def _unspoken(words: Sequence[Spoken], seconds: float) -> list[str]:
    text = shorten(" ".join(word.text for word in words[:30]), 70, placeholder=" ...")
    return [f'the recording lacks "{text}", due at {seconds:.1f} s'] if words else []


class _Follower:
    """Follows a transcript through a recording of any length, in bounded memory."""

    def __init__(self, words: Sequence[Spoken], chances: Floats, heard: Sequence[str]) -> None:
        self._words, self._chances, self._heard = words, chances, heard

    def steps(self) -> Iterator[Step]:
        frame = word = 0
        while frame < len(self._chances):
            steps = self._window(frame, word)
            if (lost := _unknown_share(steps)) and word + _WINDOW_WORDS < len(self._words):
                spoken = next((n for n, step in enumerate(steps) if step.word >= 0), len(steps))
                if any(step.symbol == UNKNOWN for step in steps[:spoken]):
                    further = self._window(frame, max(self._find(frame, word), word))
                    sure = sum(step.word >= 0 for step in further) >= _SURE_PHONES
                    steps = (
                        further if sure and _unknown_share(further) < lost - _CLEAR_GAIN else steps
                    )
                else:  # the text may leap from here, so the next window starts here
                    steps = list(takewhile(lambda step: step.symbol != UNKNOWN, steps))
            yield from steps
            frame, word = steps[-1].end, max(word, *(step.word + 1 for step in steps))

    def _window(self, frame: int, word: int) -> list[Step]:
        """Decode from a frame and a word on, and return the steps that are settled."""
        final = frame + _WINDOW_FRAMES >= len(self._chances)
        ways = [spoken.variants for spoken in self._words[word : word + _WINDOW_WORDS]]
        steps = decode(
            self._chances[frame : frame + _WINDOW_FRAMES], self._heard, ways, final=final
        )
        steps = list(_without_flukes(steps))
        if not final:
            cuts = [
                n
                for n, (a, b) in enumerate(pairwise(steps), 1)
                if (a.word < 0 or a.word != b.word) and a.end <= _KEPT_FRAMES
            ]
            steps = steps[: max(cuts, default=1)]
        return [
            Step(symbol, frame + start, frame + end, word + index if index >= 0 else -1)
            for symbol, start, end, index in steps
        ]

    def _find(self, frame: int, word: int) -> int:
        """Return a word just before the passage that shares most runs of phones with a window."""
        best = likeliest(self._chances[frame : frame + _WINDOW_FRAMES])
        sounds = [phone.symbol for phone in timed_labels(best, self._heard) if phone.symbol]
        stride = _WINDOW_WORDS // 3
        votes = Counter(
            block
            for run in set(_runs_of(sounds))
            for block in {
                b
                for at in self._index.get(run, ())
                if at >= word
                for b in (at // stride - 1, at // stride)
            }
        )
        return stride * max(sorted(votes), key=votes.__getitem__, default=0) - stride // 2

    @cached_property
    def _index(self) -> dict[tuple[str, ...], list[int]]:
        """The words at which each run of phones starts."""
        owners = [index for index, word in enumerate(self._words) for _ in word.variants[0]]
        sounds = [sound for word in self._words for sound in word.variants[0]]
        nearest = {s: self._heard[int(likeness(self._heard, [s]).argmax())] for s in set(sounds)}
        index = defaultdict(list)
        for run, owner in zip(_runs_of([nearest[s] for s in sounds]), owners, strict=False):
            index[run].append(owner)
        return index


def _without_flukes(steps: Sequence[Step]) -> Iterator[Step]:
    """Count as unknown any few words that the path leapt to, or found amid unknown speech."""
    passages: list[list[Step]] = [[]]
    last = -1
    for step in steps:
        if step.symbol == UNKNOWN:
            passages += [[step], []]
        elif step.word > last + 1:
            passages.append([step])
        else:
            passages[-1].append(step)
        last = max(last, step.word)
    lost, last = any(step.symbol == UNKNOWN for step in steps), -1
    for index, passage in enumerate(passages):
        words = [step.word for step in passage if step.word >= 0]
        amid = 0 < index < len(passages) - 1 and len(words) < _SURE_PHONES / 2
        if lost and 0 < len(words) < _SURE_PHONES and (amid or words[0] > last + 1):
            yield Step(UNKNOWN, passage[0].start, passage[-1].end, -1)
        else:
            yield from passage
            last = max([last, *words])


def _runs_of(sounds: Sequence[str]) -> Iterator[tuple[str, ...]]:
    return zip(*(sounds[start:] for start in range(_RUN_OF_PHONES)), strict=False)


def _unknown_share(steps: Sequence[Step]) -> float:
    """Return the share of the steps' speech that the text lacks."""
    speech = sum(step.end - step.start for step in steps if step.symbol != SILENCE)
    return sum(step.end - step.start for step in steps if step.symbol == UNKNOWN) / max(speech, 1)
