"""The embedded model on transformers: for a CUDA GPU, and for architectures that the native graph lacks."""

from contextlib import nullcontext
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from peft import PeftModel
from transformers import AutoModelForCausalLM, DynamicCache

from runtime.chat.caches import Cache


class TorchDecoder:
    def __init__(self, checkpoint: Path, voice: Path | None) -> None:
        model = AutoModelForCausalLM.from_pretrained(checkpoint, dtype="auto")
        self.model = PeftModel.from_pretrained(model, voice) if voice else model
        self.model.to("cuda" if torch.cuda.is_available() else "cpu")

    def new_cache(self, voice: bool) -> Cache:
        return _TorchCache(self.model, voice)


class _TorchCache:
    def __init__(self, model: Any, voice: bool) -> None:
        self.model = model
        self.without_voice = isinstance(model, PeftModel) and not voice
        self.past = DynamicCache()
        self.tokens: list[int] = []

    def keep(self, count: int) -> None:
        if count < len(self.tokens):
            self.past.crop(count - len(self.tokens))
            del self.tokens[count:]

    def feed(self, tokens: list[int], rows: int) -> NDArray[np.float32]:
        with torch.inference_mode(), self.model.disable_adapter() if self.without_voice else nullcontext():
            given = torch.tensor([tokens], device=self.model.device)
            logits = self.model(input_ids=given, cache=self.past, use_cache=True).logits
        self.tokens += tokens
        return np.asarray(logits[0, -rows:].float().cpu())

    def tidy(self) -> int:
        return len(self.tokens)
