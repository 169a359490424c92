"""How close a step of the default voice comes to the time it takes just to read its weights from memory.

python -m benchmarks.bandwidth
"""

import time
from collections.abc import Callable
from statistics import median

import numpy as np

from game.characters.models import load_models
from runtime.settings import VOICE, keep_libraries_quiet

PROMPT_TOKENS = 120


def seconds(work: Callable[[], object]) -> float:
    def once() -> float:
        started = time.perf_counter()
        work()
        return time.perf_counter() - started

    return median(once() for _ in range(20))


def main() -> None:
    keep_libraries_quiet()
    matrix, vector = np.ones((2**16, 2**12), np.float32), np.ones(2**12, np.float32)
    limit = matrix.nbytes / seconds(lambda: matrix @ vector)
    print(f"A matrix-vector product on every core reads {limit / 1e9:.1f} GB/s.")
    chat = load_models(VOICE, "en").embedded
    assert chat
    weights = chat.decoder.weight_bytes
    cache = chat.decoder.new_cache(True)
    cache.feed(list(range(PROMPT_TOKENS)), 1)
    for tokens in (1, 4):
        step = seconds(lambda tokens=tokens: cache.feed([0] * tokens, tokens))
        share = weights / step / limit
        print(f"A step of {tokens}: {1000 * step:.0f} ms for {weights / 1e6:.0f} MB, {share:.0%} of that.")


if __name__ == "__main__":
    main()
