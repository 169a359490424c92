"""Models that answer from a queue or a rule, so that a test reads like the behaviour it protects."""

import re

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, AIMessageChunk
from langchain_core.outputs import ChatGeneration, ChatGenerationChunk, ChatResult

from runtime.entailment import Entailment

ENTAILS = Entailment(contradiction=0.01, entailment=0.98, neutral=0.01)
CONTRADICTS = Entailment(contradiction=0.98, entailment=0.01, neutral=0.01)
NEUTRAL = Entailment(contradiction=0.01, entailment=0.01, neutral=0.98)


class QueuedModel(BaseChatModel):
    """Gives its replies in turn, raising any that is an exception. An unexpected call finds the queue empty."""

    replies: list
    prompts: list

    def __init__(self, *replies):
        super().__init__(replies=list(replies), prompts=[])

    @property
    def _llm_type(self):
        return "queued"

    def _next(self, messages):
        self.prompts.append("\n".join(message.text for message in messages))
        reply = self.replies.pop(0)
        if isinstance(reply, Exception):
            raise reply
        return reply

    def _generate(self, messages, stop=None, run_manager=None, **kwargs):
        return ChatResult(generations=[ChatGeneration(message=AIMessage(self._next(messages)))])

    def _stream(self, messages, stop=None, run_manager=None, **kwargs):
        reply = self._next(messages)
        for piece in re.findall(r"\s*\S+|\s+", reply) or [""] if isinstance(reply, str) else reply:
            if isinstance(piece, Exception):
                raise piece
            yield ChatGenerationChunk(message=AIMessageChunk(piece))


class RuleEntailer:
    """Scores each pair with a function of the test's own, and keeps the batches it was sent."""

    def __init__(self, rule):
        self.rule = rule
        self.batches = []

    def score(self, pairs):
        self.batches.append(list(pairs))
        return [self.rule(pair) for pair in pairs]
