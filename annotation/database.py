"""Opening the database safely, and its transactions."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, Engine, create_engine, event, inspect, text
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import DBAPIError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlmodel import Session

from annotation.errors import StoreError, explain
from annotation.location import Location
from annotation.migrations import HEAD, VERSION_TABLE

LOCK_WAIT_SECONDS = 30
CONNECT_WAIT_SECONDS = 10
_ADVISORY_LOCK = int.from_bytes(b"inquest")

# Alembic keeps its state in globals, and closing a new file would drop another thread's SQLite locks on it.
_OPENING = threading.Lock()


class Database:
    def __init__(self, location: Location, *, upgrade: bool = True) -> None:
        self.location = location
        self.engine = _engine(location)
        try:
            with _OPENING:
                if location.path:
                    self._create_privately(location.path)
                self._bring_up_to_date(upgrade)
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
            self._on_server(connection, "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            yield session

    @contextmanager
    def writing(self, *, alone: bool = False) -> Iterator[Session]:
        """All of it is on the disk once the block ends, or none of it.

        SQLite has one writer at a time. PostgreSQL has many, so a block that writes what it has read must lock the
        row, or be `alone`: such blocks wait for one another.
        """
        with self._connection() as connection, Session(connection) as session:
            self._on_sqlite(connection, "BEGIN IMMEDIATE")
            if alone:
                self._wait_for_turn(connection)
            yield session
            session.commit()
            connection.commit()

    def scrub(self) -> None:
        """Rewrites the database, so that nothing deleted lingers in its free space or in SQLite's journal."""
        with self._connection() as connection:
            if self.location.path:
                connection.exec_driver_sql("VACUUM")
                self._empty_journal(connection)
            else:
                connection.execution_options(isolation_level="AUTOCOMMIT")
                quote = connection.dialect.identifier_preparer.quote
                tables = ", ".join(map(quote, inspect(connection).get_table_names()))
                connection.exec_driver_sql(f"VACUUM (FULL, ANALYZE) {tables}")

    def _empty_journal(self, connection: Connection) -> None:
        """It waits for readers, but not for another checkpoint."""
        deadline = time.monotonic() + LOCK_WAIT_SECONDS
        while connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
            if time.monotonic() > deadline:
                problem = "The rows are erased, but not yet their bytes, as another program is still reading them."
                raise StoreError(self.location, problem, "let it finish, and run this again.")
            time.sleep(0.02)

    @contextmanager
    def _connection(self) -> Iterator[Connection]:
        try:
            with self.engine.connect() as connection:
                yield connection
        except DBAPIError as error:
            raise explain(self.location, error) from None
        except PoolTimeout:  # no DBAPIError: the driver was never reached
            raise StoreError(self.location, "Every connection to the database is busy.", "try again.") from None

    def _on_sqlite(self, connection: Connection, statement: str) -> None:
        if self.location.path:
            connection.exec_driver_sql(statement)

    def _on_server(self, connection: Connection, statement: str) -> None:
        if not self.location.path:
            connection.exec_driver_sql(statement)

    def _wait_for_turn(self, connection: Connection) -> None:
        self._on_server(connection, f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})")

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

    def _bring_up_to_date(self, may_change: bool) -> None:
        with self.reading() as session:
            if self._revision(session.connection()) == HEAD:
                return
        if not may_change:
            fix = "open it once with this version, as with `inquest consent --db`."
            raise StoreError(self.location, "This is not a store of this version of Inquest.", fix)
        from annotation.migrations.upgrade import upgrade  # Alembic is slow to import, and seldom needed

        with self._connection() as connection:
            connection.detach()  # so that it is never used again with foreign keys off
            self._use_wal(connection)
            # A migration may copy and drop a table, which would cascade.
            self._on_sqlite(connection, "PRAGMA foreign_keys = OFF")
            self._on_sqlite(connection, "BEGIN IMMEDIATE")
            self._wait_for_turn(connection)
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
    if not location.path:
        return _server_engine(location)
    # With no isolation level, the sqlite3 module leaves BEGIN to us.
    options = {"timeout": LOCK_WAIT_SECONDS, "isolation_level": None}
    engine = create_engine(location.url, connect_args=options, hide_parameters=True)
    event.listen(engine, "connect", _configure_sqlite)
    return engine


def _server_engine(location: Location) -> Engine:
    defaults = {"connect_timeout": str(CONNECT_WAIT_SECONDS), "client_encoding": "utf8"}
    url = location.url.set(query={**defaults, **location.url.query})
    try:
        # The ping lets play go on after the server restarts.
        engine = create_engine(url, hide_parameters=True, pool_pre_ping=True)
    except ImportError:
        fix = "install Inquest with its `postgres` extra: pip install '.[postgres]'."
        raise StoreError(location, "PostgreSQL's driver is not installed.", fix) from None
    event.listen(engine, "connect", _configure_server)
    return engine


def _configure_server(connection: DBAPIConnection, _record: object) -> None:
    connection.cursor().execute(f"SET lock_timeout = {max(1, LOCK_WAIT_SECONDS * 1000)}")
    connection.commit()


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    for setting in ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
        connection.execute(f"PRAGMA {setting}")
