from fractions import Fraction

import av
import numpy as np
import pytest

import dorsum
from dorsum import DorsumError
from dorsum.files.audio import Recording, to_frame
from tests.support import likeness, write_audio

ENCODINGS = [
    ("a.wav", "pcm_u8", 16000),
    ("a.wav", "pcm_s32le", 192000),
    ("a.wav", "adpcm_ima_wav", 16000),
    ("a.mov", "pcm_s16le", 48000),
    ("a.ogg", "libopus", 16000),
    ("a.wav", "pcm_s24le", 96000),
    ("a.wav", "pcm_f32le", 44100),
    ("a.wav", "pcm_mulaw", 16000),
    ("a.wav", "adpcm_ms", 22050),
    ("a.aiff", "pcm_s16be", 44100),
    ("a.flac", "flac", 48000),
    ("a.mp3", "mp3", 44100),
    ("a.m4a", "aac", 44100),
    ("a.opus", "libopus", 48000),
    ("a.webm", "libopus", 48000),
]


@pytest.mark.parametrize(("name", "codec", "rate"), ENCODINGS)
def test_every_encoding_gives_the_same_motion(tmp_path, hello, samples, name, codec, rate):
    motion = dorsum.animate(write_audio(tmp_path / name, samples, codec, rate))
    assert likeness(motion, hello) > 0.95
    assert motion.duration == pytest.approx(hello.duration, abs=0.15)


@pytest.mark.parametrize(("name", "codec", "rate"), ENCODINGS)
def test_a_truncated_file_is_refused(tmp_path, samples, name, codec, rate):
    path = write_audio(tmp_path / name, samples, codec, rate)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with pytest.raises(DorsumError, match=r"cut short|damaged"):
        dorsum.animate(path)


def keeps_time(name, codec, damage):
    """Say whether the sound after some damage can still be placed, so that it must be read."""
    if name == "a.webm":  # every block has its own time
        return True
    if "pcm" not in codec or damage == "removed":
        return False
    # Random bytes make impossible floats, and impossible headers for IMA's blocks.
    return damage == "zeroed" or codec not in ("pcm_f32le", "adpcm_ima_wav")


@pytest.mark.parametrize(("name", "codec", "rate"), [*ENCODINGS, ("a.aac", "aac", 44100)])
@pytest.mark.parametrize("damage", ["zeroed", "scrambled", "removed"])
def test_damage_in_the_middle_never_shifts_the_sound(tmp_path, samples, name, codec, rate, damage):
    path = write_audio(tmp_path / name, samples, codec, rate)
    whole, data = Recording.of(path).samples(), path.read_bytes()
    middle, size = len(data) // 2, len(data) // 20
    patch = {
        "zeroed": bytes(size),
        "scrambled": np.random.default_rng(0).bytes(size),
        "removed": b"",
    }
    path.write_bytes(data[:middle] + patch[damage] + data[middle + size :])
    if not keeps_time(name, codec, damage):
        with pytest.raises(DorsumError, match=r"damaged|cut short|NaN"):
            Recording.of(path).samples()
        return
    decoded = Recording.of(path).samples()
    assert len(decoded) == pytest.approx(len(whole), abs=16)  # Matroska counts milliseconds
    assert np.std(decoded[-16000:]) == pytest.approx(np.std(whole[-16000:]), rel=0.02)


def test_an_ogg_file_cut_between_pages_is_doubted(tmp_path, samples):
    data = write_audio(tmp_path / "a.opus", samples, "libopus", 48000).read_bytes()
    assert dorsum.animate(data).notes == ()
    assert "cut short" in dorsum.animate(data[: data.rindex(b"OggS")]).notes[0]


@pytest.mark.parametrize(
    ("name", "codec"), [("a.wav", "pcm_s16le"), ("a.flac", "flac"), ("a.opus", "libopus")]
)
def test_a_long_file_is_refused_before_it_is_decoded(tmp_path, name, codec):
    data = bytearray(write_audio(tmp_path / name, np.zeros(16000 * 90), codec).read_bytes())
    if codec == "flac":  # its header now claims one second
        data[22:26] = (16000).to_bytes(4)
    decoded = []
    recording = Recording(bytes(data), most_seconds=60, watcher=lambda *told: decoded.append(told))
    with pytest.raises(DorsumError, match="limit of 1 minutes"):
        recording.samples()
    assert decoded == []


def test_a_wav_whose_header_was_never_finished_is_doubted(tmp_path, samples):
    data = write_audio(tmp_path / "a.wav", samples[:16000]).read_bytes()
    assert "header" in dorsum.animate(data + bytes(99_000)).notes[0]


def test_a_playlist_cannot_pull_in_another_file(tmp_path, samples):
    write_audio(tmp_path / "private.wav", samples)
    (tmp_path / "a.wav").write_text("ffconcat version 1.0\nfile private.wav\n")
    with pytest.raises(DorsumError, match="not an audio file"):
        dorsum.animate(tmp_path / "a.wav")


def test_a_title_in_another_encoding_is_passed_over(tmp_path, samples):
    data = (
        write_audio(tmp_path / "a.wav", samples).read_bytes().replace(b"Lavf", b"\xe9\xff\xe8\x80")
    )
    assert len(Recording.of(data).samples()) == len(samples)


def test_a_telephone_s_rate_and_clipping_keep_the_motion(tmp_path, hello, samples):
    assert (
        likeness(dorsum.animate(write_audio(tmp_path / "a.wav", samples, rate=8000)), hello) > 0.9
    )
    assert likeness(dorsum.animate((4 * samples / samples.max()).clip(-1, 1), 16000), hello) > 0.95


@pytest.mark.parametrize(
    ("name", "codec"), [("a.mp4", "aac"), ("a.mov", "aac"), ("a.webm", "libopus")]
)
def test_the_sound_of_a_video_is_in_time_and_must_be_whole(tmp_path, hello, samples, name, codec):
    with av.open(str(tmp_path / name), "w", options={"movflags": "faststart"}) as container:
        video = container.add_stream(
            "libvpx" if codec == "libopus" else "h264", 10, width=16, height=16
        )
        sound = container.add_stream(codec, 48000, layout="mono")
        for _ in range(80):
            container.mux(video.encode(av.VideoFrame(16, 16, "yuv420p")))
        frame = to_frame(samples[:, None], 16000)
        frame.pts = 0
        container.mux(video.encode(None) + sound.encode(frame) + sound.encode(None))
    assert likeness(dorsum.animate(tmp_path / name), hello) > 0.98
    data = (tmp_path / name).read_bytes()
    with pytest.raises(DorsumError, match=r"cut short|damaged"):
        dorsum.animate(data[: len(data) * 2 // 3])


def test_a_file_whose_length_is_only_guessed_is_not_called_truncated(tmp_path, samples):
    path = write_audio(tmp_path / "a.aac", np.r_[np.zeros(48000), samples], "aac", 44100)
    assert len(Recording.of(path).samples()) >= 48000 + len(samples)


@pytest.mark.parametrize("size", [0, 0x7FFFF000, 0xFFFFFFFF])
def test_a_wav_written_to_a_pipe_is_read_whole(tmp_path, samples, size):
    data = bytearray(write_audio(tmp_path / "a.wav", samples).read_bytes())
    for field in (4, data.index(b"data") + 4):
        data[field : field + 4] = size.to_bytes(4, "little")
    (tmp_path / "misnamed.mp3").write_bytes(data)
    assert len(Recording.of(tmp_path / "misnamed.mp3").samples()) == len(samples)


@pytest.mark.parametrize("gains", [(1, 1), (0, 1), (1, -1), (0, 0, 1, 0, 0, 0)])
def test_speech_is_found_in_any_channel_and_phase(tmp_path, hello, samples, gains):
    path = write_audio(tmp_path / "a.wav", np.outer(gains, samples))
    assert likeness(dorsum.animate(path), hello) > 0.99


def test_sound_that_starts_after_its_picture_stays_in_time(tmp_path, samples):
    with av.open(str(tmp_path / "a.mkv"), "w") as container:
        video = container.add_stream("mpeg4", 10, width=16, height=16)
        sound = container.add_stream("pcm_s16le", 16000, layout="mono")
        container.mux(video.encode(av.VideoFrame(16, 16, "yuv420p")) + video.encode(None))
        frame = to_frame(samples[:, None], 16000)
        frame.pts, frame.time_base = 8000, Fraction(1, 16000)
        container.mux(sound.encode(frame))
    decoded = Recording.of(tmp_path / "a.mkv").samples()
    np.testing.assert_allclose(decoded, np.r_[np.zeros(8000), samples], atol=0.03)


@pytest.mark.parametrize(
    "form",
    [
        lambda x: x.astype(float) / 100,
        lambda x: x + 0.3,
        lambda x: (x * 30000).astype(np.int16),
        lambda x: (x * 30000 + 32768).astype(np.uint16),
        lambda x: np.stack([x, x], axis=0),
        lambda x: np.stack([x] * 8, axis=1),
        list,
    ],
)
def test_an_array_in_any_form_gives_the_motion_of_its_file(hello, samples, form):
    assert likeness(dorsum.animate(form(samples), 16000), hello) > 0.98


@pytest.mark.parametrize(
    ("array", "rate", "cause"),
    [
        (np.zeros(100), None, "rate"),
        (np.zeros(0), 16000, "numbers"),
        (np.zeros((2, 2, 2)), 16000, "numbers"),
        (np.r_[0.5, np.nan, np.zeros(999)], 16000, "NaN"),
        (np.r_[0.5, np.inf, np.zeros(999)], 16000, "infinite"),
    ],
)
def test_a_bad_array_is_refused(array, rate, cause):
    with pytest.raises(DorsumError, match=cause):
        dorsum.animate(array, rate)
