import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from langchain_core.messages import HumanMessage

from runtime.chat import calls, providers
from runtime.errors import Cancelled, ModelError
from tests.fakes import QueuedModel
from tests.mock_servers import ChatServer, Refusal, Reply

QUESTION = [HumanMessage("Where were you?")]
KEY = "sk-very-private"


def ask(model, **more):
    return calls.complete(model, QUESTION, max_tokens=40, temperature=0.3, **more)


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(calls, "RETRY_SECONDS", (0, 0))
    monkeypatch.setenv("INQUEST_API_KEY", KEY)


@pytest.fixture(params=["openai", "anthropic", "ollama"])
def connect(request):
    return lambda server: providers.connect(f"{request.param}:m", server.url)


class Embedded(QueuedModel):
    @property
    def _llm_type(self):
        return "embedded"

    def _stream(self, messages, stop=None, run_manager=None, **kwargs):
        self.prompts.append((threading.current_thread(), kwargs))
        yield from super()._stream(messages)


def test_the_embedded_model_streams_on_the_calling_thread_with_its_hints():
    model, cancel = Embedded("In the hall."), threading.Event()
    options = {"max_tokens": 9, "temperature": 0.1, "seed": 4, "cancel": cancel, "speaker": "marlow"}
    assert list(calls.stream_text(model, QUESTION, **options)) == ["In", " the", " hall."]
    assert model.prompts[0] == (threading.current_thread(), options)


@pytest.mark.parametrize("reply", [ConnectionError("down"), ["Half a", RuntimeError("cut")], "", "<think>Hm."])
def test_any_models_fault_is_a_model_error_and_is_not_retried(reply):
    model = QueuedModel(reply, "Unused.")
    with pytest.raises(ModelError, match="Fix:"):
        ask(model)
    assert model.replies == ["Unused."]


def test_nothing_is_asked_once_cancelled():
    model, cancel = QueuedModel("Unused."), threading.Event()
    cancel.set()
    with pytest.raises(Cancelled):
        ask(model, cancel=cancel)
    assert not model.prompts


@pytest.mark.parametrize(
    "reply", [Reply("Out.", thinking="I did it."), "<think>I did it.</think>Out.", "I did it.</think> Out."]
)
def test_reasoning_is_never_yielded(connect, reply):
    with ChatServer(reply) as server:
        assert list(calls.stream_text(connect(server), QUESTION, max_tokens=40, temperature=0)) == ["Out."]


@pytest.mark.parametrize(
    ("cut", "whole"),
    [
        (Reply("I did", end="length"), "I did it.</think>Out."),
        (Reply(thinking="I did", end="length"), Reply("Out.", thinking="I did it.")),
    ],
)
def test_a_model_cut_off_while_thinking_gets_room_from_then_on(connect, cut, whole):
    with ChatServer(cut, whole) as server:
        model = connect(server)
        assert [ask(model), ask(model)] == ["Out.", "Out."]
    assert [str(40 + calls.THINKING_TOKENS) in str(sent.body) for sent in server.requests] == [False, True, True]


def test_endless_thinking_is_an_error_and_not_speech(connect):
    with ChatServer("I did it, I really did.</think>Out.", Reply("I did", end="length")) as server:
        model = connect(server)
        ask(model)
        with pytest.raises(ModelError, match="while thinking"):
            ask(model)


def test_a_talkative_model_is_given_room_only_once(connect):
    with ChatServer(Reply("I was", end="length"), "I was out.", Reply("I saw", end="length")) as server:
        model = connect(server)
        assert [ask(model), ask(model)] == ["I was", "I saw"]
    assert len(server.requests) == 3


@pytest.mark.parametrize("fault", [Refusal(429), Refusal(503), Reply("Half a", end="broken"), ""])
def test_a_passing_fault_is_retried(connect, fault):
    with ChatServer(fault, "Out.") as server:
        assert ask(connect(server)) == "Out."


@pytest.mark.parametrize(
    ("fault", "cause", "requests"),
    [
        (Refusal(401, f"Bad key {KEY}"), "refused the key.*INQUEST_API_KEY", 1),
        (Refusal(404), "not found", 1),
        (Refusal(400, f"Prompt too long for {KEY}"), "Prompt too long", 1),
        (Refusal(429), "rate-limited", 3),
        (Refusal(429, headers={"Retry-After": "3600"}), "rate-limited", 1),
        (Refusal(500, KEY), "server error", 3),
        (Reply("Half a", end="broken"), "broke off", 3),
        ("", "empty reply", 3),
    ],
)
def test_a_lasting_fault_names_its_cause_and_never_the_key(connect, fault, cause, requests):
    with ChatServer(fault) as server, pytest.raises(ModelError, match=f"{cause}.*") as caught:
        ask(connect(server))
    assert KEY not in str(caught.value)
    assert len(server.requests) == requests


def test_a_short_retry_after_is_honoured(connect, monkeypatch):
    pauses, sleep = [], calls.asyncio.sleep
    monkeypatch.setattr(calls.asyncio, "sleep", lambda seconds: pauses.append(seconds) or sleep(0))
    with ChatServer(Refusal(429, headers={"Retry-After": "7"}), "Out.") as server:
        assert ask(connect(server)) == "Out."
    assert 7 in pauses


def test_a_server_that_is_down_is_named_without_its_credentials(connect):
    with ChatServer("Unused.") as server:
        plain, server.url = server.url, server.url.replace("//", "//ann:hunter2@")
    with pytest.raises(ModelError, match=f"{plain} could not be reached") as caught:
        ask(connect(server))
    assert "hunter2" not in str(caught.value)


def test_silence_times_out(connect, monkeypatch):
    with ChatServer(Reply("I", end="silence")) as server:
        model = connect(server)
        monkeypatch.setattr(providers, "SILENCE_SECONDS", 0.2)
        with pytest.raises(ModelError, match="timed out"):
            ask(model)


def test_cancelling_hangs_up_on_a_silent_server(connect):
    cancel = threading.Event()
    with ChatServer(Reply("I", end="silence")) as server, ThreadPoolExecutor() as pool:
        call = pool.submit(ask, connect(server), cancel=cancel)
        assert server.silent.wait(30)
        cancel.set()
        assert isinstance(call.exception(30), Cancelled)
        assert server.hung_up.wait(30)


def test_a_refused_parameter_is_left_out_from_then_on(connect):
    with ChatServer(Refusal(400, "Unsupported value: 'temperature'"), "Out.") as server:
        model = connect(server)
        assert [ask(model), ask(model)] == ["Out.", "Out."]
    assert ["temperature" in str(sent.body) for sent in server.requests] == [True, False, False]


def test_a_server_that_wants_the_newer_token_limit_gets_it():
    with ChatServer(Refusal(400, "'max_tokens' is not supported with this model."), "Out.") as server:
        ask(providers.connect("openai:m", server.url))
    assert server.requests[1].body["max_completion_tokens"] == 40
    assert "max_tokens" not in server.requests[1].body
