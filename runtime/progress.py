"""How a long wait reports itself."""

import sys
from collections.abc import Callable

Progress = Callable[[str, float | None], None]
"""Takes what is being done, and the share of it that is finished, if known. It may raise `Cancelled`."""

_BAR = 24


class StderrProgress:
    """A bar on a terminal, and one line for each stage elsewhere."""

    def __init__(self) -> None:
        self.stage = ""

    def __call__(self, stage: str, share: float | None) -> None:
        if share is None:
            return
        if sys.stderr.isatty():
            filled = round(share * _BAR)
            print(f"\r\x1b[K{'█' * filled}{'░' * (_BAR - filled)} {share:4.0%} {stage}", end="", file=sys.stderr)
            print(end="\r\x1b[K" if share >= 1 else "", file=sys.stderr, flush=True)
        elif stage != self.stage:
            print(stage, file=sys.stderr)
        self.stage = stage


def size_in_words(size: int) -> str:
    return f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{max(1, round(size / 1e6))} MB"
