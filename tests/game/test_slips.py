import pytest

from game.characters.slips import about_themselves, addressing_once


def spoken(*sentences):
    yield from sentences


@pytest.mark.parametrize(
    ("question", "echo", "mended"),
    [
        (
            "How did your husband die?",
            "I don't know how your husband died, sir.",
            "I don't know how my husband died, sir.",
        ),
        ("were u seen", "I can't tell you whether you were seen.", "I can't tell you whether I was seen."),
        ("Who wrote to you?", "I couldn't say who wrote to you.", "I couldn't say who wrote to me."),
        ("Who gave you the key?", "I don't know who gave you the key.", "I don't know who gave me the key."),
        ("Any gloobs?", "I don't know what you mean.", "I don't know what you mean."),
    ],
)
def test_an_echoed_question_is_turned_to_the_speaker(question, echo, mended):
    closing = "I wonder what you want."
    assert list(about_themselves(spoken(echo, closing), question)) == [mended, closing]


def test_the_listener_is_addressed_once():
    said = spoken("At ten, Inspector.", "I told the Inspector.", "It was Tom, Inspector.")
    assert list(addressing_once(said, "Inspector Hale")) == [
        "At ten, Inspector.",
        "I told the Inspector.",
        "It was Tom.",
    ]
