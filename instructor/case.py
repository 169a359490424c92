"""What a judge is given, and what it gives back."""

from collections.abc import Sequence
from typing import Annotated, Literal, Protocol

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from instructor.style import StyleRule
from runtime.documents import Id, OneOrMore
from runtime.records import CLEANED, UserRecord

MAX_CHARACTERS = 200_000

Outcome = Literal["pass", "fail", "unscored"]
Words = Annotated[str, Field(max_length=MAX_CHARACTERS), CLEANED]


class Line(BaseModel):
    model_config = ConfigDict(frozen=True)

    speaker: Annotated[Literal["user", "character"], BeforeValidator(lambda value: str(value).strip().lower())]
    text: Words


class Case(UserRecord):
    """One reply and its context. It has no id and no label, so a judge cannot see them."""

    metric: Id
    reply: Words
    lang: str = "en"
    question: Words = ""
    history: tuple[Line, ...] = ()
    reference: OneOrMore[Words] = ()
    """What the character knows: facts, or passages of prose."""
    focus: OneOrMore[Words] = ()
    """The facts that this reply is meant to tell, where the caller knows them."""
    speaker: Words = ""
    tasks: OneOrMore[Words] = ()
    style: OneOrMore[StyleRule] = ()
    secrets: OneOrMore[Words] = ()

    @property
    def asked(self) -> str:
        """The words that the reply answers."""
        last_is_user = bool(self.history) and self.history[-1].speaker == "user"
        return self.question or (self.history[-1].text if last_is_user else "")

    def on(self, metric: str, reply: str) -> "Case":
        return self.model_copy(update={"metric": metric, "reply": reply})


class Verdict(BaseModel):
    model_config = ConfigDict(frozen=True)

    metric: str
    outcome: Outcome
    score: float | None = None
    """How likely the reply is to be sound, from 0 to 1. None when unscored."""
    reason: str
    """For people. It quotes the evidence, so it can spoil a case."""
    instruction: str = ""
    """For the character, after a fail. It never holds a locked secret."""
    judge_prompt: str | None = None
    judge_reply: str | None = None
    """Exactly what an LLM judge was sent, and what it answered."""


class Judge(Protocol):
    def judge(self, cases: Sequence[Case]) -> list[Verdict]: ...


def failures(verdicts: Sequence[Verdict]) -> list[Verdict]:
    return [verdict for verdict in verdicts if verdict.outcome == "fail"]
