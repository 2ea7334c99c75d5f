"""The studio's page, in a real browser with a microphone that plays the example."""

import numpy as np
import pytest

import dorsum
from recipes.browser import browser_page, find_chromium, seek
from tests.conftest import require
from tests.render.test_page import picture
from tests.retarget.test_avatar import write_character
from tests.support import HELLO, write_audio


@pytest.fixture(scope="module")
def browser():
    require(find_chromium(), "Chromium or Chrome on the PATH")
    with browser_page(900, 640, microphone=HELLO) as page:
        yield page.context.browser


@pytest.fixture
def page(browser, server):
    """Open the studio, and fail on any error in it or any request to somewhere else."""
    page, faults = browser.new_page(viewport={"width": 900, "height": 640}), []
    page.set_default_timeout(60_000)
    page.on("pageerror", lambda error: faults.append(error))
    page.on(
        "request",
        lambda r: r.url.startswith((server.url, "blob:", "data:")) or faults.append(r.url),
    )
    page.goto(server.url)
    page.wait_for_selector("body[data-time]")
    yield page
    page.close()
    assert faults == []


def loaded(page, name):
    page.locator(".name", has_text=name).wait_for()
    page.locator("#sound").evaluate("sound => sound.pause()")


def phone(page, card=0):
    return page.locator(".take").nth(card).locator(".side text").last.text_content()


def test_an_upload_is_shown_and_downloaded_and_its_name_stays_text(page, hello, tmp_path):
    name = "<img src=x onerror=alert(1)> é.wav"
    page.set_input_files(
        "#file", {"name": name, "mimeType": "audio/wav", "buffer": HELLO.read_bytes()}
    )
    loaded(page, name)
    assert page.locator("img").count() == 0
    seek(page, 2)
    assert phone(page) == hello.by_phone(str)[200]
    page.get_by_label("Format").select_option("csv")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert (
        download.value.path().read_bytes() == dorsum.export(hello, tmp_path / "a.csv").read_bytes()
    )

    page.set_input_files(
        "#file", {"name": "a.wav", "mimeType": "audio/wav", "buffer": b"words" * 99}
    )
    page.locator("#status.fault", has_text="not an audio file").wait_for()


def test_text_and_the_chart_work_by_keyboard_on_a_phone_s_screen(page):
    page.set_viewport_size({"width": 360, "height": 740})
    page.get_by_label("Words", exact=True).fill("Shoe")
    page.keyboard.press("Enter")
    loaded(page, "Shoe")
    seek(page, 0.35)
    assert phone(page) == "ʃ"
    page.get_by_role("button", name="Sounds").press("Enter")
    page.get_by_role("button", name="k, voiceless velar stop").press("Space")
    loaded(page, "velar")
    seek(page, 0.84)
    page.keyboard.press("ArrowRight")
    page.wait_for_selector("body[data-time='0.86']")
    assert phone(page) == "k"
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_two_takes_share_one_playhead(page, samples, tmp_path):
    page.set_input_files(
        "#file",
        write_audio(
            tmp_path / "learner.wav",
            np.r_[np.zeros(16000), samples[:16000], np.zeros(8000), samples[16000:]],
        ),
    )
    loaded(page, "learner")
    page.get_by_role("button", name="Compare").click()
    page.set_input_files("#file", HELLO)
    loaded(page, "hello.wav")
    for seconds, later in ((0.55, 1), (2, 1.5), (5.5, 1.5)):
        seek(page, seconds)
        shown = float(page.locator(".take").first.get_attribute("data-time"))
        assert shown == pytest.approx(seconds + later, abs=0.04)


def test_the_microphone_moves_the_mouth_live_and_becomes_a_take(page):
    page.get_by_role("button", name="Face").click()
    page.get_by_role("button", name="Speak").click()
    page.wait_for_selector("body[data-live]")
    heard = """() => (window.heard ??= new Set())
        .add([...document.querySelectorAll(".side text")].at(-1).textContent).size > 5"""
    page.wait_for_function(heard)
    page.get_by_role("button", name="Stop").click()
    loaded(page, "Microphone")
    assert float(page.locator("#scrub").get_attribute("max")) > 1


def test_an_avatar_takes_the_head_s_place(page, tmp_path):
    def green_and_skin():
        """Count the pixels of each. The pane's own background is a pale blue."""
        red, green, blue = picture(page, "[data-pane=face]").T
        return (green > np.maximum(red, blue) + 80).sum(), (red > blue + 40).sum()

    green, skin = green_and_skin()
    assert (green, skin > 10_000) == (0, True)
    paint = {"pbrMetallicRoughness": {"baseColorFactor": [0, 1, 0, 1], "metallicFactor": 0}}
    avatar = write_character(tmp_path / "a.glb", ["mouthOpen"], materials=[paint])
    page.set_input_files("#character", avatar)
    page.get_by_role("button", name="Our head").wait_for()
    seek(page, 0.5)
    green, skin = green_and_skin()
    assert (green > 5000, skin) == (True, 0)
