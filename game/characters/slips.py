"""Slips that a small model makes again and again, and that no judge counts as false."""

import re
from collections.abc import Generator
from contextlib import closing


def addressing_once(spoken: Generator[str], listener: str, speaker: str) -> Generator[str]:
    """It ends one sentence after another with "Inspector", or where the listener has no title, with its own name."""
    untitled = [listener] if listener.lower().startswith("the ") else []
    address, wrong = (
        re.compile(rf", (?:{'|'.join(map(re.escape, names))})(?=[.!?]$)")
        for names in ([*listener.split(), "sir", "madam"], [*speaker.split(), *untitled])
    )
    addressed = False
    with closing(spoken):
        for sentence in (wrong.sub("", sentence) for sentence in spoken):
            yield address.sub("", sentence) if addressed else sentence
            addressed = addressed or bool(address.search(sentence))
