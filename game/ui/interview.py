"""The room while the case is open: asking, searching, showing and accusing."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Input

from game.ui import keys
from game.ui.asking import Asking, ideas
from game.ui.background import off_thread
from game.ui.choosers import AccuseDialog, SearchDialog, ShowDialog
from game.ui.frames import Command
from game.ui.room import Room
from game.ui.text import Words, joined, link, muted, plain
from game.ui.theme import BLOOD, BRASS, SAGE
from runtime.errors import Cancelled, InquestError
from runtime.settings import SCRIPTED
from runtime.text import one_line
from scripts_library.script import Character, Clue


class InterviewScreen(Room):
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [keys.SEARCH, keys.SHOW, keys.ACCUSE, keys.INSTRUCTOR, keys.STOP]

    def foot(self) -> ComposeResult:
        yield Words(id="fault")
        yield Words(id="nudge")
        yield Input(select_on_focus=False)

    def key_rows(self) -> Sequence[Sequence[Binding]]:
        return [
            [keys.NEXT_SUSPECT, keys.SEARCH, keys.SHOW, keys.NOTEBOOK, keys.NOTE, keys.ACCUSE, keys.HELP],
            [keys.LIKE, keys.DISLIKE, keys.RATE, keys.INSTRUCTOR, keys.CHECKS, keys.STATES, keys.PALETTE],
        ]

    def commands(self) -> Iterator[Command]:
        yield from super().commands()
        supply = self.inquest.supply
        if supply.standing_in and not supply.status:
            yield "Download or load the models", partial(supply.serve, self.game)
        elif not supply.standing_in and self.game.conditions.model != SCRIPTED:
            yield "Play the author's lines instead of the model", partial(supply.give_up, self.game)
        yield "Leave for the list of cases", self.leave

    def status(self) -> Content:
        state, clues = self.game.state, self.game.script.clues
        instructor = plain("on", SAGE) if state.instructor else plain("off", f"bold {BLOOD}")
        parts = [
            plain("author's lines", BRASS) if self.inquest.supply.standing_in else None,
            link(muted(f"{len(state.found)}/{len(clues)} clues"), "screen.notebook") if clues else None,
            link(muted("instructor ") + instructor, "screen.instructor"),
        ]
        return joined(" · ", parts)

    def on_mount(self) -> None:
        self._say_fault("")
        self.set_interval(0.5, lambda: self.query_one("#status", Words).show(self.status()))

    def on_unmount(self) -> None:
        if self.asking:
            self.asking.cancel.set()

    def redraw(self, _: object = None) -> None:
        super().redraw()
        if self.is_attached:
            self.query_one(Input).placeholder = one_line(f"Ask {self.who.name}…")
            places = ", ".join(self.game.places_worth_another_look())
            nudge = link(plain(f"◆ Worth another look: {places}", BRASS), "screen.search")
            self.query_one("#nudge", Words).show(nudge if places else Content())

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if event.value.strip() and self._is_free():
            event.input.value = event.input.value.removeprefix(event.value)
            self._put(Asking(self.who, question=event.value))

    def action_stop(self) -> None:
        self._say_fault("")
        if (asking := self.asking) and not asking.cancel.is_set():
            asking.cancel.set()
            self._give_back(asking)
            if not asking.reply:
                self.asking = None
        self.earlier = None
        self.redraw()

    def move_selection(self, by: int) -> None:
        """With no reply to select, the arrows go through the opening ideas, but never over the player's own words."""
        openings, typed = ideas(self.game.script, self.who), self.query_one(Input).value
        if self.selected is not None or self.asking or not openings:
            super().move_selection(by)
        elif typed in openings:
            self.action_borrow((openings.index(typed) + by) % len(openings))
        elif not typed:
            self.action_borrow(0)

    def action_borrow(self, idea: int) -> None:
        self._type(ideas(self.game.script, self.who)[idea])

    def action_search(self) -> None:
        if self.game.script.all_places():
            self.app.push_screen(SearchDialog(self.game))
        else:
            self.notify("This case has no places to search.")

    def action_show_clue(self) -> None:
        def show(clue: Clue | None) -> None:
            if clue:
                self._put(Asking(self.who, clue=clue))

        if not self.game.state.found:
            self.notify(f"You have no clue to show yet. Search a place with {keys.key_name(keys.SEARCH)}.")
        elif self._is_free():
            self.app.push_screen(ShowDialog(self.game, self.who), show)

    def action_accuse(self) -> None:
        def accuse(who: Character | None) -> None:
            if who:
                self.inquest.attempt(partial(self.game.accuse, who.id), lambda _: self.leave())

        if self._is_free():
            self.app.push_screen(AccuseDialog(self.game, self.who), accuse)

    def action_instructor(self) -> None:
        self.inquest.attempt(lambda: self.game.set_instructor(not self.game.state.instructor), self.redraw)

    def _is_free(self) -> bool:
        if self.asking:
            self.notify(one_line(f"{self.asking.who.name} has yet to answer. Escape stops the wait."), markup=False)
        return self.asking is None

    def _put(self, asking: Asking) -> None:
        self.asking, self.earlier = asking, None
        self._say_fault("")
        self.redraw()
        self.run_worker(self._await_reply(asking), group="turn")

    async def _await_reply(self, asking: Asking) -> None:
        await self.inquest.supply.usable.wait()
        if asking.cancel.is_set():
            return
        try:
            await off_thread(partial(asking.put, self.game))
        except Cancelled:
            pass
        except InquestError as error:
            self._say_fault(str(error))
            if not asking.cancel.is_set():
                self._give_back(asking)
        if self.asking is asking:
            self.asking = None
        self.redraw()

    def _give_back(self, asking: Asking) -> None:
        self._type(f"{asking.question} {self.query_one(Input).value}".strip())

    def _type(self, text: str) -> None:
        box = self.query_one(Input)
        box.value, box.cursor_position = text, len(text)

    def _say_fault(self, message: str) -> None:
        self.query_one("#fault", Words).show(plain(message))
