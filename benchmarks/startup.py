"""Times `inquest` from the command to its first screen, and from the quit key to its exit, in a pty (POSIX only).

    python -m benchmarks.startup [--runs N]

The model cache is an empty folder, so no model is loaded. None is needed before the first screen.
"""

import argparse
import json
import os
import pty
import select
import subprocess
import sys
import tempfile
import termios
import time
from pathlib import Path
from statistics import median

from annotation.consent import Choices
from annotation.store import Store

PATIENCE_SECONDS = 30
SCENES = {
    "first run": ([], False, b"BEFORE YOU BEGIN"),
    "list of cases": ([], True, b"New case"),
    "a named case": (["play", "good-seeing"], True, b"Who will you be"),
}


def read_until(terminal: int, words: bytes) -> None:
    shown = b""
    while words not in shown:
        if not select.select([terminal], [], [], PATIENCE_SECONDS)[0]:
            raise TimeoutError(f"The screen never showed {words!r}.")
        shown += os.read(terminal, 65536)


def time_once(arguments: list[str], consented: bool, words: bytes) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder:
        store = str(Path(folder) / "games.sqlite")
        if consented:
            with Store(store) as made:
                made.choose(Choices(False, False))
        terminal, its_end = pty.openpty()
        termios.tcsetwinsize(terminal, (40, 120))
        command = [Path(sys.executable).with_name("inquest"), "--db", store, *arguments]
        settings = {"TERM": "xterm-256color", "INQUEST_CACHE": folder, "HF_HOME": folder, "HF_HUB_OFFLINE": "1"}
        started = time.perf_counter()
        game = subprocess.Popen(command, stdin=its_end, stdout=its_end, stderr=its_end, env=os.environ | settings)
        try:
            read_until(terminal, words)
            painted = time.perf_counter()
            os.write(terminal, b"\x03")
            read_until(terminal, b"\x1b[?1049l")  # the terminal is given back
            game.wait(PATIENCE_SECONDS)
            return painted - started, time.perf_counter() - painted
        finally:
            game.kill()
            os.close(terminal)
            os.close(its_end)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    for name, scene in SCENES.items():
        starts, quits = zip(*(time_once(*scene) for _ in range(runs)), strict=True)
        seconds = {"median": median(starts), "slowest": max(starts), "median_quit": median(quits)}
        print(json.dumps({"scene": name} | {key: round(value, 2) for key, value in seconds.items()}))


if __name__ == "__main__":
    main()
