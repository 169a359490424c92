"""Plays each script's questions under each condition, through the real engine."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256
from itertools import product
from pathlib import Path

from pydantic import BaseModel

from annotation.events import DEFAULT_CONDITIONS, Conditions
from annotation.store import Store
from game.characters import models
from game.engine.game import Game
from game.experiments.answer_key import KeyedQuestion
from game.experiments.records import Record, record
from runtime.chat.specs import is_remote
from runtime.errors import InquestError
from runtime.files import read_json_lines, writing
from runtime.settings import SCRIPTED
from scripts_library.script import Script

GAMES_FILE = "games.jsonl"


@dataclass(frozen=True)
class Trial:
    script: Script
    questions: Sequence[KeyedQuestion]
    conditions: Conditions
    instructor: bool

    def fingerprint(self) -> str:
        parts = (self.script, self.conditions, *self.questions)
        return sha256(json.dumps([self.instructor, *(part.model_dump() for part in parts)]).encode()).hexdigest()[:16]


class Begun(BaseModel):
    """A line of the games file, by which a run is resumed."""

    trial: str
    game: str


def plan(
    cases: Sequence[tuple[Script, Sequence[KeyedQuestion]]],
    specs: Sequence[str],
    npcs: Sequence[str],
    instructor: Sequence[bool],
    judges: Sequence[str],
    seed: int,
) -> list[Trial]:
    """With the instructor off no judge changes a reply, so that is played once, with the cheap ones."""
    if SCRIPTED in specs and "llm" in judges and True in instructor:
        raise InquestError("`--judges llm` needs a model that writes. Fix: leave out `--model scripted`.")
    trials = {}
    for spec, (script, questions), npc, on, judge in product(specs, cases, npcs, instructor, judges):
        models.check_can_speak(spec, script.language)
        conditions = {"model": spec, "npc": npc, "judges": judge if on else "default", "seed": seed}
        trial = Trial(script, questions, DEFAULT_CONDITIONS.with_options(conditions), on)
        trials[trial.fingerprint()] = trial
    return list(trials.values())


def play(
    trials: Sequence[Trial], store: Store, out: Path, base_url: str | None, notify: Callable[[str], None]
) -> Iterator[Record]:
    """Each reply once it is stored. A game already begun for `out` goes on from where it stopped."""
    listed = out / GAMES_FILE
    begun = {line.trial: line.game for _, line in read_json_lines(listed, Begun)} if listed.exists() else {}
    any_remote = any(is_remote(trial.conditions.model) for trial in trials)
    for trial in trials:
        game = Game(store, begun[trial.fingerprint()]) if trial.fingerprint() in begun else None
        for position, question in enumerate(trial.questions):
            if game is None or position == len(game.state.turns):
                if game is None or not game.has_models:
                    spec = trial.conditions.model
                    url = base_url if is_remote(spec) or not any_remote else None
                    loaded = models.load_models(spec, trial.script.language, url)
                    if loaded.notice:
                        notify(loaded.notice)
                    game = game or _begin(trial, store, listed, begun)
                    game.use(loaded)
                    game.warm()
                game.ask(question.ask, question.text)
            yield record(game.id, trial.script, list(game.state.turns.values())[: position + 1], question)


def _begin(trial: Trial, store: Store, listed: Path, begun: dict[str, str]) -> Game:
    with writing(listed) as file:
        game = Game.new(store, trial.script, trial.conditions, instructor=trial.instructor, automated=True)
        begun[trial.fingerprint()] = game.id
        file.writelines(f"{Begun(trial=key, game=id).model_dump_json()}\n" for key, id in begun.items())
    return game
