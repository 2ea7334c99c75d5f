"""Sensors as laboratories save them: their units, their dropouts and their indexes."""

from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import dorsum
from dorsum import DorsumError
from dorsum.core.anatomy import NEUTRAL
from dorsum.core.motion import CHANNELS
from dorsum.measured.corpus import read_corpus
from dorsum.measured.dropouts import without_marks

NAMES = CHANNELS[:12]
TIMES = np.arange(200) / 100
MM = np.array([NEUTRAL[n] + 4 * np.sin((9 + i) * TIMES) for i, n in enumerate(NAMES)]).T
TIP = [NAMES.index("tongue_tip_x"), NAMES.index("tongue_tip_y")]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def lines(table, names=NAMES, times=TIMES):
    rows = np.c_[times, table].round(7).tolist()
    return [",".join(map(str, row)) for row in (["time", *names], *rows)]


def read(rows, sensors=None):
    Path("a.csv").write_text("\n".join(rows), "utf-8")
    return dorsum.read_motion("a.csv", sensors=sensors)


@pytest.mark.parametrize(
    ("heading", "mm"),
    [
        ("{} (in)", 25.4), ("{}_in", 25.4), ("{} [Inches]", 25.4), ("{} (centimetres)", 10),
        ("{} in cm", 10), ("{}/m", 1000), ("{} (μm)", 0.001), ("{}..cm.", 10), ("{}（cm）", 10),
    ],
)  # fmt: skip
def test_a_unit_is_read_however_it_is_spelt(heading, mm):
    motion = read(lines(MM / mm, map(heading.format, NAMES)))
    np.testing.assert_allclose(motion.table(), MM, atol=1e-3)


def test_an_unknown_unit_is_refused_until_it_is_given():
    rows = lines(np.c_[MM, 50 + 0 * TIMES] * 2, [f"{n} (px)" for n in (*NAMES, "lip_width")])
    with pytest.raises(DorsumError, match="'px'"):
        read(rows)
    np.testing.assert_allclose(read(rows, "unit=0.5").table(), np.c_[MM, 50 + 0 * TIMES], atol=1e-3)


@pytest.mark.parametrize("mm", [10, 25.4, 1000, 0.1, 0.001])
@pytest.mark.parametrize("count", [12, 4])
def test_a_mouth_of_an_impossible_size_is_refused_until_its_unit_is_given(mm, count):
    rows = lines(MM[:, :count] / mm, NAMES[:count])
    with pytest.raises(DorsumError, match="unit="):
        read(rows)
    np.testing.assert_allclose(read(rows, f"unit={mm}").table(), MM[:, :count], atol=1e-3)


def test_one_sensor_that_barely_moves_needs_its_unit():
    rows = lines(MM[:, 4:6] / 10, NAMES[4:6])
    with pytest.raises(DorsumError, match="unit=cm"):
        read(rows)
    assert read(rows, "unit=mm")["jaw_y"].mean() == pytest.approx(MM[:, 5].mean() / 10)


@pytest.mark.parametrize("table", [0.6 * MM, MM - MM.mean(axis=0), MM.round(), MM[[0] * 200]])
def test_a_child_displacements_whole_numbers_and_a_still_mouth_are_all_measured(table):
    np.testing.assert_allclose(read(lines(table)).known(), table, atol=1e-3)


@pytest.mark.parametrize("mark", [0, -1, 999, -999.99, -9999, 32767, 1e30])
@pytest.mark.parametrize(("heading", "mm"), [("{}", 1), ("{} (cm)", 10)])
@pytest.mark.parametrize("lost", [range(50, 80), range(30), range(20, 200)])
def test_a_mark_for_a_lost_sensor_is_a_dropout(mark, heading, mm, lost):
    table, expected = MM / mm, MM.copy()
    table[np.ix_(lost, TIP)], expected[np.ix_(lost, TIP)] = mark, np.nan
    motion = read(lines(table, map(heading.format, NAMES)))
    np.testing.assert_allclose(motion.known(), expected, atol=1e-3)
    assert "tongue_tip is lost" in motion.notes[0]


@pytest.mark.parametrize("mark", [0, -9999])
def test_a_sensor_that_is_marked_throughout_was_never_recorded(mark):
    table = MM.copy()
    table[:, TIP] = mark
    assert read(lines(table)).notes == ("tongue_tip was never recorded",)


def test_a_mark_in_one_frame_of_a_matrix_is_bridged():
    matrix = MM[:, TIP].copy()
    matrix[70, 0] = matrix[90] = 0
    np.save("a.npy", matrix)
    named = "1=tongue_tip,columns=2,rate=100,unit=mm,forward=x,up=y"
    np.testing.assert_allclose(
        dorsum.read_motion("a.npy", sensors=named).known(), MM[:, TIP], atol=0.1
    )


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.floats(1, 15), st.floats(0.5, 8), st.integers(0, 2), st.integers(0, 50))
def test_a_sensor_that_really_passes_through_zero_is_never_lost(size, hertz, decimals, rest):
    wave = np.r_[np.zeros(rest), size * np.sin(2 * np.pi * hertz * TIMES)]
    points = np.c_[wave, -wave / 2].round(decimals)
    assert np.isfinite(without_marks(points)).all()


@pytest.mark.parametrize(
    ("heading", "cell"),
    [(",", "{},"), ('"",', '"{}",'), ("", '"{}",'), ("Unnamed: 0,", "{},"), ("idx,", "{},"),
     ("frame_index,quality,", "{},good,"), ("take,,", "7,{},")],
)  # fmt: skip
def test_a_column_that_numbers_the_rows_is_passed_over(heading, cell):
    header, *rows = lines(MM)
    motion = read([heading + header, *(cell.format(n) + row for n, row in enumerate(rows, 1))])
    np.testing.assert_allclose(motion.table(), MM, atol=1e-3)


@pytest.mark.parametrize(
    ("header", "cell"), [(",0,1,2,3", "{},"), ("0,1,2,3", ""), ('"","V1","V2","V3","V4"', '"{}",')]
)
def test_a_bare_matrix_is_read_as_pandas_and_r_save_it(header, cell):
    rows = (cell.format(n) + ",".join(map(str, row)) for n, row in enumerate(MM[:, :4].tolist()))
    named = "1=upper_lip,2=lower_lip,columns=2,rate=100,unit=mm,forward=x,up=y"
    np.testing.assert_allclose(read([header, *rows], named).table(), MM[:, :4], atol=1e-3)


@pytest.mark.parametrize("blank", ["", "NA"])
def test_a_table_may_start_with_its_sensors_lost(blank):
    header, _, *rows = lines(MM)
    motion = read([header, "0" + f",{blank}" * 12, *rows])
    np.testing.assert_allclose(motion.table()[1:], MM[1:], atol=1e-3)


@pytest.mark.parametrize("sensors", [None, "mngu0"])
def test_mngu0_is_known_although_one_of_its_sensors_has_our_name(sensors):
    points = "upperlip", "lowerlip", "jaw", "T1", "T2", "T3"
    names = [f"{point}_p{axis}" for point in points for axis in "xyz"]
    forward, up = MM[:, ::2], MM[:, 1::2]
    cm = np.stack([0.2 + 0 * up, -forward / 10, up / 10], axis=2).reshape(len(MM), -1)
    header = ["EST_File Track", "DataType binary", "NumFrames 200", "NumChannels 18"]
    header += [f"Channel_{number} {name}" for number, name in enumerate(names)]
    head = "\n".join([*header, "EST_Header_End\n"]).encode()
    Path("a.ema").write_bytes(head + np.c_[TIMES, cm].astype("<f4").tobytes())
    motion = dorsum.read_motion("a.ema", sensors=sensors)
    np.testing.assert_allclose(motion.table(NAMES), MM, atol=1e-3)


def test_a_jaw_among_a_laboratory_s_names_does_not_make_them_ours():
    with pytest.raises(DorsumError, match="which sensor is which"):
        read(lines(MM[:, 4:8], ["JAW_x", "JAW_y", "TT_x", "TT_y"]))
    assert len(read(lines(MM[:, 4:8], ["jaw_x", "jaw_y", "chin_x", "chin_y"])).channels) == 4


@pytest.mark.parametrize(("rate", "hum"), [(1000, 495), (1250, 420), (2000, 1005)])
@pytest.mark.parametrize("sensors", [None, "low_pass=20"])
def test_fast_noise_does_not_become_slow_movement(rate, hum, sensors):
    def jaw(times):
        return np.c_[-3 + 0 * times, -16 + 4 * np.sin(30 * times)]

    times = np.arange(rate + 1) / rate
    noisy = jaw(times) + np.sin(2 * np.pi * hum * times)[:, None]
    motion = read(lines(noisy, NAMES[4:6], times), sensors)
    assert motion.rate <= 500
    np.testing.assert_allclose(motion.table()[40:-40], jaw(motion.times)[40:-40], atol=0.03)


def corpus(index):
    for name in ("f1/a", "m1/b"):
        Path(name).parent.mkdir()
        Path(f"{name}.csv").touch()
    Path("index.tsv").write_text(index)
    return [(take.speaker, take.split) for take in read_corpus(".")]


@pytest.mark.parametrize(
    ("index", "expected"),
    [
        ("id\na\nb", [("f1", "train"), ("m1", "train")]),
        ("id\tsplit\nf1/a\tfaulty\nm1/b\ttest2", [("f1", "faulty"), ("m1", "test2")]),
        ("id\tsplit\nf1/a\t\nm1/b\tTest", [("f1", "train"), ("m1", "test")]),
        ("id\tspeaker\na\tx\nb\t", [("x", "train"), ("m1", "train")]),
    ],
)
def test_what_an_index_leaves_out_is_as_it_would_be_with_none(index, expected):
    assert corpus(index) == expected


@pytest.mark.parametrize(
    ("index", "cause"),
    [("id\tsplit\na\ttrain\nb\ttrian", "line 3.*'trian'"), ("id\tspilt\na\ttest", "'spilt'")],
)
def test_a_misspelt_split_is_refused(index, cause):
    with pytest.raises(DorsumError, match=cause):
        corpus(index)
