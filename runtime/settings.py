"""Where Inquest keeps things, and which models it uses unless told otherwise."""

import os
from pathlib import Path

import platformdirs

CHAT_MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
VOICE = "inquest-voice"
"""VOICE_BASE with the voice adapter merged in. It speaks for grounded characters, and is no good for anything else."""
VOICE_BASE = "HuggingFaceTB/SmolLM2-360M-Instruct"
ENTAILMENT_MODEL = "cross-encoder/nli-deberta-v3-base"
ENGLISH_EMBEDDINGS = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL_EMBEDDINGS = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
SCRIPTED = "scripted"
ADAPTERS = Path(__file__).parent / "adapters"
PHRASES = "phrases.txt"
"""Beside a voice adapter: the lines that it learned, from which its next words are guessed."""


def data_dir() -> Path:
    """Games and ratings."""
    return Path(os.environ.get("INQUEST_DATA") or platformdirs.user_data_dir("inquest", appauthor=False))


def cache_dir() -> Path:
    """Models. Nothing that a player typed is kept here."""
    return Path(os.environ.get("INQUEST_CACHE") or platformdirs.user_cache_dir("inquest", appauthor=False))


def is_english(language: str) -> bool:
    return language.casefold().replace("_", "-").split("-")[0] in ("en", "english")


def keep_libraries_quiet() -> None:
    """Call before the heavy imports. Tracing would send players' words out, and log lines would tear the screen."""
    for prefix in ("LANGSMITH", "LANGCHAIN"):
        os.environ[f"{prefix}_TRACING"] = os.environ[f"{prefix}_TRACING_V2"] = "false"
    defaults = {
        "HF_HUB_DISABLE_TELEMETRY": "1",
        "HF_HUB_DISABLE_PROGRESS_BARS": "1",
        "HF_HUB_VERBOSITY": "error",
        "TRANSFORMERS_VERBOSITY": "error",
        "TOKENIZERS_PARALLELISM": "false",
        "TEXTUAL_DISABLE_KITTY_KEY": "1",  # that protocol garbles a Chinese input method's commits
        "KMP_DUPLICATE_LIB_OK": "TRUE",  # on macOS, faiss and torch each bring an OpenMP runtime
    }
    for name, value in defaults.items():
        os.environ.setdefault(name, value)
