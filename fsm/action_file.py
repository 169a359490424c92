"""The actions that `inquest fsm run` reads: one a line, with a blank line between runs."""

import re
from pathlib import Path

from fsm.actions import MAX_ACTION_CHARACTERS, Action
from runtime.errors import FileError
from runtime.files import read_text

_FACTS = re.compile(r"(?:\+[^\W\d]\S*\s*)*")


def read_runs(path: Path, others: tuple[str, ...] = ()) -> list[list[Action]]:
    """A line may open with engine facts, each written as +fact."""
    runs: list[list[Action]] = [[]]
    for number, line in enumerate(map(str.strip, read_text(path).split("\n")), 1):
        if len(line) > MAX_ACTION_CHARACTERS:
            problem = f"This action is over the limit of {MAX_ACTION_CHARACTERS:,} characters."
            raise FileError(path, number, problem, fix="split it over several lines.")
        if not line:
            runs.append([])
            continue
        text = _FACTS.sub("", line, count=1)
        facts = frozenset(fact[1:] for fact in line.removesuffix(text).split())
        runs[-1].append(Action.from_line(text, facts=facts, others=others))
    return [run for run in runs if run]
