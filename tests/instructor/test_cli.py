import json
import socket

import pytest
from click.testing import CliRunner

from instructor import cli
from instructor.accuracy import wilson
from instructor.case import Case
from tests.instructor.judges import FALSE, TRUE, UNREADABLE, WordJudge
from tests.mock_servers import ChatServer


@pytest.fixture
def judge(monkeypatch):
    judge = WordJudge()
    monkeypatch.setattr(cli, "_load_judge", lambda *options: judge)
    return judge


@pytest.fixture
def no_models(monkeypatch):
    monkeypatch.setattr(cli, "_load_judge", lambda *options: pytest.fail("A model was loaded."))


@pytest.fixture
def run(tmp_path):
    def run(cases, *options):
        path = tmp_path / "cases.jsonl"
        path.write_text("".join(json.dumps(case) + "\n" for case in cases))
        return CliRunner().invoke(cli.judge_command, [str(path), *options])

    return run


def case(id, reply=TRUE, metric="script", **more):
    return {"id": id, "metric": metric, "reply": reply, **more}


def printed(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_wilson_intervals_are_right_in_the_middle_and_at_the_ends():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
    assert wilson(0, 0) == (0, 1)


def test_each_case_gets_a_line_in_order_with_its_id_as_it_was(run, judge):
    ids = ["007", "Ab", *range(cli.BATCH + 1)]
    result = run([case(id) for id in ids])

    assert printed(result) == [{"id": id, "outcome": "pass", "score": 1, "reason": "Sound."} for id in ids]
    assert result.stderr == ""


def test_the_judge_sees_neither_id_nor_label(run, judge):
    run([case("1", consistent=False, source="s", group="g", split="test")])

    assert judge.cases == [Case(metric="script", reply=TRUE)]


def test_labels_bring_a_table_with_unscored_cases_apart(run, judge):
    labelled = [(FALSE, False), (FALSE, True), (TRUE, False), (TRUE, False), (TRUE, True), (TRUE, None)]
    cases = [case(1, reply, consistent=label) for reply, label in labelled]
    result = run([*cases, case(2, UNREADABLE, "self", consistent=True)])

    rows = {line.split()[0]: " ".join(line.split()[1:]) for line in result.stderr.splitlines()}
    assert rows["script"] == "5 0 40.0% [11.8, 76.9] 50.0% [9.5, 90.5] 33.3% [6.1, 79.2]"
    assert rows["self"] == "0 1 n/a n/a n/a"
    assert rows["overall"].startswith("5 1 40.0%")


@pytest.mark.parametrize(
    ("bad", "cause"),
    [(case(2, metric="scirpt"), "did you mean 'script'"), ({"metric": "qa", "reply": "Hm."}, "id: Field required")],
)
def test_the_whole_file_is_checked_before_a_model_loads(run, no_models, bad, cause):
    result = run([case(1), bad])

    assert "cases.jsonl:2:" in str(result.exception)
    assert cause in str(result.exception)
    assert result.stdout == ""


def test_a_chat_server_can_be_the_judge(run):
    with ChatServer("Reason: Thomas found him.\nConclusion: Yes") as server:
        options = ["--judges", "llm", "--model", "openai:judge", "--base-url", server.url]
        result = run([case(1, FALSE, reference="Thomas found the body.")], *options)

    assert printed(result) == [{"id": 1, "outcome": "fail", "score": 0, "reason": "Thomas found him."}]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--host", "0.0.0.0"], "give a --token"),
        (["--metrics", "script,slef"], "did you mean 'self'"),
        (["--upstream", "localhost"], "URL is malformed"),
        ([], "choose another --port"),
    ],
)
def test_serve_refuses_bad_options_before_a_model_loads(no_models, options, cause):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        arguments = ["serve", "--port", str(taken.getsockname()[1]), *options]
        result = CliRunner().invoke(cli.instructor_command, arguments, env={cli.TOKEN_VARIABLE: None})

    assert cause in str(result.exception)


@pytest.mark.real_model
def test_the_default_judges_work_with_no_set_up(run):
    known = {"reference": ["I have never been to London."]}
    result = run([case(1, "I lived in London for years.", **known), case(2, "I have never been to London.", **known)])

    assert [line["outcome"] for line in printed(result)] == ["fail", "pass"]
