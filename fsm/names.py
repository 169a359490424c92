"""One spelling for each name, since to an entailment model "Edith" is not "Edith Marlow"."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

_TITLES = (
    "mr|mrs|ms|miss|madam|madame|sir|dame|lord|lady|doctor|dr|professor|prof|captain|capt|colonel|major|general|"
    "sergeant|lieutenant|inspector|detective|officer|constable|father|brother|sister|reverend|king|queen|prince|"
    "princess|count|countess|aunt|uncle|nurse|master|agent|old|young"
)
_NOT_NAMES = re.compile(rf"({_TITLES}|the|a|an|of|de|van|von)\.?", re.IGNORECASE)
_ALSO_WORDS = re.compile(
    "will|may|rose|hope|grace|faith|mark|bill|grey|gray|white|black|brown|green|stone|wood|cook|page|hall|ward|"
    "price|snow|frost|sharp|long|little|bell|lane|cross|reed|hunt|rob|pat|sue|jack|frank|drew|guard|key|lock"
)
_CAPITALISED_BEFORE = re.compile(r"\b([A-Z][a-z]+) $")
_CAPITALISED_AFTER = re.compile(r" [A-Z][a-z]+")
_OPENER = re.compile(
    r"\w+(ly|ing|ed)|then|now|but|and|so|when|while|after|before|as|if|at|to|for|with|later|soon|next|today|"
    r"finally|poor|dear|did|does|is|was|has|will|can|tell|ask|sorry|thanks|please|listen|look|hello|well|the",
    re.IGNORECASE,
)


class Names:
    def __init__(self, people: Iterable[str]) -> None:
        parts = {person: _parts(person) for person in people}
        owners = Counter(part.casefold() for own in parts.values() for part in own)
        self._person_of = {
            part.casefold(): person for person, own in parts.items() for part in own if owners[part.casefold()] == 1
        }
        self._person_of |= {" ".join(own).casefold(): person for person, own in parts.items() if len(own) > 1}
        self._whole = {person.casefold(): person for person in parts}
        self._person_of |= self._whole
        spellings = "|".join(map(re.escape, sorted(self._person_of, key=len, reverse=True))) or "(?!)"
        self._mention = re.compile(rf"(?<!\w)(?:(?:{_TITLES})\.? )??({spellings})(?!\w)", re.IGNORECASE)

    def respell(self, text: str) -> str:
        return self._mention.sub(self._spelling, text)

    def mentioned(self, text: str) -> set[str]:
        return {person for match in self._mention.finditer(text) if (person := self._person(match))}

    def _spelling(self, match: re.Match[str]) -> str:
        person = self._person(match) or match[0]
        return person[0].upper() + person[1:] if match[0][0].isupper() else person

    def _person(self, match: re.Match[str]) -> str | None:
        spelling = match[1].casefold()
        person = self._person_of.get(spelling)
        if person is None or spelling in self._whole or " " in spelling:
            return None if _ALSO_WORDS.fullmatch(match[0]) else person
        if _ALSO_WORDS.fullmatch(match[0]) or _CAPITALISED_AFTER.match(match.string, match.end()):
            return None
        # "Clara Marlow" is a relative of Edith Marlow, while "Then Marlow" is the woman herself.
        before = _CAPITALISED_BEFORE.search(match.string[max(0, match.start() - 30) : match.start()])
        is_surname = spelling != _parts(person)[0].casefold()
        return None if before and is_surname and not _OPENER.fullmatch(before[1]) else person


def _parts(person: str) -> list[str]:
    return [word for word in person.split() if word[0].isupper() and len(word) > 1 and not _NOT_NAMES.fullmatch(word)]


@lru_cache(maxsize=256)
def names_of(people: tuple[str, ...]) -> Names:
    return Names(people)
