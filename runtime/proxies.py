"""A proxy in the environment that httpx cannot use."""

from collections.abc import Iterator
from contextlib import contextmanager

from runtime.errors import ModelError


@contextmanager
def proxy_explained() -> Iterator[None]:
    """httpx refuses to build any client then, and GNOME writes its SOCKS proxy in such a form."""
    try:
        yield
    except ValueError as error:
        if "Unknown scheme for proxy URL" not in str(error):
            raise
        fix = "begin it with http://, https:// or socks5:// (not socks://), or unset it."
        raise ModelError(f"The proxy in ALL_PROXY, HTTPS_PROXY or HTTP_PROXY cannot be used. Fix: {fix}") from None
