"""Articulograph files, from their bytes to our mouth."""

from pathlib import Path

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

import dorsum
from dorsum import CHANNELS, DorsumError, Motion
from dorsum.api import posed
from dorsum.core.motion import POINTS, TONGUE_POINTS
from dorsum.formats.settings import Settings
from tests.scene import Scene
from tests.support import below_palate, fails, likeness, run, speak

NAMED = "1=tongue_tip,2=upper_lip,rate=100,columns=3,unit=cm,forward=-y,up=z"


def write_pos(path, sensors):
    """Write frames by sensors by (x, y, z) as an AG501 does."""
    header = (
        f"AG50xDATA_V003\n00000128\nNumberOfChannels={sensors.shape[1]}\nSamplingFrequencyHz=250\n"
    )
    values = np.pad(sensors, ((0, 0), (0, 0), (0, 4))).astype("<f4")
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_bytes(header.encode().ljust(128, b"\0") + values.tobytes())


@pytest.mark.parametrize(
    ("name", "twin"),
    [
        ("ag501_v002.pos", "ag501_v002.txt"),
        ("ag500.pos", "ag500.txt"),
        ("est_binary.ema", "est_ascii.ema"),
    ],
)
def test_a_binary_file_holds_what_its_text_twin_does(shared, name, twin):
    from dorsum.measured.maps import SensorMap
    from dorsum.measured.readers import read_sweep

    binary, text = (
        read_sweep(shared / "data/samples/ema" / file, SensorMap()) for file in (name, twin)
    )
    assert binary.sensors.keys() == text.sensors.keys()
    for sensor, points in binary.sensors.items():
        np.testing.assert_allclose(points, text.sensors[sensor], atol=0.01)


@pytest.mark.parametrize(
    ("name", "sensors"), [("F01_B01_S01_R01_N.mat", None), ("jw11_tp005.txy", None)]
)
def test_a_real_take_moves_our_mouth_as_its_sound_does(shared, name, sensors):
    measured = dorsum.read_motion(shared / "data/samples/ema" / name, sensors=sensors)
    ours, heard = posed(measured, Settings()), dorsum.animate(measured.recording)
    frames = heard.by_phone(bool)[: len(ours)]
    for channel in ("lower_lip_y", "tongue_body_y"):
        pair = (source[channel][: len(frames)][frames] for source in (ours, heard))
        assert np.corrcoef(*pair)[0, 1] > 0.55
    assert all(below_palate(ours, point).min() > -1e-4 for point in TONGUE_POINTS)


def test_real_files_with_no_names_are_never_guessed(shared):
    for name in ("ag501_v003.pos", "ndi_wave.tsv", "plain_matrix_250hz.mat"):
        with pytest.raises(DorsumError, match="`sensors`"):
            dorsum.read_motion(shared / "data/samples/ema" / name)
    matrix = dorsum.read_motion(
        shared / "data/samples/ema/plain_matrix_250hz.mat", sensors="stem-e2va"
    )
    assert (matrix.rate, len(matrix.channels)) == (250, 21)


def test_a_matrix_is_named_once_and_the_map_then_serves_its_folder(here, capsys):
    np.save("take.npy", np.tile([0.1, 2.0, -0.3, 0.0, -1.0, 0.8], (80, 1)))
    fails(capsys, "convert take.npy -o out/a.csv", "--sensors")
    run(f"convert take.npy -o out/a.csv --sensors {NAMED} --save-sensors sensors.toml")
    motion = dorsum.read_motion("take.npy")
    assert [motion[f"tongue_tip_{axis}"][0] for axis in "xy"] == [-20, -3]
    fails(
        capsys,
        f"convert take.npy -o out/b.csv --sensors {NAMED.replace('-y', 'y')}",
        "axes are wrong",
    )


def test_a_raw_sweep_is_held_still_levelled_and_filtered(here):
    time = np.arange(500) / 250
    head = np.array([[0, 0, 60], [-90, 70, 20], [-90, -70, 20]])
    plate = np.array([[0, 0, 0], [-30, 20, 0], [-30, -20, 0]])
    tip = np.c_[-15 + 0 * time, 0 * time, 5 * np.sin(12 * time)]

    def recorded(points, wobble):
        """Return points as the machine sees them, on a tilted head that may nod."""
        turns = Rotation.from_euler("yz", np.c_[0.4 + wobble * np.sin(3 * time), 0.2 + 0 * time])
        return np.stack(
            [np.add(turns.apply(point + 0 * tip), (40, 7, -30)) for point in points], axis=1
        )

    hum = 0.5 * np.sin(2 * np.pi * 60 * time)[:, None]
    write_pos("pos/bite.pos", recorded([*head, *plate], 0))
    write_pos(
        "pos/trace.pos", recorded([*head, np.c_[-40 + 18 * time, 0 * time, 14 - 4 * time]], 0.1)
    )
    write_pos("pos/1.pos", recorded([*head, tip + hum], 0.2))
    Path("wav").mkdir()
    Path("hello.wav").rename("wav/1.wav")
    Path("sensors.toml").write_text(
        'reference = [1, 2, 3]\nbite_plane = "pos/bite.pos"\nbite_sensors = [4, 5, 6]\n'
        'palate = "pos/trace.pos"\n[sensors]\n4 = "tongue_tip"\n'
    )
    motion = dorsum.read_motion("pos/1.pos")
    np.testing.assert_allclose(motion.table()[50:-50], tip[50:-50, [0, 2, 1]], atol=0.05)
    assert np.interp(-22, *motion.palate.T) == pytest.approx(10, abs=0.1)
    assert motion.notes == ("the audio lasts 7.42 s, but the sensors 2.00 s",)


def test_a_short_dropout_is_bridged_and_a_long_one_is_kept_as_a_gap(here):
    rows = [
        f"{n / 100},{n / 10},1" if not (20 <= n < 24 or 50 <= n < 80) else f"{n / 100},,"
        for n in range(100)
    ]
    Path("a.csv").write_text("\n".join(["time,jaw_x,jaw_y", *rows]))
    motion = dorsum.read_motion("a.csv")
    known = motion.known()[:, 0]
    np.testing.assert_allclose(known[:50], np.arange(50) / 10, atol=1e-5)
    assert np.flatnonzero(np.isnan(known)).tolist() == [*range(50, 80)]
    run("convert a.csv -o b.csv")
    assert Path("b.csv").read_text().splitlines()[60] == "0.59,,"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_table_is_read_as_a_spreadsheet_saves_it(tmp_path, encoding):
    text = "Séance 1\r\n\r\nTime (ms);JAW_X (cm);Jaw Y (cm)\r\n0;1,5;-2\r\n;;\r\n10;1,25;-2,5\r\n"
    (tmp_path / "a.csv").write_bytes(text.encode(encoding))
    assert dorsum.read_motion(tmp_path / "a.csv").table().tolist() == [[15, -20], [12.5, -25]]


def test_units_may_have_a_row_of_their_own(tmp_path):
    (tmp_path / "a.csv").write_text("time,jaw_x,jaw_y\nms,[cm],-\n0,1,2\n10,3,4\n")
    assert dorsum.read_motion(tmp_path / "a.csv").table().tolist() == [[10, 2], [30, 4]]


def test_our_own_csv_comes_back_as_it_was(hello, tmp_path):
    motion = dorsum.read_motion(dorsum.export(hello, tmp_path / "a.csv"))
    assert not motion.measured
    np.testing.assert_allclose(motion.table(CHANNELS), hello.table(), atol=1e-3)


@pytest.mark.parametrize("degrees", [0, 25])
def test_a_tilted_speaker_with_no_jaw_sensor_is_registered_and_completed(degrees):
    truth = speak("m ɑ t i k u b a s", 0.15)
    channels = {}
    for name in set(POINTS) - {"jaw"}:
        moved = truth.point(name) @ (1, 1j) * np.exp(1j * np.radians(degrees)) + (70 - 40j)
        channels |= {f"{name}_x": moved.real, f"{name}_y": moved.imag}
    ours = posed(Motion(channels, measured=True), Settings())
    assert np.corrcoef(ours["jaw_y"], truth["jaw_y"])[0, 1] > 0.7
    sensed = [Motion({name: source[name] for name in channels}) for source in (ours, truth)]
    assert likeness(*sensed) > 0.98
    assert ours["lip_gap"].min() == 0


def test_a_sensor_in_3d_moves_the_tongue_sideways(tmp_path):
    truth = speak("ɑ l ɑ")
    sway = np.linspace(-3, 3, len(truth))
    measured = Motion({**truth.channels, "tongue_tip_z": 20 + sway}, measured=True)
    scene = Scene(dorsum.export(measured, tmp_path / "a.glb", fps=100))
    np.testing.assert_allclose(scene.joint("tongue_tip")[:, 2], sway, atol=0.01)
    np.testing.assert_allclose(scene.joint("tongue_root")[:, 2], 0, atol=0.01)


def test_any_motion_gives_velocities_and_a_table_by_phone(tmp_path):
    ramp = Motion({"jaw_y": np.arange(101) / 10}, phones=[dorsum.Phone("ɑ", 0.2, 0.6)])
    speeds = dorsum.export(ramp, tmp_path / "v.csv", format="velocities")
    np.testing.assert_allclose(np.loadtxt(speeds, delimiter=",", skiprows=1)[:, 1], 10, atol=1e-3)
    table = dorsum.export(ramp, tmp_path / "p.csv", format="phones").read_text("utf-8-sig")
    assert table == "phone,start,end,jaw_y,jaw_y_peak_speed\nɑ,0.200,0.600,4.000,10.0\n"
