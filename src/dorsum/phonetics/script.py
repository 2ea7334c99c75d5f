"""What a user knows about the words: their text, their times, or timed phones."""

import re
from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from dorsum.core.errors import DorsumError
from dorsum.core.motion import MOST_SECONDS
from dorsum.core.phone import Phone, Word
from dorsum.files.inputs import TEXT_MB, as_text, read_bytes, reading
from dorsum.phonetics import alphabets
from dorsum.phonetics.labels import recognition, textgrid
from dorsum.phonetics.labels.textgrid import Interval, Tier

# What tiers are called, from the likeliest name on. A speaker's name may come before it.
_PHONE_TIERS = "phones? phonalign phonemes? phonetic mau segments? phn".split()
_WORD_TIERS = "tokensalign words? mots? ort(-mau)? text tokens transcript(ion)? utterances?".split()
# Among phones these mark a pause, but among words they are said.
_SPOKEN_PAUSE = re.compile(r"pause|silence|breath|<.*>.+<.*>|\{.*\}.+\{.*\}", re.IGNORECASE)
# Labels are rounded when they are written.
_OVERLAP_SECONDS = 0.0015


class Script(NamedTuple):
    """Some `text`, with timed `words` or `phones` where they are known, and `notes` on it."""

    text: str = ""
    words: tuple[Word, ...] = ()
    phones: tuple[Phone, ...] = ()
    notes: tuple[str, ...] = ()


def script_of(
    text: str | PathLike[str] | None,
    phones: str | PathLike[str] | Iterable[tuple[str, float, float]] | None,
    *,
    alphabet: str | None = None,
    language: str | None = None,
    tier: str | None = None,
) -> Script:
    """Take words or a path to them, or else phones or their file."""
    if text is not None and phones is not None:
        raise DorsumError("give text or phones, not both")
    if isinstance(phones, str | PathLike):
        return read_phones(Path(phones), alphabet=alphabet, language=language, tier=tier)
    if phones is not None:
        return Script(phones=timed_phones(phones, alphabet))
    return read_words(Path(text), tier=tier) if isinstance(text, PathLike) else Script(text or "")


def read_phones(
    path: Path, *, alphabet: str | None = None, language: str | None = None, tier: str | None = None
) -> Script:
    """Return a file's timed phones or, if it has none, its timed words."""
    tiers = _read(path, phones=True)
    if isinstance(tiers, str):
        raise DorsumError(f"{path}: holds no timed labels")
    named = _called(tiers, tier, path) if tier else _named(tiers, _PHONE_TIERS, path)
    words = _named(_wordy(tiers), _WORD_TIERS, path, alone=not named)
    if words and not named:
        return _script(words[0], path)
    readable, faults = [], []
    for candidate in named or tiers:
        try:
            readable.append(_phones(candidate.intervals, path, alphabet, language))
        except DorsumError as fault:
            faults.append(fault)
    if not readable:
        raise faults[0]
    if len(readable) > 1 and not named:
        raise _which_tier(path, tiers)
    script = _script(words[0], path) if words else Script()
    return script._replace(phones=readable[0])


def read_words(path: Path, *, tier: str | None = None) -> Script:
    """Return a transcript, with the times of its words or subtitles if it has them."""
    tiers = _read(path, phones=False)
    if isinstance(tiers, str):
        return Script(tiers)
    named = _called(tiers, tier, path) if tier else _named(_wordy(tiers), _WORD_TIERS, path)
    if not named and len(tiers) > 1:
        raise _which_tier(path, tiers)
    return _script((named or tiers)[0], path)


def timed_phones(
    phones: Iterable[tuple[str, float, float]], alphabet: str | None = None
) -> tuple[Phone, ...]:
    """Return labels with starts and ends as phones in IPA."""
    given = [Phone(*phone) for phone in phones]
    symbols = alphabets.each_to_ipa((phone.symbol for phone in given), alphabet)
    return tuple(Phone(symbols[label], start, end) for label, start, end in given)


def text_of(words: Sequence[Word], mark: str = "") -> str:
    """Return timed words as one text, or timed phrases as one a line, with a `mark` after each."""
    phrases = any(len(word.text.split()) > 1 for word in words)
    return (mark + ("\n" if phrases else " ")).join(word.text for word in words)


def _read(path: Path, *, phones: bool) -> list[Tier] | str:
    """Return the tiers that have labels, or the text of a file with no times."""
    data = read_bytes(path, TEXT_MB)
    with reading(path, "label file"):
        if data.startswith(textgrid.BINARY_MARK):
            tiers: list[Tier] | str = textgrid.parse(data)
        else:
            tiers = recognition.parse(as_text(data, path), path.suffix.lower(), phones=phones)
    if isinstance(tiers, str):
        return tiers
    if not (tiers := [tier for tier in tiers if any(i.label for i in tier.intervals)]):
        raise DorsumError(f"{path}: holds no timed labels")
    return tiers


def _called(tiers: Sequence[Tier], name: str, path: Path) -> list[Tier]:
    """Return the tier that a user chose, by its name or its number."""
    found = [t for n, t in enumerate(tiers, 1) if name.casefold() in (t.name.casefold(), str(n))]
    if len(found) != 1:
        raise _which_tier(path, tiers)
    return found


def _named(
    tiers: Sequence[Tier], patterns: Sequence[str], path: Path, *, alone: bool = True
) -> list[Tier]:
    """Return the tiers with a usual name. Two with the same one are two speakers."""
    found: list[Tier] = []
    for pattern in patterns:
        name = re.compile(rf"(.*[\s_:@-])?{pattern}")
        matching = [tier for tier in tiers if name.fullmatch(tier.name.strip().lower())]
        if len(matching) == 1:
            found += matching
        elif matching and alone and not found:
            raise _which_tier(path, tiers)
    return found


def _wordy(tiers: Sequence[Tier]) -> list[Tier]:
    """Leave out any tier of one-letter codes, such as a tier of word classes."""
    coded = [all(re.fullmatch("[A-Z]?", i.label) for i in tier.intervals) for tier in tiers]
    return [tier for tier, codes in zip(tiers, coded, strict=True) if not codes or len(tiers) < 3]


def _which_tier(path: Path, tiers: Sequence[Tier]) -> DorsumError:
    names = ", ".join(f"{number} {tier.name!r}" for number, tier in enumerate(tiers, 1))
    return DorsumError(f"{path}: choose a tier with `tier`, by its name or number: {names}")


def _phones(
    intervals: Sequence[Interval], path: Path, alphabet: str | None, language: str | None
) -> tuple[Phone, ...]:
    try:
        symbols = alphabets.to_ipa((i.label for i in intervals), alphabet, language)
    except alphabets.UnknownLabelError as error:
        first = next(interval for interval in intervals if interval.label == error.label)
        raise _fault(path, first, str(error)) from error
    except DorsumError as error:
        raise DorsumError(f"{path}: {error}") from error
    phones, now = [], 0.0
    for interval in sorted(intervals, key=lambda interval: interval[1:3]):
        _check_times(interval, path)
        if interval.start < now - _OVERLAP_SECONDS:
            raise _fault(path, interval, f"{interval.label!r} overlaps the phone before it")
        start, now = max(interval.start, now), max(interval.end, now)
        phones.append(Phone(symbols[interval.label], start, now))
    return tuple(phones)


def _script(tier: Tier, path: Path) -> Script:
    for interval in tier.intervals:
        _check_times(interval, path)
    words = tuple(
        Word(label.strip(), max(start, 0), end)
        for label, start, end, _ in tier.intervals
        if _SPOKEN_PAUSE.fullmatch(label.strip()) or not alphabets.is_pause(label)
    )
    return Script(text_of(words), words)


def _check_times(interval: Interval, path: Path) -> None:
    if not -_OVERLAP_SECONDS <= interval.start <= interval.end:
        raise _fault(path, interval, f"{interval.label!r} starts before 0, or after its end")
    if interval.end > MOST_SECONDS:
        raise _fault(path, interval, f"longer than the limit of {MOST_SECONDS // 3600} hours")


def _fault(path: Path, interval: Interval, cause: str) -> DorsumError:
    place = f"line {interval.line}" if interval.line else f"at {interval.start:g} s"
    return DorsumError(f"{path}, {place}: {cause}")
