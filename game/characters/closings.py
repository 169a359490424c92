"""The line that a reply ends on. Left alone, the voice ends nearly every calm reply with the same one."""

import re
from collections.abc import Sequence

from annotation.events import Turn
from instructor.retrieval import words_in
from runtime.text import sentences

RECENT_TURNS = 6
_OPENING = re.compile(r"(?:(?:I|I'm|I'll|It's|That|That's) )?[\w']+")


def worn_openings(turns: Sequence[Turn], note: str) -> list[str]:
    """How the latest closing lines began, each after a full stop. Those that this note's fact may need are left out."""
    worn = []
    for turn in turns[-RECENT_TURNS:]:
        *point, closing = sentences(turn.drafts[-1].text if turn.drafts else "") or [""]
        opening = _OPENING.match(closing)
        if point and opening and not words_in(closing) & words_in(turn.note) and opening[0] not in note:
            worn.append(f". {opening[0]}")
    return worn
