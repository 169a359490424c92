"""Writes the drafts of one reply."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from dataclasses import dataclass, field
from threading import Event
from typing import TYPE_CHECKING

from langchain_core.messages import BaseMessage

from annotation.events import Turn
from game.characters import prompts
from game.characters.closings import worn_openings
from game.characters.cues import Act
from game.characters.decide import Decision
from game.characters.slips import addressing_once
from game.characters.speech import point_in_one_piece, spoken_sentences, to_the_point
from game.characters.suspect import Suspect
from instructor.loop import Revision
from runtime.chat.calls import stream_text
from runtime.settings import VOICE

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
    latest: Sequence[Turn]
    """The game's turns, whoever spoke."""
    sent: list[list[BaseMessage]] = field(default_factory=list)

    def write(self, revision: Revision | None) -> Generator[str]:
        is_the_voice = self.suspect.models.spec == VOICE
        # The voice would take advice for more facts to tell, so it only draws again.
        advice = None if self.whole_replies or is_the_voice else revision
        messages = prompts.assemble(self.suspect.sheet, self._dialogue(), self.note, advice)
        if revision and self.whole_replies:
            messages = prompts.with_refused_draft(messages, revision)
        self.sent.append(messages)
        pieces = stream_text(
            self.chat,
            messages,
            max_tokens=MAX_TOKENS,
            temperature=REVISION_TEMPERATURE if revision else VOICE_TEMPERATURE if is_the_voice else TEMPERATURE,
            seed=self.seed + len(self.sent),
            cancel=self.cancel,
            voice=self.suspect.grounded,
            avoid=worn_openings(self.latest, self.note) if is_the_voice else [],
        )
        script, speaker = self.suspect.script, self.suspect.character.name
        others = [script.player.name, *(person.name for person in script.characters if person.name != speaker)]
        spoken = spoken_sentences(pieces, speaker, others, MAX_TOKENS)
        if not self.suspect.has_small_voice:
            return spoken
        facts = " ".join(fact.text for fact in self.decision.facts)
        spoken = addressing_once(spoken, script.player.name, speaker)
        if is_the_voice:  # which has learned where to stop
            return point_in_one_piece(spoken, facts)
        has_more_to_do = self.decision.act in (Act.ADMIT, Act.OVERVIEW, Act.CHAT)
        return to_the_point(spoken, facts, spare=int(self.stirred or has_more_to_do))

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
    """Shown its speech rules already applied, a model applies them a second time."""
    if turn.source == "authored" or turn.cancelled or not turn.drafts:
        return turn.reply
    return turn.drafts[-1].text.removesuffix(turn.drafts[-1].struck).strip()
