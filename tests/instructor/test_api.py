import subprocess
import sys

import pytest
from langchain_core.messages import AIMessage, HumanMessage, SystemMessage
from langchain_core.output_parsers import StrOutputParser
from langchain_core.prompts import ChatPromptTemplate

from instructor import Instructor
from runtime.errors import Cancelled, InquestError
from tests.fakes import QueuedModel
from tests.instructor.judges import CRASHING, FALSE, SHEET, TRUE, UNREADABLE, WordJudge


def outcomes(verdicts):
    return [verdict.outcome for verdict in verdicts]


def wrapped(*replies, **options):
    model = QueuedModel(*replies)
    return Instructor(WordJudge(), **options).wrap(lambda text: model.invoke(text).content, SHEET), model


def test_importing_the_package_loads_no_library():
    code = "import sys, instructor, instructor.cli; print({'pydantic', 'langchain_core', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_a_reply_is_judged_against_a_sheet_on_script_and_self():
    judge = WordJudge()
    verdicts = Instructor(judge).judge(FALSE, SHEET, question="Who?", history=[("assistant", "Good evening.")])

    assert [(verdict.metric, verdict.outcome) for verdict in verdicts] == [("script", "fail"), ("self", "pass")]
    case = judge.cases[0]
    assert (case.reference, case.asked, case.history[0].speaker) == ((SHEET,), "Who?", "character")


def test_more_metrics_and_their_context_can_be_asked_for():
    judge = WordJudge()
    Instructor(judge, metrics="Style, secrecy").judge(TRUE, style={"ends_with": "sir"}, secrets="I did it.")

    assert [case.metric for case in judge.cases] == ["style", "secrecy"]
    assert (judge.cases[0].style[0].ends_with, judge.cases[0].secrets) == ("sir", ("I did it.",))


def test_mistakes_in_setting_up_are_named():
    async def speak(text):
        return TRUE

    with pytest.raises(InquestError, match="did you mean 'script'"):
        Instructor(metrics=["scrpit"])
    with pytest.raises(InquestError, match="secret"):
        Instructor(WordJudge()).wrap(str, secret="I did it.")
    with pytest.raises(InquestError, match="async"):
        Instructor(WordJudge()).wrap(speak)


def test_a_false_reply_is_revised_with_the_judges_instruction():
    character, model = wrapped(FALSE, TRUE)

    assert character("Who found him?") == TRUE
    assert all(text in model.prompts[1] for text in ("Who found him?", FALSE, SHEET))
    review = character.last_review
    assert review.revised
    assert (outcomes(review.verdicts), outcomes(review.drafts[0].verdicts)) == (["pass", "pass"], ["fail", "pass"])


@pytest.mark.parametrize(
    "revisions",
    [
        ["Still myself.", "Again myself."],
        [RuntimeError("Boom.")],
        [UNREADABLE],
        [CRASHING],
        [""],
        ["<think>Hm.</think>"],
        ['{"reply": "Thomas"}'],
    ],
)
def test_without_a_passing_revision_the_original_returns_with_its_verdicts(revisions):
    character, model = wrapped(FALSE, *revisions)

    assert character("Who?") == FALSE
    assert outcomes(character.last_review.verdicts) == ["fail", "pass"]
    assert len(model.prompts) == 1 + len(revisions)


@pytest.mark.parametrize(
    ("reply", "options", "expected"),
    [
        (f" {TRUE}\x1b[0m\n", {}, ["pass", "pass"]),
        (f"<think>{FALSE}</think>{TRUE}", {}, ["pass", "pass"]),
        (FALSE, {"observe": True}, ["fail", "pass"]),
        (FALSE, {"budget": 0}, ["fail", "pass"]),
        (f"{FALSE} {UNREADABLE}", {}, ["fail", "unscored"]),
        (CRASHING, {}, ["unscored", "unscored"]),
        ('```json\n{"finder": "myself"}\n```', {}, ["unscored", "unscored"]),
    ],
)
def test_these_replies_go_through_without_a_second_call(reply, options, expected):
    character, model = wrapped(reply, **options)

    assert character("Who?") == reply
    assert (outcomes(character.last_review.verdicts), len(model.prompts)) == (expected, 1)


def test_a_cancel_and_a_first_failure_reach_the_caller():
    with pytest.raises(Cancelled):
        wrapped(FALSE, Cancelled())[0]("Who?")
    with pytest.raises(KeyError):
        wrapped(KeyError("mine"))[0]("Who?")


def test_a_tool_call_comes_back_as_the_same_object():
    call = AIMessage(FALSE, tool_calls=[{"name": "ring", "args": {}, "id": "1"}])

    assert Instructor(WordJudge()).wrap(lambda text: call, SHEET)("Ring.") is call


async def test_a_chat_model_takes_its_sheet_from_the_system_message():
    judge, reviews = WordJudge(), []
    character = Instructor(judge).wrap(QueuedModel(FALSE, TRUE), on_review=reviews.append)

    reply = await character.ainvoke([SystemMessage(SHEET), HumanMessage("Who?")])

    assert (type(reply), reply.content) == (AIMessage, TRUE)
    assert judge.cases[0].reference == (SHEET,)
    assert [review.revised for review in reviews] == [True]


def test_it_goes_inside_a_chain_or_around_one():
    prompt = ChatPromptTemplate([("system", SHEET), ("user", "{words}")])
    instructor = Instructor(WordJudge())
    inside = prompt | instructor.wrap(QueuedModel(FALSE, TRUE)) | StrOutputParser()
    around = instructor.wrap(prompt | QueuedModel(FALSE, TRUE) | StrOutputParser(), SHEET)

    assert inside.invoke({"words": "Who?"}) == around.invoke({"words": "Who?"}) == TRUE


def test_a_function_of_dicts_is_given_dicts_and_the_callers_list_is_left_alone():
    def speak(messages):
        return {"role": "assistant", "content": TRUE if SHEET in messages[-1]["content"] else FALSE}

    messages = [{"role": "developer", "content": SHEET}, {"role": "user", "content": "Who?"}]

    assert Instructor(WordJudge()).wrap(speak)(messages) == {"role": "assistant", "content": TRUE}
    assert len(messages) == 2


@pytest.mark.real_model
def test_the_default_judge_tells_a_contradiction_from_the_truth():
    instructor, sheet = Instructor(), "I am the housekeeper. I have never been to London."

    assert outcomes(instructor.judge("I lived in London for years.", sheet)) == ["fail", "pass"]
    assert outcomes(instructor.judge("I have never been to London.", sheet)) == ["pass", "pass"]
