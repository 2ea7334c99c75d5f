"""Readings of kanji, which eSpeak NG lacks, from Janome's dictionary."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from dorsum.core.errors import missing_extra
from dorsum.phonetics.text.tokens import Token

KANJI = re.compile("[\u3400-\u9fff々]")

_DOUBLING = "ッ", "っ"


def words_in(run: Token) -> Iterator[Token]:
    """Yield the words in a run of Japanese with no spaces, each with its reading in katakana."""
    written = reading = ""
    morphemes = [m for m in _tokenizer().tokenize(run.written) if re.search(r"\w", m.surface)]
    for count, morpheme in enumerate(morphemes, 1):
        written += morpheme.surface
        reading += morpheme.surface if morpheme.phonetic == "*" else morpheme.phonetic
        last = count == len(morphemes)
        if last or not reading.endswith(_DOUBLING):  # that sign needs the consonant after it
            yield run._replace(written=written, reading=reading, pause=run.pause if last else 0.0)
            written = reading = ""


@cache
def _tokenizer() -> Any:
    try:
        from janome.tokenizer import Tokenizer
    except ImportError as error:
        raise missing_extra("Japanese with kanji", "japanese") from error
    return Tokenizer()
