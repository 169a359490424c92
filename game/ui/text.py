"""The game's own building blocks for what is shown, beside those that every screen shares."""

from textual.content import Content
from textual.style import Style

from annotation.ui.text import Words, heading, joined, lines, muted, paragraphs, plain
from game.ui.theme import colour_of
from scripts_library.script import Character, Script

__all__ = ["Words", "heading", "joined", "lines", "muted", "paragraphs", "plain"]


def link(content: Content, action: str) -> Content:
    """`action` is evaluated on a click, so it must never hold outside text."""
    return content.stylize(Style.from_meta({"@click": action}))


def name_of(script: Script, character: Character) -> Content:
    return plain(character.name, f"bold {colour_of(script, character)}")


def introduction(script: Script, character: Character) -> Content:
    return joined("  ", [name_of(script, character), muted(", ".join(filter(None, [character.role, character.age])))])


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
