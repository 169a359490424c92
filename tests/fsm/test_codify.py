import pytest

from fsm.check import load_machine, problems
from fsm.codify import as_yaml, codify
from fsm.substates import refine
from runtime.errors import InquestError
from runtime.models import load_chat
from runtime.settings import CHAT_MODEL
from tests.fakes import QueuedModel
from tests.fsm.helpers import ACCUSED, composure, walk

PROFILE = "Ada Finn is a placid clerk. Insults make her angry, and threats make her afraid. Kind words calm her."
TRIGGERS = ("Someone soothes Ada.", "Ada is angry when someone insults her.", "If she is threatened, she hides.")
PHRASES = ("Still.", "glaring", "pale", "level", "sharp", "faint")


def test_a_profile_becomes_a_file_and_a_stranded_loop_is_repaired(tmp_path):
    listed = "Her moods are:\n1. Placid\n2. **Angry**: when insulted\n3. Afraid"
    model = QueuedModel("Ada Finn", listed, *TRIGGERS, "afraid", "angry", *PHRASES, "placid")
    machine = codify(PROFILE, model)

    assert [(move.sources, move.to, move.when) for move in machine.transitions] == [
        (("placid",), "angry", "Someone insults Ada Finn."),
        (("angry",), "afraid", "Ada Finn is threatened."),
    ]
    (path := tmp_path / "ada.yaml").write_text(as_yaml(machine))
    assert load_machine(path, strict=True).model_dump() == machine.model_dump()


def test_a_guard_that_repeats_another_is_asked_for_again():
    model = QueuedModel("placid, angry", TRIGGERS[0], TRIGGERS[0], TRIGGERS[1], "any", *PHRASES[:4])
    assert codify(PROFILE, model, character="Ada Finn").state("angry").entered_when == "Someone insults Ada Finn."


@pytest.mark.parametrize(("profile", "cause"), [(PROFILE, "no change of state"), (" ", "empty"), ("a" * 9000, "limit")])
def test_what_cannot_be_codified_says_why(profile, cause):
    with pytest.raises(InquestError, match=cause):
        codify(profile, QueuedModel("?", "?", "?"), character="Ada")


def test_labels_grow_under_other_and_are_offered_again():
    machine = composure({"from": "*", "to": "other", "when": ACCUSED})
    idle, entered = walk(machine, "Rain falls.", ACCUSED)
    model = QueuedModel('"Wary but civil."', "openly defiant")

    assert refine(machine, idle, ["Rain falls."], model) == idle
    second = refine(machine, refine(machine, entered, [ACCUSED], model), [ACCUSED], model)

    assert second.position.substates == ("wary but civil", "openly defiant")
    assert "wary but civil" in model.prompts[1]


@pytest.mark.real_model
def test_the_embedded_model_codifies():
    machine = codify(PROFILE, load_chat(CHAT_MODEL), character="Ada Finn", max_states=3)
    assert not list(problems(machine))
    assert "insult" in as_yaml(machine).lower()
