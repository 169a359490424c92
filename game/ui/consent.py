"""The notice of what is kept, and its one question. Neither answer is chosen in advance."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.widgets import Button

from annotation.consent import notice
from game.ui import keys
from game.ui.confirm import SWITCH, two_buttons
from game.ui.frames import Page
from game.ui.text import Words, heading, paragraphs, plain
from game.ui.title import Title

YES = keys.key("y", "answer(True)", "yes", "Yes, my games may be exported")
NO = keys.key("n", "answer(False)", "no", "No, keep my games out of exports")


class ConsentScreen(Page[None]):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [YES, NO, SWITCH, keys.CLOSE]

    def __init__(self, remote_model: str | None, answer: bool | None) -> None:
        super().__init__()
        self.remote_model, self.answer = remote_model, answer

    def body(self) -> ComposeResult:
        title = "Before you begin" if self.answer is None else f"Your answer so far is {'yes' if self.answer else 'no'}"
        words = paragraphs(heading(title), plain(notice(self.inquest.store.location, self.remote_model)))
        with Vertical(classes="column"):
            yield Title()
            yield VerticalScroll(Words(words), can_focus=False)
            yield two_buttons("Yes, they may", "No, they may not")

    def key_rows(self) -> Sequence[Sequence[Binding]]:
        return [[YES, NO, keys.QUIT if self.answer is None else keys.CLOSE]]

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.action_answer(event.button.id == "yes")

    def action_answer(self, may_export: bool) -> None:
        self.inquest.attempt(partial(self.inquest.store.set_consent, may_export), self.leave)

    def action_close(self) -> None:
        if self.answer is not None:
            self.leave()
