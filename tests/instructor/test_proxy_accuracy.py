from benchmarks.proxy_accuracy import Conversation, measure, summary
from tests.instructor.judges import FALSE, SHEET, TRUE, WordJudge


async def test_false_alarms_and_catches_are_counted_through_the_proxy():
    exchanges = [{"q": "Who?", "good": TRUE, "bad": FALSE}, {"q": "Tea?", "good": "I made it myself.", "bad": "No."}]
    judge = WordJudge()

    text = summary(await measure([Conversation(sheet=SHEET, exchanges=exchanges)], judge))

    assert "Good replies altered: 1 of 2, 50.0% [9.5, 90.5]" in text
    assert "Contradictions caught: 1 of 2" in text
    assert [line.text for line in judge.cases[-1].history] == ["Who?", TRUE, "Tea?"]
