"""Who may ask: this machine's own pages and programs, or whoever holds the token."""

import hashlib
import hmac
import ipaddress
import re
from pathlib import Path

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

OPEN_PATH = "/healthz"
SIGN_IN_PAGE = Path(__file__).parent / "static" / "sign-in.html"
COOKIE_SECONDS = 365 * 24 * 3600
HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
SIGN_IN_HEADERS = {"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:"}
CHALLENGE = {"WWW-Authenticate": "Bearer"}

_HOST = re.compile(r"(?:\[(?P<bracketed>.+)\]|(?P<plain>[^:]+))(?::\d+)?")


class Guard:
    def __init__(self, app: ASGIApp, token: str | None, port: int) -> None:
        self._app = app
        self._digest = _digest(token) if token else None
        self._cookie = f"plate-streamer-{port}"  # browsers share cookies between the ports of a host

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = HTTPConnection(scope)
        token_in_address = self._accepts(_digest(request.query_params.get("token", "")))
        answer = self._own_answer(request, token_in_address)
        if scope["type"] == "websocket":
            await (send({"type": "websocket.close"}) if answer else self._app(scope, receive, send))
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
                if not token_in_address:  # another site may show a camera only if it knows the token
                    headers["Cross-Origin-Resource-Policy"] = "same-origin"
            await send(message)

        await (answer or self._app)(scope, receive, send_with_headers)

    def _own_answer(self, request: HTTPConnection, token_in_address: bool) -> Response | None:
        """None lets the request through."""
        host = request.headers.get("host", "").lower()
        origin = request.headers.get("origin")
        path = request.scope["path"]
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            return JSONResponse({"detail": "a page from another origin may not ask"}, 403)
        if self._digest is None:
            # Any site can point its own name at 127.0.0.1, and would then count as the same origin.
            return None if _is_loopback(host) else JSONResponse({"detail": "use localhost, or set a token"}, 403)
        if token_in_address and path == "/":
            return self._remember_browser(request)
        if path == OPEN_PATH or token_in_address or self._has_credentials(request):
            return None
        if path == "/":
            return HTMLResponse(SIGN_IN_PAGE.read_bytes(), 401, CHALLENGE | SIGN_IN_HEADERS)
        return JSONResponse({"detail": "send the token as `Authorization: Bearer` or as `?token=`"}, 401, CHALLENGE)

    def _has_credentials(self, request: HTTPConnection) -> bool:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        as_bearer = scheme.lower() == "bearer" and self._accepts(_digest(token.strip()))
        return as_bearer or self._accepts(request.cookies.get(self._cookie, ""))

    def _accepts(self, digest: str) -> bool:
        return self._digest is not None and hmac.compare_digest(digest.encode(), self._digest.encode())

    def _remember_browser(self, request: HTTPConnection) -> Response:
        """Moves the token from the address bar, where screenshots and bookmarks would keep it, into a cookie."""
        response = RedirectResponse("./", 303)
        secure = request.scope["scheme"] == "https"
        response.set_cookie(self._cookie, self._digest or "", COOKIE_SECONDS, secure=secure, httponly=True)
        return response


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def _is_loopback(host: str) -> bool:
    parts = _HOST.fullmatch(host)
    name = (parts["bracketed"] or parts["plain"]) if parts else ""
    try:
        return name == "localhost" or ipaddress.ip_address(name).is_loopback
    except ValueError:
        return False
