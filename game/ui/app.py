"""The game from its first screen to its last."""

import asyncio
import os
import sys
from collections.abc import Callable, Iterator, Set
from contextlib import suppress
from functools import partial
from typing import Any, ClassVar, NoReturn, TypeVar

from rich.text import Text
from textual.actions import SkipAction
from textual.app import App
from textual.binding import Binding, BindingType
from textual.events import DescendantFocus
from textual.widgets import Input, TextArea

from annotation.consent import Choices, notice
from annotation.store import Store
from game.engine.game import Game
from game.ui import keys, sitting
from game.ui.background import let_finish, off_thread
from game.ui.choosers import RoleDialog
from game.ui.consent import ConsentScreen
from game.ui.course import play_through
from game.ui.crash import crash_report
from game.ui.frames import Command
from game.ui.help import HelpDialog
from game.ui.launch import Launch
from game.ui.notebook import NotebookDialog, NoteDialog
from game.ui.palette import Actions
from game.ui.picker import PickerScreen
from game.ui.reading import Reading
from game.ui.supply import ModelSource, Supply
from game.ui.theme import THEME
from runtime.errors import InquestError
from runtime.text import clean
from scripts_library.script import Character, Script

Result = TypeVar("Result")
GRACE_SECONDS = 0.3


class InquestApp(App[None]):
    TITLE = "Inquest"
    CSS_PATH = "inquest.tcss"
    COMMANDS: ClassVar = {Actions}
    BINDINGS: ClassVar[list[BindingType]] = [keys.NOTE, keys.HELP, keys.PALETTE, keys.WITHDRAW, keys.QUIT]

    def __init__(self, store: Store, launch: Launch, source: ModelSource | None = None) -> None:
        super().__init__()
        self.HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (110, "-wide")]
        self.VERTICAL_BREAKPOINTS = [(0, "-short"), (32, "-tall")]
        self.register_theme(THEME)
        self.theme = THEME.name
        self.store, self.launch = store, launch
        usual = ModelSource(launch.load, lambda *_: []) if launch.hosted else ModelSource(launch.load)
        self.supply = Supply(self, source or usual, launch.base_url)
        self.hidden: Set[str] = frozenset()
        """What a blind study keeps from its participants."""
        self.withdraw: Callable[[], None] | None = None
        self.game: Game | None = None
        self.painted = asyncio.Event()
        self._in_order = asyncio.Lock()

    def run(self, **options: Any) -> NoReturn:
        """Ends the process. A thread inside a model cannot be stopped, and would stall or abort Python's own exit."""
        super().run(**options)
        let_finish(GRACE_SECONDS)
        self.store.close()
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(self.return_code or 0)

    def on_mount(self) -> None:
        if self.launch.code is not None:
            from game.ui.study import take_part  # only a participant waits for a study's modules

            self.run_worker(take_part(self, self.launch.code), group="sitting")
        else:
            self.run_worker(self._sit(), group="sitting")
            self.run_worker(self._preload(), group="models")

    def on_descendant_focus(self, event: DescendantFocus) -> None:
        if self.launch.hosted and isinstance(event.widget, Input | TextArea):
            event.widget.cursor_blink = False  # each blink is a repaint, on cores that every tab shares

    def on_unmount(self) -> None:
        self.supply.stop()

    def attempt(self, move: Callable[[], Result], then: Callable[[Result], object] = lambda _: None) -> None:
        """Makes a move that writes to the store, in turn and off this thread. If it fails, says so instead."""

        async def make() -> None:
            async with self._in_order:
                try:
                    result = await off_thread(move)
                except InquestError as error:
                    self.say(error)
                else:
                    then(result)

        self.run_worker(make(), group="moves")

    def offers(self, action: str) -> bool:
        special = {"command_palette": not self.launch.hosted, "withdraw": self.withdraw is not None}
        return special.get(action.removeprefix("app."), keys.TELLS.get(action) not in self.hidden)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.offers(action)

    def anywhere(self) -> list[Binding]:
        return [keys.HELP, keys.QUIT, *([keys.NOTE] if self.game else []), *([keys.WITHDRAW] if self.withdraw else [])]

    def commands(self) -> Iterator[Command]:
        if not (self._is_open(ConsentScreen) or self.launch.code):
            yield "Change whether my games may be exported (consent)", self._review_consent

    def action_help(self) -> None:
        if not self._is_open(HelpDialog):
            self.push_screen(HelpDialog())

    def action_note(self) -> None:
        if self.game and not self._is_open(NoteDialog):
            self.push_screen(NoteDialog(self.game))

    def action_withdraw(self) -> None:
        if self.withdraw:
            self.withdraw()

    def action_notebook(self) -> None:
        if self.game and not self._is_open(NotebookDialog):
            self.push_screen(NotebookDialog(self.game))

    def action_read_on(self) -> None:
        self.screen.query_one(Reading).scroll_page_down()

    def action_copy_or_quit(self) -> None:
        if self.screen.get_selected_text() or getattr(self.focused, "selected_text", ""):
            raise SkipAction
        self.exit()

    async def _sit(self) -> None:
        if self.store.choices() is None:
            await self.push_screen_wait(self._consent_screen(None))
        only = self.launch.script
        while True:
            if game := await self._choose(only):
                if not game.state.revealed:
                    self.run_worker(self._serve(game), group="models", exclusive=True)
                await play_through(self, game)
                if game.state.finished:
                    self.notify("The case is closed. Thank you for playing.")
            only = None

    async def _preload(self) -> None:
        await self.painted.wait()
        with suppress(InquestError):  # it is said if the player opens that game
            likely = await off_thread(partial(sitting.likely_models, self.store, self.launch))
            if likely and not self.game:
                self.supply.preload(*likely)

    async def _choose(self, only: Script | None) -> Game | None:
        saved = sitting.saved_games(self.store, only)
        cases = sitting.listings(self.launch, others=not only)
        choice = cases[0] if only and not saved else await self.push_screen_wait(PickerScreen(saved, cases))
        try:
            if not isinstance(choice, sitting.Listing):
                return await off_thread(partial(sitting.open_game, self.store, self.launch, choice))
            script = await off_thread(partial(sitting.script_of, self.launch, choice))
            role = self.launch.role if script is self.launch.script else None
            if not (role or script.tutorial) and any(who.playable for who in script.characters):
                if (part := await self.push_screen_wait(RoleDialog(script))) is None:
                    return None
                role = part.id if isinstance(part, Character) else None
            return await off_thread(partial(sitting.open_game, self.store, self.launch, script, role))
        except InquestError as error:
            self.say(error)
            return None

    async def _serve(self, game: Game) -> None:
        await self.painted.wait()
        self.supply.serve(game)
        if outside := sitting.outside_model(game.conditions.model):
            self.notify(clean(f"Your questions go to the outside model {outside}."), markup=False)

    def _review_consent(self) -> None:
        self.attempt(self.store.choices, lambda before: self.push_screen(self._consent_screen(before)))

    def _consent_screen(self, before: Choices | None) -> ConsentScreen:
        spec = self.game.conditions.model if self.game else self.launch.conditions.get("model", "")
        where = None if self.launch.hosted else self.store.location
        return ConsentScreen("Before you begin", notice(where, sitting.outside_model(spec)), before, self.store.choose)

    def _is_open(self, kind: type) -> bool:
        return any(isinstance(screen, kind) for screen in self.screen_stack)

    def say(self, error: InquestError) -> None:
        self.notify(clean(str(error)), severity="error", timeout=15, markup=False)

    def _fatal_error(self) -> None:
        """Textual's own report prints every local variable: the script's secrets, and any API key."""
        assert self._exception
        self.panic(Text(crash_report(self._exception, spoilers=self.launch.researcher)))
