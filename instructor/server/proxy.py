"""One chat completion: ask the upstream, judge each choice, and have the faulty ones revised."""

from collections.abc import AsyncIterator, Mapping

import httpx
from anyio import from_thread, to_thread
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage
from pydantic import BaseModel, Field
from starlette.background import BackgroundTask
from starlette.responses import Response, StreamingResponse

from instructor.api import Character, Instructor, Review
from instructor.forms import is_json, revision_turns
from instructor.loop import Revision
from instructor.server.completion import FIELD, Choice, Completion, Message, event, events
from instructor.server.upstream import Upstream, relayed_headers
from instructor.server.wire import ApiError, Json, decode, encode, gather, upstream_fault

EVENT_STREAM = "text/event-stream"
_KINDS = {"system": SystemMessage, "developer": SystemMessage, "user": HumanMessage, "assistant": AIMessage}


class ChatRequest(BaseModel):
    """The little that the proxy reads. The upstream gets the whole request."""

    messages: list[Message] = Field(min_length=1)
    stream: bool | None = None
    response_format: Json | None = None
    instructor: Character = Character()

    def conversation(self) -> list[BaseMessage]:
        return [_KINDS[message.role](message.text("\n")) for message in self.messages if message.role in _KINDS]

    def is_structured(self) -> bool:
        return bool((self.response_format or {}).get("type", "text") != "text")


class Exchange:
    def __init__(
        self, instructor: Instructor, upstream: Upstream, headers: Mapping[str, str], raw: bytes, data: Json
    ) -> None:
        self.instructor = instructor
        self.upstream = upstream
        self.headers = headers
        self.request = ChatRequest.model_validate(data)
        self.data = {key: value for key, value in data.items() if key != FIELD}
        self.raw = encode(self.data) if FIELD in data else raw

    async def respond(self) -> Response:
        response = await self.upstream.open("chat/completions", self.headers, self.raw)
        headers, stream = relayed_headers(response), bool(self.request.stream)
        if stream and _is_stream(response) and (self.instructor.observe or self.request.is_structured()):
            return StreamingResponse(self._live(response), 200, headers, EVENT_STREAM, BackgroundTask(response.aclose))
        completion = await self._receive(response)
        if completion.streamed and not stream:
            raise upstream_fault("streamed a reply that was asked for whole")
        await to_thread.run_sync(self._correct, completion)
        return Response(completion.body(stream), 200, headers, EVENT_STREAM if stream else "application/json")

    async def _live(self, response: httpx.Response) -> AsyncIterator[bytes]:
        """Where no reply can be changed, its words need not wait for the judges."""
        completion = Completion(streamed=True)
        try:
            async for raw in events(self.upstream.read(response)):
                completion.add(raw)
                yield completion.release()
            completion.check()
        except ApiError as error:
            yield event(decode(error.body))
        else:
            await to_thread.run_sync(self._correct, completion)
            yield completion.body(as_stream=True)

    async def _receive(self, response: httpx.Response) -> Completion:
        completion = Completion(_is_stream(response))
        if completion.streamed:
            async for raw in events(self.upstream.read(response)):
                completion.add(raw)
        else:
            completion.add(await gather(self.upstream.read(response)))
        completion.check()
        return completion

    def _correct(self, completion: Completion) -> None:
        """Runs in a worker thread, since judging would stall the event loop."""
        report = [
            {"index": index, **self._review(completion, index).model_dump(exclude={"text"})}
            for index, choice in sorted(completion.choices.items())
            if choice.is_speech and choice.text.strip() and not (self.request.is_structured() or is_json(choice.text))
        ]
        if report:
            completion.annotate(report)

    def _review(self, completion: Completion, index: int) -> Review:
        written: list[Choice] = []

        def rewrite(revision: Revision) -> str:
            written.append(from_thread.run(self._rewrite, revision))
            return written[-1].text if written[-1].is_speech else ""

        reply = completion.choices[index].text
        review = self.instructor.review(self.request.conversation(), reply, rewrite, self.request.instructor)
        if review.revised:
            completion.replace(index, written[-1])
        return review

    async def _rewrite(self, revision: Revision) -> Choice:
        data = {key: value for key, value in self.data.items() if key != "n"}
        data["messages"] = [*data["messages"], *revision_turns(revision)]
        completion = await self._receive(await self.upstream.open("chat/completions", self.headers, encode(data)))
        return next(iter(completion.choices.values()))


def _is_stream(response: httpx.Response) -> bool:
    return EVENT_STREAM in response.headers.get("content-type", "")
