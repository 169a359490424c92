"""The list of saved games and cases."""

from collections.abc import Iterator, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import OptionList

from annotation.cli import counted
from annotation.store import SavedGame
from game.ui import keys
from game.ui.frames import Command, Page
from game.ui.sitting import Listing
from game.ui.text import joined, lines, muted, plain
from game.ui.theme import BRASS
from game.ui.title import Title

OPEN = keys.key("enter", "open", "open")
_LENGTHS = {"short": "ten minutes", "medium": "about an hour", "long": "a whole evening"}


class PickerScreen(Page[SavedGame | Listing]):
    def __init__(self, saved: Sequence[SavedGame], cases: Sequence[Listing]) -> None:
        super().__init__()
        self.choices: list[SavedGame | Listing] = [*saved, *cases]
        self.begun = {game.script_id for game in saved}

    def body(self) -> ComposeResult:
        with Vertical(classes="column"):
            yield Title()
            yield OptionList(*(row for choice in self.choices for row in (self._row(choice), None)))

    def key_rows(self) -> Sequence[Sequence[Binding]]:
        return [[OPEN, keys.HELP, keys.PALETTE, keys.QUIT]]

    def commands(self) -> Iterator[Command]:
        for choice in self.choices:
            yield f"{self._verb(choice)}: {choice.title}", partial(self.leave, choice)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.leave(self.choices[event.option_index])

    def action_open(self) -> None:
        self.query_one(OptionList).action_select()

    def _verb(self, choice: SavedGame | Listing) -> str:
        if isinstance(choice, SavedGame):
            return "Continue"
        return "Start anew" if choice.id in self.begun else "New case"

    def _row(self, choice: SavedGame | Listing) -> Content:
        title = joined("  ", [plain(self._verb(choice), BRASS), plain(choice.title, "bold")])
        if isinstance(choice, SavedGame):
            stage = "accusation made" if choice.accused else f"{counted(choice.turns, 'question')} asked"
            return lines(title, muted(f"{stage} · last played {choice.last_played.astimezone():%d %b, %H:%M}"))
        about = joined(" · ", [muted(choice.genre), muted(_LENGTHS.get(choice.length or ""))])
        return lines(title, plain(choice.blurb, "italic"), about)
