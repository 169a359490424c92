"""A move that is waiting for somebody to speak."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field

from textual.content import Content

from annotation.events import Turn
from game.engine.game import OnWords
from game.engine.unheard import until_heard
from runtime.errors import Cancelled
from scripts_library.script import Character


@dataclass
class Asking:
    who: Character
    at_table: bool
    move: Callable[[OnWords, threading.Event], Turn | None]
    caption: Content = field(default_factory=Content)
    typed: str = ""
    """Given back to the player if no reply comes."""
    begun: bool = False
    """False while it waits for the models."""
    reply: str = ""
    """The words so far."""
    cancel: threading.Event = field(default_factory=threading.Event)
    on_change: Callable[[], object] = lambda: None
    """Called from the move's own thread."""

    def put(self) -> Turn | None:
        self.begun = True
        self.on_change()
        with until_heard(self._hear, self.cancel) as hear:
            return self.move(hear, self.cancel)

    def is_heard_with(self, who: Character, at_table: bool) -> bool:
        return self.at_table == at_table and (at_table or self.who is who)

    def _hear(self, words: str) -> None:
        if self.cancel.is_set():
            raise Cancelled  # words that were never shown must not be remembered
        self.reply += words
        self.on_change()
