"""The script format. docs/scripts.md describes each key."""

import re
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from fsm.machine import Machine
from instructor.figures import times_in
from instructor.style import StyleRule
from runtime.documents import Format, Id, OneOrMore, Spec, Text

MAX_FACT_CHARACTERS = 2000


def _clock_time(text: str) -> str:
    if not times_in(f"at {text}") or re.search(r"\b(2[5-9]|[3-9]\d)[:.]\d\d|:[6-9]\d", text):
        raise ValueError('write a clock time such as "21:00", or a span such as "21:30-23:00"')
    return text


def plain_name(name: str) -> str:
    """So that "The Study" and "study" are one place."""
    return " ".join(name.casefold().split()).removeprefix("the ")


def _named(value: Any) -> Any:
    return {"name": value} if isinstance(value, str) else value


Statement = Annotated[Text, Field(max_length=MAX_FACT_CHARACTERS)]


class Until(Spec):
    shown: OneOrMore[Id] = ()
    state: Id | None = None

    @model_validator(mode="after")
    def _names_a_condition(self) -> Self:
        if not (self.shown or self.state):
            raise ValueError("give `shown` or `state`, or leave `until` out for a secret that is never told")
        return self


class Secret(Spec):
    cover: Statement | None = None
    until: Until | None = None


class Fact(Spec):
    id: Id
    says: Statement
    at: Annotated[Text, AfterValidator(_clock_time)] | None = None
    about: OneOrMore[Id] = ()
    secret: Secret | None = None

    @model_validator(mode="before")
    @classmethod
    def _a_bare_secret_is_still_one(cls, data: Any) -> Any:
        """`secret:` left blank, or `secret: true`, must not make the fact public."""
        if not isinstance(data, dict):
            return data
        bare = ("none", "true", "yes")
        return {k: {} if k.lower() == "secret" and str(v).lower() in bare else v for k, v in data.items()}


class Lines(Spec):
    unknown: OneOrMore[Text] = ()
    denial: OneOrMore[Text] = ()
    small_talk: OneOrMore[Text] = ()


class Character(Spec):
    id: Id
    name: Text
    age: Text | None = None
    role: Text | None = None
    profile: Text | None = None
    style: OneOrMore[StyleRule] = ()
    tasks: OneOrMore[Text] = ()
    knows: tuple[Fact, ...] = Field(min_length=1)
    machines: OneOrMore[Machine] = ()
    lines: Lines = Lines()


class Clue(Spec):
    id: Id
    name: Text
    place: Text
    text: Statement
    after: Id | None = None


class Place(Spec):
    name: Text
    description: Text | None = None


class Player(Spec):
    name: Text = "the investigator"


class Solution(Spec):
    culprit: Id
    explanation: Text | None = None
    rests_on: OneOrMore[Id] = ()


class Script(Spec):
    format: Format
    id: Id
    title: Text
    language: Text = "en"
    genre: Text = "mystery"
    blurb: Text | None = None
    briefing: Text
    victim: Text | None = None
    player: Annotated[Player, BeforeValidator(_named)] = Player()
    places: tuple[Annotated[Place, BeforeValidator(_named)], ...] = ()
    characters: tuple[Character, ...] = Field(min_length=1)
    clues: tuple[Clue, ...] = ()
    solution: Solution

    def all_places(self) -> list[Place]:
        """Those that are described, then those that only a clue names."""
        places: dict[str, Place] = {}
        for place in (*self.places, *(Place(name=clue.place) for clue in self.clues)):
            places.setdefault(plain_name(place.name), place)
        return list(places.values())

    def facts(self) -> dict[str, Fact]:
        return {fact.id: fact for character in self.characters for fact in character.knows}
