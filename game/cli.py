"""`inquest play` and `inquest replay`."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from runtime.errors import InquestError
from runtime.settings import SCRIPTED, VOICE


def _choice(*names: str) -> click.Choice[str]:
    return click.Choice(names, case_sensitive=False)


def _game_options(command: Callable[..., None]) -> Callable[..., None]:
    """A condition left out is None, so that a resumed game keeps its own."""
    options = [
        click.option("--instructor", type=_choice("on", "off"), help="Check replies before showing them. [on]"),
        click.option("--npc", type=_choice("grounded", "baseline"), help="Baseline holds its secrets. [grounded]"),
        click.option("--judges", type=_choice("default", "llm"), help="llm is the paper's loop. [default]"),
        click.option("--machines", type=_choice("deterministic", "probabilistic"), help="[deterministic]"),
        click.option("--role", metavar="CHARACTER", help="Play one of the cast, not the investigator."),
        click.option("--seed", type=int, help="Makes replies repeatable."),
        click.option("--model", metavar="SPEC", help=f"scripted, a Hub id, a path or provider:name. [{VOICE}]"),
        click.option("--base-url", metavar="URL", help="Where a provider's server is."),
        click.option("--researcher", is_flag=True, help="Show evidence and secrets. It spoils the case."),
        click.option("--db", metavar="PATH_OR_URL", help="The store."),
    ]
    for option in reversed(options):
        command = option(command)
    return command


def _given(conditions: dict[str, Any]) -> dict[str, Any]:
    if (conditions["judges"], conditions["model"]) == ("llm", SCRIPTED):
        raise InquestError("`--judges llm` needs a model that writes. Fix: choose a --model other than scripted.")
    return {name: value for name, value in conditions.items() if value is not None}


@click.command("play")
@click.argument("script", required=False)
@click.option("--code", help="Take part in a study, which then sets everything else.")
@_game_options
def play_command(
    script: str | None,
    code: str | None,
    instructor: str | None,
    role: str | None,
    base_url: str | None,
    researcher: bool,
    db: str | None,
    **conditions: Any,
) -> None:
    """Open the game. SCRIPT is a bundled case's id, or a path."""
    from annotation.events import DEFAULT_CONDITIONS
    from annotation.store import Store
    from game.ui.app import InquestApp
    from game.ui.launch import Launch
    from scripts_library.library import load_script
    from scripts_library.lookup import find_role

    if code is not None and (script or instructor or role or base_url or researcher or _given(conditions)):
        raise InquestError("A study sets its own cases and conditions. Fix: give only --code, and --db if need be.")
    if role and not script:
        raise InquestError("--role needs a case. Fix: name one, or choose your role in the game.")
    DEFAULT_CONDITIONS.with_options(_given(conditions))  # refuses a bad mixture before the screen opens
    loaded = load_script(script) if script else None
    role = find_role(loaded, role).id if loaded and role else None
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise InquestError("The game needs a terminal. Fix: run it in one, or use `inquest replay`.")
    on = None if instructor is None else instructor == "on"
    with Store(db) as store:
        InquestApp(store, Launch(loaded, _given(conditions), on, base_url, researcher, role, code)).run()


@click.command("replay")
@click.argument("script")
@click.argument("moves", type=Path)
@_game_options
def replay_command(
    script: str,
    moves: Path,
    instructor: str | None,
    role: str | None,
    base_url: str | None,
    researcher: bool,
    db: str | None,
    **given: Any,
) -> None:
    """Play a file of moves with no screen, printing one JSON line a move."""
    from annotation.events import DEFAULT_CONDITIONS
    from annotation.store import Store
    from game.characters.models import load_models
    from game.engine.game import Game
    from game.engine.moves import read_moves
    from game.engine.replay import replay
    from scripts_library.library import load_script
    from scripts_library.lookup import find_role

    case = load_script(script)
    role = role and find_role(case, role).id
    planned = read_moves(moves, case)
    conditions = DEFAULT_CONDITIONS.with_options(_given(given))
    with Store(db) as store:
        models = load_models(conditions.model, case.language, base_url)
        if models.notice:
            click.echo(models.notice, err=True)
        game = Game.new(store, case, conditions, instructor=instructor != "off", automated=True, role=role)
        game.use(models)
        game.warm()
        for line in replay(game, moves, planned, researcher=researcher):
            click.echo(json.dumps(line, ensure_ascii=False))
