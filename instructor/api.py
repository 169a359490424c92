"""The instructor in front of other people's characters: the Python API, and the logic behind the proxy."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from inspect import iscoroutinefunction
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage, convert_to_messages
from langchain_core.runnables import Runnable, RunnableConfig
from pydantic import BaseModel, ConfigDict, ValidationError

from instructor.case import Case, Judge, Verdict, Words, failures
from instructor.forms import is_json, messages_in, speech_in, with_revision
from instructor.loop import DEFAULT_BUDGET, Draft, Revision, judge_on, revise_whole
from instructor.metrics import all_metrics
from instructor.style import StyleRule
from instructor.trained.judge import default_judge
from runtime.chat.providers import redact
from runtime.chat.reasoning import without_reasoning
from runtime.documents import OneOrMore
from runtime.errors import Cancelled, InquestError, suggest
from runtime.files import describe

IMPROVISING_PASS_MARK = 0.03
"""Lower than the game's: these characters may add to their sheet, so only a plain contradiction should stop one."""
DEFAULT_METRICS = ("script", "self")


class Character(BaseModel):
    """What the judges may know of a character, besides the system messages."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    sheet: OneOrMore[Words] = ()
    speaker: Words = ""
    lang: str = "en"
    tasks: OneOrMore[Words] = ()
    style: OneOrMore[StyleRule] = ()
    secrets: OneOrMore[Words] = ()


class Review(BaseModel):
    text: str
    """The reply to use. `verdicts` are about it."""
    verdicts: list[Verdict]
    revised: bool = False
    drafts: list[Draft] = []
    """The original, then each revision, with its own verdicts."""
    error: str | None = None
    """Why a revision could not be had."""


class Instructor:
    def __init__(
        self,
        judge: Judge | None = None,
        *,
        metrics: Sequence[str] = DEFAULT_METRICS,
        observe: bool = False,
        budget: int = DEFAULT_BUDGET,
    ) -> None:
        self.metrics = metric_names(metrics, getattr(judge, "metrics", ()))
        self.observe = observe
        self.budget = budget
        self._judge = judge or _default_judge()

    def judge(
        self, reply: str, sheet: str | Sequence[str] = (), *, question: str = "", history: Any = (), **character: Any
    ) -> list[Verdict]:
        """`history` holds the earlier messages, in any form that LangChain reads."""
        messages = [*convert_to_messages(history), *([HumanMessage(question)] if question else [])]
        case = _case(messages, reply, _character(sheet, character))
        return judge_on(self._judge, case, self.metrics, case.reply)

    def wrap(
        self,
        target: Runnable[Any, Any] | Callable[[Any], Any],
        sheet: str | Sequence[str] = (),
        *,
        on_review: Callable[[Review], None] | None = None,
        **character: Any,
    ) -> "Corrected":
        if iscoroutinefunction(target):
            raise InquestError("An async function cannot be wrapped. Fix: wrap a plain one, and await its `ainvoke`.")
        return Corrected(self, target, _character(sheet, character), on_review)

    def review(
        self, messages: Sequence[BaseMessage], reply: str, rewrite: Callable[[Revision], str], character: Character
    ) -> Review:
        """Judges a reply and has a faulty one rewritten. The original stands unless a revision passes outright."""
        try:
            case = _case(messages, without_reasoning(reply), character)
            verdicts = judge_on(self._judge, case, self.metrics, case.reply)
        except Cancelled:
            raise
        except Exception as error:  # no fault in a judge may cost the caller their reply
            return self.unjudged(reply, f"It could not be judged. {redact(str(error))}")
        first = Draft(text=reply, verdicts=verdicts)
        original = Review(text=reply, verdicts=verdicts, drafts=[first])
        unscored = any(verdict.outcome == "unscored" for verdict in verdicts)
        if self.observe or self.budget < 1 or unscored or not failures(verdicts):
            return original

        def write(revision: Revision | None) -> str:
            if not (text := without_reasoning(rewrite(revision or Revision.of(first)))) or is_json(text):
                raise InquestError("The revision was not speech.")
            return text

        try:
            drafts = [first, *revise_whole(write, case, self._judge, self.metrics, self.budget - 1)]
        except Cancelled:
            raise
        except Exception as error:  # the writer is the caller's own code, or their server
            return original.model_copy(update={"error": redact(str(error) or type(error).__name__)})
        if all(verdict.outcome == "pass" for verdict in drafts[-1].verdicts):
            return Review(text=drafts[-1].text, verdicts=drafts[-1].verdicts, revised=True, drafts=drafts)
        return original.model_copy(update={"drafts": drafts})

    def unjudged(self, reply: str, reason: str) -> Review:
        verdicts = [Verdict(metric=metric, outcome="unscored", reason=reason) for metric in self.metrics]
        return Review(text=reply, verdicts=verdicts)


@dataclass(eq=False)
class Corrected(Runnable[Any, Any]):
    """Stands in for a runnable or a function: invoke it, call it, or put it in a chain."""

    instructor: Instructor
    target: Runnable[Any, Any] | Callable[[Any], Any]
    character: Character
    on_review: Callable[[Review], None] | None = None
    last_review: Review | None = None

    def __call__(self, input: Any, **kwargs: Any) -> Any:
        return self.invoke(input, **kwargs)

    def invoke(self, input: Any, config: RunnableConfig | None = None, **kwargs: Any) -> Any:
        outputs = []

        def run(given: Any) -> str:
            target = self.target
            outputs.append(
                target.invoke(given, config, **kwargs) if isinstance(target, Runnable) else target(given, **kwargs)
            )
            return speech_in(outputs[-1])

        messages = messages_in(input)
        reply = run(input)
        if not reply.strip() or is_json(reply):
            review = self.instructor.unjudged(reply, "Only speech is judged, and this is not speech.")
        else:
            review = self.instructor.review(
                messages, reply, lambda note: run(with_revision(input, note)), self.character
            )
        self.last_review = review
        if self.on_review:
            self.on_review(review)
        return outputs[-1 if review.revised else 0]


def metric_names(names: str | Sequence[str], known: Collection[str] = ()) -> tuple[str, ...]:
    known = known or all_metrics()
    listed = [name.strip().lower() for name in (names.split(",") if isinstance(names, str) else names)]
    if unknown := [name for name in listed if name not in known]:
        raise InquestError(f"No metric is named {unknown[0]!r}. Fix: {suggest(unknown[0], known)}")
    return tuple(dict.fromkeys(listed))


def _default_judge() -> Judge:
    from runtime.models import load_embeddings, load_entailer

    return default_judge(load_entailer(), load_embeddings(), pass_mark=IMPROVISING_PASS_MARK)


def _character(sheet: str | Sequence[str], details: dict[str, Any]) -> Character:
    try:
        return Character.model_validate({"sheet": sheet, **details})
    except ValidationError as error:
        raise InquestError(describe(error)) from None


def _case(messages: Sequence[BaseMessage], reply: str, character: Character) -> Case:
    sheet = [*character.sheet, *(str(message.text) for message in messages if isinstance(message, SystemMessage))]
    history = [
        {"speaker": "character", "text": without_reasoning(message.text)}
        if isinstance(message, AIMessage)
        else {"speaker": "user", "text": str(message.text)}
        for message in messages
        if isinstance(message, AIMessage | HumanMessage) and message.text.strip()
    ]
    fields = {"metric": "script", "reply": reply, "reference": sheet, "history": history}
    try:
        return Case.model_validate(fields | character.model_dump(exclude={"sheet"}))
    except ValidationError as error:
        raise InquestError(describe(error)) from None
