"""SIGKILL at random moments of play, rating, export, mining and migration, and what is found afterwards.

python -m benchmarks.kills [--kills N] [--seed N]

Each child is forked from this process, on a fresh copy of a store. The seed fixes when it is killed, as a share of an
undisturbed run. A child that finishes first does not count.
"""

import os
import signal
import sqlite3
import sys
import tempfile
import time
import traceback
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from shutil import copy, rmtree
from statistics import median

import click
from threadpoolctl import threadpool_limits

from annotation.store import Store
from benchmarks.kill_work import WORK, Work


def run_child(work: Work, folder: Path, kill_after: float | None) -> tuple[list[str], bool, float]:
    """What it confirmed, whether the signal ended it, and its seconds."""
    rmtree(folder, ignore_errors=True)
    folder.mkdir()
    if work.template.exists():
        copy(work.template, folder / "inquest.db")
    reading, writing = os.pipe()
    if (child := os.fork()) == 0:
        try:
            os.write(writing, b"begun\n")
            work.run(folder, lambda line: os.write(writing, f"{line}\n".encode()))
            os._exit(0)
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading) as lines:
        lines.readline()
        begun = time.perf_counter()
        if kill_after is not None:
            time.sleep(kill_after)
            os.kill(child, signal.SIGKILL)  # not yet waited for, so the id is still this child's
        confirmed = lines.read().splitlines()
    seconds, code = time.perf_counter() - begun, os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if code not in (0, -signal.SIGKILL):
        raise click.ClickException(f"{work.name} failed by itself.")
    return confirmed, code != 0, seconds


def check(work: Work, folder: Path, confirmed: list[str]) -> None:
    with Store(str(folder / "inquest.db")) as store:
        with closing(sqlite3.connect(store.location)) as raw:
            assert raw.execute("PRAGMA integrity_check").fetchall() == [("ok",)], "the file is damaged"
            assert not raw.execute("PRAGMA foreign_key_check").fetchall(), "a row has lost its parent"
        work.check(store, folder, confirmed)


def kill_repeatedly(work: Work, folder: Path, kills: int, random: Random) -> Counter[str]:
    seconds = median(run_child(work, folder, None)[2] for _ in range(3 if kills > 10 else 1))
    tally: Counter[str] = Counter()
    while tally["kills"] < kills:
        confirmed, killed, _ = run_child(work, folder, moment := random.random() * seconds)
        if not killed:
            tally["too late"] += 1
            seconds *= 0.95
            continue
        tally.update({"kills": 1, "confirmed": len(confirmed)})
        try:
            check(work, folder, confirmed)
        except Exception as error:
            tally["faults"] += 1
            click.echo(f"{work.name}, killed at {moment:.3f} s: {error!r}", err=True)
    return tally


@click.command()
@click.option("--kills", type=click.IntRange(len(WORK)), default=200, show_default=True)
@click.option("--seed", default=0, show_default=True)
@click.option("--only", type=click.Choice([kind.name for kind in WORK]), help="Run only this one's share.")
def main(kills: int, seed: int, only: str | None) -> None:
    columns, total = ("kills", "confirmed", "too late", "faults"), Counter[str]()

    def show(name: str, tally: Counter[str]) -> None:
        click.echo(f"{name:10}" + "".join(f"{tally[column]:11}" for column in columns))

    click.echo(" " * 10 + "".join(f"{column:>11}" for column in columns))
    # A pool of threads would not survive the fork.
    with tempfile.TemporaryDirectory() as scratch, threadpool_limits(1):
        os.environ["INQUEST_DATA"] = scratch
        for number, kind in enumerate(WORK):
            if only in (None, kind.name):
                share, random = len(range(number, kills, len(WORK))), Random(f"{seed} {kind.name}")
                tally = kill_repeatedly(kind(Path(scratch)), Path(scratch) / "run", share, random)
                show(kind.name, tally)
                total.update(tally)
    show("all", total)
    sys.exit(total["faults"] > 0)


if __name__ == "__main__":
    main()
