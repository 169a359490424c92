"""One question and its reply, with its rating and anything that it brought out."""

from collections.abc import Sequence
from time import monotonic

from textual.containers import VerticalGroup
from textual.content import Content

from annotation.events import HELPFULNESS, Rated, Turn
from game.engine.game import Game
from game.ui import keys
from game.ui.asking import Asking
from game.ui.rating import rating_of
from game.ui.text import Words, joined, lines, link, muted, name_of, paragraphs, plain
from game.ui.theme import BLOOD, BRASS, MUTED, SAGE, colour_of
from scripts_library.script import Character, Clue


class Exchange(VerticalGroup):
    def __init__(self, game: Game) -> None:
        self.question, self.speech, self.entry = (Words(classes=part) for part in ("question", "speech", "entry"))
        super().__init__(self.question, self.speech, self.entry)
        self.game = game
        self.turn: int | None = None

    def show_turn(self, who: Character, position: int, talk: Sequence[Turn], *, selected: bool, cramped: bool) -> None:
        turn, script = self.game.state.turns[position], self.game.script
        self.turn = position
        self.set_class(selected, "selected")
        clue = next((clue for clue in script.clues if clue.id == turn.clue), None)
        reply = plain(turn.reply) + muted(" — you cut in." if turn.cancelled else "")
        self._show(who, turn.question, clue, _marks(rating_of(self.game, position), selected, cramped), reply)
        entries = []
        for fact in (fact for fact in who.knows if fact.id in turn.unlocked):
            heard = any(fact.id in said.told for said in talk[: talk.index(turn)])
            cover = fact.secret.cover if fact.secret else None
            self.entry.border_title = plain("◆ A lie breaks" if cover else "◆ A secret comes out")
            self.entry.border_subtitle = plain("in your notebook")
            entries.append(lines(plain(cover if heard else "", f"strike {MUTED}"), plain(fact.says)))
        self.entry.show(paragraphs(*entries))

    def show_asking(self, asking: Asking) -> None:
        dots = plain("···", MUTED).stylize(f"bold {BRASS}", lit := int(monotonic() * 3) % 3, lit + 1)
        waiting = "is thinking" if asking.begun else "will answer when the models are ready"
        words = plain(asking.reply.strip()) or plain(f"{asking.who.name} {waiting}", f"italic {MUTED}")
        self._show(asking.who, asking.question, asking.clue, keys.hint(keys.STOP), joined(" ", [words, dots]))
        self.entry.show(Content())

    async def on_click(self) -> None:
        if self.turn is not None:
            await self.screen.run_action(f"select({self.turn})")

    def _show(self, who: Character, question: str, clue: Clue | None, marks: Content, reply: Content) -> None:
        asked = muted("You show: ") + plain(clue.name, BRASS) if clue else muted(question)
        self.question.show(plain("› ", BRASS) + asked)
        self.speech.styles.border_left = ("outer", colour_of(self.game.script, who))
        self.speech.show(lines(joined("  ", [name_of(self.game.script, who), marks]), reply))


def _marks(rated: Rated, selected: bool, cramped: bool) -> Content:
    """The rating so far. On the selected reply, the parts that are not set are offered too."""
    detail = HELPFULNESS.get(rated.helpfulness or 0, "rated" if rated.reasons or rated.comment else "")
    parts = [
        ("like", plain("▲ liked" if rated.rating == "like" else "", f"bold {SAGE}"), "△ like"),
        ("dislike", plain("▼ disliked" if rated.rating == "dislike" else "", f"bold {BLOOD}"), "▽ dislike"),
        ("rate", plain(detail, BRASS), "… more"),
    ]
    if not selected:
        return joined("  ", (given for _, given, _ in parts))
    return joined(
        "  ",
        (link(given or muted(offer[0] if cramped else offer), f"screen.{action}") for action, given, offer in parts),
    )
