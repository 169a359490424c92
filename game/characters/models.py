"""The models that a game runs on."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, cast

from game.characters.spelling import respell
from runtime import settings
from runtime.chat.specs import checkpoint_of, is_embedded
from runtime.download import local_folder
from runtime.entailment import Entailer
from runtime.errors import InquestError, ModelError
from runtime.models import embeddings_name, load_chat, load_embeddings, load_entailer
from runtime.progress import Progress

if TYPE_CHECKING:
    from langchain_core.embeddings import Embeddings
    from langchain_core.language_models import BaseChatModel

    from runtime.chat.embedded import EmbeddedChat


@dataclass(frozen=True)
class Models:
    spec: str
    chat: BaseChatModel | None
    """None when the characters are scripted."""
    embeddings: Embeddings
    entailer: Entailer | None
    """None when it is not there yet, or cannot read the script's language."""
    notice: str = ""
    """Why these are less than what was asked for, if they are."""
    respell: Callable[[str, list[str]], str] = respell
    """Its dictionary takes 40 MB, so a server's tabs share one."""

    @property
    def embedded(self) -> EmbeddedChat | None:
        """The chat model, if it is the embedded kind. Importing that class to ask would load the native engine."""
        return cast("EmbeddedChat", self.chat) if self.chat and self.chat._llm_type == "embedded" else None


Loader = Callable[[str, str, str | None, Progress | None], Models]


def without_models(notice: str = "") -> Models:
    """Scripted play that needs no download: questions are matched to facts by their spelling."""
    from runtime.embeddings import SpellingEmbeddings

    return Models(settings.SCRIPTED, None, SpellingEmbeddings(), None, notice)


def to_download(spec: str, language: str) -> list[str]:
    """The Hub models that `load_models` would fetch. Never uses the network."""
    names = [embeddings_name(language)]
    names += [settings.ENTAILMENT_MODEL] if settings.is_english(language) else []
    names += [checkpoint_of(spec)] if is_embedded(spec) else []
    return [name for name in names if not local_folder(name)]


def check_can_speak(spec: str, language: str) -> None:
    if spec in (settings.VOICE, settings.CHAT_MODEL) and not settings.is_english(language):
        raise InquestError(
            f"The embedded model speaks only English, and this case is in {language!r}. Fix: choose a capable "
            "model with --model (such as ollama:qwen3), or play the author's lines with `--model scripted`."
        )


def load_models(spec: str, language: str, base_url: str | None = None, progress: Progress | None = None) -> Models:
    check_can_speak(spec, language)
    scripted = spec == settings.SCRIPTED
    try:
        # The classifier goes first, so that its conversion does not come on top of the chat model's memory.
        chat = None if scripted or is_embedded(spec) else load_chat(spec, base_url, progress)
        entailer = load_entailer(progress) if settings.is_english(language) else None
        if is_embedded(spec):
            chat = load_chat(spec, base_url, progress)
        return Models(spec, chat, load_embeddings(language, progress), entailer)
    except ModelError as error:
        if not scripted:
            raise
        cause = str(error).partition(" Fix:")[0]
        return without_models(f"{cause} Questions are matched by their words alone, and no reply is judged.")
