"""Where a game stands: a fold over its event log."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from annotation.events import Accused, Event, Finished, InstructorSet, Noted, Rated, Searched, Started, Surveyed, Turn
from fsm.position import Step


@dataclass
class GameState:
    events: list[Event] = field(default_factory=list)
    instructor: bool = True
    turns: dict[int, Turn] = field(default_factory=dict)
    """Keyed by position in the log, which is how a rating names its turn."""
    found: list[str] = field(default_factory=list)
    searched: set[str] = field(default_factory=set)
    shown: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set), compare=False)
    """For each character, the clues that they have been shown."""
    unlocked: list[str] = field(default_factory=list)
    ratings: dict[int, Rated] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    accusation: Accused | None = None
    survey: dict[str, Surveyed] = field(default_factory=dict)
    finished: bool = False

    @classmethod
    def of(cls, events: Iterable[Event]) -> "GameState":
        state = cls()
        for event in events:
            state.apply(event)
        return state

    def apply(self, event: Event) -> None:
        match event:
            case Started(instructor=on) | InstructorSet(on=on):
                self.instructor = on
            case Turn():
                # Replaced, not changed, since the screen reads it from another thread.
                self.turns = self.turns | {len(self.events): event}
                self.unlocked += event.unlocked
                if event.clue:
                    self.shown[event.character].add(event.clue)
            case Searched():
                self.searched.add(event.place)
                self.found += event.found
            case Rated():
                self.ratings[event.turn] = event
            case Noted():
                self.notes.append(event.text)
            case Accused():
                self.accusation = event
            case Surveyed():
                self.survey[event.character] = event
            case Finished():
                self.finished = True
        self.events.append(event)

    def talk_with(self, character: str) -> list[Turn]:
        return [turn for turn in self.turns.values() if turn.character == character]

    def learned(self, secrets: Iterable[str]) -> set[str]:
        """Clues found and facts told. Hearing a cover story is not learning its secret."""
        told = {id for turn in self.turns.values() for id in turn.told}
        return {*self.found, *self.unlocked, *told.difference(secrets)}


def steps_of(turn: Turn) -> dict[str, Step]:
    return {name: Step.model_validate(step) for name, step in turn.steps.items()}
