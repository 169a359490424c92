"""Streams the games that may leave the store into one format, and counts what was left out."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from annotation.exports.formats import FORMATS
from annotation.exports.rows import GameRows, Row
from annotation.location import locate
from annotation.store import GameLog, Store
from runtime.errors import FileError, InquestError, suggest


@dataclass
class Tally:
    rows: int = 0
    games: int = 0
    without_consent: int = 0
    feedback_without_turns: list[str] = field(default_factory=list)


def export(db: str | None, format_name: str, out: Path) -> Tally:
    if format_name not in FORMATS:
        raise InquestError(f"There is no export format {format_name!r}. Fix: {suggest(format_name, FORMATS)}")
    _check_destination(db, out)
    tally = Tally()
    with Store(db) as store, closing(store.exportable()) as logs:
        FORMATS[format_name](_rows(logs, tally), out.resolve())
    return tally


def _check_destination(db: str | None, out: Path) -> None:
    fix = "give --out another path."
    try:
        if locate(db).owns(out) or locate(None).owns(out):
            raise FileError(out, None, "This is the store itself.", fix=fix)
        if out.exists() and not out.is_file():
            raise FileError(out, None, "This is not an ordinary file.", fix=fix)
    except OSError as error:
        raise FileError(out, None, f"It cannot be written ({error.strerror}).", fix=fix) from None


def _rows(logs: Iterable[GameLog | None], tally: Tally) -> Iterator[Row]:
    for log in logs:
        if log is None:
            tally.without_consent += 1
            continue
        rows = GameRows(log)
        if rows.loses_feedback:
            tally.feedback_without_turns.append(log.game.id)
        for row in rows:
            tally.rows += 1
            tally.games += row["turn"] == 1
            yield row
