"""The JSON of aligners, speech recognisers and synthesisers: a reader for each maker's layout.

A reader takes one document's records, or those of a stream of them. Keys are compared in lower case
and without underscores, as each service's libraries spell them in their own ways.
"""

import json
import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from dorsum.phonetics.labels import times
from dorsum.phonetics.labels.textgrid import Interval, Tier
from dorsum.phonetics.labels.times import MILLISECONDS, TICKS, UNTIMED

Record = dict[str, Any]
Records = Sequence[Record]

_START = re.compile(r'\s*(\[\s*)*\{\s*"[^"\n]*"\s*:|\s*\[\s*\[\s*["\d]')
_LABEL_KEYS = "word", "text", "value", "label", "phone", "phoneme", "symbol"
_START_KEYS = "start", "starttime", "startseconds", "startms", "begin", "time", "offset"
_END_KEYS = "end", "endtime", "endseconds", "endms", "stop"
_WORD_LISTS = "words", "wordsegments", "result", "timestamps"
_PHONE_LISTS = "phones", "phonemes"
# A word of 100 s in milliseconds would be one of 10 ms in ticks.
_FEWEST_TICKS = 100_000


class _Layout(NamedTuple):
    """A `maker`'s layout, the `marks` by which a record is known to be in it, and its reader.

    A mark is a path of keys, in which a list stands for its first item.
    """

    maker: str
    marks: str
    read: Callable[[Records], list[Tier] | str]


def is_json(text: str, suffix: str) -> bool:
    return suffix in (".json", ".jsonl", ".json3") or bool(_START.match(text))


def read_json(text: str) -> list[Tier] | str:
    """Return timed labels, or a transcript that has no times. Raises ValueError for other JSON."""
    records = list(_records(text))
    for layout in _LAYOUTS:
        marks = [mark.split(".") for mark in layout.marks.split()]
        if own := [record for record in records if any(_has(record, mark) for mark in marks)]:
            try:
                # A service's stream also has messages with no words, but a list has no others.
                return layout.read(records if layout.read is _lists else own)
            except (KeyError, IndexError, TypeError, AttributeError) as error:
                cause = f"lacks {error}" if isinstance(error, KeyError) else "is damaged"
                raise ValueError(f"it is laid out as {layout.maker}, but {cause}") from error
    keys = ", ".join(map(repr, list(records[0])[:6])) if records else "none"
    raise ValueError(
        f"its JSON is in no known layout (its keys: {keys})."
        ' Save it as [{"word": "Hi", "start": 0.1, "end": 0.4}], or as subtitles'
    )


def _aligner(records: Records) -> list[Tier]:
    """Montreal Forced Aligner and praatio: tiers of [start, end, label], by name or in a list."""
    tiers = records[0]["tiers"]
    named = tiers.items() if isinstance(tiers, dict) else ((t["name"], t) for t in tiers)
    return [
        Tier(str(name), [_span(e[2], e[0], e[1]) for e in tier["entries"] if len(e) == 3])
        for name, tier in named
    ]


def _whisper(records: Records) -> list[Tier]:
    """Whisper, OpenAI's service and WhisperX: seconds, with words in or beside the segments."""
    words: list[Interval] = []
    for record in records:
        if record.get("words") and "segments" in record:
            words += times.completed([*map(_item, record["words"])])
            continue
        for segment in record.get("segments", [record]):
            inner = [*map(_item, segment.get("words") or [])] or [_item(segment)]
            words += times.completed(inner, _time(segment.get("start")), _time(segment.get("end")))
    return _words(words)


def _whisper_cpp(records: Records) -> list[Tier]:
    """Milliseconds. Its shortest segments are pieces of words, and a space starts each word."""
    segments = [segment for record in records for segment in record["transcription"]]
    spaced = any(segment["text"].startswith(" ") for segment in segments)
    words: list[Interval] = []
    for segment in segments:
        piece = _span(segment["text"], segment["offsets"]["from"], segment["offsets"]["to"])
        if spaced and words and words[-1].label and not segment["text"].startswith(" "):
            words[-1] = words[-1]._replace(label=words[-1].label + piece.label, end=piece.end)
        else:
            words.append(piece)
    return _words(words, MILLISECONDS)


def _transformers(records: Records) -> list[Tier]:
    return _words(_span(c["text"], *c["timestamp"]) for r in records for c in r["chunks"])


def _deepgram(records: Records) -> list[Tier]:
    heard = []
    for record in records:
        if record.get("isfinal", True):  # a stream also sends drafts
            channels = record["results"]["channels"] if "results" in record else [record["channel"]]
            for number, channel in enumerate(channels):
                for word in channel["alternatives"][0]["words"]:
                    label = word.get("punctuatedword", word["word"])
                    heard.append((number, _span(label, word["start"], word["end"])))
    return _channels(heard)


def _google(records: Records) -> list[Tier]:
    """Times are such as "1.5s", and one of zero may be left out."""
    heard, now = [], 0.0
    for result in (r for record in records for r in record.get("response", record)["results"]):
        best, channel = (result.get("alternatives") or [{}])[0], result.get("channeltag", 0)
        until = _time(_first(result, "resultendoffset", "resultendtime"))
        for word in best.get("words", ()):
            start, end = (
                _first(word, "startoffset", "starttime"),
                _first(word, "endoffset", "endtime"),
            )
            heard.append((channel, _span(word["word"], start or 0, end)))
        if not best.get("words") and best.get("transcript"):
            heard.append((channel, _span(best["transcript"], now, until)))
        now = until
    # When it tells speakers apart, its last result holds every word again.
    return _channels(dict.fromkeys(heard))


def _amazon_transcribe(records: Records) -> list[Tier]:
    """Speechmatics has the same items, as its results. Punctuation is an item of its own."""
    words: list[Interval] = []
    for results in (record["results"] for record in records):
        for item in results["items"] if isinstance(results, dict) else results:
            content = item["alternatives"][0]["content"]
            if item.get("type") != "punctuation":
                words.append(_span(content, item["starttime"], item["endtime"]))
            elif words:
                words[-1] = words[-1]._replace(label=words[-1].label + content)
    return _words(words)


def _polly(records: Records) -> list[Tier]:
    """Speech marks: `time` is in milliseconds, and `start` and `end` count the text's bytes."""
    kind = "word" if any(mark["type"] == "word" for mark in records) else "sentence"
    marks = (mark for mark in records if mark["type"] == kind)
    return _words((_span(mark["value"], mark["time"], None) for mark in marks), MILLISECONDS)


def _azure_recognition(records: Records) -> list[Tier]:
    """Its real-time, batch and fast services each list phrases, with any words in the best one."""
    heard = []
    for record in records:
        for phrase in _first(record, "recognizedphrases", "phrases") or [record]:
            best = (phrase.get("nbest") or [phrase])[0]
            for item in best.get("words") or best.get("displaywords") or [{**phrase, **best}]:
                label = _first(item, "word", "displaytext", "display", "text") or ""
                unit = next((u for u in ("inticks", "milliseconds") if f"offset{u}" in item), "")
                span = _lasting(label, item[f"offset{unit}"], item[f"duration{unit}"])
                (span,) = times.divided([span], MILLISECONDS if unit == "milliseconds" else TICKS)
                heard.append((phrase.get("channel", 0), span))
    return _channels(heard)


def _azure_synthesis(records: Records) -> list[Tier]:
    """Batch synthesis writes milliseconds, and the events of its library have ticks."""
    words = [r for r in records if "sentence" not in str(r.get("boundarytype")).lower()] or records
    spans = [_lasting(word["text"], word["audiooffset"], word.get("duration")) for word in words]
    return _words(spans, TICKS if times.usual_length(spans) >= _FEWEST_TICKS else MILLISECONDS)


def _eleven_labs(records: Records) -> list[Tier]:
    """Timed characters, in seconds over HTTP and in milliseconds from each message's start."""
    characters: list[Interval] = []
    for record in records:
        found = record.get("alignment") or record.get("normalizedalignment") or record
        if "chars" in found:
            keys = "chars", "charstarttimesms", "chardurationsms"
            rows = zip(*(found[key] for key in keys), strict=True)
            spans = times.divided([_lasting(*row) for row in rows], MILLISECONDS)
        else:
            keys = "characters", "characterstarttimesseconds", "characterendtimesseconds"
            spans = [_span(*row) for row in zip(*(found[key] for key in keys), strict=True)]
        restarts = characters and spans and spans[0].start < characters[-1].start
        shift = characters[-1].end if restarts else 0
        characters += [Interval(label, a + shift, b + shift) for label, a, b, _ in spans]
    runs = [list(run) for inked, run in groupby(characters, lambda c: bool(c.label)) if inked]
    return _words(
        Interval("".join(c.label for c in run), run[0].start, run[-1].end) for run in runs
    )


def _assembly(records: Records) -> list[Tier]:
    return _words((_item(word) for record in records for word in record["words"]), MILLISECONDS)


def _rev(records: Records) -> list[Tier]:
    elements = (e for r in records for turn in r["monologues"] for e in turn["elements"])
    return _words(_span(e["value"], e["ts"], e["endts"]) for e in elements if e["type"] == "text")


def _talking_head(records: Records) -> list[Tier]:
    rows = (zip(r["words"], r["wtimes"], r["wdurations"], strict=True) for r in records)
    return _words((_lasting(*row) for own in rows for row in own), MILLISECONDS)


def _lists(records: Records) -> list[Tier]:
    """Lists of labels with their times, as from ElevenLabs' Scribe, Vosk, Gentle or a script."""
    tiers: dict[str, list[Record]] = defaultdict(list)
    for record in records:
        for name, item in _items_in(record):
            tiers[name].append(item)
    return [Tier(name, _listed(items, name == "phones")) for name, items in tiers.items()]


def _items_in(record: Record) -> Iterator[tuple[str, Record]]:
    """Yield a record's labels with their tiers: its words or else itself, and its timed phones."""
    words, phones = _first(record, *_WORD_LISTS), _first(record, *_PHONE_LISTS)
    if isinstance(words, list):
        for word in words:
            yield from _items_in(word)
    elif _first(record, "phone", "phoneme") is not None:
        yield "phones", record
    elif _first(record, *_LABEL_KEYS) and (not phones or _first(record, "word", "end")):
        yield "words", record
    for phone in phones if isinstance(phones, list) else ():
        if isinstance(phone, dict) and _first(phone, *_START_KEYS) is not None:
            yield "phones", phone


def _listed(items: Records, phones: bool) -> list[Interval]:
    spans = [_item(item) for item in items if item.get("type") != "spacing"]
    if any("startms" in item for item in items):
        return times.completed(times.divided(spans, MILLISECONDS))
    return times.completed(times.in_seconds(spans, phones=phones))


def _transcript(records: Records) -> str:
    return "\n".join(str(_first(record, "text", "transcript")) for record in records)


_LISTED = [f"{outer}.{key}" for outer in _WORD_LISTS + _PHONE_LISTS for key in _LABEL_KEYS]
_TIMED = [f"{key}+{start}" for key in _LABEL_KEYS for start in _START_KEYS]
_LAYOUTS = (
    _Layout("Montreal Forced Aligner's", "tiers", _aligner),
    _Layout("Whisper's", "segments seek avglogprob", _whisper),
    _Layout("whisper.cpp's", "transcription.offsets", _whisper_cpp),
    _Layout("Transformers'", "chunks.timestamp", _transformers),
    _Layout("Deepgram's", "results.channels channel.alternatives", _deepgram),
    _Layout(
        "Amazon Transcribe's", "results.items results.alternatives.content", _amazon_transcribe
    ),
    _Layout("Google's", "results.alternatives response.results.alternatives", _google),
    _Layout(
        "Azure's",
        "nbest displaytext recognizedphrases phrases.offsetmilliseconds",
        _azure_recognition,
    ),
    _Layout("Azure's", "audiooffset", _azure_synthesis),
    _Layout(
        "ElevenLabs'",
        "alignment.chars alignment.characters normalizedalignment.chars"
        " chars+charstarttimesms characterstarttimesseconds",
        _eleven_labs,
    ),
    _Layout("Amazon Polly's", "time+type+value", _polly),
    _Layout("AssemblyAI's", "words+audiourl", _assembly),
    _Layout("Rev AI's", "monologues", _rev),
    _Layout("TalkingHead's", "wtimes", _talking_head),
    _Layout("a list of timed labels", " ".join(["word", *_LISTED, *_TIMED]), _lists),
    _Layout("a transcript", "text transcript", _transcript),
)


def _records(text: str) -> Iterator[Record]:
    """Yield the objects in one document, or in one a line. A list stands for its items."""
    decoder, space = json.JSONDecoder(object_hook=_with_plain_keys), re.compile(r"\s*")
    position = 0
    while (gap := space.match(text, position)) and gap.end() < len(text):
        document, position = decoder.raw_decode(text, gap.end())
        for item in document if isinstance(document, list) else [document]:
            if isinstance(item, dict):
                yield item
            elif isinstance(item, list) and len(item) == 3:
                keys = (
                    ("start", "end", "label")
                    if isinstance(item[2], str)
                    else ("label", "start", "end")
                )
                yield dict(zip(keys, item, strict=True))


def _with_plain_keys(record: Record) -> Record:
    def plain(key: str, value: Any) -> str:
        is_tier = isinstance(value, dict) and "entries" in value
        return key if is_tier else key.lower().replace("_", "")

    return {plain(key, value): value for key, value in record.items()}


def _has(value: Any, path: Sequence[str]) -> bool:
    """Say whether a path of keys leads anywhere. `a+b` asks for both keys."""
    if isinstance(value, list) and value:
        value = value[0]
    keys = path[0].split("+")
    if not isinstance(value, dict) or any(value.get(key) is None for key in keys):
        return False
    return len(path) == 1 or _has(value[keys[0]], path[1:])


def _first(record: Record, *keys: str) -> Any:
    return next((record[key] for key in keys if record.get(key) is not None), None)


def _item(record: Record) -> Interval:
    """Return an object that has a label, a start and an end or a duration, by the usual names."""
    if (label := _first(record, *_LABEL_KEYS)) is None:
        raise KeyError("word")
    if record.get("type") == "audio_event":
        label = f"[{label.strip('()[] ')}]"
    start, end = _first(record, *_START_KEYS), _first(record, *_END_KEYS)
    return (
        _lasting(label, start, record.get("duration")) if end is None else _span(label, start, end)
    )


def _span(label: Any, start: Any, end: Any) -> Interval:
    return Interval(str(label).strip(), _time(start), _time(end))


def _lasting(label: Any, start: Any, duration: Any) -> Interval:
    return _span(label, start, _time(start) + _time(duration))


def _time(value: Any) -> float:
    if isinstance(value, dict):  # a protocol buffer's Duration
        return float(value.get("seconds", 0)) + float(value.get("nanos", 0)) / 1e9
    time = UNTIMED if value is None else float(str(value).removesuffix("s"))
    if math.isinf(time):
        raise ValueError("one of its times is infinite")
    return time


def _words(words: Iterable[Interval], per_second: float = 1) -> list[Tier]:
    return [Tier("words", times.completed(times.divided(list(words), per_second)))]


def _channels(heard: Iterable[tuple[Any, Interval]]) -> list[Tier]:
    """Return a tier for each channel of a recording. Channels with the same words are one."""
    channels: dict[Any, list[Interval]] = defaultdict(list)
    for channel, word in heard:
        channels[channel].append(word)
    distinct = {tuple(word.label for word in words): name for name, words in channels.items()}
    return [Tier(f"channel {name}", times.completed(channels[name])) for name in distinct.values()]
