"""Time whole processes beside their yardsticks: python -m benchmarks.speed SHARED

SHARED holds `data/` and `tools/headaudio.mjs`. HeadAudio needs Node.js and `npm ci`.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
import wave
from contextlib import suppress
from pathlib import Path

import numpy as np
import psutil

from dorsum.files.audio import SAMPLE_RATE, Recording
from recipes.data import read_index

ROOT = Path(__file__).parent.parent


def measure(command: list, folder: Path | None = None) -> tuple[float, float]:
    """Return a command's CPU seconds and its peak memory in MB."""
    process = psutil.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, cwd=folder)
    seconds = memory = 0.0
    # An ended process still reports its times until it is waited for.
    with suppress(psutil.NoSuchProcess):
        while True:
            ended = process.status() == psutil.STATUS_ZOMBIE
            seconds = sum(process.cpu_times()[:2])
            if ended:
                break
            memory = max(memory, process.memory_info().rss / 1e6)
            time.sleep(0.005)
    if process.wait():
        raise SystemExit(f"failed: {command}")
    return seconds, memory


def write_wav(path: Path, samples: np.ndarray, repeats: int = 1) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
        for _ in range(repeats):
            file.writeframes((samples.clip(-1, 1) * 32767).astype("<i2").tobytes())


def write_speech(data: Path, folder: Path) -> None:
    """Write 3 s, ten minutes, an hour and ten hours as WAV, and the ten minutes as raw samples."""
    english = data / "speech/english"
    clips = [Recording.of(english / row["file"]).samples() for row in read_index(english)[::4]]
    samples = np.resize(np.concatenate(clips), 3600 * SAMPLE_RATE)
    (samples[: 600 * SAMPLE_RATE] * 32000).astype("<i2").tofile(folder / "600.raw")
    for seconds in (3, 600, 3600, 36000):
        write_wav(
            folder / f"{seconds}.wav", samples[: seconds * SAMPLE_RATE], max(seconds // 3600, 1)
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_speech(options.shared / "data", folder)

        def dorsum(seconds: int, kind: str) -> list:
            files = [folder / f"{seconds}.wav", "-o", folder / f"out.{kind}", "--overwrite"]
            return [sys.executable, "-m", "dorsum", "animate", *files, "--threads", 1]

        def default(seconds: int) -> list:
            """Return the command with no -o, which writes a page and a GLB."""
            sound = folder / f"{seconds}.wav"
            return [sys.executable, "-m", "dorsum", "animate", sound, "--overwrite", "--threads", 1]

        peer = ["node", options.shared.absolute() / "tools/headaudio.mjs", ROOT, folder / "600.raw"]
        commands = {
            "import numpy, onnxruntime": [sys.executable, "-c", "import numpy, onnxruntime"],
            **{f"3 s to {kind}": dorsum(3, kind) for kind in ("csv", "glb", "html")},
            "3 s, the default": default(3),
            "10 min, the default": default(600),
            "10 min, HeadAudio": peer,
            **{f"10 min to {kind}": dorsum(600, kind) for kind in ("csv", "glb", "html")},
        }
        # Runs take turns, so that a busy moment slows every command alike.
        rounds = [{k: measure(c, folder) for k, c in commands.items()} for _ in range(options.runs)]
        rounds.append({f"1 h to {k}": measure(dorsum(3600, k)) for k in ("csv", "glb", "html")})
        rounds[-1]["10 h to csv"] = measure(dorsum(36000, "csv"))

    print(f"{'':28}{'CPU s':>8}{'MB':>7}")
    for label in [*rounds[0], *rounds[-1]]:
        seconds, memory = zip(*(run[label] for run in rounds if label in run), strict=True)
        print(f"{label:28}{statistics.median(seconds):8.2f}{max(memory):7.0f}")


if __name__ == "__main__":
    main()
