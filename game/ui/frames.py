"""What every screen has in common: a full page or a dialog, with the models' progress beneath it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, ClassVar, TypeVar, cast

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen, Screen

from game.ui import keys
from game.ui.text import Words, joined, muted, plain
from game.ui.theme import BRASS, FAINT

if TYPE_CHECKING:
    from game.ui.app import InquestApp

Result = TypeVar("Result")
Command = tuple[str, Callable[[], object]]
_BAR, _SWEEP = 16, 4


class LoadingBar(Words):
    """Reads the progress on a timer, so that no flood of reports can slow the screen."""

    def on_mount(self) -> None:
        self.ticks = 0
        self.tick()
        self.set_interval(0.5 if cast("InquestApp", self.app).launch.hosted else 0.2, self.tick)

    def tick(self) -> None:
        status = cast("InquestApp", self.app).supply.status
        topmost = next((screen for screen in reversed(self.app.screen_stack) if isinstance(screen, Frame)), None)
        self.visible = self.screen is topmost
        if status and not self.visible:
            return None  # a change beneath a dialog repaints the whole terminal
        if status is None:
            return self.show(Content())
        stage, share = status
        self.ticks += 1
        start = self.ticks % (_BAR - _SWEEP + 1) if share is None else 0
        end = start + _SWEEP if share is None else round(share * _BAR)
        percent = None if share is None else plain(f"{share:.0%}", BRASS)
        return self.show(
            joined(" ", [plain("━" * _BAR, FAINT).stylize(BRASS, start, end), percent, muted(stage)]), layout=False
        )


class Frame(Screen[Result]):
    _leave_later: Callable[[], None] | None = None

    @property
    def inquest(self) -> InquestApp:
        return cast("InquestApp", self.app)

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def key_rows(self) -> Sequence[Sequence[Binding]]:
        raise NotImplementedError

    def key_bar(self) -> keys.KeyBar:
        return keys.KeyBar(*([key for key in row if self.inquest.offers(key.action)] for row in self.key_rows()))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.inquest.offers(action)

    def commands(self) -> Iterator[Command]:
        """For the palette: the actions here that have no key."""
        yield from ()

    def leave(self, result: Result | None = None) -> None:
        """Safe to call twice, as a double click does. Beneath another screen, it waits for that one to close."""
        if self.is_active:
            self.dismiss(result)
        else:
            self._leave_later = partial(self.leave, result)

    def on_screen_resume(self) -> None:
        if self._leave_later:
            self._leave_later()


class Page(Frame[Result]):
    def compose(self) -> ComposeResult:
        with Vertical(id="page"):
            yield from self.body()
        yield LoadingBar()
        yield self.key_bar()

    def on_mount(self) -> None:
        self.call_after_refresh(self.inquest.painted.set)


class Dialog(Frame[Result], ModalScreen[Result]):
    BINDINGS: ClassVar[list[BindingType]] = [keys.CLOSE]

    def __init__(self, title: str) -> None:
        super().__init__()
        self.caption = title

    def compose(self) -> ComposeResult:
        with Vertical(id="dialog") as dialog:
            dialog.border_title = plain(self.caption)
            yield from self.body()
            yield self.key_bar()
        yield LoadingBar()

    def key_rows(self) -> Sequence[Sequence[Binding]]:
        return [[keys.CLOSE]]

    def action_close(self) -> None:
        self.leave()
