"""`inquest study`."""

from pathlib import Path

import click

from annotation.cli import counted, db_option
from annotation.studies.cli import invite_command, status_command, withdraw_command
from runtime.errors import FileError
from runtime.settings import CHAT_MODEL, VOICE

_file_argument = click.argument("file", type=Path, default="study.yaml")


@click.group("study", commands=[invite_command, status_command, withdraw_command])
@db_option
@click.pass_context
def study_command(ctx: click.Context, db: str | None) -> None:
    """Run a blind study: new, check, preflight, open, invite, status, withdraw."""
    if db:
        ctx.default_map = {name: {"db": db} for name in study_command.commands}


@study_command.command("new")
@_file_argument
@click.option(
    "--template", type=click.Choice(["on-off", "paper"], case_sensitive=False), default="on-off", show_default=True
)
@click.option("--script", "scripts", metavar="SCRIPT", multiple=True, help="A case to use. [two bundled ones]")
@click.option("--model", metavar="SPEC", help=f"The suspects' model. [{VOICE}, or for `paper` {CHAT_MODEL}]")
def new_command(file: Path, template: str, scripts: tuple[str, ...], model: str | None) -> None:
    """Write a study file to edit. FILE is study.yaml unless given."""
    from annotation.studies.template import filled
    from runtime.files import writing
    from scripts_library.library import bundled, slug

    if file.exists() or file.is_symlink():
        raise FileError(file, None, "It already exists.", fix="choose another path.")
    # A path in the file is read from the file's own folder.
    named = [name if name.lower() in bundled() else str(Path(name).absolute()) for name in scripts]
    model = model or (CHAT_MODEL if template == "paper" else VOICE)
    with writing(file) as opened:
        study_id = template if slug(file.stem) in ("", "study") else slug(file.stem)[:64]
        opened.write(filled(template, study_id, named or _usual_cases(), model))
    click.echo(f"Wrote {click.format_filename(file)}. Edit its consent, then run `inquest study check`.", err=True)


def _usual_cases() -> list[str]:
    """The two shortest in English, as a volunteer may play both at one sitting."""
    from scripts_library.library import catalogue

    lengths = {"short": 0, "long": 2}
    english = (case for case in catalogue() if case["language"] == "en")
    return [str(case["id"]) for case in sorted(english, key=lambda case: lengths.get(case["length"] or "", 1))[:2]]


@study_command.command("check")
@_file_argument
def check_command(file: Path) -> None:
    """Check a study file and its scripts, and print the consent text that participants will read."""
    from annotation.studies.assignment import plans
    from annotation.studies.form import consent_text
    from game.studies.freezing import check_study

    study = check_study(file).file
    click.echo(
        f"{study.id}: {counted(len(study.conditions), 'condition')}, {study.design} participants, "
        f"{counted(study.games_each, 'game')} each, from {counted(len(study.scripts), 'script')}. "
        f"Every {counted(len(plans(study)), 'participant')} will balance conditions, order and scripts.\n\n"
        f"Consent, version {study.consent.version}:\n\n{consent_text(study)}"
    )


@study_command.command("preflight")
@_file_argument
@click.option("--turns", type=click.IntRange(1, 100), default=3, show_default=True, help="For each trial.")
@db_option
def preflight_command(file: Path, turns: int, db: str | None) -> None:
    """Try the store and the models, and time real turns for each condition and script against the pace."""
    from annotation.store import Store
    from game.characters.models import load_models
    from game.studies.freezing import check_study, freeze
    from game.studies.preflight import refuse_failures, trials, try_store
    from runtime.progress import StderrProgress

    progress, checked = StderrProgress(), check_study(file)
    with Store(db) as store:
        study = freeze(checked, progress)
        standing = "open and unchanged" if try_store(store, study) else "not open yet"
        click.echo(f"ok      {store.location} can be written, and {study.id} is {standing}")
    results = []
    for trial in trials(study, turns, load_models, progress):
        click.echo(trial.line(study.definition.pace))
        results.append(trial)
    refuse_failures(study, results)
    click.echo(f"Ready: every reply came within the pace of {study.definition.pace:g} s.")


@study_command.command("open")
@_file_argument
@db_option
def open_command(file: Path, db: str | None) -> None:
    """Register a study, and freeze its scripts, models, prompts and judges."""
    from annotation.store import Store
    from annotation.studies.registry import register
    from game.studies.freezing import check_study, freeze
    from runtime.progress import StderrProgress

    study = freeze(check_study(file), StderrProgress())
    with Store(db) as store:
        standing = "is open" if register(store, study) else "was already open, and is unchanged,"
        click.echo(f"{study.id} {standing} in {store.location}, with consent version {study.consent_version}.")
    click.echo("\n".join(f"  {name}: {found}" for name, found in study.versions.items()))
