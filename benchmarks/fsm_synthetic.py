"""The paper's synthetic test: the final state after 1 to 10 actions, by stepping and by prompting.

    python -m benchmarks.fsm_synthetic

As in the paper, the actions come from a fixed list; here they are the guards' own sentences. A step depends only on
its state and action, so each distinct step is run once, and a path is charged the checks and time of all its steps.
"""

import re
import statistics
import time
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import NamedTuple

import click
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import HumanMessage, SystemMessage

from benchmarks.fsm_steps import Timed, step_from, warm_discriminator
from fsm.actions import Action
from fsm.check import load_machine
from fsm.discriminators import Discriminator
from fsm.machine import Machine
from runtime.chat.calls import complete
from runtime.models import load_chat
from runtime.settings import CHAT_MODEL

FOLDER = Path(__file__).parent / "data/fsm/synthetic"
LENGTHS = range(1, 11)


class Walk(NamedTuple):
    actions: list[str]
    final: str


class Outcome(NamedTuple):
    state: str | None
    calls: int
    checks: int
    seconds: float


def walks(machine: Machine, count: int, random: Random) -> Iterator[Walk]:
    """For each length and each final state possible at it, `count` uniform draws. The truth is a table look-up."""
    actions = list(dict.fromkeys(str(move.when) for move in machine.transitions))
    table = {(source, move.when): move.to for move in machine.transitions for source in move.sources}

    def after(state: str, action: str) -> str:
        return table.get((state, action), state)

    @cache
    def ways(state: str, final: str, left: int) -> int:
        return sum(ways(after(state, action), final, left - 1) for action in actions) if left else int(state == final)

    for length in LENGTHS:
        for final in machine.state_ids:
            for _ in range(count if ways(machine.initial, final, length) else 0):
                state, path = machine.initial, []
                for left in reversed(range(length)):
                    path += random.choices(actions, [ways(after(state, action), final, left) for action in actions])
                    state = after(state, path[-1])
                yield Walk(path, final)


def stepper(machine: Machine, discriminator: Discriminator) -> Callable[[Walk], Outcome]:
    @cache
    def once(state: str, action: str) -> Timed:
        return step_from(machine, state, Action(action), discriminator)

    def follow(walk: Walk) -> Outcome:
        state, steps = machine.initial, []
        for action in walk.actions:
            steps.append(once(state, action))
            state = steps[-1].step.state
        checks = [timed.step.checks for timed in steps]
        return Outcome(state, sum(map(bool, checks)), sum(checks), sum(timed.seconds for timed in steps))

    return follow


def prompted(machine: Machine, model: BaseChatModel, reasoning: bool, walk: Walk) -> Outcome:
    rules = [f"In {' or '.join(move.sources)}: {move.when} -> {move.to}" for move in machine.transitions]
    sheet = [f"The states are: {', '.join(machine.state_ids)}.", *rules, "Any other action leaves the state as it is."]
    ask = (
        "Go step by step, giving the state after each action on one short line. End with the final state."
        if reasoning
        else "Reply with the name of the final state and nothing else."
    )
    listed = "\n".join(f"{number}. {action}" for number, action in enumerate(walk.actions, 1))
    messages = [SystemMessage("\n".join(sheet)), HumanMessage(f"Start in {machine.initial}. Then:\n{listed}\n{ask}")]
    began = time.perf_counter()
    reply = complete(model, messages, max_tokens=40 + 25 * len(walk.actions) if reasoning else 16, temperature=0.0)
    by_word = {id.removeprefix("the "): id for id in machine.state_ids}
    named = re.findall(rf"\b({'|'.join(by_word)})\b", reply.lower())
    return Outcome(by_word[named[-1]] if named else None, 1, 0, time.perf_counter() - began)


def report(name: str, method: str, chosen: list[Walk], follow: Callable[[Walk], Outcome]) -> None:
    outcomes = list(map(follow, chosen))
    right = [(len(walk.actions), walk.final == got.state) for walk, got in zip(chosen, outcomes, strict=True)]
    halves = [[ok for length, ok in right if length in part] for part in (LENGTHS, LENGTHS[:5], LENGTHS[5:])]
    costs = [statistics.mean(column) for column in list(zip(*outcomes, strict=True))[1:]]
    cells = [name, method, *(f"{sum(half)}/{len(half)}" for half in halves), *(f"{cost:.2f}" for cost in costs)]
    click.echo(f"| {' | '.join(cells)} |")


@click.command(help=__doc__)
@click.option("--paths", default=100, show_default=True, help="For each length and final state.")
@click.option("--sample", default=5, show_default=True, help="Paths a machine for the prompted model; 0 skips it.")
@click.option("--model", default=CHAT_MODEL, show_default=True)
@click.option("--base-url")
def main(paths: int, sample: int, model: str, base_url: str | None) -> None:
    discriminator, random = warm_discriminator(), Random(0)
    click.echo(
        "| Machine | Method | Right | 1-5 actions | 6-10 | Calls a path | Checks | s a path |\n" + "|---" * 8 + "|"
    )
    for path in sorted(FOLDER.glob("*.yaml")):
        machine = load_machine(path, strict=True)
        drawn = list(walks(machine, paths, random))
        report(machine.name, "codified", drawn, stepper(machine, discriminator))
        lengths = [LENGTHS[(2 * n + 1) * len(LENGTHS) // (2 * sample)] for n in range(sample)]
        few = [random.choice([walk for walk in drawn if len(walk.actions) == length]) for length in lengths]
        for method, reasoning in (("prompted", False), ("step by step", True)) if few else ():
            report(machine.name, method, few, partial(prompted, machine, load_chat(model, base_url), reasoning))


if __name__ == "__main__":
    main()
