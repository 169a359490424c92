"""The paper's comparison on our scenes: no state, prompted state (PromptTrans), deterministic and probabilistic.

    python -m benchmarks.fsm_scenes

Every method gets the same profile and scene, and predicts the next action. A prediction scores 100 if it entails the
reference, 50 if neutral and 0 if it contradicts it. The first of K is greedy; the rest are drawn at temperature 0.7,
and the probabilistic method draws their states too.
"""

import statistics
import time
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import click
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import HumanMessage, SystemMessage

from benchmarks.fsm_steps import warm_discriminator
from fsm.discriminators import Discriminator
from fsm.machine import Machine
from fsm.stepping import Action, start, step
from runtime.chat.calls import complete
from runtime.entailment import Entailer, Pair
from runtime.models import load_chat, load_entailer
from runtime.plain_yaml import read_yaml
from runtime.settings import CHAT_MODEL
from runtime.text import sentences

SCENES = Path(__file__).parent / "data/fsm/scenes.yaml"
METHODS = ("no state", "prompted state", "deterministic", "probabilistic")
TEMPERATURE = 0.7


class Scene(NamedTuple):
    profile: str
    machine: Machine
    actions: list[str]
    reference: str


def load_scenes() -> list[Scene]:
    """Each character's first scene, then each one's second, so that any leading part is balanced."""
    scenes = [
        (turn, Scene(who["profile"], Machine.model_validate(who["machine"]), scene["actions"], scene["reference"]))
        for who in read_yaml(SCENES).value
        for turn, scene in enumerate(who["scenes"])
    ]
    return [scene for _, scene in sorted(scenes, key=lambda pair: pair[0])]


def ask(model: BaseChatModel, scene: Scene, question: str, draw: int = 0) -> str:
    messages = [SystemMessage(scene.profile), HumanMessage(question)]
    reply = complete(model, messages, max_tokens=24, temperature=TEMPERATURE if draw else 0.0, seed=draw)
    return next(iter(sentences(reply)), "")


def states(method: str, scene: Scene, k: int, model: BaseChatModel, discriminator: Discriminator) -> list[str]:
    """What each of the K prompts says of the character's state."""
    machine = scene.machine
    if method == "no state":
        return [""] * k
    if method == "prompted state":
        state = f"{machine.character} is {machine.initial}."
        for action in scene.actions:
            question = f"{state} Then: {action}\nWhat state is {machine.character} in now? One short sentence."
            state = ask(model, scene, question)
        return [state] * k
    position = start(machine)
    for action in scene.actions:
        at = {machine.name: position}
        [taken] = step([machine], at, Action(action), discriminator, probabilistic=method == "probabilistic").values()
        position = taken.position
    drawn = Random(0).choices(list(position.distribution), list(position.distribution.values()), k=k - 1)
    return [f"{machine.character} is now {id}: {machine.state(id).acts}." for id in (position.state, *drawn)]


def scores(entailer: Entailer, predictions: Sequence[str], reference: str) -> list[int]:
    judged = entailer.score([Pair("support", prediction, reference) for prediction in predictions])
    return [max((one.entailment, 100), (one.neutral, 50), (one.contradiction, 0))[1] for one in judged]


@click.command(help=__doc__)
@click.option("--scenes", "count", type=click.IntRange(2), default=8, show_default=True, help="At most 12.")
@click.option("-k", type=click.IntRange(1), default=3, show_default=True)
@click.option("--model", default=CHAT_MODEL, show_default=True)
@click.option("--base-url")
def main(count: int, k: int, model: str, base_url: str | None) -> None:
    discriminator, chat = warm_discriminator(), load_chat(model, base_url)
    results: dict[str, list[tuple[list[int], float]]] = {method: [] for method in METHODS}
    for scene in load_scenes()[:count]:
        name = scene.machine.character
        for method in METHODS:
            began = time.perf_counter()
            told = states(method, scene, k, chat, discriminator)
            seconds = time.perf_counter() - began
            question = f'What does {name} do next? Answer in one short sentence that begins "{name}".'
            prompts = ["\n".join(filter(None, [" ".join(scene.actions), state, question])) for state in told]
            predictions = [ask(chat, scene, prompt, draw) for draw, prompt in enumerate(prompts)]
            results[method].append((scores(load_entailer(), predictions, scene.reference), seconds))
            click.echo(f"{method}: {predictions[0]} [{scene.reference}] {results[method][-1][0]}", err=True)

    best = " | ".join(f"Best@{n}" for n in range(1, k + 1))
    click.echo(f"| Method | Scenes | {best} | Standard error at 1 | s on state |\n" + "|---" * (k + 4) + "|")
    for method, rows in results.items():
        means = " | ".join(f"{statistics.mean(max(got[:n]) for got, _ in rows):.0f}" for n in range(1, k + 1))
        error = statistics.stdev(got[0] for got, _ in rows) / len(rows) ** 0.5
        click.echo(f"| {method} | {len(rows)} | {means} | {error:.0f} | {statistics.mean(s for _, s in rows):.2f} |")


if __name__ == "__main__":
    main()
