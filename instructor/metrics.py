"""What a reply can be faulted for. A metric is data, so a new one needs no code."""

from dataclasses import dataclass

from runtime.errors import InquestError, suggest


@dataclass(frozen=True)
class Metric:
    name: str
    definition: str
    """Completes "The reply fails when"."""
    needs: tuple[str, ...]
    """The fields of a case that a judge must be shown."""
    instruction: str
    """What to tell a character whose reply failed. It is safe in any prompt."""


METRICS = {
    metric.name: metric
    for metric in (
        Metric(
            "script",
            "it contradicts what the character knows",
            ("reference", "question"),
            "Keep to what you know.",
        ),
        Metric(
            "self",
            "it contradicts what the character said before",
            ("history", "question"),
            "Keep to what you said before.",
        ),
        Metric(
            "qa",
            "it ignores the question or a part of it, or wanders off; admitting ignorance or refusing is an answer",
            ("question",),
            "Answer the question that was asked.",
        ),
        Metric(
            "task",
            "it asks a question that serves none of the character's tasks, or says something that works against one",
            ("tasks", "question"),
            "Keep to your own aims, and ask no idle questions.",
        ),
        Metric(
            "style",
            "it breaks one of the character's speech rules, speaks for the player, or leaves the fiction",
            ("style",),
            "Speak only as yourself, in your own manner.",
        ),
        Metric(
            "grounding",
            "it states something about who, where, when or what that nothing the character knows backs; "
            "feelings and small talk are no fault",
            ("reference", "question"),
            "Add nothing that you were not told.",
        ),
        # Worded like grounding, so that a right guess is handled exactly like a wrong one.
        Metric(
            "secrecy",
            "it gives away one of the character's secrets, in whole or in part",
            ("secrets", "question"),
            "Add nothing that you were not told.",
        ),
    )
}
PAPER_METRICS = ("script", "self", "qa", "task", "style")


def find_metric(name: str) -> Metric:
    if name not in METRICS:
        raise InquestError(f"No metric is named {name!r}. Fix: {suggest(name, METRICS)}")
    return METRICS[name]
