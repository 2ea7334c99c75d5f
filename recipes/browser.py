"""Drive an exported page or the studio in Chromium."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Page, sync_playwright

_FLAGS = ["--disable-background-networking", "--enable-unsafe-swiftshader"]


def find_chromium() -> str | None:
    """Return the path of Chromium or Chrome, if one is on the PATH."""
    return next(filter(None, map(shutil.which, ("chromium", "google-chrome", "chrome"))), None)


@contextmanager
def browser_page(
    width: int, height: int, scale: float = 1, microphone: Path | None = None
) -> Iterator[Page]:
    """Yield an empty page of a given size, whose `microphone` plays a WAV file."""
    fakes = [f"--use-fake-{part}-for-media-stream" for part in ("ui", "device")]
    flags = (
        [*_FLAGS, *fakes, f"--use-file-for-fake-audio-capture={microphone}"]
        if microphone
        else _FLAGS
    )
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=flags)
        yield browser.new_page(
            viewport={"width": width, "height": height}, device_scale_factor=scale
        )
        browser.close()


def seek(page: Page, seconds: float) -> None:
    """Scrub to a time, and wait until it is drawn."""
    page.wait_for_selector("body[data-time]")
    page.get_by_label("Time", exact=True).fill(f"{round(seconds, 2):g}")
    page.wait_for_selector(f"body[data-time='{seconds:.2f}']")


class Server(NamedTuple):
    """A running studio, and the folder that is both its working and its temporary one."""

    url: str
    folder: Path
    pid: int


@contextmanager
def studio(*flags: str) -> Iterator[Server]:
    """Run `dorsum serve` on a free port."""
    command = [sys.executable, "-m", "dorsum", "serve", "--no-browser", "--port", "0", *flags]
    with tempfile.TemporaryDirectory() as folder:
        names = os.environ | dict.fromkeys(("TMPDIR", "TEMP"), folder)
        for name in ("CI", "ORT_DISABLE_TELEMETRY"):  # as a user would run it
            names.pop(name, None)
        with subprocess.Popen(
            command, cwd=folder, env=names, stdout=subprocess.PIPE, text=True
        ) as process:
            try:
                yield Server(
                    re.findall(r"http://[\d.]+:\d+", process.stdout.readline())[0],
                    Path(folder),
                    process.pid,
                )
            finally:
                process.terminate()
