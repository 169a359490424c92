"""The one way to call a chat model: it can be cancelled, it retries, and it never yields reasoning."""

from __future__ import annotations

import asyncio
import threading
from collections.abc import Generator, Sequence
from concurrent.futures import wait
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from langchain_core.messages import BaseMessage

from runtime.chat import providers
from runtime.chat.failures import Unusable, diagnose, is_past_the_window, refused_parameters, retry_after
from runtime.chat.prompting import without_markers, without_oldest
from runtime.chat.reasoning import has_reasoning, without_reasoning
from runtime.errors import Cancelled, InquestError, ModelError

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

RETRY_SECONDS = (0.5, 1.5)
LONGEST_RETRY_AFTER = 10.0
THINKING_TOKENS = 2048
LEAST_THINKING_TOKENS = 256
_CHARACTERS_A_TOKEN = 20  # generous: this only stops a server that ignores the limit
_POLL_SECONDS = 0.05
_ALWAYS_SAY_WHY_THEY_STOP = ("openai-chat", "anthropic-chat", "chat-ollama")
_CUT_SHORT = ("length", "max_tokens", "incomplete", "model_context_window_exceeded")
_DECLINED = ("refusal", "content_filter")
_BROKEN_OFF = ("error", "failed", "abort")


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
    """The embedded model's words as they come. Any other's come whole: until its end, a reply may be reasoning."""
    cancel = cancel or threading.Event()
    if cancel.is_set():
        raise Cancelled
    if model._llm_type in ("embedded", "relayed"):  # a relayed one is called this way by the process that holds it
        for chunk in model.stream(
            messages, max_tokens=max_tokens, temperature=temperature, seed=seed, cancel=cancel, **hints
        ):
            if chunk.text:
                yield str(chunk.text)
        return
    request = asyncio.run_coroutine_threadsafe(_speech(model, messages, max_tokens, temperature, seed), _loop())
    try:
        while not request.done() and not cancel.is_set():
            wait([request], _POLL_SECONDS)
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
    return without_reasoning("".join(pieces))


@cache
def _loop() -> asyncio.AbstractEventLoop:
    """A blocked thread cannot be stopped, but a task can, and that closes its connection."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="chat-requests", daemon=True).start()
    return loop


class _Reply(NamedTuple):
    text: str
    cut_short: bool


async def _speech(
    model: BaseChatModel, messages: Sequence[BaseMessage], max_tokens: int, temperature: float, seed: int | None
) -> str:
    server = providers.server_of(model)

    async def ask(thinking: bool) -> _Reply:
        return await _with_retries(model, messages, max_tokens, thinking * THINKING_TOKENS, temperature, seed)

    reply = await ask(bool(server.thinks))
    speech = without_reasoning(reply.text)
    if has_reasoning(reply.text) and not reply.cut_short and len(speech) * 2 < len(reply.text):
        server.thinks = True
    if reply.cut_short and not server.thinks and (server.thinks is None or not speech):
        # Thinking may have used up the limit, and cut off before its closing tag it looks like speech.
        longer = await ask(True)
        server.thinks = not speech or has_reasoning(longer.text)
        if server.thinks:
            reply, speech = longer, without_reasoning(longer.text)
    if server.thinks and reply.cut_short and not (speech and has_reasoning(reply.text)):
        raise ModelError(f"{server.label} ran out of tokens while thinking. Fix: choose a --model that thinks less.")
    if not speech:
        raise ModelError(f"{server.label} gave an empty reply. Fix: try again, or choose another --model.")
    return speech


async def _with_retries(
    model: BaseChatModel,
    messages: Sequence[BaseMessage],
    max_tokens: int,
    to_think: int,
    temperature: float,
    seed: int | None,
) -> _Reply:
    server = providers.server_of(model)
    pauses = list(RETRY_SECONDS)
    while True:
        try:
            reply = await _request(model, messages, max_tokens + to_think, temperature, seed)
            if reply.cut_short and 0 < to_think < THINKING_TOKENS:  # it may all be reasoning
                raise ModelError(f"{server.label} has too small a window to finish. Fix: give the model more context.")
            return reply
        except (InquestError, Cancelled):
            raise
        except Exception as error:  # every provider has its own family
            if is_past_the_window(error) and (shorter := without_oldest(messages)):
                messages = shorter
                continue
            if is_past_the_window(error) and to_think > LEAST_THINKING_TOKENS:  # vLLM counts the limit, used or not
                to_think //= 2
                continue
            if refused := refused_parameters(error) - server.refuses:
                server.refuses |= refused
                continue
            cause, fix, passing = diagnose(error, model)
            if not passing or not pauses or retry_after(error) > LONGEST_RETRY_AFTER:
                raise ModelError(f"{server.label} {cause}. Fix: {fix}.") from None
            await asyncio.sleep(max(pauses.pop(0), retry_after(error)))


async def _request(
    model: BaseChatModel, messages: Sequence[BaseMessage], max_tokens: int, temperature: float, seed: int | None
) -> _Reply:
    sampler, options = providers.with_sampling(model, max_tokens, temperature, seed)
    from_server = model._llm_type in _ALWAYS_SAY_WHY_THEY_STOP
    messages = [without_markers(message) for message in messages] if from_server else messages
    text, stop, declined = "", None, False
    async with asyncio.timeout(providers.SILENCE_SECONDS) as silence:
        async for chunk in sampler.astream(messages, **options):
            silence.reschedule(asyncio.get_running_loop().time() + providers.SILENCE_SECONDS)
            text += chunk.text  # leaves out blocks of reasoning
            told = chunk.response_metadata
            stop = told.get("finish_reason") or told.get("stop_reason") or told.get("done_reason") or stop
            stop = stop or told.get("done") or told.get("status")
            declined |= stop in _DECLINED or told.get("normalized_finish_reason") in _DECLINED
            if len(text) > (max_tokens + THINKING_TOKENS) * _CHARACTERS_A_TOKEN:
                raise ModelError(f"{providers.server_of(model).label} would not stop. Fix: choose another --model.")
    if declined:  # what came before is half a reply, and asking again would be declined again
        label = providers.server_of(model).label
        raise ModelError(f"{label} declined to answer. Fix: put it another way, or choose another --model.")
    cut_short = str(stop).lower() in _CUT_SHORT
    if from_server and (not stop or stop in _BROKEN_OFF):
        raise Unusable("broke off before the end of its reply")
    if from_server and not cut_short and not text.strip():
        raise Unusable("gave an empty reply")
    return _Reply(text, cut_short)
