"""What the instructor's panel may show of a turn."""

from annotation.events import Turn
from instructor.case import Verdict, failures
from instructor.loop import Draft

_WITHHELD = "(words withheld until the reveal)"


def for_player(turn: Turn) -> tuple[list[Draft], list[Verdict]]:
    """The drafts and the final verdicts, less the evidence and all that tells a lie from the truth.

    A leak is shown as a failure of `grounding`, so a right guess looks like a wrong one. A baseline character's
    struck words may hold a secret, so they are withheld.
    """
    may_leak = turn.conditions.npc == "baseline"
    drafts = [
        Draft(
            text=draft.text.removesuffix(draft.struck) + _WITHHELD if may_leak and draft.struck else draft.text,
            struck=_WITHHELD if may_leak and draft.struck else draft.struck,
            verdicts=_outcomes(draft.verdicts),
        )
        for draft in turn.drafts
    ]
    return drafts, _outcomes(list(turn.verdicts))


def _outcomes(verdicts: list[Verdict]) -> list[Verdict]:
    leaked = any(verdict.metric == "secrecy" for verdict in failures(verdicts))
    return [
        Verdict(metric=v.metric, outcome="fail" if leaked and v.metric == "grounding" else v.outcome, reason="")
        for v in verdicts
        if v.metric not in ("secrecy", "task")  # a task is private, and failing one marks what it hides
    ]
