from threading import Event

import pytest

from annotation.consent import Choices
from annotation.studies.codes import CodeError
from annotation.studies.enrolment import invite
from annotation.studies.registry import register
from game.studies.freezing import check_study, freeze
from game.studies.visit import Visit
from game.ui.supply import ModelSource
from runtime.errors import Cancelled, ModelError
from tests.game.table import new_game
from tests.game.ui.playing import playing


@pytest.fixture
def code(store, study_file):
    text = study_file.read_text("utf-8")
    study_file.write_text(text.replace("pace: 6", "pace: 0.1"), "utf-8")
    register(store, study := freeze(check_study(study_file), print))
    return invite(store, study, 1)[0]


async def answer_the_questions(player):
    await player.sees("what was it like")
    await player.press(*"fun", "enter")
    for asked, keys in (("seemed like a fault", ()), ("keep to one story", "4"), ("did you enjoy", "5")):
        await player.sees(asked)
        await player.pilot.pause(0 if keys else 0.5)
        await player.press(*keys, "enter")


async def test_a_participant_goes_blind_from_consent_to_debrief_and_can_withdraw(store, code, load):
    async with playing(store, ModelSource(load), script=None, code=code) as player:
        await player.sees("This study asks")
        await player.press("enter")
        await player.sees("tick the first box")
        await player.press("space", "down", "space", "enter")
        for _ in range(2):
            await player.begin(None)
            await player.ask("Where were you?")
            await player.press("f2", "f3")
            seen = player.screen()
            await player.press("f1")
            await player.sees("How to play")
            seen += " ".join(str(words.content) for words in player.app.screen.query("Words"))
            await player.press("escape")
            assert [word for word in ("instructor", "Instructor", "erdicts", "scripted") if word in seen] == []
            game = player.app.game
            assert game.pace == 0.1
            await player.press("f8", "enter")
            await player.click("Make the accusation")
            await player.until(lambda game=game: game.state.accusation)
            while not game.state.revealed:
                await player.press("down", "enter")
            await player.sees("last questions")
            assert "SLIPPED" not in str(player.app.screen.query_one("#afterword").content)
            await player.click("last questions")
            await player.sees("What worked?")
            await player.press("ctrl+s", "enter")
            await answer_the_questions(player)
        for number in (1, 2):
            await player.sees(f"Case {number} of 2")
            await player.click("Each reply was checked")
        await player.sees("You guessed right.")
        assert Visit(store, code).step().choices == Choices(publication=True, training=False)
        await player.press("f10")
        await player.click("Erase it all")
        await player.sees("have been erased")
    with pytest.raises(CodeError):
        Visit(store, code)


async def test_a_fault_in_loading_goes_to_the_researcher_and_not_the_participant(store, code):
    def load(*_):
        raise ModelError("secret-arm is down.")

    faults = []
    Visit(store, code).consent(Choices(True, True), of_age=True)
    async with playing(store, ModelSource(load), script=None, code=code, report=faults.append) as player:
        await player.sees("could not go on")
        assert "secret-arm" not in player.screen()
    assert faults == ["secret-arm is down."]


def test_a_paced_reply_is_neither_streamed_nor_stored_before_its_time(store):
    game, heard = new_game(store), []
    game.pace = 60

    class GivesUp(Event):
        def wait(self, timeout=None):
            heard.append((round(timeout, -1), len(game.state.turns)))
            return True

    with pytest.raises(Cancelled):
        game.ask("marlow", "When did you take the tea?", heard.append, GivesUp())
    assert (heard, game.state.turns) == ([(60, 0)], {})
