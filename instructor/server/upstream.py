"""The server whose replies are corrected: where it is, which key it may see, and how it fails."""

import re
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import contextmanager

import httpx

from instructor.server.access import is_loopback
from instructor.server.wire import ApiError, decode, gather, limited, upstream_fault
from runtime.chat.providers import NO_KEY, SILENCE_SECONDS, address, api_key_for, check_url
from runtime.errors import InquestError
from runtime.files import MEGABYTE
from runtime.proxies import proxy_explained
from runtime.text import one_line

MAX_ANSWER_BYTES = 32 * MEGABYTE
_CREDENTIALS = ("authorization", "openai-organization", "openai-project")
_RELAYED = ("retry-after", "x-request-id", "x-ratelimit-", "x-should-retry")


class Upstream:
    @proxy_explained()
    def __init__(
        self,
        url: str,
        token: str | None = None,
        silence_seconds: float = SILENCE_SECONDS,
        transport: httpx.AsyncBaseTransport | None = None,
    ) -> None:
        """With a `token`, clients' headers hold that and not a key, so the key comes from the environment."""
        try:
            self.url = httpx.URL(check_url(url))
        except (InquestError, httpx.InvalidURL):
            raise InquestError(
                "The upstream's URL is malformed. Fix: write it like http://localhost:8000/v1."
            ) from None
        self.key = api_key_for(url) if token else None
        if token and self.key == token:
            raise InquestError("The token is also the upstream's key. Fix: choose another --token.")
        path = self.url.path.rstrip("/").removesuffix("/chat/completions")
        self.root = path if re.search(r"/v\d", path) else f"{path}/v1"
        self.client = httpx.AsyncClient(
            timeout=silence_seconds,
            transport=transport,
            trust_env=not is_loopback(self.url.host),
            follow_redirects=False,  # a key goes to the configured server and nowhere else
        )

    async def open(self, route: str, headers: Mapping[str, str], body: bytes | None = None) -> httpx.Response:
        """A successful response, not yet read. `headers` are the client's."""
        url = self.url.copy_with(path=f"{self.root}/{route}")
        sent = {b"content-type": b"application/json", **self._credentials(headers)}
        with self._explained():
            request = self.client.build_request("POST" if body else "GET", url, content=body, headers=sent)
            response = await self.client.send(request, stream=True)
        if not response.is_success:
            raise self._refusal(response, await gather(self.read(response)))
        return response

    async def read(self, response: httpx.Response) -> AsyncIterator[bytes]:
        try:
            with self._explained():
                async for chunk in limited(response.aiter_bytes(), MAX_ANSWER_BYTES, 502, "upstream's answer"):
                    yield chunk
        finally:
            await response.aclose()

    def _credentials(self, headers: Mapping[str, str]) -> dict[bytes, bytes]:
        if self.key is None:
            return {name.encode(): headers[name].encode("latin-1") for name in _CREDENTIALS if name in headers}
        return {} if self.key == NO_KEY else {b"authorization": f"Bearer {self.key}".encode()}

    def _refusal(self, response: httpx.Response, body: bytes) -> ApiError:
        if not response.is_error:
            return upstream_fault(
                f"redirects elsewhere (HTTP {response.status_code}). Give its final URL as --upstream"
            )
        if self.key:  # an error may quote the key, which the token's holders must not learn
            body = body.replace(self.key.encode(), b"***")
        message = f"The upstream answered HTTP {response.status_code}: {one_line(body.decode(errors='replace'))[:300]}"
        relayed = body if decode(body) else b""
        return ApiError(response.status_code, "upstream_error", message, relayed, relayed_headers(response))

    @contextmanager
    def _explained(self) -> Iterator[None]:
        where = f"at {address(str(self.url))}"
        try:
            yield
        except httpx.TimeoutException:
            message = f"The upstream {where} sent nothing for {self.client.timeout.read:g} seconds."
            raise ApiError(504, "upstream_timeout", message) from None
        except httpx.ConnectError:
            raise upstream_fault(f"{where} could not be reached. Start it, or check --upstream") from None
        except httpx.HTTPError:
            raise upstream_fault(f"{where} broke off before the end of its reply") from None


def relayed_headers(response: httpx.Response) -> dict[str, str]:
    return {name: value for name, value in response.headers.items() if name.startswith(_RELAYED) and value.isascii()}
