"""The default voice rewords a fact by moving its phrases about. Here are the slips that the classifier passes."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from game.characters.closings import without_closing
from instructor.case import Case, Judge, Verdict
from instructor.retrieval import words_in
from instructor.style import mend
from runtime.text import FUNCTION_WORDS, sentences

_DANGLING = re.compile(r"\b(?:at|till|until|from|of|to|the|and)[,.]")
_NEGATION = re.compile(r"\b(?:no(?![,.!])|not|never|nobody|nothing|none|neither|nowhere|without|cannot)\b|n['’]t\b")
_DENIAL = re.compile(r"^not ([^,.]+), no\.")
_IGNORANCE = re.compile(r"(?:not|n['’]t) (?:know|say)|\bidea\b")
_OWNED = re.compile(r"\b(my|his|her|their|your) (\w+)")


def garble(reply: str, facts: str, question: str = "") -> str | None:
    """What went wrong, in words for a researcher."""
    told = " ".join(_told(reply, facts)).lower()
    reply, facts = reply.lower(), facts.lower()
    if (denied := _DENIAL.match(reply)) and words_in(denied[1]) <= words_in(facts):
        return "It denies what the fact says."
    if _IGNORANCE.search(reply) and not _IGNORANCE.search(facts):
        return "It pleads ignorance, which grants what the question assumes."
    assumed = words_in(question) - words_in(facts)
    if any(words_in(part) & assumed and not _NEGATION.search(part) for part in sentences(reply)):
        return "It asserts the question's own words, which the fact does not back."
    said, given = (Counter(re.findall(r"[\w']{4,}", text)) for text in (_DENIAL.sub("", reply), facts))
    if repeated := [word for word in given if said[word] > given[word] and word not in FUNCTION_WORDS]:
        return f'It says "{repeated[0]}" more often than the fact does.'
    if len(_DANGLING.findall(reply)) > len(_DANGLING.findall(facts)):
        return "It breaks a phrase off."
    if len(_NEGATION.findall(reply)) < len(_NEGATION.findall(told)):
        return "It drops one of the fact's negatives."
    owned = set(_OWNED.findall(facts))
    for owner, thing in set(_OWNED.findall(reply)) - owned:
        if any(thing == theirs for _, theirs in owned):
            return f'"{owner} {thing}" has the wrong owner.'
    return None


def _told(reply: str, facts: str) -> list[str]:
    """A narrow question may be answered from one of a fact's sentences."""
    return [part for part in sentences(facts) if 2 * len(words_in(part) & words_in(reply)) >= len(words_in(part))]


@dataclass
class GarbleJudge:
    """Fails `grounding` on a garble too."""

    classifier: Judge
    authored: str

    def judge(self, cases: Sequence[Case]) -> list[Verdict]:
        return list(map(self._second_look, cases, self.classifier.judge(cases)))

    def _second_look(self, case: Case, verdict: Verdict) -> Verdict:
        if case.metric != "grounding" or verdict.outcome == "fail" or case.reply == mend(self.authored, case.style):
            return verdict
        fault = garble(without_closing(case.reply), " ".join(case.focus), case.question) if case.focus else None
        return Verdict(metric=case.metric, outcome="fail", score=0, reason=fault) if fault else verdict
