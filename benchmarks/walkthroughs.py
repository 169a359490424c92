"""Plays each bundled case's walkthrough through `replay`'s engine, and says whether it was solved.

python -m benchmarks.walkthroughs [CASE]... --out turns.jsonl
"""

import json
import tempfile
from pathlib import Path
from statistics import median
from typing import Any

import click

from annotation.events import Conditions
from annotation.store import Store
from game.characters.models import load_models
from game.engine.game import Game
from game.engine.moves import read_moves
from game.engine.replay import replay
from runtime.errors import InquestError
from runtime.settings import SCRIPTED, VOICE, is_english, keep_libraries_quiet
from scripts_library.library import bundled, load_script

WALKTHROUGHS = Path(__file__).parents[1] / "tests" / "data" / "walkthroughs"


def walk(store: Store, id: str, model: str, out: Any) -> str:
    script, path = load_script(id), WALKTHROUGHS / f"{id}.jsonl"
    spec = model if is_english(script.language) else SCRIPTED
    game = Game.new(store, script, Conditions(model=spec), instructor=True, automated=True)
    game.use(load_models(spec, script.language))
    game.warm()
    rows, stopped = [], ""
    written = [json.loads(line) for line in path.read_text("utf-8").splitlines() if line.strip()]
    try:
        for move, line in zip(written, replay(game, path, read_moves(path, script), researcher=True), strict=True):
            rows.append({"case": id, "played": move} | line)
            print(json.dumps(rows[-1], ensure_ascii=False), file=out, flush=True)
    except InquestError as error:
        stopped = f" Stopped: {error}"
    state, turns = game.state, [row for row in rows if "reply" in row]
    solved = state.accusation and state.accusation.correct and set(script.solution.rests_on) <= state.acquired.keys()
    expected = [row["played"]["expect"] in row["told"] for row in turns if "expect" in row["played"]]
    return (
        f"{id:<26}{'solved' if solved else 'NOT SOLVED':<11}{len(turns):>3} turns, "
        f"{sum(expected)} of {len(expected)} questions brought up the expected fact, "
        f"{sum(row['source'] == 'authored' for row in turns)} authored, "
        f"median {median(row['seconds'] for row in turns):.2f} s.{stopped}"
    )


@click.command()
@click.argument("cases", nargs=-1)
@click.option("--model", default=VOICE, help="For the English cases. The others are scripted.")
@click.option("--out", type=click.File("w", "utf-8", lazy=False), required=True, help="Every line, for reading.")
def main(cases: tuple[str, ...], model: str, out: Any) -> None:
    keep_libraries_quiet()
    with tempfile.TemporaryDirectory() as scratch, Store(f"{scratch}/store.db") as store:
        for id in cases or bundled():
            print(walk(store, id, model, out), flush=True)


if __name__ == "__main__":
    main()
