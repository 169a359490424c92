"""Steps all of a character's machines on one action, with one batch of questions."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from random import Random

from fsm.actions import Action
from fsm.discriminators import Discriminator, Question
from fsm.guards import Guard, Reading
from fsm.machine import OTHER, Machine
from fsm.position import Fired, Position, Step, start

__all__ = ["Action", "Fired", "Position", "Step", "start", "step"]

HOLDS = 0.5
NOISE = 0.1
"""A weaker score moves nothing, or a long idle talk would scatter the state."""
DUST = 0.005
"""A less likely state is dropped, so that its guards need not be asked."""

Scored = tuple[Guard, float]


def step(
    machines: Sequence[Machine],
    positions: Mapping[str, Position],
    action: Action,
    discriminator: Discriminator | None,
    *,
    character: str | None = None,
    probabilistic: bool = False,
    sampler: Random | None = None,
) -> dict[str, Step]:
    """Positions and steps are keyed by machine name, and a machine with no position starts afresh.

    Without a discriminator, no sentence guard fires. A probabilistic machine grounds on its likeliest
    state, or on one that `sampler` draws.
    """
    before = [positions.get(machine.name) or start(machine) for machine in machines]
    readings = [
        Reading(machine, position, action, character or machine.character)
        for machine, position in zip(machines, before, strict=True)
    ]
    needed = [dict.fromkeys(reading.questions() if discriminator else ()) for reading in readings]
    batch = list(dict.fromkeys(question for questions in needed for question in questions))
    answers = dict(zip(batch, discriminator.ask(batch), strict=True)) if discriminator and batch else {}
    return {
        machine.name: _Walk(position, probabilistic).through(reading, answers, sampler, checks=len(questions))
        for machine, position, reading, questions in zip(machines, before, readings, needed, strict=True)
    }


class _Walk:
    """One machine's way through the passages of one action."""

    def __init__(self, position: Position, probabilistic: bool) -> None:
        self.before = position
        self.probabilistic = probabilistic
        self.state = position.state
        self.distribution = position.distribution if probabilistic else {position.state: 1.0}
        self.counters = dict(position.counters)
        self.cooldowns = {number: left - 1 for number, left in position.cooldowns.items() if left > 1}
        self.dwell = position.dwell + 1
        self.fired: Fired | None = None

    def through(
        self, reading: Reading, answers: Mapping[Question, float], sampler: Random | None, *, checks: int
    ) -> Step:
        for index in range(len(reading.passages)):
            self._advance([scored for scored in reading.scores(index, answers) if self._is_due(*scored)], sampler)
        position = Position(
            state=self.state,
            distribution={id: self.distribution.get(id, 0.0) for id in self.before.distribution},
            counters=self.counters,
            cooldowns=self.cooldowns,
            dwell=self.dwell,
            substate=self.before.substate if self.state == OTHER else None,
            substates=self.before.substates,
        )
        return Step(position=position, previous=self.before.state, fired=self.fired, checks=checks)

    def _is_due(self, guard: Guard, score: float) -> bool:
        """Whether its wait, cooldown and counter let it fire. This is where a counter counts."""
        move, number = guard
        if score < (NOISE if self.probabilistic else HOLDS):
            return False
        if move.after and (self.dwell < move.after or not move.leaves(self.state)):
            return False
        if number is None or move.times == 1:
            return number not in self.cooldowns
        if score < HOLDS or not move.leaves(self.state) or number in self.cooldowns:
            return False
        self.counters[number] = self.counters.get(number, 0) + 1
        return self.counters[number] >= move.times

    def _advance(self, due: list[Scored], sampler: Random | None) -> None:
        masses: dict[str, float] = defaultdict(float)
        flows: list[tuple[float, str, Scored]] = []
        for source, mass in self.distribution.items():
            row = self._row([scored for scored in due if scored[0].move.leaves(source)]) if mass else []
            masses[source] += mass * (1 - sum(share for _, share in row))
            for scored, share in row:
                masses[scored[0].move.to] += mass * share
                flows.append((mass * share, source, scored))
        if not flows:
            return
        kept = {id: mass for id, mass in masses.items() if mass >= min(DUST, max(masses.values()))}
        self.distribution = {id: mass / sum(kept.values()) for id, mass in kept.items()}
        drawn = sampler.choices(list(kept), list(kept.values()))[0] if sampler and self.probabilistic else None
        state = drawn or max(kept, key=lambda id: (kept[id], id == self.state))
        inflows = [flow for flow in flows if flow[2][0].move.to == state]
        if inflows:
            mass, source, (guard, score) = max(inflows, key=lambda flow: flow[0])
            if state != self.state or mass >= HOLDS:
                self._fire(guard, source, score)
        if state != self.state:
            self.state, self.dwell = state, 0

    def _row(self, leaving: list[Scored]) -> list[tuple[Scored, float]]:
        """The share of a state's mass that takes each guard. What is left stays."""
        row: list[tuple[Scored, float]] = []
        left = 1.0
        for rank in sorted({_rank(guard) for guard, _ in leaving}):
            rivals = [scored for scored in leaving if _rank(scored[0]) == rank]
            best = max(rivals, key=lambda scored: scored[1])
            if not self.probabilistic or best[0].move.when is None:
                return [*row, (best, left)]
            # The best score decides how much moves, and the rivals split that by their odds.
            odds = [score / (1.001 - score) for _, score in rivals]
            row += [(scored, left * best[1] * own / sum(odds)) for scored, own in zip(rivals, odds, strict=True)]
            left *= 1 - best[1]
        return row

    def _fire(self, guard: Guard, source: str, score: float) -> None:
        move, number = guard
        self.fired = Fired(
            source=source,
            target=move.to,
            transition=number,
            guard=move.when,
            facts=move.facts,
            after=move.after,
            confidence=score,
        )
        if number is not None:
            self.counters.pop(number, None)
            if move.cooldown:
                self.cooldowns[number] = move.cooldown


def _rank(guard: Guard) -> int:
    """Engine facts come first, then listed sentences, then `entered_when`, and last a mere wait."""
    if guard.move.facts:
        return 0
    if guard.move.when is None:
        return 3
    return 2 if guard.number is None else 1
