"""Trains one LoRA adapter on the entailment model for all of its jobs."""

import random
from collections.abc import Sequence
from typing import Any

import torch
from peft import LoraConfig, get_peft_model

from instructor.training.fit import fit

Row = tuple[list[int], Sequence[bool]]
"""A pair's tokens, and which labels would be right."""

_SMOOTHING = 0.02  # some model-written labels are wrong, and scores should not saturate
_SORTED_BATCHES = 8


def train_classifier(base: Any, rows: Sequence[Row], *, epochs: int, batch_size: int, learning_rate: float) -> Any:
    torch.manual_seed(0)
    modules = r".*encoder\.layer\..*(query_proj|key_proj|value_proj|dense)"
    config = LoraConfig(task_type="SEQ_CLS", r=16, lora_alpha=32, lora_dropout=0.05, target_modules=modules)
    on_gpu = torch.cuda.is_available()
    model = get_peft_model(base, config).to("cuda" if on_gpu else "cpu")

    def loss_of(batch: list[Row]) -> Any:
        tokens, real = (part.to(model.device) for part in padded(batch))
        with torch.autocast("cuda", torch.bfloat16, enabled=on_gpu):
            logits = model(input_ids=tokens, attention_mask=real).logits
        return loss_over_allowed(logits, batch)

    shuffler = random.Random(0)
    batches = [batch for _ in range(epochs) for batch in batches_of(rows, batch_size, shuffler)]
    fit(model, batches, loss_of, learning_rate)
    return model


def padded(batch: list[Row]) -> tuple[Any, Any]:
    """The tokens, and their attention mask."""
    tokens = torch.nn.utils.rnn.pad_sequence([torch.tensor(row[0]) for row in batch], True, -1)
    return tokens.clamp(min=0), (tokens >= 0).long()


def loss_over_allowed(logits: Any, batch: list[Row]) -> Any:
    log_odds = logits.float().log_softmax(-1)
    allowed = torch.tensor([row[1] for row in batch], device=logits.device)
    right = log_odds.masked_fill(~allowed, -torch.inf).logsumexp(-1)
    return -((1 - _SMOOTHING) * right + _SMOOTHING * log_odds.mean(-1)).mean()


def batches_of(rows: Sequence[Row], size: int, shuffler: random.Random) -> list[list[Row]]:
    """Of roughly equal lengths, to spare padding."""
    shuffled, batches = shuffler.sample(rows, len(rows)), []
    for start in range(0, len(rows), size * _SORTED_BATCHES):
        by_length = sorted(shuffled[start : start + size * _SORTED_BATCHES], key=lambda row: len(row[0]))
        batches += [by_length[n : n + size] for n in range(0, len(by_length), size)]
    return shuffler.sample(batches, len(batches))
