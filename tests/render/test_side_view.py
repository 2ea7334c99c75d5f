import io
from xml.etree import ElementTree

import av
import numpy as np
import pytest
from PIL import Image

import dorsum
from dorsum import DorsumError
from dorsum.files.audio import Recording
from tests.support import speak

AIR, VOICE = (0x2B, 0x86, 0xC5), (0xE0, 0x7B, 0x00)


def where(image, colour):
    return np.abs(np.asarray(image.convert("RGB"), int) - colour).max(axis=2) < 12


def still(motion, time, folder):
    path = dorsum.export(motion, folder / "still.png", time=time, overwrite=True)
    return Image.open(io.BytesIO(path.read_bytes()))


@pytest.mark.parametrize(
    ("symbol", "voice", "nose", "mouth"),
    [
        ("p", 0, 0, 0),
        ("b", 1, 0, 0),
        ("m", 1, 1, 0),
        ("s", 0, 0, 1),
        ("a", 1, 0, 1),
        ("ɑ̃", 1, 1, 1),
    ],
)
def test_marks_show_voice_and_the_way_of_the_air(tmp_path, symbol, voice, nose, mouth):
    image = still(speak(symbol, 0.3), 0.15, tmp_path)
    air = where(image, AIR)[:, 500:800]
    assert [where(image, VOICE).any(), air[:250].any(), air[320:600].any()] == [voice, nose, mouth]


def test_an_svg_is_vector_art_and_a_moment_must_exist(tmp_path):
    root = ElementTree.parse(dorsum.export(speak("a"), tmp_path / "a.svg")).getroot()
    assert len(root.findall(".//{*}path")) > 25
    assert root.find(".//{*}image") is None
    with pytest.raises(DorsumError, match="between 0 and 0.1 s"):  # noqa: RUF043
        dorsum.export(speak("a"), tmp_path / "b.svg", time=3)


def test_a_video_has_720_lines_and_its_sound_in_time(samples, tmp_path):
    motion = dorsum.animate(samples[:32000], 16000)
    path = dorsum.export(motion, tmp_path / "a.mp4")
    with av.open(str(path)) as container:
        frames = [(frame.time, frame.to_image()) for frame in container.decode(video=0)]
    np.testing.assert_allclose([time for time, _ in frames], np.arange(61) / 30, atol=1e-3)
    assert frames[0][1].size == (1280, 720)
    assert where(frames[10][1], (0xE4, 0x78, 0x7F)).sum() > 30_000  # the tongue, in its colour
    assert np.corrcoef(Recording.of(path).samples()[:32000], samples[:32000])[0, 1] > 0.95


def test_a_gif_loops_through_the_phones_in_time(tmp_path):
    with Image.open(dorsum.export(speak("p m", 0.4), tmp_path / "a.gif")) as gif:
        assert (gif.n_frames, gif.info["duration"], gif.info["loop"]) == (21, 40, 0)
        gif.seek(5)
        assert not where(gif, AIR).any()
        assert gif.convert("RGB").getpixel((515, 250)) == (255, 255, 255)
        gif.seek(15)
        assert where(gif, AIR).any()
