"""`inquest doctor`: whether this machine can run the game, and how to mend what it cannot."""

import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

import click

from runtime import settings
from runtime.errors import InquestError
from runtime.progress import size_in_words

COLUMNS, ROWS = 80, 24
MEMORY = 3 * 10**9
PREPARED_SHARE = 0.5  # of a download, what the copy that is made from it adds on the disk
DISK_FOR_GAMES = 10**8


class Finding(NamedTuple):
    level: Literal["ok", "note", "fault"]
    words: str


def models(spec: str) -> Iterator[Finding]:
    from game.characters.models import to_download
    from runtime.download import download_size

    if not (missing := to_download(spec, "en")):
        yield Finding("ok", "All that an English case needs is on this machine.")
        return
    size = sum(map(download_size, missing))
    fix = "run `inquest`, and accept the offer."
    yield Finding("note", f"Not yet downloaded ({size_in_words(size)}): {', '.join(missing)}. Fix: {fix}")
    yield _room(settings.cache_dir(), round(size * (1 + PREPARED_SHARE)), "INQUEST_CACHE")


def memory() -> Iterator[Finding]:
    import psutil

    free = psutil.virtual_memory().available
    if free >= MEMORY:
        yield Finding("ok", f"{size_in_words(free)} is free.")
    else:
        fix = "close other programs, or play with `--model scripted` or an outside model."
        yield Finding(
            "fault", f"{size_in_words(free)} is free, and the models want {size_in_words(MEMORY)}. Fix: {fix}"
        )


def disk() -> Iterator[Finding]:
    yield _room(settings.data_dir(), DISK_FOR_GAMES, "INQUEST_DATA")
    yield _room(settings.cache_dir(), 0, "INQUEST_CACHE")


def store(db: str | None) -> Iterator[Finding]:
    from annotation.location import locate
    from annotation.store import Store

    if (location := locate(db)).is_missing:
        yield Finding("note" if db else "ok", f"There is none yet at {location}. The first game makes it.")
        return
    with Store(db) as opened, opened.database.reading() as session:
        if location.path and session.connection().exec_driver_sql("PRAGMA quick_check").scalar() != "ok":
            yield Finding("fault", f"{location} is damaged. Fix: restore a backup, or try sqlite3's `.recover`.")
        else:
            yield Finding("ok", f"{location} opens.")


def terminal() -> Iterator[Finding]:
    columns, rows = shutil.get_terminal_size()
    if not sys.stdout.isatty() or os.environ.get("TERM") == "dumb":
        yield Finding("note", "This is not a full terminal. Fix: run the game in one, or use `inquest serve`.")
    elif columns < COLUMNS or rows < ROWS:
        yield Finding("fault", f"It is {columns}x{rows}. Fix: make the window at least {COLUMNS}x{ROWS}.")
    else:
        yield Finding("ok", f"It is {columns}x{rows}.")


def _room(folder: Path, needed: int, setting: str) -> Finding:
    nearest = next(path for path in (folder.absolute(), *folder.absolute().parents) if path.exists())
    try:
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError as error:
        return Finding("fault", f"{folder} cannot be written ({error.strerror}). Fix: set {setting} to another folder.")
    free = shutil.disk_usage(nearest).free
    if free < needed:
        fix = f"free {size_in_words(needed - free)}, or set {setting} to a folder on another disk."
        return Finding("fault", f"{folder} has {size_in_words(free)} free. Fix: {fix}")
    return Finding("ok", f"{folder} has {size_in_words(free)} free.")


@click.command("doctor")
@click.option("--model", default=settings.VOICE, metavar="SPEC", help="The characters' model.")
@click.option("--db", metavar="PATH_OR_URL", help="The store.")
def doctor_command(model: str, db: str | None) -> None:
    """Check the models, memory, disk, store and terminal."""
    checks: dict[str, Callable[[], Iterator[Finding]]] = {
        "models": lambda: models(model),
        "memory": memory,
        "disk": disk,
        "store": lambda: store(db),
        "terminal": terminal,
    }
    faults = 0
    for name, check in checks.items():
        try:
            findings = list(check())
        except InquestError as error:
            findings = [Finding("fault", str(error))]
        for level, words in findings:
            faults += level == "fault"
            click.echo(f"{level:<7}{name:<10}{words}")
    sys.exit(1 if faults else 0)
