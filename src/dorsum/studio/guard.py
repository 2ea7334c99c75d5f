"""Keep other sites' pages away from the server, whether they call it or pose as it."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from dorsum.studio import Limits


class Guard:
    """Refuses a request whose Host is not ours, or whose Origin is not that host."""

    def __init__(self, app: ASGIApp, limits: Limits) -> None:
        self._app, self._limits = app, limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or not (fault := self._fault(Headers(scope=scope))):
            await self._app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1008})
        else:
            await JSONResponse({"error": fault}, 403)(scope, receive, send)

    def _fault(self, headers: Headers) -> str | None:
        host = headers.get("host", "").lower()
        if not self._ours(host):
            return "this server does not answer to that name. Start it with --allow-host NAME"
        if headers.get("origin", f"http://{host}").lower() not in (
            f"http://{host}",
            f"https://{host}",
        ):
            return "pages from other sites may not use this server"
        return None

    def _ours(self, host: str) -> bool:
        # Another site can point its own name at this computer, but it cannot own a number.
        try:
            name = urlsplit(f"//{host}").hostname or ""
            known = name in ("localhost", *map(str.lower, self._limits.hosts))
            return "@" not in host and (
                known or ip_address(name).is_loopback or not self._limits.local
            )
        except ValueError:
            return False
