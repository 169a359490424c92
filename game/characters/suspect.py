"""One character at play: recalls, decides, and drafts a reply."""

from collections.abc import Sequence, Set
from dataclasses import replace
from functools import partial
from threading import Event

from langchain_core.messages import SystemMessage

from annotation.events import Turn
from game.characters import prompts
from game.characters.closings import closings_for
from game.characters.cues import Act, cue
from game.characters.decide import Decision, decide, read_intent
from game.characters.knowledge import Known, knowledge_of, with_names
from game.characters.memory import Memory
from game.characters.models import Models
from game.characters.recall import Exchange, Question
from game.characters.second_hand import with_hearsay
from runtime.settings import VOICE, is_english
from scripts_library.script import Character, Script

BASELINE_MEMORIES = 2


class Suspect:
    def __init__(self, script: Script, character: Character, models: Models, *, grounded: bool) -> None:
        self.script = script
        self.character = character
        self.models = models
        self.grounded = grounded
        self.sheet = (prompts.grounded_sheet if grounded else prompts.baseline_sheet)(script, character)
        self.memory = Memory(models.embeddings)
        self.known: list[Known] = []
        self.hearsay: list[Known] = []

    @property
    def has_small_voice(self) -> bool:
        return self.grounded and self.models.embedded is not None

    @property
    def has_default_voice(self) -> bool:
        return self.models.spec == VOICE

    def closings(self, mood: str, act: Act) -> list[str]:
        needs_one = self.has_default_voice and self.has_small_voice
        return closings_for(self.character.style, mood, act, self.models.embeddings) if needs_one else []

    def warm(self, cancel: Event) -> None:
        self.closings("calm", Act.ANSWER)  # embeds the manners and moods
        self._respelt("warm")  # loads the dictionary
        self.models.embeddings.embed_documents([entry.ask for entry in self.known if entry.ask])
        if embedded := self.models.embedded:
            embedded.warm([SystemMessage(self.sheet)], voice=self.grounded, cancel=cancel)

    def remember(self, unlocked: Set[str], talk: Sequence[Turn], overheard: Sequence[Known]) -> None:
        """`talk` holds only this character's own turns, and only their final words."""
        self.known = knowledge_of(self.script, self.character, unlocked)
        self.hearsay = [entry for entry in overheard if entry.kind == "hearsay"]
        heard = [
            Known(f"heard:{n}", f'You said to me: "{turn.question[:300]}"', "heard")
            for n, turn in enumerate(talk)
            if not turn.asker
        ]
        said = [Known(f"said:{n}", f'I said: "{turn.reply}"', "said") for n, turn in enumerate(talk)]
        self.memory.hold([*self.known, *heard, *said, *overheard])

    def intent_of(self, words: str) -> Act:
        return Act.ANSWER if self._asked_for(words) else read_intent(self._respelt(words), self.models.entailer)

    def admit(self, secrets: Sequence[str]) -> Decision:
        """The case rests on its admissions, and the default voice garbles about a third of them."""
        admitted = tuple(entry for entry in self.known if entry.id in secrets)
        return Decision(Act.ADMIT, admitted, verbatim=self.has_default_voice)

    def comment(self, evidence: str, words: str, talk: Sequence[Turn]) -> Decision:
        told = {id for turn in talk for id in turn.told}
        if about := [entry for entry in self.known if evidence in entry.about]:
            return Decision(Act.ANSWER, (min(about, key=lambda entry: entry.id in told),))
        return decide(Question(words, self.known), Act.ANSWER, self.memory, self.models.entailer, told)

    def decide(self, words: str, intent: Act, talk: Sequence[Turn]) -> Decision:
        told = {id for turn in talk for id in turn.told}
        words = self._without_address(words)
        if exact := self._asked_for(words):
            return Decision(Act.ANSWER, (min(exact, key=lambda entry: entry.id in told),))
        last = Exchange(talk[-1].question, talk[-1].reply, talk[-1].told) if talk else None
        question = Question(with_names(self._respelt(words), self.script), self.known, last)
        own = partial(decide, question, intent, self.memory, self.models.entailer, told)
        if intent is Act.DENY:
            return own()
        decision = with_hearsay(question, own, self.hearsay, self.script, self.character, self.models)
        return replace(decision, follows=question.context is not None)

    def note(self, words: str, mood: str, decision: Decision, talk: Sequence[Turn]) -> str:
        """The last message of the prompt."""
        if decision.act is Act.ASK and not self.grounded:
            return prompts.baseline_question(decision.facts[0].speaker, mood)
        if self.grounded:
            return cue(words, mood, decision.act, [fact.text for fact in decision.facts])
        in_view = {f"{kind}:{n}" for kind in ("said", "heard") for n in range(len(talk) - 3, len(talk))}
        found = self.memory.search(words, ("fact", "said", "heard", "hearsay"))
        memories = [entry for entry in found if entry.id not in in_view and entry.text not in self.sheet]
        admit = decision.facts if decision.act is Act.ADMIT else ()
        return prompts.baseline_note(words, mood, memories[:BASELINE_MEMORIES], admit)

    def _without_address(self, words: str) -> str:
        """Called by name, they would take the question to be about somebody of that name."""
        called, comma, rest = words.replace("，", ",").partition(",")
        is_their_name = comma and rest.strip() and set(called.split()) <= set(self.character.name.split())
        return rest.strip() if is_their_name else words

    def _asked_for(self, words: str) -> list[Known]:
        """A suggested question, word for word, always brings up its fact."""
        return [entry for entry in self.known if entry.ask and _letters(entry.ask) == _letters(words)]

    def _respelt(self, words: str) -> str:
        known = [entry.text for entry in self.known]
        return self.models.respell(words, known) if is_english(self.script.language) else words


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
