"""The study file."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field

from annotation.events import Conditions
from annotation.studies.questions import Question, written_first
from runtime.chat.specs import is_remote
from runtime.documents import Document, Format, Id, OneOrMore, Problem, Spec, Text, read_document
from runtime.settings import CHAT_MODEL, SCRIPTED, VOICE

MAX_CONDITIONS = 12
MAX_SCRIPTS = 120
MAX_QUESTIONS = 100
UNSURE = "unsure"
"""The guess of someone who cannot tell."""
_LOCAL_OLLAMA = "http://localhost:11434"


def _storable_url(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("Write it like http://localhost:8000/v1")
    if "@" in parts.netloc or parts.query:
        raise ValueError("It is stored with the study, so it may hold no login or query; put a key in INQUEST_API_KEY")
    return url


class Arm(Spec, Conditions):
    """One of a study's conditions."""

    name: Id
    description: Text | None = None
    """How participants are told of it when they guess, and afterwards."""
    instructor: bool = True
    model: Text = CHAT_MODEL
    base_url: Annotated[Text, AfterValidator(_storable_url)] | None = None
    revisions: int = Field(default=Conditions.model_fields["revisions"].default, ge=0, le=10)

    @property
    def conditions(self) -> Conditions:
        return Conditions(**self.model_dump(include=set(Conditions.model_fields)))

    @property
    def server(self) -> str | None:
        """Never taken from the environment, so that words go only where the consent said they would."""
        if self.base_url or not is_remote(self.model):
            return self.base_url
        from runtime.chat.providers import PROVIDERS  # it brings LangChain

        homes = {name: provider.home for name, provider in PROVIDERS.items()} | {"ollama": _LOCAL_OLLAMA}
        return homes.get(self.model.partition(":")[0].lower())


class ConsentTerms(Spec):
    version: int = Field(ge=1, le=10_000)
    purpose: Text
    retention: Text
    contact: Text
    minimum_age: int = Field(default=18, ge=1, le=120)
    content: Text = "The stories are fiction about murder, and describe violence and death."
    more: Text | None = None
    """Anything else that an ethics board asks for."""


class Study(Spec):
    """All that is frozen when a study opens."""

    format: Format
    id: Annotated[Id, Field(max_length=64)]
    title: Text
    scripts: Annotated[OneOrMore[Text], Field(min_length=1, max_length=MAX_SCRIPTS)]
    """In a file, bundled ids or paths from the file's folder. In an open study, the scripts' own ids."""
    conditions: tuple[Arm, ...] = Field(min_length=1, max_length=MAX_CONDITIONS)
    design: Literal["between", "within"] = "between"
    games: int | None = Field(default=None, ge=1)
    pace: float = Field(ge=0, le=600)
    """Seconds from a move to its reply, in every condition."""
    questions: Annotated[tuple[Question, ...], Field(max_length=MAX_QUESTIONS)] = ()
    debrief: Text | None = None
    simulated: bool = False
    """The participants are programs."""

    @property
    def games_each(self) -> int:
        return len(self.conditions) if self.design == "within" else self.games or 1

    @property
    def asked(self) -> list[Question]:
        return written_first(self.questions)

    def arm(self, name: str) -> Arm:
        return next(arm for arm in self.conditions if arm.name == name)


class StudyFile(Study):
    consent: ConsentTerms


def read_study(path: Path) -> Document[StudyFile]:
    document = read_document(path, StudyFile)
    study = document.value
    document.refuse([*_design_problems(study), *_condition_problems(study), *_question_problems(study)])
    return document


def repeats(key: str, names: Sequence[str]) -> Iterator[Problem]:
    for number, name in enumerate(names):
        if name in names[:number]:
            yield Problem((key, number), f"{name!r} appears twice in {key!r}.", "remove or rename one.")


def _design_problems(study: Study) -> Iterator[Problem]:
    if study.design == "within" and len(study.conditions) < 2:
        yield Problem(("design",), "A within design compares at least two conditions.", "add one, or write `between`.")
    if study.design == "within" and study.games not in (None, len(study.conditions)):
        yield Problem(("games",), "In a within design, everyone plays one game for each condition.", "remove this key.")
    if len(study.scripts) < study.games_each:
        problem = f"Each participant plays {study.games_each} games, and nobody may play a case twice."
        yield Problem(("scripts",), problem, f"list at least {study.games_each} scripts.")


def _condition_problems(study: Study) -> Iterator[Problem]:
    yield from repeats("conditions", [arm.name for arm in study.conditions])
    yield from repeats("conditions", [arm.description or f"#{n}" for n, arm in enumerate(study.conditions)])
    for number, arm in enumerate(study.conditions):
        at = ("conditions", number)
        if arm.name == UNSURE:
            yield Problem((*at, "name"), f"{UNSURE!r} is the guess of someone who cannot tell.", "rename it.")
        if len(study.conditions) > 1 and not arm.description:
            yield Problem(at, f"Participants cannot guess {arm.name!r} by its name alone.", "add a `description`.")
        if arm.judges == "llm" and arm.model == SCRIPTED:
            yield Problem((*at, "judges"), "LLM judges need a model that writes.", "choose another `model`.")
        if arm.model == VOICE and not arm.suits_the_voice:
            yield Problem((*at, "model"), f"{VOICE} cannot play baseline or judge.", f"write `model: {CHAT_MODEL}`.")
        if arm.base_url and not is_remote(arm.model):
            yield Problem((*at, "base_url"), "A URL needs a provider.", f"write `model: openai:{arm.model}`.")


def _question_problems(study: Study) -> Iterator[Problem]:
    yield from repeats("questions", [question.id for question in study.questions])
    for number, question in enumerate(study.questions):
        at = ("questions", number)
        if question.kind in ("one", "many") and len(set(question.options)) < 2:
            yield Problem(at, f"The question {question.id!r} offers no choice.", "list at least two `options`.")
        if question.kind in ("written", "scale") and question.options:
            yield Problem((*at, "options"), f"A {question.kind} question has no options.", "write `kind: one`.")
