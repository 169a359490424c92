"""The cast, one talk and the panels: all that can be read and rated, both during the case and after it."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar, Literal

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content

from fsm.ui.panel import StatePanel
from game.engine.game import Game
from game.engine.state import steps_of
from game.ui import keys, rating
from game.ui.asking import Asking
from game.ui.briefing import BriefingScreen
from game.ui.cast import Cast, manner
from game.ui.checks import checks
from game.ui.frames import Command, Page
from game.ui.notebook import NotebookDialog
from game.ui.talk import Talk, positions_of
from game.ui.text import Words, heading, joined, muted, name_of, plain
from scripts_library.rules import machines_of

ROWS_FOR_TWO_PANELS = 32


class Room(Page[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        *keys.GROUPS["Rate"],
        *(keys.NEXT_SUSPECT, keys.PREVIOUS_SUSPECT, keys.NOTEBOOK, keys.BRIEFING),
        *(keys.CHECKS, keys.STATES, keys.PANEL_UP, keys.PANEL_DOWN),
    ]

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game, self.cast = game, game.script.characters
        last = next((turn.character for turn in reversed(game.state.turns.values())), self.cast[0].id)
        self.who = next(who for who in self.cast if who.id == last)
        self.earlier: int | None = None
        """The selected turn, unless that is the latest."""
        self.asking: Asking | None = None
        self.panels: set[str] = set()

    @property
    def selected(self) -> int | None:
        return self.earlier or max(positions_of(self.game, self.who), default=None)

    def foot(self) -> ComposeResult:
        yield from ()

    def status(self) -> Content:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        with Horizontal(id="masthead"):
            yield Words(heading(self.game.script.title), id="case")
            yield Words(id="status")
        with Horizontal(id="room"):
            yield Cast(self.game)
            with Vertical(id="middle"):
                yield Words(id="facing")
                yield Talk(self.game)
                yield from self.foot()
            with Vertical(id="panels"):
                for id, title, panel in (("checks", "Instructor", Words()), ("states", "State", StatePanel())):
                    frame = VerticalScroll(panel, id=id, can_focus=False, can_focus_children=False)
                    frame.border_title = plain(title)
                    yield frame

    def commands(self) -> Iterator[Command]:
        for index, who in enumerate(self.cast):
            yield f"Turn to {who.name}", partial(self.action_face, index)

    def on_screen_resume(self) -> None:
        self.redraw()

    def redraw(self, _: object = None) -> None:
        if not self.is_attached:
            return
        game, who, selected = self.game, self.who, self.selected
        self.query_one("#status", Words).show(self.status())
        self.query_one(Cast).show(who)
        facing = joined(" · ", [name_of(game.script, who), muted(who.role), manner(game, who)])
        self.query_one("#facing", Words).show(facing)
        self.query_one(Talk).show(who, selected, self.asking, cramped=bool(self.panels))
        self.set_class(bool(self.panels), "with-panels")
        for frame in self.query("#panels > VerticalScroll"):
            frame.display = frame.id in self.panels
        spoilers = self.inquest.launch.researcher or game.state.accusation is not None
        if "checks" in self.panels:
            turn = None if selected is None else game.state.turns[selected]
            self.query_one("#checks > Words", Words).show(checks(turn, spoilers=spoilers))
        if "states" in self.panels:
            history = [steps_of(turn) for turn in game.state.talk_with(who.id)]
            self.query_one(StatePanel).show(machines_of(who), history, spoilers=spoilers)

    def action_face(self, index: int) -> None:
        self.who, self.earlier = self.cast[index % len(self.cast)], None
        self.redraw()

    def action_next_suspect(self) -> None:
        self.action_face(self.cast.index(self.who) + 1)

    def action_previous_suspect(self) -> None:
        self.action_face(self.cast.index(self.who) - 1)

    def action_select(self, turn: int) -> None:
        self.earlier = turn if turn in positions_of(self.game, self.who)[:-1] else None
        self.redraw()

    def action_earlier(self) -> None:
        self.move_selection(-1)

    def action_later(self) -> None:
        self.move_selection(1)

    def move_selection(self, by: int) -> None:
        if (selected := self.selected) is not None:
            positions = positions_of(self.game, self.who)
            self.action_select(positions[min(max(positions.index(selected) + by, 0), len(positions) - 1)])

    def action_like(self) -> None:
        self._thumb("like")

    def action_dislike(self) -> None:
        self._thumb("dislike")

    def action_rate(self) -> None:
        if (turn := self._turn_to_rate()) is not None:
            self.app.push_screen(rating.RatingDialog(self.game, turn))

    def action_notebook(self) -> None:
        self.app.push_screen(NotebookDialog(self.game))

    def action_briefing(self) -> None:
        self.app.push_screen(BriefingScreen(self.game.script))

    def action_instructor_panel(self) -> None:
        self._toggle("checks")

    def action_state_panel(self) -> None:
        self._toggle("states")

    def action_page_talk(self, pages: int) -> None:
        _page(self.query_one(Talk), pages)

    def action_page_panels(self, pages: int) -> None:
        for id in self.panels:
            _page(self.query_one(f"#{id}", VerticalScroll), pages)

    def _toggle(self, panel: str) -> None:
        self.panels ^= {panel}
        if self.size.height < ROWS_FOR_TWO_PANELS:
            self.panels &= {panel}
        self.redraw()

    def _thumb(self, thumb: Literal["like", "dislike"]) -> None:
        if (turn := self._turn_to_rate()) is not None:
            self.inquest.attempt(partial(rating.toggle, self.game, turn, thumb), self.redraw)

    def _turn_to_rate(self) -> int | None:
        if self.selected is None:
            self.notify("There is no reply to rate yet.")
        return self.selected


def _page(view: VerticalScroll, pages: int) -> None:
    view.release_anchor()
    view.scroll_relative(y=pages * max(1, view.size.height - 2), animate=False)
