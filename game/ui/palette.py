"""Every action that the current screen offers, by name."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, cast

from rich.text import Text
from textual.command import DiscoveryHit, Hit, Hits, Provider

from game.ui import keys
from game.ui.frames import Frame
from game.ui.theme import BRASS
from runtime.text import one_line

if TYPE_CHECKING:
    from game.ui.app import InquestApp


class Actions(Provider):
    """Titles are given as `Text`, since the palette reads a string as markup."""

    async def discover(self) -> Hits:
        for title, key, run in self._actions():
            yield DiscoveryHit(_row(title, key), run, text=title)

    async def search(self, query: str) -> Hits:
        matcher = self.matcher(query)
        for title, key, run in self._actions():
            if score := matcher.match(title):
                yield Hit(score, _row(title, key), run, text=title)

    def _actions(self) -> Iterator[tuple[str, str, Callable[[], object]]]:
        app, screen = cast("InquestApp", self.app), self.screen
        active = [offered.binding for offered in screen.active_bindings.values()]
        listed = [binding.id for group in keys.GROUPS.values() for binding in group]
        bindings = {binding.id: binding for binding in reversed([*app.anywhere(), *active]) if binding.id}
        for id in sorted(bindings, key=lambda id: listed.index(id) if id in listed else -1):
            if (binding := bindings[id]).tooltip and id != keys.PALETTE.id:
                yield binding.tooltip, keys.key_name(binding), partial(app.run_action, binding.action, screen)
        for title, run in (*(screen.commands() if isinstance(screen, Frame) else ()), *app.commands()):
            yield one_line(title), "", run


def _row(title: str, key: str) -> Text:
    return Text.assemble((f"{key:12}", BRASS), title)
