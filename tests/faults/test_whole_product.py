"""Faults that no one part can show: each is followed from the keyboard to everything that is made from a game."""

import os
import shutil

import psutil
import pytest
from sqlalchemy import create_engine
from sqlmodel import select
from textual.app import App
from textual.events import Paste

from annotation.consent import Choices
from annotation.events import Debriefed, Rated, Surveyed
from annotation.exports.formats import FORMATS
from annotation.labelling.index import turn_id
from annotation.labelling.labels import add_labels
from annotation.mining.complaints import complaints_in, read_complaints
from annotation.mining.tables import STORE_LIBRARY, MinedComplaint
from annotation.reports.cli import report_command
from annotation.store import Store, StoreError
from annotation.studies.merge import merge
from annotation.studies.withdrawal import withdraw
from annotation.ui.metric_dialogs import WordingDialog
from game.engine.game import Game
from runtime.errors import FileError
from runtime.files import writing
from runtime.settings import data_dir
from tests.annotation.exports.making import export_to, read, run
from tests.annotation.labelling.making import person
from tests.annotation.mining.making import mine
from tests.annotation.samples import ODD_TEXT
from tests.annotation.studies.making import holding, take_part
from tests.fakes import QueuedModel
from tests.faults.releasing import open_study
from tests.game.table import harbour, seat

MARKER = "zqxmarker"
STEW = "I served mutton stew at seven."


@pytest.fixture
def store():
    with Store() as opened:
        opened.choose(Choices(True, True))
        yield opened


def type_everywhere(store, study, words):
    code, game_id = take_part(store, study, choices=Choices(True, True))
    game = seat(Game(store, game_id))
    game.ask("nan", f"{words} What did you cook?", at_table=True)
    game.listen(alone_with="nan")
    game.answer(words)
    game.ask("nan", f"What did I say about {words}?")
    for turn in game.state.turns:
        game.rate(Rated(turn=turn, rating="dislike", comment=f"{words} whisper {words}"))
    game.note(words)
    game.accuse("ross")
    game.answer_survey(Surveyed(character="nan", worked=words, broke=f"{words} whisper"))
    game.finish()
    store.append(game_id, len(game.state.events), Debriefed(answers={"impression": words}))
    add_labels(store, [person(turn_id(game_id, 1), "fail", reason=words)])
    return code


def mine_games(store):
    return mine(store, list(complaints_in(store.exportable("analysis"))), library=STORE_LIBRARY)


def publish(folder):
    for name in FORMATS:
        export_to(f"{folder}/{name}/", name)
    (folder / "report.json").write_text(run(report_command, "--json", "--html", folder / "report.html").stdout, "utf-8")


def test_a_withdrawal_reaches_the_round_table_mined_metrics_later_exports_and_merges(store, tmp_path):
    study = open_study(store)
    code = type_everywhere(store, study, MARKER)
    type_everywhere(store, study, "haddock")
    assert MARKER in str([entry.metric for entry in mine_games(store).values()])
    export_to(tmp_path / "complaints.jsonl", "complaints")
    mine(store, read_complaints(tmp_path / "complaints.jsonl"))
    store.database.scrub()
    laptop = shutil.copy(store.location, tmp_path / "laptop.db")

    erasure = withdraw(store, code)
    assert holding(data_dir(), MARKER) == []
    merge(store, str(laptop))
    mine_games(store)
    publish(tmp_path / "later")

    assert [release.kind for release in erasure.unrecalled] == ["complaints export"]
    assert holding(data_dir(), MARKER) == holding(tmp_path / "later", MARKER) == []
    assert holding(tmp_path / "later", "haddock")


def test_odd_text_goes_from_play_through_labels_and_mining_into_every_export(store, tmp_path):
    type_everywhere(store, open_study(store), f"{ODD_TEXT}\ud83d")

    assert mine_games(store)
    publish(tmp_path / "out")

    assert holding(tmp_path / "out", "管家")
    assert holding(tmp_path / "out", "\x1b") == holding(tmp_path / "out", "\x00") == []
    assert "report.html" not in holding(tmp_path / "out", "<script>")


def test_a_changed_rating_counts_once_in_the_report_and_in_mining(store, tmp_path):
    game = harbour(store)
    game.ask("nan", "What did you cook?")
    game.rate(Rated(turn=1, rating="dislike", helpfulness=2, comment="too slow"))
    once = run(report_command, "--json").stdout
    mine_games(store)

    game.rate(Rated(turn=1, rating="like", helpfulness=5))
    assert run(report_command, "--json").stdout != once
    game.rate(Rated(turn=1, rating="dislike", helpfulness=2, comment="too rude"))

    assert run(report_command, "--json").stdout == once
    mine_games(store)
    with store.database.reading() as session:
        (payload,) = session.exec(select(MinedComplaint.payload))
    assert "too rude" in payload


def test_a_replaced_draft_is_not_heard_at_the_table_or_taught_to_the_voice(store, tmp_path):
    game = harbour(store, QueuedModel("I served a dragon stew at seven.", STEW))
    assert game.ask("nan", "What did you cook?", at_table=True).source == "revised"
    game.rate(Rated(turn=1, rating="like"))

    hearsay = seat(game).ask("ivy", "What did Nan say about the stew?")
    export_to(tmp_path / "voice.jsonl", "sft", "--labels", "game")

    assert "mutton" in hearsay.reply and "dragon" not in hearsay.model_dump_json()
    assert "mutton" in str(rows := read(tmp_path / "voice.jsonl"))
    assert not any("dragon" in str(row.get("completion") or row["messages"][-1]) for row in rows)


def test_the_next_writer_removes_what_a_killed_one_left(tmp_path):
    ended = max(psutil.pids()) + 100_000
    left, live = (tmp_path / f".out[1].csv.{process}.partial" for process in (ended, os.getppid()))
    for partial in (left, live):
        partial.write_text(MARKER)

    with writing(tmp_path / "out[1].csv") as file:
        file.write("whole")

    assert holding(tmp_path, MARKER) == [live.name]


def test_a_full_disk_under_a_file_is_said_aloud_and_keeps_the_last_one(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    (path := tmp_path / "report.html").write_text("the last one")
    monkeypatch.setattr(os, "fsync", full)

    with pytest.raises(FileError, match="No space left"), writing(path) as file:
        file.write("the next")

    assert [file.read_text() for file in tmp_path.iterdir()] == ["the last one"]


def test_running_out_of_connections_is_said_aloud(store):
    store.close()
    store.database.engine = create_engine(store.database.location.url, pool_size=1, max_overflow=0, pool_timeout=0)

    with store.database.reading(), pytest.raises(StoreError, match="busy"):
        store.choices()


async def test_a_pasted_definition_keeps_all_its_lines():
    async with App().run_test() as pilot:
        await pilot.app.push_screen(dialog := WordingDialog("Rename", print))
        (box := dialog.query_one("#definition")).post_message(Paste("it repeats\nan earlier reply"))
        await pilot.pause()

        assert box.value == "it repeats an earlier reply"
