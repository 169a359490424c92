"""Who may reach the server: programs on this machine, or anyone who holds the token."""

import hmac
import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from instructor.server.wire import ApiError
from runtime.errors import InquestError


def is_loopback(host: str) -> bool:
    try:
        return host.lower() == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


def listen(host: str, port: int, token: str | None) -> socket.socket:
    if not token and not is_loopback(host):
        raise InquestError(f"Other machines could reach {host!r}. Fix: give a --token, or leave out --host.")
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        fix = "choose another --port or --host."
        raise InquestError(f"Cannot listen on {host} port {port} ({error.strerror}). Fix: {fix}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class Guard:
    def __init__(self, app: ASGIApp, token: str | None) -> None:
        self.app = app
        self.token = token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = self._refusal(Headers(scope=scope)) if scope["type"] == "http" else None
        await (refusal.response() if refusal else self.app)(scope, receive, send)

    def _refusal(self, headers: Headers) -> ApiError | None:
        if self.token:
            scheme, _, given = headers.get("authorization", "").partition(" ")
            if scheme.lower() == "bearer" and hmac.compare_digest(given.encode("latin-1"), self.token.encode()):
                return None
            message = "Send the server's token as the API key (Authorization: Bearer)."
            return ApiError(401, "invalid_api_key", message, headers={"WWW-Authenticate": "Bearer"})
        # A web page can make its visitor's browser call loopback, directly or by rebinding its own name.
        if all(map(_is_local, [f"//{headers.get('host', '')}", *headers.getlist("origin")])):
            return None
        return ApiError(
            403, "foreign_origin", "The Host or Origin is not this machine. Serve with --token to allow it."
        )


def _is_local(url: str) -> bool:
    try:
        return is_loopback(urlsplit(url).hostname or "")
    except ValueError:
        return False
