"""Checks that need no model: a time, number or name that appears nowhere in what the character knows."""

import re
from collections.abc import Sequence

from instructor.figures import covers, figures_in, in_figures, times_in
from instructor.retrieval import words_in

# Capitalised in mid-sentence, and not set off by commas as a form of address is.
_NAME = re.compile(r"(?<=[a-z] )[A-Z][a-z]{2,}\b")
_NOT_NAMES = words_in(
    "god gods heaven heavens lord lady christ jesus devil hell providence buddha allah mrs miss mister master madam "
    "sir doctor professor captain inspector detective sergeant officer constable father mother brother sister "
    "saint lordship ladyship majesty highness grace honour excellency english the"
)


def unbacked_detail(reply: str, known: Sequence[str]) -> str | None:
    known_figures = set().union(*map(figures_in, known))
    for figure in sorted(figures_in(reply) - known_figures):
        is_time = ":" in figure or f"{figure}:00" in in_figures(reply)
        moments = times_in(figure if ":" in figure else f"{figure}:00") if is_time else []
        # A small count can be arithmetic or a figure of speech ("the two of us"), which is the model's to weigh.
        if (moments or float(figure.replace(":", ".")) > 3) and not any(covers(t, m) for t in known for m in moments):
            return figure if ":" in figure or not is_time else f"{figure}:00"
    known_words = _NOT_NAMES.union(*map(words_in, known))
    return next((name for name in _NAME.findall(reply) if not words_in(name) <= known_words), None)
