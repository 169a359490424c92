"""A state machine as data. Nothing in it is ever executed."""

from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, PositiveInt, ValidationInfo, field_validator

from runtime.documents import Format, Id, OneOrMore, Spec, Text

ANY = "*"
UNACTIVATED = "unactivated"
OTHER = "other"
RESERVED = (UNACTIVATED, OTHER)
MAX_STATES = 200
MAX_TRANSITIONS = 2000

Role = Literal["active", "passive"]


class State(Spec):
    id: Text
    shown_as: Text = "hard to read"
    """What an onlooker sees. The default is not the id, which could be a spoiler."""
    acts: Text | None = None
    """Its effect on speech."""
    entered_when: Text | None = None
    """A guard into it from anywhere, tried after the listed transitions."""


class Transition(Spec):
    """Fires when every condition that it has holds."""

    sources: OneOrMore[Text] = Field(alias="from", min_length=1)
    to: Text
    when: Text | None = None
    role: Annotated[Role, BeforeValidator(lambda value: str(value).lower())] | None = Field(None, alias="as")
    facts: OneOrMore[Id] = Field((), alias="fact")
    after: PositiveInt | None = None
    """Holds from this many actions after the state was entered."""
    times: PositiveInt = 1
    """Fires only when it has held this often."""
    cooldown: PositiveInt | None = None
    """Having fired, it rests for this many actions."""

    def leaves(self, state: str) -> bool:
        return ANY in self.sources or state in self.sources


def _as_mapping(state: Any) -> Any:
    return {"id": state} if isinstance(state, str) else state


def _as_declared(name: str, info: ValidationInfo) -> str:
    """A state may be referred to in any letter case."""
    declared = [*(state.id for state in info.data.get("states", ())), *RESERVED]
    return next((known for known in declared if known.casefold() == name.casefold()), name)


class Machine(Spec):
    format: Format = 1
    name: Text = "state"
    character: Text | None = None
    states: tuple[Annotated[State, BeforeValidator(_as_mapping)], ...] = Field(min_length=1, max_length=MAX_STATES)
    initial: Text = Field(UNACTIVATED, validate_default=True)
    transitions: tuple[Transition, ...] = Field((), max_length=MAX_TRANSITIONS)

    @field_validator("initial")
    @classmethod
    def _initial_as_declared(cls, initial: str, info: ValidationInfo) -> str:
        return _as_declared(initial, info)

    @field_validator("transitions")
    @classmethod
    def _ends_as_declared(cls, transitions: tuple[Transition, ...], info: ValidationInfo) -> tuple[Transition, ...]:
        return tuple(
            move.model_copy(
                update={
                    "sources": tuple(_as_declared(source, info) for source in move.sources),
                    "to": _as_declared(move.to, info),
                }
            )
            for move in transitions
        )

    @cached_property
    def state_ids(self) -> tuple[str, ...]:
        """The declared states, and each reserved one that the machine can enter."""
        entered = {self.initial, *(move.to for move in self.transitions)}
        ids = [UNACTIVATED] if UNACTIVATED in entered else []
        ids += [state.id for state in self.states]
        ids += [OTHER] if OTHER in entered else []
        return tuple(dict.fromkeys(ids))

    def state(self, id: str) -> State:
        for state in self.states:
            if state.id == id:
                return state
        if id in RESERVED:
            return State(id=id)
        raise KeyError(id)
