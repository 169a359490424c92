"""Chat models behind a server: where each is reached, which key it may see, and which parameters it takes."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import urlsplit

from pydantic import SecretStr

from runtime.errors import ModelError, suggest
from runtime.proxies import proxy_explained
from runtime.text import one_line

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

OWN_KEY = "INQUEST_API_KEY"
NO_KEY = "no-key"
SILENCE_SECONDS = 120.0  # a local server may have to load its model first
OLLAMA_WINDOW = 8192  # its default is smaller, and it drops the start of a longer prompt without saying so


class Provider(NamedTuple):
    home: str
    key_variable: str
    url_variables: tuple[str, ...]


PROVIDERS = {
    "openai": Provider("https://api.openai.com/v1", "OPENAI_API_KEY", ("OPENAI_BASE_URL", "OPENAI_API_BASE")),
    "anthropic": Provider("https://api.anthropic.com", "ANTHROPIC_API_KEY", ("ANTHROPIC_BASE_URL",)),
    "ollama": Provider("https://ollama.com", "OLLAMA_API_KEY", ()),
}


@dataclass
class Server:
    """What is known of the server behind one model. Calls add to it, so that each lesson costs one request."""

    label: str = "The model"
    key_variable: str = "the provider's API key"
    thinks: bool | None = None
    refuses: set[str] = field(default_factory=set)


def server_of(model: BaseChatModel) -> Server:
    model.metadata = model.metadata or {}
    server: Server = model.metadata.setdefault("server", Server())
    return server


def key_variable(url: str) -> str:
    """The only environment variable whose key may be sent to this URL."""
    target = urlsplit(check_url(url))
    if target.scheme == "https" and target.port in (None, 443):
        for provider in PROVIDERS.values():
            if target.hostname == urlsplit(provider.home).hostname:
                return provider.key_variable
    return OWN_KEY


def api_key_for(url: str) -> str:
    """A provider's key for its own host; anywhere else INQUEST_API_KEY, or a placeholder."""
    variable = key_variable(url)
    key = os.environ.get(variable, "").strip() or os.environ.get(OWN_KEY, "").strip()
    if not key and variable != OWN_KEY:
        raise ModelError(f"{address(url)} needs a key. Fix: set {variable}, or give --base-url for another server.")
    if not (key.isascii() and key.isprintable()):
        raise ModelError(f"The key holds a character that cannot be sent. Fix: copy it into {variable} again.")
    return key or NO_KEY


def check_url(url: str) -> str:
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and not re.search(r"[\s\\]", url):
            return url
    except ValueError:
        pass
    raise ModelError("The model server's URL is malformed. Fix: write it like --base-url http://localhost:8000/v1.")


def address(url: str) -> str:
    """The URL as it may be shown: without credentials, path or query."""
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"


def redact(text: str, model: BaseChatModel | None = None) -> str:
    secrets = [value for name, value in os.environ.items() if re.search("KEY|TOKEN|SECRET", name) and len(value) > 5]
    for secret in sorted([*secrets, *(_keys_held(model) if model else ())], key=len, reverse=True):
        text = text.replace(secret.strip() or secret, "***")
    return one_line(re.sub(r"\w+://\S+", "(URL)", text))[:300]


def connect(spec: str, base_url: str | None = None) -> BaseChatModel:
    provider, _, name = spec.partition(":")
    provider = provider.lower()
    if provider in ("http", "https") or not name.strip():
        raise ModelError("The model's name is missing. Fix: write --model provider:name, and any URL as --base-url.")
    if provider not in PROVIDERS:
        return _other(provider, name, base_url)
    url = base_url or _default_url(provider)
    key = api_key_for(url)
    model = open_client(provider, name, url, key)
    server = server_of(model)
    server.label, server.key_variable = f"{provider}:{name} at {address(url)}", key_variable(url)
    return model


@proxy_explained()
def open_client(provider: str, name: str, url: str, key: str) -> BaseChatModel:
    """Each client is given its URL and key outright, or it would take them from the environment."""
    from langchain.chat_models import init_chat_model

    use_proxy = urlsplit(url).hostname not in ("localhost", "127.0.0.1", "::1")
    # A redirect would take the player's words, and Anthropic's key header, to a server that nobody named.
    client = {"timeout": SILENCE_SECONDS, "trust_env": use_proxy, "follow_redirects": False}
    options: dict[str, Any]
    if provider == "ollama":
        headers = {"headers": {"Authorization": f"Bearer {key}"}}
        options = {"client_kwargs": client | headers, "num_ctx": OLLAMA_WINDOW, "reasoning": False}
    else:
        options = {"api_key": key, "timeout": SILENCE_SECONDS, "max_retries": 0, "stream_chunk_timeout": None}
        options["http_async_client"] = import_module(provider).DefaultAsyncHttpxClient(**client)
        if key_variable(url) == OWN_KEY:
            options["default_headers"] = _masked_headers(provider, key)
            if provider == "openai":  # LangChain picks it by the model's name, and few other servers have it
                options["use_responses_api"] = False
    model: BaseChatModel = init_chat_model(name, model_provider=provider, base_url=url, **options)
    server = server_of(model)
    if provider == "openai" and key_variable(url) == PROVIDERS["openai"].key_variable:
        server.refuses.add("max_tokens")
    if model.profile:  # a hosted model that LangChain knows; those that always think take no temperature
        server.thinks = model.profile.get("temperature") is False
        if server.thinks:
            server.refuses.add("temperature")
    return model


def with_sampling(
    model: BaseChatModel, max_tokens: int, temperature: float, seed: int | None
) -> tuple[BaseChatModel, dict[str, Any]]:
    """The model to call and the keyword arguments for it, in its provider's own words."""
    refuses = server_of(model).refuses
    wanted = {"temperature": temperature, "seed": seed}
    given = {name: value for name, value in wanted.items() if value is not None and name not in refuses}
    if model._llm_type == "anthropic-chat":
        return model, {"max_tokens": max_tokens} | (
            {"temperature": min(temperature, 1)} if "temperature" in given else {}
        )
    if model._llm_type == "openai-chat":
        # LangChain renames max_tokens to max_completion_tokens, which many compatible servers ignore.
        limit = {"max_tokens": max_tokens}
        return model, given | (limit if "max_tokens" in refuses else {"extra_body": limit})
    given |= dict.fromkeys(("max_tokens", "max_output_tokens", "max_new_tokens", "num_predict"), max_tokens)
    fields = {name: value for name, value in given.items() if name in type(model).model_fields}
    return model.model_copy(update=fields) if fields else model, {}


@proxy_explained()
def _default_url(provider: str) -> str:
    if provider == "ollama":
        from ollama._client import _parse_host  # OLLAMA_HOST may lack a scheme or a port

        try:
            return _parse_host(os.environ.get("OLLAMA_HOST"))
        except ValueError:
            raise ModelError("OLLAMA_HOST is malformed. Fix: write it like localhost:11434.") from None
    known = PROVIDERS[provider]
    return next(filter(None, map(os.environ.get, known.url_variables)), known.home)


def _masked_headers(provider: str, key: str) -> dict[str, str]:
    """The SDKs add headers from the environment to every request, and those often hold a key."""
    lines = os.environ.get(f"{provider.upper()}_CUSTOM_HEADERS", "").splitlines()
    ours = {"authorization": f"Bearer {key}", "x-api-key": key}
    names = [line.partition(":")[0].strip() for line in lines if ":" in line]
    return {name: ours.get(name.lower(), "") for name in names}


def _keys_held(model: BaseChatModel) -> set[str]:
    return {value.get_secret_value() for value in vars(model).values() if isinstance(value, SecretStr)} - {""}


def _other(provider: str, name: str, base_url: str | None) -> BaseChatModel:
    from langchain.chat_models import init_chat_model

    options: dict[str, Any] = {"base_url": base_url, "api_key": api_key_for(base_url)} if base_url else {}
    try:
        model: BaseChatModel = init_chat_model(name, model_provider=provider, timeout=SILENCE_SECONDS, **options)
    except Exception as error:  # each provider's package raises its own kinds
        if "Unsupported provider" in str(error):
            raise ModelError(f"There is no provider {provider!r}. Fix: {suggest(provider, PROVIDERS)}") from None
        fix = "install its package beside Inquest" if isinstance(error, ImportError) else "check its key and settings"
        cause = redact(str(error).partition("[type=")[0])  # pydantic goes on to quote part of the key
        raise ModelError(f"The provider {provider!r} could not start ({cause}). Fix: {fix}.") from None
    if base_url and _keys_held(model) - {options["api_key"]}:
        raise ModelError(f"The provider {provider!r} would send its own key to --base-url. Fix: use openai:{name}.")
    server_of(model).label = f"{provider}:{name}"
    return model
