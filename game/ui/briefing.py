"""The case as it is handed to the player, and who is in it."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from game.ui import keys
from game.ui.frames import Page
from game.ui.reading import SCROLL, Reading
from game.ui.text import Words, heading, introduction, lines, muted, paragraphs, plain
from scripts_library.script import Script

BEGIN = keys.key("enter,escape,f7", "begin", "to the suspects", "Go to the suspects")


class BriefingScreen(Page[None]):
    BINDINGS: ClassVar[list[BindingType]] = [BEGIN]

    def __init__(self, script: Script) -> None:
        super().__init__()
        self.script = script

    def body(self) -> ComposeResult:
        script = self.script
        cast = (lines(introduction(script, person), plain(person.profile)) for person in script.characters)
        yield Reading(
            Words(lines(heading(script.title), muted(f"A briefing for {script.player.name}")), classes="banner"),
            Words(paragraphs(plain(script.briefing), heading("The suspects"), *cast)),
        )

    def key_rows(self) -> Sequence[Sequence[Binding]]:
        return [[BEGIN, SCROLL, keys.HELP, keys.QUIT]]

    def action_begin(self) -> None:
        self.leave()
