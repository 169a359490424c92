"""The engine decides what is true: which act a line calls for, and with which facts."""

import math
import re
from collections.abc import Set
from dataclasses import dataclass, replace

from game.characters.cues import Act
from game.characters.knowledge import Known
from game.characters.memory import Memory
from game.characters.recall import Question, foreseen, shortlist
from instructor.retrieval import words_in
from runtime.entailment import Entailer, Entailment, Pair

SURE = 4.0
"""Log-odds that a memory answers the question. Past this, the rest of the shortlist is not read."""
SUREST = 5.0
"""About the most that the classifier's own log-odds reach. A memory that could not win even so is not read."""
CORRECTS = 0.3
FIRST_BATCH = 4
SIMILAR_ENOUGH = 0.4
FORESEEN = 0.7
"""A question this like the author's own for a fact is seldom about another."""
_BROADEST_WORDS = 6  # with more, a question is about something, even if it says "everything"

_WHAT_THEY_KNOW = re.compile(r"\b(you|u) (happen to |any )?(know|think|tell|say|recall|remember|idea)\b", re.IGNORECASE)
_THEMSELVES = re.compile(r"\b(you|yours?|yourself|u|ur)\b", re.IGNORECASE)
_TWO_PARTS = re.compile(r"\band (who|what|when|where|why|how|did|was|were|do|is)\b|\?.+\?", re.IGNORECASE)
# For play with no classifier: before the download, and in other languages.
_WHAT_NEXT = re.compile(r"\b(then|after that|afterwards?|next|go on)\W*$|(然后|后来)(呢|怎么样了?)?\W*$", re.IGNORECASE)
_PLAIN_INTENTS = {
    Act.DENY: r"\byou (\w+ )?(kill|murder|lie\b|lying|did it)|\b(liar|confess)|你(就|是不)?是凶手|你杀|你在?[撒说]谎",
    Act.CHAT: r"^\W*(hello|hi|hey|good \w+|thanks|thank you|sorry|how are you|bye|你好|您好|谢谢)\W*$",
    Act.OVERVIEW: r"\beverything\W*$|^\W*what (happened|do you know)\W*$|发生了什么|一切\W*$",
}


@dataclass(frozen=True)
class Decision:
    act: Act
    facts: tuple[Known, ...] = ()
    recalled: tuple[Known, ...] = ()
    verbatim: bool = False
    """The wording matters too much to leave to a model."""
    follows: bool = False
    """The line leans on the exchange before it."""


def question_for(listener: str, words: str) -> Decision:
    return Decision(Act.ASK, (Known("question", words, "question", speaker=listener),))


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
    is_broad = broad.entailment > 0.5 and len(words_in(words)) <= _BROADEST_WORDS
    return Act.OVERVIEW if intent is Act.ANSWER and is_broad else intent


def is_unsafe_to_echo(question: str) -> bool:
    """Echoed, a question about themselves grants what it assumes: "I don't know how much I lost at cards".

    It never looks at their secrets, so the guilty and the innocent answer alike.
    """
    return bool(_THEMSELVES.search(_WHAT_THEY_KNOW.sub("", question)))


def decide(question: Question, intent: Act, memory: Memory, entailer: Entailer | None, told: Set[str]) -> Decision:
    like = foreseen(question, memory)
    if intent is Act.DENY:
        # What they freely admit is not to be denied. A cover story is left out, or it would mark the guilty.
        admitted = max((entry for entry in like if not entry.is_cover), key=lambda entry: like[entry], default=None)
        return Decision(Act.ANSWER, (admitted,)) if admitted and like[admitted] >= FORESEEN else Decision(Act.DENY)
    if intent is Act.OVERVIEW:
        own = [entry for entry in question.known if entry.kind == "fact"] or question.known
        return Decision(Act.OVERVIEW, (min(own, key=lambda entry: entry.id in told),))
    if intent is Act.CHAT and (entailer is None or "?" not in question.text):
        return Decision(Act.CHAT)
    if entailer is None:
        return _by_similarity(question, memory)
    candidates = shortlist(question, memory)
    act = Act.CHAT if intent is Act.CHAT else Act.UNKNOWN
    nothing = Decision(act, (), tuple(candidates), verbatim=act is Act.UNKNOWN and is_unsafe_to_echo(question.text))
    two_parts = bool(_TWO_PARTS.search(question.text))
    priors = {entry: _prior_odds(question, entry, candidates[entry], like.get(entry, 0)) for entry in candidates}
    # Asked again, they move on to another fact that answers about as well.
    stale = {entry: entry.id in told and not question.context for entry in candidates}
    scores: dict[Known, Entailment] = {}
    odds: dict[Known, float] = {}
    for start, end in ((0, 1), (1, FIRST_BATCH), (FIRST_BATCH, None)):
        lead = max((odds[entry] - stale[entry] for entry in odds), default=-math.inf)
        batch = [e for e in list(candidates)[start:end] if two_parts or priors[e] - stale[e] + SUREST > lead]
        scores |= zip(batch, entailer.score([question.pair(entry) for entry in batch]) if batch else (), strict=True)
        odds |= {entry: priors[entry] + _bearing_odds(scores[entry]) for entry in batch}
        if start and (intent is Act.CHAT or (max(odds.values()) >= SURE and not two_parts)):
            break
    best, *others = sorted(odds, key=lambda entry: odds[entry] - stale[entry], reverse=True)
    corrects = scores[best].contradiction > max(scores[best].entailment, CORRECTS)
    if odds[best] < 0 or (intent is Act.CHAT and (corrects or odds[best] < SURE)):
        return nothing
    if corrects:
        return Decision(Act.CORRECT, (best,), nothing.recalled)
    second = [entry for entry in others[:1] if two_parts and odds[entry] >= 0]
    return Decision(Act.ANSWER, (best, *second), nothing.recalled)


def _bearing_odds(scores: Entailment) -> float:
    """The classifier's log-odds that a memory answers or corrects the question."""
    bears = min(max(1 - scores.neutral, 1e-4), 1 - 1e-4)
    return math.log(bears / (1 - bears))


def _prior_odds(question: Question, entry: Known, relevance: float, likeness: float) -> float:
    """What is added to those. The weights are a logistic fit on the development questions, but for the last."""
    just_told = question.neighbours.get(entry) == "just told"
    is_bare = len(words_in(question.text)) <= 1
    return (
        3.1 * relevance
        + 2.6 * (entry.kind != "public")
        + just_told * (1.4 + 1.8 * is_bare)
        - 3.3
        + 14 * max(0, likeness - FORESEEN)
    )


def _by_similarity(question: Question, memory: Memory) -> Decision:
    following = [entry for entry, place in question.neighbours.items() if place == "next"]
    if following and _WHAT_NEXT.search(question.text):
        return Decision(Act.ANSWER, tuple(following))
    scores = shortlist(replace(question, last=None), memory)
    best = max(scores, key=lambda entry: scores[entry] * (1 if entry.kind == "fact" else 0.8))
    if scores[best] >= SIMILAR_ENOUGH:
        return Decision(Act.ANSWER, (best,), tuple(scores))
    return Decision(Act.UNKNOWN, (), tuple(scores), verbatim=is_unsafe_to_echo(question.text))
