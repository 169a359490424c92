"""The small classifier behind every judge, guard and recall decision."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

MAX_HYPOTHESIS_CHARACTERS = 1400
CONDUCT_JOBS = frozenset({"self", "qa", "style", "secret", "fault"})
"""These are read with the conduct adapter on top of the one that all jobs share."""


class Pair(NamedTuple):
    job: str
    """Which question is being put, such as "guard" or "support". The adapter was trained on each."""
    premise: str
    hypothesis: str

    def texts(self) -> tuple[str, str]:
        prefix = "support" if self.job == "self" else self.job  # to the shared adapter, they are one job
        return f"{prefix}: {self.premise}", self.hypothesis

    def fits(self) -> bool:
        """A long premise is cut to fit the model. The words being judged never are."""
        return len(self.hypothesis) <= MAX_HYPOTHESIS_CHARACTERS


class Entailment(NamedTuple):
    """Probabilities that sum to one."""

    contradiction: float
    entailment: float
    neutral: float


class Entailer(Protocol):
    def score(self, pairs: Sequence[Pair]) -> list[Entailment]: ...
