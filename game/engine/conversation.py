"""The suspects with their models: who speaks next, and in answer to what. It records nothing."""

from collections.abc import Iterable
from threading import Event

from annotation.events import Conditions, Turn
from game.characters.decide import question_for
from game.characters.models import Models
from game.characters.suspect import Suspect
from game.engine.approaches import Approach
from game.engine.hearsay import hearsay
from game.engine.speaker import OnWords, Speaker
from game.engine.state import GameState
from game.engine.table import Inquiry
from game.engine.turn import TurnTaker
from scripts_library.goals import PLAYER
from scripts_library.lookup import find_character
from scripts_library.script import Character


class Conversation:
    def __init__(self, state: GameState, models: Models, *, grounded: bool) -> None:
        self.state, self.models = state, models
        self.suspects = {who.id: Suspect(state.script, who, models, grounded=grounded) for who in state.cast}
        for who in state.cast:
            self._refresh(who)

    def warm(self, cancel: Event, only: Iterable[str] | None) -> None:
        for who in only or self.suspects:
            self.suspects[who].warm(cancel)

    def answer(
        self, who: Character, approach: Approach, conditions: Conditions, on_words: OnWords, cancel: Event
    ) -> Turn:
        return TurnTaker(self._speaker(who, conditions, cancel), approach).take(on_words)

    def question(
        self, inquiry: Inquiry, at_table: bool, conditions: Conditions, on_words: OnWords, cancel: Event
    ) -> Turn:
        self._refresh(inquiry.asker)
        speaker, script = self._speaker(inquiry.asker, conditions, cancel), self.state.script
        listener = script.player if inquiry.to == PLAYER else find_character(script, inquiry.to)
        states = speaker.talk[-1].states if speaker.talk else {}
        turn = speaker.speak("", question_for(listener.name, inquiry.ask.says), states, (), on_words)
        return turn.model_copy(update={"to": inquiry.to, "inquiry": inquiry.id, "told": (), "at_table": at_table})

    def _speaker(self, who: Character, conditions: Conditions, cancel: Event) -> Speaker:
        used = conditions.model_copy(update={"model": self.models.spec})
        return Speaker(self.suspects[who.id], self.state, used, cancel)

    def _refresh(self, who: Character) -> None:
        self.suspects[who.id].remember(set(self.state.unlocked), self.state.talk_with(who.id), hearsay(self.state, who))
