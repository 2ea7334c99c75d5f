"""Reading contours, in every form, and making them ready to model."""

import numpy as np
import pytest
import roifile
import scipy.io
import shapely

from dorsum import DorsumError
from dorsum.tract import build, curves, read_contours
from dorsum.tract.fitting.weights import fit_in_place
from tests.support import ROOT
from tests.tracings import speaker, write_csv

DESCRIPTIONS = ROOT / "examples/descriptions"


@pytest.fixture
def frames():
    return speaker(3)


def tongues(contours):
    return contours.to_input(contours["tongue"])


def gap(lines, frames):
    return curves.distances(lines, np.array([frame["tongue"] for frame in frames])).max()


def test_nearest_points_agree_with_shapely():
    rng = np.random.default_rng(0)
    lines = np.array([frame["tongue"] for frame in speaker(20)])
    points = lines + rng.normal(0, 1.5, lines.shape) + 1j * rng.normal(0, 1.5, lines.shape)
    theirs = shapely.distance(
        shapely.points(points.real, points.imag),
        shapely.linestrings(lines.real, lines.imag)[:, None],
    )
    assert np.quantile(np.abs(curves.distances(points, lines) - theirs), 0.99) < 1e-6


def test_an_underside_is_the_lowest_line_and_bridges_gaps():
    box, bar = np.array([[0, 4 + 0j, 4 + 2j, 2j, 0]]), np.array([[6 + 2j, 10 + 2j]])
    np.testing.assert_allclose(
        curves.underside([box, bar], 6).imag, [[0, 0, 0, 2, 2, 2]], atol=1.01
    )
    assert curves.underside([box], 5).imag.max() == 0


@pytest.mark.parametrize("mirror", [1 + 1j, -1 + 1j, 1 - 1j, -1 - 1j])
@pytest.mark.parametrize("step", [1, -1])
def test_any_axes_and_direction_of_tracing_give_the_same_contours(tmp_path, frames, mirror, step):
    clean = read_contours(write_csv(tmp_path / "a.csv", frames))
    turned = [
        {n: (p.real * mirror.real + 1j * p.imag * mirror.imag)[::step] * 2 for n, p in f.items()}
        for f in frames
    ]
    contours = read_contours(write_csv(tmp_path / "b.csv", turned), pixel_size=0.5)
    for name, line in clean.lines.items():
        np.testing.assert_allclose(contours[name], line, atol=0.01)
    assert gap(tongues(contours) * 2, turned) < 0.02


@pytest.mark.parametrize(
    ("change", "encoding"),
    [
        (lambda text: text.replace(",", ";").replace(".", ","), "cp1252"),
        (lambda text: text.replace(",", "\t").replace("\n", "\r\n"), "utf-16"),
        (lambda text: "Tracé nº 2\n\n" + text.upper().replace("\n", "\n,,,\n"), "utf-8-sig"),
        (
            lambda text: text.replace("x,y", "X (mm), Y (mm)").replace("palate", "HardPalate"),
            "ascii",
        ),
    ],
)
def test_a_table_as_people_save_it_reads_like_a_clean_one(tmp_path, frames, change, encoding):
    clean = write_csv(tmp_path / "a.csv", frames)
    (tmp_path / "b.csv").write_bytes(change(clean.read_text()).encode(encoding))
    assert (read_contours(tmp_path / "b.csv")["tongue"] == read_contours(clean)["tongue"]).all()


def test_one_structure_may_be_spelled_in_several_ways(tmp_path, frames):
    clean = write_csv(tmp_path / "a.csv", frames)
    text = clean.read_text().replace("tongue", "Tongue.", 5) + "0,spine,1,1\n"
    (tmp_path / "b.csv").write_text(text)
    contours = read_contours(tmp_path / "b.csv")
    assert (contours["tongue"] == read_contours(clean)["tongue"]).all()
    assert contours.ignored == ("spine",)


def test_imagej_matlab_and_numpy_files_give_the_same_tongues(tmp_path, frames):
    (tmp_path / "rois").mkdir()
    for index, frame in enumerate(frames):
        rois = [
            roifile.ImagejRoi.frompoints(np.c_[p.real + 200, 200 - p.imag], name=f"S1_F{index}_{n}")
            for n, p in frame.items()
        ]
        roifile.roiwrite(tmp_path / f"rois/{index}.zip", rois)
    assert gap((tongues(read_contours(tmp_path / "rois")) - 200 - 200j).conj(), frames) < 0.01

    named = {n: np.array([np.c_[f[n].real, f[n].imag] for f in frames]) for n in frames[0]}
    scipy.io.savemat(tmp_path / "a.mat", named)
    np.savez(tmp_path / "a.npz", **named, phone=["l", "a", "l"])
    np.save(tmp_path / "a.npy", 10 * np.hstack([named["tongue"], named["palate"]]))
    (tmp_path / "a.toml").write_text(
        'pixel_size = 0.1\n[structures]\ntongue="0:48"\npalate="48:68"'
    )
    assert gap(tongues(read_contours(tmp_path / "a.mat")), frames) < 0.01
    assert read_contours(tmp_path / "a.npz").phones == ("l", "a", "l")
    assert (
        gap(tongues(read_contours(tmp_path / "a.npy", description=tmp_path / "a.toml")), frames)
        < 0.01
    )


def test_head_movement_is_removed_and_restored(tmp_path):
    (still,) = speaker(1)
    moves = [(np.exp(0.1j * n), 4 * n - 3j * n) for n in range(3)]
    frames = [{name: p * turn + shift for name, p in still.items()} for turn, shift in moves]
    contours = read_contours(write_csv(tmp_path / "a.csv", frames))
    assert np.abs(contours["tongue"] - contours["tongue"][0]).max() < 0.5
    assert gap(tongues(contours), frames) < 0.01


def test_a_stray_point_is_reported_and_left_out(tmp_path, frames):
    clean = [dict(frame) for frame in frames]
    frames[1]["tongue"] = frames[1]["tongue"] + 25j * (np.arange(48) == 20)
    contours = read_contours(write_csv(tmp_path / "a.csv", frames))
    assert contours.strays == (("1", "tongue", 20),)
    assert gap(tongues(contours), clean) < 0.5


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: text.replace("tongue", "thing"), "no tongue"),
        (lambda text: text.replace("palate", "thing"), "no palate"),
        (lambda text: text.replace("structure", "name"), "no header names"),
        (lambda text: text + "2,tongue,abc,1\n", r"line \d+: x must be a number"),
        (lambda text: text + "2,tongue,1,5,2,5\n", "more cells"),
        (lambda text: "", "no header"),
    ],
)
def test_a_faulty_table_is_refused_with_its_cause(tmp_path, frames, change, cause):
    path = write_csv(tmp_path / "a.csv", frames)
    path.write_text(change(path.read_text()))
    with pytest.raises(DorsumError, match=cause):
        read_contours(path)


@pytest.mark.parametrize("size", [0.1, 2.94, 0, -1, np.nan])
def test_an_impossible_pixel_size_is_named(tmp_path, frames, size):
    with pytest.raises(DorsumError, match=f"pixel size of {size:g} mm"):
        read_contours(write_csv(tmp_path / "a.csv", frames), pixel_size=size)


def test_a_pickle_is_never_loaded(tmp_path):
    np.save(tmp_path / "a.npy", np.array([{"tongue": 1}], object))
    with pytest.raises(DorsumError, match="not a readable"):
        read_contours(tmp_path / "a.npy")


@pytest.mark.parametrize("suffix", [".csv", ".mat", ".npz", ".zip"])
def test_damage_of_any_kind_gives_contours_or_our_own_error(tmp_path, frames, suffix):
    named = {n: np.array([np.c_[f[n].real, f[n].imag] for f in frames]) for n in frames[0]}
    path = tmp_path / f"a{suffix}"
    write_csv(tmp_path / "a.csv", frames)
    scipy.io.savemat(tmp_path / "a.mat", named, do_compression=True)
    np.savez(tmp_path / "a.npz", **named)
    rois = [roifile.ImagejRoi.frompoints(p[0] + 200, name=n) for n, p in named.items()]
    roifile.roiwrite(tmp_path / "a.zip", rois)
    whole, rng, refused = path.read_bytes(), np.random.default_rng(0), 0
    for _ in range(25):
        start = rng.integers(len(whole))
        path.write_bytes(
            whole[:start] + rng.bytes(rng.integers(3)) + whole[start + rng.integers(200) :]
        )
        try:
            assert np.isfinite(read_contours(path)["tongue"]).all()
        except DorsumError:
            refused += 1
    assert refused


@pytest.mark.parametrize(
    ("pattern", "settings", "frames"),
    [
        ("tracked/f1.npz", {"description": DESCRIPTIONS / "tracked.toml"}, 16634),
        ("traced", {"description": DESCRIPTIONS / "traced.toml"}, 2250),
        ("french", {"pixel_size": 0.458}, 6),
    ],
)
def test_every_real_set_builds_a_model(shared, pattern, settings, frames):
    contours = read_contours(shared / "data/mri" / pattern, **settings)
    assert frames <= len(contours) <= frames * 1.01
    model = build(contours.take(slice(None, None, len(contours) // 300 + 1)))
    assert model.size("tongue") == min(12, frames - 1)
    some = contours.take(slice(1, None, len(contours) // 100 + 1))
    assert fit_in_place(model, some.moved(1, -contours.incisor())).errors()[0].mean() < 1
