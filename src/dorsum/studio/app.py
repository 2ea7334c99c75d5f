"""The server's routes."""

import asyncio
import json
import mimetypes
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from textwrap import shorten
from typing import Annotated, TypeVar

import fastapi
from fastapi import FastAPI, Request, Response, WebSocket, WebSocketDisconnect
from fastapi.concurrency import run_in_threadpool
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.routing import Route

from dorsum import __version__
from dorsum.core.errors import DorsumError
from dorsum.formats.table import FORMATS
from dorsum.live.stream import Frames, PcmStream
from dorsum.render import viewer
from dorsum.studio import Limits, chart, requests
from dorsum.studio.guard import Guard
from dorsum.studio.views import LiveView

Made = TypeVar("Made")

_REQUESTS_AT_ONCE, _MOST_WAITING, _MOST_STREAMS = 2, 16, 64
_PATIENCE_SECONDS = 60
# A large block is worked through in pieces, between which other clients get their turn.
_PIECE_BYTES = 3200
# Clients refuse a response with very long headers.
_NOTE_LETTERS = 400
_POLICY = (
    "default-src 'none'; script-src 'self' 'unsafe-eval' blob:; style-src 'unsafe-inline';"
    " img-src data: blob:; media-src blob:; connect-src 'self' data: blob:; worker-src blob:;"
    " frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
Query = Annotated[requests.Query, fastapi.Query()]


class _Studio:
    """One server's limits, and how much of them is in use."""

    def __init__(self, limits: Limits) -> None:
        self._limits, self._turns = limits, asyncio.Semaphore(_REQUESTS_AT_ONCE)
        self._requests = self._streams = 0

    async def animate(self, request: Request, query: Query) -> Response:
        """Animate the recording in the body, the words in `text`, or both, and return a file."""
        return _attachment(await self._work(requests.file, request, query))

    async def download(self, request: Request, query: Query) -> Response:
        return _attachment(await self._work(partial(requests.file, from_page=True), request, query))

    async def take(self, request: Request, query: Query) -> Response:
        return Response(
            await self._work(requests.take, request, query), 200, _HEADERS, "application/json"
        )

    async def _work(
        self,
        answer: Callable[[requests.Query, bytes, Limits], Made],
        request: Request,
        query: requests.Query,
    ) -> Made:
        if request.headers.get("content-type", "").startswith("multipart/"):
            raise HTTPException(415, "send the file itself as the body, as curl --data-binary does")
        if self._requests >= _MOST_WAITING:
            raise HTTPException(503, "the server is busy. Try again soon")
        self._requests += 1
        try:
            body = await self._body(request)
            async with self._turns:
                return await run_in_threadpool(answer, query, body, self._limits)
        finally:
            self._requests -= 1

    async def _body(self, request: Request) -> bytes:
        body, stated = bytearray(), int(request.headers.get("content-length", 0))
        pieces = aiter(request.stream())
        while max(len(body), stated) <= self._limits.megabytes * 1e6:
            try:
                if not (piece := await asyncio.wait_for(anext(pieces, b""), _PATIENCE_SECONDS)):
                    return bytes(body)
            except (ClientDisconnect, TimeoutError) as error:
                raise HTTPException(408, "the upload stopped") from error
            body += piece
        raise HTTPException(413, f"larger than the limit of {self._limits.megabytes:g} MB")

    async def stream(self, socket: WebSocket) -> None:
        await socket.accept()
        self._streams += 1
        with suppress(WebSocketDisconnect, RuntimeError):  # the client has gone
            try:
                await self._relay(socket)
                await socket.close()
            except DorsumError as error:
                await socket.close(1008, str(error).encode()[:120].decode(errors="ignore"))
            finally:
                self._streams -= 1

    async def _relay(self, socket: WebSocket) -> None:
        given = socket.query_params
        if self._streams > _MOST_STREAMS:
            raise DorsumError("the server is busy. Try again soon")
        rate = given.get("rate", "")
        mapping = None if "view" in given else requests.shipped_set(given.get("mapping"))
        stream = PcmStream(int(rate) if rate.isdecimal() and len(rate) < 9 else 0, mapping=mapping)
        spell: Callable[[Frames], str] = _as_json
        if view := given.get("view"):
            avatar = await _receive(socket) if view == "avatar" else None
            spell = LiveView(await run_in_threadpool(requests.settings_of, avatar or b"")).message

        async def send(frames: Frames) -> None:
            if len(frames.times):
                await socket.send_text(spell(frames))

        heard = 0
        while (data := await _receive(socket)) is not None:
            # The page keeps what it sends, to upload it as a take.
            heard += len(data)
            if view and heard > self._most_take_bytes(stream.rate):
                raise DorsumError("the recording has reached the server's limit")
            for start in range(0, len(data), size := _PIECE_BYTES * max(stream.rate // 16_000, 1)):
                await send(stream.push_bytes(data[start : start + size]))
                await asyncio.sleep(0)
        await send(stream.rest())

    def _most_take_bytes(self, rate: int) -> float:
        """Return how much live sound still fits the limits as an upload, with a little to spare."""
        bytes_a_minute = 2 * 60 * rate
        return min(bytes_a_minute * (self._limits.minutes - 0.05), 0.98e6 * self._limits.megabytes)


def _attachment(file: requests.Download) -> Response:
    kind = mimetypes.types_map.get(f".{file.suffix}", "application/octet-stream")
    headers = {
        "Content-Disposition": f'attachment; filename="speech.{file.suffix}"',
        "Dorsum-Notes": json.dumps([shorten(note, _NOTE_LETTERS) for note in file.notes]),
    }
    return Response(file.content, media_type=kind, headers=_HEADERS | headers)


async def _receive(socket: WebSocket) -> bytes | None:
    """Return the next binary message, or None for the text "end"."""
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    if message.get("bytes") is not None:
        return bytes(message["bytes"])
    if message.get("text") != "end":
        raise DorsumError('send 16-bit mono PCM as binary messages, and then the text "end"')
    return None


def _as_json(frames: Frames) -> str:
    return json.dumps(frames.rows(), separators=(",", ":"))


def _refusal(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        return JSONResponse({"error": f"{first['loc'][-1]}: {first['msg']}"}, 400)
    if isinstance(error, HTTPException):
        return JSONResponse({"error": error.detail}, error.status_code)
    return JSONResponse({"error": str(error).encode(errors="replace").decode()}, 400)


def create(limits: Limits) -> FastAPI:
    """Return the application. It serves two files of its own, and has no route to any other."""
    app = FastAPI(title="Dorsum", version=__version__, docs_url=None, redoc_url=None)
    studio = _Studio(limits)
    app.add_middleware(Guard, limits=limits)
    for kind in (DorsumError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _refusal)
    choices = {
        "formats": {name: format.suffix for name, format in FORMATS.items() if name != "vrm"},
        "chart": chart.tables(),
    }
    for path, content, media_type in (
        ("/", b"".join(viewer.filled("studio.html", {})), "text/html"),
        ("/bundle.js", (viewer.FOLDER / "bundle.js").read_bytes(), "text/javascript"),
        ("/api/choices", json.dumps(choices).encode(), "application/json"),
    ):
        app.routes.append(
            Route(path, Response(content, 200, _HEADERS, media_type), methods=["GET"])
        )
    app.post("/api/animate")(studio.animate)
    app.post("/api/download", include_in_schema=False)(studio.download)
    app.post("/api/take", include_in_schema=False)(studio.take)
    app.websocket("/api/stream")(studio.stream)
    return app
