"""Rating a reply: with one key, or in full."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar, Literal

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import SelectionList

from annotation.events import HELPFULNESS, REASONS, Rated
from game.engine.game import Game
from game.ui import keys
from game.ui.fields import Scale, Writing
from game.ui.frames import Dialog
from game.ui.text import Words, plain

SAVE = keys.key("enter", "submit", "save", "Save this rating")
NEXT = keys.key("tab", "app.focus_next", "next part")


def rating_of(game: Game, turn: int) -> Rated:
    return game.state.ratings.get(turn, Rated(turn=turn))


def amend(game: Game, turn: int, **changes: object) -> None:
    game.rate(rating_of(game, turn).model_copy(update=changes))


def toggle(game: Game, turn: int, thumb: Literal["like", "dislike"]) -> None:
    amend(game, turn, rating=None if rating_of(game, turn).rating == thumb else thumb)


class Reasons(SelectionList[str]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "screen.submit")]


class RatingDialog(Dialog[None]):
    AUTO_FOCUS = "Scale"
    BINDINGS: ClassVar[list[BindingType]] = [SAVE]

    def __init__(self, game: Game, turn: int) -> None:
        super().__init__(f"Rate this reply from {game.state.turns[turn].character_name}")
        self.game, self.turn = game, turn

    def body(self) -> ComposeResult:
        rated = rating_of(self.game, self.turn)
        yield Words(plain(self.game.state.turns[self.turn].reply, "italic"), id="quote")
        yield Scale("How helpful was it?", HELPFULNESS, rated.helpfulness)
        reasons = Reasons(*((plain(label), name, name in rated.reasons) for name, label in REASONS.items()))
        reasons.border_title = plain("Why? Space ticks any that apply")
        yield reasons
        yield Writing("In your own words", rated.comment)

    def key_rows(self) -> Sequence[Sequence[Binding]]:
        return [[SAVE, NEXT, keys.CLOSE]]

    def action_submit(self) -> None:
        ticked = self.query_one(Reasons).selected
        save = partial(
            amend,
            self.game,
            self.turn,
            helpfulness=self.query_one(Scale).value,
            reasons=tuple(name for name in REASONS if name in ticked),
            comment=self.query_one(Writing).text.strip(),
        )
        self.inquest.attempt(save, self.leave)
