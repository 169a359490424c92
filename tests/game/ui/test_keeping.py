"""Nothing that is typed into a note or a rating is lost."""

import pytest

from annotation.events import Noted, Rated
from tests.game.ui.playing import playing


@pytest.mark.parametrize("way_out", ["escape", "ctrl+q"])
@pytest.mark.parametrize(("key", "kind", "field"), [("ctrl+y", Noted, "text"), ("ctrl+r", Rated, "comment")])
async def test_half_typed_words_are_saved_once_and_an_untouched_dialog_saves_nothing(store, way_out, key, kind, field):
    async with playing(store) as player:
        await player.begin()
        await player.ask("Whom do you suspect?")
        game, room = player.app.game, player.app.screen
        await player.press(key, "escape")
        await player.until(lambda: player.app.screen is room)
        await player.press(key, *"hal", way_out)
        if way_out == "escape":
            await player.sees("What you entered is saved.")

    assert [getattr(event, field) for event in store.events(game.id) if isinstance(event, kind)] == ["hal"]
