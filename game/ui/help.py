"""How to play, and every key."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding

from game.ui import keys
from game.ui.frames import Dialog
from game.ui.reading import SCROLL, Reading
from game.ui.text import Words, heading, lines, paragraphs, plain
from game.ui.theme import BRASS

_HOW = (
    "Question the suspects in your own words, one thing at a time. Search every place. When a clue does not fit "
    "someone's story, show it to them: a broken lie goes into your notebook, and may make a place worth another look. "
    "A liar need not be a killer, and you can accuse only once."
)
_INSTRUCTOR = (
    "The instructor checks each sentence before you hear it, and has the suspect think again if it strays from what "
    "they know. It is no lie detector: a cover story passes. Rating replies is optional, and helps to train it."
)


class HelpDialog(Dialog[None]):
    def __init__(self) -> None:
        super().__init__("How to play")

    def body(self) -> ComposeResult:
        groups = (
            lines(heading(name), *(plain(f"{keys.key_name(key):12}", BRASS) + key.tooltip for key in group))
            for name, group in keys.GROUPS.items()
        )
        yield Reading(Words(paragraphs(plain(_HOW), *groups, plain(_INSTRUCTOR))))

    def key_rows(self) -> Sequence[Sequence[Binding]]:
        return [[SCROLL, keys.CLOSE]]
