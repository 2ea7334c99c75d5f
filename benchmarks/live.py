"""The cost of live streams: python -m benchmarks.live"""

import asyncio
import json
import time
from pathlib import Path

import numpy as np
import psutil
from websockets.asyncio.client import connect

import dorsum
from dorsum.files.audio import SAMPLE_RATE, Recording
from recipes.browser import studio

BLOCK = SAMPLE_RATE // 50
SPEECH = (
    Recording.of(Path(__file__).parent.parent / "examples/hello.wav").samples() * 30000
).astype("<i2")


def one_hour() -> None:
    stream, process, sizes = dorsum.Stream(SAMPLE_RATE), psutil.Process(), []
    started = time.process_time()
    for _ in range(60):
        for block in np.resize(SPEECH, (60 * SAMPLE_RATE // BLOCK, BLOCK)):
            times = stream.push(block).times
        sizes.append(process.memory_info().rss / 1e6)
    print(f"one stream, in 20 ms blocks: {(time.process_time() - started) / 3600:.1%} of a core")
    print(
        f"  {sizes[0]:.1f} MB after a minute, {sizes[-1]:.1f} after an hour, with its last frame"
        f" at {times[-1]:.2f} s"
    )


async def client(url: str, offset: float, seconds: int = 20) -> list[float]:
    """Send blocks as a microphone would, and return how long each took to be answered."""
    delays = []
    async with connect(url, proxy=None) as socket:
        await socket.send(
            np.zeros(4 * BLOCK, "<i2").tobytes()
        )  # from now on each block gives frames
        await socket.recv()
        start = time.monotonic() + 0.5 + offset
        for number, block in enumerate(np.resize(SPEECH, (50 * seconds, BLOCK))):
            await asyncio.sleep((due := start + number / 50) - time.monotonic())
            await socket.send(block.tobytes())
            json.loads(await socket.recv())
            delays.append(time.monotonic() - due)
    return delays


async def many(count: int) -> None:
    with studio() as server:
        url = f"{server.url.replace('http', 'ws')}/api/stream?rate={SAMPLE_RATE}"
        delays = await asyncio.gather(*(client(url, number / 1000) for number in range(count)))
    median, high = 1000 * np.percentile(delays, [50, 99])
    print(
        f"{count} streams over WebSockets: added delay {median:.1f} ms, 99th percentile {high:.1f}"
        f" ms"
    )


if __name__ == "__main__":
    asyncio.run(many(20))
    one_hour()
