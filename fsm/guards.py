"""Which guards an action must put to a model, and what the answers mean."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from fsm.actions import Action, Passage, cast_of, passages
from fsm.discriminators import Question, agent_guard
from fsm.machine import ANY, Machine, Role, Transition
from fsm.position import Position
from runtime.text import is_latin

SURE_OF_ROLE = 0.9
"""Short of this, the guard's own wording decides who did what."""


class Guard(NamedTuple):
    move: Transition
    number: int | None
    """The transition's index, or None for a state's `entered_when`."""


class Reading:
    """One machine's view of one action."""

    def __init__(self, machine: Machine, position: Position, action: Action, character: str | None) -> None:
        self.character = character
        self.names = cast_of(action, character)
        self.facts = {fact.lower() for fact in action.facts}
        self.roles: dict[str | None, set[Role]] = defaultdict(set)
        for move in machine.transitions:
            self.roles[move.when] |= {move.role} if move.role else set()
        self.sources = [id for id, mass in position.distribution.items() if mass]
        # An action with no words still brings facts, and still takes time.
        self.passages = passages(action, character) or [Passage("", None, about_others=False, latin=True)]
        self.guards = [Guard(move, i) for i, move in enumerate(machine.transitions) if i not in position.cooldowns]
        self.guards += [
            Guard(Transition.model_validate({"from": ANY, "to": state.id, "when": state.entered_when}), None)
            for state in machine.states
            if state.entered_when
        ]

    def questions(self) -> Iterator[Question]:
        """All that the action can need, whichever way its earlier passages turn out."""
        sources = set(self.sources)
        for index, passage in enumerate(self.passages):
            moves = [guard.move for guard in self._open(index) if any(map(guard.move.leaves, sources))]
            settled = {source for source in sources for move in moves if move.leaves(source) and _always_wins(move)}
            for move in moves:
                if any(map(move.leaves, sources - settled)) or move.facts:
                    yield from filter(None, self._questions(move, passage))
            sources |= {move.to for move in moves}

    def scores(self, index: int, answers: Mapping[Question, float]) -> list[tuple[Guard, float]]:
        """How surely each guard holds of one passage."""
        return [(guard, self._score(guard.move, self.passages[index], answers)) for guard in self._open(index)]

    def _open(self, index: int) -> Iterator[Guard]:
        """The relevance check and the routing, as far as they need no model."""
        passage, is_last = self.passages[index], index == len(self.passages) - 1
        for guard in self.guards:
            move = guard.move
            # Facts and waits come with the last passage, so that nothing said can undo them.
            if not self.facts.issuperset(move.facts) or not (is_last or move.when):
                continue
            if move.role and passage.role and move.role != passage.role:
                continue
            if move.when and not self._can_concern(move.when, passage):
                continue
            yield guard

    def _can_concern(self, sentence: str, passage: Passage) -> bool:
        if not passage.narration or (is_latin(sentence) and not passage.latin):
            return False
        return not (passage.about_others and self.character in self.names.mentioned(sentence))

    def _questions(self, move: Transition, passage: Passage) -> tuple[Question | None, Question | None]:
        if not move.when:
            return None, None
        holds = Question(passage.narration, self.names.respell(move.when))
        if not passage.role and self.character and self._needs_routing(move):
            return holds, Question(passage.narration, agent_guard(self.character))
        return holds, None

    def _needs_routing(self, move: Transition) -> bool:
        """A guard that names the character already says what part they play, unless it serves for both."""
        if not (move.role and move.when):
            return False
        return self.character not in self.names.mentioned(move.when) or len(self.roles[move.when]) > 1

    def _score(self, move: Transition, passage: Passage, answers: Mapping[Question, float]) -> float:
        holds, is_agent = self._questions(move, passage)
        if holds is None:
            return 1.0
        if is_agent and is_agent in answers:
            other_role = answers[is_agent] if move.role == "passive" else 1 - answers[is_agent]
            if other_role > SURE_OF_ROLE:
                return 0.0
        return answers.get(holds, 0.0)


def _always_wins(move: Transition) -> bool:
    return bool(move.facts) and not (move.when or move.after) and move.times == 1
