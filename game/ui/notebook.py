"""What the player has gathered, and adding a note to it."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content

from game.engine.game import Game
from game.ui import keys
from game.ui.fields import Writing
from game.ui.frames import Dialog
from game.ui.reading import SCROLL, Reading
from game.ui.text import Words, heading, joined, lines, muted, name_of, paragraphs, plain
from scripts_library.script import Character, Clue

SAVE = keys.key("enter", "submit", "save", "Save this note")


def found_clues(game: Game) -> list[Clue]:
    """The newest first."""
    clues = {clue.id: clue for clue in game.script.clues}
    return [clues[id] for id in reversed(game.state.found)]


def clue_row(clue: Clue, seen: Collection[str]) -> Content:
    return muted(f"✓ {clue.name}") if clue.id in seen else plain(f"· {clue.name}")


def clue_entry(game: Game, clue: Clue) -> Content:
    seen_by = [who for who in game.script.characters if clue.id in game.state.shown.get(who.id, ())]
    names = joined(", ", (name_of(game.script, who) for who in seen_by))
    title = joined("  ", [plain(clue.name, "bold"), muted(clue.place)])
    return lines(title, plain(clue.text), muted("Shown to ") + names if names else muted("Shown to nobody yet"))


def admissions(game: Game, who: Character) -> Content:
    return lines(*(plain(f"“{fact.says}”", "italic") for fact in who.knows if fact.id in game.state.unlocked))


class NotebookDialog(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [keys.key("ctrl+g", "close", "close")]

    def __init__(self, game: Game) -> None:
        super().__init__("Notebook")
        self.game = game

    def body(self) -> ComposeResult:
        yield Reading(Words(id="entries"))

    def key_rows(self) -> Sequence[Sequence[Binding]]:
        return [[SCROLL, keys.NOTE, keys.CLOSE]]

    def on_screen_resume(self) -> None:
        game = self.game
        admitted = [
            lines(name_of(game.script, who), said) for who in game.script.characters if (said := admissions(game, who))
        ]
        sections = {
            "Admissions": admitted or [muted("None yet. Show someone a clue that does not fit their story.")],
            "Clues": [clue_entry(game, clue) for clue in found_clues(game)] or [muted("None yet. Search a place.")],
            "Your notes": [plain(f"• {note}") for note in game.state.notes] or [muted("None yet.")],
        }
        shown = (lines(heading(name), paragraphs(*entries)) for name, entries in sections.items())
        self.query_one("#entries", Words).show(paragraphs(*shown))


class NoteDialog(Dialog[None]):
    def __init__(self, game: Game) -> None:
        super().__init__("A note")
        self.game = game

    def body(self) -> ComposeResult:
        yield Writing("A theory, a doubt, or a word about the game")

    def key_rows(self) -> Sequence[Sequence[Binding]]:
        return [[SAVE, keys.CLOSE]]

    def action_submit(self) -> None:
        if note := self.query_one(Writing).text.strip():
            self.inquest.attempt(partial(self._write, note), self.leave)
        else:
            self.leave()

    def _write(self, note: str) -> None:
        if self.game.state.notes[-1:] != [note]:  # Enter, pressed twice
            self.game.note(note)
