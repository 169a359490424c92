"""The instructor's panel: how one reply came to be said."""

from collections.abc import Iterator, Sequence

from textual.content import Content

from annotation.cli import counted
from annotation.events import Turn
from game.engine.panel import for_player
from game.ui.text import joined, lines, muted, paragraphs, plain
from game.ui.theme import BLOOD, BRASS, MUTED, SAGE
from instructor.case import Verdict, failures
from instructor.loop import Draft

_MARKS = {"pass": ("✓", SAGE), "fail": ("✗", BLOOD), "unscored": ("–", MUTED)}
_ASKS = {
    "script": "fits their story",
    "self": "fits what they said",
    "qa": "answers you",
    "task": "serves their aims",
    "style": "sounds like them",
    "grounding": "invents nothing",
    "secrecy": "keeps their secrets",
}


def checks(turn: Turn | None, *, spoilers: bool) -> Content:
    if turn is None:
        return muted("Ask something. Each draft of the reply, and what the instructor made of it, will be here.")
    drafts, verdicts = (turn.drafts, turn.verdicts) if spoilers else for_player(turn)
    return paragraphs(
        None if turn.instructor else muted("The instructor was off: this was said first and judged afterwards."),
        *(_draft(number, draft, turn.reply) for number, draft in enumerate(drafts, 1)),
        _section("Final words", plain(turn.reply)),
        _section("Verdicts", *map(_verdict, verdicts)),
        *(_workings(turn) if spoilers else ()),
    )


def _section(title: str, *parts: Content) -> Content:
    return lines(plain(title, f"bold {BRASS}"), *parts)


def _draft(number: int, draft: Draft, reply: str) -> Content:
    if draft.text == reply and not draft.struck:
        return joined("  ", [plain(f"Draft {number}", f"bold {BRASS}"), muted("spoken as written")])
    words = plain(draft.text.removesuffix(draft.struck)) + plain(draft.struck, f"strike {BLOOD}")
    return _section(f"Draft {number}", words, *map(_verdict, failures(draft.verdicts)))


def _verdict(verdict: Verdict) -> Content:
    mark, colour = _MARKS[verdict.outcome]
    asks = "not scored" if verdict.outcome == "unscored" else _ASKS.get(verdict.metric, "")
    score = "" if verdict.score is None else f" {verdict.score:.2f}"
    row = plain(f"{mark} {verdict.metric:10}", colour) + muted(asks + score)
    return lines(row, plain(verdict.reason, "italic"))


def _workings(turn: Turn) -> Iterator[Content]:
    yield _section("Decision", plain(f"{turn.act} · {turn.source}"))
    yield _section("Recalled", *_bullets(turn.recalled))
    timing = f"First words {turn.first_words_seconds:.1f} s, all {turn.seconds:.1f} s"
    yield _section("Timing", plain(timing), muted(f"{counted(turn.model_calls, 'call')} to {turn.conditions.model}"))


def _bullets(texts: Sequence[str]) -> list[Content]:
    return [plain(f"• {text}") for text in texts] or [muted("Nothing.")]
