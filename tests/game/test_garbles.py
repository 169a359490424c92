import pytest

from game.characters.garbles import garble
from game.characters.models import Models
from runtime.embeddings import SpellingEmbeddings
from runtime.settings import VOICE
from tests.fakes import RuleEntailer
from tests.game.table import break_the_cooks_story, common_sense, harbour, new_game
from tests.game.ui.test_waiting import StreamingModel

FACT = "I left at nine, by his gate. I told Ann not to wait up."


@pytest.mark.parametrize(
    ("reply", "fault"),
    [
        ("At nine I left by his gate, at nine.", "more often"),
        ("At nine, I left at, by his gate.", "breaks a phrase"),
        ("No, no! I told Ann to wait up.", "negatives"),
        ("At nine I left by my gate.", "wrong owner"),
        ("Not Ann, no. I left at nine.", "denies"),
        ("I don't know how much I took, but I left at nine.", "ignorance"),
    ],
)
def test_a_garble_is_named(reply, fault):
    assert fault in garble(reply, FACT)


@pytest.mark.parametrize(
    "reply",
    [FACT, "At nine, by his gate.", "Not the back gate, no. I left at nine, by his gate.", "Ann wasn't to wait."],
)
def test_a_fair_rewording_or_a_part_of_the_fact_is_no_garble(reply):
    assert garble(reply, FACT) is None


def test_a_premise_may_be_denied_in_the_questions_words_but_not_granted():
    question = "You were prowling in the yard. When did you leave?"
    assert "question's own words" in garble("I was prowling in the yard. I left at nine.", FACT, question)
    assert garble("Not prowling in the yard, no. I left at nine.", FACT, question) is None


def voiced(store, *drafts):
    game = new_game(store)
    game.use(Models(VOICE, StreamingModel(*drafts), SpellingEmbeddings(), RuleEntailer(common_sense)))
    return game.ask("marlow", "When did you take the tea?")


def test_the_voice_draws_again_after_a_garble(store):
    turn = voiced(store, "At nine I took tea to the study, at nine.", "At nine I took tea to the study.")
    assert turn.source == "revised" and turn.reply.startswith("At nine I took tea to the study")
    assert "study, at nine" in turn.drafts[0].struck


def test_three_garbles_end_in_the_authors_line_which_passes(store):
    turn = voiced(store, *["At nine I took tea to the study, at nine."] * 3)
    assert turn.source == "authored" and {verdict.outcome for verdict in turn.verdicts} == {"pass"}


def test_a_secret_comes_out_in_the_authors_words_with_no_draft(store):
    game = harbour(store)
    game.use(Models(VOICE, StreamingModel(*["I see."] * 9), SpellingEmbeddings(), RuleEntailer(common_sense)))
    turn = break_the_cooks_story(game)
    assert turn.unlocked and turn.source == "authored" and turn.model_calls == 0
