"""Games, as logs of events, and the consent of those who played them. Safe across threads and processes."""

import hashlib
import json
import secrets
from collections.abc import Generator
from dataclasses import dataclass
from datetime import datetime
from typing import Self

from sqlmodel import Session, case, col, func, select

from annotation.consent import (
    NOTICE_VERSION,
    Choices,
    Purpose,
    choices_in,
    latest_answer,
    latest_consent,
    permits,
    record_consent,
)
from annotation.database import Database
from annotation.errors import StoreError
from annotation.events import Event, InstructorSet, Rated, Started
from annotation.labelling.index import on_event
from annotation.location import locate
from annotation.logs import GameLog, encode, read_log
from annotation.tables import EventRow, Game, Participant
from runtime.errors import InquestError
from runtime.text import clean

__all__ = ["GameLog", "SavedGame", "Store", "StoreError"]


@dataclass(frozen=True)
class SavedGame:
    id: str
    script_id: str
    title: str
    turns: int
    accused: bool
    last_played: datetime
    """In UTC, with its time zone set."""


class Store:
    def __init__(self, location: str | None = None, *, guest: str | None = None) -> None:
        """With a browser's secret as `guest`, the local player is that browser's, and not the terminal's."""
        self.database = Database(locate(location))
        self.location = str(self.database.location)
        self._guest = guest_prefix(guest) if guest else None
        self._is_player = col(Participant.id).startswith(self._guest) if self._guest else col(Participant.local)

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def choices(self) -> Choices | None:
        """The local player's latest answer, or None if they have not been asked."""
        with self.database.reading() as session:
            player = self.local_player(session)
            answer = latest_consent(session, player.id) if player else None
            return choices_in(answer) if answer else None

    def choose(self, choices: Choices) -> None:
        """Someone who agrees to neither use has joined no research, so they are left out of analysis too."""
        with self.database.writing(alone=True) as session:
            analysis = choices.publication or choices.training
            record_consent(session, self._player_id(session), choices, NOTICE_VERSION, analysis=analysis)

    def create_game(self, started: Started, *, automated: bool) -> str:
        with self.database.writing(alone=not automated) as session:
            return add_game(session, started, None if automated else self._player_id(session))

    def append(self, game_id: str, seq: int, event: Event) -> None:
        """`seq` is the length of the log as the caller knows it. The event is on the disk when this returns."""
        row = encode(game_id, seq, event)
        with self.database.writing() as session:
            if (game := session.get(Game, game_id, with_for_update={"key_share": True})) is None:
                raise self._no_such_game(game_id)
            if game.condition and isinstance(event, InstructorSet):
                raise InquestError("A study's game keeps its settings. Fix: play on as it is.")
            last = session.exec(select(func.max(EventRow.seq)).where(EventRow.game_id == game_id)).one()
            if seq != last + 1:
                problem = "This game is open in another window and has moved on there, so this was not saved."
                raise StoreError(self.location, problem, "carry on in that window, or quit this one and resume.")
            if isinstance(event, Rated):
                # Once in the log, a rating of nothing could never be taken out.
                rated = session.get(EventRow, (game_id, event.turn))
                if rated is None or rated.kind != "turn":
                    raise ValueError(f"Position {event.turn} of the game's log is not a turn.")
            session.add(row)
            on_event(session, game_id, seq, event)

    def events(self, game_id: str) -> list[Event]:
        with self.database.reading() as session:
            if (game := session.get(Game, game_id)) is None:
                raise self._no_such_game(game_id)
            return read_log(session, game).events

    def unfinished(self) -> list[SavedGame]:
        """The local player's games that can be resumed, the last played first."""
        turns, accused, finished = (
            func.count(case((col(EventRow.kind) == kind, 1))) for kind in ("turn", "accused", "finished")
        )
        last_played = func.max(EventRow.time)
        query = (
            select(Game, turns, accused, last_played)
            .join(EventRow)
            .join(Participant)
            .where(self._is_player)
            .group_by(col(Game.id))
            .having(finished == 0)
            .order_by(last_played.desc())
        )
        with self.database.reading() as session:
            return [
                SavedGame(game.id, game.script_id, game.title, turn_count, accusations > 0, time)
                for game, turn_count, accusations, time in session.exec(query)
            ]

    def exportable(self, purpose: Purpose = "publication", study: str | None = None) -> Generator[GameLog | None]:
        """Each game from the oldest, as the store stood at one moment, with None in place of one that lacks consent.

        With a study's id, only its participants' games, which leaves out automated ones.
        """
        games = select(Game, permits(purpose), Participant.study_id, latest_answer("names")).outerjoin(Participant)
        if study is not None:
            games = games.where(Participant.study_id == study)
        with self.database.reading() as session:
            for game, permitted, study_id, names in session.exec(games.order_by(col(Game.time), Game.id)):
                yield read_log(session, game, study_id, tuple(json.loads(names or "[]"))) if permitted else None

    def local_player(self, session: Session) -> Participant | None:
        return session.exec(select(Participant).where(self._is_player)).first()

    def _player_id(self, session: Session) -> str:
        if (player := self.local_player(session)) is None:
            player = Participant(local=not self._guest)
            if self._guest:
                player.id = self._guest + secrets.token_hex(6)
            session.add(player)
            session.flush()
        return player.id

    def _no_such_game(self, game_id: str) -> StoreError:
        return StoreError(self.location, f"There is no game {game_id}.", "start a new one.")


def guest_prefix(secret: str) -> str:
    """How that guest's id starts. The rest is random, so that after an erasure they are a new person."""
    return hashlib.sha256(secret.encode()).hexdigest()[:20]


def add_game(
    session: Session,
    started: Started,
    participant_id: str | None,
    condition: str | None = None,
    position: int | None = None,
) -> str:
    game = Game(
        participant_id=participant_id,
        automated=participant_id is None,
        script_id=clean(started.script["id"]),
        title=clean(started.script["title"]),
        condition=condition,
        position=position,
    )
    session.add(game)
    session.flush()
    session.add(encode(game.id, 0, started))
    return game.id
