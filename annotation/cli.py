"""`inquest export` and `inquest consent`."""

from pathlib import Path

import click

from runtime.errors import InquestError

_db_option = click.option("--db", metavar="PATH_OR_URL", help="The store. By default, the one in your data folder.")


@click.command("export")
@click.option("--format", "format_name", metavar="jsonl|csv", default="jsonl", show_default=True, help="The format.")
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), required=True, help="The file to write.")
@_db_option
def export_command(format_name: str, out: Path, db: str | None) -> None:
    """Write one row for each character turn, with its ratings."""
    from annotation.exports.export import export

    _require_store(db)
    tally = export(db, format_name.lower(), out)
    name = click.format_filename(out)
    click.echo(f"Wrote {_count(tally.rows, 'turn')} from {_count(tally.games, 'game')} to {name}.", err=True)
    if tally.without_consent:
        click.echo(
            f"Left out {_count(tally.without_consent, 'game')} whose player has not agreed to export. "
            f"The player can change that with `inquest consent yes`{' and the same --db' if db else ''}.",
            err=True,
        )
    for game_id in tally.feedback_without_turns:
        click.echo(f"Game {game_id} has feedback but no row, as nobody was questioned in it.", err=True)


@click.command("consent")
@click.argument("answer", type=click.Choice(["yes", "no"], case_sensitive=False), required=False)
@_db_option
def consent_command(answer: str | None, db: str | None) -> None:
    """Show or change whether your games may be exported."""
    from annotation.store import Store

    if answer is None:
        _require_store(db)
    with Store(db) as store:
        if answer is not None:
            store.set_consent(answer == "yes")
        standing = {
            True: "yes: your games in {} may be exported.",
            False: "no: your games in {} are left out of exports.",
            None: "not asked yet: your games in {} are left out of exports.",
        }
        click.echo(standing[store.consent()].format(store.location))


def _require_store(db: str | None) -> None:
    """A mistyped path must not pass for an empty store."""
    from annotation.location import locate

    location = locate(db)
    if db and location.is_missing:
        raise InquestError(f"{location}: There is no store here. Fix: check the path given to --db.")


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
