"""The studio's server, as a program uses it."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor

import httpx
import numpy as np
import pytest
from websockets.exceptions import ConnectionClosedError, InvalidStatus
from websockets.sync.client import connect

import dorsum
from tests.retarget.test_avatar import write_character
from tests.support import HELLO, write_audio


@pytest.fixture
def client(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as opened:
        yield opened


def open_stream(server, query="rate=16000", **options):
    return connect(f"{server.url.replace('http', 'ws')}/api/stream?{query}", proxy=None, **options)


@pytest.mark.parametrize("format", ["csv", "glb", "visemes"])
def test_a_posted_recording_gives_the_file_that_python_writes(
    client, server, hello, tmp_path, format
):
    answer = client.post("/api/animate", params={"format": format}, content=HELLO.read_bytes())
    expected = dorsum.export(hello, tmp_path / "a", format=format).read_bytes()
    assert hash(answer.content) == hash(expected)  # a failure's diff would take minutes
    assert list(server.folder.iterdir()) == []


def test_a_request_chooses_a_channel(client, samples, tmp_path):
    stereo = write_audio(tmp_path / "a.wav", [samples[:16000], samples[16000:32000]])
    answer = client.post("/api/animate?channel=2&track=1", content=stereo.read_bytes())
    expected = dorsum.export(dorsum.animate(stereo, channel=2), tmp_path / "a.csv").read_bytes()
    assert hash(answer.content) == hash(expected)
    assert client.post("/api/animate?track=2", content=stereo.read_bytes()).status_code == 400


@pytest.mark.parametrize(
    ("query", "body", "status", "cause"),
    [
        ("", b"", 400, "empty"),
        ("", b"rubbish" * 99, 400, "not an audio file"),
        ("format=exe&text=a", b"", 400, "unknown format"),
        ("fps=lots&text=a", b"", 400, "fps"),
        ("text=a&mapping=pyproject.toml", b"", 400, "must be one of"),
        ("text=a&model=.", b"", 400, "model"),
        ("text=a&avatar_bytes=4", b"glTF", 400, "not a readable character"),
        ("speed=0.1&text=" + "many+" * 50, b"", 400, "limit of 0.5 minutes"),
        ("", bytes(8_100_000), 413, "limit of 8 MB"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_request_is_told_why(client, query, body, status, cause):
    answer = client.post(f"/api/animate?{query}", content=body)
    assert answer.status_code == status
    assert cause in answer.json()["error"]


def test_limits_hold_when_no_size_is_stated(client, tmp_path):
    assert (
        client.post("/api/animate", content=(bytes(100_000) for _ in range(85))).status_code == 413
    )
    long = write_audio(tmp_path / "a.aac", np.zeros(16000 * 40), "aac").read_bytes()
    assert "limit of 0.5 minutes" in client.post("/api/animate", content=long).json()["error"]


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Host": "127.0.0.1.other.example"},
        {"Origin": "http://other.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
    ],
)
def test_other_sites_are_refused(client, server, headers):
    assert client.get("/", headers=headers).status_code == 403
    assert client.post("/api/animate?text=a", headers=headers).status_code == 403
    if "Origin" in headers:
        with pytest.raises(InvalidStatus):
            open_stream(server, origin=headers["Origin"])


def test_only_its_own_assets_are_served_and_only_to_this_computer(client, server):
    assert server.url.startswith("http://127.0.0.1:")
    assert [client.get(path).status_code for path in ("/", "/bundle.js", "/openapi.json")] == [
        200
    ] * 3
    for path in (
        "/packing.py",
        "/%2e%2e/errors.py",
        "/bundle.js/..%2f..%2ferrors.py",
        "/parts/style.css",
    ):
        assert client.get(path).status_code == 404


def test_streams_give_python_s_frames_whatever_other_clients_do(server, samples):
    sound = (samples[:32000] * 30000).astype("<i2")
    stream = dorsum.Stream(16000)
    expected = stream.push(sound).rows() + stream.rest().rows()

    def good(size):
        with open_stream(server) as connection:
            for start in range(0, sound.nbytes, size):
                connection.send(sound.tobytes()[start : start + size])
            connection.send("end")
            return [row for message in connection for row in json.loads(message)]

    def bad(query, message, cause):
        with (
            open_stream(server, query) as connection,
            pytest.raises(ConnectionClosedError, match=cause),
        ):
            connection.send(message)
            connection.recv()

    with ThreadPoolExecutor() as pool:
        answers = pool.map(good, [641, 3200, 64000])
        bad("rate=16000", "rubbish", "PCM")
        bad("rate=fast", b"", "rate")
        bad("rate=16000&view=avatar", b"rubbish", "character")
        with open_stream(server) as dropped:
            dropped.send(sound.tobytes())
            dropped.socket.shutdown(socket.SHUT_RDWR)
        for rows in answers:
            np.testing.assert_allclose(
                *([[*row.values()] for row in table] for table in (rows, expected)), atol=2e-3
            )


def test_the_page_downloads_any_format_with_an_avatar_and_the_api_refuses_it(client, tmp_path):
    avatar = write_character(tmp_path / "a.glb", ["mouthOpen"]).read_bytes()

    def post(route, format):
        query = {"text": "ma", "format": format, "avatar_bytes": len(avatar)}
        return client.post(f"/api/{route}", params=query, content=avatar)

    for format in ("csv", "vrma", "bvh"):
        assert "`avatar`" in post("animate", format).json()["error"]
        assert post("download", format).status_code == 200
    assert "own head" in post("download", "bvh").headers["Dorsum-Notes"]
    assert b"mouthOpen" in post("download", "glb").content
    assert "vrma" in post("animate", "vrm").json()["error"]
