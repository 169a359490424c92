"""The game's name, in brass."""

from textual.content import Content

from game.ui.text import Words, joined, lines, paragraphs, plain
from game.ui.theme import BLOOD, FAINT, MUTED

_ROWS = {
    "#ecd194": "▀██▀  ▀█▄  ▀█▀   ▄█▀▀█▄   ▀██▀ ▀█▀  ▀██▀▀▀█  ▄█▀▀▀█  █▀▀██▀▀█",
    "#dcb872": " ██    █▀█▄ █   ██    ██   ██   █    ██▄▄    ▀██▄▄      ██   ",
    "#c49c56": " ██    █  ▀██   ▀█▄  ▄█▀   ██   █    ██   ▄  ▄  ▀██     ██   ",
    "#a17c40": "▀▀▀▀  ▀▀▀   ▀     ▀▀▀█▄▄    ▀▀▀▀    ▀▀▀▀▀▀▀  ▀▀▀▀▀     ▀▀▀▀  ",
}


class Title(Words):
    def __init__(self) -> None:
        name = lines(*(Content.styled(row, colour) for colour, row in _ROWS.items()))
        rule, mark = plain("─" * 9, FAINT), plain("◆", BLOOD)
        motto = joined(
            " ", [rule, mark, plain(" Everyone here has something to hide. ", f"italic {MUTED}"), mark, rule]
        )
        super().__init__(paragraphs(name, motto))
