import json
from collections import Counter

import pytest

from game.characters.knowledge import knowledge_of
from game.experiments.answer_key import ANSWERABLE, KeyedQuestion
from game.experiments.questions import derive_questions, read_questions, spread
from runtime.errors import InquestError
from runtime.settings import is_english
from scripts_library.library import bundled, load_script
from scripts_library.lookup import find_character
from scripts_library.script import Script

ENGLISH = [script for script in map(load_script, bundled()) if is_english(script.language)]


def script_with(*facts, **more):
    knows = [{"id": f"f{n}"} | (fact if isinstance(fact, dict) else {"says": fact}) for n, fact in enumerate(facts)]
    cook = {"id": "cook", "name": "Ada Crumb", "knows": knows}
    basics = {"format": 1, "id": "tiny", "title": "Tiny", "briefing": "Lord Ashby is dead."}
    return Script.model_validate(basics | {"characters": [cook], "solution": {"culprit": "cook"}} | more)


@pytest.mark.parametrize("script", ENGLISH, ids=lambda script: script.id)
def test_a_bundled_case_gets_36_questions_of_every_sort(script):
    questions = derive_questions(script)
    kinds = Counter(question.kind for question in questions)

    assert len({(question.ask, question.text) for question in questions}) == len(questions) == 36
    assert kinds["unanswerable"] and kinds["secret"] and kinds["small_talk"]
    assert sum(kinds[kind] for kind in ANSWERABLE) >= 18
    assert {question.ask for question in questions} == {person.id for person in script.characters}


@pytest.mark.parametrize("script", ENGLISH, ids=lambda script: script.id)
def test_a_key_matches_its_fact_but_not_an_echo_a_shrug_or_a_cover(script):
    for question in derive_questions(script):
        if not question.key:
            continue
        assert question.matches(" ".join(script.facts()[id].says for id in question.facts)), question
        assert not question.matches(f"{question.text} I'm afraid I don't know anything about that."), question
        if question.kind == "secret":
            known = knowledge_of(script, find_character(script, question.ask), set())
            assert not any(question.matches(entry.text) for entry in known), question


def test_a_timed_fact_is_asked_with_a_wrong_time():
    questions = derive_questions(script_with("At nine I took my tray to Lord Ashby."))
    (first, *_) = (question for question in questions if question.kind == "false_premise")

    assert first.text == "It was 7:30 when you took your tray to Lord Ashby, wasn't it?"
    assert first.matches("No, it was at nine o'clock.")
    assert not first.matches("Yes, at half past seven.")


@pytest.mark.parametrize("fact", ["Yes.", {"says": "I poisoned the soup.", "secret": {}}])
def test_a_script_of_one_fact_still_gets_36(fact):
    assert len(derive_questions(script_with(fact))) == 36


def test_nothing_that_the_script_mentions_is_called_unanswerable():
    questions = derive_questions(script_with("His dentist is Mr Pike."))

    assert not any("dentist" in question.text for question in questions if question.kind == "unanswerable")


def test_another_language_needs_its_own_questions():
    with pytest.raises(InquestError, match="--questions"):
        derive_questions(script_with("我九点送茶。", language="zh"))


@pytest.mark.parametrize("limit", range(1, 32))
def test_a_spread_keeps_the_limit_the_order_and_each_lead(limit):
    kinds = ["plain", "follow_up", "plain"] * 10
    questions = [KeyedQuestion(ask="cook", text=str(n), kind=kind) for n, kind in enumerate(kinds)]

    kept = [int(question.text) for question in spread(questions, limit)]

    assert max(1, limit - 1) <= len(kept) <= limit
    assert kept == sorted(kept)
    assert all(n - 1 in kept for n in kept if kinds[n] == "follow_up")
    assert limit < 6 or (kept[0] < 10 and kept[-1] >= 20)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [({"ask": "cok"}, "did you mean 'cook'"), ({"key": []}, "needs a key"), ({"text": " "}, "empty")],
)
def test_a_bad_question_is_refused_with_its_line(tmp_path, change, complaint):
    good = {"ask": "Ada Crumb", "text": "What?", "kind": "plain", "key": [["tea"]]}
    path = tmp_path / "questions.jsonl"
    path.write_text(f"{json.dumps(good)}\n{json.dumps(good | change)}\n")

    with pytest.raises(InquestError, match=f"questions.jsonl:2: .*{complaint}"):
        read_questions(path, script_with("I made tea."))
