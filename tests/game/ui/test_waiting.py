"""Loading, downloading, slow replies and failures."""

import asyncio
import threading

from game.characters.models import without_models
from runtime.errors import Cancelled, ModelError
from tests.fakes import QueuedModel
from tests.game.ui.playing import CASE, PATIENCE_SECONDS, models, playing, source


class StreamingModel(QueuedModel):
    """Only the embedded model's words are passed on as they come."""

    @property
    def _llm_type(self):
        return "embedded"

    def warm(self, *_, **__):
        pass


async def test_a_question_waits_for_the_models_and_escape_gives_it_back(store):
    ready = threading.Event()

    def load(*_):
        ready.wait(PATIENCE_SECONDS)
        return without_models("No [judge] today.")

    async with playing(store, source(load=load)) as player:
        await player.begin()
        await player.send("Whom do you suspect?")
        await player.sees("will answer when")
        await player.press("escape")
        assert player.typed == "Whom do you suspect?"
        await player.press("enter")
        ready.set()
        await player.sees("No [judge] today.")
        await player.answered(1)
        assert (len(player.state.turns), player.typed) == (1, "")


async def test_words_stream_in_and_escape_keeps_only_those_shown(store):
    go_on = threading.Event()

    def slowly():
        yield from ("I was in my room. ", "Then ", "I ")
        go_on.wait(PATIENCE_SECONDS)
        yield "slept. That is all."

    async with playing(store, source(StreamingModel(slowly())), instructor=False) as player:
        await player.begin()
        await player.send("Where were you?")
        await player.sees("I was in my room.")
        await player.press("escape")
        go_on.set()
        await player.answered(1)
        [turn] = player.state.turns.values()
        assert (turn.reply, turn.cancelled, player.typed) == ("I was in my room.", True, "Where were you?")


async def test_a_served_game_paints_nothing_while_it_waits_and_shows_words_as_they_come(store, monkeypatch):
    begin, go_on = threading.Event(), threading.Event()

    def slowly():
        begin.wait(PATIENCE_SECONDS)
        yield from ("I was in my room. ", "Then ", "I ")
        go_on.wait(PATIENCE_SECONDS)

    async with playing(store, source(StreamingModel(slowly())), instructor=False, hosted=True) as player:
        await player.begin()
        await player.send("Where were you?")
        await player.until(lambda: "is thinking" in player.screen() and "━" not in player.screen())
        await player.pilot.pause(0.5)
        paints = []
        with monkeypatch.context() as patch:
            patch.setattr(player.app, "_display", lambda screen, update: paints.append(update))
            await asyncio.sleep(1.2)
        begin.set()
        await player.sees("I was in my room.")
        go_on.set()
        await player.answered(1)
    assert not any(paints)


async def test_a_model_that_is_down_keeps_the_question_and_can_be_left_for_the_authors_lines(store):
    async with playing(store, source(QueuedModel(ModelError("The [server] is down.")))) as player:
        await player.begin()
        await player.send("What did you cook?")
        await player.sees("The [server] is down.")
        assert (player.typed, player.state.turns) == ("What did you cook?", {})
        await player.command("Play the author's lines")
        await player.sees("author's lines ·")
        await player.press("enter")
        await player.sees("Nan served mutton stew")


async def test_a_download_is_sized_first_played_through_and_then_used(store):
    done = threading.Event()

    def load(spec, language, base_url, progress):
        progress("Downloading it", 0.4)
        done.wait(PATIENCE_SECONDS)
        return models(QueuedModel("In my own words."))

    async with playing(store, source(load=load, missing=["one", "two"]), instructor=False) as player:
        await player.pick()
        await player.sees("4.2 GB")
        await player.click("Download while I play")
        await player.sees("40% Downloading it")
        await player.begin(None)
        await player.ask("Whom do you suspect?")
        await player.press("ctrl+g")
        await player.sees("40% Downloading it")
        await player.press("escape")
        done.set()
        await player.sees("The models are ready")
        await player.ask("And why?")
        assert [turn.conditions.model for turn in player.state.turns.values()] == ["scripted", "fake"]


async def test_not_now_downloads_nothing(store):
    loads = []
    async with playing(store, source(load=lambda *asked: loads.append(asked), missing=["one"])) as player:
        await player.pick()
        await player.click("Not now")
        await player.begin(None)
        await player.ask("Whom do you suspect?")
    assert loads == []


async def test_a_failed_load_can_be_tried_again_or_played_without(store):
    faults = [ModelError("No network.")]

    def load(*_):
        raise faults[-1]

    async with playing(store, source(load=load)) as player:
        await player.pick()
        await player.sees("No network.")
        faults.append(RuntimeError("bad graph"))
        await player.click("Try again")
        await player.sees("bad graph")
        await player.click("Play the author's lines")
        await player.begin(None)
        await player.ask("Whom do you suspect?")


async def test_a_case_that_the_model_cannot_speak_offers_the_authors_lines(store):
    async with playing(store, script=CASE.model_copy(update={"language": "de"})) as player:
        await player.pick()
        await player.sees("speaks only English")
        await player.click("Play the author's lines")
        await player.until(lambda: player.app.game.has_models)
        assert player.app.game.conditions.model == "scripted"


async def test_quitting_stops_a_load(store):
    stopped = threading.Event()

    def load(spec, language, base_url, progress):
        try:
            while not stopped.wait(0.01):
                progress("Preparing it", 0.1)
        except Cancelled:
            stopped.set()
            raise

    async with playing(store, source(load=load)) as player:
        await player.pick()
        await player.sees("Preparing it")
        await player.press("ctrl+c")
    assert stopped.wait(PATIENCE_SECONDS)
