"""Opening the database safely, and its transactions."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, Engine, create_engine, event, inspect, text
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError
from sqlmodel import Session

from annotation.errors import StoreError, explain
from annotation.location import Location
from annotation.migrations import HEAD, VERSION_TABLE

LOCK_WAIT_SECONDS = 30

# Alembic keeps its state in globals, and closing a new file would drop another thread's SQLite locks on it.
_OPENING = threading.Lock()


class Database:
    def __init__(self, location: Location) -> None:
        self.location = location
        self.engine = _engine(location)
        try:
            with _OPENING:
                if location.path:
                    self._create_privately(location.path)
                self._bring_up_to_date()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def reading(self) -> Iterator[Session]:
        """One unchanging view, which holds no writer up."""
        with self._connection() as connection, Session(connection) as session:
            self._on_sqlite(connection, "BEGIN")
            yield session

    @contextmanager
    def writing(self) -> Iterator[Session]:
        """All of it is on the disk once the block ends, or none of it."""
        with self._connection() as connection, Session(connection) as session:
            self._on_sqlite(connection, "BEGIN IMMEDIATE")
            yield session
            session.commit()
            connection.commit()

    @contextmanager
    def _connection(self) -> Iterator[Connection]:
        try:
            with self.engine.connect() as connection:
                yield connection
        except DBAPIError as error:
            raise explain(self.location, error) from None

    def _on_sqlite(self, connection: Connection, statement: str) -> None:
        if self.location.path:
            connection.exec_driver_sql(statement)

    def _create_privately(self, path: Path) -> None:
        """SQLite gives its journal the same permissions."""
        try:
            if path.is_dir():
                raise StoreError(self.location, "This is a folder.", "name a file in it, such as inquest.db.")
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)
        except OSError as error:
            fix = "use a folder that you can write to, with --db or INQUEST_DATA."
            raise StoreError(self.location, f"The store cannot be created ({error.strerror}).", fix) from None

    def _bring_up_to_date(self) -> None:
        with self.reading() as session:
            if self._revision(session.connection()) == HEAD:
                return
        from annotation.migrations.upgrade import upgrade  # Alembic is slow to import, and seldom needed

        with self._connection() as connection:
            connection.detach()  # so that it is never used again with foreign keys off
            self._use_wal(connection)
            # A migration may copy and drop a table, which would cascade.
            self._on_sqlite(connection, "PRAGMA foreign_keys = OFF")
            self._on_sqlite(connection, "BEGIN IMMEDIATE")
            # Read again under the lock: another process may have got there first.
            upgrade(connection, self._revision(connection), self.location)
            connection.commit()

    def _revision(self, connection: Connection) -> str | None:
        tables = inspect(connection).get_table_names()
        if VERSION_TABLE in tables:
            return connection.execute(text(f"SELECT version_num FROM {VERSION_TABLE}")).scalar()
        if tables:
            fix = "choose another store with --db."
            raise StoreError(self.location, "This database belongs to another program, and was left alone.", fix)
        return None

    def _use_wal(self, connection: Connection) -> None:
        """The one statement for which SQLite does not wait its turn. The file remembers the setting."""
        deadline = time.monotonic() + LOCK_WAIT_SECONDS
        while True:
            try:
                return self._on_sqlite(connection, "PRAGMA journal_mode = WAL")
            except OperationalError as error:
                if "locked" not in str(error.orig) or time.monotonic() > deadline:
                    raise
                time.sleep(0.02)


def _engine(location: Location) -> Engine:
    # With no isolation level, the sqlite3 module leaves BEGIN to us.
    options = {"timeout": LOCK_WAIT_SECONDS, "isolation_level": None} if location.path else {}
    try:
        engine = create_engine(location.url, connect_args=options, hide_parameters=True)
    except (ArgumentError, ImportError) as error:
        fix = "install its driver, or give a file's path."
        raise StoreError(location, f"There is no driver for this database ({error}).", fix) from None
    if location.path:
        event.listen(engine, "connect", _configure_sqlite)
    return engine


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    for setting in ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
        connection.execute(f"PRAGMA {setting}")
