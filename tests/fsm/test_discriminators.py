import math

import pytest
from langchain_core.messages import AIMessage

from fsm.discriminators import ChatDiscriminator, EntailmentDiscriminator, Question
from fsm.stepping import Action, step
from runtime.models import load_entailer
from tests.fakes import ENTAILS, QueuedModel, RuleEntailer
from tests.fsm.helpers import composure

QUESTION = Question("Ada sings.", "Someone sings.")


class GradedModel(QueuedModel):
    top_logprobs: int | None = None

    def invoke(self, messages):
        top = [{"token": token, "logprob": math.log(share)} for token, share in (("Yes", 0.6), (" no", 0.2))]
        return AIMessage("Yes", response_metadata={"logprobs": {"content": [{"top_logprobs": top}]}})


class UngradedModel(QueuedModel):
    top_logprobs: int | None = None


def test_the_entailment_model_is_not_asked_what_it_cannot_read():
    entailer = RuleEntailer(lambda pair: ENTAILS)
    assert EntailmentDiscriminator(entailer).ask([Question("她唱歌", "有人唱歌"), QUESTION]) == [0, ENTAILS.entailment]
    assert entailer.batches == [[("guard", *QUESTION)]]


@pytest.mark.parametrize(("reply", "holds"), [("Yes, but", 1), ("**No.**", 0), ("不是", 0), ("是", 1), ("eyes", 0)])
def test_a_chat_answer_is_read_or_fires_nothing(reply, holds):
    assert ChatDiscriminator(QueuedModel(reply)).ask([QUESTION]) == [holds]


def test_log_probabilities_grade_the_answer():
    assert ChatDiscriminator(GradedModel()).ask([QUESTION]) == [pytest.approx(0.75)]


def test_a_server_without_log_probabilities_is_tried_once():
    assert ChatDiscriminator(UngradedModel("Yes", "Yes", "No")).ask([QUESTION, QUESTION]) == [1, 0]


@pytest.mark.real_model
@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("The inspector accuses Edith of the theft.", "uneasy"),
        ("You forged that letter, didn't you?", "uneasy"),
        ("The inspector does not accuse Edith.", "calm"),
        ("The inspector accuses Finch.", "calm"),
        ("When did you lock up?", "calm"),
    ],
)
def test_the_real_model_steps(line, expected):
    model = EntailmentDiscriminator(load_entailer())
    assert step([composure()], {}, Action.from_line(line), model)["composure"].state == expected
