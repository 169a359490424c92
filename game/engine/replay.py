"""Playing a file of moves with no screen."""

import time
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from annotation.events import Rated, Scale, Surveyed, Turn
from game.engine.game import MAX_QUESTION_CHARACTERS, Game
from runtime.documents import OneOrMore
from runtime.errors import FileError, InquestError
from runtime.files import read_json_lines
from runtime.records import CLEANED, UserRecord
from scripts_library.lookup import find_character, find_clue, find_place
from scripts_library.script import Script

KINDS = ("ask", "show", "search", "rate", "instructor", "note", "accuse", "survey")

Words = Annotated[str, CLEANED]
_lower_case = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)


class Move(UserRecord):
    ask: Words | None = None
    text: Annotated[Words, Field(max_length=MAX_QUESTION_CHARACTERS)] = ""
    show: Words | None = None
    to: Words = ""
    search: Words | None = None
    rate: Annotated[Literal["like", "dislike"], _lower_case] | None = None
    helpfulness: Scale | None = None
    reasons: OneOrMore[Words] = ()
    comment: Words = ""
    instructor: Annotated[bool, _lower_case] | None = None
    note: Words | None = None
    accuse: Words | None = None
    survey: Words | None = None
    overall: Scale | None = None
    worked: Words = ""
    broke: Words = ""

    @model_validator(mode="after")
    def _is_one_whole_move(self) -> Self:
        if len(self._kinds()) != 1:
            raise ValueError(f"A move has exactly one of the keys {', '.join(KINDS)}")
        if self.ask is not None and not self.text.strip():
            raise ValueError('`ask` needs the question in "text"')
        if self.show is not None and not self.to:
            raise ValueError('`show` needs a character in "to"')
        return self

    def _kinds(self) -> list[str]:
        kinds = [kind for kind in KINDS if getattr(self, kind) is not None]
        # Beside another move, "note" is somebody's remark, and is ignored like any other key.
        return [kind for kind in kinds if kind != "note"] or kinds

    @property
    def kind(self) -> str:
        return self._kinds()[0]


def read_moves(path: Path, script: Script) -> list[tuple[int, Move]]:
    """Checks every name first, so that a slip on the last line does not leave half a game in the store."""
    moves = read_json_lines(path, Move)
    for line, move in moves:
        try:
            for who in filter(None, [move.ask, move.show and move.to, move.accuse, move.survey]):
                find_character(script, who)
            if move.show:
                find_clue(script, move.show)
            if move.search:
                find_place(script, move.search)
        except InquestError as error:
            raise _at(path, line, error) from None
    return moves


def replay(game: Game, path: Path, moves: list[tuple[int, Move]], *, researcher: bool) -> Iterator[dict[str, Any]]:
    for line, move in moves:
        try:
            yield {"move": move.kind} | _play(game, move, researcher)
        except InquestError as error:
            raise _at(path, line, error) from None


def _at(path: Path, line: int, error: InquestError) -> FileError:
    problem, _, fix = str(error).partition(" Fix: ")
    return FileError(path, line, problem, fix=fix or "try again.")


def _play(game: Game, move: Move, researcher: bool) -> dict[str, Any]:
    started = time.perf_counter()
    if move.ask is not None or move.show is not None:
        turn = game.ask(move.ask, move.text) if move.ask is not None else game.show(move.show or "", move.to)
        return _line_for(turn, researcher) | {"seconds": round(time.perf_counter() - started, 4)}
    if move.search is not None:
        return {"place": move.search, "found": [clue.id for clue in game.search(move.search)]}
    if move.rate is not None:
        rated = Rated(
            turn=max(game.state.turns, default=-1),
            rating=move.rate,
            **move.model_dump(include={"helpfulness", "reasons", "comment"}),
        )
        game.rate(rated)
        return rated.model_dump(exclude={"kind"})
    if move.instructor is not None:
        game.set_instructor(move.instructor)
        return {"instructor": "on" if move.instructor else "off"}
    if move.accuse is not None:
        return game.accuse(move.accuse).model_dump(exclude={"kind"})
    if move.survey is not None:
        game.answer_survey(Surveyed(character=move.survey, overall=move.overall, worked=move.worked, broke=move.broke))
        return {"character": move.survey}
    game.note(move.note or "")
    return {}


def _line_for(turn: Turn, researcher: bool) -> dict[str, Any]:
    """A reason quotes the evidence, and a score tells whether there was a secret to compare with."""
    shown = {"metric", "outcome", *(["score", "reason"] if researcher else [])}
    keys = {"character", "reply", "source", "unlocked", "states", "model_calls"}
    return turn.model_dump(include=keys | ({"act", "told", "drafts"} if researcher else set())) | {
        "verdicts": [verdict.model_dump(include=shown) for verdict in turn.verdicts],
        "first_words_seconds": round(turn.first_words_seconds, 4),
    }
