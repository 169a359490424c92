"""The engine decides what is true: which act a line calls for, and with which facts."""

import re
from collections.abc import Set
from dataclasses import dataclass, replace

from game.characters.cues import Act
from game.characters.knowledge import Known
from game.characters.memory import Memory
from game.characters.recall import Question, shortlist
from runtime.entailment import Entailer, Entailment, Pair

ANSWERS = 0.4
SURE = 0.9
FIRST_BATCH = 4
SIMILAR_ENOUGH = 0.4

_TWO_PARTS = re.compile(r"\band (who|what|when|where|why|how|did|was|were|do|is)\b|\?.+\?", re.IGNORECASE)
# For play with no classifier: before the download, and in other languages.
_WHAT_NEXT = re.compile(r"\b(then|after that|afterwards?|next|go on)\W*$|然后|后来", re.IGNORECASE)
_PLAIN_INTENTS = {
    Act.DENY: r"\byou (\w+ )?(kill|murder|lie\b|lying|did it)|\b(liar|confess)|你.{0,4}(杀|凶手|撒谎|说谎)",
    Act.CHAT: r"^\W*(hello|hi|hey|good \w+|thanks|thank you|sorry|how are you|bye|你好|您好|谢谢)\W*$",
    Act.OVERVIEW: r"\beverything\W*$|^\W*what (happened|do you know)\W*$|发生了什么|一切",
}


@dataclass(frozen=True)
class Decision:
    act: Act
    facts: tuple[Known, ...] = ()
    recalled: tuple[Known, ...] = ()

    def words_needed(self) -> int:
        """About how long a reply must be before it can be called done."""
        in_facts = sum(len(fact.text.split()) for fact in self.facts)
        return in_facts + 6 if self.act in (Act.ADMIT, Act.OVERVIEW) else max(7, in_facts * 2 // 3)


def intent_pairs(words: str) -> list[Pair]:
    """The first tells an inquiry, chat and an accusation apart; the second, whether it asks for everything."""
    return [Pair("intent", "", words), Pair("broad", "", words)]


def read_intent(words: str, entailer: Entailer | None) -> Act:
    """It never looks at what the character knows, so the guilty and the innocent deny an accusation alike."""
    if entailer is None:
        return next((act for act, form in _PLAIN_INTENTS.items() if re.search(form, words, re.IGNORECASE)), Act.ANSWER)
    kind, broad = entailer.score(intent_pairs(words))
    odds = {Act.DENY: kind.contradiction, Act.CHAT: kind.neutral, Act.ANSWER: kind.entailment}
    intent = max(odds, key=lambda act: odds[act])
    return Act.OVERVIEW if intent is Act.ANSWER and broad.entailment > 0.5 else intent


def decide(question: Question, intent: Act, memory: Memory, entailer: Entailer | None, told: Set[str]) -> Decision:
    if intent is Act.DENY:
        return Decision(Act.DENY)
    if intent is Act.OVERVIEW:
        own = [entry for entry in question.known if entry.kind == "fact"] or question.known
        return Decision(Act.OVERVIEW, (min(own, key=lambda entry: entry.id in told),))
    if intent is Act.CHAT and (entailer is None or "?" not in question.text):
        return Decision(Act.CHAT)
    if entailer is None:
        return _by_similarity(question, memory)
    candidates = shortlist(question, memory)
    nothing = Decision(Act.CHAT if intent is Act.CHAT else Act.UNKNOWN, recalled=tuple(candidates))
    two_parts = bool(_TWO_PARTS.search(question.text))
    scores = _weigh(question, list(candidates)[:FIRST_BATCH], entailer)
    if intent is not Act.CHAT and (two_parts or max(map(_bears, scores.values())) < SURE):
        scores |= _weigh(question, list(candidates)[FIRST_BATCH:], entailer)
    # Among equals, their own story beats the briefing, and something new beats a repeat.
    ranked = sorted(scores, key=lambda e: _bears(scores[e]) + 0.05 * (e.kind == "fact") - 0.02 * (e.id in told))[::-1]
    best = ranked[0]
    if _bears(scores[best]) < (SURE if intent is Act.CHAT else ANSWERS):
        return nothing
    if scores[best].contradiction > scores[best].entailment:
        return Decision(Act.CORRECT, (best,), nothing.recalled)
    second = [entry for entry in ranked[1:2] if two_parts and _bears(scores[entry]) >= ANSWERS]
    return Decision(Act.ANSWER, (best, *second), nothing.recalled)


def _by_similarity(question: Question, memory: Memory) -> Decision:
    following = [entry for entry, place in question.neighbours.items() if place == "next"]
    if following and _WHAT_NEXT.search(question.text):
        return Decision(Act.ANSWER, tuple(following))
    scores = shortlist(replace(question, last=None), memory)
    best = max(scores, key=lambda entry: scores[entry] * (1 if entry.kind == "fact" else 0.8))
    found = scores[best] >= SIMILAR_ENOUGH
    return Decision(Act.ANSWER if found else Act.UNKNOWN, (best,) if found else (), tuple(scores))


def _weigh(question: Question, entries: list[Known], entailer: Entailer) -> dict[Known, Entailment]:
    return dict(zip(entries, entailer.score([question.pair(entry) for entry in entries]), strict=True))


def _bears(scores: Entailment) -> float:
    """A fact bears on a question if it answers it, or corrects its premise."""
    return scores.entailment + scores.contradiction
