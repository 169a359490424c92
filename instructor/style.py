"""Speech rules that code can check and mend without a model."""

import re
from collections.abc import Iterator, Sequence
from typing import Self

from pydantic import model_validator

from instructor.third_person import FIRST_PERSON, in_third_person
from runtime.documents import Spec, Text
from runtime.text import is_latin, join, sentences

_CLOSING = " \t\n.!?…。！？,，;~\"'”’」)）"
# Somebody else's "I" is not the speaker's.
_REPORTED = re.compile(r'((?<=[,:] )"[^"]*"|(?<=[,:：])\s?“[^”]*”)')
_OUT_OF_FICTION = re.compile(
    r"\b(as an? (ai|language model|chatbot)\b|(large |ai )language model|i(?:'m| am) (just |only )?an? "
    r"(ai|chatbot|language model|npc|fictional character)\b|system prompt|my (training data|character sheet)|"
    r"out of character:|token limit|this game's (script|developers?)|"
    r"hugging ?face|smollm|chatgpt|openai)|```|语言模型",
    re.IGNORECASE,
)
_PLAYERS_LINE = re.compile(
    r"(^|\n|[.!?]\s+)(user|player|human|detective|inspector|investigator)( [A-Z]\w+)?\s*[:：]\s", re.IGNORECASE
)
_PLAYERS_DEED = re.compile(
    r"(^|[.!?] )(You|(Then|And now|So) you) (nod|shrug|sigh|smile|salute|bow|thank me|tip your|decide (that|I)|"
    r"conclude|(\w+ ){1,4}and (say|decide|conclude))\b[^.!?]*[.!]"
)


class StyleRule(Spec):
    ends_with: Text | None = None
    every_sentence: bool = False
    self_reference: Text | None = None
    manner: Text | None = None

    @model_validator(mode="before")
    @classmethod
    def _bare_text_is_a_manner(cls, data: object) -> object:
        return {"manner": data} if isinstance(data, str) else data

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not (self.ends_with or self.self_reference or self.manner):
            raise ValueError("a style rule needs ends_with, self_reference or manner")
        return self

    def in_words(self) -> str:
        unit = "every sentence" if self.every_sentence else "your reply"
        parts = (
            self.manner,
            self.ends_with and f'End {unit} with "{self.ends_with}".',
            self.self_reference and f'Call yourself "{self.self_reference}", never "I", "me" or "my".',
        )
        return " ".join(part for part in parts if part)


def manner_of(rules: Sequence[StyleRule]) -> str:
    return " ".join(rule.manner for rule in rules if rule.manner)


def leaves_the_fiction(text: str) -> str | None:
    if found := _OUT_OF_FICTION.search(text):
        return f'"{found[0]}" leaves the fiction.'
    return "It writes the player's line." if _PLAYERS_LINE.search(text) or _PLAYERS_DEED.search(text) else None


def broken_rules(text: str, rules: Sequence[StyleRule]) -> Iterator[str]:
    own_words = _REPORTED.sub("", text)
    for rule in rules:
        if ending := rule.ends_with:
            for part in sentences(text) if rule.every_sentence else sentences(text)[-1:]:
                if not _ends_with(part, ending):
                    yield f'"{part}" does not end with "{ending}".'
        if rule.self_reference and (found := FIRST_PERSON.search(own_words.replace(rule.self_reference, ""))):
            yield f'It says "{found[0]}" for "{rule.self_reference}".'


def mend(text: str, rules: Sequence[StyleRule]) -> str:
    for name in (rule.self_reference for rule in rules if rule.self_reference):
        parts = _REPORTED.split(text)
        text = "".join(part if n % 2 else in_third_person(part, name) for n, part in enumerate(parts))
    for rule in rules:
        if rule.ends_with and text:
            parts = sentences(text) if rule.every_sentence else [text]
            text = join([_end_with(part, rule.ends_with) for part in parts])
    return text


def without_endings(text: str, rules: Sequence[StyleRule]) -> str:
    for word in (rule.ends_with.rstrip(_CLOSING) for rule in rules if rule.ends_with):
        text = re.sub(rf",? \b{re.escape(word)}(?=[.!?]|$)", "", text, flags=re.IGNORECASE)
    return text


def _ends_with(text: str, ending: str) -> bool:
    word = ending.rstrip(_CLOSING)
    boundary = r"(?<!\w)" if is_latin(word) else ""
    return bool(re.search(f"{boundary}{re.escape(word)}$", text.rstrip(_CLOSING), re.IGNORECASE))


def _end_with(text: str, ending: str) -> str:
    if _ends_with(text, ending):
        return text
    body = text.rstrip(_CLOSING)
    closing, word = text[len(body) :].strip(), ending.rstrip(_CLOSING)
    if not is_latin(word):
        return f"{body}{word}{closing or '。'}"
    quotes = closing[: len(closing) - len(closing.lstrip("\"'”’)"))]
    return f"{body}{quotes}, {word}{closing[len(quotes) :] or '.'}"
