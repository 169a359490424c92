"""Mends two slips that a small model makes again and again, and that no judge counts as false."""

import re
from collections.abc import Generator
from contextlib import closing

from instructor.third_person import FIRST_PERSON

_ECHO = re.compile(r"\b(?:who|whom|what|when|where|why|how|whether|which)\b[^,.!?]*")
_AS_OBJECT = re.compile(
    r"(?:(?<=\bto )|(?<=\bat )|(?<=\bof )|(?<=\bfor )|(?<=\bwith )|(?<=\bfrom )|(?<=\babout ))you\b"
    r"|\byou(?=$| (?:to|that|this|the|an?|in|at|on|about|there|so|for|with|last|any\w*|his|her|up)\b)"
)
_AS_SPEAKER = {
    "you were": "I was", "you are": "I am", "yourself": "myself", "yours": "mine", "your": "my", "you": "I",
}  # fmt: skip
_SECOND_PERSON = re.compile(rf"\b({'|'.join(_AS_SPEAKER)})\b")


def about_themselves(spoken: Generator[str], question: str) -> Generator[str]:
    """Asked "How did your husband die?", it echoes "I don't know how your husband died"."""

    def turned(echo: re.Match[str]) -> str:
        if FIRST_PERSON.search(echo[0]):  # it has made the turn, so "you" is the listener
            return echo[0]
        return _SECOND_PERSON.sub(lambda found: _AS_SPEAKER[found[0]], _AS_OBJECT.sub("me", echo[0]))

    is_about_them = re.search(r"\b(your?s?|u|ur)\b", question, re.IGNORECASE)
    with closing(spoken):
        for number, sentence in enumerate(spoken):
            yield _ECHO.sub(turned, sentence, count=1) if is_about_them and not number else sentence


def addressing_once(spoken: Generator[str], listener: str, speaker: str) -> Generator[str]:
    """It ends one sentence after another with "Inspector", or where the listener has no title, with its own name."""
    address, own_name = (
        re.compile(rf", (?:{'|'.join(map(re.escape, names.split()))})(?=[.!?]$)")
        for names in (f"{listener} sir madam", speaker)
    )
    addressed = False
    with closing(spoken):
        for sentence in (own_name.sub("", sentence) for sentence in spoken):
            yield address.sub("", sentence) if addressed else sentence
            addressed = addressed or bool(address.search(sentence))
