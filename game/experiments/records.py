"""A marked reply with all that a reader needs beside it, from a game just played or a stored one."""

from collections.abc import Sequence
from contextlib import closing

from pydantic import BaseModel, ConfigDict

from annotation.events import Started, Turn
from annotation.store import Store
from game.experiments.answer_key import KeyedQuestion
from game.experiments.contradictions import Comparison, comparisons
from game.experiments.marks import Marked, mark
from game.experiments.scorer import Scorer
from scripts_library.script import Script

CONTRADICTS_ABOVE = 0.5


class Condition(BaseModel):
    model_config = ConfigDict(frozen=True)

    model: str
    npc: str
    instructor: bool
    judges: str
    machines: str
    automated: bool

    def label(self) -> str:
        """Without the model, or anything that is as the experiment has it by default."""
        parts = [self.npc, "on" if self.instructor else "off"]
        parts += ["llm"] * (self.judges == "llm") + ["probabilistic"] * (self.machines == "probabilistic")
        return ", ".join(parts + ["players"] * (not self.automated))


class Record(Marked):
    game: str
    script: str
    condition: Condition
    character: str
    question: str
    keyed: KeyedQuestion | None
    compared: dict[str, Comparison]


def record(
    game: str, script: Script, turns: Sequence[Turn], keyed: KeyedQuestion | None, *, automated: bool = True
) -> Record:
    """Of the last of a game's turns so far."""
    turn = turns[-1]
    asked = keyed or turn.character
    marked = mark(script, asked, turn.reply, seconds=turn.seconds, source=turn.source, model_calls=turn.model_calls)
    if keyed and any(id in keyed.facts for one in turns for id in one.unlocked):
        marked.marks.pop("secret_leaked", None)  # once unlocked, it is theirs to tell
    return Record(
        **dict(marked),
        game=game,
        script=script.id,
        condition=Condition(
            **turn.conditions.model_dump(exclude={"seed"}), instructor=turn.instructor, automated=automated
        ),
        character=turn.character,
        question=turn.question,
        keyed=keyed,
        compared=comparisons(script, [one for one in turns if one.character == turn.character]),
    )


def stored_records(store: Store) -> tuple[list[Record], int]:
    """Every finished reply that may leave the store, and the number of games left out for want of consent."""
    records, without_consent = [], 0
    with closing(store.exportable()) as logs:
        for log in logs:
            if log is None:
                without_consent += 1
                continue
            started, turns = log.events[0], [event for event in log.events if isinstance(event, Turn)]
            assert isinstance(started, Started)
            script = Script.model_validate(started.script)
            for count, turn in enumerate(turns, 1):
                if not turn.cancelled:
                    records.append(record(log.game.id, script, turns[:count], None, automated=log.game.automated))
    return records, without_consent


def add_contradictions(records: Sequence[Record], scorer: Scorer) -> None:
    pairs = [pair for one in records for compared in one.compared.values() if (pair := compared.pair(one.reply))]
    scores = iter(scorer(pairs))
    for one in records:
        for name, compared in one.compared.items():
            compared.contradiction = next(scores) if compared.premise else None
            one.marks[name] = (compared.contradiction or 0) > CONTRADICTS_ABOVE
