"""Trains a LoRA on the upper half of the entailment model. The lower half runs once a pair, so a CPU is enough."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

import torch
from peft import LoraConfig, get_peft_model

from instructor.training.fit import fit
from instructor.training.train_classifier import Row, batches_of, loss_over_allowed, padded


class _Halfway(NamedTuple):
    states: Any
    real: Any
    rows: list[Row]


def train_upper(base: Any, rows: Sequence[Row], *, epochs: int, batch_size: int, learning_rate: float) -> Any:
    torch.manual_seed(0)
    encoder, depth = base.deberta.encoder, base.config.num_hidden_layers
    lower, upper = range(depth // 2), range(depth // 2, depth)
    # Not the query and key, which also make the position tables that all jobs share.
    modules = rf".*encoder\.layer\.({'|'.join(map(str, upper))})\..*(value_proj|dense)|pooler\.dense"
    model = get_peft_model(base, LoraConfig(r=16, lora_alpha=32, target_modules=modules))
    for module in model.modules():
        if isinstance(module, torch.nn.Dropout):
            module.p = 0.0  # on a CPU its random numbers cost much of each step

    def halfway(batch: list[Row]) -> _Halfway:
        tokens, real = padded(batch)
        with torch.no_grad():
            states = _through(encoder, lower, base.deberta.embeddings(input_ids=tokens, mask=real), real)
        return _Halfway(states.half(), real, batch)

    def loss_of(batch: _Halfway) -> Any:
        states = _through(encoder, upper, batch.states.float(), batch.real)
        return loss_over_allowed(base.classifier(base.pooler(states)), batch.rows)

    shuffler = Random(0)
    ready = [halfway(batch) for batch in batches_of(rows, batch_size, shuffler)]
    fit(model, [batch for _ in range(epochs) for batch in shuffler.sample(ready, len(ready))], loss_of, learning_rate)
    return model


def _through(encoder: Any, numbers: range, states: Any, real: Any) -> Any:
    """As the encoder would, but against only the positions that occur, and with only the first token at the end."""
    mask, distances = encoder.get_attention_mask(real), encoder.get_rel_pos(states)
    table = encoder.get_rel_embedding()
    middle = len(table) // 2
    span = min(middle, states.shape[1])
    for number in numbers:
        layer = encoder.layer[number]
        layer.attention.self.pos_ebd_size = span
        states, _ = layer.attention(
            states, mask, relative_pos=distances, rel_embeddings=table[middle - span : middle + span]
        )
        layer.attention.self.pos_ebd_size = middle
        states = states[:, :1] if layer is encoder.layer[-1] else states
        states = layer.output(layer.intermediate(states), states)
    return states
