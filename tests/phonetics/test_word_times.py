"""Each maker's file of timed words gives every word once, at its time."""

import json
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import dorsum
from dorsum import DorsumError
from dorsum.phonetics.script import read_phones, read_words

WORDS = [("Hello", 0.5, 0.9), ("big", 1.0, 1.3), ("silence", 2.0, 2.5)]
SENTENCE = "Hello big silence"


def each(words, make, unit=1):
    scale = (lambda time: time) if unit == 1 else (lambda time: round(time * unit))
    return [make(text, scale(start), scale(end)) for text, start, end in words]


def plain(words, key="word", unit=1, **more):
    return each(words, lambda w, a, b: {key: w, "start": a, "end": b, **more}, unit)


def characters(words):
    for text, start, end in words:
        step = (end - start) / len(text)
        yield from ((c, start + n * step, start + (n + 1) * step) for n, c in enumerate(text))
        yield " ", end, end


def segment(said, **more):
    text = " ".join(word[0] for word in said)
    return {"start": said[0][1], "end": said[-1][2], "text": text, **more}


def ticks(words, text, start, length):
    return each(words, lambda w, a, b: {text: w, start: a, length: b - a}, 1e7)


def google(words, start, end):
    timed = each(words, lambda w, a, b: {"word": w, start: f"{a}s", end: f"{b}s"})
    return {"alternatives": [{"transcript": "", "words": timed}]}


def items(words, **more):
    return each(
        words,
        lambda w, a, b: {"alternatives": [{"content": w}], "start_time": a, "end_time": b, **more},
    )


def eleven(words):
    letters, starts, ends = zip(*characters(words), strict=True)
    return {
        "characters": letters,
        "character_start_times_seconds": starts,
        "character_end_times_seconds": ends,
    }


LAYOUTS = {
    "WhisperX": lambda w: {"segments": [segment(w, words=plain(w))], "word_segments": plain(w)},
    "OpenAI": lambda w: {"text": "", "words": plain(w), "segments": [segment(w)]},
    "whisper.cpp": lambda w: {
        "transcription": each(
            w, lambda t, a, b: {"offsets": {"from": a, "to": b}, "text": f" {t}"}, 1e3
        )
    },
    "Transformers": lambda w: {"chunks": each(w, lambda t, a, b: {"text": t, "timestamp": [a, b]})},
    "Deepgram": lambda w: {
        "results": {
            "channels": [{"alternatives": [{"words": plain(w), "paragraphs": [segment(w)]}] * 2}]
        }
    },
    "Google 1": lambda w: {"results": [google(w, "startTime", "endTime")] * 2},
    "Google 2": lambda w: {"results": [google(w, "startOffset", "endOffset")]},
    "Amazon": lambda w: {"results": {"items": items(w, type="pronunciation")}},
    "Speechmatics": lambda w: {"results": items(w, type="word")},
    "Azure": lambda w: {"NBest": [{"Words": ticks(w, "Word", "Offset", "Duration")}] * 3},
    "Azure batch": lambda w: {
        "recognizedPhrases": [
            {
                "channel": n,
                "nBest": [{"words": ticks(w, "word", "offsetInTicks", "durationInTicks")}],
            }
            for n in (0, 1)
        ]
    },
    "Azure synthesis": lambda w: each(
        w, lambda t, a, b: {"Text": t, "AudioOffset": a, "Duration": b - a}, 1e3
    ),
    "Azure events": lambda w: ticks(w, "text", "audioOffset", "duration"),
    "ElevenLabs": lambda w: {"alignment": eleven(w), "normalized_alignment": eleven(w)},
    "ElevenLabs aligner": lambda w: {
        "characters": plain(characters(w), "text"),
        "words": plain(w, "text"),
    },
    "AssemblyAI": lambda w: {"audio_url": "a", "words": plain(w, "text", 1e3)},
    "Rev AI": lambda w: {
        "monologues": [
            {
                "elements": each(
                    w, lambda t, a, b: {"type": "text", "value": t, "ts": a, "end_ts": b}
                )
            }
        ]
    },
    "Vosk": lambda w: {"result": plain(w, conf=1), "text": ""},
    "Gentle": lambda w: {
        "transcript": "",
        "words": plain(w, startOffset=0, phones=[{"phone": "hh_B", "duration": 0.1}]),
    },
    "TalkingHead": lambda w: {
        "words": [word[0] for word in w],
        "wtimes": each(w, lambda t, a, b: a, 1e3),
        "wdurations": each(w, lambda t, a, b: b - a, 1e3),
    },
}


def saved(folder, name, content):
    path = folder / name
    path.write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
    return path


def rounded(words):
    return [(text, round(start, 3), round(end, 3)) for text, start, end in words]


def read(folder, name, content):
    return rounded(read_words(saved(folder, name, content)).words)


def mouthed(folder, name, content):
    return dorsum.animate(text=saved(folder, name, content))


@st.composite
def timed_words(draw):
    words, now = [], 0
    for _ in range(draw(st.integers(1, 5))):
        start = now + draw(st.integers(0, 90_000))
        now = start + draw(st.integers(50, 1500))
        words.append((draw(st.sampled_from(["a", "12", "été", "pause"])), start / 1000, now / 1000))
    return words


@pytest.mark.parametrize("maker", LAYOUTS)
@settings(max_examples=15, derandomize=True, deadline=None, database=None)
@given(words=timed_words())
def test_each_maker_s_json_gives_each_word_once(tmp_path_factory, maker, words):
    assert read(tmp_path_factory.mktemp("words"), "a.json", LAYOUTS[maker](words)) == words


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.ctm", ";; made up\nu 1 0.5 0.4 Hello 0.9\nu 1 1.0 0.3 big\nu 1 2.0 0.5 silence\n"),
        ("a.txt", "0,5\t0,9\tHello\n\\\t100\t900\n1\t1,3\tbig\n2\t2,5\tsilence\n"),
        ("a.csv", "Take 1\nWord;Start (s);End (s)\nHello;0,5;0,9\n;;\nbig;1;1,3\nsilence;2;2,5"),
        ("a.wrd", "8000 14400 Hello\n16000 20800 big\n32000 40000 silence\n"),
        (
            "a.lrc",
            "[offset:500]\n[0:01.0]Hello<0:01.4> <0:01.5>big<0:01.8>\n[0:02.5]silence\n[0:03]",
        ),
    ],
)
def test_rows_of_words_are_read(tmp_path, name, content):
    assert read(tmp_path, name, content) == WORDS


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", '1.0\t3.0\tHello, "my friend\n4.0\t50.0\t3\n'),
        ("a.tsv", 'start\tend\ttext\n1000\t3000\tHello, "my friend\n4000\t50000\t3\n'),
        ("a.sbv", '0:00:01.000,0:00:03.000\nHello, "my friend\n\n0:00:04.000,0:00:50.000\n3\n'),
        ("a.txt", '[00:01.000 --> 00:03.000]  Hello, "my friend\n[00:04.000 --> 00:50.000] 3'),
        (
            "a.vtt",
            'WEBVTT\n\nNOTE unsaid\n\nfirst\n00:01.000 --> 00:03.000\n<v Ann>Hello, "my friend\n\n'
            "NOTE unsaid\n\nsecond\n00:04.000 --> 00:50.000\n3\n",
        ),
        (
            "a.ass",
            "[Script Info]\nTitle: x\n\n[Events]\n"
            'Dialogue: 0,0:00:01.00,0:00:03.00,Default,Ann,0,0,0,,{\\i1}Hello, "my friend\n'
            "Comment: 0,0:00:03.00,0:00:04.00,Default,,0,0,0,,unsaid\n"
            "Dialogue: 0,0:00:04.00,0:00:50.00,Default,,0,0,0,,3\n"
            "Dialogue: 1,0:00:04.00,0:00:50.00,Shadow,,0,0,0,,3\n",
        ),
        (
            "a.xml",
            '<?xml version="1.0"?><tt xmlns="http://www.w3.org/ns/ttml"><body><div>'
            '<p begin="00:00:01.000" end="00:00:03.000">Hello, "my friend</p>'
            '<p begin="00:00:04.000" end="00:00:50.000">3</p></div></body></tt>',
        ),
    ],
)
def test_phrases_are_read_whole(tmp_path, name, content):
    assert read(tmp_path, name, content) == [('Hello, "my friend', 1, 3), ("3", 4, 50)]


@pytest.mark.parametrize("name", ["a.txt", "a.lab"])
@pytest.mark.parametrize(
    "text",
    [
        "1, 2, 3, go!",
        "3 2 1 go",
        "1 2 buckle my shoe\n3 4 shut the door",
        "10,000 men marched north.",
        "10:30:00: lunch, then 5 --> 6",
        "[sighs] Hello\n[laughs] there",
        "From start, to end, the text goes on",
    ],
)
def test_plain_text_is_plain_text(tmp_path, name, text):
    script = read_words(saved(tmp_path, name, text))
    assert (script.text, script.words) == (text, ())


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.json", {"mouthCues": [{"start": 0, "end": 1, "value": "X"}]}, "its keys: 'mouthcues'"),
        ("a.json", {"chunks": [{"timestamp": [0, 1]}]}, "Transformers', but lacks 'text'"),
        ("a.xml", '<?xml version="1.0"?>\n<Trans>Hi</Trans>', "XML of the kind <Trans>"),
        ("a.csv", "who,says\nAnn,Hi", "no columns called start, end and text"),
        ("a.txt", "#N/A\t2.0\tHi\n2.5\t4.0\tyou", "line 1 is not a start, an end and a label"),
        ("a.srt", "1\n00:00:01,000 --> soon\nHi", "line 2 should give two times"),
    ],
)
def test_a_layout_with_no_reader_is_refused_by_name(tmp_path, name, content, cause):
    with pytest.raises(DorsumError, match=cause):
        read(tmp_path, name, content)


def test_a_long_segment_is_not_taken_for_milliseconds(tmp_path):
    segments = [{"start": 0, "end": 30, "text": "Yes."}, {"start": 30, "end": 58, "text": "No."}]
    motion = mouthed(tmp_path, "a.json", {"segments": segments})
    assert (motion.words[1].start, round(motion.duration)) == (30, 58)


def test_untimed_words_lie_within_their_segment_and_share_their_gap(tmp_path):
    words = [{"word": "2014"}, {"word": "was", "start": 10, "end": 11}, {"word": "12"}]
    words += [{"word": "15", "start": math.nan, "end": math.nan}]
    found = read(tmp_path, "a.json", {"segments": [{"start": 9, "end": 13, "words": words}]})
    assert found == [("2014", 9, 10), ("was", 10, 11), ("12", 11, 12), ("15", 12, 13)]


def test_phones_are_read_beside_their_words_or_within_them(tmp_path):
    word, phones = plain([("ma", 0.1, 0.4)]), plain([("m", 0.1, 0.2), ("a", 0.2, 0.4)], "label")
    for content in ({"words": word, "phones": phones}, [{**word[0], "phones": phones}]):
        script = read_phones(saved(tmp_path, "a.json", content))
        assert (script.text, [phone.symbol for phone in script.phones]) == ("ma", ["m", "a"])


def test_an_untimed_word_of_a_plain_list_is_kept(tmp_path):
    words = [*plain(WORDS[:1], "text"), {"text": "big"}, *plain(WORDS[2:], "text")]
    assert read(tmp_path, "a.json", words)[1] == ("big", 0.9, 2)


def test_streamed_messages_follow_one_another(tmp_path):
    def message(text):
        times = {"charStartTimesMs": [0, 100, 200], "charDurationsMs": [100] * 3}
        return json.dumps({"audio": "", "alignment": {"chars": list(text), **times}})

    lines = "\n".join([message("Hi "), message("you"), '{"isFinal": true, "alignment": null}'])
    assert read(tmp_path, "a.jsonl", lines) == [("Hi", 0, 0.2), ("you", 0.3, 0.6)]


def test_polly_s_words_last_until_the_next(tmp_path):
    marks = [("sentence", 0, "Hi you"), ("word", 6, "Hi"), ("viseme", 6, "k"), ("word", 300, "you")]
    lines = (
        json.dumps({"time": t, "type": k, "start": 0, "end": 2, "value": v}) for k, t, v in marks
    )
    assert read(tmp_path, "a.marks", "\n".join(lines)) == [("Hi", 0.006, 0.3), ("you", 0.3, 0.7)]


def test_noises_and_names_are_left_out_and_noted(tmp_path):
    noise = {"text": "(a dog)", "start": 3, "end": 4, "type": "audio_event"}
    motion = mouthed(tmp_path, "a.json", {"words": [*plain(WORDS, "text"), noise]})
    assert " ".join(word.text for word in motion.words) == SENTENCE
    assert motion.notes == ('left out as not spoken: "[a dog]"',)
    cues = "0:01 --> 0:03\n- JOHN: Hello\n- Zoë: Hi\n\n0:04 --> 0:06\nSTOP IT NOW: [door\nslams] go"
    words = mouthed(tmp_path, "a.srt", cues).words
    assert " ".join(word.text for word in words) == "Hello Hi STOP IT NOW go"
    assert words[2].start == 4


def test_rolling_captions_are_said_once_and_repeated_lines_twice(tmp_path):
    rolling = (
        "WEBVTT\n\n00:00.100 --> 00:02.000\n \n"
        "hi<00:00:00.500><c> there</c><00:00:01.000><c> you</c>\n\n"
        "00:02.000 --> 00:02.010\nhi there you\n \n\n"
        "00:02.010 --> 00:04.000\nhi there you\nbye\n"
    )
    starts = [word[:2] for word in read(tmp_path, "a.vtt", rolling)]
    assert starts == [("hi", 0.1), ("there", 0.5), ("you", 1), ("bye", 2.01)]
    repeated = "0:01 --> 0:02\nNo!\n\n0:02 --> 0:03\nNo!\n\n0:03 --> 0:04\nNo!\nStop!"
    assert [word[0] for word in read(tmp_path, "a.srt", repeated)] == ["No!", "No!", "No!\nStop!"]


def test_subtitles_shown_at_once_are_said_in_turn(tmp_path):
    cues = "0:01 --> 0:03\nHello there\n\n0:01 --> 0:03\nGood morning\n\n0:02.9 --> 0:04\nBye"
    words = mouthed(tmp_path, "a.srt", cues).words
    assert [word.text for word in words] == ["Hello", "there", "Good", "morning", "Bye"]
    assert (words[0].start, words[-1].start) == (1, 2.9)
    assert min(word.end - word.start for word in words) > 0.15
