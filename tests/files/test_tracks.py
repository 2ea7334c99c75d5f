"""Which sound a file gives: its tracks and channels, and files that were joined or padded."""

import io
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
import pytest
from av.stream import Disposition
from PIL import Image

import dorsum
from dorsum import DorsumError
from dorsum.files.audio import Recording, to_frame
from tests.support import fails, run, write_audio


def write_tracks(path, sounds, default, codec="pcm_s16le"):
    with av.open(str(path), "w") as container:
        tracks = [container.add_stream(codec, 16000, layout="mono") for _ in sounds]
        if default is not None:
            tracks[default].disposition = Disposition.default
        for track, sound in zip(tracks, sounds, strict=True):
            frame = to_frame(sound[:, None], 16000)
            frame.pts = 0
            container.mux(track.encode(frame) + track.encode(None))
    return path


@pytest.mark.parametrize(("name", "codec"), [("a.mp4", "aac"), ("a.mkv", "flac")])
@pytest.mark.parametrize("default", [None, 0, 1])
def test_the_track_that_a_player_would_choose_is_heard(tmp_path, samples, name, codec, default):
    sounds = samples[:32000], samples[:16000]
    path = write_tracks(tmp_path / name, sounds, default, codec)
    assert Recording.of(path).seconds() == pytest.approx(1 if default else 2, abs=0.1)
    assert Recording.of(path, track=1).seconds() == pytest.approx(2, abs=0.1)
    assert Recording.of(path, track=2).seconds() == pytest.approx(1, abs=0.1)


@pytest.fixture
def two_speakers(here, samples):
    wanted, other = samples[:24000], np.r_[np.zeros(3000, np.float32), samples[:21000]]
    write_audio("alone.wav", wanted)
    write_audio("channels.wav", [other, wanted])
    write_tracks("tracks.mov", [other, wanted], 0)
    rows = (f"{n / 100},-3,{-16 - n % 9}" for n in range(151))
    Path("take.csv").write_text("\n".join(["time,jaw_x,jaw_y", *rows]))


@pytest.mark.parametrize("chosen", ["channels.wav --channel 2", "tracks.mov --track 2"])
@pytest.mark.parametrize(
    ("command", "suffix"),
    [
        ("animate {}", "csv"),
        ("align {} --text Hello", "TextGrid"),
        ("rhubarb {}", "tsv"),
        ("tract measure {} --time 0.5", "csv"),
        ("convert take.csv --format blendshapes --audio {}", "csv"),
    ],
)
def test_every_command_hears_only_the_sound_that_is_chosen(two_speakers, command, suffix, chosen):
    written = []
    for number, sound in enumerate(["alone.wav", chosen, chosen.split()[0]]):
        run(f"{command.format(sound)} -o {number}.{suffix}")
        written.append(Path(f"{number}.{suffix}").read_bytes())
    assert written[0] == written[1] != written[2]


def test_python_and_a_sensor_map_choose_a_channel(two_speakers):
    alone = Recording.of("alone.wav").samples()
    stereo = np.c_[alone[::-1], alone]
    motions = [
        dorsum.animate(stereo, 16000, channel=2),
        dorsum.read_motion("take.csv", audio="channels.wav", channel=2),
        dorsum.read_motion("take.csv", audio="tracks.mov", sensors="track=2"),
    ]
    for motion in motions:
        np.testing.assert_array_equal(motion.recording.samples(), alone)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("animate channels.wav --channel 3", "has 2 sound channels, so no --channel 3"),
        ("animate channels.wav --track 2", "has 1 sound track, so no --track 2"),
        ("animate tracks.mov --track 0", "--track must be a whole number from 1 up"),
        ("animate --text a --channel 1", "there is none"),
        ("convert take.csv --channel 1", "there is none"),
        ("tract measure --phone a --track 1", "there is none"),
    ],
)
def test_a_sound_that_is_not_there_is_refused(two_speakers, capsys, command, cause):
    fails(capsys, f"{command} -o a.csv", cause)


def cover():
    pixels = np.random.default_rng(0).integers(256, size=(300, 300, 3), dtype=np.uint8)
    Image.fromarray(pixels).save(picture := io.BytesIO(), "JPEG")
    return picture.getvalue()


def tag_with_cover():
    body = b"APIC" + bytes(6) + cover()
    return b"ID3\3\0\0" + bytes(len(body) >> shift & 127 for shift in (21, 14, 7, 0)) + body


@pytest.mark.parametrize(
    "ending",
    [
        lambda: bytes(100_000),
        lambda: b"\xff" * 2000,
        lambda: b"LYRICSBEGININD00003110" + b"la " * 200 + b"LYRICS200TAG" + bytes(125),
        lambda: b"APETAGEX" + cover(),
        tag_with_cover,
    ],
)
def test_what_follows_an_mp3_s_sound_is_passed_over(tmp_path, samples, ending):
    data = write_audio(tmp_path / "a.mp3", samples[:48000], "mp3", 44100).read_bytes()
    whole = Recording.of(data).samples()
    padded = Recording.of(data + ending()).samples()
    assert len(padded) == pytest.approx(len(whole), abs=420)  # a frame of the encoder's padding
    np.testing.assert_array_equal(padded[:47900], whole[:47900])


@pytest.mark.parametrize("seed", range(3))
def test_an_mp3_whose_end_is_garbled_is_refused(tmp_path, samples, seed):
    options = {"write_xing": "0"}  # so that no stated length gives the loss away
    data = write_audio(tmp_path / "a.mp3", samples[:48000], "mp3", 44100, options).read_bytes()
    assert len(Recording.of(data).samples()) >= 48000
    half = len(data) // 2
    with pytest.raises(DorsumError, match="damaged"):
        Recording.of(data[:half] + np.random.default_rng(seed).bytes(half)).samples()


@pytest.mark.parametrize("between", [bytes, tag_with_cover, lambda: b"TAG" + bytes(125)])
@pytest.mark.parametrize(("rate", "gains"), [(44100, [1]), (48000, [1, 1]), (22050, [1])])
def test_joined_mp3s_are_heard_one_after_the_other(tmp_path, samples, between, rate, gains):
    sound = samples[:48000]
    first = write_audio(tmp_path / "a.mp3", sound, "mp3", 44100).read_bytes()
    second = write_audio(tmp_path / "b.mp3", np.outer(gains, sound), "mp3", rate).read_bytes()
    joined = Recording.of(first + between() + second).samples()
    assert len(joined) / 16000 == pytest.approx(6, abs=0.15)  # the second's delay and padding stay
    assert joined[48000:].std() == pytest.approx(sound.std(), rel=0.1)


def test_aac_may_go_from_mono_to_stereo(tmp_path, samples):
    parts = (samples[:16000], [samples[:16000], -samples[:16000]])
    data = b"".join(write_audio(tmp_path / "a.aac", p, "aac", 48000).read_bytes() for p in parts)
    first, second = np.array_split(Recording.of(data).samples(), 2)
    assert second.std() == pytest.approx(first.std(), rel=0.1)


@pytest.mark.parametrize("hole", [0, 0.5])
def test_a_hole_in_a_webm_is_noted(tmp_path, samples, hole):
    with av.open(str(tmp_path / "a.webm"), "w") as container:
        track = container.add_stream("libopus", 48000, layout="mono")
        frame = to_frame(samples[:48000, None], 16000)
        frame.pts, frame.time_base = 0, Fraction(1, 16000)
        for packet in track.encode(frame) + track.encode(None):
            if not 1 <= packet.pts * packet.time_base < 1 + hole:
                container.mux(packet)
    motion = dorsum.animate(tmp_path / "a.webm")
    assert motion.duration == pytest.approx(3, abs=0.05)
    note = "0.50 s of sound are missing, first at 1.0 s, and were taken for silence"
    assert motion.notes == ((note,) if hole else ())
