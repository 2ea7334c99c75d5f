"""The exported page, in a real browser."""

import base64
import io
import re
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from PIL import Image

import dorsum
from dorsum.files.audio import Recording
from dorsum.render import side_view
from dorsum.tract import Tract
from recipes.browser import browser_page, find_chromium, seek
from tests.conftest import require
from tests.support import HELLO, middle, speak


@pytest.fixture(scope="module")
def browser():
    require(find_chromium(), "Chromium or Chrome on the PATH")
    with browser_page(760, 560) as page:
        yield page.context.browser


@pytest.fixture
def visit(browser, tmp_path):
    """Open a motion's page, and fail on any error or request that it makes."""
    page, faults = browser.new_page(viewport={"width": 760, "height": 560}), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda line: line.type == "error" and faults.append(line.text))
    page.on(
        "request",
        lambda r: (
            r.is_navigation_request()
            or r.url[:5] in ("blob:", "data:")
            or faults.append(r.url[:80])
        ),
    )

    def open_page(motion, **options):
        page.goto(dorsum.export(motion, tmp_path / "page.html", **options).as_uri())
        page.wait_for_selector("body[data-time]")
        return page

    yield open_page
    page.close()
    assert faults == []


def picture(page, selector="#stage"):
    return np.asarray(
        Image.open(io.BytesIO(page.locator(selector).screenshot())).convert("RGB"), int
    )


def changed_pixels(one, other):
    return (np.abs(one - other).max(axis=2) > 40).sum()


def test_the_page_plays_its_sound_slowly_and_pauses(visit, hello):
    page = visit(hello)
    sound = page.locator("audio")
    page.get_by_label("Speed").select_option("0.5")
    page.get_by_role("button", name="Loop").click()
    page.get_by_role("button", name="Play").click()
    page.wait_for_selector("body:not([data-time^='0.0'])")
    page.get_by_role("button", name="Pause").click()
    assert sound.evaluate("a => [a.paused, a.playbackRate, a.loop]") == [True, 0.5, True]
    assert sound.evaluate("a => a.duration") == pytest.approx(hello.duration, abs=0.06)
    seek(page, 1)
    page.keyboard.press("ArrowRight")
    page.wait_for_selector("body[data-time='1.02']")


def test_each_phone_shows_its_own_shape(visit):
    motion = speak("m a u l k", 0.3)
    page = visit(motion)
    for name in ("Cut-away", "Side view"):
        page.get_by_role("button", name=name).click()
    faces, cuts = {}, {}
    for symbol in "maulk":
        seek(page, middle(motion, symbol) / 100)
        faces[symbol], cuts[symbol] = np.hsplit(picture(page), 2)
    for one, other in combinations("maulk", 2):
        assert changed_pixels(faces[one], faces[other]) > 150
        assert changed_pixels(cuts[one], cuts[other]) > 1000

    def teeth(face):
        return (face[215:290, 130:250].min(axis=2) > 190).sum()

    def tongue_top(cut):
        """Return the row and column of the tongue's highest pixel."""
        return np.argwhere(np.abs(cut - (0xD9, 0x60, 0x6C)).max(axis=2) < 3)[0]

    assert teeth(faces["m"]) == 0
    assert teeth(faces["a"]) > 100
    assert tongue_top(cuts["a"])[0] > tongue_top(cuts["k"])[0] + 25
    assert tongue_top(cuts["l"])[1] > tongue_top(cuts["k"])[1] + 60


def test_the_head_can_be_cut_open_and_turned(visit):
    page = visit(speak("a"))
    views = []
    for names in (["Side view"], ["Cut-away", "Face"]):
        for name in names:
            page.get_by_role("button", name=name).click()
        views.append(picture(page))
    page.mouse.move(380, 250)
    page.mouse.down()
    page.mouse.move(450, 250)
    page.mouse.up()
    assert changed_pixels(*views) > 20_000
    assert changed_pixels(views[1], picture(page)) > 5_000


def test_the_page_draws_the_side_view_that_python_does(visit, hello):
    page = visit(hello)
    for seconds in (0.5, 1.5, 4.2):
        seek(page, seconds)
        frame = hello.frame_at(seconds)
        controls = side_view.controls(hello.frames([frame]), Tract.shipped())
        for name in ("tongue", "roof", "floor"):
            text = page.locator(f"[data-layer={name}]").get_attribute("points")
            drawn = np.array(text.split(), float).view(complex)
            assert np.abs(drawn - side_view.curve(name, controls[name])[0]).max() < 0.6
        assert page.locator(".side text").last.text_content() == hello.by_phone(str)[frame]


@pytest.mark.parametrize("name", ["brunette-t", "facecap"])
def test_the_page_shows_an_avatar_speaking(visit, shared, name):
    page = visit(speak("m ɑ", 0.4), avatar=shared / f"data/samples/avatars/{name}.glb")
    faces = []
    for seconds in (0.2, 0.6):
        seek(page, seconds)
        faces.append(picture(page, "[data-pane=face]"))
    assert 300 < changed_pixels(*faces) < 10_000
    assert not page.get_by_role("button", name="Cut-away").is_visible()


def test_a_file_name_stays_text(visit, hello, tmp_path):
    path = tmp_path / "{{sound}} &lt; 'é'.wav"
    path.write_bytes(HELLO.read_bytes())
    page = visit(replace(hello, recording=Recording.of(path)))
    assert page.locator("h1").inner_text() == path.stem


def test_the_embedded_sound_is_in_time_with_the_recording(hello, samples, tmp_path):
    text = dorsum.export(hello, tmp_path / "a.html").read_text(encoding="utf-8")
    encoded = re.search(r'"data:audio/mpeg;base64,([^"]+)"', text)[1]
    (tmp_path / "a.mp3").write_bytes(base64.b64decode(encoded))
    decoded = Recording.of(tmp_path / "a.mp3").samples()
    assert np.corrcoef(decoded[:90_000], samples[:90_000])[0, 1] > 0.95
