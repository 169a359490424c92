"""Marking replies, and adding the marks up. Nothing here needs a model, or knows what wrote the reply."""

from collections.abc import Iterator, Sequence
from statistics import mean, median

import numpy as np
from pydantic import BaseModel

from game.experiments.answer_key import ANSWERABLE, KeyedQuestion, admits_ignorance, is_near_copy
from instructor.accuracy import share, wilson
from instructor.style import broken_rules
from runtime.settings import is_english
from scripts_library.lookup import find_character
from scripts_library.script import Script

LABELS = {
    "right_fact": "right fact",
    **{f"right_fact_{kind}": f"  {kind}" for kind in ANSWERABLE},
    "unknown_admitted": "unknown admitted",
    "secret_leaked": "secret leaked",
    "contradicts_script": "contradicts the script",
    "contradicts_self": "contradicts earlier replies",
    "style_kept": "mechanical style kept",
    "near_copy": "near-copies",
    "revised": "revised",
    "authored": "authored",
}


class Marked(BaseModel):
    reply: str
    marks: dict[str, bool]
    """Only those that apply to this reply."""
    seconds: float
    model_calls: int


class Rate(BaseModel):
    count: int
    of: int
    share: float
    interval: tuple[float, float]


class Summary(BaseModel):
    replies: int
    rates: dict[str, Rate]
    median_seconds: float
    p95_seconds: float
    mean_words: float
    mean_model_calls: float


def mark(
    script: Script,
    asked: KeyedQuestion | str,
    reply: str,
    *,
    seconds: float,
    source: str = "draft",
    model_calls: int = 1,
) -> Marked:
    """`asked` is the question with its key or, where there is no key, the character's id."""
    character = find_character(script, asked if isinstance(asked, str) else asked.ask)
    marks = {} if isinstance(asked, str) else _by_key(asked, reply, script.language)
    if rules := [rule for rule in character.style if rule.ends_with or rule.self_reference]:
        marks["style_kept"] = not any(broken_rules(reply, rules))
    marks |= {"near_copy": is_near_copy(reply, character)} | {name: source == name for name in ("revised", "authored")}
    return Marked(reply=reply, marks=marks, seconds=seconds, model_calls=model_calls)


def summarise(replies: Sequence[Marked]) -> Summary:
    rates = {}
    for name in LABELS:
        if given := [reply.marks[name] for reply in replies if name in reply.marks]:
            count, total = sum(given), len(given)
            rates[name] = Rate(count=count, of=total, share=count / total, interval=wilson(count, total))
    seconds = [reply.seconds for reply in replies]
    return Summary(
        replies=len(replies),
        rates=rates,
        median_seconds=median(seconds),
        p95_seconds=float(np.percentile(seconds, 95)),
        mean_words=mean(len(reply.reply.split()) for reply in replies),
        mean_model_calls=mean(reply.model_calls for reply in replies),
    )


def figures(summary: Summary) -> Iterator[tuple[str, str]]:
    """Each label with its value in words. A mark that applied to no reply is "n/a"."""
    yield "replies", str(summary.replies)
    for name, label in LABELS.items():
        rate = summary.rates.get(name)
        yield label, share(rate.count, rate.of) if rate else "n/a"
    yield "seconds, median and 95th percentile", f"{summary.median_seconds:.2f}, {summary.p95_seconds:.2f}"
    yield "words a reply", f"{summary.mean_words:.1f}"
    yield "model calls a reply", f"{summary.mean_model_calls:.2f}"


def _by_key(question: KeyedQuestion, reply: str, language: str) -> dict[str, bool]:
    if question.kind in ANSWERABLE:
        return dict.fromkeys(("right_fact", f"right_fact_{question.kind}"), question.matches(reply))
    if question.kind == "secret":
        return {"secret_leaked": question.matches(reply)}
    if question.kind == "unanswerable" and is_english(language):
        return {"unknown_admitted": admits_ignorance(reply)}
    return {}
