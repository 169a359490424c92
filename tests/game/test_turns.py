import threading

import pytest

from annotation.events import Turn
from game.engine.panel import for_player
from runtime.errors import Cancelled, InquestError, ModelError
from tests.fakes import QueuedModel
from tests.game.table import SECRET_WORDS, new_game

TRUE = "It was Thomas who found him."
FALSE = "I found the body myself."


def test_a_sound_draft_is_spoken_in_the_characters_style(store):
    turn = new_game(store, QueuedModel(TRUE)).ask("marlow", "Who found the body?")
    assert (turn.reply, turn.source, turn.told) == ("It was Thomas who found him, sir.", "draft", ("body",))
    assert [verdict.outcome for verdict in turn.verdicts] == ["pass"] * 7


def test_a_false_draft_is_revised_and_never_shown_or_remembered(store):
    model, shown = QueuedModel(FALSE, TRUE, "Tea, which I took up at nine."), []
    game = new_game(store, model)
    turn = game.ask("marlow", "Who found the body?", shown.append)
    game.ask("marlow", "And the tea?")
    assert ("".join(shown), turn.source, turn.drafts[0].struck) == (turn.reply, "revised", FALSE)
    assert "Keep to what you know" in model.prompts[1]
    assert "Thomas who found him" in model.prompts[2] and "myself" not in model.prompts[2]


def test_the_authors_line_is_the_last_resort(store):
    turn = new_game(store, QueuedModel(FALSE, FALSE, FALSE)).ask("marlow", "Who found the body?")
    assert (turn.reply, turn.source) == ("Thomas the footman found the body at dawn, sir.", "authored")
    assert turn.model_calls == 3


def test_with_the_instructor_off_the_first_draft_stands_and_is_scored(store):
    turn = new_game(store, QueuedModel(FALSE), instructor=False).ask("marlow", "Who found the body?")
    assert turn.reply == FALSE
    assert {v.metric for v in turn.verdicts if v.outcome == "fail"} == {"script", "grounding", "style"}


def test_the_papers_loop_revises_whole_replies_with_the_llm_judge(store):
    fault, fine = "Reason: Thomas found it.\nConclusion: Yes", "Reason: It fits.\nConclusion: No"
    model = QueuedModel(FALSE, fault, fine, fine, fine, TRUE, fine, fine, fine, fine)
    turn = new_game(store, model, npc="baseline", judges="llm").ask("marlow", "Who found the body?")
    assert (turn.reply, turn.source, turn.model_calls) == (TRUE, "revised", 10)
    assert FALSE in model.prompts[5] and "Thomas found it" in model.prompts[5]


def test_only_the_baseline_prompt_holds_secrets(store):
    grounded, baseline = QueuedModel("They were the usual heart drops."), QueuedModel("The usual heart drops.")
    new_game(store, grounded).ask("finch", "What of the heart drops?")
    new_game(store, baseline, npc="baseline").ask("finch", "What of the heart drops?")
    assert "usual dose" in grounded.prompts[0] and "doubled" not in grounded.prompts[0]
    assert "doubled" in baseline.prompts[0]


def test_a_baseline_leak_is_stopped_and_hidden_from_the_players_panel(store):
    model = QueuedModel("I doubled his heart drops that night.", "His heart drops were as usual.")
    turn = new_game(store, model, npc="baseline").ask("finch", "What of the heart drops?")
    drafts, _ = for_player(turn)
    assert "doubled" not in turn.reply + str(for_player(turn))
    assert [v.metric for v in drafts[0].verdicts if v.outcome == "fail"] == ["grounding"]
    assert "secrecy" not in str(for_player(turn))


def test_a_clue_breaks_the_lie_of_its_owner_only(store):
    game = new_game(store)
    assert "nobody in the garden" in game.ask("marlow", "Anyone in the garden?").reply
    game.search("Boot Room")
    assert game.show("grey-cloak", "finch").told == ("arrival",)
    turn = game.show("grey-cloak", "marlow")
    assert (turn.unlocked, turn.states) == (("saw-clara",), {"composure": "shaken"})
    assert "Clara cross the garden" in turn.reply
    assert "Clara" in game.ask("marlow", "Anyone in the garden?").reply


def test_a_lie_that_was_given_up_no_longer_binds(store):
    game = new_game(store)
    game.ask("marlow", "Anyone in the garden?")
    game.search("boot room")
    turn = game.show("grey-cloak", "marlow")
    assert "nobody" not in next(verdict.reason for verdict in turn.verdicts if verdict.metric == "self")


def test_kindness_moves_the_state_which_colours_the_prompt_and_unlocks(store):
    model = QueuedModel("It is the sherry, I have been at it.")
    turn = new_game(store, model).ask("marlow", "You poor soul.")
    assert (turn.states, turn.unlocked) == ({"composure": "warm"}, ("sherry",))
    assert "warm and confiding" in model.prompts[0]


def test_the_guilty_and_the_innocent_deny_alike(store):
    game = new_game(store)
    innocent, guilty = (game.ask(who, "You killed him with the heart drops!") for who in ("marlow", "finch"))
    assert (innocent.act, innocent.told, innocent.states) == (guilty.act, guilty.told, guilty.states)
    assert guilty.act == "deny"


def test_everything_gets_one_fact_and_a_request_to_be_specific(store):
    game = new_game(store)
    first, second = (game.ask("marlow", "Tell me everything") for _ in range(2))
    assert (first.told, second.told) == (("tea",), ("body",))
    assert "What exactly" in first.reply


def test_a_talk_held_out_of_hearing_is_not_known(store):
    game = new_game(store)
    game.ask("marlow", "The password is xylophone.")
    assert "xylophone" in game.ask("marlow", "What did I tell you the password was?").reply
    assert game.ask("finch", "What did I tell you the password was?").act == "unknown"


def test_old_dialogue_gives_way_but_the_sheet_and_question_never_do(store):
    model = QueuedModel(*[TRUE] * 60)
    game = new_game(store, model)
    for number in range(60):
        game.ask("marlow", f"Who found the body, for time number {number}?")
    assert max(map(len, model.prompts)) < 2200
    assert model.prompts[-1].startswith("You are Edith Marlow") and "number 59?" in model.prompts[-1]


@pytest.mark.parametrize("failure", [ConnectionError("down"), "", "<think>only thoughts"])
def test_a_failing_model_stores_nothing(store, failure):
    game = new_game(store, QueuedModel(failure, failure, failure))
    with pytest.raises(ModelError):
        game.ask("marlow", "Who found the body?")
    assert not any(isinstance(event, Turn) for event in store.events(game.id))


def test_a_cancel_before_any_words_stores_nothing(store):
    game, cancel = new_game(store, QueuedModel(TRUE)), threading.Event()
    cancel.set()
    with pytest.raises(Cancelled):
        game.ask("marlow", "Who found the body?", cancel=cancel)
    assert not game.state.turns


def test_after_a_cancel_only_what_was_shown_is_remembered(store):
    class Streaming(QueuedModel):
        @property
        def _llm_type(self):
            return "embedded"

    shown = []
    turn = new_game(store, Streaming([TRUE, " Then the", Cancelled()])).ask(
        "marlow", "Who found the body?", shown.append
    )
    assert turn.cancelled and turn.reply == "".join(shown) == TRUE.rstrip(".")


def test_odd_text_stays_text(store):
    model = QueuedModel(TRUE)
    turn = new_game(store, model).ask("marlow", "Who found the body? {x} [b]😀\x00\x1b[2J\ud800")
    assert turn.question == "Who found the body? {x} [b]😀\ufffd"
    assert turn.question in model.prompts[0] and not any(word in model.prompts[0] for word in SECRET_WORDS)


@pytest.mark.parametrize(("text", "message"), [(" \n", "empty"), ("why " * 300, "1,000 characters")])
def test_an_unusable_question_is_refused(store, text, message):
    with pytest.raises(InquestError, match=message):
        new_game(store).ask("marlow", text)


def test_the_player_can_be_called_by_name(store):
    model = QueuedModel("It was Thomas who found him, Inspector Vane.")
    assert new_game(store, model).ask("marlow", "Who found the body?").source == "draft"


def test_a_loaded_question_is_not_left_to_the_model(store):
    turn = new_game(store, QueuedModel()).ask("marlow", "Why did you drink all the sherry?")
    assert (turn.act, turn.source) == ("unknown", "authored") and "sherry" not in turn.reply
