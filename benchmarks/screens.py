"""Times resuming a game of 50 and of 500 turns, and each key from press to paint, in a pty (POSIX only).

python -m benchmarks.screens
"""

import json
import os
import pty
import select
import subprocess
import sys
import tempfile
import termios
import time
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from annotation.consent import Choices
from annotation.events import Conditions
from annotation.store import Store
from benchmarks.startup import read_until
from game.characters.models import without_models
from game.engine.game import Game
from runtime.settings import SCRIPTED
from scripts_library.library import load_script

CASE = "good-seeing"
KEYS = {"a letter": [b"x"], "up": [b"\x1b[A"], "like": [b"\x0c"], "tab": [b"\t", b"\x1b[Z"], "panel": [b"\x1bOR"]}
PRESSES = 10
QUIET_SECONDS = 0.15
LOADING_SECONDS = 20


def build(path: str, turns: int) -> None:
    """Every turn goes to one suspect, the worst case."""
    with Store(path) as store:
        store.choose(Choices(True, True))
        game = Game.new(store, load_script(CASE), Conditions(model=SCRIPTED), instructor=True, automated=False)
        game.use(without_models())
        who = game.state.cast[0]
        for number, fact in enumerate(islice(cycle(who.knows), turns)):
            game.ask(who.id, f"Question {number}. {fact.ask or 'And then?'}")


def paints(terminal: int, quiet: float) -> list[float]:
    """When each piece of output came, until there was none for a while."""
    times = []
    while select.select([terminal], [], [], quiet)[0]:
        os.read(terminal, 65536)
        times.append(time.perf_counter())
    return times


def press(terminal: int, key: bytes) -> float:
    """To the last paint that it causes."""
    paints(terminal, 0)
    started = time.perf_counter()
    os.write(terminal, key)
    select.select([terminal], [], [], 5)
    return paints(terminal, QUIET_SECONDS)[-1] - started


def measure(path: str) -> dict[str, float]:
    terminal, its_end = pty.openpty()
    termios.tcsetwinsize(terminal, (40, 120))
    command = [Path(sys.executable).with_name("inquest"), "--db", path]
    settings = os.environ | {"TERM": "xterm-256color"}
    started = time.perf_counter()
    with subprocess.Popen(command, stdin=its_end, stdout=its_end, stderr=its_end, env=settings) as screen:
        try:
            read_until(terminal, b"Continue")
            listed = time.perf_counter()
            os.write(terminal, b"\r")
            read_until(terminal, b"earlier")
            found = {"list": listed - started, "resume": time.perf_counter() - listed}
            while time.perf_counter() < listed + LOADING_SECONDS:
                paints(terminal, QUIET_SECONDS)
            for name, keys in KEYS.items():
                found[name] = median(press(terminal, key) for key in islice(cycle(keys), PRESSES))
            return found
        finally:
            screen.kill()
            os.close(terminal)
            os.close(its_end)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for turns in (50, 500):
            build(path := f"{folder}/{turns}.db", turns)
            print(json.dumps({"turns": turns} | {f"{name}, ms": round(1000 * s) for name, s in measure(path).items()}))


if __name__ == "__main__":
    main()
