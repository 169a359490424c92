"""Where a machine stands, and the record of how it got there."""

from pydantic import BaseModel, ConfigDict

from fsm.machine import Machine


class _Record(BaseModel):
    model_config = ConfigDict(frozen=True)


class Position(_Record):
    """Everything needed to resume. Counters and cooldowns are keyed by the transition's index."""

    state: str
    distribution: dict[str, float]
    counters: dict[int, int] = {}
    cooldowns: dict[int, int] = {}
    dwell: int = 0
    """Actions since the state was entered."""
    substate: str | None = None
    """Under "other", a finer label."""
    substates: tuple[str, ...] = ()
    """The finer labels grown so far."""


class Fired(_Record):
    source: str
    target: str
    transition: int | None
    """Its index, or None for a state's `entered_when`."""
    guard: str | None
    facts: tuple[str, ...] = ()
    after: int | None = None
    confidence: float

    @property
    def reason(self) -> str:
        """For authors and researchers: it may spoil a story."""
        waited = f"{self.after} actions passed" if self.after else None
        return " + ".join(filter(None, [self.guard, *self.facts, waited]))


class Step(_Record):
    position: Position
    previous: str
    fired: Fired | None = None
    """The last guard that fired."""
    checks: int = 0
    """Guards put to a model."""

    @property
    def state(self) -> str:
        return self.position.state

    @property
    def moved(self) -> bool:
        return self.state != self.previous


def start(machine: Machine) -> Position:
    return Position(state=machine.initial, distribution={id: float(id == machine.initial) for id in machine.state_ids})
