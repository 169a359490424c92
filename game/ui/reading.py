"""A column of prose that scrolls."""

from typing import ClassVar

from textual.binding import BindingType
from textual.containers import VerticalScroll

from game.ui import keys

SCROLL = keys.key("space", "app.read_on", "read on")


class Reading(VerticalScroll):
    BINDINGS: ClassVar[list[BindingType]] = [SCROLL]
