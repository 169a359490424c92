"""A GGUF file, run by llama.cpp's own server inside this process."""

import atexit
import secrets
from pathlib import Path

from langchain_core.language_models import BaseChatModel

from runtime.chat.providers import open_client, server_of
from runtime.errors import ModelError

WINDOW = 4096
PROMPT_CACHE_MEGABYTES = 1024  # llama.cpp's default would fill an 8 GB laptop

_running: list[object] = []  # a server stops as soon as nothing refers to it
atexit.register(_running.clear)


def open_gguf(path: Path) -> BaseChatModel:
    try:
        with path.open("rb") as file:
            magic = file.read(4)
    except OSError as error:
        raise ModelError(f"{path} cannot be read ({error.strerror}). Fix: check the path.") from None
    if magic != b"GGUF":
        raise ModelError(f"{path} is not a GGUF file. Fix: download it again, or give a model's folder.")
    try:
        import xllamacpp
    except ImportError:
        fix = "install Inquest's `gguf` extra, with `pip install '.[gguf]'` in its checkout."
        raise ModelError(f"GGUF files need the xllamacpp package. Fix: {fix}") from None

    key = secrets.token_urlsafe(32)  # any program or web page on this machine can reach the port
    params = xllamacpp.CommonParams()
    params.model.path = str(path)
    params.hostnames, params.port, params.api_keys = ["127.0.0.1"], 0, [key]
    params.ui = params.endpoint_slots = False
    params.n_ctx = WINDOW
    params.cache_prompt, params.cache_ram_mib = True, PROMPT_CACHE_MEGABYTES
    params.enable_reasoning = 0
    params.verbosity = -1
    try:
        running = xllamacpp.Server(params)
    except RuntimeError:
        raise ModelError(f"llama.cpp could not load {path}. Fix: download it again, or try a smaller one.") from None
    _running.append(running)
    model = open_client("openai", path.name, f"{running.listening_address}/v1", key)
    server = server_of(model)
    server.label, server.thinks = path.name, False  # llama.cpp keeps any reasoning apart from the text
    return model
