"""The conversation with one suspect. Only a window of it is ever mounted, so a long one stays quick."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widget import Widget

from game.engine.game import Game
from game.ui.asking import Asking, ideas
from game.ui.exchange import Exchange
from game.ui.text import Words, lines, link, muted, paragraphs, plain
from game.ui.theme import BRASS, MUTED
from scripts_library.script import Character

WINDOW = 20


def positions_of(game: Game, who: Character) -> list[int]:
    return [position for position, turn in game.state.turns.items() if turn.character == who.id]


class Talk(VerticalScroll, can_focus=False):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game
        self.opening, self.before, self.after = Words(id="opening"), Words(classes="more"), Words(classes="more")
        self.exchanges: list[Exchange] = []
        self.awaited = Exchange(game)
        self.asking: Asking | None = None
        self.start = 0

    def compose(self) -> ComposeResult:
        yield from (self.opening, self.before, self.after, self.awaited)

    def on_mount(self) -> None:
        self.set_interval(0.05, self._show_asking)

    def show(self, who: Character, selected: int | None, asking: Asking | None, *, cramped: bool) -> None:
        """`selected` is a turn's position in the log."""
        positions, talk = positions_of(self.game, who), self.game.state.talk_with(who.id)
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
                exchange.show_turn(who, window[index], talk, selected=window[index] == selected, cramped=cramped)
        self.before.show(_more(positions[: self.start][::-1], "↑ {} earlier"))
        self.after.show(_more(positions[end:], "↓ {} later"))
        self.asking = asking if asking and asking.who is who else None
        self.opening.show(self._opening(who, offer=not (positions or self.asking)) if not self.start else Content())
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

    def _show_asking(self) -> None:
        self.awaited.display = self.asking is not None
        if self.asking:
            self.awaited.show_asking(self.asking)

    def _opening(self, who: Character, *, offer: bool) -> Content:
        openings = ideas(self.game.script, who) if offer and not self.game.state.accusation else []
        offered = [link(plain("› ", BRASS) + plain(idea), f"screen.borrow({n})") for n, idea in enumerate(openings)]
        invitation = muted("Ask anything, in your own words. Or borrow one of these, with ↓ or a click:")
        return paragraphs(plain(who.profile, f"italic {MUTED}"), invitation if offered else None, lines(*offered))


def _more(hidden: list[int], label: str) -> Content:
    """`hidden` has the nearest first."""
    return link(plain(label.format(len(hidden)), BRASS), f"screen.select({hidden[0]})") if hidden else Content()
