"""An action, and the short passages of narration that a discriminator reads in its place."""

import re
from dataclasses import dataclass
from textwrap import wrap
from typing import NamedTuple

from fsm.machine import Role
from fsm.names import Names, names_of
from runtime.errors import InquestError
from runtime.text import is_latin, one_line, sentences

SOMEONE = "Someone"
MAX_ACTION_CHARACTERS = 10_000
PASSAGE_SENTENCES = 3
PASSAGE_CHARACTERS = 320

_THIRD_PERSON = re.compile(r"\b(he|she|him|her|his|hers|they|them|their|it)\b", re.IGNORECASE)
_OPENING_PRONOUN = re.compile(r"^((?:then|next|later|now|finally),? )?(?:he|she)\b", re.IGNORECASE)
_QUOTATION = re.compile(r'["“][^"“”]*["”]|(?<!\w)[\'‘].*[\'’](?!\w)')
_TALK = re.compile(r"\b(you|your|youre|yours|yourself|u|ur|i|im|me|my|we|please|sorry|thanks)\b|\?$", re.IGNORECASE)


@dataclass(frozen=True)
class Action:
    """Narration, or with a `speaker`, the words that they say."""

    text: str = ""
    speaker: str | None = None
    listener: str | None = None
    """Whom the words are said to. Without it, the character whose machines are stepped."""
    facts: frozenset[str] | set[str] = frozenset()
    """What the engine knows to be true of this action, such as "shown:grey-cloak"."""
    others: tuple[str, ...] = ()
    """The other people in the story, so that each keeps one spelling and none is taken for the character."""

    @classmethod
    def from_line(cls, line: str, *, facts: frozenset[str] = frozenset(), others: tuple[str, ...] = ()) -> "Action":
        """A line that could be either: quoted whole, a question, or holding "I" or "you", it is speech."""
        text = one_line(line)
        unquoted = _QUOTATION.sub("", text).strip()
        if text and not unquoted:
            return cls(text[1:-1], SOMEONE, facts=facts, others=others)
        return cls(text, SOMEONE if _TALK.search(unquoted) else None, facts=facts, others=others)


class Passage(NamedTuple):
    narration: str
    role: Role | None
    """The character's part in it, where that is known without a model."""
    about_others: bool
    """It names other people and cannot mean the character."""
    latin: bool
    """Whether the action's own words are in the Latin alphabet."""


def cast_of(action: Action, character: str | None) -> Names:
    return names_of(tuple(dict.fromkeys(name for name in (character, *action.others) if name)))


def passages(action: Action, character: str | None) -> list[Passage]:
    if len(action.text) > MAX_ACTION_CHARACTERS:
        raise InquestError(f"An action is over the limit of {MAX_ACTION_CHARACTERS:,} characters. Split it.")
    names = cast_of(action, character)
    parts = [
        piece
        for sentence in sentences(one_line(action.text))
        for piece in wrap(sentence, PASSAGE_CHARACTERS)
        if any(map(str.isalpha, piece))
    ]
    if action.speaker:
        return [_spoken(words, action, character, names) for words in _grouped(parts, [True] * len(parts))]
    parts = _with_subjects([names.respell(part) for part in parts], character)
    leaning = [bool(_THIRD_PERSON.search(part)) and character not in names.mentioned(part) for part in parts]
    return [_narrated(text, character, names) for text in _grouped(parts, leaning)]


def _with_subjects(parts: list[str], character: str | None) -> list[str]:
    """After a sentence that opens with the character, an opening "he" or "she" is the character too."""
    for index in range(1, len(parts)):
        if character and parts[index - 1].removeprefix("Then ").startswith(f"{character} "):
            parts[index] = _OPENING_PRONOUN.sub(lambda match: f"{match[1] or ''}{character}", parts[index])
    return parts


def _grouped(parts: list[str], joins_previous: list[bool]) -> list[str]:
    groups: list[list[str]] = []
    for part, joins in zip(parts, joins_previous, strict=True):
        last = groups[-1] if groups else []
        if joins and 0 < len(last) < PASSAGE_SENTENCES and sum(map(len, [*last, part])) <= PASSAGE_CHARACTERS:
            last.append(part)
        else:
            groups.append([part])
    return [" ".join(group) for group in groups]


def _spoken(words: str, action: Action, character: str | None, names: Names) -> Passage:
    speaker = names.respell(action.speaker or SOMEONE)
    listener = names.respell(action.listener) if action.listener else None if speaker == character else character
    narration = f'{speaker} says{f" to {listener}" if listener else ""}, "{names.respell(words)}"'
    about_others = character is not None and character not in names.mentioned(narration)
    return Passage(narration, "active" if speaker == character else "passive", about_others, is_latin(words))


def _narrated(text: str, character: str | None, names: Names) -> Passage:
    people = names.mentioned(text)
    about_others = bool(people) and character not in people and not _THIRD_PERSON.search(text)
    return Passage(text, "passive" if about_others else None, about_others, is_latin(text))
