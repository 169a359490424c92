"""What each reply is compared with. Unrelated sentences score as contradictions, so only related ones are."""

from collections.abc import Sequence

from pydantic import BaseModel

from annotation.events import Turn
from game.characters.knowledge import knowledge_of
from game.experiments.question_forms import people_in
from instructor.figures import in_figures, times_in
from instructor.retrieval import passages, word_overlap, words_in
from runtime.settings import is_english
from runtime.text import sentences
from scripts_library.lookup import find_character
from scripts_library.script import Script

SHARED_WORDS = 2
_TITLES = "Mr Mrs Miss Sir Madam Lord Lady Doctor Professor"


class Comparison(BaseModel):
    premise: str | None
    """None where nothing was related, which counts as no contradiction."""
    contradiction: float | None = None

    def pair(self, reply: str) -> tuple[str, str] | None:
        return (in_figures(self.premise), in_figures(reply)) if self.premise else None


def comparisons(script: Script, talk: Sequence[Turn]) -> dict[str, Comparison]:
    """For the last reply of one character's talk: the nearest fact, and the nearest of their earlier statements."""
    if not is_english(script.language):
        return {}
    *before, turn = talk
    character = find_character(script, turn.character)
    unlocked = {id for one in talk for id in one.unlocked}
    facts = [part for entry in knowledge_of(script, character, unlocked) for part in passages(entry.text)]
    habits = (f"{rule.ends_with or ''} {rule.self_reference or ''}" for rule in character.style)
    # Sharing a name or a verbal habit does not make two statements about the same thing.
    idle = words_in(" ".join([_TITLES, script.player.name, *people_in(script), *habits]))
    found = {"contradicts_script": Comparison(premise=_nearest(turn, facts, idle))}
    if before:
        found["contradicts_self"] = Comparison(premise=_nearest(turn, _standing(talk), idle))
    return found


def _standing(talk: Sequence[Turn]) -> list[str]:
    """Earlier statements, less any cover story that the script has since made them give up."""
    given_up, statements = set(talk[-1].unlocked), []
    for turn in reversed(talk[:-1]):
        if given_up.isdisjoint(turn.told):
            statements += [sentence for sentence in sentences(turn.reply) if not sentence.endswith("?")]
        given_up.update(turn.unlocked)
    return statements


def _nearest(turn: Turn, texts: Sequence[str], idle: frozenset[str]) -> str | None:
    # "At ten, sir" has no subject of its own, and takes the question's.
    asked = turn.question if times_in(turn.reply) else ""
    spoken = words_in(turn.reply) - idle
    related = [
        text
        for text in texts
        if len((spoken | (words_in(asked) - idle if times_in(text) else set())) & words_in(text)) >= SHARED_WORDS
    ]
    return related[int(word_overlap(f"{asked} {turn.reply}", related).argmax())] if related else None
