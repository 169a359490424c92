"""Everything that can happen in a game. A game is the list of these, in order."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from instructor.case import Case, Verdict
from instructor.loop import Draft, Source

Scale = Annotated[int, Field(ge=1, le=5)]
HELPFULNESS = {1: "detrimental", 2: "unhelpful", 3: "neutral", 4: "helpful", 5: "very helpful"}
REASONS = {
    "self": "Contradicts what they said earlier",
    "script": "Contradicts their story or the world",
    "qa": "Does not answer my question",
    "task": "Goes against their own aims",
    "style": "Does not sound like them",
    "grounding": "Seems made up",
    "useful": "Moved the case forward",
    "lifelike": "Felt like a real person",
}


class _Event(BaseModel):
    model_config = ConfigDict(frozen=True)


class Conditions(_Event):
    """How the suspects are run."""

    model: str
    npc: Literal["grounded", "baseline"] = "grounded"
    judges: Literal["default", "llm"] = "default"
    machines: Literal["deterministic", "probabilistic"] = "deterministic"
    seed: int = 0


class Started(_Event):
    kind: Literal["started"] = "started"
    script: dict[str, Any]
    """The whole script, so that a game resumes unchanged if its file is edited or lost."""
    conditions: Conditions
    instructor: bool


class Turn(_Event):
    """The player's words to one character, and the reply, with all that went into it."""

    kind: Literal["turn"] = "turn"
    character: str
    character_name: str
    question: str
    clue: str | None = None
    """The clue that was shown, if that was the move."""
    reply: str
    source: Source
    cancelled: bool = False
    """The player stopped waiting; `reply` is what they had been shown by then."""
    act: str
    told: tuple[str, ...] = ()
    """Ids of the facts that the reply was to tell. While a secret is locked, its id stands for its cover."""
    unlocked: tuple[str, ...] = ()
    recalled: tuple[str, ...] = ()
    note: str = ""
    """The question as the model was given it, which later prompts repeat so that their cache is reused."""
    prompts: tuple[list[dict[str, str]], ...] = ()
    """The messages sent for each draft."""
    drafts: tuple[Draft, ...] = ()
    verdicts: tuple[Verdict, ...] = ()
    context: Case | None = None
    """What the judges were given, less the history, which is in the earlier turns."""
    states: dict[str, str] = {}
    steps: dict[str, dict[str, Any]] = {}
    """For each machine, where it stands and why it moved."""
    instructor: bool
    conditions: Conditions
    versions: dict[str, str] = {}
    model_calls: int
    first_words_seconds: float
    seconds: float


class Searched(_Event):
    kind: Literal["searched"] = "searched"
    place: str
    found: tuple[str, ...]


class InstructorSet(_Event):
    kind: Literal["instructor_set"] = "instructor_set"
    on: bool


class Rated(_Event):
    """The whole rating of a turn. A later one replaces it; one with nothing set clears it."""

    kind: Literal["rated"] = "rated"
    turn: int
    """The turn's position in the game's log, from 0."""
    rating: Literal["like", "dislike"] | None = None
    helpfulness: Scale | None = None
    reasons: tuple[str, ...] = ()
    comment: str = ""


class Noted(_Event):
    kind: Literal["noted"] = "noted"
    text: str


class Accused(_Event):
    kind: Literal["accused"] = "accused"
    character: str
    correct: bool


class Surveyed(_Event):
    """The post-game answers about one character so far. A later one replaces it."""

    kind: Literal["surveyed"] = "surveyed"
    character: str
    overall: Scale | None = None
    worked: str = ""
    broke: str = ""


class Finished(_Event):
    """The player has closed the survey, and the game no longer resumes."""

    kind: Literal["finished"] = "finished"


Event = Started | Turn | Searched | InstructorSet | Rated | Noted | Accused | Surveyed | Finished
EVENT: TypeAdapter[Event] = TypeAdapter(Annotated[Event, Field(discriminator="kind")])
