"""What every request passes before any route sees it, and the headers that every reply has."""

from urllib.parse import urlsplit

import anyio
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from deckcheck.support.files import MIB
from deckcheck.support.messages import Figure, say
from deckcheck.web.rate import RateLimit, client_of
from deckcheck.web.refusal import Refusal
from deckcheck.web.replies import failure_reply
from deckcheck.web.settings import Settings, ip_address, is_loopback

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
}
_NOT_COUNTED = ("/static/", "/api/v1/art/")
"""A page asks for dozens of these at once, and they cost next to nothing."""


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings, rate: RateLimit) -> None:
        self._app, self._settings, self._limits, self._rate = app, settings, settings.limits, rate
        self._public = settings.public_address
        self._bytes_held = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        headers, chunks = Headers(scope=scope), list[bytes]()
        try:
            self._check_sender(scope["method"], headers)
            if not scope["path"].startswith(_NOT_COUNTED):
                self._rate.count(client_of(scope))
            if await self._read_body(headers, receive, chunks):
                body = b"".join(chunks)
                self._check_json(headers, body)
                await self._app(scope, _replaying(body, receive), send_with_headers)
        except Refusal as refusal:
            await failure_reply(refusal, Request(scope))(scope, receive, send_with_headers)
        finally:
            self._bytes_held -= sum(map(len, chunks))

    def _check_sender(self, method: str, headers: Headers) -> None:
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        if not self._is_our_name(host):
            raise Refusal(
                421, "forbidden", say("This server does not go by that name. Start it with --url to give it one.")
            )
        own_origins = [f"http://{host}", f"https://{host}"]
        if self._settings.url:
            own_origins.append(f"{self._public.scheme}://{self._public.netloc}")
        is_followed_link = method == "GET" and headers.get("sec-fetch-mode") == "navigate"
        is_from_elsewhere = headers.get("sec-fetch-site") in ("cross-site", "same-site") and not is_followed_link
        if is_from_elsewhere or (origin is not None and origin.lower() not in own_origins):
            raise Refusal(403, "forbidden", say("Another site's pages may not use this server."))

    def _is_our_name(self, host: str) -> bool:
        """Whether the host is a known name or a bare address. Anyone can point a name of theirs at this machine."""
        try:
            name = urlsplit(f"//{host}").hostname
        except ValueError:
            return False
        if not name or "@" in host:
            return False
        is_named = is_loopback(name) or name in (self._public.hostname, self._settings.host.lower())
        return is_named or (self._settings.listens_widely and ip_address(name) is not None)

    async def _read_body(self, headers: Headers, receive: Receive, chunks: list[bytes]) -> bool:
        """Reads the body into `chunks`, within the limits of size and time. False if the client went away."""
        limits, size = self._limits, 0
        too_large = say("The request is over the limit of %(limit)s MiB.", limit=Figure(f"{limits.body / MIB:g}"))
        if int(headers.get("content-length", 0)) > limits.body:
            raise Refusal(413, "limit", too_large)
        with anyio.move_on_after(limits.body_seconds) as waiting:
            while True:
                message = await receive()
                if message["type"] == "http.disconnect":
                    return False
                chunks.append(message.get("body", b""))
                size += len(chunks[-1])
                self._bytes_held += len(chunks[-1])
                if size > limits.body:
                    raise Refusal(413, "limit", too_large)
                if size > limits.quick_body and self._bytes_held > limits.bodies_at_once:
                    raise Refusal.for_now(say("Too many large files are coming in at once. Try again in a moment."), 5)
                if not message.get("more_body"):
                    break
        if waiting.cancelled_caught:
            seconds = Figure(f"{limits.body_seconds:g}")
            too_slow = say("The request took over %(body_seconds)s seconds to arrive.", body_seconds=seconds)
            raise Refusal(408, "limit", too_slow)
        return True

    def _check_json(self, headers: Headers, body: bytes) -> None:
        """Refuses JSON with too many values, since parsing and validating it holds up every other request."""
        most = self._limits.json_values
        if "json" in headers.get("content-type", "").lower() and body.count(b",") > most:
            message = say("The JSON is over the limit of %(json_values)s values.", json_values=Figure(f"{most:,}"))
            raise Refusal(413, "limit", message)


def _replaying(body: bytes, receive: Receive) -> Receive:
    pending: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return pending.pop() if pending else await receive()

    return replay
