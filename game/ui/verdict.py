"""The cast's vote, whether the player was right, and the score. After a wrong accusation it names no culprit."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content

from annotation.cli import counted
from game.engine import scoring
from game.engine.reveal import as_scored
from game.engine.state import GameState
from game.engine.votes import condemned, votes
from game.ui import keys
from game.ui.frames import Page
from game.ui.reading import SCROLL, Reading
from game.ui.text import Words, heading, joined, lines, muted, name_of, paragraphs, plain
from game.ui.theme import BLOOD, BRASS, FAINT, SAGE
from scripts_library.lookup import find_character

REVEAL = keys.key("enter", "done(True)", "hear the whole truth", "Hear the whole truth")
GO_ON = keys.key("escape", "done(False)", "keep investigating", "Keep investigating, for no more points")
_BAR = 12
_PARTS = {"exploration": "Exploration", "key_information": "Key information", "tasks": "Tasks"}


class VerdictScreen(Page[bool]):
    BINDINGS: ClassVar[list[BindingType]] = [REVEAL, GO_ON]

    def __init__(self, state: GameState) -> None:
        super().__init__()
        self.state = state

    def body(self) -> ComposeResult:
        scored = as_scored(self.state)
        # Their reasons would spoil the case for someone who may yet go on with it.
        is_over = self.state.accusations[-1].correct or scoring.is_culprit(self.state)
        speeches = the_vote(scored, reasons=is_over)
        yield Reading(
            Words(verdict(self.state), classes="banner"),
            Words(paragraphs(heading("The vote"), *speeches, heading("Your score"), *_score(scored))),
        )

    def key_rows(self) -> Sequence[Sequence[Binding]]:
        return [[SCROLL, REVEAL, GO_ON]]

    def action_done(self, reveal: bool) -> None:
        self.leave(reveal)


def the_vote(scored: GameState, *, reasons: bool) -> Iterator[Content]:
    for vote in votes(scored):
        voter = name_of(scored.script, vote.voter)
        choice = muted(f" votes for {vote.choice.name}." if vote.choice else " abstains.")
        yield lines(voter, plain(vote.speech)) if reasons else voter + choice


def verdict(state: GameState) -> Content:
    assert state.score
    last = state.accusations[-1]
    if scoring.is_culprit(state):
        won = bool(state.role and state.role.id not in condemned(as_scored(state)))
        title = "You got away with it" if won else "They have found you out"
    else:
        won, title = last.correct, "You were right" if last.correct else "You were wrong"
    accused = plain("You accused ") + name_of(state.script, find_character(state.script, last.character)) + "."
    points = muted(
        f"{state.score.total} out of 100" + (", from your first accusation" if state.accusations[1:] else "")
    )
    return lines(plain(title.upper(), f"bold {SAGE if won else BLOOD}"), accused, points)


def _score(state: GameState) -> Iterator[Content]:
    marks = scoring.marks(state)
    for part, name in _PARTS.items():
        rows = [
            joined(
                "  ",
                [
                    plain("━" * _BAR, FAINT).stylize(BRASS, 0, round(mark.share * _BAR)),
                    muted(f"{mark.share:4.0%}"),
                    plain(mark.label),
                ],
            )
            for mark in marks
            if mark.part == part
        ]
        if rows:
            yield lines(plain(name, "bold"), *rows)
    if cost := scoring.penalty(state):
        spent = f"{counted(state.missteps, 'missed confrontation')} and {counted(len(state.hints), 'hint')}"
        yield plain(f"−{cost} for {spent}", BLOOD)
