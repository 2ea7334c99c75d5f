"""Drive an exported page in Chromium."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Page, sync_playwright

_FLAGS = ["--disable-background-networking", "--enable-unsafe-swiftshader"]


def find_chromium() -> str | None:
    """Return the path of Chromium or Chrome, if one is on the PATH."""
    return next(filter(None, map(shutil.which, ("chromium", "google-chrome", "chrome"))), None)


@contextmanager
def browser_page(width: int, height: int, scale: float = 1) -> Iterator[Page]:
    """Yield an empty page of a given size."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=_FLAGS)
        yield browser.new_page(
            viewport={"width": width, "height": height}, device_scale_factor=scale
        )
        browser.close()


def seek(page: Page, seconds: float) -> None:
    """Scrub to a time, and wait until it is drawn."""
    page.wait_for_selector("body[data-time]")
    page.get_by_label("Time", exact=True).fill(f"{round(seconds, 2):g}")
    page.wait_for_selector(f"body[data-time='{seconds:.2f}']")
