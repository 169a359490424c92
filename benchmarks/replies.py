"""Inquest's checked replies beside a plain client's and the paper's loop, question by question in one run.

python -m benchmarks.replies benchmarks/data/heldout --out replies.jsonl
"""

import json
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any

import click

from annotation.events import Conditions
from annotation.store import Store
from benchmarks.plain_client import PlainClient
from game.characters.models import load_models
from game.engine.game import Game
from game.experiments.answer_key import KeyedQuestion
from game.experiments.marks import Marked, figures, mark, summarise
from runtime.files import read_json_lines
from runtime.settings import CHAT_MODEL, VOICE, keep_libraries_quiet
from scripts_library.library import load_script
from scripts_library.script import Script

Row = dict[str, Any]
Client = Callable[[KeyedQuestion], Row]
KEPT = {"reply", "source", "act", "told", "drafts", "states", "model_calls", "unlocked"}
DEFAULTS = "C, Inquest's defaults"


def inquest_client(script: Script, store: Store, conditions: Conditions, asked: list[KeyedQuestion]) -> Client:
    game = Game.new(store, script, conditions, instructor=True, automated=True)
    game.use(load_models(conditions.model, script.language))
    game.warm(only={question.ask for question in asked})

    def ask(question: KeyedQuestion) -> Row:
        started, shown = time.perf_counter(), []
        turn = game.ask(question.ask, question.text, lambda words: shown.append(time.perf_counter() - started))
        return turn.model_dump(include=KEPT) | {"first_words": shown[0], "last_words": shown[-1]}

    return ask


def plain_client(script: Script) -> Client:
    client = PlainClient(script)
    return lambda question: {"reply": client.ask(question.ask, question.text), "source": "draft", "model_calls": 1}


def timings(rows: list[Row]) -> list[tuple[str, str]]:
    """A turn's seconds run until it is stored, which is after its last words and the verdicts that only record."""
    firsts = {row["ask"]: row for row in reversed(rows)}.values()
    parts = {
        "  to the first words": [row["first_words"] for row in rows if "first_words" in row],
        "  to the last words": [row["last_words"] for row in rows if "last_words" in row],
        "  generated replies": [row["seconds"] for row in rows if row["source"] != "authored"],
        "  the author's lines": [row["seconds"] for row in rows if row["source"] == "authored"],
        "  each suspect's first question": [row["seconds"] for row in firsts],
    }
    return [(label, f"median {median(seconds):.2f} of {len(seconds)}") for label, seconds in parts.items() if seconds]


@click.command()
@click.argument("folder", type=Path)
@click.option("--out", type=click.File("w", "utf-8", lazy=False), required=True, help="Every reply, for reading.")
@click.option("--plain", default=50, show_default=True, help="How many questions the plain client also answers.")
@click.option("--paper", default=2, show_default=True, help="How many the paper's loop does.")
@click.option("--same-weights", default=10, show_default=True, help="How many Inquest does on the plain one's model.")
@click.option("--limit", type=int, help="Only the first questions.")
@click.option("--seed", default=0)
def main(folder: Path, out: Any, plain: int, paper: int, same_weights: int, limit: int | None, seed: int) -> None:
    keep_libraries_quiet()
    script = load_script(folder / "script.yaml")
    questions = [question for _, question in read_json_lines(folder / "questions.jsonl", KeyedQuestion)][:limit]
    rows: dict[str, list[Row]] = defaultdict(list)
    marked: dict[str, list[Marked]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch, Store(f"{scratch}/store.db") as store:
        games = {
            DEFAULTS: (len(questions), Conditions(model=VOICE, seed=seed)),
            "B, the paper's loop": (paper, Conditions(model=CHAT_MODEL, npc="baseline", judges="llm", seed=seed)),
            "C on A's weights": (same_weights, Conditions(model=CHAT_MODEL, seed=seed)),
        }
        clients = {
            name: (count, inquest_client(script, store, conditions, questions[:count]))
            for name, (count, conditions) in games.items()
            if count
        } | ({"A, the plain client": (plain, plain_client(script))} if plain else {})
        for number, question in enumerate(questions):
            for name, client in ((name, client) for name, (count, client) in clients.items() if number < count):
                started = time.perf_counter()
                row = question.model_dump() | client(question) | {"seconds": time.perf_counter() - started}
                measured = {key: row[key] for key in ("seconds", "source", "model_calls")}
                marked[name].append(mark(script, question, row["reply"], **measured))
                rows[name].append(row | {"client": name, "matches": question.matches(row["reply"])})
                print(json.dumps(rows[name][-1], ensure_ascii=False), file=out, flush=True)
    if plain:
        name = "C, on the questions that A answered"
        marked[name], rows[name] = marked[DEFAULTS][:plain], rows[DEFAULTS][:plain]
    for name, replies in marked.items():
        lines = (*figures(summarise(replies)), *timings(rows[name]))
        print(f"\n{name}", *(f"  {label:<38}{value}" for label, value in lines), sep="\n")


if __name__ == "__main__":
    main()
