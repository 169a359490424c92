"""Outside text made safe to show and store, and split into sentences."""

import re
from collections.abc import Sequence

import sentencex

FUNCTION_WORDS = frozenset(
    (
        "a an and are at be been but by did do does for from had has have he her him his how i in is it me my no not "
        "of on or s she so t that the their them there they this to was we were what when where which who why with "
        "you your about any tell know"
    ).split()
)

_TERMINAL_ESCAPE = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(\x07|\x1b\\))")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_SURROGATE = re.compile("[\ud800-\udfff]")
_LATIN_LETTER = re.compile("[A-Za-z\u00c0-\u024f]")


def clean(text: str) -> str:
    """Drops terminal escapes and control characters, and replaces lone surrogates. Lines and tabs stay."""
    return _SURROGATE.sub("\ufffd", _CONTROL.sub("", _TERMINAL_ESCAPE.sub("", text)))


def one_line(text: str) -> str:
    return " ".join(clean(text).split())


def sentences(text: str, language: str = "en") -> list[str]:
    return [stripped for part in sentencex.segment(language, text) if (stripped := part.strip())]


def join(parts: Sequence[str]) -> str:
    """Each gap depends only on the sentence before it, so adding a sentence never changes what went before."""
    return "".join(f"{part} " if is_latin(part) else part for part in parts).rstrip()


def is_latin(text: str) -> bool:
    """Whether the English models stand any chance with it."""
    return 2 * len(_LATIN_LETTER.findall(text)) >= sum(map(str.isalpha, text))
