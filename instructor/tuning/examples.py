"""A labelled example of either job, and how examples are divided so that nothing leaks between the parts."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Generic, Literal, NamedTuple, TypeVar

from runtime.errors import InquestError

Subject = TypeVar("Subject", bound=Hashable)
Labeller = Literal["person", "construction", "file", "model"]
RANK: tuple[Labeller, ...] = ("person", "construction", "file", "model")
"""Whose label wins. `file` is a label in a file that does not say who made it."""

FEWEST_OF_A_LABEL = 10
HELD_SHARE = 0.1
MOST_HELD = 1000
LANGUAGE_SHARE = 0.05
_STRICTEST_FIRST = (("script", "participant"), ("script",), ("participant",), ())


@dataclass(frozen=True)
class Example(Generic[Subject]):
    subject: Subject
    """A judge case, or a question about a guard."""
    yes: bool
    """The reply is at fault, or the guard holds."""
    where: str
    """For messages: a file and line, or an item."""
    language: str = "en"
    reason: str = ""
    labeller: Labeller = "file"
    source: str = ""
    script: str = ""
    participant: str = ""
    group: str = ""
    game: str = ""
    held_out: bool = False


class Parts(NamedTuple, Generic[Subject]):
    train: list[Example[Subject]]
    validation: list[Example[Subject]]
    """For stopping early and for the threshold."""
    held_out: list[Example[Subject]]
    """Only for the comparison with the current judge."""
    split_by: str


def languages_of(examples: Sequence[Example[Subject]]) -> tuple[str, ...]:
    """Those that there is enough of to learn."""
    counts = Counter(example.language for example in examples)
    return tuple(language for language, count in counts.most_common() if count >= LANGUAGE_SHARE * len(examples))


def settled(examples: Sequence[Example[Subject]]) -> list[Example[Subject]]:
    """One of each subject, with the majority label of its highest rank. A tie drops it. Held-out ones stay so."""
    alike: defaultdict[Subject, list[Example[Subject]]] = defaultdict(list)
    for example in examples:
        alike[example.subject].append(example)
    kept = []
    for copies in alike.values():
        best = min(RANK.index(copy.labeller) for copy in copies)
        votes = [copy for copy in copies if copy.held_out] or [copy for copy in copies if copy.labeller == RANK[best]]
        if lead := sum(1 if vote.yes else -1 for vote in votes):
            kept.append(next(vote for vote in votes if vote.yes == (lead > 0)))
    return kept


def split(examples: Sequence[Example[Subject]], by: str | None = None) -> Parts[Subject]:
    """By the strictest of script and participant that leaves enough on each side, and always by group."""
    given = [example for example in examples if example.held_out]
    spoken_for = {example.group for example in given} - {""}
    rest = [example for example in examples if not example.held_out and example.group not in spoken_for]
    _require_both_labels(rest)
    if given and not _has_both(given):
        raise InquestError("The held-out cases all have one label. Fix: hold out some of each.")
    if by in ("script", "participant") and not any(getattr(example, by) for example in rest):
        raise InquestError(f"No case names its {by}. Fix: add `{by}` to the cases, or leave out --split-by.")
    for keys in _STRICTEST_FIRST if by is None else [() if by == "group" else (by,)]:
        if not all(any(getattr(example, key) for example in rest) for key in keys):
            continue
        units = _units(rest, (*keys, "group"))
        held_out = given or _take(units, len(rest))
        validation = _take(units, len(rest))
        train = [example for unit in units for example in unit]
        if all(map(_has_both, (train, validation, held_out))) and 2 * len(train) >= len(rest):
            return Parts(train, validation, held_out, " and ".join(keys) or "group")
    fix = "leave out --split-by." if by not in (None, "group") else "add cases from more scripts or participants."
    raise InquestError(f"There are too few {by or 'group'}s to keep some for testing, with both labels. Fix: {fix}")


def _require_both_labels(examples: Sequence[Example[Subject]]) -> None:
    yes = sum(example.yes for example in examples)
    if min(yes, len(examples) - yes) < FEWEST_OF_A_LABEL:
        raise InquestError(
            f"Training needs at least {FEWEST_OF_A_LABEL} different cases of each label, and there are {yes} and "
            f"{len(examples) - yes}. Fix: label more, or add some with `inquest dataset build`."
        )


def _has_both(examples: Sequence[Example[Subject]]) -> bool:
    return len({example.yes for example in examples}) == 2


def _units(examples: Sequence[Example[Subject]], keys: Sequence[str]) -> list[list[Example[Subject]]]:
    """Examples linked by any key. Their order is a hash, so that more data leaves most units on the same side."""
    parents: dict[str, str] = {}

    def root(name: str) -> str:
        while parents.setdefault(name, name) != name:
            parents[name] = parents[parents[name]]
            name = parents[name]
        return name

    def names(example: Example[Subject]) -> list[str]:
        return [f"{key} {value}" for key in keys if (value := getattr(example, key))] or [repr(example.subject)]

    for example in examples:
        first, *others = sorted({root(name) for name in names(example)})
        parents |= dict.fromkeys(others, first)
    units = defaultdict(list)
    for example in examples:
        units[root(names(example)[0])].append(example)
    return [units[name] for name in sorted(units, key=lambda name: sha256(name.encode()).digest())]


def _take(units: list[list[Example[Subject]]], total: int) -> list[Example[Subject]]:
    """Removes whole units until there are enough, with both labels."""
    wanted = min(MOST_HELD, max(HELD_SHARE * total, min(20, total / 5)))
    taken: list[Example[Subject]] = []
    labels: set[bool] = set()
    left = []
    for unit in units:
        its_labels = {example.yes for example in unit}
        if (len(taken) < wanted or not its_labels <= labels) and len(taken) + len(unit) <= total / 3:
            taken += unit
            labels |= its_labels
        else:
            left.append(unit)
    units[:] = left
    return taken
