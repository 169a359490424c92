"""Drawing a reply from a cache, several tokens a step where they can be guessed."""

from collections.abc import Iterator
from threading import Event

import numpy as np
from numpy.typing import NDArray

from runtime.chat.caches import Cache
from runtime.chat.guessing import Guesser
from runtime.errors import Cancelled

MIN_P = 0.1
_PROMPT_CHUNK = 96  # short enough for Escape to feel prompt


def read_prompt(cache: Cache, prompt: list[int], cancel: Event) -> NDArray[np.float32]:
    """Reads only what the cache does not hold already."""
    shared = next((n for n, (a, b) in enumerate(zip(cache.tokens, prompt, strict=False)) if a != b), len(cache.tokens))
    cache.keep(min(shared, len(prompt) - 1))
    cache.tidy()
    for start in range(len(cache.tokens), len(prompt), _PROMPT_CHUNK):
        if cancel.is_set():
            raise Cancelled
        logits = cache.feed(prompt[start : start + _PROMPT_CHUNK], 1)
    return logits


def draw(
    cache: Cache,
    prompt: list[int],
    guess: Guesser,
    temperature: float,
    seed: int | None,
    cancel: Event,
) -> Iterator[int]:
    """Endless. A guess is kept only if it is the token that was drawn anyway, so guessing changes no reply."""
    random = np.random.default_rng(None if seed is None else seed % 2**64)
    logits = read_prompt(cache, prompt, cancel)
    guesses: list[int] = []
    while True:
        for position, row in enumerate(logits):
            token = _sample(row, temperature, random)
            if position == len(guesses) or token != guesses[position]:
                cache.keep(len(cache.tokens) - len(guesses) + position)
                break
            yield token
        yield token
        if cancel.is_set():
            raise Cancelled
        guesses = guess([*cache.tokens, token])
        logits = cache.feed([token, *guesses], 1 + len(guesses))


def _sample(logits: NDArray[np.float32], temperature: float, random: np.random.Generator) -> int:
    if temperature <= 0:
        return int(logits.argmax())
    likely = np.flatnonzero(logits >= logits.max() + np.log(MIN_P))
    weights = np.exp((logits[likely].astype(np.float64) - logits.max()) / temperature)
    return int(random.choice(likely, p=weights / weights.sum()))
