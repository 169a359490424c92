"""A prompt cache: the tokens that a model has read so far, which can be cut back and continued."""

from pathlib import Path
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from runtime.native import HIDDEN, compile_saved, ov

_DEAD_SLOTS_TOLERATED = 200


class Cache(Protocol):
    tokens: list[int]

    def keep(self, count: int) -> None:
        """Forgets all but the first `count` tokens."""

    def feed(self, tokens: list[int], rows: int) -> NDArray[np.float32]:
        """Reads on, and returns the logits after each of the last `rows` tokens."""

    def tidy(self) -> int:
        """Called between replies. Returns how many tokens' worth of memory it holds."""


class Decoder(Protocol):
    def new_cache(self, voice: bool) -> Cache: ...


class NativeDecoder:
    def __init__(self, graph: Path) -> None:
        self.model, release_file = compile_saved(graph)
        self.weight_bytes = graph.with_suffix(".bin").stat().st_size
        self.new_cache(False).feed([0], 1)  # the first call repacks the weights
        release_file()

    def new_cache(self, voice: bool) -> Cache:
        return _NativeCache(self.model.create_infer_request(), voice)


class _NativeCache:
    """The engine's cache only grows, and cutting it costs a copy. So forgotten tokens are masked out instead."""

    def __init__(self, request: Any, voice: bool) -> None:
        self.request = request
        self.voice = voice
        self.tokens: list[int] = []
        self.slots: list[int] = []
        self.size = 0

    def keep(self, count: int) -> None:
        del self.tokens[count:], self.slots[count:]

    def feed(self, tokens: list[int], rows: int) -> NDArray[np.float32]:
        new, past = len(tokens), len(self.tokens)
        mask = np.triu(np.full((new, self.size + new), HIDDEN, np.float32), self.size + 1)
        mask[:, np.setdiff1d(np.arange(self.size), self.slots)] = HIDDEN
        inputs = {
            "tokens": np.array([tokens], np.int32),
            "positions": np.arange(past, past + new, dtype=np.float32).reshape(1, 1, new, 1),
            "mask": mask[None, None],
            "wanted": np.arange(new - rows, new, dtype=np.int32),
            "voice": np.array(self.voice, np.float32),
            "beam": np.zeros(1, np.int32),
        }
        logits: NDArray[np.float32] = self.request.infer(inputs)[0][0]
        self.tokens += tokens
        self.slots += range(self.size, self.size + new)
        self.size += new
        return logits

    def tidy(self) -> int:
        if not self.slots:
            self.request.reset_state()
            self.size = 0
        elif self.size - len(self.slots) > max(_DEAD_SLOTS_TOLERATED, len(self.slots)):
            for memory in self.request.query_state():
                memory.state = ov.Tensor(memory.state.data.take(self.slots, axis=2))
            self.size = len(self.slots)
            self.slots = list(range(self.size))
        return self.size
