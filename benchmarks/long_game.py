"""Whether turn 500 is as quick as turn 20, and still recalls turn 3. Every turn goes to one suspect, the worst case.

python -m benchmarks.long_game [--model SPEC]
"""

import tempfile
import time
from itertools import cycle, islice
from statistics import median

import click

from annotation.events import Conditions
from annotation.store import Store
from game.characters.models import Models, load_models, without_models
from game.engine.game import Game
from runtime.settings import VOICE, keep_libraries_quiet
from scripts_library.library import load_script

CASE = "good-seeing"
TOLD, RECALL = "My sergeant's dog is called Biscuit.", "What did I tell you about my sergeant's dog?"
TIMED = 15


def played(store: Store, turns: int, filler: Models, models: Models) -> Game:
    """The untimed turns are scripted, to spare a quarter of an hour. They are remembered like any others."""
    game = Game.new(store, load_script(CASE), Conditions(model=models.spec), instructor=True, automated=True)
    game.use(filler)
    who = game.state.cast[0]
    for number, fact in enumerate(islice(cycle(who.knows), turns), 1):
        game.ask(who.id, TOLD if number == 3 else f"Question {number}. {fact.ask or 'And then?'}")
    game.use(models)
    game.warm()
    return game


@click.command()
@click.option("--model", default=VOICE)
def main(model: str) -> None:
    keep_libraries_quiet()
    models = load_models(model, "en")
    with tempfile.TemporaryDirectory() as scratch, Store(f"{scratch}/store.db") as store:
        games = {turn: played(store, turn - TIMED // 2, without_models(), models) for turn in (20, 500)}
        who, seconds = games[20].state.cast[0], {turn: list[float]() for turn in games}
        for number, question in enumerate([fact.ask for fact in who.knows if fact.ask][:TIMED]):
            for turn, game in sorted(games.items(), reverse=number % 2 == 0):  # neither always finds a warm cache
                started = time.perf_counter()
                game.ask(who.id, f"Tell me again. {question}")
                seconds[turn].append(time.perf_counter() - started)
        early, late = (median(seconds[turn]) for turn in games)
        print(f"Median of {TIMED} turns around 20: {early:.3f} s. Around 500: {late:.3f} s. Ratio {late / early:.2f}.")
        print(f"{RECALL} {games[500].ask(who.id, RECALL).reply}")


if __name__ == "__main__":
    main()
