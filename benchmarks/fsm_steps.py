"""Single steps on reworded actions, with narration and typed lines apart.

    python -m benchmarks.fsm_steps FOLDER

FOLDER holds machine files and steps.jsonl: {"machine", "from", "action", "to"}, with "speaker" for a typed line.
"""

import statistics
import time
from pathlib import Path
from typing import NamedTuple

import click
from pydantic import BaseModel, Field

from fsm.check import load_machine
from fsm.discriminators import Discriminator, EntailmentDiscriminator, Question
from fsm.machine import Machine
from fsm.stepping import Action, Position, Step, step
from runtime.files import read_json_lines
from runtime.models import load_entailer
from runtime.settings import keep_libraries_quiet


class Trial(BaseModel):
    machine: str
    source: str = Field(alias="from")
    action: str
    speaker: str | None = None
    to: str


class Timed(NamedTuple):
    step: Step
    seconds: float


def warm_discriminator() -> Discriminator:
    keep_libraries_quiet()
    discriminator = EntailmentDiscriminator(load_entailer())
    discriminator.ask([Question("A door opens.", "A door opens.")])
    return discriminator


def step_from(machine: Machine, state: str, action: Action, discriminator: Discriminator) -> Timed:
    position = Position(state=state, distribution={id: float(id == state) for id in machine.state_ids})
    began = time.perf_counter()
    taken = step([machine], {machine.name: position}, action, discriminator)[machine.name]
    return Timed(taken, time.perf_counter() - began)


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, path_type=Path))
@click.option("--misses", is_flag=True, help="Print each wrong step. A set read this way is no longer held out.")
@click.option("--bare", is_flag=True, help="Withhold the speaker, so that each line is read as `fsm run` reads it.")
def main(folder: Path, misses: bool, bare: bool) -> None:
    trials = [trial for _, trial in read_json_lines(folder / "steps.jsonl", Trial)]
    machines = {name: load_machine(folder / name) for name in {trial.machine for trial in trials}}
    discriminator = warm_discriminator()
    results = []
    for trial in trials:
        action = Action.from_line(trial.action) if bare else Action(trial.action, trial.speaker)
        timed = step_from(machines[trial.machine], trial.source, action, discriminator)
        results.append((trial, timed))
        if misses and timed.step.state != trial.to:
            click.echo(f"{trial.model_dump_json(by_alias=True)} went to {timed.step.state}", err=True)

    click.echo("| Actions | Right | Should move | Should stay | Checks a step | Median s |\n" + "|---" * 6 + "|")
    for name, kinds in (("narrated", {False}), ("typed", {True}), ("all", {False, True})):
        if chosen := [(trial, timed) for trial, timed in results if bool(trial.speaker) in kinds]:
            shares = [
                _share([timed.step.state == trial.to for trial, timed in chosen if (trial.to == trial.source) in stays])
                for stays in ({False, True}, {False}, {True})
            ]
            checks = statistics.mean(timed.step.checks for _, timed in chosen)
            seconds = statistics.median(timed.seconds for _, timed in chosen)
            click.echo(f"| {name} | {' | '.join(shares)} | {checks:.1f} | {seconds:.3f} |")


def _share(right: list[bool]) -> str:
    return f"{statistics.mean(right):.1%} ({sum(right)}/{len(right)})" if right else "none"


if __name__ == "__main__":
    main()
