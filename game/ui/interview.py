"""The room while the case is open: asking, searching, showing and accusing."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Input

from annotation.events import Turn
from annotation.ui.text import Line
from game.engine.notebook import evidence
from game.engine.scoring import penalty
from game.engine.suggestions import suggestions
from game.engine.table import next_speaker, wants_to_ask
from game.ui import keys
from game.ui.asking import Asking
from game.ui.background import off_thread
from game.ui.choosers import AccuseDialog, SearchDialog
from game.ui.exchange import presenting
from game.ui.frames import Command
from game.ui.hints import HintDialog
from game.ui.nudges import news, nudge
from game.ui.presenting import choose_evidence
from game.ui.room import Room
from game.ui.text import Words, joined, lines, link, muted, paragraphs, plain
from game.ui.theme import BLOOD, BRASS, SAGE
from runtime.errors import Cancelled, InquestError, ModelError
from runtime.settings import SCRIPTED
from runtime.text import one_line
from scripts_library.goals import PLAYER
from scripts_library.script import Character


class InterviewScreen(Room):
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [keys.SEARCH, keys.SHOW, keys.ACCUSE, keys.HINT, keys.INSTRUCTOR, keys.STOP]

    _answering = False

    def foot(self) -> ComposeResult:
        yield Words(id="fault")
        yield Words(id="nudge")
        yield Line(select_on_focus=False)

    def key_rows(self) -> Sequence[Sequence[Binding]]:
        return [
            [keys.NEXT_SUSPECT, keys.SEARCH, keys.SHOW, keys.NOTEBOOK, keys.TABLE, keys.ACCUSE, keys.HINT],
            [keys.LIKE, keys.DISLIKE, keys.RATE, keys.INSTRUCTOR, keys.CHECKS, keys.STATES, keys.HELP],
        ]

    def commands(self) -> Iterator[Command]:
        yield from super().commands()
        if self.inquest.hidden:
            return
        supply = self.inquest.supply
        if supply.standing_in and not supply.status:
            yield "Download or load the models", partial(supply.serve, self.game)
        elif not supply.standing_in and self.game.conditions.model != SCRIPTED:
            yield "Play the author's lines instead of the model", partial(supply.give_up, self.game)
        yield "Leave for the list of cases", self.leave

    def status(self) -> Content:
        state, clues, acts = self.game.state, self.game.script.clues, self.game.script.acts
        instructor = plain("on", SAGE) if state.instructor else plain("off", f"bold {BLOOD}")
        parts = [
            plain("author's lines", BRASS) if self.inquest.supply.standing_in else None,
            plain(f"−{cost} points", BLOOD) if (cost := penalty(state)) and not state.score else None,
            link(muted(f"act {len(state.acts)}/{len(acts)}"), "screen.briefing") if len(acts) > 1 else None,
            link(muted(f"{len(state.found)}/{len(clues)} clues"), "app.notebook") if clues else None,
            link(muted("instructor ") + instructor, "screen.instructor") if self.inquest.offers("instructor") else None,
        ]
        return joined(" · ", parts)

    def on_mount(self) -> None:
        self._say_fault("")
        seconds = 2 if self.inquest.launch.hosted else 0.5
        self.set_interval(seconds, lambda: self.query_one("#status", Words).show(self.status()))

    def on_unmount(self) -> None:
        if self.asking:
            self.asking.cancel.set()

    def tail(self) -> Content:
        offered = (link(muted(f"↓ {idea}"), f"screen.borrow({n})") for n, idea in enumerate(self._ideas()))
        return paragraphs(news(self.game.state), lines(*offered))

    def redraw(self, _: object = None) -> None:
        super().redraw()
        if self.is_attached:
            self.query_one(Input).placeholder = one_line(self._invitation())
            self.query_one("#nudge", Words).show(nudge(self.game))

    def on_input_submitted(self, event: Input.Submitted) -> None:
        typed, game, who = event.value, self.game, self.who
        is_answer = self._is_asked() and not typed.rstrip().endswith(("?", "？"))
        if not (typed.strip() or is_answer or self.at_table) or self._answering or not self._is_free():
            return
        event.input.value = event.input.value.removeprefix(typed)
        if is_answer:
            self._answering = True
            self.run_worker(self._answer(typed), group="turn")
        elif typed.strip():
            move = partial(game.ask, who.id, typed, at_table=self.at_table)
            self._put(Asking(who, self.at_table, move, muted(typed), typed))
        elif speaker := next_speaker(game.state):
            self._put(Asking(speaker, True, game.listen))
        else:
            self.notify("Nobody has anything more to ask just now. Show them something new.")

    def action_stop(self) -> None:
        self._say_fault("")
        if (asking := self.asking) and not asking.cancel.is_set():
            asking.cancel.set()
            self._give_back(asking.typed)
            if not asking.reply:
                self.asking = None
        self.earlier = None
        self.redraw()

    def move_selection(self, by: int) -> None:
        """Past the last reply, the arrows go through the suggestions, but never over the player's own words."""
        ideas, typed = self._ideas(), self.query_one(Input).value
        if typed in ideas:
            self._type([*ideas, ""][ideas.index(typed) + by])
        elif by > 0 and ideas and not (typed or self.earlier):
            self._type(ideas[0])
        else:
            super().move_selection(by)

    def action_borrow(self, idea: int) -> None:
        if (typed := self.query_one(Input).value) in (ideas := self._ideas()) or not typed:
            self._type("".join(ideas[idea : idea + 1]))

    def action_search(self) -> None:
        if self.game.script.all_places():
            self.app.push_screen(SearchDialog(self.game))
        else:
            self.notify("This case has no places to search.")

    @work(group="present")
    async def action_present(self) -> None:
        game, who, at_table = self.game, self.who, self.at_table
        if not evidence(game.state):
            self.notify(f"You have nothing to show yet. Search a place with {keys.key_name(keys.SEARCH)}.")
        elif self._is_free() and (chosen := await choose_evidence(self.app, game.state, who)):
            item, statement = chosen
            move = partial(game.show, item.id, who.id, at_table=at_table)
            if statement:
                move = partial(game.confront, who.id, statement.id, item.id, at_table=at_table)
            self._put(Asking(who, at_table, move, presenting(item, statement)))

    def action_hint(self) -> None:
        self.app.push_screen(HintDialog(self.game))

    def action_accuse(self) -> None:
        def accuse(who: Character | None) -> None:
            if who:
                self.inquest.attempt(partial(self.game.accuse, who.id), lambda _: self.leave())

        if self._is_free():
            self.app.push_screen(AccuseDialog(self.game, self.who), accuse)

    def action_instructor(self) -> None:
        self.inquest.attempt(lambda: self.game.set_instructor(not self.game.state.instructor), self.redraw)

    def _is_asked(self) -> bool:
        return self.game.state.awaits_player and self.game.state.pending in self.positions

    def _ideas(self) -> list[str]:
        return [] if self.asking or self._is_asked() else suggestions(self.game.state, self.who)

    def _invitation(self) -> str:
        if self._is_asked():
            return "Your answer… or Enter to say nothing"
        return f"Ask {self.who.name}…" + (" or Enter to listen" if self.at_table else "")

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
        turn = None
        try:
            turn = await off_thread(asking.put)
        except Cancelled:
            pass
        except InquestError as error:
            self._say_fault(self._disclosed(error))
            if not asking.cancel.is_set():
                self._give_back(asking.typed)
        if self.asking is asking:
            self.asking = None
        self.redraw()
        if turn and not (self.asking or asking.cancel.is_set()):
            self._carry_on(turn)

    def _carry_on(self, turn: Turn) -> None:
        """A suspect who is asked answers at once. In private they may ask back, unless the player has moved on."""
        game, who = self.game, self.who
        is_lingering = (
            self.is_active and who.id == turn.character and not (self.at_table or self.query_one(Input).value)
        )
        if turn.to not in (None, PLAYER) and (asked := next_speaker(game.state)):
            self._put(Asking(asked, True, game.listen))
        elif is_lingering and wants_to_ask(game.state, who):
            self._put(Asking(who, False, partial(game.listen, alone_with=who.id)))

    async def _answer(self, typed: str) -> None:
        await self.inquest.supply.usable.wait()
        try:
            await off_thread(partial(self.game.answer, typed))
        except InquestError as error:
            self._say_fault(self._disclosed(error))
            self._give_back(typed)
        self._answering = False
        self.redraw()

    def _give_back(self, typed: str) -> None:
        self._type(f"{typed} {self.query_one(Input).value}".strip())

    def _type(self, text: str) -> None:
        box = self.query_one(Input)
        box.value, box.cursor_position = text, len(text)

    def _disclosed(self, error: InquestError) -> str:
        """A model's fault names the model, and so a study's condition."""
        is_a_tell = self.inquest.hidden and isinstance(error, ModelError)
        return "No answer came. Ask again, and tell the researcher if it goes on." if is_a_tell else str(error)

    def _say_fault(self, message: str) -> None:
        self.query_one("#fault", Words).show(plain(message))
