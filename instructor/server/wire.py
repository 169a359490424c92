"""JSON bodies, and errors in the form that OpenAI's clients read."""

import json
from collections.abc import AsyncIterator, Mapping
from typing import Any

from starlette.responses import Response

from runtime.files import MEGABYTE

Json = dict[str, Any]


class ApiError(Exception):
    def __init__(
        self, status: int, code: str, message: str, body: bytes = b"", headers: Mapping[str, str] | None = None
    ) -> None:
        """`body` is the upstream's own error, where there is one to relay."""
        super().__init__(message)
        kind = "invalid_request_error" if status < 500 else "server_error"
        self.status = status
        self.body = body or encode({"error": {"message": message, "type": kind, "param": None, "code": code}})
        self.headers = headers

    def response(self) -> Response:
        return Response(self.body, self.status, self.headers, "application/json")


def upstream_fault(problem: str) -> ApiError:
    return ApiError(502, "upstream_error", f"The upstream {problem}.")


def encode(value: Any) -> bytes:
    """As ASCII, so that a lone surrogate survives."""
    return json.dumps(value).encode()


def decode(body: bytes) -> Json | None:
    try:
        value = json.loads(body)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


async def limited(chunks: AsyncIterator[bytes], limit: int, status: int, what: str) -> AsyncIterator[bytes]:
    size = 0
    async for chunk in chunks:
        if (size := size + len(chunk)) > limit:
            raise ApiError(status, "too_large", f"The {what} is over the limit of {limit // MEGABYTE} MB.")
        yield chunk


async def gather(chunks: AsyncIterator[bytes]) -> bytes:
    return b"".join([chunk async for chunk in chunks])
