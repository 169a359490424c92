"""Says what was decided, under the instructor, and writes down all that went into it."""

import time
from collections.abc import Callable, Sequence
from threading import Event
from zlib import crc32

from langchain_core.messages import convert_to_openai_messages

from annotation.events import Conditions, Turn
from fsm.machine import Machine
from game.characters.closings import freshest
from game.characters.cues import Act
from game.characters.decide import Decision
from game.characters.drafter import Drafter
from game.characters.garbles import GarbleJudge
from game.characters.knowledge import Known, locked_secrets
from game.characters.lines import authored_line
from game.characters.suspect import Suspect
from game.engine.state import GameState
from game.engine.versions import versions
from instructor import loop
from instructor.case import Case, Judge, Line, failures
from instructor.llm_judge import LlmJudge
from instructor.metrics import PAPER_METRICS, all_metrics
from instructor.retrieval import words_in
from instructor.trained.judge import default_judge, trained_versions
from runtime.errors import Cancelled, ModelError
from scripts_library import rules

SELF_HISTORY_TURNS = 40
OnWords = Callable[[str], None]


def _mood(machines: Sequence[Machine], states: dict[str, str]) -> str:
    now = [(machine, machine.state(states.get(machine.name, machine.initial))) for machine in machines]
    moods = [(state.acts or state.id).rstrip(".") for machine, state in now if state in machine.states]
    return ", ".join(moods)[:300] or "calm"


class Speaker:
    """Good for one speech."""

    def __init__(self, suspect: Suspect, state: GameState, conditions: Conditions, cancel: Event) -> None:
        self.suspect, self.state, self.conditions, self.cancel = suspect, state, conditions, cancel
        self.script, self.character, self.models = suspect.script, suspect.character, suspect.models
        self.talk = state.talk_with(self.character.id)
        self.instructor = state.instructor
        self.started = time.perf_counter()
        self.first_words: float | None = None
        self.drafter: Drafter | None = None
        self.llm_judge: LlmJudge | None = None

    def speak(
        self, heard: str, decision: Decision, states: dict[str, str], admit: Sequence[str], on_words: OnWords
    ) -> Turn:
        note = self.suspect.note(heard, _mood(rules.machines_of(self.character), states), decision, self.talk)
        case = self._case(heard, decision, admit)

        def show(new_words: str) -> None:
            self.first_words = self.first_words or time.perf_counter() - self.started
            on_words(new_words)

        reply, cancelled = loop.Reply(show), False
        try:
            self._fill(reply, note, decision, case, states)
        except Cancelled:
            if not reply.text:
                raise
            cancelled = True
        sent = self.drafter.sent if self.drafter else []
        told = () if cancelled else tuple(fact.id for fact in decision.facts)
        lies = {fact.id for fact in locked_secrets(self.character, {*self.state.unlocked, *admit}) if fact.id in told}
        seconds = time.perf_counter() - self.started
        return Turn(
            character=self.character.id,
            character_name=self.character.name,
            question=heard,
            reply=reply.text,
            source=reply.source,
            cancelled=cancelled,
            act=decision.act,
            told=told,
            lied=tuple(fact.id for fact in decision.facts if fact.id in lies and self._tells(reply, fact)),
            unlocked=tuple(admit),
            recalled=tuple(entry.text for entry in decision.recalled or decision.facts),
            note=note,
            prompts=tuple(convert_to_openai_messages(messages) for messages in sent),
            drafts=tuple(reply.drafts),
            verdicts=tuple(reply.verdicts),
            context=case.model_copy(update={"history": ()}),
            states=states,
            instructor=self.instructor,
            conditions=self.conditions,
            versions=versions() | trained_versions(),
            model_calls=len(sent) + (self.llm_judge.calls if self.llm_judge else 0),
            first_words_seconds=self.first_words or seconds,
            seconds=seconds,
        )

    def _tells(self, reply: loop.Reply, fact: Known) -> bool:
        """A baseline character is never pointed to the fact, and may have said something else altogether."""
        return self.suspect.grounded or 2 * len(words_in(reply.text) & words_in(fact.text)) >= len(words_in(fact.text))

    def _case(self, words: str, decision: Decision, admit: Sequence[str]) -> Case:
        unlocked = {*self.state.unlocked, *admit}
        telling = {fact.id for fact in decision.facts} if self.suspect.grounded else set()
        beyond_the_sheet = (fact.text for fact in decision.facts if fact.kind not in ("fact", "public"))
        return Case(
            metric="script",
            reply="",
            lang=self.script.language,
            question=words,
            history=tuple(self._standing_history(admit)),
            reference=(
                *(entry.text for entry in self.suspect.known),
                *beyond_the_sheet,
                f"You are {self.script.player.name}.",
            ),
            focus=tuple(fact.text for fact in decision.facts if fact.id in telling and fact.kind != "question"),
            speaker=self.character.name,
            tasks=tuple(task.text for task in self.character.tasks),
            style=self.character.style,
            # A cover story resembles its secret, and a false alarm there would mark the lie with a delay.
            secrets=tuple(fact.says for fact in locked_secrets(self.character, unlocked) if fact.id not in telling),
        )

    def _standing_history(self, admit: Sequence[str]) -> list[Line]:
        """What they are still held to: not a lie that they have since given up, nor a slip that went uncorrected."""
        retracted, lines = set(admit), []
        for turn in reversed(self.talk[-SELF_HISTORY_TURNS:]):
            slipped = any(verdict.metric in ("script", "grounding") for verdict in failures(turn.verdicts))
            if not slipped and retracted.isdisjoint(turn.told):
                lines += [Line(speaker="character", text=turn.reply), Line(speaker="user", text=turn.question)]
            retracted.update(turn.unlocked)
        return lines[::-1]

    def _fill(self, reply: loop.Reply, note: str, decision: Decision, case: Case, states: dict[str, str]) -> None:
        classifier: Judge = default_judge(self.models.entailer, self.models.embeddings)
        authored = authored_line(self.character, decision, self.script.language, len(self.talk))
        if self.models.chat is None or self._keeps_to_the_author(decision):
            return loop.speak_authored(case, classifier, authored, reply)
        if self.suspect.has_default_voice:
            classifier = GarbleJudge(classifier, authored)
        by_llm, budget = self.conditions.judges == "llm", self.conditions.revisions
        seed = crc32(f"{self.conditions.seed} {len(self.state.turns)}".encode()) >> 2
        stirred = [m for m in rules.machines_of(self.character) if states.get(m.name, m.initial) != m.initial]
        closings = self.suspect.closings(_mood(stirred, states), decision.act)
        closing = freshest(closings, [turn.reply for turn in self.state.turns.values()], seed)
        self.drafter = Drafter(
            self.models.chat, self.suspect, self.talk, decision, note, bool(stirred), seed, self.cancel, by_llm, closing
        )
        self.llm_judge = LlmJudge(self.models.chat, cancel=self.cancel) if by_llm else None
        judge, metrics = (self.llm_judge, PAPER_METRICS) if self.llm_judge else (classifier, tuple(all_metrics()))
        if not self.instructor:
            loop.speak_unchecked(self.drafter.write, case, judge, metrics, reply)
        elif by_llm:
            loop.speak_whole(self.drafter.write, case, judge, metrics, reply, budget)
        else:
            last_resort = authored if self.conditions.fallback else None
            loop.speak_checked(self.drafter.write, case, judge, last_resort, reply, budget)
        if not reply.text:
            raise ModelError("The model gave no words of its own. Fix: ask again, or choose another --model.")
        return None

    def _keeps_to_the_author(self, decision: Decision) -> bool:
        if decision.act is Act.ASK and self.suspect.has_small_voice:
            return True  # told to ask a question, it answers it
        return decision.verbatim and self.suspect.grounded and self.instructor and self.conditions.fallback
