"""A dialogue sheet gives each recording its words, or says why it cannot."""

import pytest

from dorsum import DorsumError
from dorsum.batch.dialogue import read_dialogue


def texts(folder, content):
    (folder / "lines.csv").write_text(content, "utf-8")
    return [row.text for row in read_dialogue(folder / "lines.csv", {}).values()]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("File,Dialogue\na.wav,Hi", ["Hi"]),
        ("Line,File,Character,Transcript\n12,a.wav,Ann,Hi", ["Hi"]),
        ("file,line,text,notes\na.wav,one,Hi,softly", ["Hi"]),
        ('file,text\na.wav,"Hi,\n""you"""\nb.wav,Bye', ['Hi,\n"you"', "Bye"]),
        ('file\ttext\na.wav\t"Hi," I said\nb.wav\t6" nails', ["Hi, I said", '6" nails']),
        ("file,language\na.wav,fr", [""]),
    ],
)
def test_the_words_are_found_in_their_column(tmp_path, content, expected):
    assert texts(tmp_path, content) == expected


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('file\ttext\na.wav\t"Hi\nb.wav\tBye\n', "line 2: a quotation mark is never closed"),
        ('file,text\na.wav,"Hi\nb.wav,"Bye"\n', "line 2: a quotation mark is never closed"),
        ('file,text,language\na.wav,"Salut,fr', "line 2: a quotation mark is never closed"),
        ('file,text\na.wav,"Hi\nb.wav,Bye"\n', "runs on into the next row"),
        ("file,réplique\na.wav,Salut", "not understood: 'réplique'"),
        ("file,text (en),text (fr)\na.wav,Hi,Salut", "could be in any of the columns"),
    ],
)
def test_a_sheet_that_would_lose_words_is_refused(tmp_path, content, cause):
    with pytest.raises(DorsumError, match=cause):
        texts(tmp_path, content)
