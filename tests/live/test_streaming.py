"""Live sound, in Python and through the command."""

import json
import socket
import struct
import subprocess
import sys
import tracemalloc

import numpy as np
import pytest
from scipy.signal import resample_poly

import dorsum
from benchmarks.accuracy import streamed
from dorsum import CHANNELS, DorsumError, Motion, Stream
from tests.support import HELLO, HELLO_TEXT, bilabials, from_rest, likeness

COMMAND = [sys.executable, "-m", "dorsum", "stream", "-", "--rate", "16000"]


def pushed(blocks, rate=16000, **options):
    stream = Stream(rate, **options)
    frames = [*map(stream.push, blocks), stream.rest()]
    return np.vstack([np.array([part.times, *part.channels.values()]).T for part in frames])


def pcm(samples):
    return (samples * 30000).astype("<i2")


@pytest.mark.parametrize(("rate", "mapping"), [(16000, None), (44100, None), (8000, "arkit")])
def test_the_frames_do_not_depend_on_the_blocks(samples, rate, mapping):
    sound = resample_poly(samples[:40000], rate, 16000)
    cuts = np.sort(np.r_[np.random.default_rng(0).integers(len(sound), size=200), 0, 7, 8, 8])
    whole = pushed([sound], rate, mapping=mapping)
    np.testing.assert_allclose(
        pushed(np.split(sound, cuts), rate, mapping=mapping), whole, atol=1e-4
    )
    np.testing.assert_array_equal(whole[:, 0], np.arange(len(whole)) / 100)


@pytest.mark.parametrize("gains", [(1, 1), (1, -1), (2, 0), (0, 3, -3, 0, 0, 0)])
def test_speech_is_found_in_any_channel_and_phase(samples, gains):
    sound = samples[:24000]
    np.testing.assert_allclose(pushed([np.outer(sound, gains)]), pushed([sound]), atol=1e-3)


def test_channels_that_change_phase_are_followed_whatever_the_blocks(samples):
    sound = samples[:48000]
    stereo = np.c_[sound, np.r_[sound[:16000], -sound[16000:]]]
    cuts = np.sort(np.r_[np.random.default_rng(0).integers(len(sound), size=200), 0, 1600, 1600])
    whole = pushed([stereo])
    np.testing.assert_allclose(pushed(np.split(stereo, cuts)), whole, atol=1e-4)
    assert np.abs(whole - pushed([sound]))[200:].mean() < 0.2


@pytest.mark.parametrize("rate", [16000, 48000])
def test_no_frame_waits_for_more_than_80_ms_of_sound(rate):
    stream = Stream(rate)
    waits = [
        count / 1000 - time
        for count in range(1, 500)
        for time in stream.push(np.zeros(rate // 1000)).times
    ]
    assert len(waits) > 40
    assert max(waits) <= 0.08


def test_a_stream_moves_as_the_whole_recording_does_and_ends_at_rest(hello, samples):
    motion = streamed(samples[:96000])
    assert likeness(motion.frames(slice(590)), hello) > 0.88
    assert from_rest(motion)[-1] < 0.01
    spans = [span for span in bilabials(dorsum.animate(HELLO, text=HELLO_TEXT)) if span[1] < 6]
    assert all(motion["lip_gap"][int(a * 100) : int(b * 100) + 1].min() <= 0.5 for a, b in spans)


def test_memory_stays_flat(samples):
    stream = Stream(48000)
    stream.push(samples)
    tracemalloc.start()
    for block in np.array_split(np.tile(samples, 10), 500):
        stream.push(block)
    del block
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < 200_000


def test_a_bad_block_is_refused_and_the_stream_goes_on(samples):
    stream = Stream(16000)
    for block in ([np.nan], "text", np.zeros((2, 2, 2))):
        with pytest.raises(DorsumError):
            stream.push(block)
    assert (
        stream.push(samples).channels["jaw_y"] == Stream(16000).push(samples).channels["jaw_y"]
    ).all()


def test_the_command_answers_before_its_input_ends(samples):
    with subprocess.Popen(
        COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
    ) as process:
        data = pcm(samples[:16000]).tobytes()
        process.stdin.write(data[:6401])
        first = process.stdout.readline()
        rest, _ = process.communicate(data[6401:])
    rows = [json.loads(line) for line in [first, *rest.splitlines()]]
    assert (process.returncode, list(rows[0])) == (0, ["time", *CHANNELS])
    np.testing.assert_allclose(
        [[*row.values()] for row in rows], pushed([pcm(samples[:16000])]), atol=1e-3
    )
    assert from_rest(Motion({name: [rows[-1][name]] for name in CHANNELS})) < 0.01


def test_live_link_gets_the_app_s_packets(samples):
    with socket.socket(type=socket.SOCK_DGRAM) as listener:
        listener.bind(("127.0.0.1", 0))
        listener.settimeout(5)
        address = f"127.0.0.1:{listener.getsockname()[1]}"
        subprocess.run(
            [*COMMAND, "--livelink", address, "--subject", "Zoë"],
            input=pcm(samples[:12000]).tobytes(),
            check=True,
        )
        packets = [struct.unpack(">Bi36si4sifiiB61f", listener.recv(999)) for _ in range(65)]
    assert {(p[0], p[1], p[4].decode(), *p[7:10]) for p in packets} == {(6, 36, "Zoë", 60, 1, 61)}
    assert [packet[5] for packet in packets] == [*range(65)]
    jaw = np.array([packet[10 + 17] for packet in packets])
    assert jaw[0] < 0.01 < 0.15 < jaw.max()
