"""Loads each model once, fetching and preparing it first if need be."""

from __future__ import annotations

import json
import os
from collections.abc import Callable
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from runtime import settings
from runtime.chat.specs import checkpoint_of, is_embedded, is_remote
from runtime.download import fetch, local_folder
from runtime.entailment import Entailer
from runtime.errors import ModelError
from runtime.prepare import Adapters, prepared
from runtime.progress import Progress, StderrProgress, size_in_words

if TYPE_CHECKING:
    from langchain_core.embeddings import Embeddings
    from langchain_core.language_models import BaseChatModel

Loaded = TypeVar("Loaded")
_loaded: dict[tuple[str | None, ...], Any] = {}
_lock = RLock()
_VOICES = {
    settings.VOICE: Adapters(merged=settings.ADAPTERS / "voice"),
    settings.CHAT_MODEL: Adapters(switched=settings.ADAPTERS / "voice-1.7b"),
}


def embeddings_name(language: str) -> str:
    default = settings.ENGLISH_EMBEDDINGS if settings.is_english(language) else settings.MULTILINGUAL_EMBEDDINGS
    return os.environ.get("INQUEST_EMBEDDINGS") or default


def load_embeddings(language: str = "en", progress: Progress | None = None) -> Embeddings:
    from runtime.embeddings import SentenceEmbeddings

    name = embeddings_name(language)
    return _once(("embeddings", name), lambda: SentenceEmbeddings(_folder(name, progress)))


def load_entailer(progress: Progress | None = None) -> Entailer:
    from runtime.classifier import NativeEntailer

    name, adapters = settings.ENTAILMENT_MODEL, Adapters(settings.ADAPTERS / "judge", settings.ADAPTERS / "conduct")
    return _once(("entailer",), lambda: NativeEntailer(_graph("classifier", name, adapters, progress)))


def load_chat(spec: str, base_url: str | None = None, progress: Progress | None = None) -> BaseChatModel:
    from runtime.chat import providers

    if is_remote(spec):
        return providers.connect(spec, base_url)
    if base_url:
        raise ModelError(f"--base-url needs a provider. Fix: write `--model openai:{spec}` or `ollama:{spec}`.")
    if spec == settings.SCRIPTED:
        raise ModelError("This needs a model that writes, and `scripted` does not. Fix: choose another --model.")
    if not is_embedded(spec):
        from runtime.chat.gguf_server import open_gguf

        return _once(("chat", spec), lambda: open_gguf(Path(spec).expanduser()))
    return _once(("chat", spec), lambda: _embedded_chat(spec, progress))


def _embedded_chat(spec: str, progress: Progress | None) -> BaseChatModel:
    checkpoint = _folder(checkpoint_of(spec), progress)
    if not (checkpoint / "config.json").is_file() or not any(checkpoint.glob("*.safetensors")):
        raise ModelError(f"{spec} holds no config.json with safetensors weights. Fix: choose another --model.")

    import torch
    from transformers import AutoTokenizer

    from runtime.chat.caches import Decoder, NativeDecoder
    from runtime.chat.embedded import EmbeddedChat
    from runtime.chat.graph import can_build
    from runtime.chat.guessing import Guesser

    tokenizer = AutoTokenizer.from_pretrained(checkpoint)
    if not tokenizer.chat_template:
        raise ModelError(f"{spec} is not a chat model: it has no chat template. Fix: choose an instruction-tuned one.")
    voice = _VOICES.get(spec, Adapters())
    decoder: Decoder
    if can_build(json.loads((checkpoint / "config.json").read_bytes())) and not torch.cuda.is_available():
        decoder = NativeDecoder(_graph("chat", checkpoint_of(spec), voice, progress))
    else:
        from runtime.chat.torch_decoder import TorchDecoder

        decoder = TorchDecoder(checkpoint, voice.merged or voice.switched)
    phrases = (voice.merged / settings.PHRASES).read_text("utf-8").splitlines() if voice.merged else []
    habits = (tokenizer(f"assistant\n{line}{tokenizer.eos_token}").input_ids for line in phrases)
    return EmbeddedChat(decoder=decoder, tokenizer=tokenizer, guesser=Guesser(habits))


def _once(key: tuple[str | None, ...], load: Callable[[], Loaded]) -> Loaded:
    with _lock:
        if key not in _loaded:
            _loaded[key] = load()
        model: Loaded = _loaded[key]
        return model


def _folder(name: str, progress: Progress | None) -> Path:
    report = progress or StderrProgress()
    return local_folder(name) or fetch(
        name, lambda done, total: report(f"Downloading {name} ({size_in_words(total)})", done / max(total, 1))
    )


def _graph(kind: Literal["chat", "classifier"], name: str, adapters: Adapters, progress: Progress | None) -> Path:
    report = progress or StderrProgress()
    graph = prepared(kind, _folder(name, progress), adapters, lambda share: report(f"Preparing {name}, once", share))
    report(f"Loading {name}", None)
    return graph
