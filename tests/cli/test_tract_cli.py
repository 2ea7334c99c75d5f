import csv
import wave
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import dorsum
from dorsum.cli import main
from dorsum.tract import curves
from tests.support import HELLO
from tests.tracings import speaker, write_csv


@pytest.fixture(autouse=True)
def frames(tmp_path, monkeypatch):
    """Trace a large speaker who faces left, in half-millimetre pixels with y down."""
    monkeypatch.chdir(tmp_path)
    traced = speaker(16, lambda points: 100 + 120j - 2.2 * points)
    write_csv(Path("in.csv"), traced)
    return traced


def tract(arguments):
    return main(["tract", *arguments.split()])


def rows(path):
    with Path(path).open(newline="") as file:
        return list(csv.DictReader(file))


def test_a_fit_answers_in_the_input_s_axes_in_millimetres(frames, capsys):
    Image.new("L", (400, 400), 30).save("scan.png")
    extras = "--weights w.csv --figure f.png --image scan.png --frame 3"
    assert tract(f"fit in.csv --pixel-size 0.5 --adapt --components 10 -o out.csv {extras}") == 0
    traced = [r for r in rows("out.csv") if (r["frame"], r["structure"]) == ("3", "tongue")]
    tongue = np.array([[complex(float(r["x"]), float(r["y"])) for r in traced]])
    assert curves.distances(tongue, frames[3]["tongue"] / 2).mean() < 0.4
    weights = rows("w.csv")
    assert len(weights) == 16
    assert [name for name in weights[0] if "tongue" in name][-1] == "tongue_10"
    error = np.mean([float(row["error_mm"]) for row in weights])
    assert f"Tongue error: mean {error:.2f} mm" in capsys.readouterr().out
    assert np.mean(np.asarray(Image.open("f.png").convert("L")) < 60) > 0.3  # the scan is behind


@pytest.mark.parametrize("command", ["build --components 6", "adapt --refine"])
def test_a_user_s_model_speaks(command):
    assert tract(f"{command} in.csv --pixel-size 0.5 -o theirs.json") == 0
    assert (
        main(["animate", str(HELLO), *"-o theirs.png -o theirs.glb --tract theirs.json".split()])
        == 0
    )
    assert main(["animate", str(HELLO), "-o", "shipped.png"]) == 0
    theirs, shipped = (np.asarray(Image.open(f"{name}.png"), int) for name in ("theirs", "shipped"))
    assert 0.002 < np.mean(np.abs(theirs - shipped) > 30) < 0.2


def test_a_phone_a_recording_and_contours_are_measured():
    assert tract("measure --phone i -o i.wav") == 0
    with wave.open("i.wav") as sound:
        assert sound.getnframes() == sound.getframerate()
    assert main(["tract", "measure", str(HELLO), "-o", "hello.csv"]) == 0
    assert {"labial", "alveolar", "velar"} <= {row["place"] for row in rows("hello.csv")}
    assert tract("measure in.csv --pixel-size 0.5 -o theirs.csv") == 0
    for row in rows("theirs.csv"):
        assert 140 < sum(float(cell) for name, cell in row.items() if "length" in name) < 230


def test_a_frame_s_name_stays_text_in_a_spreadsheet():
    Path("in.csv").write_text(Path("in.csv").read_text().replace("\n0,", "\n=1+1%s,"))
    assert tract("fit in.csv --pixel-size 0.5 -o out.csv") == 0
    assert rows("out.csv")[0]["frame"] == "'=1+1%s"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("fit in.csv -o out.csv", "pixel size of 1 mm"),
        ("fit in.csv --pixel-size 0.5 -o in.csv --overwrite", "never replaced"),
        ("fit in.csv --pixel-size 0.5 --components 13 -o out.csv", "1 to 12 components"),
        ("fit in.csv --pixel-size 0.5 -o out.csv --figure f.png --image in.csv", "not a readable"),
        ("fit in.csv --pixel-size 0.5 -o out.csv --tract in.csv", "not a vocal-tract model"),
        ("fit absent.csv -o out.csv", "absent.csv: cannot be read"),
        ("adapt open.csv --pixel-size 0.5 -o out.json", "no pharynx"),
        ("build in.csv --pixel-size 0.5 --components 3 -o out.json", "4 to 12"),
        ("measure --phone p -o out.wav", "labial closure"),
        ("measure in.csv --pixel-size 0.5 -o out.wav", "--frame"),
    ],
)
def test_a_mistake_gets_one_line_and_writes_nothing(capsys, arguments, cause):
    Path("open.csv").write_text(Path("in.csv").read_text().replace("pharynx", "thing"))
    assert tract(arguments) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert sorted(path.name for path in Path().iterdir()) == ["in.csv", "open.csv"]


def test_contours_become_a_motion_and_with_an_index_a_corpus():
    flags = "in.csv --pixel-size 0.5 --adapt --motion --rate 20"
    assert tract(f"fit {flags} -o out.csv") == 0
    whole = dorsum.read_motion("out.csv")
    assert whole.duration == 0.75
    assert whole["tongue_tip_x"].mean() > whole["tongue_dorsum_x"].mean() + 20
    Path("index.tsv").write_text("id\tspeaker\tfirst_frame\tend_frame\nlate\tin\t4\t16\n")
    Path("phones.tsv").write_text("id\tphone\tstart\tend\nlate\tAA1\t0\t0.4\n")
    assert tract(f"fit {flags} -o corpus") == 0
    late = dorsum.read_motion("corpus/late.csv")
    assert late.phones == (("ɑ", 0, 0.4),)
    np.testing.assert_allclose(late.table()[::5], whole.table()[20::5], atol=2e-3)
