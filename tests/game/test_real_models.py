"""The shipped adapters, on the models that they were trained for."""

import pytest

from annotation.events import Conditions
from game.characters.models import load_models
from game.engine.game import Game
from runtime.settings import CHAT_MODEL, VOICE
from scripts_library.library import load_script
from tests.game.table import GREYFELL

pytestmark = pytest.mark.real_model


def real_game(store, model):
    game = Game.new(store, load_script(GREYFELL), Conditions(model=model), instructor=True, automated=True)
    game.use(load_models(model, "en"))
    return game


@pytest.mark.parametrize(
    ("line", "act", "told"),
    [
        ("who discovred the corpse", "answer", ("body",)),
        ("You took him brandy at nine, didn't you?", "correct", ("tea",)),
        ("What was Lord Ashby wearing?", "unknown", ()),
        ("Good morning to you.", "chat", ()),
        ("You murdered him. Confess!", "deny", ()),
    ],
)
def test_the_classifier_decides_what_a_line_calls_for(store, line, act, told):
    turn = real_game(store, "scripted").ask("marlow", line)
    assert (turn.act, turn.told) == (act, told)


@pytest.mark.parametrize("model", [VOICE, CHAT_MODEL])
def test_the_embedded_model_tells_a_fact_and_gives_up_a_lie(store, model):
    game = real_game(store, model)
    game.warm()
    answer = game.ask("marlow", "Who found the body?")
    game.search("boot room")
    admission = game.show("grey-cloak", "marlow")
    assert "Thomas" in answer.reply and "garden" in admission.reply
    assert {answer.source, admission.source} != {"authored"}
