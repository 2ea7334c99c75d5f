"""From text to the phones of each word."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import NamedTuple

from dorsum.core import ipa
from dorsum.core.errors import DorsumError
from dorsum.core.motion import MOST_SECONDS
from dorsum.phonetics.languages import ENGLISH, language_code
from dorsum.phonetics.text import context, dictionary, espeak, japanese, markup, spelling, wording
from dorsum.phonetics.text.classes import words_of
from dorsum.phonetics.text.context import Choice, Context
from dorsum.phonetics.text.dictionary import Sounds
from dorsum.phonetics.text.lexicon import Lexicon, key_of, ways_of
from dorsum.phonetics.text.spelling import Found
from dorsum.phonetics.text.tokens import Token, tokens, unsaid_signs

__all__ = ["Lexicon", "Spoken", "check_length", "notes_on", "pronounce", "silence_notes"]

# Ordinary speech gets through about 13 letters a second, and the fastest about twice that.
_MOST_LETTERS_A_SECOND = 25
_NAMED_IN_A_NOTE, _LONGEST_NAMED = 8, 40


class Spoken(NamedTuple):
    """A written word, the ways to say it from the likeliest on, and the pause after it.

    Attributes:
        guessed: Whether the dictionary lacks it, so that its sounds come from its letters.
        doubtful: Whether it has several meanings and sounds, and its neighbours favour none.
        left_out: On a text's first word, all that the text holds besides speech.
        span: How many timed spans of the text end before it.
    """

    text: str
    variants: tuple[Sounds, ...]
    pause: float
    stressed: bool
    guessed: bool = False
    doubtful: bool = False
    left_out: tuple[str, ...] = ()
    span: int = 0


class _Part(NamedTuple):
    """One of the words that a written word is read as. A `fixed` one ignores its neighbours."""

    word: str
    found: Found
    fixed: bool = False


def pronounce(
    text: str, language: str | None = None, lexicon: Lexicon | None = None
) -> list[Spoken]:
    """Return how each word of a text is said. `language` is a code such as `fr` or `pt-BR`."""
    code = _voice(language)
    entries = {key_of(word): entry for word, entry in (lexicon or {}).items()}
    speech = markup.speech_in(text)
    written = tokens(speech.text, code)
    if code.split("-")[0] == "ja" and any(_needs_reading(token, entries) for token in written):
        written = [word for run in written for word in _japanese_words(run, entries)]
    readings = [_readings(written, index, code, entries) for index in range(len(written))]
    said = [(token, own) for token, own in zip(written, readings, strict=True) if own]
    left_out = [token.written for token, own in zip(written, readings, strict=True) if not own]
    words = [_spoken(said, index, code) for index in range(len(said))]
    left_out = [*speech.left_out, *left_out, *unsaid_signs(speech.text)]
    return [*(word._replace(left_out=tuple(left_out)) for word in words[:1]), *words[1:]]


def notes_on(words: Sequence[Spoken], *, heard: bool = True) -> tuple[str, ...]:
    """Return what was left out of a text, and which of its words were guessed.

    Args:
        heard: Whether a recording chose among each word's ways, so that none is in doubt.
    """
    notes = {
        "left out as not spoken": [piece for word in words for piece in word.left_out],
        "not in the dictionary, so guessed": [word.text for word in words if word.guessed],
        "said in several ways, so guessed": [w.text for w in words if w.doubtful and not heard],
    }
    return tuple(f"{cause}: {_listed(named)}" for cause, named in notes.items() if named)


def silence_notes(text: str) -> tuple[str, ...]:
    """Return a note if a text says that no word is spoken, as "..." and "[sighs]" do."""
    speech = markup.speech_in(text)
    meant = speech.left_out or "..." in text or "…" in text
    if not meant or re.search(r"[^\W_]", speech.text):
        return ()
    left_out = f", only {_listed(speech.left_out)}" if speech.left_out else ""
    return (f"the text holds no words{left_out}",)


def check_length(text: str, speed: float = 1.0) -> None:
    """Refuse a text that could not be said within the limit, before any work is spent on it."""
    if markup.letters_in(text) > _MOST_LETTERS_A_SECOND * MOST_SECONDS * speed:
        raise DorsumError(f"the speech is longer than the limit of {MOST_SECONDS // 3600} hours")


def _listed(pieces: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(pieces))
    named = ", ".join(f'"{_cut(piece)}"' for piece in distinct[:_NAMED_IN_A_NOTE])
    more = len(distinct) - _NAMED_IN_A_NOTE
    return f"{named} and {more} more" if more > 0 else named


def _cut(piece: str) -> str:
    return piece if len(piece) <= _LONGEST_NAMED else piece[:_LONGEST_NAMED] + "..."


def _voice(language: str | None) -> str:
    """Return the code of the dictionary, or else of eSpeak's voice, that reads a language."""
    code = language_code(language or ENGLISH)
    return base if (base := code.split("-")[0]) in dictionary.LANGUAGES else code


def _needs_reading(token: Token, entries: Lexicon) -> bool:
    return bool(japanese.KANJI.search(token.written)) and key_of(token.written) not in entries


def _japanese_words(run: Token, entries: Lexicon) -> Iterable[Token]:
    return [run] if run.is_ipa or key_of(run.written) in entries else japanese.words_in(run)


def _readings(
    written: Sequence[Token], index: int, code: str, entries: Lexicon
) -> list[list[_Part]]:
    """Return the ways to read one of some tokens as words. One that is only a sign has none."""
    token = written[index]
    text = token.written
    if whole := _as_one_word(token, code, entries):
        readings = [[whole]]
    else:
        before = written[index - 1] if index else Token("")
        after = written[index + 1] if index + 1 < len(written) and not token.pause else Token("")
        said = wording.readings(text, code, "" if before.pause else before.written, after.written)
        readings = [[_part(word, code, entries) for word in words] for words in said]
    if any(letter.isalpha() for letter in text) and not any(p.found.ways for p in readings[0]):
        raise _unreadable(text, code)
    sounded = ([part for part in parts if part.found.ways] for parts in readings)
    return [parts for parts in sounded if parts]


def _as_one_word(token: Token, code: str, entries: Lexicon) -> _Part | None:
    """Return a token that is not to be read as numbers, signs and other words."""
    text, key = token.written, key_of(token.written)
    if key in entries and not token.is_ipa:
        return _Part(key, Found(ways_of(entries[key])), fixed=True)
    if token.is_ipa or _is_bare_ipa(text, code):
        return _Part(key, Found(tuple(filter(None, [tuple(ipa.phones(text))]))), fixed=True)
    if code not in dictionary.LANGUAGES:
        letters = unicodedata.normalize("NFKC", token.reading or text)
        if not espeak.can_read(letters, code):
            raise _unreadable(text, code)
        return _Part(key, Found(tuple(filter(None, [espeak.pronounce(letters, code)]))), fixed=True)
    if re.search(r"\w[.-]\w", text) and spelling.can_read(key):
        if ways := spelling.interjection(key) or spelling.known(key, code):
            return _Part(key, Found(ways))
        if not re.search(r"[^\w'-]|\d", key) and (stutter := spelling.stuttered(key, code)):
            return _Part(key, stutter, fixed=True)
        if code == "fr" and (linked := _inverted(key, entries)):
            return linked
    return None


def _is_bare_ipa(text: str, code: str) -> bool:
    """Tell IPA without slashes from a word of a language that spells with some of its letters."""
    if code in dictionary.LANGUAGES:
        ash = "æ" in text and not spelling.known(text, code)  # "kæt", but not "encyclopædia"
        return (ash or ipa.is_typed(text)) and ipa.is_valid(text)
    return ipa.is_typed(re.sub("[θβχŋðəɛɔ]", "", text)) and ipa.is_valid(text)


def _inverted(word: str, entries: Lexicon) -> _Part | None:
    """Return a French verb that is linked to the pronoun after it, as in "dit-il" and "a-t-il"."""
    parts = re.fullmatch(r"([^\W\d]+(?:'[^\W\d]+)?)(-t)?-(\w+)", word)
    if not parts or parts[3] not in words_of("inverted", "fr"):
        return None
    verb, pronoun = (_part(name, "fr", entries).found for name in (parts[1], parts[3]))
    if not verb.ways:
        return None
    ways = context.choose(parts[1], verb.ways, "fr", Context(before=("ils",), after=("-",))).ways
    linked = context.with_liaison(parts[1] + (parts[2] or ""), ways)[:1]
    return _Part(word, Found(spelling.joined([linked, pronoun.ways]), verb.guessed), fixed=True)


def _part(word: str, code: str, entries: Lexicon) -> _Part:
    if (key := key_of(word)) in entries:
        return _Part(key, Found(ways_of(entries[key])), fixed=True)
    if not spelling.can_read(word):
        raise _unreadable(word, code)
    return _Part(key, spelling.look_up(word, code))


def _unreadable(word: str, code: str) -> DorsumError:
    return DorsumError(
        f"{_cut(word)!r} cannot be read in the language {code!r}."
        " Name the right one with `language`, or give its phones with `lexicon`"
    )


def _spoken(said: Sequence[tuple[Token, list[list[_Part]]]], index: int, code: str) -> Spoken:
    token, readings = said[index]
    nearby = range(index - 1, max(index - context.REACH, 0) - 1, -1)
    earlier = takewhile(lambda at: not said[at][0].pause, nearby)
    nearby = range(index + 1, min(index + 1 + context.REACH, len(said)))
    later = takewhile(lambda at: not said[at - 1][0].pause, nearby)
    before = [part for at in earlier for part in reversed(said[at][1][0])]
    after = [part for at in later for part in said[at][1][0]]
    choices = [_choices(parts, before, after, code) for parts in readings]
    ways = (way for own in choices for way in spelling.joined(choice.ways for choice in own))
    return Spoken(
        token.written,
        tuple(dict.fromkeys(ways)),
        token.pause,
        stressed=token.written.lower() not in words_of("weak", code),
        guessed=any(part.found.guessed for part in readings[0]),
        doubtful=any(choice.doubtful for choice in choices[0]),
        span=token.span,
    )


def _choices(
    parts: Sequence[_Part], before: Sequence[_Part], after: Sequence[_Part], code: str
) -> list[Choice]:
    """Order the ways of each of a token's parts, between the words `before` and `after` it."""
    row, choices = [*reversed(before), *parts, *after], []
    for at, part in enumerate(parts, len(before)):
        earlier, later = row[max(at - context.REACH, 0) : at], row[at + 1 : at + 1 + context.REACH]
        around = Context(
            before=tuple(other.word for other in reversed(earlier)),
            after=tuple(other.word for other in later),
            next_sound=later[0].found.ways[0][0] if later else "",
        )
        ways = part.found.ways
        choices.append(
            Choice(ways) if part.fixed else context.choose(part.word, ways, code, around)
        )
    return choices
