"""Stand-ins for the models, which pass each call to the model process. They import no model library."""

from __future__ import annotations

import socket
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from threading import Event, local
from typing import TYPE_CHECKING, Any, cast
from uuid import uuid4

from langchain_core.embeddings import Embeddings
from langchain_core.messages import AIMessageChunk, BaseMessage, convert_to_openai_messages

from game.characters.models import Models
from game.engine.unheard import CANCEL_WHILE_UNHEARD
from game.server.models.wire import Line, Message, unpack
from runtime.entailment import Entailment, Pair
from runtime.errors import Cancelled, ModelError
from runtime.progress import Progress

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

# The cause would name the model or its server, and so the volunteer's condition. It goes to the researcher.
FAILED = "The suspects could not answer just now. Fix: try again in a moment, and tell the researcher if it goes on."
WAKING = "Waiting: the models are starting"
_POLL_SECONDS = 0.1
_SILENCE_SECONDS = 2.0
_REMEMBERED_VECTORS = 1024


class _Move(local):
    """The screens make each move in a new thread, so a thread's calls share one place in the queue."""

    def __init__(self) -> None:
        self.id = uuid4().hex


_MOVE = _Move()


@dataclass(frozen=True)
class SharedModels:
    """Called as `load_models` is."""

    address: str
    report: Callable[[str], None]
    """Takes the cause of a fault."""

    def __call__(
        self, spec: str, language: str, base_url: str | None = None, progress: Progress | None = None
    ) -> Models:
        link = _Link(self, (spec, language, base_url), progress or (lambda *_: None))
        found = link.call("load")
        if found["notice"]:
            self.report(found["notice"])
        return Models(
            found["spec"],
            cast("BaseChatModel", _Chat(link, found["chat"])) if found["chat"] else None,
            _Embeddings(link),
            _Entailer(link) if found["judged"] else None,
            found["notice"] and "The server lacks a model, so questions are matched by their words alone.",
            lambda text, known: link.call("respell", text=text, known=known),
        )


@dataclass(frozen=True)
class _Link:
    shared: SharedModels
    wanted: tuple[str, str, str | None]
    progress: Progress

    def call(self, name: str, cancel: Event | None = None, **request: object) -> Any:
        [answer] = self.answers(name, cancel or CANCEL_WHILE_UNHEARD.get(), request)
        return answer["result"]

    def answers(self, name: str, cancel: Event | None, request: Message) -> Generator[Message]:
        """If the model process dies, asks its successor, but only once: this call may be what killed it."""
        given: list[Message] = []
        for _ in range(2):
            try:
                with closing(self._attempt({"call": name, **request}, cancel or Event())) as answers:
                    for number, answer in enumerate(answers):
                        if number == len(given):
                            given.append(answer)
                            yield answer
                        elif answer != given[number]:  # the seed is the same, so they seldom differ
                            raise self._fault("The model process restarted in mid-reply, and wrote other words.")
                return
            except OSError:
                continue
        raise self._fault(f"The model process was lost twice in one {name!r} call.")

    def _attempt(self, request: Message, cancel: Event) -> Generator[Message]:
        with socket.socket(socket.AF_UNIX) as connection:
            connection.connect(self.shared.address)  # the server keeps it open, so a call outwaits a restart
            line = Line(connection)
            line.send(move=_MOVE.id, models=self.wanted, **request)
            answer = self._first_word(line, cancel)
            while "result" not in answer:
                if "error" in answer:
                    raise self._fault(answer["error"])
                if "piece" in answer:
                    yield answer
                    line.send()
                while (next_answer := _poll(line, cancel)) is None:
                    pass
                answer = next_answer
            yield answer

    def _first_word(self, line: Line, cancel: Event) -> Message:
        """Waits through the queue. The place is told over and over, which gives `progress` its chance to cancel."""
        sent, place = time.monotonic(), ""
        try:
            while (answer := _poll(line, cancel)) is None or "waiting" in answer:
                if answer:
                    place = f"Waiting: {answer['waiting']} ahead of you"
                elif not place and time.monotonic() - sent > _SILENCE_SECONDS:
                    place = WAKING
                if place:
                    self.progress(place, 0)
            return answer
        finally:
            if place:
                self.progress("", 1)

    def _fault(self, cause: str) -> ModelError:
        self.shared.report(cause)
        return ModelError(FAILED)


def _poll(line: Line, cancel: Event) -> Message | None:
    if cancel.is_set():
        raise Cancelled
    try:
        return line.receive(_POLL_SECONDS)
    except TimeoutError:
        return None


@dataclass(frozen=True)
class _Chat:
    """As much of a chat model as a game calls. LangChain's base class would add 20 MB to every tab."""

    link: _Link
    _llm_type: str

    def stream(self, messages: Sequence[BaseMessage], *, cancel: Event, **options: object) -> Iterator[AIMessageChunk]:
        request = {"messages": convert_to_openai_messages(messages), "options": options}
        with closing(self.link.answers("chat", cancel, request)) as answers:
            yield from (AIMessageChunk(content=answer["piece"]) for answer in answers if "piece" in answer)

    def warm(self, messages: Sequence[BaseMessage], *, voice: bool, cancel: Event) -> None:
        self.link.call("warm", cancel, messages=convert_to_openai_messages(messages), voice=voice)


@dataclass(frozen=True)
class _Entailer:
    link: _Link

    def score(self, pairs: Sequence[Pair]) -> list[Entailment]:
        return [Entailment(*scores) for scores in self.link.call("score", pairs=list(pairs))] if pairs else []


class _Embeddings(Embeddings):
    """Remembers recent texts, since each turn ranks the same facts again."""

    def __init__(self, link: _Link) -> None:
        self._link = link
        self._known: dict[str, str] = {}

    def embed_documents(self, texts: list[str]) -> list[list[float]]:
        known = self._known if len(self._known) < _REMEMBERED_VECTORS else {}
        if new := [text for text in dict.fromkeys(texts) if text not in known]:
            self._known = known = known | dict(zip(new, self._link.call("embed", texts=new), strict=True))
        return [unpack(known[text]) for text in texts]

    def embed_query(self, text: str) -> list[float]:
        return self.embed_documents([text])[0]
