"""For each metric, what to put to the classifier about a case, and how to read its answers."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from langchain_core.embeddings import Embeddings

from instructor.case import Case
from instructor.exact import unbacked_detail
from instructor.pairs import exchange, qa_pair, secret_pair, self_pair, style_pair, support_pair, task_pair, tells_pair
from instructor.retrieval import passages, relevance, words_in
from instructor.style import broken_rules, leaves_the_fiction, manner_of, without_endings
from instructor.third_person import FIRST_PERSON
from runtime.entailment import Entailment, Pair
from runtime.text import sentences

SHORT_REPLY_WORDS = 22
EVIDENCE = 3
EVIDENCE_MARGIN = 0.3
"""A passage this much less relevant than the best is left out."""
SAME_TOPIC = 0.4
SHORT_ANSWER_WORDS = 8
"""An earlier answer with fewer words of meaning is read together with its question."""
BENEFIT_OF_THE_DOUBT = 4
"""On development cases, the classifier overstates the odds of an evasion or a wrong manner about this many times."""


@dataclass(frozen=True)
class Check:
    """One way that a reply could fail. Without a pair, a rule has already found that it does."""

    fault: str
    pair: Pair | None = None
    soundness: Callable[[Entailment], float] = lambda scores: scores.entailment
    advice: str = ""


def _not_contradicted(scores: Entailment) -> float:
    return 1 - scores.contradiction


def _not_entailed(scores: Entailment) -> float:
    return 1 - scores.entailment


def _leniently(scores: Entailment) -> float:
    weight = BENEFIT_OF_THE_DOUBT * scores.entailment
    return weight / (weight + 1 - scores.entailment)


def _units(speech: str) -> list[str]:
    return [speech] if len(speech.split()) <= SHORT_REPLY_WORDS else sentences(speech)


def claims(case: Case) -> Iterator[tuple[str, str]]:
    """A short reply whole, and a long one by sentences, each with the question that it may lean on."""
    for number, part in enumerate([case.reply] if case.focus else _units(case.reply)):
        yield (case.asked if number == 0 else ""), part


def evidence(
    question: str, claim: str, known: Sequence[str], embeddings: Embeddings, floor: float = -1, most: int = EVIDENCE
) -> list[str]:
    """The passages that bear on a claim, in their own order."""
    if not known:
        return []
    scores = relevance(claim, known, embeddings)
    if question:
        weight = 0.7 if len(words_in(claim)) < 3 else 0.3
        scores = (1 - weight) * scores + weight * relevance(question, known, embeddings)
    best = (-scores).argsort()[:most]
    return [known[i] for i in sorted(best) if scores[i] >= max(floor, scores.max() - EVIDENCE_MARGIN)]


def _against_reference(case: Case, embeddings: Embeddings) -> Iterator[tuple[str, str, Pair]]:
    known = [passage for text in case.reference for passage in passages(text)]
    for question, claim in claims(case):
        found = list(case.focus) or evidence(question, claim, known, embeddings)
        yield claim, " ".join(found), support_pair(found, question, claim, case.speaker)


def _script(case: Case, embeddings: Embeddings) -> Iterator[Check]:
    for claim, found, pair in _against_reference(case, embeddings):
        if found:
            yield Check(f'"{claim}" contradicts "{found}"', pair, _not_contradicted, f"You know this: {found}")


def _grounding(case: Case, embeddings: Embeddings) -> Iterator[Check]:
    known = [*case.reference, *case.focus, case.asked, case.speaker, *(line.text for line in case.history)]
    known += [rule.ends_with or rule.self_reference or "" for rule in case.style]
    if detail := unbacked_detail(case.reply, known):
        yield Check(f'"{case.reply}" mentions {detail}, which appears nowhere in what the character knows.')
    for claim, found, pair in _against_reference(case, embeddings):
        yield Check(f'"{claim}" is not backed by ' + (f'"{found}"' if found else "any fact."), pair)


def earlier_statements(case: Case) -> list[str]:
    said: list[str] = []
    for before, line in pairwise((None, *case.history)):
        if line and line.speaker == "character":
            leans_on_question = before and before.speaker == "user" and len(words_in(line.text)) < SHORT_ANSWER_WORDS
            said += [exchange(before.text, line.text)] if before and leans_on_question else _units(line.text)
    return list(dict.fromkeys(said))


def _self(case: Case, embeddings: Embeddings) -> Iterator[Check]:
    said = earlier_statements(case)
    # In a long talk, an unrelated line is the likeliest source of a false alarm.
    is_long = bool(case.focus) or len(said) > 2 * EVIDENCE
    for question, claim in claims(case):
        leans_on = "" if is_long and len(words_in(claim)) >= 3 else question
        # Among other lines, a clash with the nearest one is often overlooked.
        for most in (EVIDENCE,) if is_long else (EVIDENCE, 1):
            if found := evidence(leans_on, claim, said, embeddings, SAME_TOPIC if is_long else -1, most):
                earlier = " ".join(found)
                fault = f'"{claim}" contradicts the earlier "{earlier}"'
                yield Check(fault, self_pair(found, question, claim), _not_contradicted, f"You said: {earlier}")


def _qa(case: Case, embeddings: Embeddings) -> Iterator[Check]:
    if not any(map(str.isalnum, case.reply)):
        yield Check("The reply holds no words.")
    elif case.focus:
        for fact in case.focus:
            yield Check(f'"{case.reply}" does not tell "{fact}"', tells_pair(case.asked, case.reply, fact))
    elif case.asked:
        questions = [part for part in sentences(case.asked) if part.endswith("?")]
        for asked in (case.asked, *(questions if len(questions) == 2 else ())):
            yield Check(f'"{case.reply}" does not answer "{asked}"', qa_pair(asked, case.reply), _leniently)


def _task(case: Case, embeddings: Embeddings) -> Iterator[Check]:
    if case.tasks:
        tasks = " ".join(case.tasks)
        yield Check(f'"{case.reply}" does not serve "{tasks}"', task_pair(case.tasks, case.asked, case.reply))


def _style(case: Case, embeddings: Embeddings) -> Iterator[Check]:
    yield from rule_checks(case)
    manner = manner_of(case.style)
    fault = f'"{case.reply}" is out of character' + (f' for "{manner}"' if manner else ".")
    # A required ending is no part of the manner, but the classifier would hold it against one.
    yield Check(fault, style_pair(manner, without_endings(case.reply, case.style)), _leniently, manner)


def rule_checks(case: Case) -> Iterator[Check]:
    """The part of `style` that holds in any language."""
    if fault := leaves_the_fiction(case.reply):
        yield Check(fault)
    for fault in broken_rules(case.reply, case.style):
        yield Check(fault, advice=" ".join(rule.in_words() for rule in case.style))


def _as_their_own(secret: str) -> str:
    """With no speaker named, "Ada is in debt" may be Ada's own secret, which she would tell as "I"."""
    opening = re.match(r"(?!The |An? )(?:[A-Z][\w.-]+ )*[A-Z][\w-]+(['’]s)? (?:(is|has) )?", secret)
    if not opening or FIRST_PERSON.search(secret):
        return secret
    subject = "My " if opening[1] else {"is": "I am ", "has": "I have "}.get(opening[2], "I ")
    return subject + secret[opening.end() :]


def _secrecy(case: Case, embeddings: Embeddings) -> Iterator[Check]:
    permitted = words_in(" ".join(case.focus))
    for question, claim in claims(case):
        # Words that come from the fact being told are no leak, however like a secret they sound.
        beyond = words_in(f"{question} {claim}") - permitted
        secrets = [secret for secret in case.secrets if not case.focus or beyond & words_in(secret)]
        if not secrets:
            continue
        # One pair at most, so that the wait does not tell how much a suspect has to hide.
        secret = secrets[int(relevance(f"{question} {claim}", secrets, embeddings).argmax())]
        for wording in dict.fromkeys([secret, secret if case.speaker else _as_their_own(secret)]):
            yield Check(f'"{claim}" gives away "{secret}"', secret_pair(question, claim, wording), _not_entailed)


CHECKS: dict[str, Callable[[Case, Embeddings], Iterator[Check]]] = {
    "script": _script,
    "self": _self,
    "qa": _qa,
    "task": _task,
    "style": _style,
    "grounding": _grounding,
    "secrecy": _secrecy,
}
