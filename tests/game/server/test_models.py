"""The model process's two ends, joined by a real socket, with the host in a thread."""

import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from tempfile import TemporaryDirectory

import pytest
from langchain_core.messages import HumanMessage, SystemMessage

from annotation.events import Conditions
from annotation.store import Store
from game.characters.models import Models
from game.engine.game import Game
from game.server.models.client import FAILED, SharedModels
from game.server.models.host import Host
from game.ui.asking import Asking
from runtime.chat.calls import complete, stream_text
from runtime.embeddings import SpellingEmbeddings
from runtime.entailment import Pair
from runtime.errors import Cancelled, ModelError
from scripts_library.library import load_script
from tests.fakes import ENTAILS, NEUTRAL, QueuedModel, RuleEntailer
from tests.game.server.harness import until
from tests.game.table import GREYFELL, common_sense

HELLO = [SystemMessage("Be brief."), HumanMessage("你好 \ud800")]
SAMPLING = {"max_tokens": 9, "temperature": 0.5, "seed": 1}


class Embedded(QueuedModel):
    """A piece may be a function, which is called with the cancel event when the model reaches it."""

    @property
    def _llm_type(self):
        return "embedded"

    def warm(self, messages, *, voice, cancel):
        self.prompts.append("warmed")

    def _stream(self, messages, stop=None, run_manager=None, **options):
        if isinstance(pieces := self.replies[0], list):
            self.replies[0] = (piece(options["cancel"]) if callable(piece) else piece for piece in pieces)
        return super()._stream(messages)


class Shared:
    def __init__(self, listener):
        self.listener, self.faults, self.places, self.calls = listener, [], [], []

    def hold(self, chat, rule=lambda pair: NEUTRAL, spec="fake"):
        self.direct = Models(spec, chat, SpellingEmbeddings(), RuleEntailer(rule), respell=lambda text, _: text)

        def serve():
            with suppress(OSError):
                Host(lambda *_: self.direct, 2, lambda news: None).serve(self, [])

        threading.Thread(target=serve, daemon=True).start()

    def accept(self):
        accepted = self.listener.accept()
        self.calls.append(accepted[0])
        return accepted

    def tab(self):
        shared = SharedModels(self.listener.getsockname(), self.faults.append)
        return shared(self.direct.spec, "en", None, lambda *told: self.places.append(told))


@pytest.fixture
def shared():
    with TemporaryDirectory(dir="/tmp") as folder, socket.socket(socket.AF_UNIX) as listener:  # a short path
        listener.bind(f"{folder}/models")
        listener.listen()
        yield Shared(listener)
        with suppress(OSError):
            listener.shutdown(socket.SHUT_RDWR)


@pytest.mark.parametrize("kind", [Embedded, QueuedModel])
def test_a_turn_is_the_same_through_the_model_process_as_without_it(shared, kind):
    shared.hold(chat := kind(*["I was in the pantry, sir. I counted the spoons there."] * 6), common_sense)
    turns = []
    with Store() as store:
        for models in (shared.direct, shared.tab()):
            game = Game.new(store, load_script(GREYFELL), Conditions(model="fake"), instructor=True, automated=True)
            game.use(models)
            game.warm()
            turn = game.ask("marlow", "Where were you last night?")
            turns.append(turn.model_dump(exclude={"seconds", "first_words_seconds"}))
    assert turns[0] == turns[1]
    assert turns[0]["model_calls"]
    assert chat.prompts[: len(chat.prompts) // 2] == chat.prompts[len(chat.prompts) // 2 :]


def test_cancelling_frees_the_model_for_the_next_in_the_queue(shared):
    def think_until_cancelled(cancel):
        until(cancel.is_set)
        raise Cancelled

    shared.hold(chat := Embedded([think_until_cancelled], "For Bob."))
    ann, bob, escape = shared.tab(), shared.tab(), threading.Event()
    with ThreadPoolExecutor() as threads:
        first = threads.submit(complete, ann.chat, HELLO, cancel=escape, **SAMPLING)
        until(lambda: chat.prompts)
        second = threads.submit(complete, bob.chat, HELLO, **SAMPLING)
        until(lambda: ("Waiting: 1 ahead of you", 0) in shared.places)
        escape.set()
        assert isinstance(first.exception(), Cancelled)
        assert second.result() == "For Bob."
    assert (shared.places[-1], shared.faults) == (("", 1), [])
    assert chat.prompts[1] == "Be brief.\n你好 \ud800"


def test_the_model_writes_no_further_than_the_tab_reads(shared):
    written = []
    shared.hold(Embedded(["One.", lambda _: written.append("more") or " Two."], "Next."))
    ann = shared.tab()
    pieces = stream_text(ann.chat, HELLO, **SAMPLING)
    assert next(pieces) == "One."
    assert ann.entailer.score([Pair("guard", "a", "b")]) == [NEUTRAL]
    pieces.close()
    assert complete(shared.tab().chat, HELLO, **SAMPLING) == "Next."
    assert not written


def test_an_outside_server_writes_for_several_tabs_at_once(shared):
    both = threading.Barrier(2, timeout=60)
    shared.hold(Embedded(*[[lambda _: f"{both.wait()}"]] * 2), spec="openai:any")
    with ThreadPoolExecutor() as threads:
        first = threads.submit(complete, shared.tab().chat, HELLO, **SAMPLING)
        until(lambda: both.n_waiting)
        assert {complete(shared.tab().chat, HELLO, **SAMPLING), first.result()} == {"0", "1"}


@pytest.mark.parametrize("again", [["One.", " Two."], ["Other.", " Words."]])
def test_a_reply_that_is_cut_off_goes_on_only_if_it_begins_the_same(shared, again):
    shared.hold(Embedded(["One.", " Two."], again))
    pieces = stream_text(shared.tab().chat, HELLO, **SAMPLING)
    assert next(pieces) == "One."
    shared.calls[-1].shutdown(socket.SHUT_RDWR)
    if again[0] == "One.":
        assert list(pieces) == [" Two."]
    else:
        with pytest.raises(ModelError):
            next(pieces)


@pytest.mark.parametrize(
    ("error", "cause"), [(ModelError("openai:secret-arm is down."), "secret-arm"), (KeyError("my words"), "KeyError")]
)
def test_a_faults_cause_goes_to_the_researcher_and_not_the_volunteer(shared, error, cause):
    shared.hold(Embedded(error, "Still here."))
    chat = shared.tab().chat
    with pytest.raises(ModelError) as raised:
        complete(chat, HELLO, **SAMPLING)
    assert str(raised.value) == FAILED
    assert cause in shared.faults[0]
    assert "my words" not in shared.faults[0]
    assert complete(chat, HELLO, **SAMPLING) == "Still here."


def test_a_pair_that_one_tab_has_had_judged_is_not_judged_again_for_another(shared):
    shared.hold(None, lambda pair: ENTAILS if pair.premise == pair.hypothesis else NEUTRAL)
    same, differing = Pair("guard", "a", "a"), Pair("guard", "a", "\ud800")
    assert shared.tab().entailer.score([same]) == [ENTAILS]
    assert shared.tab().entailer.score([differing, same, differing]) == [NEUTRAL, ENTAILS, NEUTRAL]
    assert shared.direct.entailer.batches == [[same], [differing]]


def asking(store, models):
    game = Game.new(store, load_script(GREYFELL), Conditions(model="fake"), instructor=True, automated=True)
    game.use(models)
    return Asking(game.state.cast[0], False, partial(game.ask, "marlow", "Where were you last night?"))


def test_cancelling_takes_a_turn_out_of_the_classifiers_queue(shared):
    busy, go_on = threading.Event(), threading.Event()

    def judge(pair):
        if pair.premise == "Ann's":
            busy.set()
            go_on.wait(60)
        return NEUTRAL

    shared.hold(None, judge)
    with Store() as store, ThreadPoolExecutor() as threads:
        bob = asking(store, shared.tab())
        threads.submit(shared.tab().entailer.score, [Pair("guard", "Ann's", "b")])
        busy.wait(60)
        asked = threads.submit(bob.put)
        try:
            until(lambda: shared.places)
            bob.cancel.set()
            assert isinstance(asked.exception(10), Cancelled)
        finally:
            go_on.set()
    assert (shared.faults, len(shared.direct.entailer.batches)) == ([], 1)


def test_a_reply_that_was_shown_whole_is_still_judged_after_a_cancel(shared):
    shared.hold(None, common_sense)
    with Store() as store:
        bob = asking(store, shared.tab())
        bob.on_change = lambda: bob.reply and bob.cancel.set()
        turn = bob.put()
    assert turn.verdicts
    assert not turn.cancelled
