"""Ink, lamplight and brass, and a colour for each suspect."""

from textual.theme import Theme

from scripts_library.script import Character, Script

PAPER, MUTED, FAINT = "#ddd8cb", "#9396a0", "#474c5a"
BRASS, BLOOD, SAGE = "#d2ab62", "#e0726a", "#93b98c"
_SUSPECTS = ("#8fbce6", "#7fcbb8", "#c9a4e0", "#eba583", "#e69ab8", "#c3cc7a", "#a3a8f0", "#c9b8a0")

THEME = Theme(
    name="inquest",
    dark=True,
    background="#111319",
    surface="#191c25",
    panel="#242834",
    foreground=PAPER,
    primary=BRASS,
    secondary=_SUSPECTS[0],
    accent=BRASS,
    warning=BRASS,
    error=BLOOD,
    success=SAGE,
    variables={
        "text-muted": MUTED,
        "border": BRASS,
        "border-blurred": FAINT,
        "block-cursor-background": "#343a4b",
        "block-cursor-foreground": PAPER,
        "block-cursor-text-style": "none",
        "block-cursor-blurred-background": "#242834",
        "scrollbar": FAINT,
        "scrollbar-hover": MUTED,
        "scrollbar-active": BRASS,
        "scrollbar-background": "#191c25",
        "button-focus-text-style": "bold",
    },
)


def colour_of(script: Script, character: Character) -> str:
    return _SUSPECTS[script.characters.index(character) % len(_SUSPECTS)]
