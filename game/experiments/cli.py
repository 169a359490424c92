"""`inquest eval`."""

from __future__ import annotations

import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click
from click.core import ParameterSource

from runtime import settings
from runtime.errors import FileError, InquestError

if TYPE_CHECKING:
    from game.experiments.answer_key import KeyedQuestion
    from game.experiments.records import Record
    from scripts_library.script import Script

SCORER = "facebook/bart-large-mnli"

Command = TypeVar("Command", bound=Callable[..., None])


def _repeatable(
    flag: str, choices: tuple[str, ...], default: tuple[str, ...], help: str
) -> Callable[[Command], Command]:
    kind = click.Choice(choices, case_sensitive=False)
    return click.option(flag, type=kind, multiple=True, default=default, show_default=True, help=f"{help} Repeatable.")


@click.command("eval")
@click.argument("scripts", nargs=-1)
@click.option(
    "--model", metavar="SPEC", multiple=True, default=[settings.CHAT_MODEL], show_default=True, help="Repeatable."
)
@click.option("--base-url", metavar="URL", help="Where the server of each provider:name model is.")
@_repeatable("--npc", ("baseline", "grounded"), ("baseline", "grounded"), "The kind of character.")
@_repeatable("--instructor", ("off", "on"), ("off", "on"), "Whether replies are checked.")
@_repeatable("--judges", ("default", "llm"), ("default",), "llm is the paper's loop.")
@click.option("--questions", type=Path, metavar="FILE", help="Your own questions with keys, as JSON Lines.")
@click.option("--limit", type=click.IntRange(min=1), metavar="N", help="Ask an even spread of N on each script.")
@click.option("--seed", default=0, show_default=True, help="Makes replies repeatable.")
@click.option("--resume", is_flag=True, help="Go on with the run in --out.")
@click.option("--rescore", is_flag=True, help="Play nothing, and mark the stored games.")
@click.option("--scorer", metavar="NAME", default=SCORER, show_default=True, help="Finds contradictions; or `none`.")
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="For the plot, results and replies.")
@click.option("--json", "as_json", is_flag=True, help="Print the results as JSON.")
@click.option("--db", metavar="PATH_OR_URL", help="The store.")
def eval_command(rescore: bool, scorer: str, out: Path | None, as_json: bool, db: str | None, **run: Any) -> None:
    """Put 36 fixed questions to each script's characters, with the instructor off and on, and mark the replies.

    SCRIPTS are bundled ids or paths; the default is the bundled cases. The output spoils them.
    """
    _check_options(rescore, scorer, out, run)
    from game.experiments import report
    from game.experiments.records import add_contradictions
    from game.experiments.scorer import load_scorer
    from runtime.progress import StderrProgress

    records: list[Record] = []
    complete, scored_by = False, None
    try:
        if rescore:
            records = _stored(db)
        else:
            out = out or settings.data_dir() / "evaluations" / time.strftime("%Y%m%d-%H%M%S")
            _play(records, out, db, run)
        if scorer != "none" and any(one.compared for one in records):
            if out:  # the scorer is large, and the process may be killed for it
                report.save(out, records, report.gather(records, None, complete=False))
            add_contradictions(records, load_scorer(scorer, StderrProgress()))
            scored_by = scorer
        complete = True
    finally:
        if records:
            results = report.gather(records, scored_by, complete=complete)
            click.echo(results.model_dump_json() if as_json else report.table(results))
            if out:
                report.save(out, records, results)
                _say(f"The plot, results and replies are in {out}.")
            if not (complete or rescore):
                _say(f"To go on, run the same command with `--resume --out {out}`.")


def _check_options(rescore: bool, scorer: str, out: Path | None, run: dict[str, Any]) -> None:
    from game.experiments.experiment import GAMES_FILE

    source = click.get_current_context().get_parameter_source
    if rescore and any(source(name) is ParameterSource.COMMANDLINE for name in run):
        raise InquestError("--rescore plays nothing. Fix: give it only --db, --scorer, --out and --json.")
    if scorer.casefold() == settings.ENTAILMENT_MODEL.casefold():
        raise InquestError(f"{scorer} gates the replies, so it cannot score them. Fix: choose another --scorer.")
    holds_a_run = out is not None and (out / GAMES_FILE).exists()
    if run["resume"] and not holds_a_run:
        raise InquestError("There is no run to resume. Fix: give --out the folder of the run that stopped.")
    if out and holds_a_run and not run["resume"]:
        raise FileError(out, None, "It holds an earlier run.", fix="choose another --out, or go on with --resume.")


def _cases(names: tuple[str, ...], file: Path | None, limit: int | None) -> list[tuple[Script, list[KeyedQuestion]]]:
    from game.experiments.questions import derive_questions, read_questions, spread
    from scripts_library.library import bundled, load_script

    cases = []
    for script in map(load_script, names or bundled()):
        if not (names or file or settings.is_english(script.language)):
            _say(f"Leaving out {script.id}: questions are derived only in English.")
            continue
        questions = read_questions(file, script) if file else derive_questions(script)
        cases.append((script, spread(questions, limit) if limit else questions))
    return cases


def _play(records: list[Record], out: Path, db: str | None, run: dict[str, Any]) -> None:
    """Adds to the caller's list, which so keeps what was played if this is interrupted."""
    from annotation.store import Store
    from game.experiments.experiment import plan, play

    cases = _cases(run["scripts"], run["questions"], run["limit"])
    instructor = [setting == "on" for setting in run["instructor"]]
    trials = plan(cases, run["model"], run["npc"], instructor, run["judges"], run["seed"])
    total = sum(len(trial.questions) for trial in trials)
    with Store(db) as store:
        _say(f"Asking {total} questions in {len(trials)} games, for {out}.")
        for one in play(trials, store, out, run["base_url"], _say):
            records.append(one)
            where = f"{one.script}, {one.condition.model}, {one.condition.label()}"
            _say(f"{len(records)}/{total} {where}: {one.seconds:.1f} s")


def _stored(db: str | None) -> list[Record]:
    from annotation.store import Store
    from game.experiments.records import stored_records

    with Store(db) as store:
        records, without_consent = stored_records(store)
    if without_consent:
        _say(f"Games left out because their player has not agreed to exports: {without_consent}.")
    if not records:
        raise InquestError("There are no replies to rescore. Fix: check --db, play a game, or run `inquest consent`.")
    return records


def _say(message: str) -> None:
    from runtime.text import clean

    click.echo(clean(message), err=True)
