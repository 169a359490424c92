"""The conversation with one suspect, or at the table. Only a window of it is mounted, so a long one stays quick."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widget import Widget

from game.engine.game import Game
from game.ui.asking import Asking
from game.ui.exchange import Exchange
from game.ui.text import Words, link, plain
from game.ui.theme import BRASS

WINDOW = 20


class Talk(VerticalScroll, can_focus=False):
    def __init__(self, game: Game, *, animated: bool) -> None:
        super().__init__()
        self.game, self.animated, self.beat = game, animated, 0
        self.opening, self.before, self.after = Words(id="opening"), Words(classes="more"), Words(classes="more")
        self.exchanges: list[Exchange] = []
        self.awaited, self.tail = Exchange(game), Words(id="tail")
        self.asking: Asking | None = None
        self.start = 0

    def compose(self) -> ComposeResult:
        yield from (self.opening, self.before, self.after, self.awaited, self.tail)

    def on_mount(self) -> None:
        if self.animated:
            self.set_interval(1 / 3, self._move_the_dots)

    def show(
        self,
        opening: Content,
        positions: list[int],
        selected: int | None,
        asking: Asking | None,
        tail: Content,
        *,
        cramped: bool,
    ) -> None:
        """Turns are named by their positions in the log."""
        at = 0 if selected is None else positions.index(selected)
        if not self.start <= at < self.start + WINDOW:
            self.start = at - WINDOW // 2
        self.start = max(0, min(self.start, len(positions) - WINDOW))
        end = self.start + WINDOW
        window = positions[self.start : end]
        if added := [Exchange(self.game) for _ in window[len(self.exchanges) :]]:
            self.exchanges += added
            self.mount_all(added, before=self.after)
        for index, exchange in enumerate(self.exchanges):
            exchange.display = index < len(window)
            if exchange.display:
                exchange.show_turn(window[index], selected=window[index] == selected, cramped=cramped)
        self.before.show(_more(positions[: self.start][::-1], "↑ {} earlier"))
        self.after.show(_more(positions[end:], "↓ {} later"))
        self.asking = asking
        if asking:
            asking.on_change = partial(self.call_later, self._show_asking)
        self.opening.show(Content() if self.start else opening)
        self.tail.show(Content() if asking else tail)
        self._show_asking()
        if at < len(positions) - 1:
            self._keep_in_view(self.exchanges[at - self.start])
        else:
            self._keep_in_view(None if positions or self.asking else self.opening)

    def _keep_in_view(self, part: Widget | None) -> None:
        """With no part, follows the end of the talk as it grows."""
        if part:
            self.anchor(False)
            self.scroll_y = max(0, self.scroll_y)  # anchoring leaves a short talk scrolled above its top
            self.call_after_refresh(self.scroll_to_widget, part, animate=False)
        else:
            self.anchor()

    def _move_the_dots(self) -> None:
        self.beat += 1
        self._show_asking()

    def _show_asking(self) -> None:
        self.awaited.display = self.asking is not None
        if self.asking:
            self.awaited.show_asking(self.asking, self.beat)


def _more(hidden: list[int], label: str) -> Content:
    """`hidden` has the nearest first."""
    return link(plain(label.format(len(hidden)), BRASS), f"screen.select({hidden[0]})") if hidden else Content()
