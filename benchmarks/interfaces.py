"""Time each job through each interface, small and large: python -m benchmarks.interfaces SHARED"""

import argparse
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import av
import numpy as np

import dorsum
from benchmarks.speed import measure, write_wav
from dorsum.files.audio import SAMPLE_RATE, Recording, to_frame
from dorsum.formats.table import FORMATS
from recipes.browser import browser_page, studio
from recipes.data import read_index

LINES = 2000


def timed(label: str, *calls: Callable[[], object]) -> None:
    seconds = []
    for call in calls:
        started = time.perf_counter()
        call()
        seconds.append(time.perf_counter() - started)
    print(f"{label:34}", *(f"{spent:9.3f}" for spent in seconds), flush=True)


def write_inputs(english: Path) -> None:
    """Write one utterance and an hour of them with their words, and many lines of 3 s as Opus."""
    clips, texts, rows = [], [], iter(read_index(english)[::-1])
    while sum(map(len, clips)) < 3600 * SAMPLE_RATE:
        clips.append(Recording.of(english / (row := next(rows))["file"]).samples())
        texts.append(row["text"].capitalize() + ".")
    short = min(range(len(clips)), key=lambda n: abs(len(clips[n]) - 5 * SAMPLE_RATE))
    for name, chosen in (("small", slice(short, short + 1)), ("large", slice(None))):
        write_wav(Path(f"{name}.wav"), np.concatenate(clips[chosen]))
        Path(f"{name}.txt").write_text("\n".join(texts[chosen]))
    write_wav(Path("medium.wav"), np.concatenate(clips)[: 600 * SAMPLE_RATE])
    Path("lines").mkdir()
    for number, line in enumerate(np.concatenate(clips)[: 400 * 3 * SAMPLE_RATE].reshape(400, -1)):
        with av.open(f"lines/{number}.opus", "w") as file:
            stream = file.add_stream("libopus", 48000, {"compression_level": "0"}, layout="mono")
            file.mux(stream.encode(to_frame(line[:, None], SAMPLE_RATE)) + stream.encode(None))
    for number in range(400, LINES):
        shutil.copy(f"lines/{number % 400}.opus", f"lines/{number}.opus")


def commands(data: Path) -> None:
    def command(line: str) -> float:
        return measure([sys.executable, "-m", "dorsum", *line.split()])[1]

    for line in (
        "animate {}.wav -o {}.csv",
        "animate {}.wav --text-file {}.txt -o {}-both.csv",
        "animate --text-file {}.txt -o {}-text.csv",
        "align {}.wav --text-file {}.txt",
        "convert {}.csv -o {}.json",
        "rhubarb -q {}.wav",
    ):
        sizes = []
        calls = (
            lambda n=n, template=line, into=sizes: into.append(command(template.replace("{}", n)))
            for n in ("small", "large")
        )
        timed(line.replace("{}", "x")[:33], *calls)
        print(f"{'':34}{sizes[-1]:17.0f} MB")
    for kind in ("csv", "blendshapes", "clip"):
        batch = partial(command, f"animate lines --out-dir {kind} --format {kind}")
        timed(f"{LINES} lines to {kind}; again", batch, batch)
    timed(
        "evaluate 56 takes",
        lambda: measure([sys.executable, "-m", "dorsum", "evaluate", data / "ema/mandarin"]),
    )


def python(data: Path) -> None:
    sounds = "small.wav", "medium.wav", "large.wav"
    motions = [dorsum.animate(sound) for sound in sounds]
    timed("animate, one thread", *(partial(dorsum.animate, sound, threads=1) for sound in sounds))
    avatar = {"avatar": data / "samples/avatars/brunette-t.glb"}
    jobs = [(name, {}) for name in FORMATS if name not in ("usdc", "vrm", "fbx", "mp4", "gif")]
    for name, options in [*jobs, ("glb", avatar), ("glb", {"reduce": 1}), ("mp4", {}), ("gif", {})]:
        export = partial(dorsum.export, path="out", format=name, overwrite=True, **options)
        export(motions[0])
        chosen = motions[:1] if name in ("mp4", "gif") else motions
        timed(f"export {name} {' '.join(options)}", *(partial(export, motion) for motion in chosen))


def pages() -> None:
    with browser_page(1200, 800) as page, studio() as server:
        page.set_default_timeout(300_000)

        def visit(url: str) -> None:
            page.goto(url)
            page.wait_for_selector("body[data-time]")

        def upload(name: str) -> None:
            page.set_input_files("#file", name)
            page.locator(".name", has_text=name).wait_for()
            page.locator("#sound").evaluate("sound => sound.pause()")

        sounds = "small.wav", "medium.wav"
        files = [
            dorsum.export(dorsum.animate(sound), f"{sound}.html").absolute() for sound in sounds
        ]
        timed("open an exported page", *(partial(visit, file.as_uri()) for file in files))
        timed("open the studio", partial(visit, server.url))
        timed("show an upload in the studio", *(partial(upload, sound) for sound in sounds))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--only", choices=("commands", "python", "pages"))
    options = parser.parse_args()
    data, home = options.shared.absolute() / "data", Path.cwd()
    parts = {"commands": partial(commands, data), "python": partial(python, data), "pages": pages}
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        try:
            write_inputs(data / "speech/english")
            print(
                "Seconds on the clock for 5 s and an hour of speech; Python and pages also ten"
                " minutes"
            )
            for name in [options.only] if options.only else parts:
                parts[name]()
        finally:
            os.chdir(home)


if __name__ == "__main__":
    main()
