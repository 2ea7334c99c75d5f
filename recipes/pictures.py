"""Redraw the pictures in the docs: python -m recipes.pictures"""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page

import dorsum
from recipes.browser import browser_page, seek, studio

ROOT = Path(__file__).parent.parent
PICTURES = ROOT / "docs/pictures"
PHONES = "m f θ s l k i a u ʃ".split()

_LABEL = """text => {
  const label = (window.label ??= document.createElement("div"));
  label.style = "position: absolute; bottom: 8px; right: 14px; font-size: 30px";
  label.textContent = text;
  document.getElementById("stage").append(label);
}"""


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, browser_page(1260, 600, scale=1.5) as page:
        hello = dorsum.animate(ROOT / "examples/hello.wav")
        page.goto(dorsum.export(hello, Path(folder, "hello.html")).as_uri())
        page.get_by_role("button", name="Cut-away").click()
        vowel = next(phone for phone in hello.phones if phone.symbol == "aɪ")
        seek(page, (vowel.start + vowel.end) / 2)
        page.get_by_label("Time").blur()
        _shoot(page, "body").save(PICTURES / "page.webp", quality=90)
        _phones(page, Path(folder)).save(PICTURES / "phones.webp", quality=88)
        _marks(Path(folder)).save(PICTURES / "side.webp", quality=88)
        _studio(page).save(PICTURES / "studio.webp", quality=90)


def _studio(page: Page) -> Image.Image:
    page.set_viewport_size({"width": 1260, "height": 740})
    with studio() as server:
        page.goto(server.url)
        page.wait_for_selector("body[data-time]")
        for name in ("tea.opus", "key.opus"):
            if name == "key.opus":
                page.get_by_role("button", name="Compare").click()
            page.set_input_files("#file", ROOT / "examples/pairs" / name)
            page.locator(".name", has_text=name).wait_for()
            page.locator("#sound").evaluate("sound => sound.pause()")
        stop = next(
            p for p in dorsum.animate(ROOT / "examples/pairs/key.opus").phones if p.symbol == "k"
        )
        seek(page, stop.start + 0.04)
        page.get_by_label("Time", exact=True).blur()
        return _shoot(page, "body")


def _phones(page: Page, folder: Path) -> Image.Image:
    motion = dorsum.articulate([(s, i / 2, (i + 1) / 2) for i, s in enumerate(PHONES)])
    page.set_viewport_size({"width": 600, "height": 490})
    page.goto(dorsum.export(motion, folder / "phones.html").as_uri())
    for view in ("Cut-away", "Side view"):
        page.get_by_role("button", name=view).click()
    tiles = []
    for symbol, start, end in motion.phones:
        seek(page, (start + end) / 2)
        page.evaluate(_LABEL, symbol)
        tiles.append(_shoot(page, "#stage"))
    return _sheet(tiles, columns=2)


def _marks(folder: Path) -> Image.Image:
    motions = {symbol: dorsum.articulate([(symbol, 0, 0.3)]) for symbol in "pbmisk"}
    paths = [dorsum.export(motion, folder / f"{symbol}.png") for symbol, motion in motions.items()]
    return _sheet([Image.open(path).reduce(2) for path in paths], columns=3)


def _sheet(tiles: list[Image.Image], columns: int) -> Image.Image:
    width, height = tiles[0].width + 12, tiles[0].height + 12
    sheet = Image.new("RGB", (columns * width - 12, len(tiles) // columns * height - 12), "white")
    for index, tile in enumerate(tiles):
        sheet.paste(tile, (index % columns * width, index // columns * height))
    return sheet


def _shoot(page: Page, selector: str) -> Image.Image:
    return Image.open(io.BytesIO(page.locator(selector).screenshot())).convert("RGB")


if __name__ == "__main__":
    main()
