import sys
from types import SimpleNamespace

import pytest
from langchain_core.messages import HumanMessage

from runtime.chat.calls import complete
from runtime.chat.gguf_server import open_gguf
from runtime.errors import ModelError
from tests.mock_servers import ChatServer


@pytest.fixture
def path(tmp_path):
    (tmp_path / "m.gguf").write_bytes(b"GGUF")
    return tmp_path / "m.gguf"


def test_the_port_is_guarded_by_a_fresh_key_that_the_model_sends(path, monkeypatch):
    xllamacpp, started = pytest.importorskip("xllamacpp"), []
    with ChatServer("Out.") as server:
        running = SimpleNamespace(listening_address=server.url)
        monkeypatch.setattr(xllamacpp, "Server", lambda params: started.append(params) or running)
        assert complete(open_gguf(path), [HumanMessage("Well?")], max_tokens=9, temperature=0) == "Out."
        open_gguf(path)
    assert server.requests[0].headers["Authorization"] == f"Bearer {started[0].api_keys[0]}"
    assert started[0].api_keys != started[1].api_keys


def test_a_missing_extra_is_named(path, monkeypatch):
    monkeypatch.setitem(sys.modules, "xllamacpp", None)
    with pytest.raises(ModelError, match="`gguf` extra"):
        open_gguf(path)


def test_a_wrong_or_missing_file_is_refused(path):
    path.write_text("<html>")
    with pytest.raises(ModelError, match="not a GGUF file"):
        open_gguf(path)
    with pytest.raises(ModelError, match="cannot be read"):
        open_gguf(path.with_name("absent.gguf"))
