"""What stepping adds to a turn for the bundled suspects, and how its cost grows with a machine's size.

python -m benchmarks.fsm_cost
"""

import statistics
import time
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path

import click

from benchmarks.fsm_steps import Trial, warm_discriminator
from fsm.discriminators import Discriminator
from fsm.machine import Machine
from fsm.stepping import Action, Position, step
from runtime.files import read_json_lines
from runtime.plain_yaml import read_yaml

ROOT = Path(__file__).parent.parent
SIZES = (4, 8, 16, 32)


def talk(
    machines: Sequence[Machine],
    character: str,
    lines: Sequence[str],
    discriminator: Discriminator,
    probabilistic: bool,
) -> list[float]:
    positions: dict[str, Position] = {}
    seconds = []
    for line in lines:
        began = time.perf_counter()
        action = Action(line, "The inspector")
        steps = step(machines, positions, action, discriminator, character=character, probabilistic=probabilistic)
        seconds.append(time.perf_counter() - began)
        positions = {name: taken.position for name, taken in steps.items()}
    return seconds


def ring(size: int) -> Machine:
    """Each state has a default guard and one special guard, so any state can follow any other."""
    states = [{"id": f"room {n}", "entered_when": f"Ada enters room {n}."} for n in range(size)]
    moves = [{"from": f"room {n}", "to": f"room {(n + 1) % size}", "when": f"Bell {n} rings."} for n in range(size)]
    return Machine.model_validate({"character": "Ada", "states": states, "initial": "room 0", "transitions": moves})


@click.command(help=__doc__)
@click.option("--turns", default=5, show_default=True, help="Typed lines for each suspect.")
def main(turns: int) -> None:
    discriminator = warm_discriminator()
    trials = read_json_lines(ROOT / "benchmarks/data/fsm/dev/steps.jsonl", Trial)
    typed = cycle([trial.action for _, trial in trials if trial.speaker])
    talks = [
        ([Machine.model_validate(own) for own in who["machines"]], who["name"], [next(typed) for _ in range(turns)])
        for path in sorted((ROOT / "scripts_library/cases").glob("*.yaml"))
        for who in read_yaml(path).value["characters"]
        if who.get("machines") and who["name"].isascii()
    ]
    click.echo("| Stepping | Turns | Median s | 90th percentile s |\n|---|---|---|---|")
    for name, probabilistic in (("deterministic", False), ("probabilistic", True)):
        seconds = [taken for one in talks for taken in talk(*one, discriminator, probabilistic)]
        slow = statistics.quantiles(seconds, n=10)[-1]
        click.echo(f"| {name} | {len(seconds)} | {statistics.median(seconds):.3f} | {slow:.3f} |")

    click.echo("\n| States n | Special guards k | n² | Checks, with every state possible | s |\n|---|---|---|---|---|")
    for size in SIZES:
        machine = ring(size)
        spread = {machine.name: Position(state="room 0", distribution=dict.fromkeys(machine.state_ids, 1 / size))}
        began = time.perf_counter()
        [taken] = step([machine], spread, Action("Ada enters room 2."), discriminator, probabilistic=True).values()
        click.echo(f"| {size} | {size} | {size**2} | {taken.checks} | {time.perf_counter() - began:.2f} |")


if __name__ == "__main__":
    main()
