"""Killed writers, rival writers, and disks that refuse."""

import os
import sqlite3
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from sqlalchemy import Engine, event

from annotation import database
from annotation.consent import Choices
from annotation.events import Noted
from annotation.store import Store, StoreError
from tests.annotation.samples import save, turn

WRITER = """
import sys
from annotation.events import Noted
from annotation.store import Store
from tests.annotation.samples import save
import annotation.migrations.upgrade

print("ready", flush=True)
count = int(input())
with Store(sys.argv[1]) as store:
    game = save(store, automated=False)
    print(game, flush=True)
    for seq in range(1, count + 1):
        store.append(game, seq, Noted(text=str(seq)))
        print(seq, flush=True)
"""

# Permissions do not bind root, so the child gives that up once it has imported what it needs.
UNPRIVILEGED = """
import os, sys
from annotation.consent import Choices
from annotation.store import Store, StoreError
Store().choose(Choices(True, True))
if os.getuid() == 0:
    os.setuid(65534)
try:
    Store(sys.argv[1]).choose(Choices(True, True))
except StoreError as error:
    print(error)
"""


@pytest.fixture
def start_writers(db):
    """The writers open the store at the same moment, and print each position once it is confirmed."""
    with ExitStack() as stack:

        def start(writers, notes):
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
            command = [sys.executable, "-c", WRITER, db or ""]
            processes = [stack.enter_context(subprocess.Popen(command, **pipes)) for _ in range(writers)]
            for process in processes:
                stack.callback(process.kill)
                assert process.stdout.readline() == "ready\n"
            for process in processes:
                print(notes, file=process.stdin, flush=True)
            return processes

        yield start


def notes_up_to(count):
    return [Noted(text=str(seq)) for seq in range(1, count + 1)]


def test_a_killed_writer_loses_nothing_that_was_confirmed(start_writers, db):
    (writer,) = start_writers(1, notes=1_000_000)
    game = writer.stdout.readline().strip()
    confirmed = [writer.stdout.readline() for _ in range(30)]
    writer.kill()
    confirmed += writer.stdout.readlines()

    with Store(db) as store:
        kept = store.events(game)[1:]
        assert len(kept) >= len(confirmed)
        assert kept == notes_up_to(len(kept))
        store.append(game, len(kept) + 1, Noted(text="Play goes on."))


def test_processes_create_and_write_one_store_at_once(start_writers, db):
    writers = start_writers(3, notes=50)
    games = [writer.communicate()[0].split()[0] for writer in writers]

    assert [writer.returncode for writer in writers] == [0, 0, 0]
    with Store(db) as store:
        assert all(store.events(game)[1:] == notes_up_to(50) for game in games)
        assert {game.id for game in store.unfinished()} == set(games)


def test_threads_share_one_store(either_store):
    store = either_store
    with ThreadPoolExecutor(20) as pool:
        games = list(pool.map(lambda _: save(store, *notes_up_to(5), automated=False), range(20)))

    assert all(store.events(game)[1:] == notes_up_to(5) for game in games)


def test_threads_create_stores_at_once(tmp_path):
    def create(number):
        with Store(str(tmp_path / f"{number % 3}.db")) as store:
            return store.events(save(store, Noted(text="1")))[1:]

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(create, range(6))) == [notes_up_to(1)] * 6


def test_an_export_sees_one_moment_and_holds_no_writer_up(either_store):
    store = either_store
    save(store, turn())
    second = save(store, turn())
    logs = store.exportable()
    next(logs)

    store.append(second, 2, turn())

    assert [len(log.events) for log in logs] == [2]


def test_a_lock_that_is_never_released_is_explained(store, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0)
    with closing(sqlite3.connect(store.location)) as other, Store() as impatient:
        other.execute("BEGIN IMMEDIATE")

        with pytest.raises(StoreError, match="Another program"):
            impatient.choose(Choices(True, True))


def test_a_full_disk_is_said_aloud_and_the_move_can_be_made_again(store):
    game, long_note = save(store, turn()), Noted(text="x" * 100_000)

    def forbid_growth(connection):
        connection.connection.execute("PRAGMA max_page_count = 1")

    event.listen(Engine, "engine_connect", forbid_growth)
    try:
        with pytest.raises(StoreError, match="disk is full"):
            store.append(game, 2, long_note)
    finally:
        event.remove(Engine, "engine_connect", forbid_growth)

    assert store.events(game)[1:] == [turn()]
    with Store() as with_room:
        with_room.append(game, 2, long_note)


@pytest.mark.skipif(os.name != "posix", reason="POSIX permissions")
@pytest.mark.parametrize(("exists", "message"), [(False, "cannot be created (Permission denied)"), (True, "read-only")])
def test_a_read_only_folder_is_explained(exists, message):
    with tempfile.TemporaryDirectory() as name:
        path = Path(name) / "inquest.db"
        if exists:
            Store(str(path)).close()
            path.chmod(0o444)
        path.parent.chmod(0o555)

        child = subprocess.run([sys.executable, "-c", UNPRIVILEGED, path], capture_output=True, text=True, check=True)

    assert message in child.stdout


def test_play_goes_on_after_the_server_restarts(postgres_server, postgres_url):
    with Store(postgres_url) as store:
        game = save(store, Noted(text="1"))
        postgres_server.control("restart")
        store.append(game, 2, Noted(text="2"))

        assert store.events(game)[1:] == notes_up_to(2)


def test_a_database_that_the_server_lacks_is_explained(postgres_server):
    with pytest.raises(StoreError, match='"mistyped" does not exist'):
        Store(postgres_server.url("mistyped"))
