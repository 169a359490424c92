"""Erasing a person, and leaving a tombstone so that they stay erased."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from sqlalchemy import delete
from sqlmodel import Session, col, func, select

from annotation.mining.forget import forget
from annotation.store import Store
from annotation.studies.codes import CodeError, hash_of
from annotation.tables import Enrolment, Game, Participant, Release, ReleasedGame, Tombstone, Unrecalled
from runtime.files import remove_abandoned


@dataclass(frozen=True)
class Released:
    kind: str
    path: str
    time: datetime

    def __str__(self) -> str:
        return f"{self.time:%Y-%m-%d %H:%M} UTC  {self.kind}  {self.path}"


@dataclass(frozen=True)
class Erasure:
    games: int
    unrecalled: list[Released]
    """Files that hold their words, or were trained on them."""


def withdraw(store: Store, code: str, *, elsewhere: bool = False) -> Erasure:
    """Safe to repeat. With `elsewhere`, a code that only another store knows is erased when the two are merged."""
    key = hash_of(code)
    with store.database.writing(alone=True) as session:
        holder = session.exec(select(Participant.id).where(Participant.code_hash == key)).first()
        if not (holder or elsewhere or session.get(Tombstone, key)):
            fix = "check --db. If it was given out on another laptop, add --elsewhere, and then merge the two."
            raise CodeError(f"This code is not known in {store.location}. Fix: {fix}")
        erasure = _erase(session, key)
    store.database.scrub()
    return erasure


def erase_local_player(store: Store) -> Erasure:
    """Whoever plays next is a new person, and is asked afresh."""
    with store.database.writing(alone=True) as session:
        player = store.local_player(session)
        erasure = _erase(session, player.id) if player else Erasure(0, [])
    store.database.scrub()
    return erasure


def _erase(session: Session, key: str) -> Erasure:
    if session.get(Tombstone, key) is None:
        session.add(Tombstone(key=key))
    games = bury(session).get(key, 0)
    forget(session)
    return Erasure(games, unrecalled(session, [key]))


def bury(session: Session) -> dict[str, int]:
    """Deletes everyone who has a tombstone, and all that cascades from them. Counts their games, by key."""
    key = func.coalesce(Participant.code_hash, Participant.id)
    marked = select(Participant, Tombstone).join(Tombstone, col(Tombstone.key) == key).with_for_update()
    buried = {}
    for person, tombstone in session.exec(marked).all():
        theirs = Game.participant_id == person.id
        for release_id in session.exec(select(ReleasedGame.release_id).join(Game).where(theirs).distinct()).all():
            session.merge(Unrecalled(tombstone_key=tombstone.key, release_id=release_id))
            with suppress(OSError):  # a disk that is out of reach must not stop the erasure
                remove_abandoned(Path(session.get_one(Release, release_id).path))
        if session.get(Enrolment, person.id):  # cancelling an unused code is no withdrawal from the study
            tombstone.study_id = person.study_id
        buried[tombstone.key] = session.exec(select(func.count()).where(theirs)).one()
        session.exec(delete(Participant).where(col(Participant.id) == person.id))
    session.flush()
    return buried


def unrecalled(session: Session, keys: Iterable[str]) -> list[Released]:
    releases = select(Release).join(Unrecalled).where(col(Unrecalled.tombstone_key).in_(list(keys))).distinct()
    return [Released(one.kind, one.path, one.time) for one in session.exec(releases.order_by(col(Release.time)))]
