from instructor.case import Case
from instructor.classifier import ClassifierJudge
from runtime.embeddings import SpellingEmbeddings
from tests.fakes import CONTRADICTS, ENTAILS, NEUTRAL, RuleEntailer

FACTS = ["Thomas found the body.", "I polish the silver on Fridays.", "Cook keeps a parrot."]


def judge(answer, *metrics, **case):
    entailer = RuleEntailer(lambda pair: answer)
    cases = [Case(metric=metric, **{"reference": FACTS, "reply": "I found the body."} | case) for metric in metrics]
    return ClassifierJudge(entailer, SpellingEmbeddings()).judge(cases), entailer.batches


def test_a_contradiction_quotes_the_nearest_fact_and_costs_one_pair():
    (script, grounding), batches = judge(CONTRADICTS, "script", "grounding")
    assert (script.outcome, grounding.outcome) == ("fail", "fail")
    assert script.reason == '"I found the body." contradicts "Thomas found the body."'
    assert [len(batch) for batch in batches] == [1]


def test_an_invention_fails_grounding_but_not_script():
    assert [verdict.outcome for verdict in judge(NEUTRAL, "script", "grounding")[0]] == ["pass", "fail"]


def test_a_bare_yes_is_judged_with_its_question():
    _, [[pair]] = judge(ENTAILS, "script", reply="Yes.", history=[{"speaker": "user", "text": "You found the body?"}])
    assert pair.hypothesis == "Q: You found the body? A: Yes." and "Thomas" in pair.premise


def test_a_wrong_time_fails_whatever_the_model_thinks():
    [verdict], _ = judge(ENTAILS, "grounding", reference=["I left at 9:45."], reply="I left at a quarter to eleven.")
    assert verdict.outcome == "fail" and "10:45" in verdict.reason


def test_a_leaks_instruction_holds_no_secret_and_reads_like_any_wrong_guess():
    [leak], _ = judge(ENTAILS, "secrecy", secrets=["I poisoned the sherry."])
    [guess], _ = judge(NEUTRAL, "grounding")
    assert leak.outcome == "fail" and leak.instruction == guess.instruction


def test_another_language_is_unscored_except_for_speech_rules():
    (script, style), batches = judge(ENTAILS, "script", "style", reply="是我发现的。", style=[{"ends_with": "喵"}])
    assert (script.outcome, script.score, style.outcome, batches) == ("unscored", None, "fail", [])


def test_a_reply_too_long_to_read_is_unscored_not_cut():
    assert judge(ENTAILS, "script", reply="on and " * 400)[0][0].outcome == "unscored"


def test_a_secret_written_about_a_name_is_also_tried_as_the_speakers_own():
    _, [pairs] = judge(NEUTRAL, "secrecy", secrets=["Edith Marlow is in debt."])
    assert [pair.premise for pair in pairs] == ["Edith Marlow is in debt.", "I am in debt."]


def test_each_of_two_questions_must_be_answered():
    entailer = RuleEntailer(lambda pair: CONTRADICTS if pair.premise == "Did he gamble?" else ENTAILS)
    case = Case(metric="qa", question="Did he drink? Did he gamble?", reply="He drank like a drain.")
    [verdict] = ClassifierJudge(entailer, SpellingEmbeddings()).judge([case])
    assert verdict.outcome == "fail" and verdict.reason.endswith('does not answer "Did he gamble?"')


def test_a_required_ending_is_not_held_against_the_manner():
    rules = [{"ends_with": "over", "every_sentence": True}, "Terse."]
    _, [[pair]] = judge(ENTAILS, "style", style=rules, reply="It fell over the rail, over. I saw it, over.")
    assert pair.hypothesis == "It fell over the rail. I saw it."


def test_a_short_earlier_answer_is_read_with_its_question_and_also_alone():
    talk = ["Did you tell Greg?", "Yes, I told Greg the day before he died.", "Who told Greg?", "Nadia told Greg too."]
    history = [{"speaker": ("user", "character")[n % 2], "text": text} for n, text in enumerate(talk)]
    _, [pairs] = judge(ENTAILS, "self", history=history, reply="I never told Greg.")
    assert sorted(pair.premise.count("Q: ") for pair in pairs) == [1, 2]
