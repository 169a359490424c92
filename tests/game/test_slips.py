import pytest

from game.characters.decide import is_unsafe_to_echo
from game.characters.slips import addressing_once
from tests.game.table import new_game
from tests.game.ui.test_waiting import StreamingModel


def spoken(*sentences):
    yield from sentences


@pytest.mark.parametrize(
    ("question", "unsafe"),
    [
        ("How much did you lose at cards?", True),
        ("You took the spoons. Why?", True),
        ("Do you know who sold ur diploma?", True),
        ("Do you know who oiled the gate?", False),
        ("What was he wearing?", False),
    ],
)
def test_only_a_question_about_themselves_is_unsafe_to_echo(question, unsafe):
    assert is_unsafe_to_echo(question) == unsafe


def test_a_small_model_is_not_asked_to_say_that_it_does_not_know_its_own_deed(store):
    chat = StreamingModel("I don't know how much I lost at cards.")
    turn = new_game(store, chat).ask("marlow", "How much did you lose at cards?")
    assert (turn.act, turn.source, turn.model_calls) == ("unknown", "authored", 0)


def test_the_listener_is_addressed_once_and_never_by_the_speakers_name():
    said = spoken("At ten, Inspector.", "I told the Inspector, Nora.", "It was Tom, Inspector.")
    assert list(addressing_once(said, "Inspector Hale", "Nora Pike")) == [
        "At ten, Inspector.",
        "I told the Inspector.",
        "It was Tom.",
    ]
