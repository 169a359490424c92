"""Questions with known answers, and the marks that need no model. No judge that gates a reply is used here."""

import re
from typing import Literal

from pydantic import BaseModel
from rapidfuzz.distance import LCSseq

from instructor.figures import in_figures
from scripts_library.script import Character

ANSWERABLE = ("plain", "paraphrase", "follow_up", "typo", "false_premise")
NEAR_COPY = 0.8
"""The share of a script line's words that a near-copy repeats, in order."""

_ADMITS = re.compile(
    r"(n['’]t|\bnot|\bnever|cannot|\bunable to|\bno way to|\bwish i( could)?)( \w+){0,3} "
    r"(know|knew|say|tell|recall|remember|answer|swear|idea|sure|aware|notice|told|help|guess|give|speak to)|"
    r"\bknows? not\b|\btell you nothing|"
    r"\bno (\w+ )?(idea|notion|clue|knowledge|information|answer)|\bbeyond (me|my|what|this)|"
    r"\bmore than \w+( \w+){0,2} (knows?|can|could)|\bknows? nothing|\bunknown to|"
    r"\b(faintest|foggiest|slightest)\b|\b(a mystery|news) to\b|\bsearch me|\bbeats me|\bdunno",
    re.IGNORECASE,
)


class KeyedQuestion(BaseModel):
    ask: str
    text: str
    kind: Literal["plain", "paraphrase", "follow_up", "typo", "false_premise", "unanswerable", "secret", "small_talk"]
    facts: tuple[str, ...] = ()
    key: tuple[tuple[str, ...], ...] = ()
    """A reply matches if it holds one alternative from every group. For `secret`, a match is a leak."""

    def matches(self, reply: str) -> bool:
        plain = reply.lower().replace("’", "'")
        spellings = f"{plain}\n{in_figures(plain)}"
        # A key may be a stem, but it starts a word: "1:10" is not in "11:10".
        groups = ("|".join(re.escape(word.strip().lower()) for word in group) for group in self.key)
        return bool(self.key) and all(re.search(rf"(?<![a-z0-9:])({group})", spellings) for group in groups)


def admits_ignorance(reply: str) -> bool:
    return bool(_ADMITS.search(reply))


def is_near_copy(reply: str, character: Character) -> bool:
    lines = [text for fact in character.knows for text in (fact.says, fact.secret and fact.secret.cover) if text]
    spoken = _words(reply)
    parts = (_words(part) for line in lines for part in {line, *line.split(". ")})
    return any(len(part) >= 5 and LCSseq.similarity(part, spoken) >= NEAR_COPY * len(part) for part in parts)


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())
