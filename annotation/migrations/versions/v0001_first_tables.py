"""Participants, their consent, games and events."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "participant",
        sa.Column("id", sa.String, nullable=False),
        sa.Column("local", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_participant"),
    )
    op.create_table(
        "consent",
        sa.Column("participant_id", sa.String, nullable=False),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("may_export", sa.Boolean, nullable=False),
        sa.Column("notice_version", sa.Integer, nullable=False),
        sa.Column("time", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("participant_id", "seq", name="pk_consent"),
        _belongs_to("participant", "consent"),
    )
    op.create_table(
        "game",
        sa.Column("id", sa.String, nullable=False),
        sa.Column("participant_id", sa.String),
        sa.Column("automated", sa.Boolean, nullable=False),
        sa.Column("script_id", sa.String, nullable=False),
        sa.Column("title", sa.String, nullable=False),
        sa.Column("time", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_game"),
        _belongs_to("participant", "game"),
    )
    op.create_index("ix_game_participant_id", "game", ["participant_id"])
    op.create_table(
        "event",
        sa.Column("game_id", sa.String, nullable=False),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("time", sa.DateTime(timezone=True), nullable=False),
        sa.Column("payload", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("game_id", "seq", name="pk_event"),
        _belongs_to("game", "event"),
    )


def _belongs_to(owner: str, table: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint([f"{owner}_id"], [f"{owner}.id"], name=f"fk_{table}_{owner}_id", ondelete="CASCADE")
