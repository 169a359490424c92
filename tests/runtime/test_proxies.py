"""httpx reads the environment's proxies as it builds a client, which Ollama's package does on import."""

import os
import subprocess
import sys

from tests.mock_servers import ChatServer, HubServer

_TRY = """
import sys
from runtime.chat.providers import connect
from runtime.download import download_size
from runtime.errors import ModelError

for action in (lambda: connect("ollama:m"), lambda: connect("ollama:m", sys.argv[1]), lambda: download_size("org/m")):
    try:
        action()
        print("Reached.")
    except ModelError as error:
        print(error)
"""


def outcomes(scheme, tmp_path):
    with ChatServer("Out.") as server, HubServer({"model.safetensors": b"weights"}) as hub:
        env = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
        env |= {"ALL_PROXY": server.url.replace("http", scheme), "NO_PROXY": "127.0.0.1", "OLLAMA_HOST": server.url}
        env |= {"HF_ENDPOINT": hub.url, "HF_HUB_OFFLINE": "0", "HF_HOME": str(tmp_path), "INQUEST_CACHE": str(tmp_path)}
        run = subprocess.run([sys.executable, "-c", _TRY, server.url], env=env, stdout=subprocess.PIPE, check=True)
    return run.stdout.decode().splitlines()


def test_a_socks_proxy_stops_no_client_from_starting(tmp_path):
    assert outcomes("socks5", tmp_path) == ["Reached."] * 3


def test_a_proxy_that_cannot_be_used_is_named(tmp_path):
    assert ["ALL_PROXY" in line for line in outcomes("socks", tmp_path)] == [True] * 3
