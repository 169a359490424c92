"""The one way to call a chat model: it can be cancelled, it retries, and it never yields reasoning."""

import asyncio
import threading
from collections.abc import Generator, Sequence
from concurrent.futures import wait
from functools import cache
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import BaseMessage

from runtime.chat.reasoning import without_reasoning
from runtime.errors import Cancelled, InquestError, ModelError


def stream_text(
    model: BaseChatModel,
    messages: Sequence[BaseMessage],
    *,
    max_tokens: int,
    temperature: float,
    seed: int | None = None,
    cancel: threading.Event | None = None,
    **hints: Any,
) -> Generator[str, None, None]:
    cancel = cancel or threading.Event()
    if cancel.is_set():
        raise Cancelled
    if model._llm_type == "embedded":
        for chunk in model.stream(
            messages, max_tokens=max_tokens, temperature=temperature, seed=seed, cancel=cancel, **hints
        ):
            if chunk.text:
                yield str(chunk.text)
        return
    request = asyncio.run_coroutine_threadsafe(_reply(model, messages), _loop())
    try:
        while not wait([request], 0.05).done and not cancel.is_set():
            pass
        if cancel.is_set():
            raise Cancelled
    finally:
        request.cancel()
    yield request.result()


def complete(
    model: BaseChatModel,
    messages: Sequence[BaseMessage],
    *,
    max_tokens: int,
    temperature: float,
    seed: int | None = None,
    cancel: threading.Event | None = None,
    **hints: Any,
) -> str:
    pieces = stream_text(
        model, messages, max_tokens=max_tokens, temperature=temperature, seed=seed, cancel=cancel, **hints
    )
    return "".join(pieces).strip()


@cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="chat-requests", daemon=True).start()
    return loop


async def _reply(model: BaseChatModel, messages: Sequence[BaseMessage]) -> str:
    try:
        text = without_reasoning("".join([chunk.text async for chunk in model.astream(messages)]))
    except (InquestError, Cancelled):
        raise
    except Exception as error:
        raise ModelError(f"The model failed ({type(error).__name__}). Fix: try again.") from None
    if not text:
        raise ModelError("The model gave an empty reply. Fix: try again, or choose another --model.")
    return text
