"""A game's log as one row for each character turn.

Every row has the same keys and types. Tabular readers take a mapping's keys for columns, so a mapping whose keys
vary becomes a list of records.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, TypedDict

from annotation.events import Accused, Finished, Noted, Rated, Searched, Surveyed, Turn
from annotation.store import GameLog

Record = dict[str, Any]


class Summary(TypedDict):
    """The columns of every format, in order."""

    game_id: str
    turn: int
    character: str
    character_name: str
    question: str
    reply: str
    rating: str | None
    helpfulness: int | None
    reasons: list[str]
    comment: str
    notes: list[str]
    searches: list[Record]
    clue: str
    source: str
    cancelled: bool
    accused: str
    correct: bool | None
    survey_overall: int | None
    survey_worked: str
    survey_broke: str
    survey: list[Record]
    finished: bool
    automated: bool
    participant_id: str
    script_id: str
    title: str
    instructor: bool
    model: str
    npc: str
    judges: str
    machines: str
    seed: int
    seq: int
    time: str
    model_calls: int
    first_words_seconds: float
    seconds: float


class Row(Summary):
    """Adds what it takes to trace the reply."""

    rating_history: list[Record]
    act: str
    told: list[str]
    unlocked: list[str]
    recalled: list[str]
    prompts: list[list[Record]]
    drafts: list[Record]
    verdicts: list[Record]
    context: Record | None
    states: list[Record]
    steps: list[Record]
    versions: list[Record]


@dataclass
class _Following:
    """What the player did after a turn, and said about it."""

    ratings: list[tuple[Rated, datetime]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    searches: list[Record] = field(default_factory=list)


class GameRows:
    def __init__(self, log: GameLog) -> None:
        self._log = log
        self._turns = {seq: event for seq, event in enumerate(log.events) if isinstance(event, Turn)}
        self._following = {seq: _Following() for seq in self._turns}
        self._accusation: Accused | None = None
        self._survey: dict[str, Surveyed] = {}
        self._finished = False
        # Whatever comes before the first turn goes with it.
        latest = next(iter(self._following.values()), _Following())
        for seq, event in enumerate(log.events):
            match event:
                case Turn():
                    latest = self._following[seq]
                case Rated():
                    self._following[event.turn].ratings.append((event, log.times[seq]))
                case Noted():
                    latest.notes.append(event.text)
                case Searched():
                    latest.searches.append({"place": event.place, "found": list(event.found)})
                case Accused():
                    self._accusation = event
                case Surveyed():
                    self._survey[event.character] = event
                case Finished():
                    self._finished = True

    @property
    def loses_feedback(self) -> bool:
        """The player had something to say, and there is no row to carry it."""
        return not self._turns and any(isinstance(event, Noted | Accused | Surveyed) for event in self._log.events)

    def __iter__(self) -> Iterator[Row]:
        for number, (seq, turn) in enumerate(self._turns.items(), 1):
            yield self._row(number, seq, turn)

    def _row(self, number: int, seq: int, turn: Turn) -> Row:
        game, following, accusation = self._log.game, self._following[seq], self._accusation
        rated = following.ratings[-1][0] if following.ratings else Rated(turn=seq)
        answers = self._survey.get(turn.character) or Surveyed(character=turn.character)
        return Row(
            game_id=game.id,
            turn=number,
            character=turn.character,
            character_name=turn.character_name,
            question=turn.question,
            reply=turn.reply,
            rating=rated.rating,
            helpfulness=rated.helpfulness,
            reasons=list(rated.reasons),
            comment=rated.comment,
            notes=following.notes,
            searches=following.searches,
            clue=turn.clue or "",
            source=turn.source,
            cancelled=turn.cancelled,
            accused=accusation.character if accusation else "",
            correct=accusation.correct if accusation else None,
            survey_overall=answers.overall,
            survey_worked=answers.worked,
            survey_broke=answers.broke,
            survey=[each.model_dump(exclude={"kind"}) for each in self._survey.values()],
            finished=self._finished,
            automated=game.automated,
            participant_id=game.participant_id or "",
            script_id=game.script_id,
            title=game.title,
            instructor=turn.instructor,
            model=turn.conditions.model,
            npc=turn.conditions.npc,
            judges=turn.conditions.judges,
            machines=turn.conditions.machines,
            seed=turn.conditions.seed,
            seq=seq,
            time=_stamp(self._log.times[seq]),
            model_calls=turn.model_calls,
            first_words_seconds=turn.first_words_seconds,
            seconds=turn.seconds,
            rating_history=[
                {**each.model_dump(exclude={"kind", "turn"}), "time": _stamp(time)} for each, time in following.ratings
            ],
            act=turn.act,
            told=list(turn.told),
            unlocked=list(turn.unlocked),
            recalled=list(turn.recalled),
            prompts=list(turn.prompts),
            drafts=[draft.model_dump() for draft in turn.drafts],
            verdicts=[verdict.model_dump() for verdict in turn.verdicts],
            context=turn.context.model_dump() if turn.context else None,
            states=[{"machine": name, "state": state} for name, state in turn.states.items()],
            steps=[{"machine": name, "step": json.dumps(step)} for name, step in turn.steps.items()],
            versions=[{"name": name, "version": version} for name, version in turn.versions.items()],
        )


def _stamp(time: datetime) -> str:
    return time.isoformat(timespec="milliseconds")
