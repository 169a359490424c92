"""Inquest's checked replies beside the plain client's, question by question in one run: speed and quality.

python -m benchmarks.replies benchmarks/data/heldout --out replies.jsonl
"""

import json
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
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
from runtime.settings import CHAT_MODEL, keep_libraries_quiet
from scripts_library.library import load_script
from scripts_library.script import Script

Row = dict[str, Any]
Client = Callable[[KeyedQuestion], Row]


def inquest_client(script: Script, store: Store, seed: int) -> Client:
    game = Game.new(store, script, Conditions(model=CHAT_MODEL, seed=seed), instructor=True, automated=True)
    game.use(load_models(CHAT_MODEL, script.language))
    game.warm()
    kept = {"reply", "source", "act", "told", "drafts", "states", "model_calls", "first_words_seconds", "unlocked"}
    return lambda question: game.ask(question.ask, question.text).model_dump(include=kept)


def plain_client(script: Script) -> Client:
    client = PlainClient(script)
    return lambda question: {"reply": client.ask(question.ask, question.text), "source": "draft", "model_calls": 1}


@click.command()
@click.argument("folder", type=Path)
@click.option("--out", type=click.File("w", "utf-8", lazy=False), required=True, help="Every reply, for reading.")
@click.option("--beside", default=100, show_default=True, help="How many questions the plain client also answers.")
@click.option("--limit", type=int, help="Only the first questions.")
@click.option("--seed", default=0)
def main(folder: Path, out: Any, beside: int, limit: int | None, seed: int) -> None:
    keep_libraries_quiet()
    script = load_script(folder / "script.yaml")
    questions = [question for _, question in read_json_lines(folder / "questions.jsonl", KeyedQuestion)][:limit]
    with tempfile.TemporaryDirectory() as scratch, Store(f"{scratch}/store.db") as store:
        clients = {"inquest": inquest_client(script, store, seed)} | ({"plain": plain_client(script)} if beside else {})
        marked: dict[str, list[Marked]] = {name: [] for name in clients}
        for number, question in enumerate(questions):
            if number == beside:
                clients.pop("plain", None)
            for name, client in clients.items():
                started = time.perf_counter()
                row = client(question) | {"seconds": time.perf_counter() - started}
                measured = {key: row[key] for key in ("seconds", "source", "model_calls")}
                marked[name].append(mark(script, question, row["reply"], **measured))
                row |= {"client": name, "matches": question.matches(row["reply"])}
                print(json.dumps(question.model_dump() | row, ensure_ascii=False), file=out, flush=True)
    if beside:
        marked["inquest, on the questions that both answered"] = marked["inquest"][:beside]
    for name, replies in marked.items():
        print(f"\n{name}", *(f"  {label:<38}{value}" for label, value in figures(summarise(replies))), sep="\n")


if __name__ == "__main__":
    main()
