"""Building blocks for what is shown. Nothing here parses markup, so outside text stays text."""

from collections.abc import Iterable

from textual.content import Content
from textual.style import Style
from textual.widgets import Static

from game.ui.theme import BRASS, MUTED, colour_of
from runtime.text import clean
from scripts_library.script import Character, Script


def plain(text: str | None, style: str = "") -> Content:
    return Content.styled(clean(text or "").strip("\n"), style)


def muted(text: str | None) -> Content:
    return plain(text, MUTED)


def heading(text: str) -> Content:
    return plain(text.upper(), f"bold {BRASS}")


def link(content: Content, action: str) -> Content:
    """`action` is evaluated on a click, so it must never hold outside text."""
    return content.stylize(Style.from_meta({"@click": action}))


def joined(separator: str, parts: Iterable[Content | None]) -> Content:
    return Content(separator).join([part for part in parts if part])


def lines(*parts: Content | None) -> Content:
    return joined("\n", parts)


def paragraphs(*parts: Content | None) -> Content:
    return joined("\n\n", parts)


def name_of(script: Script, character: Character) -> Content:
    return plain(character.name, f"bold {colour_of(script, character)}")


def introduction(script: Script, character: Character) -> Content:
    return joined("  ", [name_of(script, character), muted(", ".join(filter(None, [character.role, character.age])))])


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


class Words(Static):
    """Shows `Content`, whose links keep their own colours."""

    def __init__(self, content: Content | str = "", *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(content, markup=False, id=id, classes=classes)
        self.set_reactive(Static.auto_links, False)

    def show(self, content: Content, *, layout: bool = True) -> None:
        """Takes no room when there is nothing to say, and lays nothing out again when nothing has changed."""
        self.display = bool(content)
        if not (isinstance(self.content, Content) and self.content.is_same(content)):
            self.update(content, layout=layout)
