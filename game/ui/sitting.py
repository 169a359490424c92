"""Opening a game as the command line asked."""

import random
from dataclasses import dataclass

from annotation.events import DEFAULT_CONDITIONS
from annotation.store import SavedGame, Store
from game.engine.game import Game
from game.ui.launch import Launch
from runtime.chat.specs import is_remote
from scripts_library.library import bundled, catalogue, load_script
from scripts_library.script import Script


@dataclass(frozen=True)
class Listing:
    """A case as the list shows it. Its script is built only if it is chosen."""

    id: str
    title: str
    genre: str | None
    length: str | None
    blurb: str | None


def listings(launch: Launch, *, others: bool) -> list[Listing]:
    """The one that was named, then the shortest first."""
    named = [launch.script.model_dump(include=set(Listing.__annotations__))] if launch.script else []
    rest = [case for case in catalogue() if not (launch.script and case["id"] == launch.script.id)] if others else []
    rest.sort(key=lambda case: (case["language"] != "en", ("short", "medium", "long", None).index(case["length"])))
    return [Listing(*(case[key] for key in Listing.__annotations__)) for case in (*named, *rest)]


def script_of(launch: Launch, listing: Listing) -> Script:
    return launch.script if launch.script and launch.script.id == listing.id else load_script(bundled()[listing.id])


def open_game(store: Store, launch: Launch, choice: SavedGame | Script, role: str | None = None) -> Game:
    if isinstance(choice, Script):
        conditions = DEFAULT_CONDITIONS.with_options({"seed": random.getrandbits(31)} | launch.conditions)
        return Game.new(
            store, choice, conditions, instructor=launch.instructor is not False, automated=False, role=role
        )
    game = Game(store, choice.id)
    game.conditions = game.conditions.with_options(launch.conditions)
    if launch.instructor not in (None, game.state.instructor):
        game.set_instructor(not game.state.instructor)
    return game


def saved_games(store: Store, only: Script | None) -> list[SavedGame]:
    return [saved for saved in store.unfinished() if only is None or saved.script_id == only.id]


def likely_models(store: Store, launch: Launch) -> tuple[str, str] | None:
    """The chat model and the language of the game that the list offers first, unless it is past needing them."""
    conditions, language = DEFAULT_CONDITIONS, launch.script.language if launch.script else "en"
    if saved := saved_games(store, launch.script):
        if (game := Game(store, saved[0].id)).state.revealed:
            return None
        conditions, language = game.conditions, game.script.language
    return conditions.with_options(launch.conditions).model, language


def outside_model(spec: str) -> str | None:
    return spec if is_remote(spec) else None
