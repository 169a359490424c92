"""Runs the migrations that a database lacks, inside the caller's transaction."""

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from annotation.errors import StoreError
from annotation.location import Location


def configuration() -> Config:
    config = Config()
    config.set_main_option("script_location", "annotation:migrations")
    return config


def upgrade(connection: Connection, revision: str | None, location: Location) -> None:
    config = configuration()
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if revision is not None and revision not in known:
        fix = "upgrade Inquest, or choose another store with --db."
        raise StoreError(location, "This store was written by a newer version of Inquest.", fix)
    config.attributes["connection"] = connection
    command.upgrade(config, "head")
