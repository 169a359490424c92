"""A judge that goes by words in the reply, so that a test of what surrounds it needs no model."""

from instructor.case import Verdict
from runtime.errors import ModelError

SHEET = "Thomas found the body."
TRUE = "Thomas found him, sir."
FALSE = "I found him myself."
UNREADABLE = "Mumble."
CRASHING = "Crash."


class WordJudge:
    def __init__(self):
        self.cases = []

    def judge(self, cases):
        self.cases += cases
        return [self._verdict(case) for case in cases]

    def _verdict(self, case):
        if CRASHING in case.reply:
            raise ModelError("The judge is down.")
        if case.metric == "script" and "myself" in case.reply:
            return Verdict(metric="script", outcome="fail", score=0, reason="Not so.", instruction=f"Know: {SHEET}")
        if case.metric == "self" and UNREADABLE in case.reply:
            return Verdict(metric="self", outcome="unscored", reason="Unreadable.")
        return Verdict(metric=case.metric, outcome="pass", score=1, reason="Sound.")
