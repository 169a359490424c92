import pytest

from fsm.actions import MAX_ACTION_CHARACTERS, Action, passages
from runtime.errors import InquestError


def narrations(action, character="Edith Marlow"):
    return [passage.narration for passage in passages(action, character)]


@pytest.mark.parametrize("name", ["Edith", "edith", "Marlow", "Mrs Marlow", "Edith Marlow", "Miss Edith Marlow"])
def test_each_name_has_one_spelling(name):
    assert narrations(Action(f"Vane accuses {name}.")) == ["Vane accuses Edith Marlow."]


@pytest.mark.parametrize("text", ["Clara Marlow weeps.", "Edith Crane weeps.", "Meredith weeps."])
def test_a_namesake_is_someone_else(text):
    assert narrations(Action(text)) == [text]


def test_a_name_that_is_also_a_word_needs_its_capital():
    assert narrations(Action("Will says it will rain."), "Will Turner") == ["Will Turner says it will rain."]


def test_speech_becomes_narration_three_sentences_at_a_time():
    assert narrations(Action("Stop. Sit. Talk. Now.", "Vane")) == [
        'Vane says to Edith Marlow, "Stop. Sit. Talk."',
        'Vane says to Edith Marlow, "Now."',
    ]


def test_a_pronoun_keeps_its_person():
    assert narrations(Action("Edith sits. Then she weeps.")) == ["Edith Marlow sits.", "Then Edith Marlow weeps."]
    assert narrations(Action("Clara sits. She weeps.")) == ["Clara sits. She weeps."]


@pytest.mark.parametrize(
    ("line", "spoken"),
    [("You're lying!", True), ('"Liar."', True), ('Vane says, "You lie."', False), ("Edith's cat sleeps.", False)],
)
def test_a_bare_line_is_speech_or_narration(line, spoken):
    assert bool(Action.from_line(line).speaker) == spoken


def test_an_overlong_action_is_refused():
    with pytest.raises(InquestError, match="limit"):
        narrations(Action("a" * (MAX_ACTION_CHARACTERS + 1)))
