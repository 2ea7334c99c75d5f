"""Animate a recording whose words or phones are known. They are drawn even if the sound differs."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from dorsum.core import ipa
from dorsum.core.arrays import Bools, Floats, Ints, runs, smooth, smoothstep
from dorsum.core.errors import DorsumError
from dorsum.core.motion import FRAME_RATE, Motion
from dorsum.core.phone import SILENCE, Phone
from dorsum.inversion import languages, refinement
from dorsum.inversion.model import Description, Estimates
from dorsum.inversion.offline import REACH_FRAMES, columns_of, sized_channels
from dorsum.inversion.refinement import Classes
from dorsum.inversion.windows import WINDOW_FRAMES, with_context
from dorsum.phonetics.alignment.aligner import Alignment, align_words
from dorsum.phonetics.alignment.likeness import likeness
from dorsum.phonetics.languages import ENGLISH
from dorsum.phonetics.script import Script
from dorsum.phonetics.text.pronunciation import Lexicon, notes_on, pronounce

# The support for a phone below which its movement is all the phone's own, and above which the
# network's is trusted.
_DOUBTED, _BELIEVED = 0.02, 0.2
# The phones' share of a movement that the network is trusted with. It learned the gap from filmed
# lips, and knows that better than the phones do.
_LEAST_SHARE = 0.25
# The two sources rest on slightly different mean postures, and it takes 3 s to tell by how much.
_OFFSET_FRAMES = 300
# The user is told of a doubted phone if the network gives another this chance for this long.
# Right transcripts of validation speech then get a note in about one sentence in ten.
_CONTRARY_CHANCE, _CONTRARY_FRAMES = 0.7, 5
_LISTED_DOUBTS = 3
# Shorter sounds between labels are often breaths, and shorter silences the holds of stops.
_NOTED_SECONDS = 0.4
# Labels are often rounded up, or made for a copy of the sound that had a little more silence.
_OVERRUN_SECONDS = 0.25


class Heard(NamedTuple):
    """A whole recording's channels by name, and its frames by the chance of each of `symbols`."""

    channels: dict[str, Floats]
    chances: Floats
    symbols: tuple[str, ...]


def gather(
    stretches: Iterable[Floats], description: Description, script: Script, language: str | None
) -> Heard:
    """Join what `infer` yields, with its phones narrowed to the language of any transcript."""
    symbols, chances = description.phones, []
    kept = None if script.phones else languages.phones_of(language or ENGLISH, description)

    def channel_tables() -> Iterator[Floats]:
        for table in stretches:
            estimates = Estimates.of(table, description)
            chances.append(languages.narrowed(estimates.chances, symbols, kept or symbols))
            yield np.column_stack([*sized_channels(estimates, description).values()])

    channels = dict(zip(description.channels, columns_of(channel_tables()), strict=True))
    return Heard(channels, np.concatenate(chances), kept or symbols)


def place(script: Script, heard: Heard, language: str | None, lexicon: Lexicon | None) -> Alignment:
    """Return a script's own timed phones, or else those of its words in what was heard."""
    if not script.phones:
        if not (words := pronounce(script.text, language, lexicon)):
            raise DorsumError("the transcript holds no words")
        aligned = align_words(words, heard.chances, heard.symbols)
        aligned.notes += notes_on(words)
        return aligned
    seconds = (len(heard.chances) - 1) / FRAME_RATE
    last = max((phone.start for phone in script.phones if phone.symbol), default=0)
    if last > seconds + _OVERRUN_SECONDS:
        raise DorsumError(
            f"the phones go on to {last:.2f} s, but the sound ends at {seconds:.2f} s"
        )
    phones = (p._replace(end=min(p.end, seconds)) for p in script.phones if p.start < seconds)
    return Alignment(phones, script.words)


def guide(
    heard: Heard, known: Alignment, articulate: Callable[[Sequence[Phone]], Motion]
) -> Motion:
    """Return the motion of some `known` phones, with the network's detail where it agrees."""
    frames = len(heard.chances)
    symbols = tuple(dict.fromkeys([SILENCE, *(phone.symbol for phone in known)]))
    labels = _labels(known, symbols, frames)
    verdicts = _verdicts(known, heard)
    belief = np.zeros(frames, np.float32)
    for verdict in verdicts:
        belief[verdict.frames] = smoothstep(_DOUBTED, _BELIEVED, verdict.support)
    spoken = labels != symbols.index(SILENCE)

    told = articulate(known or [Phone(SILENCE, 0, 0)])
    blended = _blended(heard.channels, told, belief * spoken, (1 - belief) * spoken)
    stretches = (
        np.column_stack([values[first : first + WINDOW_FRAMES] for values in (*blended, labels)])
        for first in range(0, frames, WINDOW_FRAMES)
    )
    refine = partial(_refine, tuple(heard.channels), symbols)
    columns = columns_of(with_context(refine, stretches, REACH_FRAMES))
    return Motion(
        dict(zip(heard.channels, columns, strict=True)),
        phones=known.phones,
        certainty=tuple(verdict.support for verdict in verdicts),
        words=known.words,
        notes=(*known.notes, *_other_sounds(verdicts), *_other_stretches(heard, spoken)),
    )


class _Verdict(NamedTuple):
    """How far the sound in some `frames` bears out a phone, and any that it holds instead."""

    phone: Phone
    frames: slice
    support: float
    instead: str | None


def _verdicts(known: Alignment, heard: Heard) -> list[_Verdict]:
    supports = {symbol: _support(heard.symbols, symbol) for symbol in {p.symbol for p in known}}
    verdicts = []
    for phone in known:
        frames = _frames_of(phone, len(heard.chances))
        chances = heard.chances[frames].mean(axis=0)
        support = min(float(chances @ supports[phone.symbol]), 1.0)
        contrary = (
            support < _DOUBTED
            and chances.max() > _CONTRARY_CHANCE
            and frames.stop - frames.start >= _CONTRARY_FRAMES
        )
        instead = heard.symbols[chances.argmax()] if contrary else None
        verdicts.append(_Verdict(phone, frames, support, instead))
    return verdicts


def _support(heard: Sequence[str], symbol: str) -> Floats:
    """Return how far hearing each phone bears out a symbol.

    Vowels shade into one another. A consonant must be made in its own way, but for its voicing.
    """
    alike = likeness(heard, [symbol])[:, 0]
    if ipa.has(symbol, "vowel"):
        return alike

    def shape(phone: str) -> list[ipa.Features]:
        return [segment - {"voiced"} for segment in ipa.segments(phone)]

    return np.maximum(alike**2, [0.9 * (shape(phone) == shape(symbol)) for phone in heard])


def _frames_of(phone: Phone, frames: int) -> slice:
    """Return the frames that lie within a phone or, if none does, the nearest."""
    first = min(round(phone.start * FRAME_RATE), frames - 1)
    return slice(first, max(round(phone.end * FRAME_RATE), first + 1))


def _labels(known: Alignment, symbols: tuple[str, ...], frames: int) -> Ints:
    labels = np.zeros(frames, np.int16)
    numbers = {symbol: number for number, symbol in enumerate(symbols)}
    # The shortest come last, so that a phone of less than a frame still gets one.
    for phone in sorted(known, key=lambda phone: phone.start - phone.end):
        if phone.symbol:
            labels[_frames_of(phone, frames)] = numbers[phone.symbol]
    return labels


def _blended(heard: dict[str, Floats], told: Motion, belief: Floats, doubt: Floats) -> list[Floats]:
    """Move the network's channels towards the phones': a little in `belief`, wholly in `doubt`."""
    belief, doubt = smooth(belief, 9), smooth(_widened(doubt), 7)
    blended: list[Floats] = []
    for name, values in heard.items():
        wanted = told[name][: len(values)]
        difference = np.pad(wanted, (0, len(values) - len(wanted)), "edge") - values
        offset = belief @ difference / max(belief.sum(), _OFFSET_FRAMES)
        share = 0 if name == "lip_gap" else _LEAST_SHARE * belief
        blended.append(values + share * (1 - doubt) * (difference - offset) + doubt * difference)
    return blended


def _widened(values: Floats) -> Floats:
    """Add a frame on each side, so that a short phone keeps its full weight when it is smoothed."""
    padded = np.pad(values, 1)
    return np.asarray(np.maximum(values, np.maximum(padded[:-2], padded[2:])))


def _refine(names: tuple[str, ...], symbols: tuple[str, ...], table: Floats) -> Floats:
    """Take frames of channels and then labels, and return frames of finished channels."""
    *columns, numbers = table.T.copy()
    labels = numbers.astype(int)
    labelled = Classes.labelled(labels, symbols)
    channels = dict(zip(names, columns, strict=True))
    refined = refinement.refine(
        channels, labels, labelled, labelled, refinement.near(labelled.speech)
    )
    return np.stack([*refined.values()], dtype=np.float32).T


def _other_sounds(verdicts: Sequence[_Verdict]) -> list[str]:
    """Return a note on the phones in which the sound clearly holds another."""
    return _listed(
        "the sound differs from the phones, which are drawn all the same",
        [
            f"/{phone.symbol}/ at {phone.start:.2f} s sounds like /{instead}/"
            for phone, _, _, instead in verdicts
            if phone.symbol and instead
        ],
    )


def _other_stretches(heard: Heard, spoken: Bools) -> list[str]:
    """Return notes on where phones have no speech to go with them, and speech has no phones."""
    speech = smooth(1 - heard.chances[:, heard.symbols.index(SILENCE)], 13)

    def spans(chosen: Bools) -> list[str]:
        starts, ends = runs(chosen)
        long = chosen[starts] & (ends - starts >= _NOTED_SECONDS * FRAME_RATE)
        seconds = np.c_[starts, ends][long] / FRAME_RATE
        return [f"from {start:.1f} to {end:.1f} s" for start, end in seconds]

    return [
        *_listed("phones are drawn where no speech was heard", spans(spoken & (speech < 0.1))),
        *_listed("the mouth rests where speech has no phones", spans(~spoken & (speech > 0.9))),
    ]


def _listed(heading: str, items: Sequence[str]) -> list[str]:
    if not items:
        return []
    more = f", and {len(items) - _LISTED_DOUBTS} more" if len(items) > _LISTED_DOUBTS else ""
    return [f"{heading}: {', '.join(items[:_LISTED_DOUBTS])}{more}"]
