"""Put first the way to say a word that its neighbours call for.

The libraries that do this need a tagger of tens of megabytes or a download at first use, or are no
longer kept. The words on either side settle the common cases, and a recording settles the rest.
"""

import re
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from dorsum.core import ipa
from dorsum.core.tables import read_table
from dorsum.phonetics import alphabets
from dorsum.phonetics.text import spelling
from dorsum.phonetics.text.classes import words_of
from dorsum.phonetics.text.dictionary import Sounds
from dorsum.phonetics.text.spelling import Ways

REACH = 3
"""How many words on each side can bear on one."""

_LIAISONS = {"s": "z", "x": "z", "z": "z", "t": "t", "d": "t", "n": "n", "r": "ʁ", "p": "p"}
# The vowel that a linked word takes in place of its last, by its ending.
_OPENED = {"bon": "ɔ", "ain": "ɛ", "ein": "ɛ", "yen": "ɛ", "cien": "ɛ", "ier": "ɛ"}


class Context(NamedTuple):
    """The words `before` and `after` one within its phrase, nearest first and in lower case.

    Attributes:
        next_sound: The first sound of the next word, or nothing before a pause.
    """

    before: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    next_sound: str = ""

    @property
    def previous(self) -> str:
        return self.before[0] if self.before else ""

    @property
    def next(self) -> str:
        return self.after[0] if self.after else ""

    @property
    def linked(self) -> bool:
        return bool(self.next_sound) and ipa.has(self.next_sound, "vowel")


class Choice(NamedTuple):
    """A word's `ways`, and whether the first is `doubtful`: no more than the commonest."""

    ways: Ways
    doubtful: bool = False


class _Reading(NamedTuple):
    sounds: Sounds
    roles: frozenset[str]
    cues: frozenset[str]


def choose(word: str, ways: Ways, language: str, context: Context) -> Choice:
    """Return the ways to say a word in lower case, with any that the dictionary lacks."""
    return (_english if language == "en" else _french)(word, ways, context)


def with_liaison(word: str, ways: Ways) -> Ways:
    """Return the ways to say a French word, after one in which its last letter is sounded."""
    consonant, sounds = _LIAISONS.get(word[-1:]), ways[0]
    if not consonant or sounds[-1] == consonant:
        return ways
    if vowel := next((v for ending, v in _OPENED.items() if word.endswith(ending)), None):
        sounds = (*sounds[:-1], vowel)
    elif sounds[-1] == "s" and word.endswith(("x", "us")):
        sounds = sounds[:-1]
    return tuple(dict.fromkeys([(*sounds, consonant), *ways]))


def _english(word: str, ways: Ways, context: Context) -> Choice:
    stressed = word not in words_of("weak", "en")
    ways = tuple(_reduced(way, stressed) for way in ways)
    if (word == "the" and context.linked) or (word == "a" and context.before and not context.after):
        return Choice(ways[::-1])
    readings = _heteronyms("en").get(word) or [
        reading._replace(sounds=spelling.with_s(reading.sounds))
        for reading in _heteronyms("en").get(word.removesuffix("s"), ())
        if reading.roles & {"noun", "verb"}
    ]
    if not readings:
        return Choice(ways)
    return _by_role(readings, ways, _english_roles(word, context), context)


def _english_roles(word: str, context: Context) -> list[str]:
    """Return the roles that an English word could have in its place, from the likeliest on."""
    previous = next((w for w in context.before if w not in words_of("adverb", "en")), "")
    dated = not words_of("past", "en").isdisjoint((*context.before, *context.after))
    if previous in words_of("singular", "en"):  # in the present tense its verb would end in -s
        asked = not words_of("before verb", "en").isdisjoint(context.before[1:2])
        return ["verb"] if asked or word.endswith("s") else ["past", "verb"]
    if previous in words_of("before verb", "en"):
        return ["past", "verb"] if dated and previous in ("i", "you", "we", "they") else ["verb"]
    if previous in words_of("before participle", "en"):
        return ["adjective", "past", "noun"]
    if previous in words_of("before noun", "en"):
        return ["noun", "adjective"]
    if context.next in words_of("object", "en"):
        return ["verb"]
    return ["noun"] if context.next == "of" or previous.endswith("'s") else []


def _french(word: str, ways: Ways, context: Context) -> Choice:
    last = re.split("['-]", word)[-1]
    choice = Choice(ways)
    if readings := _heteronyms("fr").get(word):
        choice = _by_role(readings, ways, _french_roles(word, context), context)
    elif word.endswith("ent"):
        choice = Choice(_with_ending(ways, silent=_is_plural_verb(word, context)))
    if last in words_of("liaison", "fr") and word != "l'est" and _allows_liaison(context):
        return choice._replace(ways=with_liaison(last, choice.ways))
    return choice


def _is_plural_verb(word: str, context: Context) -> bool:
    pronouns = {"ils", "elles", "qu'ils", "qu'elles", "s'ils"}
    if context.previous in pronouns:
        return True
    if word.endswith("ment") or context.previous in ("sont", "ont"):
        return False
    counted = not words_of("plural", "fr").isdisjoint(context.before[1:])
    subject = (counted and context.previous.endswith(("s", "x"))) or pronouns & {
        *context.before[:2]
    }
    return bool(subject) or context.previous in ("qui", "se", "ne")


def _with_ending(ways: Ways, *, silent: bool) -> Ways:
    """Order the ways of a word in -ent, which is `silent` in a verb and otherwise a nasal vowel."""
    # The dictionary gives many verbs only as they are said in verse, with a last schwa.
    prose = (way[:-1] for way in ways if way[-1] == "ø" and not spelling.lacks_vowel(way[:-1]))
    every = dict.fromkeys([*prose, *ways])
    return tuple(sorted(every, key=lambda way: (way[-1] == "ɑ̃") == silent))


def _french_roles(word: str, context: Context) -> list[str]:
    # "Je n'en veux plus" ends in a vowel, and "j'en veux plus" in a consonant.
    negated = word == "plus" and any(re.match("(ne|non)$|n'", w) for w in context.before)
    roles = ["linked"] if context.linked else ["final"] * (not context.after and not negated)
    if context.previous in words_of("before verb", "fr"):
        return [*roles, "verb"]
    if context.previous in words_of("before noun", "fr"):
        return [*roles, "verb" if context.before[1:2] in (("je",), ("tu",)) else "noun"]
    return roles


def _allows_liaison(context: Context) -> bool:
    word = context.next
    aspirated = word.startswith(tuple(words_of("aspirated", "fr")))
    if aspirated or word in words_of("no liaison", "fr"):
        return False
    return context.linked or word in words_of("linking glide", "fr")


def _by_role(readings: list[_Reading], ways: Ways, roles: list[str], context: Context) -> Choice:
    near = {f"{context.previous}_", f"_{context.next}", *context.before, *context.after}

    def rank(reading: _Reading) -> tuple[bool, int]:
        places = [place for place, role in enumerate(roles) if role in reading.roles]
        return reading.cues.isdisjoint(near), min(places, default=len(roles))

    ranked = sorted(readings, key=rank)
    rivals = [reading for reading in ranked[1:] if reading.roles]
    doubtful = bool(readings[0].roles and rivals) and rank(ranked[0]) == (True, len(roles))
    return Choice(tuple(dict.fromkeys([*(reading.sounds for reading in ranked), *ways])), doubtful)


def _reduced(sounds: Sounds, stressed: bool) -> Sounds:
    """Tell schwa from /ʌ/, as the dictionary marks no stress: /ʌ/ is a word's only full vowel."""
    full = [i for i, s in enumerate(sounds) if ipa.has(s, "vowel") and s not in ("ɪ", "i", "ɝ")]
    kept = full[0] if stressed and full and all(sounds[i] == "ʌ" for i in full) else -1
    return tuple("ə" if sound == "ʌ" and i != kept else sound for i, sound in enumerate(sounds))


@cache
def _heteronyms(language: str) -> dict[str, list[_Reading]]:
    found = defaultdict(list)
    for row in read_table("dorsum.phonetics.text", "heteronyms.tsv"):
        if row["language"] == language:
            labels = row["phones"].split()
            symbols = alphabets.each_to_ipa(labels)
            sounds = tuple(symbols[label] for label in labels)
            roles, cues = frozenset(row["roles"].split()), frozenset(row["cues"].split())
            found[row["word"]].append(_Reading(sounds, roles, cues))
    return dict(found)
