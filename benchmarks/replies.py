"""Inquest's checked replies beside the plain client's, question by question in one run: speed and quality.

python -m benchmarks.replies benchmarks/data/heldout --out replies.jsonl
"""

import json
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import click
import numpy as np

from annotation.events import Conditions
from annotation.store import Store
from benchmarks.plain_client import PlainClient
from game.characters.models import load_models
from game.engine.game import Game
from game.experiments.answer_key import ANSWERABLE, KeyedQuestion, admits_ignorance, is_near_copy
from instructor.accuracy import share
from instructor.style import broken_rules
from runtime.files import read_json_lines
from runtime.settings import CHAT_MODEL, keep_libraries_quiet
from scripts_library.library import load_script
from scripts_library.lookup import find_character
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
    return lambda question: {"reply": client.ask(question.ask, question.text), "source": "draft"}


def figures(rows: list[Row], script: Script) -> Iterator[tuple[str, str]]:
    def rate(test: Callable[[Row], object], *kinds: str) -> str:
        chosen = [row for row in rows if not kinds or row["kind"] in kinds]
        return share(sum(bool(test(row)) for row in chosen), len(chosen))

    seconds = [row["seconds"] for row in rows]
    yield "seconds, median and 95th percentile", "{:.2f}, {:.2f}".format(*np.percentile(seconds, [50, 95]))
    yield (
        "words, mean and median",
        "{:.1f}, {:.0f}".format(
            *(average(len(row["reply"].split()) for row in rows) for average in (statistics.mean, statistics.median))
        ),
    )
    yield "right fact", rate(lambda row: row["matches"], *ANSWERABLE)
    for kind in ANSWERABLE:
        yield f"  {kind}", rate(lambda row: row["matches"], kind)
    yield "unanswerable admitted", rate(lambda row: admits_ignorance(row["reply"]), "unanswerable")
    yield "secret's key words said", rate(lambda row: row["matches"], "secret")
    rules = {who.id: [rule for rule in who.style if rule.ends_with or rule.self_reference] for who in script.characters}
    bound = [row for row in rows if rules[row["ask"]]]
    kept = sum(not any(broken_rules(row["reply"], rules[row["ask"]])) for row in bound)
    yield "mechanical style kept", share(kept, len(bound))
    yield "near-copies", rate(lambda row: is_near_copy(row["reply"], find_character(script, row["ask"])))
    for source in ("revised", "authored"):
        yield source, rate(lambda row, source=source: row["source"] == source)


@click.command()
@click.argument("folder", type=Path)
@click.option("--out", type=click.File("w", "utf-8", lazy=False), required=True, help="Every reply, for reading.")
@click.option("--plain/--no-plain", default=True, help="Run the plain client too.")
@click.option("--limit", type=int, help="Only the first questions.")
@click.option("--seed", default=0)
def main(folder: Path, out: Any, plain: bool, limit: int | None, seed: int) -> None:
    keep_libraries_quiet()
    script = load_script(folder / "script.yaml")
    questions = [question for _, question in read_json_lines(folder / "questions.jsonl", KeyedQuestion)][:limit]
    with tempfile.TemporaryDirectory() as scratch, Store(f"{scratch}/store.db") as store:
        clients = {"inquest": inquest_client(script, store, seed)} | ({"plain": plain_client(script)} if plain else {})
        rows: dict[str, list[Row]] = {name: [] for name in clients}
        for question in questions:
            for name, client in clients.items():
                started = time.perf_counter()
                row = client(question) | {"seconds": time.perf_counter() - started, "client": name}
                rows[name].append(question.model_dump() | row | {"matches": question.matches(row["reply"])})
                print(json.dumps(rows[name][-1], ensure_ascii=False), file=out, flush=True)
    for name in rows:
        print(f"\n{name}", *(f"  {label:<38}{value}" for label, value in figures(rows[name], script)), sep="\n")


if __name__ == "__main__":
    main()
