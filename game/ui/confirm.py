"""A question with two answers."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Button

from game.ui import keys
from game.ui.frames import Dialog
from game.ui.text import Words, plain

SWITCH = keys.key("tab,left,right", "app.focus_next", "switch")


def two_buttons(yes: str, no: str) -> Horizontal:
    return Horizontal(Button(plain(yes), id="yes"), Button(plain(no), id="no"), classes="buttons")


class Confirm(Dialog[bool]):
    BINDINGS: ClassVar[list[BindingType]] = [SWITCH]

    def __init__(self, title: str, question: str, yes: str, no: str, *, default: bool = True) -> None:
        super().__init__(title)
        self.question, self.answers, self.default = question, (yes, no), default

    def body(self) -> ComposeResult:
        yield VerticalScroll(Words(plain(self.question)), can_focus=False)
        yield two_buttons(*self.answers)

    def key_rows(self) -> Sequence[Sequence[Binding]]:
        return [[SWITCH, keys.CLOSE]]

    def on_mount(self) -> None:
        self.focus_default()

    def focus_default(self) -> None:
        self.query_one("#yes" if self.default else "#no").focus()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.leave(event.button.id == "yes")


class Interruption(Confirm):
    """One that the player did not open. An Enter that was meant for the screen beneath must not answer it."""

    AUTO_FOCUS = ""

    def focus_default(self) -> None:
        self.set_timer(0.6, super().focus_default)
