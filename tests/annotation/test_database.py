import os
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import text

from annotation.consent import Choices
from annotation.database import Database
from annotation.location import locate
from annotation.migrations import HEAD, VERSION_TABLE
from annotation.migrations.upgrade import configuration
from annotation.schema import METADATA
from annotation.store import Store, StoreError
from runtime.settings import data_dir
from tests.annotation.samples import save, turn


def execute(path, statement):
    with closing(sqlite3.connect(path)) as raw, raw:
        return raw.execute(statement).fetchall()


def test_the_models_and_the_migrations_agree(db):
    with closing(Database(locate(db))) as database, database.reading() as session:
        context = MigrationContext.configure(session.connection(), opts={"version_table": VERSION_TABLE})

        assert compare_metadata(context, METADATA) == []
    assert ScriptDirectory.from_config(configuration()).get_heads() == [HEAD]


def test_a_current_store_opens_without_alembic(store):
    code = "import sys; from annotation.store import Store; Store().unfinished(); sys.exit('alembic' in sys.modules)"

    subprocess.run([sys.executable, "-c", code], check=True)


def test_connections_are_durable_and_strict_even_straight_after_a_migration():
    wanted = {"journal_mode": "wal", "synchronous": 2, "foreign_keys": 1, "secure_delete": 1}

    with closing(Database(locate(None))) as database, database.reading() as session:
        assert {name: session.scalar(text(f"PRAGMA {name}")) for name in wanted} == wanted


def test_deleting_a_participant_deletes_all_that_is_theirs(store):
    store.choose(Choices(True, True))
    save(store, turn("a marker"), automated=False)
    store.close()

    with closing(Database(locate(None))) as database, database.writing() as session:
        session.connection().execute(text("DELETE FROM participant"))

    assert not any(execute(store.location, f"SELECT * FROM {table}") for table in METADATA.tables)
    assert not any(b"a marker" in file.read_bytes() for file in data_dir().iterdir())


@pytest.mark.skipif(os.name != "posix", reason="POSIX permissions")
def test_the_folder_and_its_files_are_private(store):
    save(store, turn())

    assert stat.S_IMODE(data_dir().stat().st_mode) == 0o700
    assert {stat.S_IMODE(file.stat().st_mode) for file in data_dir().iterdir()} == {0o600}


def test_a_path_and_a_url_reach_the_same_store(tmp_path):
    path = tmp_path / "new folder" / "案件 #1.db"
    with Store(str(path)) as store:
        store.choose(Choices(True, True))

    with Store(f"sqlite:///{path}") as store:
        assert store.choices().publication
        assert store.location == str(path)


def test_a_store_from_a_newer_version_is_refused(store):
    execute(store.location, f"UPDATE {VERSION_TABLE} SET version_num = '9999'")

    with pytest.raises(StoreError, match="newer version"):
        Store()


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda path: path.write_text("Dear diary,\n" * 100), "not a database"),
        (lambda path: path.write_text("{}"), "not a database"),
        (lambda path: execute(path, "CREATE TABLE alembic_version (version_num)"), "another program"),
    ],
)
def test_a_file_that_is_not_ours_is_left_alone(tmp_path, make, message):
    path = tmp_path / "other.db"
    make(path)
    before = path.read_bytes()

    with pytest.raises(StoreError, match=message):
        Store(str(path))

    assert path.read_bytes() == before


def test_a_damaged_store_is_explained(store):
    store.close()
    path = Path(store.location)
    path.write_bytes(path.read_bytes()[:5000])

    with pytest.raises(StoreError, match="damaged"):
        Store()


@pytest.mark.parametrize(
    ("location", "message"),
    [(".", "is a folder"), ("sqlite://", "names no file"), ("://", "not a database URL"), ("x" * 300, "too long")],
)
def test_a_location_that_cannot_hold_a_store_is_explained(location, message):
    with pytest.raises(StoreError, match=message):
        Store(location)


def test_a_password_is_never_shown():
    with pytest.raises(StoreError, match="no driver") as raised:
        Store("nosuchdb://ann:hunter2@/games?password=hunter2")

    assert "ann" in str(raised.value)
    assert "hunter2" not in str(raised.value)
