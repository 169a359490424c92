"""Rebuilds a voice adapter: `python -m game.experiments.train_voice [NAME]`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import click
import torch
from peft import LoraConfig, get_peft_model
from transformers import AutoModelForCausalLM, AutoTokenizer

from game.characters.cues import Act, cue, persona
from instructor.training.fit import fit, save_adapter
from instructor.training.probe_examples import HERE
from instructor.training.scenes import read_scenes
from runtime.download import fetch
from runtime.plain_yaml import read_yaml
from runtime.quantise import quantise
from runtime.settings import ADAPTERS, CHAT_MODEL, PHRASES, VOICE_BASE

TURNS_A_STEP = 4
FOLLOW_UPS = 0.25
"""The share of turns that see the turn before, as a follow-up does in play."""
Interview = tuple[str, list[tuple[str, str]]]
"""A persona, then each cue with its reply."""


def witnesses() -> Iterator[Interview]:
    for witness in (witness for path in sorted(HERE.glob("voices/*.yaml")) for witness in read_yaml(path).value):
        talk = [
            (cue(words, mood, Act(act), [fact] if fact else []), reply)
            for words, act, mood, fact, reply in witness["talk"]
        ]
        yield persona(*(witness[key] for key in ("name", "role", "manner", "player"))), talk


def scenes() -> Iterator[Interview]:
    for scene in read_scenes().values():
        talk = [
            (cue(turn.q, turn.mood, Act(turn.do), [scene.facts[number] for number in turn.use[:2]]), turn.say)
            for turn in scene.talk
        ]
        yield persona(scene.name, scene.role, scene.manner, scene.player), talk


class Voice(NamedTuple):
    base: str
    interviews: Callable[[], Iterator[Interview]]
    steps: int
    layers: int
    """The top ones only: the backward pass is half of the cost on a CPU."""
    rank: int
    projections: str
    rounded: bool = False
    """Whether it learns against the four-bit weights that play will have."""


VOICES = {
    "voice": Voice(VOICE_BASE, witnesses, 405, 20, 12, "q k v o gate up down"),
    "voice-1.7b": Voice(CHAT_MODEL, scenes, 300, 13, 8, "q v o up down", rounded=True),
}


@dataclass
class Step:
    """Several turns that share one reading of the persona, and otherwise see only their own thread."""

    tokens: list[int]
    positions: list[int]
    threads: list[int]
    spoken: list[int] = field(default_factory=list)

    def mask(self) -> Any:
        threads = torch.tensor(self.threads)
        return ((threads[:, None] == threads) | (threads == 0)).tril()[None, None]


def steps(interviews: Iterator[Interview], tokenizer: Any, random: Random) -> Iterator[Step]:
    def tokens_of(messages: list[dict[str, str]], *, reply_follows: bool = False) -> list[int]:
        return list(tokenizer.apply_chat_template(messages, add_generation_prompt=reply_follows, return_dict=False))

    for who, talk in interviews:
        sheet = {"role": "system", "content": who}
        opening = len(tokens_of([sheet]))
        for start in range(0, len(talk), TURNS_A_STEP):
            step = Step(tokens_of([sheet]), list(range(opening)), [0] * opening)
            for number, (note, reply) in enumerate(talk[start : start + TURNS_A_STEP]):
                asked = [sheet, {"role": "user", "content": note}]
                turn = tokens_of([*asked, {"role": "assistant", "content": reply}])[opening:]
                reply_at = len(tokens_of(asked, reply_follows=True)) - opening
                follows = number > 0 and random.random() < FOLLOW_UPS
                first = step.positions[-1] + 1 if follows else opening
                step.spoken += range(len(step.tokens) + reply_at, len(step.tokens) + len(turn) - 1)
                step.tokens += turn
                step.positions += range(first, first + len(turn))
                step.threads += [step.threads[-1] + (not follows)] * len(turn)
            yield step


def train_voice(voice: Voice, out: Path) -> None:
    torch.manual_seed(0)
    folder = fetch(voice.base, lambda done, total: None)
    model = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
    for name, weight in model.named_parameters():
        if voice.rounded and name.endswith("_proj.weight"):
            weight.data = torch.from_numpy(quantise(weight.data.numpy()).restored())
    shape = LoraConfig(
        r=voice.rank,
        lora_alpha=2 * voice.rank,
        target_modules=[f"{name}_proj" for name in voice.projections.split()],
        layers_to_transform=list(range(model.config.num_hidden_layers))[-voice.layers :],
    )
    model = get_peft_model(model, shape)
    model.to("cuda" if torch.cuda.is_available() else "cpu")

    def loss_of(step: Step) -> Any:
        tokens, positions, spoken = (
            torch.tensor(part, device=model.device) for part in (step.tokens, step.positions, step.spoken)
        )
        inputs = {"position_ids": positions[None], "attention_mask": step.mask().to(model.device)}
        logits = model(input_ids=tokens[None], **inputs, logits_to_keep=spoken - 1, use_cache=False).logits[0]
        return torch.nn.functional.cross_entropy(logits, tokens[spoken])

    random = Random(0)
    chosen = list(steps(voice.interviews(), AutoTokenizer.from_pretrained(folder), random))
    random.shuffle(chosen)
    fit(model, chosen[: voice.steps], loss_of, learning_rate=5e-4)
    save_adapter(model, out, voice.base)
    if voice.base == VOICE_BASE:
        (out / PHRASES).write_text(
            "".join(f"{reply}\n" for _, talk in voice.interviews() for _, reply in talk), "utf-8"
        )


@click.command()
@click.argument("name", type=click.Choice(list(VOICES)), default="voice")
@click.option("--out", type=Path, help="[the shipped adapter's folder]")
def main(name: str, out: Path | None) -> None:
    train_voice(VOICES[name], out or ADAPTERS / name)


if __name__ == "__main__":
    main()
