"""Everything that can happen in a game. A game is the list of these, in order."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from instructor.case import Case, Verdict
from instructor.loop import Draft, Source
from runtime.errors import InquestError
from runtime.settings import CHAT_MODEL, VOICE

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
    fallback: bool = True
    """Whether the author's line is spoken when no draft passes. Without it the last draft is, as in the paper."""
    revisions: int = 2
    """How many times a failed draft may be rewritten."""

    @property
    def suits_the_voice(self) -> bool:
        return (self.npc, self.judges) == ("grounded", "default")

    def with_options(self, given: Mapping[str, Any]) -> "Conditions":
        """Where the voice was only the default and cannot do what is asked, the general model takes over."""
        chosen = Conditions.model_validate(self.model_dump() | dict(given))
        if chosen.model != VOICE or chosen.suits_the_voice:
            return chosen
        if "model" in given:
            raise InquestError(f"{VOICE} can neither play baseline characters nor judge. Fix: leave out --model.")
        return chosen.model_copy(update={"model": CHAT_MODEL})


DEFAULT_CONDITIONS = Conditions(model=VOICE)


class Started(_Event):
    kind: Literal["started"] = "started"
    script: dict[str, Any]
    """The whole script, so that a game resumes unchanged if its file is edited or lost."""
    conditions: Conditions
    instructor: bool
    role: str | None = None
    """The character whom the player plays, if not the investigator."""


class Turn(_Event):
    """One speech by a character, with all that went into it: a reply, or a question of their own."""

    kind: Literal["turn"] = "turn"
    character: str
    character_name: str
    question: str
    """The words that it answers. Empty when the character is the one asking."""
    asker: str | None = None
    """The character who asked, if it was not the player."""
    to: str | None = None
    """Set when `reply` is a question: the character asked, or "player"."""
    inquiry: str | None = None
    """Which of the script's questions that was."""
    at_table: bool = False
    """The whole cast heard it."""
    clue: str | None = None
    """The clue or testimony that was shown, if that was the move."""
    statement: str | None = None
    """In a confrontation, the testimony that `clue` was said to contradict."""
    landed: bool | None = None
    """Whether the confrontation was a fair one."""
    reply: str
    source: Source
    cancelled: bool = False
    """The player stopped waiting; `reply` is what they had been shown by then."""
    act: str
    told: tuple[str, ...] = ()
    """Ids of the facts that the reply was to tell. While a secret is locked, its id stands for its cover."""
    lied: tuple[str, ...] = ()
    """Those of `told` that were cover stories: the lies that the script asked for."""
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


class Answered(_Event):
    """The player's answer to a character's question, before the whole table."""

    kind: Literal["answered"] = "answered"
    turn: int
    text: str
    """Empty if they kept silent."""
    gave_away: tuple[str, ...] = ()
    """The secrets of the player's role that it let slip."""


class Hinted(_Event):
    kind: Literal["hinted"] = "hinted"
    goal: str
    level: int
    text: str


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
    flag: Literal["lie", "broke"] | None = None
    """The character was caught lying, which is the game working; or the AI broke, which is a fault."""
    refers_to: tuple[int, ...] = ()
    """Other turns that the comment points at, by position in the log."""


class Noted(_Event):
    kind: Literal["noted"] = "noted"
    text: str


class Accused(_Event):
    kind: Literal["accused"] = "accused"
    character: str
    correct: bool


class Argued(_Event):
    """The case behind an accusation."""

    kind: Literal["argued"] = "argued"
    method: str = ""
    motive: str = ""
    evidence: tuple[str, ...] = ()


class Quizzed(_Event):
    kind: Literal["quizzed"] = "quizzed"
    question: int
    """Its position in the script's quiz, from 0."""
    answers: tuple[str, ...]


class Scored(_Event):
    """The objective score, fixed once the first accusation has been argued. Shares run from 0 to 1."""

    kind: Literal["scored"] = "scored"
    total: int
    exploration: float
    key_information: float | None
    tasks: float


class Revealed(_Event):
    """The player has been shown the solution. A rating after this was made knowing which lies were scripted."""

    kind: Literal["revealed"] = "revealed"


class Debriefed(_Event):
    """A study participant's answers after one game so far. A later one replaces it."""

    kind: Literal["debriefed"] = "debriefed"
    answers: dict[str, str | int | list[str]] = {}
    """By the id of the study's question."""
    guess: str | None = None
    """The condition that they think they played."""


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


Event = (
    Started
    | Turn
    | Searched
    | Answered
    | Hinted
    | InstructorSet
    | Rated
    | Noted
    | Accused
    | Argued
    | Quizzed
    | Scored
    | Revealed
    | Debriefed
    | Surveyed
    | Finished
)
EVENT: TypeAdapter[Event] = TypeAdapter(Annotated[Event, Field(discriminator="kind")])
