"""Rating a reply: with one key, or in full."""

import re
from collections.abc import Sequence
from typing import ClassVar, Literal

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from annotation.events import HELPFULNESS, REASONS, Rated
from game.engine.game import Game
from game.ui import keys
from game.ui.fields import Scale, Ticks, Writing
from game.ui.keeping import KeepingDialog
from game.ui.text import Words, muted, plain

SAVE = keys.key("enter", "submit", "save", "Save this rating")
NEXT = keys.key("tab", "app.focus_next", "next part")
_FLAGS = {1: "lie", 2: "broke"}


def rating_of(game: Game, turn: int) -> Rated:
    return game.state.ratings.get(turn, Rated(turn=turn))


def amend(game: Game, turn: int, **changes: object) -> None:
    game.rate(rating_of(game, turn).model_copy(update=changes))


def toggle(game: Game, turn: int, thumb: Literal["like", "dislike"]) -> None:
    amend(game, turn, rating=None if rating_of(game, turn).rating == thumb else thumb)


def turns_named(game: Game, comment: str) -> tuple[int, ...]:
    """The positions of those that it mentions as "#12". Any other number is only text."""
    positions = dict(enumerate(game.state.turns, 1))
    numbers = map(int, re.findall(r"[#＃](\d{1,6})\b", comment, re.ASCII))
    return tuple(dict.fromkeys(positions[number] for number in numbers if number in positions))


class RatingDialog(KeepingDialog[dict[str, object]]):
    """The player's own words come first, so that the boxes do not supply them."""

    AUTO_FOCUS = "Writing"
    BINDINGS: ClassVar[list[BindingType]] = [SAVE]

    def __init__(self, game: Game, turn: int) -> None:
        self.game, self.turn, self.said = game, turn, game.state.turns[turn]
        super().__init__(f"Rate this {'question' if self.said.to else 'reply'} from {self.said.character_name}")
        rated = rating_of(game, turn)
        reasons = {name: label for name, label in REASONS.items() if not (self.said.to and name == "qa")}
        flag = next((level for level, name in _FLAGS.items() if name == rated.flag), None)
        self.comment = Writing("In your own words. #12 points at another turn", rated.comment)
        self.helpfulness = Scale("How helpful was it?", HELPFULNESS, rated.helpfulness)
        self.flag = Scale("Was something wrong?", {1: "I caught them lying", 2: "The AI broke"}, flag)
        self.reasons = Ticks("Why? Space ticks any that apply", reasons, rated.reasons)

    def body(self) -> ComposeResult:
        truth = "A scripted lie: " if self.said.lied else "Not a scripted lie: "
        yield Words(muted(truth if self.game.state.revealed else "") + plain(self.said.reply, "italic"), id="quote")
        yield from (self.comment, self.helpfulness, self.flag, self.reasons)

    def key_rows(self) -> Sequence[Sequence[Binding]]:
        return [[SAVE, NEXT, keys.CLOSE]]

    def entered(self) -> dict[str, object]:
        comment = self.comment.text.strip()
        return {
            "helpfulness": self.helpfulness.value,
            "reasons": tuple(self.reasons.chosen),
            "comment": comment,
            "flag": _FLAGS.get(self.flag.value or 0),
            "refers_to": turns_named(self.game, comment),
        }

    def store(self, entry: dict[str, object]) -> None:
        amend(self.game, self.turn, **entry)
