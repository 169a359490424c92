"""Writes the drafts of one reply."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from dataclasses import dataclass, field
from threading import Event
from typing import TYPE_CHECKING

from langchain_core.messages import BaseMessage

from annotation.events import Turn
from game.characters import prompts
from game.characters.closings import with_closing, without_closing
from game.characters.cues import Act
from game.characters.decide import Decision
from game.characters.slips import addressing_once
from game.characters.speech import spoken_sentences, to_the_point
from game.characters.suspect import Suspect
from instructor.loop import Revision
from runtime.chat.calls import stream_text
from runtime.text import join

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

MAX_TOKENS = 96
TEMPERATURE = 0.5
VOICE_TEMPERATURE = 0.3  # its variety comes from the mood, and a hotter draw garbles facts
REVISION_TEMPERATURE = 0.9  # or the same draft comes back


@dataclass
class Drafter:
    chat: BaseChatModel
    suspect: Suspect
    talk: Sequence[Turn]
    decision: Decision
    note: str
    stirred: bool
    """Their state has moved, so the reply gets room to show it."""
    seed: int
    cancel: Event
    whole_replies: bool
    closing: str
    sent: list[list[BaseMessage]] = field(default_factory=list)

    def write(self, revision: Revision | None) -> Generator[str]:
        if self.suspect.has_default_voice:
            return self._in_one_piece(revision)
        spoken = self._draw(revision, REVISION_TEMPERATURE if revision else TEMPERATURE)
        if not self.suspect.has_small_voice:
            return spoken
        has_more_to_do = self.decision.act in (Act.ADMIT, Act.OVERVIEW, Act.CHAT)
        facts = " ".join(fact.text for fact in self.decision.facts)
        return to_the_point(spoken, facts, spare=int(self.stirred or has_more_to_do))

    def _in_one_piece(self, revision: Revision | None) -> Generator[str]:
        """The voice stops once its fact is told. Judged sooner, its sentences would be held, and judged again."""
        if reply := join(list(self._draw(revision, VOICE_TEMPERATURE))):
            yield reply if revision else with_closing(reply, self.closing)  # it may be what the judges refused

    def _draw(self, revision: Revision | None, temperature: float) -> Generator[str]:
        self.sent.append(self._prompt(revision))
        pieces = stream_text(
            self.chat,
            self.sent[-1],
            max_tokens=MAX_TOKENS,
            temperature=temperature,
            seed=self.seed + len(self.sent),
            cancel=self.cancel,
            voice=self.suspect.grounded,
        )
        script, speaker = self.suspect.script, self.suspect.character.name
        others = [script.player.name, *(person.name for person in script.characters if person.name != speaker)]
        spoken = spoken_sentences(pieces, speaker, others, MAX_TOKENS)
        return addressing_once(spoken, script.player.name, speaker) if self.suspect.has_small_voice else spoken

    def _prompt(self, revision: Revision | None) -> list[BaseMessage]:
        # The voice would take advice for more facts to tell, so it only draws again.
        advice = None if self.whole_replies or self.suspect.has_default_voice else revision
        messages = prompts.assemble(self.suspect.sheet, self._dialogue(), self.note, advice)
        if revision and self.whole_replies:
            messages = prompts.with_refused_draft(messages, revision)
        return messages

    def _dialogue(self) -> prompts.Dialogue:
        if not self.suspect.grounded:
            return [(turn.question, turn.reply) for turn in self.talk]
        turns = self.talk
        if self.suspect.has_small_voice:
            # It mixes earlier facts into new answers, so it sees only the thread that this line continues.
            openers = [n for n, turn in enumerate(turns) if not turn.prompts or len(turn.prompts[0]) == 2]
            turns = turns[max(openers, default=0) :] if self.decision.follows else ()
        return [(turn.note, _before_mending(turn)) for turn in turns]


def _before_mending(turn: Turn) -> str:
    """Shown its speech rules already applied, a model applies them a second time. It copies closings too."""
    if turn.source == "authored" or turn.cancelled or not turn.drafts:
        return turn.reply
    return without_closing(turn.drafts[-1].text.removesuffix(turn.drafts[-1].struck).strip())
