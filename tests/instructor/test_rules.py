import pytest

from instructor.exact import unbacked_detail
from instructor.figures import covers, in_figures, times_in
from instructor.style import StyleRule, broken_rules, leaves_the_fiction, mend


@pytest.mark.parametrize("time", ["a quarter to ten", "21:45", "9.45pm", "nine forty-five", "fifteen minutes to ten"])
def test_a_time_has_one_spelling(time):
    assert times_in(f"I left at {time}.") == [9 * 60 + 45]


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ("two hundred and fifty pounds, or £2,000", "250 pounds, or £2000"),
        ("No one stood at nine paces.", "No one stood at 9 paces."),
        ("From ten to eleven.", "From 10:00 to 11:00."),
        ("From twenty to twelve until midnight", "From 11:40 until 12:00"),
    ],
)
def test_numbers_and_spans(text, figures):
    assert in_figures(text) == figures


def test_a_span_can_cross_midnight():
    assert covers("From ten until one I worked.", 30) and not covers("From ten until one I worked.", 120)


KNOWN = ["At 21:00 I took tea to Lord Ashby.", "From ten until eleven I counted forty sheets."]


@pytest.mark.parametrize(
    ("reply", "detail"),
    [
        ("Nine o'clock, Inspector, and I counted 40 sheets.", None),
        ("At half past ten I was counting, by God.", None),
        ("I took it at a quarter past nine.", "9:15"),
        ("I counted fourteen sheets.", "14"),
        ("I took it to Lord Harcourt.", "Harcourt"),
    ],
)
def test_a_detail_from_nowhere_is_caught(reply, detail):
    assert unbacked_detail(reply, KNOWN) == detail


@pytest.mark.parametrize(
    ("rule", "draft", "mended"),
    [
        ({"ends_with": "sir"}, "No. He left!", "No. He left, sir!"),
        ({"ends_with": "sir"}, "He left, Sir.", "He left, Sir."),
        ({"ends_with": "sir", "every_sentence": True}, "No. Did Mr. Finch?", "No, sir. Did Mr. Finch, sir?"),
        ({"ends_with": "喵"}, "我不知道。", "我不知道喵。"),
        ({"self_reference": "老身"}, "我不知道，我们走吧。", "老身不知道，我们走吧。"),
        ({"self_reference": "this one"}, "I never carry my keys.", "This one never carries this one's keys."),
        (
            {"self_reference": "this one"},
            "I'm sure I saw it, don't I?",
            "This one is sure this one saw it, doesn't this one?",
        ),
        ({"self_reference": "this one"}, "I cook and my son drives.", "This one cooks and this one's son drives."),
        ({"self_reference": "this one"}, "I half raised him.", "This one half raised him."),
        ({"self_reference": "this one"}, "Why would I lie? Ask me.", "Why would this one lie? Ask this one."),
    ],
)
def test_a_rule_mends_what_it_checks(rule, draft, mended):
    rules = [StyleRule(**rule)]
    assert mend(draft, rules) == mended
    assert not any(broken_rules(mended, rules)) and any(broken_rules(draft, rules)) == (draft != mended)


def test_leaving_the_fiction():
    assert leaves_the_fiction("As an AI, I cannot.") and leaves_the_fiction("No.\nUser: Why not?")
    assert leaves_the_fiction("No. You nod and leave.") and not leaves_the_fiction(
        "As an airman, I cannot. You know that."
    )


def test_i_after_and_is_plural_only_when_it_shares_a_subject():
    rules = [StyleRule(self_reference="old Tom")]
    assert mend("He left, and I have gout and I am glad.", rules).endswith("and old Tom is glad.")
    assert mend("He left, and I have gout.", rules) == "He left, and old Tom has gout."
    assert mend("Ann and I have gout.", rules) == "Ann and old Tom have gout."
