import pytest

from game.characters.closings import worn_openings
from game.characters.slips import about_themselves, addressing_once
from instructor.loop import Draft
from tests.annotation.samples import turn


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
        ("Can you help?", "I don't know whether I can help you.", "I don't know whether I can help you."),
        ("Any gloobs?", "I don't know what you mean.", "I don't know what you mean."),
    ],
)
def test_an_echoed_question_is_turned_to_the_speaker(question, echo, mended):
    closing = "I wonder what you want."
    assert list(about_themselves(spoken(echo, closing), question)) == [mended, closing]


def test_the_listener_is_addressed_once_and_never_by_the_speakers_name():
    said = spoken("At ten, Inspector.", "I told the Inspector, Nora.", "It was Tom, Inspector.")
    assert list(addressing_once(said, "Inspector Hale", "Nora Pike")) == [
        "At ten, Inspector.",
        "I told the Inspector.",
        "It was Tom.",
    ]


def test_a_recent_closing_is_avoided_unless_the_fact_begins_that_way():
    drafts = ("At ten. I hope that helps.", "At ten. Please go.", "At ten. I wound the clock.", "Good morning.")
    turns = [turn().model_copy(update={"drafts": (Draft(text=text),), "note": "the clock"}) for text in drafts]
    assert worn_openings(turns, "Who came?") == [". I hope", ". Please"]
    assert worn_openings(turns, "I hope to inherit.") == [". Please"]
