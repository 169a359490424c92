"""The LoRA training loop. It needs only torch, transformers and peft, so it runs wherever a GPU is."""

import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import torch
from peft import get_peft_model_state_dict
from safetensors.torch import save_file
from transformers import get_linear_schedule_with_warmup

Batch = TypeVar("Batch")
_REPORTS = 20


def fit(model: Any, batches: Sequence[Batch], loss_of: Callable[[Batch], Any], learning_rate: float) -> None:
    trained = [weight for weight in model.parameters() if weight.requires_grad]
    optimiser = torch.optim.AdamW(trained, lr=learning_rate, weight_decay=0.0)
    schedule = get_linear_schedule_with_warmup(optimiser, len(batches) // 20, len(batches))
    model.train()
    started, losses = time.monotonic(), []
    for step, batch in enumerate(batches, 1):
        loss = loss_of(batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(trained, 1.0)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        losses.append(loss.detach())
        if step % max(1, len(batches) // _REPORTS) == 0:
            minutes_left = (time.monotonic() - started) / step * (len(batches) - step) / 60
            mean = float(sum(losses)) / len(losses)
            print(f"step {step}/{len(batches)}, loss {mean:.3f}, {minutes_left:.1f} min left", file=sys.stderr)
            losses.clear()
    model.eval()


def save_adapter(model: Any, out: Path, base: str) -> None:
    """In peft's layout, at half precision to keep the package small."""
    model.peft_config["default"].base_model_name_or_path = base
    model.peft_config["default"].save_pretrained(out)
    weights = get_peft_model_state_dict(model, save_embedding_layers=False)
    save_file({name: w.half().cpu().contiguous() for name, w in weights.items()}, out / "adapter_model.safetensors")
