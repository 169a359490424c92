"""What the children of `benchmarks.kills` do, and what must hold wherever one is stopped. The models are fakes."""

import re
import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from shutil import copy
from zlib import crc32

from alembic import command
from sqlalchemy import create_engine
from sqlmodel import col, func, select

from annotation.consent import Choices
from annotation.events import Event, Rated, Surveyed
from annotation.exports.destination import destination_of
from annotation.exports.export import Options, export
from annotation.exports.formats import FORMATS
from annotation.labelling.index import turn_id
from annotation.labelling.labels import Label, add_labels, held_labels
from annotation.labelling.tables import Item
from annotation.migrations.upgrade import configuration
from annotation.mining.mine import Miner
from annotation.mining.tables import MinedComplaint
from annotation.store import Store
from annotation.tables import Release
from game.engine.game import Game
from tests.annotation.mining.making import FAULTS, KeywordReader, about, counts, library_in
from tests.annotation.samples import save
from tests.game.table import break_the_cooks_story, harbour

Confirm = Callable[[str], object]


class Work(ABC):
    name: str

    def __init__(self, scratch: Path) -> None:
        self.template, self.whole = scratch / f"{self.name}.db", scratch / self.name
        """The store that each child begins with, and the folder of a run that was left to finish."""
        with Store(str(self.template)) as store:
            store.choose(Choices(True, True))
            self.fill(store)
        self.whole.mkdir()
        copy(self.template, self.whole / "inquest.db")
        self.run(self.whole, lambda line: None)  # it also loads whatever is imported late

    def fill(self, store: Store) -> None:
        game = harbour(store)
        game.ask("nan", "What did you cook?")
        game.rate(Rated(turn=1, rating="like"))
        break_the_cooks_story(game)
        self.game, self.events = game.id, game.state.events

    def run(self, folder: Path, confirm: Confirm) -> None:
        with Store(str(folder / "inquest.db")) as store:
            self.work(store, folder, confirm)

    @abstractmethod
    def work(self, store: Store, folder: Path, confirm: Confirm) -> None: ...

    @abstractmethod
    def check(self, store: Store, folder: Path, confirmed: list[str]) -> None: ...


def receipt(game_id: str, seq: int, event: Event) -> str:
    return f"{game_id} {seq} {crc32(event.model_dump_json().encode())}"


def latest(game: Game) -> str:
    return receipt(game.id, len(game.state.events) - 1, game.state.events[-1])


def check_games(store: Store, confirmed: list[str]) -> None:
    logs = [log for log in store.exportable() if log]
    kept = {receipt(log.game.id, seq, event) for log in logs for seq, event in enumerate(log.events)}
    assert kept >= set(confirmed), "a confirmed event is lost"
    turns = {turn_id(log.game.id, seq) for log in logs for seq in log.positions("turn")}
    with store.database.reading() as session:
        assert set(session.exec(select(Item.id))) == turns, "the labelling queue and the logs differ"
    Game(store, logs[-1].game.id).note("Play goes on.")


class Play(Work):
    name = "play"

    def work(self, store: Store, folder: Path, confirm: Confirm) -> None:
        confirm(latest(game := harbour(store)))
        for move, *arguments in (
            (game.ask, "nan", "What did you cook?"),
            (game.search, "kitchen"),
            (game.show, "ash", "nan"),
            (game.listen,),
            (game.listen,),
            (game.confront, "nan", "nan-pub", "ash"),
            (game.search, "jetty"),
            (game.note, "The oar."),
            (game.accuse, "ross"),
            (game.argue, "A push", "Debt", ["oar"]),
            (game.reveal,),
        ):
            move(*arguments)
            confirm(latest(game))

    def check(self, store: Store, folder: Path, confirmed: list[str]) -> None:
        check_games(store, confirmed)


class Rating(Work):
    name = "rating"

    def work(self, store: Store, folder: Path, confirm: Confirm) -> None:
        game = Game(store, self.game)
        for number, turn in enumerate([*game.state.turns] * 3):
            game.rate(Rated(turn=turn, rating="dislike" if number % 2 else "like", comment=f"Try {number}. " * 200))
            confirm(latest(game))
            game.answer_survey(Surveyed(character="nan", worked=f"Draft {number}."))
            confirm(latest(game))
            add_labels(store, [Label(turn_id(game.id, turn), "qa", "fail", f"label-{number}", "model")])
            confirm(f"label-{number}")

    def check(self, store: Store, folder: Path, confirmed: list[str]) -> None:
        with store.database.reading() as session:
            labels = {label.annotator for label in held_labels(session, "analysis")}
        check_games(store, [line for line in confirmed if line not in labels])


class Export(Work):
    name = "export"
    OUTS = (("jsonl", "turns.jsonl"), ("csv", "turns.csv"), ("alpaca", "judge.json"), ("sft", "voice"))

    def fill(self, store: Store) -> None:
        super().fill(store)
        for _ in range(8):
            save(store, *self.events[1:])

    def work(self, store: Store, folder: Path, confirm: Confirm) -> None:
        for name, out in self.OUTS:
            to = destination_of(str(folder / "out" / out), FORMATS[name], None, store.location)
            export(store, store.location, FORMATS[name], to, Options())
            confirm(out)

    def check(self, store: Store, folder: Path, confirmed: list[str]) -> None:
        found, whole = self._files(folder), self._files(self.whole)
        assert found.items() <= whole.items(), "a half-written file stands under its final name"
        assert all(name in found for name in whole if name.startswith(tuple(confirmed))), "a confirmed export is lost"
        with store.database.reading() as session:
            released = tuple(Path(path).name for path in session.exec(select(Release.path)))
        data = (name for name in found if name != "dataset_info.json")
        assert all(name.startswith(released) for name in data), "a withdrawal would not list an export"

    def _files(self, folder: Path) -> dict[str, bytes]:
        files = (file for file in (folder / "out").rglob("[!.]*") if file.is_file())
        return {
            str(file.relative_to(folder / "out")): re.sub(rb"Made on \S+", b"", file.read_bytes()) for file in files
        }


class Mining(Work):
    name = "mining"
    COMPLAINTS = tuple(complaint for fault in FAULTS[:4] for complaint in about(fault, 36))

    def work(self, store: Store, folder: Path, confirm: Confirm) -> None:
        def progress(stage: str, share: float | None) -> None:
            if stage == "Reading complaints" and share:
                confirm(str(round(share * len(self.COMPLAINTS))))

        Miner(store.database, KeywordReader(), None, progress).mine("file", self.COMPLAINTS)

    def check(self, store: Store, folder: Path, confirmed: list[str]) -> None:
        with store.database.reading() as session:
            read = session.exec(select(func.count()).where(col(MinedComplaint.vectors).is_not(None))).one()
        assert read >= max(map(int, confirmed), default=0), "complaints that were read are lost"
        self.work(store, folder, lambda line: None)
        with Store(str(self.whole / "inquest.db")) as whole:
            assert counts(library_in(store)) == counts(library_in(whole)) != {}, "the repeated run ends differently"


class Migration(Work):
    """From the first schema, with games in it."""

    name = "migration"

    def __init__(self, scratch: Path) -> None:
        super().__init__(scratch)
        current, self.template = self.template, scratch / "first.db"
        engine, config = create_engine(f"sqlite:///{self.template}"), configuration()
        with engine.begin() as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, "0001")
        engine.dispose()
        with closing(sqlite3.connect(self.template, isolation_level=None)) as first:
            first.execute("PRAGMA journal_mode = WAL")
            first.execute("ATTACH ? AS current", [str(current)])
            first.execute("INSERT INTO game SELECT id, NULL, 1, script_id, title, time FROM current.game")
            first.execute("INSERT INTO event SELECT game_id, seq, kind, time, payload FROM current.event")

    def work(self, store: Store, folder: Path, confirm: Confirm) -> None:
        confirm("opened")

    def check(self, store: Store, folder: Path, confirmed: list[str]) -> None:
        check_games(store, [receipt(self.game, seq, event) for seq, event in enumerate(self.events)])


WORK: tuple[type[Work], ...] = (Play, Rating, Export, Mining, Migration)
