"""The in-process chat model, as a LangChain model that keeps one prompt cache for each system message."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from threading import Event, RLock
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.language_models.chat_models import generate_from_stream
from langchain_core.messages import AIMessageChunk, BaseMessage, convert_to_openai_messages
from langchain_core.outputs import ChatGenerationChunk, ChatResult
from pydantic import Field, PrivateAttr

from runtime.chat.caches import Cache
from runtime.chat.guessing import Guesser
from runtime.chat.prompting import spaced, without_oldest
from runtime.chat.reasoning import with_reasoning_closed
from runtime.chat.sampling import draw, read_prompt
from runtime.errors import ModelError
from runtime.text import clean

WINDOW = 2048
POOL_TOKENS = 4600  # up to 0.3 MB each for the default model
POOL_CACHES = 16


class EmbeddedChat(BaseChatModel):
    decoder: Any
    tokenizer: Any
    guesser: Guesser = Field(default_factory=Guesser)
    _caches: dict[tuple[bool, str], Cache] = PrivateAttr(default_factory=dict)
    _lock: RLock = PrivateAttr(default_factory=RLock)

    @property
    def _llm_type(self) -> str:
        return "embedded"

    def warm(self, messages: Sequence[BaseMessage], *, voice: bool, cancel: Event) -> None:
        """Reads the start of a prompt before it is needed."""
        with self._lock:
            read_prompt(self._cache_for(messages, voice), self._encode(messages, 0, reply_follows=False), cancel)

    def _generate(
        self, messages: list[BaseMessage], stop: Any = None, run_manager: Any = None, **options: Any
    ) -> ChatResult:
        return generate_from_stream(self._stream(messages, **options))

    def _stream(
        self, messages: list[BaseMessage], stop: Any = None, run_manager: Any = None, **options: Any
    ) -> Iterator[ChatGenerationChunk]:
        """Options: `max_tokens`, `temperature`, `seed`, `cancel`, and `voice` for its adapter."""
        limit = options.get("max_tokens", 256)
        with self._lock:
            prompt = self._encode(messages, limit, reply_follows=True)
            cache = self._cache_for(messages, options.get("voice", False))
            cancel = options.get("cancel") or Event()
            tokens = draw(cache, prompt, self.guesser, options.get("temperature", 0.0), options.get("seed"), cancel)
            endings, pending = set(self.tokenizer.all_special_ids), []
            for token in islice(tokens, limit):
                if token in endings:
                    break
                pending.append(token)
                if not (text := self._decode(pending, prompt[-1])).endswith("\ufffd"):  # half a character
                    pending = []
                    yield ChatGenerationChunk(message=AIMessageChunk(content=text))
        yield ChatGenerationChunk(message=AIMessageChunk(content="", chunk_position="last"))

    def _decode(self, tokens: list[int], lead: int) -> str:
        """After a lead token, since some tokenizers drop the space that opens a text."""
        return str(self.tokenizer.decode([lead, *tokens])[len(self.tokenizer.decode([lead])) :])

    def _encode(self, messages: Sequence[BaseMessage], reserve: int, *, reply_follows: bool) -> list[int]:
        markers = "|".join(re.escape(token.content) for token in self.tokenizer.added_tokens_decoder.values())
        kept: Sequence[BaseMessage] | None = messages
        while kept:
            turns = [
                {"role": turn["role"], "content": re.sub(markers or "$^", spaced, clean(message.text))}
                for turn, message in zip(convert_to_openai_messages(list(kept)), kept, strict=True)
            ]
            text = self.tokenizer.apply_chat_template(
                turns, add_generation_prompt=reply_follows, tokenize=False, enable_thinking=False
            )
            tokens = self.tokenizer(with_reasoning_closed(text), add_special_tokens=False).input_ids
            if len(tokens) + reserve <= WINDOW:
                return list(tokens)
            kept = without_oldest(kept)
        raise ModelError(f"The prompt is past the embedded model's {WINDOW} tokens. Fix: shorten it.")

    def _cache_for(self, messages: Sequence[BaseMessage], voice: bool) -> Cache:
        key = (voice, messages[0].text if messages[0].type == "system" else "")
        cache = self._caches.pop(key, None) or self.decoder.new_cache(voice)
        sizes = {other: held.tidy() for other, held in self._caches.items()}
        while len(sizes) >= POOL_CACHES or sum(sizes.values()) + len(cache.tokens) > POOL_TOKENS:
            least_recent = next(iter(sizes))
            del sizes[least_recent], self._caches[least_recent]
        self._caches[key] = cache
        return cache
