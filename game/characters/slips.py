"""Slips that a small model makes again and again, and that no judge counts as false."""

import re
from collections.abc import Generator
from contextlib import closing

_WHAT_THEY_KNOW = re.compile(r"\b(you|u) (happen to |any )?(know|think|tell|say|recall|remember|idea)\b", re.IGNORECASE)
_THEMSELVES = re.compile(r"\b(you|yours?|yourself|u|ur)\b", re.IGNORECASE)


def is_unsafe_to_echo(question: str) -> bool:
    """Echoed, a question about themselves grants what it assumes: "I don't know how much I lost at cards".

    It never looks at their secrets, so the guilty and the innocent answer alike.
    """
    return bool(_THEMSELVES.search(_WHAT_THEY_KNOW.sub("", question)))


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
