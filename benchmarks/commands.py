"""Times the commands, and the instructor's HTTP endpoint, on a small input and on one ten times larger.

    python -m benchmarks.commands [NAME ...]

Each time runs from typing the command to its exit, so it includes Python's start and the loading of any model.
"""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from statistics import median

import click
import httpx
import yaml

from benchmarks import big_store
from scripts_library.library import bundled

DATA = Path(__file__).parent / "data"
INQUEST = Path(sys.executable).with_name("inquest")
MACHINE = DATA / "fsm" / "dev" / "composure.yaml"
Arguments = list[str | Path]
NO_INPUT = ("--help", "play --help", "script list", "adapters list", "consent", "metric list", "doctor")


def first_lines(source: Path, count: int) -> list[str]:
    return list(islice(cycle(source.read_text("utf-8").splitlines()), count))


def written(path: Path, lines: Iterable[str]) -> Path:
    path.write_text("\n".join(lines), "utf-8")
    return path


def script(folder: Path, times: int) -> Path:
    """The shortest case, with every open fact told that many times over in other words."""
    case = yaml.safe_load(bundled()["tuppenny-bridge"].read_text("utf-8"))
    for person in case["characters"]:
        plain = [fact for fact in person["knows"] if isinstance(fact, dict) and "secret" not in fact]
        person["knows"] += [
            {"id": f"{fact['id']}-{n}", "says": f"On day {n} too: {fact['says']}"}
            for n in range(1, 2 * times - 1)
            for fact in plain
        ]
    return written(folder / f"script-{times}.yaml", [yaml.safe_dump(case)])


def store(folder: Path, times: int) -> Path:
    if not (path := folder / f"store-{times}.db").exists():
        big_store.build(path, 500 * times)
    return path


def moves(folder: Path, times: int) -> Path:
    asked = map(json.loads, first_lines(DATA / "dev" / "questions.jsonl", 3 * times))
    return written(folder / "moves.jsonl", (json.dumps({key: one[key] for key in ("ask", "text")}) for one in asked))


def actions(folder: Path, times: int) -> Path:
    steps = first_lines(DATA / "fsm" / "heldout" / "steps.jsonl", 5 * times)
    return written(folder / "actions.txt", (json.loads(step)["action"] for step in steps))


def cases(folder: Path, times: int) -> Path:
    return written(folder / "cases.jsonl", first_lines(DATA / "dev" / "judge_cases.jsonl", 10 * times))


def export(form: str) -> Callable[[Path, int], Arguments]:
    return lambda at, times: ["export", "--db", store(at, times), "--format", form, "--out", at / f"{form}-{times}"]


COMMANDS: dict[str, tuple[str, Callable[[Path, int], Arguments]]] = {
    "script check": ("26 kB", lambda at, times: ["script", "check", script(at, times)]),
    "replay": ("3 questions", lambda at, times: ["replay", DATA / "dev" / "script.yaml", moves(at, times)]),
    "judge": ("10 cases", lambda at, times: ["judge", cases(at, times)]),
    "fsm run": ("5 actions", lambda at, times: ["fsm", "run", MACHINE, actions(at, times)]),
    "report": ("500 turns", lambda at, times: ["report", "--db", store(at, times)]),
    "study status": ("500 turns", lambda at, times: ["study", "status", "--db", store(at, times)]),
    **{f"export {form}": ("500 turns", export(form)) for form in ("jsonl", "csv", "alpaca", "dpo", "transcript")},
}


def seconds(arguments: Arguments) -> float:
    started = time.perf_counter()
    done = subprocess.run([INQUEST, *arguments], capture_output=True, text=True, check=False)
    if done.returncode:
        click.echo(f"{arguments[0]} ended with {done.returncode}: {(done.stderr or done.stdout)[-300:]}", err=True)
    return time.perf_counter() - started


def endpoint_seconds() -> list[float]:
    """The median for a reply that is judged against 20 facts, and against 200."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    dev = [json.loads(line) for line in first_lines(DATA / "dev" / "judge_cases.jsonl", 140)]
    facts = [fact for case in dev for fact in case.get("reference", ())]

    def post(case: dict[str, object], count: int) -> float:
        sent = case | {"metric": "script", "reference": [f"{n}. {fact}" for n, fact in enumerate(facts[:count])]}
        return client.post("/v1/judge", json=sent).raise_for_status().elapsed.total_seconds()

    command = [INQUEST, "instructor", "serve", "--port", str(port)]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as server:
        try:
            client = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False)
            while server.poll() is None:
                with suppress(httpx.ConnectError):
                    return [median(post(case, count) for case in dev[:9]) for count in (20, 200)]
                time.sleep(0.5)
            raise click.ClickException("The server did not start.")
        finally:
            server.terminate()


@click.command()
@click.argument("names", nargs=-1)
def main(names: tuple[str, ...]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["INQUEST_DATA"] = scratch
        click.echo("| Command | Small input | Seconds | With ten times as much |\n|---|---|---|---|")
        for name in (name for name in NO_INPUT if name in names or not names):
            click.echo(f"| `{name}` | | {median(seconds([*name.split()]) for _ in range(3)):.2f} | |")
        for name, (size, arguments) in COMMANDS.items():
            if name in names or not names:
                small, large = (seconds(arguments(Path(scratch), times)) for times in (1, 10))
                click.echo(f"| `{name}` | {size} | {small:.2f} | {large:.2f} |")
        if "http" in names or not names:
            click.echo("| `POST /v1/judge` | 20 facts | {:.2f} | {:.2f} |".format(*endpoint_seconds()))


if __name__ == "__main__":
    main()
