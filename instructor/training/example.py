"""One training pair, with the labels that would be right for it."""

from typing import NamedTuple

from runtime.entailment import Pair

Allowed = tuple[bool, bool, bool]
"""Contradiction, entailment, neutral. Several are allowed where the source does not say which."""

CONTRADICTS: Allowed = (True, False, False)
ENTAILS: Allowed = (False, True, False)
NEUTRAL: Allowed = (False, False, True)
COMPATIBLE: Allowed = (False, True, True)
UNSUPPORTED: Allowed = (True, False, True)
BEARS_ON: Allowed = (True, True, False)


class Example(NamedTuple):
    pair: Pair
    allowed: Allowed
