import json

import pytest
from click.testing import CliRunner

from fsm.check import reachable
from fsm.cli import fsm_command
from fsm.codify import as_yaml
from tests.fakes import ENTAILS, NEUTRAL, QueuedModel, RuleEntailer
from tests.fsm.helpers import ACCUSED, composure

MOVES = ({"from": "Calm", "to": "uneasy", "when": ACCUSED}, {"from": "*", "to": "shaken", "fact": "shown:cloak"})


@pytest.fixture
def invoke(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    entailer = RuleEntailer(lambda pair: ENTAILS if 'to Edith Marlow, "You' in pair.premise else NEUTRAL)
    monkeypatch.setattr("runtime.models.load_entailer", lambda: entailer)

    def run(command, machine=None, text=""):
        (tmp_path / "m.yaml").write_text(as_yaml(machine or composure(*MOVES)))
        (tmp_path / "a.txt").write_bytes(text.encode())
        return CliRunner().invoke(fsm_command, command.split())

    return run


def test_run_prints_a_line_an_action_and_restarts_at_a_blank(invoke):
    result = invoke("run m.yaml a.txt", text="\ufeffYou're lying!\r\n+shown:cloak\r\n\r\n\r\n[sighs] {x}\r\n")
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(line["state"], line["checks"]) for line in lines] == [("uneasy", 1), ("shaken", 0), ("calm", 1)]
    assert lines[0]["distribution"] == {"calm": 0, "uneasy": 1, "shaken": 0}


def test_run_refuses_an_overlong_line_before_it_starts(invoke):
    result = invoke("run m.yaml a.txt", text="Rain.\n" + "a" * 20_000)
    assert not result.stdout
    assert "a.txt:2" in str(result.exception)


@pytest.mark.parametrize(
    ("machine", "message"),
    [
        (composure({"from": "calm", "to": "uneasey", "when": ACCUSED}), "did you mean 'uneasy'"),
        (composure({"from": "calm", "to": "uneasy"}), "no guard"),
        (composure(MOVES[0]), "m.yaml:7: The state 'shaken' cannot be reached"),
        (composure(states=["calm", "uneasy", "shaken", "Calm"]), "listed twice"),
    ],
)
def test_check_names_the_fault(invoke, machine, message):
    assert message in str(invoke("check m.yaml", machine).exception)


def test_check_notes_final_states(invoke):
    assert "Nothing leads out of: shaken." in invoke("check m.yaml").stdout


def test_reach_depends_on_facts_and_models():
    assert reachable(composure(*MOVES), {"shown:cloak"}, False) == {"calm", "shaken"}
    assert reachable(composure(*MOVES), set(), True) == {"calm", "uneasy"}


def test_draw(invoke):
    drawn = invoke("draw m.yaml").stdout
    assert all(line in drawn for line in ("• •   calm (initial)", "╰─•─▶ uneasy", "  ╰─▶ shaken"))
    assert "any --> s2: fact shown#58;cloak" in invoke("draw m.yaml --mermaid").stdout


def test_codify_writes_a_file_that_passes_the_check(invoke, monkeypatch):
    model = QueuedModel("When: someone cheats Ada -> annoyed", "Looks: still\nSpeaks: soft", "Looks: red\nSpeaks: loud")
    monkeypatch.setattr("runtime.models.load_chat", lambda spec, base_url: model)
    invoke("codify a.txt --character Ada --out ada.yaml", text="Ada hates a cheat.")
    assert "2 states" in invoke("check ada.yaml").stdout
