"""Lets a model that takes no cancel event learn that the speech it works for has been given up unheard."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Event

CANCEL_WHILE_UNHEARD: ContextVar[Event | None] = ContextVar("cancel_while_unheard", default=None)


@contextmanager
def until_heard(on_words: Callable[[str], None], cancel: Event) -> Iterator[Callable[[str], None]]:
    """Gives what to call in place of `on_words`. Words that were shown are stored, and so must still be judged."""

    def hear(words: str) -> None:
        on_words(words)
        CANCEL_WHILE_UNHEARD.set(None)

    before = CANCEL_WHILE_UNHEARD.set(cancel)
    try:
        yield hear
    finally:
        CANCEL_WHILE_UNHEARD.reset(before)
