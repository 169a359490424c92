import pytest

from fsm.check import load_machine, problems
from fsm.codify import FADES_AFTER, as_yaml, codify
from fsm.substates import refine
from runtime.errors import InquestError
from runtime.models import load_chat
from runtime.settings import CHAT_MODEL
from tests.fakes import QueuedModel
from tests.fsm.helpers import ACCUSED, composure, walk

PROFILE = "Ada Finn is a placid clerk. Insults make her angry, and threats make her afraid. Kind words calm her."
MANNERS = [f"Looks: pose {number}\nSpeaks: tone {number}" for number in range(4)]


def moves(machine):
    return [(*move.sources, move.to, move.when or move.after) for move in machine.transitions]


def test_a_profile_becomes_a_file_with_its_own_events_and_ways_back(tmp_path):
    model = QueuedModel(
        "Ada. Finn.",
        "Usually: **placid**",
        "When: someone insults her -> angry\nWhen: someone threatens her -> afraid",
        "When: someone says kind words -> calm",
        "When: anyone mocks her work -> angry",
        *MANNERS,
    )
    machine = codify(f"{PROFILE} She is angry if anyone mocks her work.", model)

    assert moves(machine) == [
        ("*", "angry", "Someone insults Ada Finn."),
        ("*", "afraid", "Someone threatens Ada Finn."),
        ("*", "placid", "Someone says kind words."),
        ("*", "angry", "Someone mocks Ada Finn's work."),
        ("angry", "afraid", "placid", FADES_AFTER),
    ]
    (path := tmp_path / "ada.yaml").write_text(as_yaml(machine))
    assert load_machine(path, strict=True).model_dump() == machine.model_dump()


def test_an_invented_event_or_state_and_a_repeated_look_are_asked_for_again():
    notes = ("When: Ada is threatened -> cold", "When: someone lies -> sad", "When: someone lies -> cold")
    machine = codify("Lies leave Ada cold.", QueuedModel(*notes, MANNERS[0], *MANNERS), character="Ada")

    assert moves(machine)[0] == ("*", "cold", "Someone lies.")
    assert [state.shown_as for state in machine.states] == ["pose 0", "pose 1"]


def test_a_named_source_is_kept_unless_it_strands_the_state():
    profile = "When she is afraid, a shout makes her angry. Once angry, a slap makes her afraid."
    model = QueuedModel("When: someone shouts -> angry", "When: someone slaps her -> afraid", *MANNERS)

    assert moves(codify(profile, model, character="Ada"))[:2] == [
        ("*", "angry", "Someone shouts."),
        ("angry", "afraid", "Someone slaps Ada."),
    ]
    assert model.prompts[1].endswith("\na slap makes her afraid.")


def test_an_occupation_is_no_mood_and_a_habit_is_no_event():
    profile = "Marta is a cook. She is cheerful with strangers, but cold if anyone threatens her staff."
    notes = "When: strangers -> cheerful\nWhen: someone threatens his staff -> cold"
    machine = codify(profile, QueuedModel("Usually: cook", notes, *MANNERS), character="Marta")

    assert moves(machine) == [("*", "cold", "Someone threatens Marta's staff."), ("cold", "cheerful", FADES_AFTER)]


def test_bare_traits_get_events_that_are_reported_as_guesses():
    reports = []
    model = QueuedModel("Usually: proud, wary", "Someone doubts him.", *MANNERS)
    machine = codify("He is proud and wary.", model, character="Silas", max_states=2, report=reports.append)

    assert moves(machine) == [("*", "proud", "Someone doubts Silas."), ("proud", "calm", FADES_AFTER)]
    assert "guess" in reports[0]


@pytest.mark.parametrize(("aspect", "returns"), [("identity", []), ("ability", [("wolf", "unactivated", FADES_AFTER)])])
def test_a_dead_end_gets_a_way_out_unless_it_is_a_role(aspect, returns):
    model = QueuedModel("When: something bites him -> a wolf", *MANNERS)
    machine = codify("A bite made him a wolf.", model, character="Kel", aspect=aspect)

    assert moves(machine) == [("*", "wolf", "Something bites Kel."), *returns]


@pytest.mark.parametrize(("profile", "cause"), [(PROFILE, "no change of state"), (" ", "empty"), ("a" * 9000, "limit")])
def test_what_cannot_be_codified_says_why(profile, cause):
    with pytest.raises(InquestError, match=cause):
        codify(profile, QueuedModel(*"?" * 12), character="Ada")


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
