"""Mends a player's typos before recall. What they typed is what is stored, and what the character hears."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from rapidfuzz.distance import DamerauLevenshtein, LCSseq
from spellchecker import SpellChecker

_WORD = re.compile(r"(?<![\w'’])[A-Za-z]{3,20}(?!\w)")
_ASKING = "what when where which who why how did does was were you your the that there time anyone anything"
_NO_APOSTROPHE = re.compile(
    r"(didn|don|isn|wasn|weren|couldn|wouldn|hadn|hasn|doesn|aren|haven)t?|(what|who|that)s|youre"
)
_WERE_FOR_WHERE = re.compile(r"^were(?= (did|do|does|is|are|was|were?|has|have)\b)", re.IGNORECASE)
_RARE = 600  # uses in the dictionary's corpus
_SHORTHAND = {"u": "you", "ur": "your", "r": "are", "nite": "night", "lite": "light"}
_COMMON_SLIPS = ("teh", "wen", "wat", "wast", "ther")  # a dictionary has these, but no player means them


@cache
def _dictionary() -> SpellChecker:
    return SpellChecker(distance=1)


@lru_cache(maxsize=32)
def _story_words(known: tuple[str, ...]) -> dict[str, str]:
    """With the bare forms of its verbs: the story has "locked", and a question "lock"."""
    words = [word for text in (_ASKING, *known) for word in _WORD.findall(text)]
    bare = _dictionary().known(word[:-cut] for word in words if word.endswith("ed") for cut in (1, 2))
    common = {word: word for word in sorted(bare) if _dictionary()[word] > _RARE}
    return {word.lower(): word for word in sorted(words, key=str.islower)} | common


def _nearest(word: str, candidates: Iterable[str], slips: int) -> str | None:
    """A letter is more often dropped than mistaken, and the first is seldom wrong: "wher" is "where", not "when"."""
    alike = [one for one in candidates if one[0] in word[:2] and DamerauLevenshtein.distance(word, one) <= slips]
    return min(
        alike, key=lambda one: (DamerauLevenshtein.distance(word, one), -LCSseq.similarity(word, one)), default=None
    )


def respell(question: str, known: Iterable[str]) -> str:
    """A word that is rare or in no dictionary becomes the nearest in the story. The latter may try the language too."""
    story = _story_words(tuple(known))

    def mend(found: re.Match[str]) -> str:
        word = found[0].lower()
        uses = 0 if word in _COMMON_SLIPS else _dictionary()[word]
        if word in story or uses > _RARE or _NO_APOSTROPHE.fullmatch(word):
            return found[0]
        if near := _nearest(word, story, 1 if uses or len(word) < 6 else 2):
            return story[near]
        guess = None if uses or found[0].istitle() else _dictionary().correction(word)
        return guess if guess and guess[0] in word[:2] else found[0]

    question = _WERE_FOR_WHERE.sub(
        "where", re.sub(rf"\b({'|'.join(_SHORTHAND)})\b", lambda found: _SHORTHAND[found[0]], question)
    )
    return _WORD.sub(mend, question)
