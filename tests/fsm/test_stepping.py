from random import Random

import pytest

from fsm.discriminators import agent_guard
from fsm.stepping import Action, Step, step
from tests.fsm.helpers import ACCUSED, COMFORTED, THREATENED, Scores, composure, states, walk

IDLE = "Rain falls."
SECRET = {"from": "*", "to": "shaken", "fact": "secret_told"}
ACCUSE = {"from": "calm", "to": "uneasy", "when": ACCUSED}
SOOTHE = {"from": "uneasy", "to": "calm", "when": COMFORTED}


def test_guards_move_the_state_and_nothing_else_does():
    assert states(composure(), ACCUSED, IDLE, THREATENED, ACCUSED, COMFORTED) == [
        "uneasy",
        "uneasy",
        "shaken",
        "shaken",
        "calm",
    ]


@pytest.mark.parametrize(("threatened", "expected"), [(0.9, "shaken"), (0.8, "uneasy")])
def test_the_best_match_wins_and_the_first_among_equals(threatened, expected):
    assert states(composure(), IDLE, scores={ACCUSED: 0.8, THREATENED: threatened}) == [expected]


def test_a_default_guard_is_tried_after_the_listed_ones():
    machine = composure(ACCUSE, states=["calm", "uneasy", {"id": "shaken", "entered_when": THREATENED}])
    assert states(machine, IDLE, IDLE, scores={ACCUSED: 0.6, THREATENED: 0.99}) == ["uneasy", "shaken"]


@pytest.mark.parametrize("probabilistic", [False, True])
def test_a_fact_beats_a_sentence_and_costs_nothing(probabilistic):
    [taken] = walk(composure(ACCUSE, SECRET), Action(ACCUSED, facts={"secret_told"}), probabilistic=probabilistic)
    assert (taken.state, taken.checks, taken.fired.reason) == ("shaken", 0, "secret_told")


def test_with_no_discriminator_only_facts_fire():
    machines = [composure(ACCUSE, SECRET)]
    assert step(machines, {}, Action(ACCUSED), None)["composure"].state == "calm"
    assert step(machines, {}, Action(facts={"secret_told"}), None)["composure"].state == "shaken"


def test_all_machines_share_one_batch_with_no_duplicates():
    model = Scores()
    steps = step([composure(), composure(name="twin")], {}, Action(ACCUSED), model)
    assert [taken.state for taken in steps.values()] == ["uneasy", "uneasy"]
    assert [len(batch) for batch in model.batches] == [3]


def test_a_counter_fires_on_its_count_and_starts_again():
    machine = composure(ACCUSE | {"times": 2}, SOOTHE)
    assert states(machine, ACCUSED, IDLE, ACCUSED, COMFORTED, ACCUSED) == ["calm", "calm", "uneasy", "calm", "calm"]


def test_a_cooldown_rests_a_transition():
    machine = composure(ACCUSE | {"cooldown": 2}, SOOTHE)
    assert states(machine, ACCUSED, COMFORTED, ACCUSED, ACCUSED) == ["uneasy", "calm", "calm", "uneasy"]


def test_a_state_can_wear_off():
    machine = composure(ACCUSE, {"from": "uneasy", "to": "calm", "after": 2})
    assert states(machine, ACCUSED, IDLE, IDLE) == ["uneasy", "uneasy", "calm"]


def test_a_step_survives_json():
    [taken] = walk(composure(ACCUSE | {"cooldown": 2}, ACCUSE | {"times": 3}), ACCUSED)
    assert taken.position.counters and taken.position.cooldowns
    assert Step.model_validate_json(taken.model_dump_json()) == taken


def test_a_long_action_is_stepped_in_order():
    [taken] = walk(composure(ACCUSE, {"from": "uneasy", "to": "shaken", "when": THREATENED}), f"{ACCUSED} {THREATENED}")
    assert taken.state == "shaken"


@pytest.mark.parametrize(("is_agent", "expected"), [(0.99, "uneasy"), (0.01, "shaken")])
def test_narration_is_routed_as_active_or_passive(is_agent, expected):
    shout = {"from": "calm", "when": "Someone shouts."}
    machine = composure(shout | {"to": "uneasy", "as": "active"}, shout | {"to": "shaken", "as": "passive"})
    assert states(machine, "Someone shouts.", scores={agent_guard("Edith Marlow"): is_agent}) == [expected]


def test_words_said_to_the_character_never_fire_an_active_guard():
    assert states(composure(ACCUSE | {"as": "active"}), Action(ACCUSED, "Vane")) == ["calm"]


@pytest.mark.parametrize("action", [Action("你在撒谎！", "Vane"), Action("Vane accuses Finch.", others=("Finch",))])
def test_what_cannot_concern_the_character_costs_nothing(action):
    [taken] = walk(composure(), action, scores={ACCUSED: 1.0})
    assert (taken.state, taken.checks) == ("calm", 0)


def test_the_distribution_is_the_old_one_times_the_matrix():
    first, second = walk(composure(), IDLE, IDLE, scores={ACCUSED: 0.4}, probabilistic=True)
    assert first.position.distribution == pytest.approx({"calm": 0.6, "uneasy": 0.4, "shaken": 0})
    assert second.position.distribution == pytest.approx({"calm": 0.36, "uneasy": 0.64, "shaken": 0})
    assert (first.fired, second.state, second.fired.confidence) == (None, "uneasy", 0.4)


def test_idle_talk_does_not_scatter_the_state():
    assert walk(composure(), *[IDLE] * 50, probabilistic=True)[-1].position.distribution["calm"] == 1


def test_sampling_follows_its_seed():
    def draws():
        options = {"scores": {ACCUSED: 0.5}, "probabilistic": True}
        return [states(composure(), IDLE, sampler=Random(seed), **options)[0] for seed in range(20)]

    assert draws() == draws()
    assert set(draws()) == {"calm", "uneasy"}


def test_checks_grow_with_states_plus_special_guards():
    rooms = [{"id": f"r{n}", "entered_when": f"Room {n} opens."} for n in range(20)]
    moves = [{"from": f"r{n}", "to": "r0", "when": f"Bell {n} rings."} for n in range(20)]
    machine, scores = composure(*moves, states=rooms, initial="r0"), {room["entered_when"]: 0.6 for room in rooms}
    assert walk(machine, IDLE, IDLE, scores=scores, probabilistic=True)[-1].checks == 40
