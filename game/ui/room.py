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
from game.ui.talk import Talk
from game.ui.text import Words, heading, joined, muted, name_of, plain
from game.ui.theme import BRASS, MUTED
from scripts_library.rules import machines_of

ROWS_FOR_TWO_PANELS = 32
_AT_THE_TABLE = "Everyone is here, and everyone hears what is said. They will remember it when they vote."


class Room(Page[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        *keys.GROUPS["Rate"],
        *(keys.NEXT_SUSPECT, keys.PREVIOUS_SUSPECT, keys.NOTEBOOK, keys.TABLE, keys.BRIEFING),
        *(keys.CHECKS, keys.STATES, keys.PANEL_UP, keys.PANEL_DOWN),
    ]

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game, self.cast = game, game.state.cast
        last = next(reversed(game.state.turns.values()), None)
        self.who = next(who for who in self.cast if not last or who.id == last.character)
        self.at_table = bool(last and last.at_table)
        self.earlier: int | None = None
        """The selected turn, unless that is the latest."""
        self.asking: Asking | None = None
        self.panels: set[str] = set()

    @property
    def selected(self) -> int | None:
        return self.earlier or max(self.positions, default=None)

    @property
    def positions(self) -> list[int]:
        """Of the turns in view: all that was said at the table, or in private by this suspect."""
        turns = self.game.state.turns.items()
        if self.at_table:
            return [position for position, turn in turns if turn.at_table]
        return [position for position, turn in turns if turn.character == self.who.id and not turn.at_table]

    def tail(self) -> Content:
        """What follows the last turn."""
        return Content()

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
                yield Talk(self.game, animated=not self.inquest.launch.hosted)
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
        self.query_one(Cast).show(who, self.at_table)
        where = plain("Round table", f"bold {BRASS}") if self.at_table else None
        role = None if self.at_table else muted(who.role)
        facing = joined(" · ", [where, name_of(game.script, who), role, manner(game, who)])
        self.query_one("#facing", Words).show(facing)
        asking = self.asking if self.asking and self.asking.is_heard_with(who, self.at_table) else None
        opening = plain(_AT_THE_TABLE if self.at_table else who.profile, f"italic {MUTED}")
        self.query_one(Talk).show(opening, self.positions, selected, asking, self.tail(), cramped=bool(self.panels))
        self.query_one("#panels").display = bool(self.panels)
        self.query_one(Cast).set_class(bool(self.panels), "beside-panels")  # a class on the screen restyles every turn
        for frame in self.query("#panels > VerticalScroll"):
            frame.display = frame.id in self.panels
        spoilers = self.inquest.launch.researcher or (game.state.revealed and not self.inquest.hidden)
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
        self.earlier = turn if turn in self.positions[:-1] else None
        self.redraw()

    def action_earlier(self) -> None:
        self.move_selection(-1)

    def action_later(self) -> None:
        self.move_selection(1)

    def move_selection(self, by: int) -> None:
        if (selected := self.selected) is not None:
            positions = self.positions
            self.action_select(positions[min(max(positions.index(selected) + by, 0), len(positions) - 1)])

    def action_like(self) -> None:
        self._thumb("like")

    def action_dislike(self) -> None:
        self._thumb("dislike")

    def action_rate(self) -> None:
        if (turn := self._turn_to_rate()) is not None:
            self.app.push_screen(rating.RatingDialog(self.game, turn))

    def action_table(self) -> None:
        self.at_table, self.earlier = not self.at_table, None
        self.redraw()

    def action_briefing(self) -> None:
        self.app.push_screen(BriefingScreen(self.game.state))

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
