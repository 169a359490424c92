"""What the player has gathered, and adding a note to it."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Input

from game.engine.game import Game
from game.engine.notebook import matches, testimony, timeline
from game.ui import keys
from game.ui.entries import evidence_entry, found_clues, tasks
from game.ui.fields import Writing
from game.ui.frames import Dialog
from game.ui.keeping import KeepingDialog
from game.ui.reading import Reading
from game.ui.text import Words, joined, link, muted, paragraphs, plain
from game.ui.theme import BRASS, MUTED

SAVE = keys.key("enter", "submit", "save", "Save this note")
SECTION, BACK = keys.key("tab", "turn(1)", "next section"), keys.key("shift+tab", "turn(-1)", "")
SCROLLS = [
    keys.key(name, f"move({rows})", "scroll")
    for name, rows in (("down", 3), ("up", -3), ("pagedown", 12), ("pageup", -12))
]


class NotebookDialog(Dialog[None]):
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [SECTION, BACK, *SCROLLS, keys.key("ctrl+g", "close", "close")]

    def __init__(self, game: Game) -> None:
        super().__init__("Notebook")
        self.game, self.at = game, 0
        self.sections: dict[str, list[Content]] = {}

    def body(self) -> ComposeResult:
        yield Words(id="sections")
        yield Reading(Words(id="entries"), can_focus=False)
        yield Input(placeholder="Type to search the whole notebook")

    def key_rows(self) -> Sequence[Sequence[Binding]]:
        return [[SECTION, SCROLLS[0], keys.NOTE, keys.CLOSE]]

    def on_screen_resume(self) -> None:
        state = self.game.state
        self.sections = {
            "Testimony": [evidence_entry(state, item) for who in state.cast for item in testimony(state, who)],
            "Clues": [evidence_entry(state, clue) for clue in found_clues(state)],
            "Timeline": [plain(f"{at.clock}  ", BRASS) + evidence_entry(state, at.item) for at in timeline(state)],
            "Tasks": [tasks(state)] if state.script.player.tasks else [],
            "Notes": [plain(f"• {note}") for note in state.notes],
        }
        self.on_input_changed()

    def on_input_changed(self) -> None:
        query = self.query_one(Input).value.strip()
        names = list(self.sections)
        tabs = (
            link(plain(name, f"bold underline {BRASS}" if n == self.at and not query else MUTED), f"screen.open({n})")
            for n, name in enumerate(names)
        )
        self.query_one("#sections", Words).show(joined("   ", tabs))
        pool = [name for name in names if name != "Timeline"] if query else names[self.at : self.at + 1]
        found = (entry for name in pool for entry in self.sections[name] if matches(entry.plain, query))
        self.query_one("#entries", Words).show(paragraphs(*found) or muted("No match." if query else "Nothing yet."))

    def action_open(self, section: int) -> None:
        self.at, self.query_one(Input).value = section % len(self.sections), ""
        self.query_one(Reading).scroll_home(animate=False)
        self.on_input_changed()

    def action_turn(self, by: int) -> None:
        self.action_open(self.at + by)

    def action_move(self, rows: int) -> None:
        self.query_one(Reading).scroll_relative(y=rows, animate=False)


class NoteDialog(KeepingDialog[str]):
    def __init__(self, game: Game) -> None:
        super().__init__("A note")
        self.game, self.note = game, Writing("A theory, a doubt, or a word about the game")

    def body(self) -> ComposeResult:
        yield self.note

    def key_rows(self) -> Sequence[Sequence[Binding]]:
        return [[SAVE, keys.CLOSE]]

    def entered(self) -> str:
        return self.note.text.strip()

    def store(self, entry: str) -> None:
        self.game.note(entry)
