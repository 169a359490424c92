"""The faults that a user can mend. The command line prints these as one message, with no traceback."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path


class InquestError(Exception):
    pass


class FileError(InquestError):
    def __init__(self, path: Path, line: int | None, problem: str, *, fix: str) -> None:
        super().__init__(f"{path}{f':{line}' if line else ''}: {problem} Fix: {fix}")


class ManyErrors(InquestError):
    def __init__(self, errors: Iterable[InquestError]) -> None:
        super().__init__("\n".join(dict.fromkeys(map(str, errors))))


class ModelError(InquestError):
    """A model could not be fetched, loaded or reached."""


class Cancelled(Exception):
    """The user stopped waiting."""


def suggest(word: str, known: Iterable[str]) -> str:
    """The fix for a name that matches none of the known ones."""
    choices = list(known)
    if nearest := get_close_matches(word.casefold(), choices, n=1, cutoff=0.55):
        return f"did you mean {nearest[0]!r}?"
    if not choices:
        return "there are none to choose from; add it first."
    return f"choose from {', '.join(choices[:20])}{' and others' if len(choices) > 20 else ''}."
