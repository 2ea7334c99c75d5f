"""Choose a file's reader by what it holds. Only a file that none of them knows is plain text."""

import re

from dorsum.phonetics.labels import rows, services, subtitles, textgrid
from dorsum.phonetics.labels.textgrid import Tier

_TEXTGRID = re.compile(r'\s*(File type\s*=\s*)?"(ooTextFile|Praat chrono)', re.IGNORECASE)
# Of XML, only SSML and pages are text to be read out.
_OTHER_XML = re.compile(r"\s*<\?xml[^>]*>\s*(?:<![^>]*>\s*)*<(?!speak|html)([\w:]+)")
# These would be read aloud, times and all, if they were taken for plain text.
_UNREAD = {
    ".cha": "a CHAT transcript",
    ".eaf": "an ELAN file",
    ".rttm": "an RTTM file",
    ".scc": "Scenarist captions",
    ".stl": "STL subtitles",
    ".stm": "an STM transcript",
    ".sub": "SubViewer subtitles",
    ".csv": "a table with no columns called start, end and text",
    ".tsv": "a table with no columns called start, end and text",
}


def parse(text: str, suffix: str, *, phones: bool) -> list[Tier] | str:
    """Return a file's tiers of timed labels, or its words if it has no times.

    Raises ValueError if it is damaged, or in a layout that has no reader.

    Args:
        phones: Whether the user gave it as phones, in which case it is never plain text.
    """
    if _TEXTGRID.match(text):
        return textgrid.parse(text)
    if services.is_json(text, suffix):
        return services.read_json(text)
    if format := subtitles.format_of(text, suffix):
        return subtitles.read_subtitles(text, format)
    if subtitles.are_lyrics(text, suffix):
        return subtitles.read_lyrics(text)
    if rows.is_ctm(text, suffix):
        return rows.read_ctm(text)
    if rows.is_table(text):
        return rows.read_table(text, phones=phones)
    if phones or rows.are_labels(text, suffix):
        return rows.read_labels(text, suffix, phones=phones)
    xml = _OTHER_XML.match(text)
    if kind := _UNREAD.get(suffix) or (xml and f"XML of the kind <{xml[1]}>"):
        raise ValueError(f"it is {kind}. Save it as a TextGrid, subtitles or plain text")
    return text
