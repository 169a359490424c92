"""What each reader makes of its format, and the rest of the importer works from."""

import json
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from runtime.errors import FileError
from runtime.files import TOO_DEEP, describe, excess, read_text
from runtime.plain_yaml import MAX_BYTES
from runtime.text import is_latin

Shape = TypeVar("Shape")
_WRONG_FILE = "check that the file is the project's own."


class Part(Enum):
    PAST = auto()
    DAY = auto()
    """The day of the crime."""
    PEOPLE = auto()
    SECRET = auto()
    """Under a heading that tells the player to keep it quiet."""
    ALIBI = auto()
    """What the source has them tell the table, true or not."""


@dataclass
class Sheet:
    name: str
    booklet: list[tuple[Part, str]] = field(default_factory=list)
    goals: str = ""
    killed: list[str] = field(default_factory=list)
    is_killer: bool = False
    profile: str | None = None
    manner: str | None = None

    @property
    def text(self) -> str:
        return "\n".join(text for _, text in self.booklet)


@dataclass(frozen=True)
class Find:
    """A clue."""

    place: str
    text: str
    name: str | None = None
    stage: str | None = None


@dataclass(frozen=True)
class Question:
    ask: str
    answers: tuple[str, ...]
    others: tuple[str, ...]
    points: int


@dataclass
class Source:
    project: str
    title: str
    sheets: list[Sheet]
    victims: list[str] = field(default_factory=list)
    finds: list[Find] = field(default_factory=list)
    quiz: list[Question] = field(default_factory=list)
    introduction: str = ""
    investigator: str | None = None
    truth: str = ""
    guesses: list[str] = field(default_factory=list)
    """Safe to show someone who means to play."""

    @property
    def language(self) -> str:
        return "en" if is_latin("".join(sheet.text[:2000] for sheet in self.sheets)) else "zh"

    @property
    def names(self) -> list[str]:
        return [*(sheet.name for sheet in self.sheets), *self.victims]


def read_json(path: Path, shape: type[Shape]) -> Shape:
    try:
        data: Any = json.loads(read_text(path, MAX_BYTES), strict=False)
        if problem := excess(data):
            raise FileError(path, None, f"This file is {problem}.", fix=_WRONG_FILE)
        return TypeAdapter(shape).validate_python(data)
    except ValidationError as error:
        raise FileError(path, None, describe(error)[:400], fix=_WRONG_FILE) from None
    except RecursionError:
        raise FileError(path, None, f"This file is {TOO_DEEP}.", fix=_WRONG_FILE) from None
    except ValueError as error:
        cause = getattr(error, "msg", "too long a number")
        raise FileError(path, getattr(error, "lineno", None), f"This is not JSON ({cause}).", fix="mend it.") from None


def flatten(value: Any) -> str:
    """These files hold text, lists of text and mappings of text in the same fields."""
    if isinstance(value, dict):
        return "\n".join(f"{key}: {flatten(item)}" for key, item in value.items())
    if isinstance(value, list):
        return "\n".join(map(flatten, value))
    return "" if value is None else str(value)
