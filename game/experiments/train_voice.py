"""Rebuilds the voice adapter: `python -m game.experiments.train_voice`."""

import random
from pathlib import Path
from typing import Any

import click
import torch
from peft import LoraConfig, get_peft_model
from transformers import AutoModelForCausalLM, AutoTokenizer

from game.characters.cues import Act, cue, persona
from instructor.training.fit import fit, save_adapter
from instructor.training.scenes import Scene, read_scenes
from runtime.quantise import quantise
from runtime.settings import ADAPTERS, CHAT_MODEL

TURNS_A_STEP = 6
TRAINED_LAYERS = 13  # the top ones only: the backward pass is most of the cost on a CPU
Tokens = tuple[list[int], list[int]]


def dialogues(scenes: list[Scene]) -> list[list[dict[str, str]]]:
    found = []
    for scene in scenes:
        for start in range(0, len(scene.talk), TURNS_A_STEP):
            messages = [{"role": "system", "content": persona(scene.name, scene.role, scene.manner, scene.player)}]
            for turn in scene.talk[start : start + TURNS_A_STEP]:
                asked = cue(turn.q, turn.mood, Act(turn.do), [scene.facts[number] for number in turn.use[:2]])
                messages += [{"role": "user", "content": asked}, {"role": "assistant", "content": turn.say}]
            found.append(messages)
    return found


def tokenise(messages: list[dict[str, str]], tokenizer: Any) -> Tokens:
    """The tokens, and the positions of those that the character speaks."""
    spoken: list[int] = []
    tokens: list[int] = []
    for end in range(2, len(messages), 2):
        before = tokenizer.apply_chat_template(messages[:end], add_generation_prompt=True, return_dict=False)
        tokens = tokenizer.apply_chat_template(messages[: end + 1], return_dict=False)
        spoken += range(len(before), len(tokens) - 1)
    return tokens, spoken


def train_voice(base: str, out: Path, steps: int) -> None:
    torch.manual_seed(0)
    tokenizer = AutoTokenizer.from_pretrained(base)
    model = AutoModelForCausalLM.from_pretrained(base, dtype=torch.bfloat16)
    for name, weight in model.named_parameters():
        if name.endswith("_proj.weight"):  # learn against the rounding that play will have
            weight.data = torch.from_numpy(quantise(weight.data.float().numpy()).restored()).bfloat16()
    layers = list(range(model.config.num_hidden_layers))[-TRAINED_LAYERS:]
    modules = ["q_proj", "v_proj", "o_proj", "up_proj", "down_proj"]
    model = get_peft_model(model, LoraConfig(r=8, lora_alpha=16, target_modules=modules, layers_to_transform=layers))
    model.to("cuda" if torch.cuda.is_available() else "cpu")

    def loss_of(batch: Tokens) -> Any:
        tokens, spoken = (torch.tensor(part, device=model.device) for part in batch)
        logits = model(input_ids=tokens[None], logits_to_keep=spoken - 1, use_cache=False).logits[0]
        return torch.nn.functional.cross_entropy(logits.float(), tokens[spoken])

    pool = dialogues(list(read_scenes().values()))
    chosen = random.Random(0).sample(pool, min(steps, len(pool)))
    fit(model, [tokenise(messages, tokenizer) for messages in chosen], loss_of, learning_rate=1e-3)
    save_adapter(model, out, base)


@click.command()
@click.option("--steps", default=200, show_default=True, help=f"Each holds {TURNS_A_STEP} exchanges.")
@click.option("--out", type=Path, default=ADAPTERS / "voice")
def main(steps: int, out: Path) -> None:
    train_voice(CHAT_MODEL, out, steps)


if __name__ == "__main__":
    main()
