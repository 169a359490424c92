"""The hints bought so far towards the next step, and the offer of a plainer one."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from annotation.cli import counted
from game.engine.game import Game
from game.engine.hints import next_hint
from game.engine.scoring import HINT_COST
from game.ui import keys
from game.ui.frames import Dialog
from game.ui.text import Words, muted, paragraphs, plain

TAKE = keys.key("enter", "take", "take a hint")


class HintDialog(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [TAKE]

    def __init__(self, game: Game) -> None:
        super().__init__("Hints")
        self.game = game

    def body(self) -> ComposeResult:
        yield Words(id="hints")

    def key_rows(self) -> Sequence[Sequence[Binding]]:
        return [[TAKE, keys.CLOSE]]

    def on_mount(self) -> None:
        self._redraw()

    def action_take(self) -> None:
        self.inquest.attempt(self.game.hint, self._redraw)

    def _redraw(self, _: object = None) -> None:
        state = self.game.state
        coming = next_hint(state)
        taken = [plain(hint.text) for hint in state.hints if coming and hint.goal == coming.goal]
        if coming is None:
            offer = "You have all that the case rests on. The rest is in your notebook, and your head."
        elif coming in state.hints:
            offer = "That is as plain as it gets."
        else:
            offer = f"{'A plainer hint' if taken else 'A hint'} costs {counted(HINT_COST, 'point')}."
        for words in self.query("#hints").results(Words):  # none, if the dialog has been closed meanwhile
            words.show(paragraphs(*taken, muted(offer)))
