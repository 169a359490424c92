"""The tables. Ids are random, so that stores can be merged, and deleting a participant deletes all that is theirs."""

from datetime import UTC, datetime
from uuid import uuid4

from sqlalchemy import MetaData, Text
from sqlmodel import Field, SQLModel

# SQLite alters a table by copying it, which needs every constraint to have a name.
_NAMES = {
    "pk": "pk_%(table_name)s",
    "fk": "fk_%(table_name)s_%(column_0_name)s",
    "uq": "uq_%(table_name)s_%(column_0_name)s",
    "ix": "ix_%(table_name)s_%(column_0_name)s",
}


def _new_id() -> str:
    return uuid4().hex


def _now() -> datetime:
    return datetime.now(UTC)


class Table(SQLModel):
    metadata = MetaData(naming_convention=_NAMES)


class Participant(Table, table=True):
    id: str = Field(default_factory=_new_id, primary_key=True)
    local: bool
    """The person who plays at this store's own terminal."""


class Consent(Table, table=True):
    """Every answer that a participant has given. The last one holds."""

    participant_id: str = Field(foreign_key="participant.id", ondelete="CASCADE", primary_key=True)
    seq: int = Field(primary_key=True)
    may_export: bool
    notice_version: int
    time: datetime = Field(default_factory=_now)


class Game(Table, table=True):
    id: str = Field(default_factory=_new_id, primary_key=True)
    participant_id: str | None = Field(foreign_key="participant.id", ondelete="CASCADE", index=True)
    """Nobody, for an automated game."""
    automated: bool
    script_id: str
    title: str
    time: datetime = Field(default_factory=_now)


class EventRow(Table, table=True):
    __tablename__ = "event"

    game_id: str = Field(foreign_key="game.id", ondelete="CASCADE", primary_key=True)
    seq: int = Field(primary_key=True)
    kind: str
    time: datetime = Field(default_factory=_now)
    payload: str = Field(sa_type=Text)
    """JSON, in a text column because a database's own JSON type may refuse NUL and lone surrogates."""
