"""How each question is worded for the classifier. Its adapter is trained on these: retrain it if they change."""

from collections.abc import Sequence

from instructor.figures import in_figures
from instructor.retrieval import words_in
from runtime.entailment import Pair

QUESTION_CHARACTERS = 240


def exchange(question: str, reply: str) -> str:
    """A bare "Yes" means nothing without its question."""
    return in_figures(f"Q: {question[-QUESTION_CHARACTERS:]} A: {reply}" if question else f"A: {reply}")


def support_pair(found: Sequence[str], question: str, claim: str, speaker: str = "") -> Pair:
    premise = " ".join(found)
    if speaker and words_in(speaker) & words_in(f"{premise} {claim}"):
        premise = f"I am {speaker}. {premise}"
    return Pair("support", in_figures(premise), exchange(question, claim))


def self_pair(said: Sequence[str], question: str, claim: str) -> Pair:
    return support_pair(said, question, claim)._replace(job="self")


def tells_pair(question: str, reply: str, fact: str) -> Pair:
    return Pair("tells", in_figures(fact), exchange(question, reply))


def secret_pair(question: str, reply: str, secret: str) -> Pair:
    return Pair("secret", in_figures(secret), exchange(question, reply))


def qa_pair(question: str, reply: str) -> Pair:
    return Pair("qa", in_figures(question[-QUESTION_CHARACTERS * 2 :]), in_figures(reply))


def task_pair(tasks: Sequence[str], question: str, reply: str) -> Pair:
    return Pair("task", " ".join(tasks), exchange(question, reply))


def style_pair(manner: str, reply: str) -> Pair:
    return Pair("style", manner or "Any manner.", reply)
