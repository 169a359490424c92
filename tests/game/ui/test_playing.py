from annotation.events import Rated, Surveyed
from annotation.store import StoreError
from game.engine.game import Game
from game.ui import keys
from game.ui.exchange import Exchange
from game.ui.talk import WINDOW
from scripts_library.script import Script
from tests.fakes import QueuedModel
from tests.game.ui.playing import playing, saved_game, source


async def test_a_whole_game_at_80_by_24(new_store):
    async with playing(new_store, script=None) as player:
        await player.click("No, they may not")
        await player.click("A Night of Good Seeing")
        await player.begin()
        game = player.app.game
        await player.click("When did you last see")
        await player.press("enter")
        await player.answered(1)
        await player.press("ctrl+l")
        await player.sees("▲ liked")
        await player.search("Dome")
        await player.press("ctrl+s")
        await player.click("· The observing chair")
        await player.sees("A lie breaks")
        await player.sees("white to the lips")
        await player.press("ctrl+y", *"odd", "enter")
        await player.until(lambda: not player.app.screen.is_modal)
        await player.click("^g notebook")
        await player.sees("the hairpin is mine")
        await player.sees("Shown to Ilse Varga")
        await player.press("end")
        await player.sees("• odd")
        await player.press("escape", "f8", "down", "enter")
        await player.click("Make the accusation")
        await player.sees("YOU WERE RIGHT")
        await player.press("enter")
        await player.sees("What worked?")
        await player.press("4", "enter", *"dry", "enter", *"no", "enter", "2", "ctrl+s", "enter")
        await player.sees("Thank you for playing")

    state = Game(new_store, game.id).state
    assert new_store.consent() is False
    assert (state.finished, state.unlocked, state.notes) == (True, ["varga-chair"], ["odd"])
    assert state.survey == {
        "varga": Surveyed(character="varga", overall=4, worked="dry", broke="no"),
        "holm": Surveyed(character="holm", overall=2),
    }


async def test_ratings_merge_clear_and_reach_earlier_replies_without_touching_what_is_typed(store):
    async with playing(store) as player:
        await player.begin()
        await player.ask("Whom do you suspect?")
        await player.ask("Do you have keys?")
        first, second = player.state.turns
        await player.press("a", "ctrl+l", "ctrl+l", "up", "ctrl+o", "ctrl+r")
        await player.click("2 unhelpful")
        await player.click("Seems made up")
        await player.press("tab", *"hm", "enter")
        await player.sees("▼ disliked unhelpful")
        await player.press("ctrl+l")
        await player.sees("▲ liked ▽ dislike unhelpful")

        assert player.typed == "a"
        assert player.state.ratings == {
            second: Rated(turn=second),
            first: Rated(turn=first, rating="like", helpfulness=2, reasons=("grounding",), comment="hm"),
        }
        await player.click("Do you have keys?")
        await player.sees("▽ dislike … more")
        await player.click("▽ dislike")
        await player.until(lambda: player.state.ratings[second].rating == "dislike")


async def test_a_game_resumes_at_its_last_suspect_with_its_own_conditions(store):
    saved_game(store, seed=7, npc="baseline").ask("kroll", "Who found the body?")
    async with playing(store, conditions={"npc": "grounded"}, instructor=False) as player:
        await player.sees("Start anew")
        await player.press("enter")
        await player.sees("Ask Berta Kroll")
        await player.sees("Who found the body?")
        await player.sees("instructor off")
        conditions = player.app.game.conditions
        assert (conditions.model, conditions.seed, conditions.npc) == ("scripted", 7, "grounded")
        await player.press("f2")
        await player.sees("instructor on")


async def test_quitting_keeps_a_half_done_survey_and_resumes_it(store):
    saved_game(store).accuse("kroll")
    async with playing(store) as player:
        await player.click("Continue")
        await player.sees("You accused Berta Kroll. It was Anders Holm.")
        await player.click("last questions")
        await player.click("Doctor Lucian Thale")
        await player.press("5", "enter", *"pomp", "ctrl+c")
    async with playing(store) as player:
        await player.click("Continue")
        await player.sees("pomp")
        await player.sees("Doctor Lucian Thale ✓")


async def test_learning_something_points_back_to_a_searched_place(store):
    game = saved_game(store)
    game.search("cellar")
    game.search("kitchen")
    game.ask("thale", "Good morning.")
    async with playing(store) as player:
        await player.resume()
        await player.click("show clue")
        await player.click("· A cribbage score")
        await player.click("Worth another look: cellar")
        await player.sees("◆ Cellar")
        await player.press("enter")
        await player.sees("Found: The seismograph trace")


async def test_a_failed_write_is_said_and_keeps_the_note(store, monkeypatch):
    def full(*_):
        raise StoreError("[db]", "The disk is full.", "free some space.")

    async with playing(store) as player:
        await player.begin()
        with monkeypatch.context() as patch:
            patch.setattr(store, "append", full)
            await player.press("ctrl+y", *"clue", "enter")
            await player.sees("[db]: The disk is full.")
        await player.press("enter")
        await player.until(lambda: player.state.notes == ["clue"])


async def test_consent_can_be_changed_from_the_palette(store):
    async with playing(store) as player:
        await player.begin()
        await player.command("Change whether my games")
        await player.sees("YOUR ANSWER SO FAR IS YES")
        await player.press("n")
        await player.sees("show clue")
    assert store.consent() is False


async def test_the_key_bar_fits_and_the_palette_lists_every_key(store):
    async with playing(store) as player:
        await player.begin()
        await player.sees("f8 accuse f1 help")
        await player.sees("f4 state ^p more")
        await player.press("ctrl+p")
        await player.sees("Accuse someone")
        listed = " ".join(str(option.prompt) for option in player.app.screen.query_one("CommandList").options)
        every = [key for group in keys.GROUPS.values() for key in group if key is not keys.PALETTE]
        assert [key.id for key in every if key.tooltip not in listed] == []


async def test_a_long_talk_mounts_only_a_window_and_can_be_read_to_its_start(store):
    game = saved_game(store)
    turn = game.ask("varga", "Question 0?")
    for number in range(1, 500):
        store.append(game.id, number + 1, turn.model_copy(update={"question": f"Question {number}?"}))
    async with playing(store) as player:
        await player.resume()
        await player.sees("Question 499?")
        player.app.screen.query_one("Talk").scroll_home(animate=False)
        await player.click("↑ 480 earlier")
        await player.sees("Question 479?")
        player.app.screen.action_select(1)
        await player.sees("Question 0?")
        assert len(player.app.screen.query(Exchange)) == WINDOW + 1


async def test_outside_text_is_never_markup(store):
    odd = "[/x][b]"
    written = {
        "format": 1,
        "id": "odd",
        "title": f"{odd}Title",
        "briefing": f"{odd}Briefing",
        "characters": [{"id": "a", "name": f"{odd}Ann", "knows": [{"id": "f", "says": "I was out."}]}],
        "clues": [{"id": "c", "name": f"{odd}Cup", "place": f"{odd}hall", "text": f"{odd}Wet"}],
        "solution": {"culprit": "a"},
    }
    script = Script.model_validate(written)
    async with playing(store, source(QueuedModel("[sighs] I was [/out].")), script=script, instructor=False) as player:
        await player.sees(f"{odd}Briefing")
        await player.begin()
        await player.ask(f"{odd}Where\x1b[2J?")
        await player.sees(f"{odd}Where?")
        await player.sees("[sighs] I was [/out].")
        await player.search(f"{odd}hall")
        for key, words in {"ctrl+s": "Cup", "ctrl+g": "Wet", "ctrl+r": "Ann"}.items():
            await player.press(key)
            await player.until(lambda words=words: player.app.screen.is_modal and odd + words in player.screen())
            await player.press("escape")
        await player.command(f"Turn to {odd}Ann")
        await player.sees("show clue")
        await player.press("f8", "enter")
        await player.sees(f"Accuse {odd}Ann?")
