import pytest
from textual.app import App

from fsm.stepping import Action
from fsm.ui.panel import StatePanel
from tests.fsm.helpers import ACCUSED, composure, walk

MACHINE = composure(
    {"from": "calm", "to": "uneasy", "when": ACCUSED},
    {"from": "*", "to": "shaken", "fact": "secret_told"},
    states=[
        {"id": "calm", "shown_as": "[sighs] at rest"},
        "uneasy",
        "shaken",
        {"id": "guilty", "shown_as": "sweating"},
    ],
)


async def shown(*actions, spoilers, width=36):
    app = App()
    async with app.run_test(size=(width, 30)) as pilot:
        await app.mount(panel := StatePanel())
        history = [{MACHINE.name: taken} for taken in walk(MACHINE, *actions, probabilistic=True)]
        panel.show([MACHINE], history, spoilers=spoilers)
        await pilot.pause()
        return "\n".join(panel.render_line(y).text.rstrip() for y in range(panel.size.height))


async def test_a_player_sees_only_what_an_onlooker_would():
    text = await shown(ACCUSED, Action(facts={"secret_told"}), spoilers=False)
    assert "○ [sighs] at rest" in text
    assert "◉ hard to read" in text
    for spoiler in ("calm", "uneasy", "shaken", "guilty", "sweating", "composure", "secret", "accuses"):
        assert spoiler not in text.lower()


@pytest.mark.parametrize("width", [36, 44])
async def test_a_researcher_sees_the_state_its_course_and_why(width):
    text = await shown("Rain.", ACCUSED, "Rain.", spoilers=True, width=width)
    for part in ("◉ uneasy", "98% ··██", "calm → uneasy", "2 moves ago", ACCUSED, "guilty"):
        assert part in text


async def test_before_any_talk_the_initial_state_is_lit():
    assert "◉ [sighs] at rest" in await shown(spoilers=False)
