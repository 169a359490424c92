"""One speech, with what prompted it, its rating and anything that it brought out."""

from textual.containers import VerticalGroup
from textual.content import Content

from annotation.events import HELPFULNESS, Rated, Turn
from game.engine.approaches import held_out
from game.engine.evidence import Evidence, cover_key
from game.engine.game import Game
from game.engine.scoring import MISSTEP_COST
from game.engine.state import GameState
from game.ui import keys
from game.ui.asking import Asking
from game.ui.rating import rating_of
from game.ui.text import Words, joined, lines, link, muted, name_of, paragraphs, plain
from game.ui.theme import BLOOD, BRASS, MUTED, SAGE, colour_of
from scripts_library.goals import PLAYER
from scripts_library.lookup import find_character
from scripts_library.script import Character

_FLAGS = {"lie": "caught lying", "broke": "AI broke"}


def presenting(item: Evidence, statement: Evidence | None) -> Content:
    held = plain(item.attributed if item.speaker else item.name, BRASS)
    return muted(f"You set “{statement.text}” against: " if statement else "You show: ") + held


class Exchange(VerticalGroup):
    def __init__(self, game: Game) -> None:
        parts = [Words(classes=part) for part in ("question", "speech", "answer", "entry")]
        super().__init__(*parts)
        self.question, self.speech, self.answer, self.entry = parts
        self.game = game
        self.turn: int | None = None

    def show_turn(self, position: int, *, selected: bool, cramped: bool) -> None:
        state = self.game.state
        turn, answer = state.turns[position], state.answers.get(position)
        self.turn = position
        self.set_class(selected, "selected")
        marks = [
            muted(f"asks {'you' if turn.to == PLAYER else find_character(state.script, turn.to).name}")
            if turn.to
            else None,
            muted(f"#{state.turn_number(position)}{' ✎' if position in state.acquired.values() else ''}"),
            plain("a scripted lie", f"bold {BRASS}") if state.revealed and turn.lied else None,
            _marks(rating_of(self.game, position), selected, cramped),
        ]
        reply = plain(turn.reply) + muted(" — you cut in." if turn.cancelled else "")
        self._show(find_character(state.script, turn.character), _prompt(state, turn), joined("  ", marks), reply)
        self.answer.show(_players(muted(answer.text or "You say nothing.")) if answer else Content())
        title, entry = _outcome(state, position)
        if title != self.entry.border_title:
            self.entry.border_title = title
        self.entry.show(entry)

    def show_asking(self, asking: Asking, beat: int) -> None:
        dots = plain("···", MUTED).stylize(f"bold {BRASS}", beat % 3, beat % 3 + 1)
        waiting = "is thinking" if asking.begun else "will answer when the models are ready"
        words = plain(asking.reply.strip()) or plain(f"{asking.who.name} {waiting}", f"italic {MUTED}")
        self._show(asking.who, asking.caption, keys.hint(keys.STOP), joined(" ", [words, dots]))
        self.answer.show(Content())
        self.entry.show(Content())

    async def on_click(self) -> None:
        if self.turn is not None:
            await self.screen.run_action(f"select({self.turn})")

    def _show(self, who: Character, prompt: Content, marks: Content, reply: Content) -> None:
        self.question.show(_players(prompt))
        self.speech.styles.border_left = ("outer", colour_of(self.game.script, who))
        self.speech.show(lines(joined("  ", [name_of(self.game.script, who), marks]), reply))


def _players(words: Content) -> Content:
    return plain("› ", BRASS) + words if words else words


def _prompt(state: GameState, turn: Turn) -> Content:
    """Another character's question is not repeated: it stands just above."""
    item = state.catalogue.get(turn.clue or "")
    if item and turn.question.endswith(held_out(item)):
        return presenting(item, state.catalogue.get(turn.statement or ""))
    return muted("" if turn.asker else turn.question)


def _outcome(state: GameState, position: int) -> tuple[str, Content]:
    turn, answer = state.turns[position], state.answers.get(position)
    if turn.unlocked:
        covers = [state.catalogue[cover_key(id)] if cover_key(id) in state.acquired else None for id in turn.unlocked]
        entries = (
            lines(plain(cover.text if cover else "", f"strike {MUTED}"), plain(state.catalogue[id].text))
            for id, cover in zip(turn.unlocked, covers, strict=True)
        )
        return "◆ A lie breaks" if any(covers) else "◆ A secret comes out", paragraphs(*entries)
    if answer and answer.gave_away:
        return "◆ You let something slip", lines(*(plain(state.catalogue[id].text) for id in answer.gave_away))
    if turn.landed:
        return "◆ That struck home", plain("The story cannot be true, though they will not give way.")
    return "✗ It does not stick", plain(
        f"That proves nothing. −{MISSTEP_COST} points." if turn.statement else "", BLOOD
    )


def _marks(rated: Rated, selected: bool, cramped: bool) -> Content:
    """The rating so far. On the selected reply, the parts that are not set are offered too."""
    detail = HELPFULNESS.get(rated.helpfulness or 0, "rated" if rated.reasons or rated.comment else "")
    parts = [
        ("like", plain("▲ liked" if rated.rating == "like" else "", f"bold {SAGE}"), "△ like"),
        ("dislike", plain("▼ disliked" if rated.rating == "dislike" else "", f"bold {BLOOD}"), "▽ dislike"),
        ("rate", plain(_FLAGS.get(rated.flag or "", detail), BRASS), "… more"),
    ]
    if not selected:
        return joined("  ", (given for _, given, _ in parts))
    return joined(
        "  ",
        (link(given or muted(offer[0] if cramped else offer), f"screen.{action}") for action, given, offer in parts),
    )
