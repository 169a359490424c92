"""Opening a game as the command line asked."""

import random

from annotation.events import Conditions
from annotation.store import SavedGame, Store
from game.engine.game import Game
from game.ui.launch import Launch
from runtime.chat.specs import is_remote
from runtime.settings import CHAT_MODEL
from scripts_library.script import Script


def open_game(store: Store, launch: Launch, choice: SavedGame | Script) -> Game:
    if isinstance(choice, Script):
        conditions = Conditions.model_validate(
            {"model": CHAT_MODEL, "seed": random.getrandbits(31)} | launch.conditions
        )
        return Game.new(store, choice, conditions, instructor=launch.instructor is not False, automated=False)
    game = Game(store, choice.id)
    game.conditions = Conditions.model_validate(game.conditions.model_dump() | launch.conditions)
    if launch.instructor not in (None, game.state.instructor):
        game.set_instructor(not game.state.instructor)
    return game


def saved_games(store: Store, only: Script | None) -> list[SavedGame]:
    return [saved for saved in store.unfinished() if only is None or saved.script_id == only.id]


def likely_models(store: Store, launch: Launch) -> tuple[str, str] | None:
    """The chat model and the language of the game that the list offers first, unless it is past needing them."""
    spec, language = CHAT_MODEL, launch.script.language if launch.script else "en"
    if saved := saved_games(store, launch.script):
        if saved[0].accused:
            return None
        game = Game(store, saved[0].id)
        spec, language = game.conditions.model, game.script.language
    return launch.conditions.get("model", spec), language


def outside_model(spec: str) -> str | None:
    return spec if is_remote(spec) else None
