"""The headless game. The screen, `replay` and the benchmarks all drive this."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from annotation import events
from annotation.events import Conditions, Event, Turn
from annotation.store import Store
from game.engine import approaches, scoring, table
from game.engine.approaches import Approach
from game.engine.hints import next_hint
from game.engine.notebook import find_evidence
from game.engine.state import GameState
from game.engine.typed import MAX_NOTE_CHARACTERS, chosen, spoken, within
from runtime.errors import Cancelled, InquestError
from scripts_library import rules
from scripts_library.goals import PLAYER
from scripts_library.lookup import find_character, find_place, find_role
from scripts_library.script import Character, Clue, Script

if TYPE_CHECKING:
    from game.characters.models import Models
    from game.engine.conversation import Conversation

OnWords = Callable[[str], None]
Cancel = threading.Event | None


def _unheard(words: str) -> None:
    pass


class Game:
    """Every move is stored before it takes effect. One turn runs at a time; other moves may come from any thread.

    In a turn, `on_words` gets each new piece of the speech. Cancelled before any, it raises and stores nothing.
    """

    def __init__(self, store: Store, game_id: str) -> None:
        """Opens a stored game where it stopped."""
        self.store, self.id = store, game_id
        self.state = GameState.of(store.events(game_id))
        started = self.state.events[0]
        assert isinstance(started, events.Started)
        self.script, self.conditions = self.state.script, started.conditions
        self.pace: float | None = None
        """In a blind study, the seconds after which every speech comes, whole. Until then nothing of it is stored."""
        self._conversation: Conversation | None = None
        self._log_lock, self._turn_lock = threading.RLock(), threading.Lock()

    @classmethod
    def new(
        cls,
        store: Store,
        script: Script,
        conditions: Conditions,
        *,
        instructor: bool,
        automated: bool,
        role: str | None = None,
    ) -> Game:
        written = script.model_dump(mode="json", exclude_none=True)
        role = role and find_role(script, role).id
        started = events.Started(script=written, conditions=conditions, instructor=instructor, role=role)
        return cls(store, store.create_game(started, automated=automated))

    def use(self, models: Models) -> None:
        """Gives the suspects their models, or better ones. Searching and rating need none."""
        from game.engine.conversation import Conversation  # it brings LangChain and FAISS, which a menu can spare

        self._conversation = Conversation(self.state, models, grounded=self.conditions.npc == "grounded")

    @property
    def has_models(self) -> bool:
        return self._conversation is not None

    def warm(self, cancel: Cancel = None, only: Iterable[str] | None = None) -> None:
        """Has the model read each sheet ahead of the first question."""
        self._talk.warm(cancel or threading.Event(), only)

    def ask(
        self, who: str, text: str, on_words: OnWords = _unheard, cancel: Cancel = None, *, at_table: bool = False
    ) -> Turn:
        person = self._suspect(who)
        return self._put(person, approaches.asking(self.state, person, text, at_table), on_words, cancel)

    def show(
        self, what: str, who: str, on_words: OnWords = _unheard, cancel: Cancel = None, *, at_table: bool = False
    ) -> Turn:
        """`what` is a clue, or the id of some testimony."""
        return self._put(self._suspect(who), approaches.showing(self.state, what, at_table), on_words, cancel)

    def confront(
        self,
        who: str,
        statement: str,
        what: str,
        on_words: OnWords = _unheard,
        cancel: Cancel = None,
        *,
        at_table: bool = False,
    ) -> Turn:
        """Sets evidence against something that they said. One that misses costs points."""
        person = self._suspect(who)
        return self._put(
            person, approaches.confronting(self.state, person, statement, what, at_table), on_words, cancel
        )

    def listen(
        self, on_words: OnWords = _unheard, cancel: Cancel = None, *, alone_with: str | None = None
    ) -> Turn | None:
        """One speech: the answer that the table is waiting for, or else a new question. None if nobody has one."""
        state = self.state
        if not alone_with and state.pending is not None and (asked := state.turns[state.pending]).to != PLAYER:
            approach = Approach(asked.reply, asker=self._suspect(asked.character), at_table=True)
            return self._put(self._suspect(asked.to or ""), approach, on_words, cancel)
        if (inquiry := table.next_inquiry(state, self._suspect(alone_with) if alone_with else None)) is None:
            return None
        return self._take(partial(self._talk.question, inquiry, not alone_with, self.conditions), on_words, cancel)

    def answer(self, text: str) -> events.Answered:
        """Answers the question put to the player. With no words, they keep silent."""
        with self._turn_lock:
            self._go_on_investigating()
            if (pending := self.state.pending) is None or not self.state.awaits_player:
                raise InquestError("Nobody is waiting for your answer. Fix: listen until someone asks you something.")
            words = spoken(text, "answer")
            slipped = table.given_away(self.state, self.state.turns[pending].reply, words, self._talk.models)
            self._record(answered := events.Answered(turn=pending, text=words, gave_away=slipped))
        return answered

    def search(self, where: str) -> list[Clue]:
        """The clues that are new."""
        place = find_place(self.script, where)
        self._go_on_investigating()
        clues = self._waiting_in(place.name)
        self._record(events.Searched(place=place.name, found=tuple(clue.id for clue in clues)))
        return clues

    def places_worth_another_look(self) -> list[str]:
        """Those already searched, where something that the player has since learned points to a new clue."""
        names = (place.name for place in self.script.all_places())
        return [name for name in names if name in self.state.searched and self._waiting_in(name)]

    def hint(self) -> events.Hinted | None:
        """None once the player has all that they need. The same hint twice is free."""
        self._go_on_investigating()
        if (hint := next_hint(self.state)) and hint not in self.state.hints:
            self._record(hint)
        return hint

    def rate(self, rating: events.Rated) -> None:
        if not self.state.turns.keys() >= {rating.turn, *rating.refers_to}:
            raise InquestError("There is no such reply to rate. Fix: ask a question first.")
        self._record(rating.model_copy(update={"comment": within(rating.comment, MAX_NOTE_CHARACTERS, "comment")}))

    def note(self, text: str) -> None:
        self._record(events.Noted(text=within(text, MAX_NOTE_CHARACTERS, "note")))

    def set_instructor(self, on: bool) -> None:
        self._record(events.InstructorSet(on=on))

    def accuse(self, who: str) -> events.Accused:
        """The first is then argued, and the quiz taken. Later ones are answered, but score nothing."""
        accused = self._suspect(who).id
        self._go_on_investigating()
        self._record(accusation := events.Accused(character=accused, correct=accused in self.script.solution.culprits))
        return accusation

    def argue(self, method: str = "", motive: str = "", evidence: Sequence[str] = ()) -> None:
        self._require_unscored()
        cited, most = dict.fromkeys(find_evidence(self.state, typed).key for typed in evidence), scoring.MOST_EVIDENCE
        if len(cited) > most:
            raise InquestError(f"An accusation cites at most {most} pieces of evidence. Fix: drop some.")
        solution = self.script.solution
        method, motive = chosen(solution.method, method, "method"), chosen(solution.motive, motive, "motive")
        self._record(events.Argued(method=method, motive=motive, evidence=tuple(cited)))

    def answer_quiz(self, question: int, answers: Sequence[str]) -> None:
        """`question` counts from 0."""
        self._require_unscored()
        if not 0 <= question < len(quiz := self.script.quiz):
            raise InquestError(f"The quiz has {len(quiz)} questions. Fix: answer one of those.")
        picked = tuple(chosen(quiz[question], answer, "answer") for answer in answers)
        self._record(events.Quizzed(question=question, answers=picked))

    def settle(self) -> None:
        """Fixes the score, once there is an accusation to score."""
        with self._log_lock:
            if self.state.accusation and not self.state.score:
                self._record(scoring.score(self.state))

    def reveal(self) -> None:
        if not self.state.accusation:
            raise InquestError("The solution comes after an accusation. Fix: accuse someone first.")
        self.settle()
        if not self.state.revealed:
            self._record(events.Revealed())

    def answer_survey(self, answers: events.Surveyed) -> None:
        texts = {key: within(getattr(answers, key), MAX_NOTE_CHARACTERS, "answer") for key in ("worked", "broke")}
        self._record(answers.model_copy(update=texts | {"character": self._suspect(answers.character).id}))

    def finish(self) -> None:
        self.settle()
        self._record(events.Finished())

    @property
    def _talk(self) -> Conversation:
        assert self._conversation, "call `use` first"
        return self._conversation

    def _suspect(self, typed: str) -> Character:
        if (who := find_character(self.script, typed)) is self.state.role:
            raise InquestError(f"You are playing {who.name}. Fix: choose somebody else.")
        return who

    def _put(self, who: Character, approach: Approach, on_words: OnWords, cancel: Cancel) -> Turn:
        return self._take(partial(self._talk.answer, who, approach, self.conditions), on_words, cancel)

    def _take(self, speak: Callable[[OnWords, threading.Event], Turn], on_words: OnWords, cancel: Cancel) -> Turn:
        cancel, due = cancel or threading.Event(), time.monotonic() + (self.pace or 0)
        with self._turn_lock:
            self._go_on_investigating()
            turn = speak(on_words if self.pace is None else _unheard, cancel)
            if self.pace is not None and cancel.wait(due - time.monotonic()):
                raise Cancelled
            self._record(turn)
        return turn

    def _waiting_in(self, place: str) -> list[Clue]:
        held = self.state.acquired.keys()
        return [clue for clue in rules.findable(self.script, place, held, self.state.acts) if clue.id not in held]

    def _go_on_investigating(self) -> None:
        if self.state.revealed:
            raise InquestError("The case closed when its solution was shown. Fix: start a new game.")
        self.settle()

    def _require_unscored(self) -> None:
        if not self.state.accusation or self.state.score:
            raise InquestError("Only the first accusation is argued and scored. Fix: make this move straight after it.")

    def _record(self, event: Event) -> None:
        with self._log_lock:
            self.store.append(self.id, len(self.state.events), event)
            self.state.apply(event)
