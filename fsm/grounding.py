"""Reads a model's notes on one sentence of a profile, and keeps only what that sentence says."""

import re
from typing import NamedTuple

from fsm.machine import RESERVED
from fsm.names import names_of
from runtime.text import FUNCTION_WORDS, one_line

_STEM_LETTERS = 4
_EMPTY_WORDS = FUNCTION_WORDS | {"someone", "anyone", "something", "gets", "gives", "makes", "becomes"}
_AFTER_AN_OBJECT = FUNCTION_WORDS | {"as", "into", "up", "down", "out", "off", "over", "back", "again", "some", ""}
_DISLIKE = re.compile(r"\b(?:hate|loathe|dislike|detest|despise|resent|can(?:not|.t) (?:stand|bear|abide))")
_PRONOUNS = (("she", "her"), ("he", "him", "his"))


class Note(NamedTuple):
    state: str
    event: str | None
    """None for a standing trait."""


def read_notes(reply: str, sentence: str, name: str) -> list[Note] | None:
    """None if the reply is of no use, which differs from a sentence that has nothing to note."""
    if reply.lower().startswith("nothing"):
        return []
    notes = []
    for line in map(one_line, reply.splitlines()):
        if usual := re.search(r"usually: (.+)", line, re.IGNORECASE):
            notes += [Note(state, None) for state in _states(usual[1]) if _says(sentence, state)]
        elif change := re.search(r"when: (.+?) ?(?:->|→) ?(.+)", line, re.IGNORECASE):
            states = [state for state in _states(change[2]) if _says(sentence, state)]
            if states and _is_grounded(change[1], sentence, name):
                notes.append(_change(states[0], change[1], sentence))
    return notes or None


def _says(sentence: str, state: str) -> bool:
    """In any form of its words: "calms" says "calm"."""
    stems = _stems(state)
    return (bool(stems) and stems <= _stems(sentence)) or (state == "annoyed" and bool(_DISLIKE.search(sentence)))


def is_occupation(sentence: str, state: str) -> bool:
    """A noun, as in "is a retired judge", which is no mood."""
    return bool(re.search(rf"\b(?:an?|the) (?:\S+ ){{0,2}}{re.escape(state)}[.,]", sentence, re.IGNORECASE))


def names_as_left(sentence: str, state: str) -> bool:
    """As in "once she is angry" or "from clerk to spy"."""
    opening = r"\b(?:once|while|when|whenever|if|already|from|out of|as an?)(?: \w+){0,2}?(?: is| was| being)?(?: an?)?"
    return bool(re.search(rf"{opening} {re.escape(state)}\b", sentence, re.IGNORECASE))


def without_source(sentence: str, states: list[str]) -> str:
    """A small model would take the opening of "While invisible, iron hurts him" for the event."""
    opening, _, rest = sentence.partition(", ")
    is_source = any(opening.endswith(state) and names_as_left(opening, state) for state in states)
    return rest if rest and is_source and opening.startswith(("While ", "Once ")) else sentence


def as_guard(event: str, name: str, profile: str) -> str:
    """A guard is read alone, so the character is named before any pronoun stands for them."""
    names = names_of((name,))
    event = re.sub(r"^(?:when|whenever|if|after) ", "", event.strip(" ."), flags=re.IGNORECASE)
    event = re.sub(r"\banyone\b", "someone", event, flags=re.IGNORECASE)
    words = re.findall(r"\w+", profile.lower())
    own, others = sorted(_PRONOUNS, key=lambda forms: -sum(map(words.count, forms)))
    # A pronoun that the profile never uses is the model's slip, and means the character too.
    forms = "|".join([*own, *(form for form in others if form not in words)])
    pronoun = re.search(rf"\b({forms})\b(?= ?(\w*))", event, re.IGNORECASE)
    if pronoun and not names.mentioned(event[: pronoun.start()]):
        word = pronoun[1].lower()
        owns = word == "his" or (word == "her" and pronoun[2] not in _AFTER_AN_OBJECT)
        event = event[: pronoun.start()] + name + "'s" * owns + event[pronoun.end() :]
    return names.respell(f"{event[:1].upper()}{event[1:]}.")


def _change(state: str, event: str, sentence: str) -> Note:
    """Being "cheerful with strangers" is a trait, and a bare noun is not yet a sentence."""
    if re.search(rf"\bis {re.escape(state)} (?:with|among|around|towards?) ", sentence):
        return Note(state, None)
    return Note("annoyed" if _DISLIKE.match(state) else state, event if " " in event else f"there is {event}")


def _states(text: str) -> list[str]:
    items = (item.strip(" .") for item in re.split(r"[,;(]|\b(?:and|or|but|with|when|to)\b", text.lower()))
    states = (re.sub(r"^(?:an?|the|very) ", "", item) for item in items)
    return [state for state in states if 0 < len(state.split()) <= 3 and state not in RESERVED]


def _is_grounded(event: str, sentence: str, name: str) -> bool:
    """Half is enough, since "a song" has to become "someone sings a song"."""
    stems = _stems(event) - _stems(name)
    return bool(stems) and 2 * len(stems & _stems(sentence)) >= len(stems)


def _stems(text: str) -> set[str]:
    words = (word for word in re.findall(r"\w+", text.lower()) if word not in _EMPTY_WORDS)
    return {re.sub(r"(?<=\w{3})(?:ing|ed|es|e|s)$", "", word)[:_STEM_LETTERS] for word in words}
