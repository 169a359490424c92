import pytest
from click.testing import CliRunner

from benchmarks import fsm_cost, fsm_scenes, fsm_steps, fsm_synthetic
from tests.fakes import ENTAILS, NEUTRAL, QueuedModel, RuleEntailer


@pytest.fixture
def run(monkeypatch):
    def invoke(module, *arguments, holds=lambda pair: pair.premise == pair.hypothesis):
        entailer = RuleEntailer(lambda pair: ENTAILS if holds(pair) else NEUTRAL)
        for patched in (fsm_steps, fsm_scenes):
            monkeypatch.setattr(patched, "load_entailer", lambda: entailer)
        for patched in (fsm_synthetic, fsm_scenes):
            monkeypatch.setattr(patched, "load_chat", lambda *_: QueuedModel(*["It is idle."] * 99))
        return CliRunner().invoke(module.main, arguments, catch_exceptions=False).stdout

    return invoke


def test_the_synthetic_test_is_passed_only_by_a_sound_discriminator(run):
    arguments = (fsm_synthetic, "--paths", "1", "--sample", "2")
    assert "| mario | codified | 39/39 |" in run(*arguments)
    assert "| mario | codified | 9/39 |" in run(*arguments, holds=lambda pair: False)


def test_reworded_steps_count_moves_and_stays_apart(run):
    table = run(fsm_steps, str(fsm_synthetic.FOLDER.parent / "dev"))
    assert "| typed | 40.0% (4/10) | 0.0% (0/6) | 100.0% (4/4) |" in table


def test_the_scenes_score_a_neutral_prediction_fifty(run):
    assert "| probabilistic | 2 | 50 | 50 |" in run(fsm_scenes, "--scenes", "2", "-k", "2")


def test_the_cost_table_counts_checks(run):
    assert "| 32 | 32 | 1024 | 64 |" in run(fsm_cost, "--turns", "1")
