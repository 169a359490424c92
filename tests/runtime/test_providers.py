import os

import pytest
from langchain_core.messages import HumanMessage

from runtime.chat.calls import complete
from runtime.chat.providers import api_key_for, connect
from runtime.chat.specs import is_remote
from runtime.errors import ModelError
from tests.mock_servers import ChatServer


@pytest.fixture(autouse=True)
def no_provider_settings(monkeypatch):
    for name in list(os.environ):
        if name.startswith(("OPENAI_", "ANTHROPIC_", "OLLAMA_", "AZURE_", "INQUEST_API_KEY")):
            monkeypatch.delenv(name)


def sent_by(model, server):
    reply = complete(model, [HumanMessage("Well?")], max_tokens=40, temperature=0.3, seed=7, speaker="marlow")
    assert reply == "Out."
    return server.requests[0]


def test_which_specs_are_remote(tmp_path, monkeypatch):
    assert all(map(is_remote, ["ollama:llama3:8b", "openai:org/model", "google_genai:gemini"]))
    assert not any(map(is_remote, ["scripted", "org/model", r"C:\models\a.gguf", "C:/a.gguf", "./a:b"]))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "llama:8b.gguf").touch()
    assert not is_remote("llama:8b.gguf")


@pytest.mark.parametrize(
    ("provider", "expected"),
    [
        ("openai", {"max_tokens": 40, "temperature": 0.3, "seed": 7, "max_completion_tokens": None}),
        ("anthropic", {"max_tokens": 40, "temperature": 0.3, "seed": None}),
        ("ollama", {"options": {"num_predict": 40, "temperature": 0.3, "seed": 7, "num_ctx": 8192}, "think": False}),
    ],
)
def test_each_provider_gets_its_own_parameters_and_no_hints(provider, expected):
    with ChatServer("Out.") as server:
        body = sent_by(connect(f"{provider}:m:8b", server.url), server).body
    assert {name: body.get(name) for name in expected} == expected
    assert body["model"] == "m:8b"
    assert "marlow" not in str(body)


@pytest.mark.parametrize("spec", ["openai:gpt-6-astra", "anthropic:claude-sonnet-5-5"])
def test_a_hosted_reasoning_model_gets_room_to_think_and_no_temperature(spec):
    with ChatServer("Out.") as server:
        body = sent_by(connect(spec, server.url), server).body
    assert body["max_tokens"] > 1000
    assert "temperature" not in body


@pytest.mark.parametrize("own_key", ["", "key-for-this-server"])
@pytest.mark.parametrize("provider", ["openai", "anthropic", "ollama"])
def test_a_providers_key_never_goes_to_another_host(provider, own_key, monkeypatch):
    for name in ("API_KEY", "AUTH_TOKEN", "ADMIN_KEY"):
        monkeypatch.setenv(f"{provider.upper()}_{name}", "sk-private")
    monkeypatch.setenv(f"{provider.upper()}_CUSTOM_HEADERS", "X-Gateway: sk-private\nAuthorization: sk-private")
    monkeypatch.setenv("INQUEST_API_KEY", own_key)
    with ChatServer("Out.") as server:
        headers = str(sent_by(connect(f"{provider}:m", server.url), server).headers)
    assert "sk-private" not in headers
    assert (own_key or "no-key") in headers


@pytest.mark.parametrize(
    ("provider", "variable"),
    [("openai", "OPENAI_BASE_URL"), ("anthropic", "ANTHROPIC_BASE_URL"), ("ollama", "OLLAMA_HOST")],
)
def test_a_url_from_the_environment_follows_the_same_rule(provider, variable, monkeypatch):
    monkeypatch.setenv(f"{provider.upper()}_API_KEY", "sk-private")
    with ChatServer("Out.") as server:
        monkeypatch.setenv(variable, server.url)
        assert "sk-private" not in str(sent_by(connect(f"{provider}:m"), server).headers)


@pytest.mark.parametrize(
    ("url", "key"),
    [
        ("https://API.openai.com/v1", "sk-private"),
        ("http://api.openai.com/v1", "no-key"),
        ("https://api.openai.com:8443/v1", "no-key"),
        ("https://api.openai.com.example/v1", "no-key"),
        ("https://api.openai.com@other.example/v1", "no-key"),
    ],
)
def test_only_the_providers_own_host_earns_its_key(url, key, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-private")
    assert api_key_for(url) == key


def test_another_langchain_provider_works(monkeypatch):
    monkeypatch.setenv("OPENAI_API_VERSION", "2024-10-21")
    monkeypatch.setenv("AZURE_OPENAI_API_KEY", "sk-azure")
    with ChatServer("Out.") as server:
        monkeypatch.setenv("AZURE_OPENAI_ENDPOINT", server.url)
        body = sent_by(connect("azure_openai:m"), server).body
    assert (body["temperature"], body["seed"]) == (0.3, 7)


@pytest.mark.parametrize(
    ("spec", "url", "message"),
    [
        ("openai:m", None, "set OPENAI_API_KEY"),
        ("anthropic:m", None, "set ANTHROPIC_API_KEY"),
        ("olama:m", None, "did you mean 'ollama'"),
        ("groq:m", None, "langchain-groq"),
        ("openai:", None, "name is missing"),
        ("openai:m", "localhost:8000", "malformed"),
        ("ollama:m", "http://localhost:port", "malformed"),
        ("anthropic:m", "http://[", "malformed"),
    ],
)
def test_a_mistake_is_explained_before_any_request(spec, url, message):
    with pytest.raises(ModelError, match=message):
        connect(spec, url)
